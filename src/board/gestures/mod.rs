//! From buttons, fingers and keys to gestures. None of this touches the DOM.

mod gesture;
mod keys;
mod mouse;
mod touch;

pub use gesture::{Gesture, intent};
pub use keys::BoardKey;
pub use mouse::{Buttons, Mouse, MouseRules, Pointer};
pub use touch::{Motion, Touch, Xy};
