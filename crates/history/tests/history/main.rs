mod charts;
mod games;
mod headline;
mod listing;
mod own;
mod query;
mod rows;
mod sittings;
