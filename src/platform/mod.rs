//! The only code that knows the browser's services: storage, clocks, workers, the address and the like.

pub mod address;
pub mod assets;
pub mod audio;
pub mod crash;
pub mod events;
pub mod files;
pub mod history_entry;
pub mod intl;
pub mod keys;
pub mod local;
pub mod lock;
pub mod page;
pub mod picture;
pub mod random;
pub mod release;
pub mod scope;
pub mod subscription;
pub mod time;
pub mod worker;
