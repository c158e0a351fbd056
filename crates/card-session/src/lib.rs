//! What the card page does next. A [`Session`] takes an [`Event`] and returns the [`Effect`]s that the page must
//! carry out. It reads no clock and stores nothing, so its races are tested natively.

mod effect;
mod event;
mod machine;
mod run;
mod target;

pub use effect::Effect;
pub use event::{Choices, Context, Event, Loaded};
pub use machine::Session;
pub use run::Run;
pub use target::Target;
