//! The frozen forms of this crate's records. `docs/learning-reference.md` defines them.

mod learner;
mod settings;
mod slips;
