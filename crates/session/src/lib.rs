//! What the Minesweeper page does next. A [`Session`] takes an [`Event`] and returns the [`Effect`]s that the page
//! must carry out. It reads no clock and stores nothing, so its races are tested natively.
//!
//! ```
//! use session::{Context, Effect, Event, PlayState, Request, Session, Target};
//!
//! let (mut session, context) = (Session::default(), Context::default());
//! let board = Target::Board("5x5.0.0.AAQEgA".parse().unwrap());
//! let effects = session.handle(Event::Open(Request::of(board)), context);
//! let [Effect::Find { ticket, .. }] = effects[..] else { panic!() };
//!
//! session.handle(Event::Found(ticket, session::Found::default()), context);
//! assert_eq!(session.state(), PlayState::Ready);
//! ```

pub mod address;
mod daily;
mod effect;
mod event;
mod machine;
mod next_step;
mod shared;
mod target;

pub use daily::daily_result;
pub use effect::{Announcement, Change, Effect, Job, Timer};
pub use event::{Answer, Context, Event, Found, Intent, Summary};
pub use machine::{PlayState, Search, Session};
pub use next_step::{NextStep, next_step};
pub use shared::{Claim, DialogPause, Ticket};
pub use target::{Prefer, Request, Target};
