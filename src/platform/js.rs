//! Calls into browser APIs that may be missing, or that web-sys keeps behind its unstable flag.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// `undefined` if `object` has no such property, or is no object.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub fn from_navigator(name: &str) -> JsValue {
    get(&leptos::prelude::window().navigator(), name)
}

pub fn object(name: &str, value: JsValue) -> JsValue {
    let object = Object::new();
    _ = Reflect::set(&object, &name.into(), &value);
    object.into()
}

/// An error if the method is missing or throws.
pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    get(object, method).dyn_into::<Function>()?.apply(object, &arguments.iter().collect::<Array>())
}

/// An instance of a global class.
pub fn construct(class: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    Reflect::construct(&get(&js_sys::global(), class).dyn_into::<Function>()?, &arguments.iter().collect::<Array>())
}

/// A promise, and the function that resolves it.
pub fn deferred() -> (Promise, Function) {
    let mut resolver = None;
    let promise = Promise::new(&mut |resolve, _| resolver = Some(resolve));
    (promise, resolver.expect("a promise runs its executor at once"))
}

/// The outcome of a call that returns a promise.
pub async fn settled(call: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&call?)).await
}
