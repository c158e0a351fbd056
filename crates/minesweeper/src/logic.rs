//! Now in [`crate::solver`].

pub use crate::solver::*;
