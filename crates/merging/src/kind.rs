//! What a merge needs to know of a kind of record.

use records::{Change, Join, JoinBytes, Progress, Record, Settings, Store, join_bytes};

/// A kind of record that joins with another copy of itself.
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
    /// The player has one.
    pub const fn progress<P: Progress>() -> Self {
        Self { is_of_game: false, from_settings: from_settings::<P>, ..Self::of_game::<P>() }
    }

    /// The player may have any number, each under an id of its own.
    pub const fn several<R: Record + Join>() -> Self {
        Self { is_of_game: false, ..Self::of_game::<R>() }
    }

    /// It only serves other records.
    pub const fn unannounced(self) -> Self {
        Self { is_progress: false, ..self }
    }

    pub fn has(&self, store: Store, key: &str) -> bool {
        store == self.store && key.starts_with(self.prefix)
    }

    /// A game may have one.
    pub const fn of_game<R: Record + Join>() -> Self {
        Self {
            store: R::STORE,
            prefix: R::PREFIX,
            join: join_bytes::<R>,
            is_of_game: true,
            is_progress: true,
            from_settings: |_| None,
        }
    }
}

fn from_settings<P: Progress>(settings: &Settings) -> Option<Change> {
    let progress = P::from_settings(settings);
    (progress != P::default()).then(|| Change::join(P::ID, &progress))
}
