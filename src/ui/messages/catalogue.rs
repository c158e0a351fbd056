//! The messages of the language in use. `crates/messages` describes the JSON that they come in.

use super::{Message, Value};
use crate::platform::intl::{Locale, Style};
use crate::platform::subscription;
use js_sys::{Array, Object};
use leptos::prelude::*;
use std::cell::RefCell;
use std::fmt::{self, Display};
use wasm_bindgen::{JsCast, JsValue};

type Pattern = Vec<Piece>;

enum Piece {
    Text(String),
    Argument(usize),
    Plural(usize, Vec<(String, Pattern)>),
}

#[derive(Default)]
struct Catalogue {
    locale: Locale,
    parts: Vec<Vec<Pattern>>,
}

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::default();
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

pub fn replace(tag: &str, parts: &[JsValue]) {
    let parts = parts.iter().map(|part| items(part).map(|message| pattern(&message)).collect()).collect();
    CATALOGUE.set(Catalogue { locale: Locale::of(tag), parts });
    CHANGED.with(ArcTrigger::notify);
}

fn items(array: &JsValue) -> impl Iterator<Item = JsValue> {
    array.unchecked_ref::<Array>().iter()
}

fn pattern(pieces: &JsValue) -> Pattern {
    let argument = |number: JsValue| number.as_f64().unwrap_or_default() as usize;
    let form = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        (entry.get(0).as_string().unwrap_or_default(), pattern(&entry.get(1)))
    };
    let piece = |piece: JsValue| match (piece.as_string(), piece.dyn_into::<Array>()) {
        (Some(text), _) => Piece::Text(text),
        (_, Err(number)) => Piece::Argument(argument(number)),
        (_, Ok(plural)) => Piece::Plural(
            argument(plural.get(0)),
            Object::entries(plural.get(1).unchecked_ref()).iter().map(form).collect(),
        ),
    };
    items(pieces).map(piece).collect()
}

pub fn figure(value: f64, style: Style) -> String {
    CHANGED.with(subscription::follow);
    CATALOGUE.with_borrow(|catalogue| catalogue.locale.format(value, style))
}

pub fn write(message: &Message, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    CHANGED.with(subscription::follow);
    CATALOGUE.with_borrow(|catalogue| {
        let part = catalogue.parts.get(usize::from(message.key.part));
        let pattern = part.and_then(|part| part.get(usize::from(message.key.index)));
        debug_assert!(pattern.is_some(), "{message:?} is used before its part of the language is loaded");
        pattern.map_or(Ok(()), |pattern| fill(pattern, &message.arguments, out))
    })
}

fn fill(pattern: &Pattern, arguments: &[Value], out: &mut fmt::Formatter<'_>) -> fmt::Result {
    pattern.iter().try_for_each(|piece| match piece {
        Piece::Text(text) => out.write_str(text),
        Piece::Argument(nth) => arguments[*nth].fmt(out),
        Piece::Plural(nth, forms) => {
            let number = if let Value::Figure(number, _) = arguments[*nth] { number } else { f64::NAN };
            let form = |name: &str| forms.iter().find(|form| form.0 == name);
            let form = form(&figure(number, Style::Plural)).or(form("other"));
            form.map_or(Ok(()), |(_, pattern)| fill(pattern, arguments, out))
        }
    })
}
