//! Sharing a board or a line of text, and what to tell the player about it.

use super::messages::share as say;
use super::{Key, notice};
use crate::platform::address;
use crate::platform::files::{self, Download, Shared};
use minesweeper::BoardLink;
use session::Target;

/// Longer addresses are cut by some chat and mail programs.
pub const LONGEST_LINK: usize = 2000;

/// Shares a board's link, or saves it as a file if it is too long. See [`text`].
pub async fn board(link: &BoardLink) -> Option<Key> {
    let url = address::absolute(&session::address::of(&Target::Board(link.clone())));
    if url.len() <= LONGEST_LINK {
        return text(&url).await;
    }
    files::download("flip-and-flag-board.txt", "text/plain", &Download::of((url + "\n").as_bytes()));
    Some(say::LINK_SAVED)
}

/// Returns what to tell the player, or None if they thought better of it.
pub async fn text(text: &str) -> Option<Key> {
    match files::share(text).await {
        Shared::BySheet => Some(say::SHARED),
        Shared::Copied => Some(say::COPIED),
        Shared::Declined => None,
        Shared::Failed => {
            notice::notify(say::copy_this(text));
            Some(say::NO_CLIPBOARD)
        }
    }
}
