//! viewer

words! {}
