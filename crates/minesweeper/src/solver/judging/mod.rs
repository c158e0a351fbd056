//! Judging the moves of a game: reviews, slips, the verdict on a loss, and No luck.

pub mod guess;
pub mod habits;
pub mod judge;
pub mod loss;
pub mod measure;
pub mod referee;
pub mod review;
pub mod slips;
pub mod times;
pub mod timing;
