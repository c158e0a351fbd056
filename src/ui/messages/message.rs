//! A message is a key and its arguments until it is shown, so that it follows a change of language.

use super::{catalogue, common};
use crate::platform::intl::Style;
use leptos::attr::IntoAttributeValue;
use leptos::prelude::*;
use records::{Date, Moment};
use std::fmt::{self, Display};

/// A message that has no arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    part: u8,
    index: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: Key,
    arguments: Vec<Value>,
}

/// An argument, or a figure that stands alone.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Figure(f64, Style),
    Message(Message),
}

impl Key {
    pub(super) const fn new(part: u8, index: u16) -> Self {
        Self { part, index }
    }

    pub(super) fn with(self, arguments: Vec<Value>) -> Message {
        Message { key: self, arguments }
    }
}

impl Message {
    /// This sentence, and another after it.
    pub fn then(self, next: impl Into<Message>) -> Self {
        common::sentences(self, next.into())
    }
}

impl From<Key> for Message {
    fn from(key: Key) -> Self {
        key.with(Vec::new())
    }
}

impl From<Key> for Signal<Message> {
    fn from(key: Key) -> Self {
        Signal::stored(key.into())
    }
}

macro_rules! values {
    ($($type:ty),* => |$value:ident| $make:expr) => {
        $(impl From<$type> for Value {
            fn from($value: $type) -> Self {
                $make
            }
        })*
    };
}

values!(u8, u16, u32, i32, usize => |number| Self::Figure(number as f64, Style::Number));
values!(&str => |text| Self::Text(text.into()));
values!(String => |text| Self::Text(text));
values!(Key => |key| Self::Message(key.into()));
values!(Message => |message| Self::Message(message));
values!(Date => |date| Self::Figure(date.start_ms() as f64, Style::Date));
values!(Moment => |at| Self::Figure(at.ms as f64 + f64::from(at.offset_minutes) * 60_000.0, Style::DateAndTime));

/// Showing one in an effect follows the language.
impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => out.write_str(text),
            Self::Figure(value, style) => out.write_str(&catalogue::figure(*value, *style)),
            Self::Message(message) => message.fmt(out),
        }
    }
}

impl catalogue::Argument for Value {
    fn number(&self) -> f64 {
        if let Self::Figure(number, _) = self { *number } else { f64::NAN }
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        catalogue::write(self.key.part, self.key.index, &self.arguments, out)
    }
}

impl Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(out)
    }
}

type Text = Box<dyn FnMut() -> String + Send>;

fn text(value: Value) -> Text {
    Box::new(move || value.to_string())
}

/// In a view, as a child or an attribute, each follows the language by itself.
macro_rules! views {
    ($($type:ty),*) => {$(
        impl IntoRender for $type {
            type Output = Text;

            fn into_render(self) -> Text {
                text(self.into())
            }
        }

        impl IntoAttributeValue for $type {
            type Output = Text;

            fn into_attribute_value(self) -> Text {
                text(self.into())
            }
        }
    )*};
}

views!(Key, Message, Value);
