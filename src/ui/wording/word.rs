//! One entry of the table, and how it gets into a view.

use crate::platform::page;
use crate::ui::{live, settings};
use leptos::attr::IntoAttributeValue;
use leptos::prelude::*;
use std::fmt::{self, Display};

/// English, a zero byte, then Korean. In a view it follows the language by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word(&'static str);

thread_local! {
    static BROWSER_IS_KOREAN: bool = page::languages()
        .iter()
        .filter_map(|tag| tag.split('-').next())
        .find(|&language| language == "ko" || language == "en")
        .is_some_and(|language| language == "ko");
}

/// Reading it in an effect follows the setting.
pub fn is_korean() -> bool {
    match settings::LANGUAGE.get() {
        "system" => BROWSER_IS_KOREAN.with(|&korean| korean),
        language => language == "ko",
    }
}

impl Word {
    pub(super) const fn new(both: &'static str) -> Self {
        let (bytes, mut values, mut language, mut at) = (both.as_bytes(), [0u16; 2], 0, 0);
        while at < bytes.len() {
            match bytes[at] {
                0 => language = 1,
                b'{' => values[language] |= 1 << (bytes[at + 1] - b'0'),
                _ => {}
            }
            at += 1;
        }
        assert!(values[0] == values[1], "the two languages use different values");
        Self(both)
    }

    pub fn get(self) -> &'static str {
        let (english, korean) = self.0.split_once('\0').unwrap_or_default();
        if is_korean() { korean } else { english }
    }

    pub fn with(self, values: &[&dyn Display]) -> String {
        fill(self.get(), values)
    }
}

fn fill(pattern: &str, values: &[&dyn Display]) -> String {
    let mut pieces = pattern.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (slot, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let value = values[usize::from(slot.as_bytes()[0] - b'0')].to_string();
        let form = slot.split('|').nth(if value == "1" { 1 } else { 2 });
        text += form.unwrap_or(&value);
        text += rest;
    }
    text
}

impl Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.get())
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.get().to_owned()
    }
}

impl From<Word> for Signal<String> {
    fn from(word: Word) -> Self {
        Signal::derive(move || word.into())
    }
}

impl IntoRender for Word {
    type Output = Box<dyn FnMut() -> String + Send>;

    fn into_render(self) -> Self::Output {
        live(move || self.into())
    }
}

impl IntoAttributeValue for Word {
    type Output = Box<dyn FnMut() -> String + Send>;

    fn into_attribute_value(self) -> Self::Output {
        self.into_render()
    }
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn values_go_in_by_number_with_the_form_that_suits_them() {
        let pattern = "{1}: {0} {0|tile|tiles}";
        assert_eq!(fill(pattern, &[&1, &"opened"]), "opened: 1 tile");
        assert_eq!(fill(pattern, &[&21, &"{0}"]), "{0}: 21 tiles");
    }
}
