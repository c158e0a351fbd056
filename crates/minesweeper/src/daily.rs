//! The daily puzzle.
