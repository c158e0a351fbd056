//! The kinds of setting. Reading one in an effect follows it.

use super::messages::options;
use super::{Key, Value, notice};
use crate::platform::{local, subscription};
use leptos::prelude::*;
use std::cell::RefCell;

thread_local! {
    static REPORTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static OVERRIDES: (RefCell<Overrides>, ArcTrigger) = Default::default();
}

/// Settings' names and values.
type Overrides = Vec<(&'static str, String)>;

/// Puts these values in force without storing them, as for the rules in a link. They end with the next call, or are
/// stored once the player changes one of them.
pub fn set_overrides(values: Overrides) {
    OVERRIDES.with(|(overrides, changed)| {
        if overrides.replace(values) != *overrides.borrow() {
            changed.notify();
        }
    });
}

pub fn has_overrides() -> bool {
    OVERRIDES.with(|(overrides, _)| !overrides.borrow().is_empty())
}

fn override_of(name: &str) -> Option<String> {
    OVERRIDES.with(|(overrides, changed)| {
        subscription::follow(changed);
        overrides.borrow().iter().find(|(other, _)| *other == name).map(|(_, value)| value.clone())
    })
}

fn read(name: &str) -> Option<String> {
    override_of(name).or_else(|| local::get(name))
}

fn write(name: &str, value: &str) {
    if override_of(name).is_some() {
        OVERRIDES.with(|(overrides, _)| overrides.borrow().iter().for_each(|(name, value)| local::set(name, value)));
        set_overrides(Vec::new());
    }
    local::set(name, value);
}

#[derive(Clone, Copy)]
pub struct Switch {
    pub name: &'static str,
    pub label: Key,
    pub default: bool,
}

impl Switch {
    pub fn is_on(self) -> bool {
        read(self.name).and_then(|value| value.parse().ok()).unwrap_or(self.default)
    }

    pub fn set(self, on: bool) {
        write(self.name, if on { "true" } else { "false" });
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
        read(self.name).and_then(|value| self.option(&value)).unwrap_or(self.default)
    }

    pub fn set(self, value: &str) {
        write(self.name, value);
        self.clears.into_iter().for_each(|name| local::set(name, ""));
    }

    pub fn is_readable(self) -> bool {
        local::get(self.name).is_none_or(|value| self.option(&value).is_some())
    }

    fn option(self, value: &str) -> Option<&'static str> {
        (self.values)().into_iter().find(|&option| option == value)
    }
}

/// A setting of any other form. If it can't be read, the player is told once. Only for later parts.
pub fn parsed<T>(name: &str, label: Key, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    let value = parse(&local::get(name)?);
    if value.is_none() && !REPORTED.with_borrow(|names| names.iter().any(|other| other == name)) {
        REPORTED.with_borrow_mut(|names| names.push(name.into()));
        notice::notify(options::unreadable(label));
    }
    value
}
