//! Locks that the tabs of this site share.

use super::events::Listener;
use super::scope;
use futures::channel::oneshot;
use js_sys::{Object, Promise};
use leptos::prelude::window;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, DomException, Event, MessageEvent, PageTransitionEvent};

/// How long a tab without Web Locks waits to hear that another has the lock.
const REPLY_MS: u32 = 150;

// web-sys keeps these behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    type Navigator;
    #[wasm_bindgen(method, getter)]
    fn locks(this: &Navigator) -> Option<LockManager>;

    type LockManager;
    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, options: &LockOptions, on_answer: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    fn query(this: &LockManager) -> Promise;

    type LockOptions;
    #[wasm_bindgen(method, setter)]
    fn set_steal(this: &LockOptions, steal: bool);
    #[wasm_bindgen(method, setter = ifAvailable)]
    fn set_if_available(this: &LockOptions, if_available: bool);
}

/// Held until it is dropped, or another tab takes it.
pub struct Lock {
    release: Rc<dyn Fn()>,
    _listener: Listener,
}

impl Drop for Lock {
    fn drop(&mut self) {
        (self.release)();
    }
}

/// None if another tab has the lock, unless this one `steals` it. `on_lost` runs if it is taken away later.
pub async fn request(name: &str, steals: bool, on_lost: Rc<dyn Fn()>) -> Option<Lock> {
    let Some(locks) = window().navigator().unchecked_into::<Navigator>().locks() else {
        return by_messages(name, steals, on_lost).await;
    };
    if let Some(lock) = web_lock(&locks, name, steals, on_lost.clone()).await {
        return Some(lock);
    }
    // A lock that has only just been released is free once the browser has answered something else.
    _ = locks.query().await;
    web_lock(&locks, name, steals, on_lost).await
}

async fn web_lock(locks: &LockManager, name: &str, steals: bool, on_lost: Rc<dyn Fn()>) -> Option<Lock> {
    let mut resolve = None;
    let held = Promise::new(&mut |resolver, _| resolve = Some(resolver));
    let (resolve, is_released) = (resolve?, Rc::new(Cell::new(false)));
    let released = is_released.clone();
    let release: Rc<dyn Fn()> = Rc::new(move || {
        released.set(true);
        _ = resolve.call0(&JsValue::NULL);
    });
    let give_up = release.clone();
    // WebKit keeps a page's locks over a reload, unless the page gives them up.
    let on_leaving = move |event: Event| {
        if !event.unchecked_ref::<PageTransitionEvent>().persisted() {
            give_up();
        }
    };
    let lock = Lock { release, _listener: Listener::new(&window(), "pagehide", Box::new(on_leaving)) };

    let (answer, answered) = oneshot::channel();
    let answer = Rc::new(Cell::new(Some(answer)));
    let reply = move |is_granted| _ = answer.take().map(|answer| answer.send(is_granted));
    let grant = reply.clone();
    let on_answer = Closure::once_into_js(move |granted: JsValue| {
        grant(granted.is_truthy());
        held
    });
    let options: LockOptions = Object::new().unchecked_into();
    options.set_steal(steals);
    options.set_if_available(!steals);
    let request = locks.request(name, &options, &on_answer);
    scope::detach(async move {
        let Err(error) = request.await else { return };
        // A browser that blocks the site's storage refuses its locks too, and then there is nothing to guard.
        reply(true);
        if error.unchecked_ref::<DomException>().name() == "AbortError" && !is_released.get() {
            on_lost();
        }
    });
    (answered.await == Ok(true)).then_some(lock)
}

/// Plain HTTP has no Web Locks, so there the tabs ask each other. One that is too slow to reply loses the lock.
async fn by_messages(name: &str, steals: bool, on_lost: Rc<dyn Fn()>) -> Option<Lock> {
    let channel = BroadcastChannel::new(name).ok()?;
    let (is_held, is_refused) = (Rc::new(Cell::new(false)), Rc::new(Cell::new(false)));
    let (held, refused, replies, closing) = (is_held.clone(), is_refused.clone(), channel.clone(), channel.clone());
    let on_message = move |event: Event| match event.unchecked_ref::<MessageEvent>().data().as_string().as_deref() {
        Some("ask") if held.get() => _ = replies.post_message(&"held".into()),
        Some("take") if held.replace(false) => on_lost(),
        Some("held" | "take") => refused.set(true),
        _ => {}
    };
    let listener = Listener::new(&channel, "message", Box::new(on_message));
    let lock = Lock { release: Rc::new(move || closing.close()), _listener: listener };
    if !steals {
        _ = channel.post_message(&"ask".into());
        scope::sleep(REPLY_MS).await;
        if is_refused.get() {
            return None;
        }
    }
    is_held.set(true);
    _ = channel.post_message(&"take".into());
    Some(lock)
}
