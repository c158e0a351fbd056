//! What every kind of input comes to.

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
