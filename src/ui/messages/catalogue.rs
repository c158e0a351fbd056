//! The messages of the language in use. `crates/messages` describes the JSON that they come in.

use crate::platform::intl::{Locale, Style};
use crate::platform::subscription;
use js_sys::{Array, Object};
use leptos::prelude::*;
use std::cell::RefCell;
use std::fmt;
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
    static IS_REST_WANTED: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

pub fn replace(tag: &str, parts: &[JsValue]) {
    let parts = parts.iter().map(|part| items(part).map(|message| pattern(&message)).collect()).collect();
    CATALOGUE.set(Catalogue { locale: Locale::of(tag), parts });
    IS_REST_WANTED.with(|is_wanted| is_wanted.set(false));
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

/// Whether a message has been shown before its file came. Reading it in an effect follows it.
pub fn is_rest_wanted() -> bool {
    IS_REST_WANTED.with(|is_wanted| is_wanted.get())
}

pub trait Argument: fmt::Display {
    /// What chooses a plural form.
    fn number(&self) -> f64;
}

/// A message whose file hasn't come asks for it, and is an ellipsis until then.
pub fn write(part: u8, index: u16, arguments: &[impl Argument], out: &mut fmt::Formatter<'_>) -> fmt::Result {
    CHANGED.with(subscription::follow);
    CATALOGUE.with_borrow(|catalogue| {
        match catalogue.parts.get(usize::from(part)).and_then(|part| part.get(usize::from(index))) {
            Some(pattern) => fill(pattern, arguments, out),
            None => {
                IS_REST_WANTED.with(|wanted| wanted.maybe_update(|wanted| !std::mem::replace(wanted, true)));
                out.write_str("…")
            }
        }
    })
}

fn fill(pattern: &Pattern, arguments: &[impl Argument], out: &mut fmt::Formatter<'_>) -> fmt::Result {
    pattern.iter().try_for_each(|piece| match piece {
        Piece::Text(text) => out.write_str(text),
        Piece::Argument(nth) => fmt::Display::fmt(&arguments[*nth], out),
        Piece::Plural(nth, forms) => {
            let form = |name: &str| forms.iter().find(|form| form.0 == name);
            let form = form(&figure(arguments[*nth].number(), Style::Plural)).or(form("other"));
            form.map_or(Ok(()), |(_, pattern)| fill(pattern, arguments, out))
        }
    })
}
