//! Counting the layouts that fit a position, which tells what is certain and the chances of the rest.

pub mod chances;
pub mod draw;
mod estimate;
pub mod frontier;
pub mod grid;
pub mod knowledge;
pub mod odds;
pub mod sealed;
mod total;
pub mod ways;
pub mod weight;
