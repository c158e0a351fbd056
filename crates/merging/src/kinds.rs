//! Every kind of record that joins with another copy of itself. A new kind needs only a line here.

use crate::kind::Kind;

pub const KINDS: &[Kind] = &[
    // Claimed names, the dailies' tries, and the tallies at cards.
    Kind::progress::<records::ClaimedNames>(),
    Kind::progress::<records::Tries>().unannounced(),
    Kind::progress::<records::Tallies>(),
    // Lessons, rated puzzles and runs, and the answers to each slip.
    Kind::progress::<learning::Learner>(),
    Kind::of_game::<learning::GameSlips>(),
];
