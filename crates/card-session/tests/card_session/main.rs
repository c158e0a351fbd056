//! Sessions in tabs that share a fake storage, whose answers come late and in any order.

mod browser;
mod races;
mod random_events;
mod stories;
