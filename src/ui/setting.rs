//! The two kinds of setting. Reading either in an effect follows it.

use super::{Key, Value};
use crate::platform::local;

#[derive(Clone, Copy)]
pub struct Switch {
    pub name: &'static str,
    pub label: Key,
    pub default: bool,
}

impl Switch {
    pub fn is_on(self) -> bool {
        local::get(self.name).and_then(|value| value.parse().ok()).unwrap_or(self.default)
    }

    pub fn set(self, on: bool) {
        local::set(self.name, if on { "true" } else { "false" });
    }

    pub fn toggle(self) {
        self.set(!self.is_on());
    }

    pub fn is_readable(self) -> bool {
        local::get(self.name).is_none_or(|value| value.parse::<bool>().is_ok())
    }
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub name: &'static str,
    pub label: Key,
    pub default: &'static str,
    /// As they are stored.
    pub values: fn() -> Vec<&'static str>,
    pub name_of: fn(&'static str) -> Value,
    /// Something remembered, which a new choice outdates.
    pub clears: Option<&'static str>,
}

impl Choice {
    pub fn get(self) -> &'static str {
        local::get(self.name).and_then(|value| self.option(&value)).unwrap_or(self.default)
    }

    pub fn set(self, value: &str) {
        local::set(self.name, value);
        self.clears.into_iter().for_each(|name| local::set(name, ""));
    }

    pub fn is_readable(self) -> bool {
        local::get(self.name).is_none_or(|value| self.option(&value).is_some())
    }

    fn option(self, value: &str) -> Option<&'static str> {
        (self.values)().into_iter().find(|&option| option == value)
    }
}
