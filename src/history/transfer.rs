//! From storage to a backup, and back.

use crate::platform::local;
use crate::platform::store::{self, Change};
use crate::ui::Word;
use crate::ui::wording::history as say;
use records::Shelf;
use records::backup::{Stored, Writer};
use wasm_bindgen::JsValue;

pub async fn backup() -> Result<String, Word> {
    let mut writer = Writer::default();
    let mut push = |shelf, key, bytes| writer.push(&Stored { shelf, key, bytes }).or(Err(say::TOO_MUCH));
    for (name, value) in local::all() {
        push(None, name, value.into_bytes())?;
    }
    for shelf in Shelf::ALL {
        let records = store::all(shelf).await;
        // A read that fails gives no records, and a backup without them would be a trap.
        if records.is_empty() && !store::keys(shelf).await.is_empty() {
            return Err(say::NOT_EXPORTED);
        }
        for (key, bytes) in records {
            push(Some(shelf), key, bytes)?;
        }
    }
    Ok(writer.finish())
}

/// Adds what is missing here, all of it or none, and says what that was.
pub async fn merge(items: Vec<Stored>) -> Result<String, Word> {
    // The browser's own set adds nothing to the download.
    let here = js_sys::Set::new(&JsValue::UNDEFINED);
    let place = |shelf: Shelf, key: &str| JsValue::from([shelf.name(), key].join(" "));
    for shelf in Shelf::ALL {
        for key in store::keys(shelf).await {
            here.add(&place(shelf, &key));
        }
    }
    let (mut changes, mut settings) = (Vec::new(), Vec::new());
    for item in items {
        match item.shelf {
            Some(shelf) if item.is_missing(|shelf, key| here.has(&place(shelf, key))) => {
                changes.push(Change { shelf, key: item.key, bytes: Some(item.bytes) });
            }
            None if local::get(&item.key).is_none() => settings.push(item),
            _ => {}
        }
    }
    if changes.is_empty() && settings.is_empty() {
        return Ok(say::NOTHING_NEW.into());
    }
    if !store::all_or_nothing(&changes).await {
        return Err(say::NO_ROOM);
    }
    for setting in settings {
        local::set(&setting.key, str::from_utf8(&setting.bytes).unwrap_or_default());
    }
    let added = |shelf| changes.iter().filter(|change| change.shelf == shelf).count();
    Ok(say::MERGED.with(&[&added(Shelf::Results), &added(Shelf::Saves)]))
}
