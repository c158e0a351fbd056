//! Keeping the data: by asking the browser not to clear it, and else by a backup now and then.

use super::database;
use crate::platform::{local, scope, time};
use js_sys::Promise;
use leptos::prelude::{untrack, window};
use records::{Entry, Store};
use std::cell::Cell;
use wasm_bindgen::JsValue;

const DAY_MS: i64 = 86_400_000;
/// When the browser was last asked unprompted. Firefox passes the question on to the player, so it is asked seldom.
const ASKED: &str = "device-asked";
const ASK_EVERY_MS: i64 = 7 * DAY_MS;
/// As many ended games, or changes to progress in one visit, are worth keeping.
const WORTH_KEEPING: usize = 3;
/// When a backup was last made, or the reminder dismissed.
const BACKED_UP: &str = "device-backed-up";
const REMIND_AFTER_MS: i64 = 30 * DAY_MS;
const REMIND_AFTER_GAMES: usize = 50;

thread_local! {
    static GAINS: Cell<usize> = const { Cell::new(0) };
}

/// Whether a setting stays out of backups.
pub(super) fn is_of_this_device(name: &str) -> bool {
    name.starts_with("device-")
}

/// Whether the browser has promised not to clear the site's data by itself.
pub async fn is_kept() -> bool {
    is_yes(window().navigator().storage().persisted()).await
}

/// Asks for that promise, and says whether it was given.
pub async fn ask_to_keep() -> bool {
    is_yes(window().navigator().storage().persist()).await
}

/// A page on plain HTTP can't ask.
async fn is_yes(question: Result<Promise, JsValue>) -> bool {
    async { question?.await }.await.is_ok_and(|answer| answer.is_truthy())
}

fn when(name: &str) -> Option<i64> {
    untrack(|| local::get(name))?.parse().ok()
}

fn note_now(name: &str) {
    local::set(name, &time::moment().ms.to_string());
}

/// A time that is still to come was noted under a wrong clock.
fn is_within(ms: i64, since: Option<i64>) -> bool {
    since.is_some_and(|since| (0..ms).contains(&time::moment().ms.saturating_sub(since)))
}

/// A result or some progress has been stored. Once there is enough, the browser is asked to keep it.
pub(super) fn note_gain() {
    GAINS.set(GAINS.get() + 1);
    scope::detach(async {
        let is_due = || !is_within(ASK_EVERY_MS, when(ASKED));
        if is_due() && database::count(Store::Results).await.unwrap_or(0).max(GAINS.get()) >= WORTH_KEEPING && is_due()
        {
            note_now(ASKED);
            ask_to_keep().await;
        }
    });
}

/// A player whose first games came from a backup has one.
pub(super) fn note_import() {
    if when(BACKED_UP).is_none() {
        postpone_reminder();
    }
    note_gain();
}

/// A backup has been made, or the player wants none now.
pub fn postpone_reminder() {
    note_now(BACKED_UP);
}

/// Whether much has been played since the last backup, in a browser that may clear it.
pub async fn is_backup_due(entries: &[Entry]) -> bool {
    let last = when(BACKED_UP);
    let unsaved = entries.iter().filter(|entry| last.is_none_or(|last| entry.at.ms > last)).count();
    unsaved >= REMIND_AFTER_GAMES && !is_within(REMIND_AFTER_MS, last) && !is_kept().await
}
