//! coach

words! {}
