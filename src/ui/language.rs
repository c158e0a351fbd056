//! Which language the player gets, and fetching it.

use super::messages::{LANGUAGES, Language, catalogue, common};
use super::{notice, settings};
use crate::platform::assets::{self, LoadError};
use crate::platform::{intl, page, scope};
use futures::lock::Mutex;
use leptos::prelude::*;
use std::cell::RefCell;
use std::sync::Arc;
use wasm_bindgen::JsValue;

thread_local! {
    /// The language on show, and those of its parts that have come.
    static LOADED: RefCell<(&'static Language, Vec<JsValue>)> = const { RefCell::new((&LANGUAGES[0], Vec::new())) };
    static TURN: Arc<Mutex<()>> = Arc::default();
}

fn wanted() -> &'static Language {
    let mut tags = [settings::LANGUAGE.get().to_owned()].into_iter().chain(page::languages());
    let known = |tag: String| LANGUAGES.iter().find(|language| intl::is_variety_of(&tag, language.tag));
    tags.find_map(known).unwrap_or(&LANGUAGES[0])
}

fn loaded() -> (&'static Language, Vec<JsValue>) {
    LOADED.with_borrow(Clone::clone)
}

fn show(language: &'static Language, parts: Vec<JsValue>) {
    catalogue::replace(language.tag, &parts);
    LOADED.set((language, parts));
    page::set_root_attribute("lang", language.tag);
}

/// Must succeed before anything is shown. Offline, any language that the device has is better than none.
pub async fn load_first() -> Result<(), LoadError> {
    for language in [wanted()].into_iter().chain(LANGUAGES) {
        if let Ok(first) = assets::json(language.parts[0]).await {
            show(language, vec![first]);
            return Ok(());
        }
    }
    Err(LoadError)
}

/// Must succeed before a part of the app that is fetched later is shown.
pub async fn load_rest() -> Result<(), LoadError> {
    // Parts that load together share one download.
    let _turn = TURN.with(Arc::clone).lock_owned().await;
    // The language may change while this waits.
    while let (language, parts) = loaded()
        && parts.len() < language.parts.len()
    {
        let rest = assets::json(language.parts[1]).await?;
        if loaded().0.tag == language.tag {
            show(language, vec![parts[0].clone(), rest]);
            if untrack(wanted).tag == language.tag {
                notice::withdraw(common::LANGUAGE_FAILED);
            }
        }
    }
    Ok(())
}

/// Fetches another language when the setting changes, and the rest of this one when a message of it is shown early.
pub fn follow() {
    Effect::new(switch);
    Effect::new(|| {
        if catalogue::is_rest_wanted() {
            complete();
        }
    });
}

fn complete() {
    scope::detach(async {
        if load_rest().await.is_err() {
            notice::offer(common::LANGUAGE_FAILED, common::RETRY, complete);
        }
    });
}

fn switch() {
    let language = wanted();
    notice::withdraw(common::LANGUAGE_FAILED);
    if language.tag == loaded().0.tag {
        return;
    }
    scope::detach(async move {
        let parts = async {
            Ok::<_, LoadError>(vec![assets::json(language.parts[0]).await?, assets::json(language.parts[1]).await?])
        };
        match parts.await {
            _ if wanted().tag != language.tag => {}
            Ok(parts) => show(language, parts),
            Err(_) => notice::offer(common::LANGUAGE_FAILED, common::RETRY, switch),
        }
    });
}
