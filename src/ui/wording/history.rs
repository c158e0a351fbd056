//! history

words! {}
