//! From buttons, fingers and keys to gestures. None of this touches the DOM.

mod keys;
mod mouse;
mod touch;

pub use keys::BoardKey;
pub use mouse::{Buttons, Mouse, MouseRules, Pointer};
pub use touch::{Motion, Touch, Xy};

/// What the player did to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A tap, a left click or a screen reader's click.
    Tap,
    LongPress,
    /// Enter or Space, which the flag switch leaves alone.
    Enter,
    Mark,
    Chord,
}
