//! hub

words! {}
