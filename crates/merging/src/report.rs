//! What a merge has done.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Ended games that are new here.
    pub ended: usize,
    /// Games in progress that are new here.
    pub in_progress: usize,
    /// Games that were here, and have moved on or been corrected.
    pub updated: usize,
    /// Branches of games that were carried on differently, which are now practice.
    pub branches: usize,
    /// Lessons, the rating, claimed names or the like have moved on.
    pub progress: bool,
    /// Anything at all has been stored.
    pub has_changed: bool,
}
