//! Reading the page's address.

use crate::platform::address::Address;
use crate::platform::time;
use crate::ui::Message;
use crate::ui::messages::{cards as say, decks};
use card_session::Target;
use cards::{DeckId, Size};
use minesweeper::parse_whole_number;
use records::{Date, Id};

#[derive(Clone, PartialEq)]
pub struct Request {
    pub target: Target,
    /// One of the target's games in progress.
    pub game: Option<Id>,
    /// What was wrong with the address. The target is then the nearest that makes sense.
    pub fault: Option<Message>,
}

impl Request {
    /// Reading it in an effect follows the address.
    pub fn of(address: Address) -> Self {
        let deck = address.parameter("deck");
        let default = if deck.as_ref().is_some_and(|deck| deck != "animals") { "relaxed" } else { "stages" };
        let (target, fault) = match address.parameter("daily") {
            Some(date) => daily(&date),
            None => mode(&address.parameter("mode").unwrap_or(default.into()), address.parameter("pairs")),
        };
        let (target, deck_fault) = deck.map_or((target, None), |deck| with_deck(target, &deck));
        let fault = fault.or(deck_fault);
        Self { target, game: address.parameter("game").and_then(|id| id.parse().ok()), fault }
    }
}

/// Reading it in an effect follows the address.
pub fn is_little(address: Address) -> bool {
    address.parameter("daily").is_none()
        && address.parameter("mode").is_some_and(|mode| mode.trim().eq_ignore_ascii_case("little"))
}

fn with_deck(target: Target, text: &str) -> (Target, Option<Message>) {
    match (text.trim().parse(), target.size()) {
        (Ok(deck), Some(size)) => (target.with(size, deck), None),
        (Ok(deck), None) => (target, (deck != DeckId::Animals).then(|| decks::FIXED.into())),
        (Err(()), _) => (target, Some(decks::unknown(text))),
    }
}

fn daily(text: &str) -> (Target, Option<Message>) {
    let today = time::today();
    match text.trim().parse::<Date>() {
        Ok(date) if date <= today => (Target::Daily(date), None),
        Ok(date) => (Target::Daily(today), Some(say::future_daily(date))),
        Err(()) => (Target::Daily(today), Some(say::bad_date(text, today.to_string()))),
    }
}

fn mode(text: &str, pairs: Option<String>) -> (Target, Option<Message>) {
    let modes = Target::modes(time::today());
    let Some(target) = modes.into_iter().find(|target| target.mode().eq_ignore_ascii_case(text.trim())) else {
        return (Target::Stages, Some(say::bad_mode(text)));
    };
    let Some(pairs) = pairs else { return (target, None) };
    match size_of(&pairs) {
        Some(size) if target.size().is_some() || size == Size::STANDARD => (target.with(size, DeckId::Animals), None),
        Some(_) => (target, Some(say::FIXED_SIZE.into())),
        None => (target, Some(say::bad_size(pairs))),
    }
}

pub fn size_of(pairs: &str) -> Option<Size> {
    Size::of_pairs(parse_whole_number(pairs)? as usize)
}
