//! Every kind of record that joins with another copy of itself. A new kind needs only a line here.

use crate::kind::Kind;

/// Every kind of record that joins.
pub const KINDS: &[Kind] = &[
    // Claimed names, the dailies' tries, and the tallies at cards.
    Kind::progress::<records::ClaimedNames>(),
    Kind::progress::<records::Tries>().unannounced(),
    Kind::progress::<records::Tallies>(),
    // Own decks, the words missed in them, and the Little game's album. Photos never change, and are simply copied.
    Kind::several::<decks::StoredDeck>(),
    Kind::progress::<decks::Misses>(),
    Kind::progress::<decks::Stickers>(),
    // Lessons, rated puzzles and runs, and the answers to each slip.
    Kind::progress::<learning::Learner>(),
    Kind::of_game::<learning::GameSlips>(),
    Kind::progress::<challenges::Challenges>(),
];
