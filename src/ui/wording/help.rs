//! help

words! {}
