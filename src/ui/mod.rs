//! What the routes share.

pub mod appearance;
pub mod backup_reminder;
mod button;
pub mod cards;
pub mod daily;
pub mod dialog;
pub mod figures;
mod header;
pub mod icon;
pub mod interruptions;
pub mod language;
pub mod lazy;
pub mod levels;
pub mod links;
pub mod measures;
pub mod messages;
pub mod notice;
pub mod press;
pub mod saves;
pub mod setting;
pub mod setting_rows;
pub mod settings;
mod settings_dialog;
pub mod share;
mod shortcut_fields;
pub mod shortcuts;
pub mod sound;
pub mod tournament;

pub use button::{Action, Button};
pub use dialog::Dialog;
pub use header::{Header, Link};
pub use icon::Icon;
pub use messages::{Key, Message, Value};
pub use notice::{Alert, Notices};
pub use sound::Sound;
