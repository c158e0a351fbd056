//! The session against a made-up page, whose storage and worker answer only when a test lets them.

mod addresses;
mod challenges;
mod daily;
mod keeping;
mod next_step;
mod no_luck;
mod options;
mod page;
mod races;
mod random_events;
mod waiting;
