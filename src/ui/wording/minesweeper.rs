//! minesweeper

words! {}
