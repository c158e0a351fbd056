//! Every kind of record that joins with another copy of itself. A new kind needs only a line in [`KINDS`].

use records::{Change, JoinBytes, Progress, Record, Settings, Store};

pub const KINDS: &[Kind] = &[
    // Claimed names, the dailies' tries, which only serve the results, and the tallies at cards.
    Kind::progress::<records::ClaimedNames>(),
    Kind { is_progress: false, ..Kind::progress::<records::Tries>() },
    Kind::progress::<records::Tallies>(),
    // Own decks, the words missed in them, and the Little game's album. Photos never change, and are simply copied.
    Kind::of::<decks::StoredDeck>(),
    Kind::progress::<decks::Misses>(),
    Kind::progress::<decks::Stickers>(),
    // Lessons, rated puzzles and runs, and the answers to each slip.
    Kind::progress::<learning::Learner>(),
    Kind { is_of_game: true, ..Kind::of::<learning::GameSlips>() },
    Kind::progress::<challenges::Challenges>(),
];

/// What a merge needs to know of one.
pub struct Kind {
    pub store: Store,
    pub prefix: &'static str,
    pub join: JoinBytes,
    /// It is kept under a game's id, and goes wherever that game does.
    pub is_of_game: bool,
    /// A change to it is worth telling the player.
    pub is_progress: bool,
    /// What an old release's settings hold of it, if anything.
    pub from_settings: fn(&Settings) -> Option<Change>,
}

impl Kind {
    /// The player may have any number, each under an id of its own.
    const fn of<R: Record>() -> Self {
        let join = R::JOIN.expect("the record joins");
        Self { store: R::STORE, prefix: R::PREFIX, join, is_of_game: false, is_progress: true, from_settings: |_| None }
    }

    /// The player has one.
    const fn progress<P: Progress>() -> Self {
        Self { from_settings: from_settings::<P>, ..Self::of::<P>() }
    }

    pub(crate) fn has(&self, store: Store, key: &str) -> bool {
        store == self.store && key.starts_with(self.prefix)
    }
}

fn from_settings<P: Progress>(settings: &Settings) -> Option<Change> {
    let progress = P::from_settings(settings);
    (progress != P::default()).then(|| Change::join(P::ID, &progress))
}
