//! The frozen forms of this crate's records. `docs/learning.md` defines them.

mod learner;
mod settings;
mod slips;
