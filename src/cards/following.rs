//! Keeps the address and the game on show in step.

use super::decks::add_from_link;
use super::request::{self, Request};
use super::table::Table;
use crate::platform::address::{self, Address};
use crate::platform::scope::Tasks;
use crate::ui::messages::decks as say;
use crate::ui::notice;
use card_session::{Event, Target};
use cards::{DeckId, Phase, Size};
use decks::link;
use leptos::prelude::*;

/// Fragments that hold something to be taken in. The address stays until that is done.
const LINKS: [&str; 2] = [link::NAME, session::address::CHALLENGE];

pub fn request(address: Address) -> Memo<Request> {
    // On the way to another page or the Little game, the address is no longer this one's.
    Memo::new(move |last: Option<&Request>| {
        let request = Request::of(address);
        last.filter(|_| has_left(address)).cloned().unwrap_or(request)
    })
}

fn has_left(address: Address) -> bool {
    address.is_leaving() || request::is_little(address)
}

pub fn keep_in_step(address: Address, request: Memo<Request>, table: Table) {
    let go = move |target: Target| address.replace(&target.address());
    let wanted = Memo::new(move |_| request.with(|request| (request.target, request.game)));
    Effect::new(move || {
        let (target, game) = wanted.get();
        table.send(Event::Open(target, game));
    });
    let shown = Memo::new(move |_| table.run().target);
    let is_free = move || !has_left(address) && !LINKS.iter().any(|name| address.fragment().starts_with(name));
    // Tomorrow, the header's link should lead to tomorrow's deal, unless this one is still under way.
    let query = Memo::new(move |_| match shown.get() {
        Target::Daily(_) if !table.run().is_under_way() => "mode=daily".into(),
        target => target.query(),
    });
    // A game in progress has its own cards. One that is yet to start needs a deck that can fill it.
    let most_pairs = Memo::new(move |_| {
        let is_settled = table.session.read().is_ready()
            && !table.session.read().is_waiting()
            && table.run().game.phase() == Phase::Ready;
        let (deck, size) = (shown.get().deck(), shown.get().size()?);
        table.library.most_pairs(deck).filter(|&most| is_settled && most < size.pairs())
    });
    Effect::new(move || {
        table.address_due.track();
        let (query, most_pairs) = (query.get(), most_pairs.get());
        untrack(|| {
            if !table.session.read().is_ready() || wanted.get().0.mode() != shown.get().mode() || !is_free() {
                return;
            }
            if let Some(most) = most_pairs.filter(|_| wanted.get().0 == shown.get()) {
                return go(nearest(shown.get(), most, address.parameter("pairs").is_some()));
            }
            address::remember_query("cards", &query);
            // A faulty address stays for as long as its alert does.
            if request.get().fault.is_none() {
                go(shown.get());
            }
        });
    });
    let (tasks, last_fault) = (Tasks::default(), StoredValue::new(None));
    Effect::new(move || {
        address.track();
        let Some(text) = address.fragment().strip_prefix(link::NAME).map(String::from) else { return };
        tasks.spawn(async move {
            last_fault.get_value().into_iter().for_each(notice::withdraw);
            let deck = add_from_link(&text, table.library).await.inspect_err(|&fault| notice::notify(fault));
            last_fault.set_value(deck.err());
            untrack(|| go(deck.map_or(shown.get(), |deck| with_deck(table, deck))));
        });
    });
}

/// The target nearest to one that its deck, of `most` pairs, can't fill.
fn nearest(target: Target, most: usize, was_size_asked: bool) -> Target {
    let Some(size) = Size::within(most) else {
        notice::notify(if most == 0 { say::MISSING } else { say::TOO_SMALL });
        return target.with(target.size().unwrap_or(Size::STANDARD), DeckId::Animals);
    };
    if was_size_asked {
        notice::notify(say::TOO_SMALL);
    }
    target.with(size, target.deck())
}

/// The mode and size on show, as far as they go with `deck`.
pub fn with_deck(table: Table, deck: DeckId) -> Target {
    let (shown, most) = (table.now().target, untrack(|| table.library.most_pairs(deck)));
    // A new deck shows as much of itself as the usual board takes, however small the last one was.
    let size =
        shown.size().filter(|_| deck == shown.deck() || !matches!(deck, DeckId::Own(_))).unwrap_or(Size::STANDARD);
    let size = most.and_then(|most| Size::within(most.min(size.pairs()))).unwrap_or(size);
    match shown.size() {
        None if deck != DeckId::Animals => Target::Relaxed(size, deck),
        _ => shown.with(size, deck),
    }
}
