//! Why a tile is safe, a mine or impossible, in steps that a person can follow.

pub mod advice;
mod comparison;
mod count;
pub mod easiest;
pub mod explanation;
mod inference;
mod known;
mod naming;
mod several;
mod steps;
pub mod study;
pub mod tile;
mod trim;
mod walk;
