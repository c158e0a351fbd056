//! The player's journey, rating and runs, as pages read and change them.

use crate::storage::{ReadError, progress};
use crate::ui::messages::learn as say;
use crate::ui::{Key, notice};
use learning::Learner;
use leptos::prelude::*;
use records::Unreadable;

/// None while it is being read, and if it can't be, which the player is told. Call it while a component is set up.
pub fn follow() -> Memo<Option<Learner>> {
    let error = Memo::new(|_| progress::get::<Learner>()?.err());
    Effect::new(move || {
        for why in [say::PROGRESS_UNREAD, say::PROGRESS_NEWER] {
            notice::show_while(error.get().map(cause) == Some(why), why);
        }
        // The next change replaces a damaged record, which mustn't take the message away.
        if error.get().is_some_and(is_damaged) {
            notice::notify(say::PROGRESS_DAMAGED);
        }
    });
    Memo::new(|_| usable(progress::get()?).ok())
}

pub async fn load() -> Result<Learner, Key> {
    usable(progress::load().await)
}

fn usable(read: Result<Learner, ReadError>) -> Result<Learner, Key> {
    read.or_else(|error| if is_damaged(error) { Ok(Learner::default()) } else { Err(cause(error)) })
}

fn is_damaged(error: ReadError) -> bool {
    error == ReadError::Unreadable(Unreadable::Damaged)
}

fn cause(error: ReadError) -> Key {
    match error {
        ReadError::Unreadable(Unreadable::Damaged) => say::PROGRESS_DAMAGED,
        ReadError::Unreadable(Unreadable::Newer) => say::PROGRESS_NEWER,
        _ => say::PROGRESS_UNREAD,
    }
}
