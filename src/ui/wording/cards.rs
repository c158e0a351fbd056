//! cards

words! {}
