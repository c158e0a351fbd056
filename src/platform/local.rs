//! Settings, as text in localStorage. Where that fails they last until the tab closes.

use super::events::listen;
use super::subscription;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use web_sys::{Event, Storage};

/// The 1 is the version of the settings' format.
const PREFIX: &str = "flip-and-flag/1/";

struct Cached {
    name: String,
    value: Option<String>,
    changed: ArcTrigger,
}

thread_local! {
    static CACHE: RefCell<Vec<Cached>> = const { RefCell::new(Vec::new()) };
    static FAILED: (Cell<bool>, ArcTrigger) = Default::default();
}

pub fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn stored(name: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, name].concat()).ok()?
}

fn cached(name: &str, mut visit: impl FnMut(&mut Cached)) {
    CACHE.with_borrow_mut(|cache| {
        let at = cache.iter().position(|cached| cached.name == name).unwrap_or_else(|| {
            cache.push(Cached { name: name.into(), value: stored(name), changed: ArcTrigger::new() });
            cache.len() - 1
        });
        visit(&mut cache[at]);
    });
}

/// Reading a setting in an effect follows it.
pub fn get(name: &str) -> Option<String> {
    let mut value = None;
    cached(name, |cached| {
        subscription::follow(&cached.changed);
        value.clone_from(&cached.value);
    });
    value
}

pub fn set(name: &str, value: &str) {
    cached(name, |cached| {
        if cached.value.as_deref() == Some(value) {
            return;
        }
        cached.value = Some(value.into());
        cached.changed.notify();
        let has_failed = storage().is_none_or(|storage| storage.set_item(&[PREFIX, name].concat(), value).is_err());
        FAILED.with(|(failed, changed)| {
            if failed.replace(has_failed) != has_failed {
                changed.notify();
            }
        });
    });
}

/// Whether the last setting that was changed couldn't be stored. Reading it in an effect follows it.
pub fn has_failed() -> bool {
    FAILED.with(|(failed, changed)| {
        subscription::follow(changed);
        failed.get()
    })
}

/// Every stored setting, by name.
pub fn all() -> BTreeMap<String, String> {
    items(PREFIX)
}

/// Whatever localStorage holds under keys that start with `prefix`, by the rest of the key.
pub fn items(prefix: &str) -> BTreeMap<String, String> {
    let Some(storage) = storage() else { return BTreeMap::new() };
    let item = |key: String| Some((key.strip_prefix(prefix)?.to_owned(), storage.get_item(&key).ok()??));
    js_sys::Object::keys(&storage).iter().filter_map(|key| item(key.as_string()?)).collect()
}

/// Follows the settings that another tab changes.
pub fn follow_other_tabs() {
    listen(&window(), "storage", |_: Event| {
        CACHE.with_borrow_mut(|cache| {
            for cached in cache {
                let value = stored(&cached.name);
                if value != cached.value {
                    cached.value = value;
                    cached.changed.notify();
                }
            }
        });
    });
}
