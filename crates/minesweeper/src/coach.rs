//! The path by which version 1.1 documented [`Position`].

pub use crate::solver::Position;
