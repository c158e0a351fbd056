//! Numbers, dates and plural forms, by the browser's `Intl`.

use js_sys::{Intl, JSON};
use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getCanonicalLocales)]
    fn canonical_locales(tag: &str) -> Result<JsValue, JsValue>;

    type NumberFormat;

    #[wasm_bindgen(constructor)]
    fn new(tag: &str, options: &JsValue) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: f64) -> String;

    type DateTimeFormat;

    #[wasm_bindgen(constructor)]
    fn new(tag: &str, options: &JsValue) -> DateTimeFormat;
    #[wasm_bindgen(catch, method)]
    fn format(this: &DateTimeFormat, ms: f64) -> Result<String, JsValue>;

    type PluralRules;

    #[wasm_bindgen(constructor)]
    fn new(tag: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: f64) -> String;
}

const RECENT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Number,
    Hundredths,
    /// A share of 1, with a decimal only where it has one.
    Percent,
    PercentToTenths,
    /// Milliseconds since 1970, taken as they are and not moved to any time zone.
    Date,
    DateAndTime,
    /// With its weekday.
    FullDate,
    Time,
    /// With its year.
    Month,
    /// As short as it gets, such as `M`.
    Weekday,
    /// The name of the number's plural category.
    Plural,
}

enum Formatter {
    Number(NumberFormat),
    Date(DateTimeFormat),
    Plural(PluralRules),
}

impl Formatter {
    fn new(tag: &str, style: Style) -> Self {
        let number = |options| Self::Number(NumberFormat::new(tag, &JSON::parse(options).unwrap_or_default()));
        let date = |options| Self::Date(DateTimeFormat::new(tag, &JSON::parse(options).unwrap_or_default()));
        match style {
            Style::Number => number("{}"),
            Style::Hundredths => number(r#"{"minimumFractionDigits":2}"#),
            Style::Percent => number(r#"{"style":"percent","maximumFractionDigits":1}"#),
            Style::PercentToTenths => number(r#"{"style":"percent","minimumFractionDigits":1}"#),
            Style::Date => date(r#"{"timeZone":"UTC","dateStyle":"medium"}"#),
            Style::DateAndTime => date(r#"{"timeZone":"UTC","dateStyle":"medium","timeStyle":"short"}"#),
            Style::FullDate => date(r#"{"timeZone":"UTC","dateStyle":"full"}"#),
            Style::Time => date(r#"{"timeZone":"UTC","timeStyle":"short"}"#),
            Style::Month => date(r#"{"timeZone":"UTC","year":"numeric","month":"long"}"#),
            Style::Weekday => date(r#"{"timeZone":"UTC","weekday":"narrow"}"#),
            Style::Plural => Self::Plural(PluralRules::new(tag)),
        }
    }

    fn format(&self, value: f64) -> String {
        match self {
            Self::Number(numbers) => numbers.format(value),
            // A file may hold a date beyond the browser's range.
            Self::Date(dates) => dates.format(value).unwrap_or_default(),
            Self::Plural(rules) => rules.select(value),
        }
    }
}

/// Each formatter is made once, since making one is slow.
#[derive(Default)]
pub struct Locale {
    tag: String,
    formatters: [OnceCell<Formatter>; Style::Plural as usize + 1],
    /// The latest results, since the tiles of a board ask for the same few chances over and over.
    recent: RefCell<VecDeque<(f64, Style, String)>>,
}

impl Locale {
    /// The browser's own variety of `language`, such as en-GB for en, if it has one.
    pub fn of(language: &str) -> Self {
        let is_valid = |tag: &String| canonical_locales(tag).is_ok();
        let own = super::page::languages().into_iter().find(|tag| is_variety_of(tag, language) && is_valid(tag));
        Self { tag: own.unwrap_or(language.into()), ..Self::default() }
    }

    pub fn format(&self, value: f64, style: Style) -> String {
        let mut recent = self.recent.borrow_mut();
        if let Some((.., text)) = recent.iter().find(|known| (known.0, known.1) == (value, style)) {
            return text.clone();
        }
        let text = self.formatters[style as usize].get_or_init(|| Formatter::new(&self.tag, style)).format(value);
        recent.truncate(RECENT);
        recent.push_front((value, style, text.clone()));
        text
    }
}

/// The day on which the week starts, from 1 for Monday to 7. It goes by the browser's first language, which the app may
/// not have, and is Monday in a browser that doesn't tell.
pub fn first_weekday() -> u32 {
    let week = || Intl::Locale::new(super::page::languages().first()?).ok()?.get_week_info().ok();
    week().map_or(1, |week| week.first_day().into())
}

/// Whether a tag such as `en-GB` is of `language`.
pub fn is_variety_of(tag: &str, language: &str) -> bool {
    tag.strip_prefix(language).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
}
