//! Web Locks, so that only one tab carries on a game.

use super::js;
use js_sys::{Function, Promise};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::{JsValue, closure::Closure};
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Held until it is dropped, or another tab takes it.
pub struct Lock {
    release: Function,
    dropped: Rc<Cell<bool>>,
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.dropped.set(true);
        _ = self.release.call0(&JsValue::NULL);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    IfFree,
    Steal,
}

fn deferred() -> (Promise, Function) {
    let mut resolver = None;
    let promise = Promise::new(&mut |resolve, _| resolver = Some(resolve));
    (promise, resolver.expect("a promise runs its executor at once"))
}

/// None if another tab has the lock. A browser without Web Locks, as on plain
/// HTTP, grants every claim. `on_stolen` runs if another tab takes it later.
pub async fn claim(name: &str, claim: Claim, on_stolen: Box<dyn FnOnce()>) -> Option<Lock> {
    let ((held, release), (answered, answer)) = (deferred(), deferred());
    let lock = Lock { release, dropped: Rc::default() };
    let grant = answer.clone();
    let on_answer = Closure::once_into_js(move |granted: JsValue| {
        _ = grant.call1(&JsValue::NULL, &granted);
        held
    });
    let options = js::object(if claim == Claim::Steal { "steal" } else { "ifAvailable" }, true.into());
    let name = ["flip-and-flag/", name].concat().into();
    let request = js::call(&js::from_navigator("locks"), "request", &[&name, &options, &on_answer]);

    let dropped = lock.dropped.clone();
    spawn_local(async move {
        let Err(error) = js::settled(request).await else { return };
        _ = answer.call1(&JsValue::NULL, &JsValue::TRUE);
        if js::get(&error, "name") == "AbortError" && !dropped.get() {
            on_stolen();
        }
    });
    JsFuture::from(answered).await.is_ok_and(|granted| granted.is_truthy()).then_some(lock)
}
