//! A join reads before it writes, so a page that closes in between would lose it. Until it is stored, a copy waits in
//! localStorage, which is written at once.

use crate::platform::local::{self, storage};
use records::Change;

/// The record's key follows, and a character stands for each byte. The 1 is the version of that format.
const PREFIX: &str = "flip-and-flag/journal/1/";

fn get(key: &str) -> Option<Vec<u8>> {
    storage()?.get_item(&[PREFIX, key].concat()).ok()?.map(bytes_of)
}

fn bytes_of(text: String) -> Vec<u8> {
    text.chars().map(|byte| byte as u8).collect()
}

/// The change is first joined with any copy that another page has left.
pub(super) fn add(change: &mut Change) {
    change.bytes = change.applied_to(get(&change.key).as_deref());
    let text: String = change.bytes.iter().flatten().copied().map(char::from).collect();
    _ = storage().map(|storage| storage.set_item(&[PREFIX, &change.key].concat(), &text));
}

/// For a change that has been stored. A copy that has been added to since then stays.
pub(super) fn remove(change: &Change) {
    if get(&change.key) == change.bytes {
        _ = storage().map(|storage| storage.remove_item(&[PREFIX, &change.key].concat()));
    }
}

/// The keys that start with `prefix`, each with its copy.
pub(super) fn list(prefix: &str) -> Vec<(String, Vec<u8>)> {
    let of_kind = local::items(PREFIX).into_iter().filter(|(key, _)| key.starts_with(prefix));
    of_kind.map(|(key, text)| (key, bytes_of(text))).collect()
}
