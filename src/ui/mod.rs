//! What the routes share.

pub mod appearance;
mod button;
pub mod dialog;
pub mod figures;
mod header;
pub mod icon;
mod link;
pub mod notice;
mod reactive;
pub mod setting;
pub mod settings;
mod settings_dialog;
pub mod share;
mod sound;
pub mod wording;

pub use button::{Action, Button};
pub use dialog::Dialog;
pub use header::Header;
pub use icon::Icon;
pub use link::Link;
pub use notice::{Alert, Notices};
pub use reactive::{effect, live, when};
pub use sound::Sound;
pub use wording::Word;
