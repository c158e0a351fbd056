//! Requests to a web worker, each of which names the type of its answer.
//!
//! A worker's library lists its jobs with [`jobs!`], and its `main` answers them in [`serve`].
//!
//! ```no_run
//! jobs::jobs! { Calculator = "calculator"; Double(u32) => u32 }
//!
//! jobs::serve(|call| call.answer(|Double(number)| 2 * number));
//! ```

mod message;
mod serve;

pub use message::{Failure, Job, Reply, Service, decode, encode};
pub use serve::{Call, serve};
