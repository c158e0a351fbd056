//! What the address asks the page to show: one game, or those that a filter leaves.

use crate::platform::address::Address;
use crate::storage::own_names;
use history::{Extras, Filter, Games, Group, Listing, Parameter, Parameters, Query, RowHeights};
use leptos::prelude::*;
use records::Entry;

const LINK: &str = "replay=";

/// Where the one game on show comes from.
#[derive(Clone, PartialEq)]
pub enum Source {
    /// Its key in storage.
    Stored(String),
    /// The whole game, as text.
    Link(String),
}

impl Source {
    /// Reading it in an effect follows the address.
    fn of(address: Address) -> Option<Self> {
        address.track();
        let linked = address.fragment().strip_prefix(LINK).map(|text| Self::Link(text.into()));
        linked.or_else(|| address.parameter("game").filter(|key| !key.is_empty()).map(Self::Stored))
    }

    pub fn link(text: &str) -> String {
        format!("history/#{LINK}{text}")
    }
}

#[derive(Clone, Copy)]
pub struct Selection {
    /// None while the list is on show.
    pub source: Memo<Option<Source>>,
    /// These outlast a look at one game, as do the next three.
    pub parameters: Memo<Parameters>,
    /// How far the list is scrolled, in pixels.
    pub scrolled: RwSignal<f64>,
    pub heights: StoredValue<RowHeights>,
    /// Whose statistics the player has picked.
    pub group: RwSignal<Option<Group>>,
    pub query: Memo<Query>,
    pub listing: Memo<Listing>,
    games: Signals,
    address: Address,
}

/// What [`Games`] borrows.
#[derive(Clone, Copy)]
struct Signals {
    entries: RwSignal<Vec<Entry>>,
    extras: RwSignal<Extras>,
    filter: Memo<Filter>,
}

impl Signals {
    fn with<T>(self, visit: impl FnOnce(Games) -> T) -> T {
        let (entries, extras, filter) = (self.entries.read(), self.extras.read(), self.filter.read());
        visit(Games { entries: &entries, extras: &extras, own: &own_names::get(), filter: &filter })
    }
}

impl Selection {
    pub fn new(address: Address, entries: RwSignal<Vec<Entry>>, extras: RwSignal<Extras>) -> Self {
        let source = Memo::new(move |_| Source::of(address));
        let parameters = Memo::new(move |before: Option<&Parameters>| match *source.read() {
            Some(_) => before.cloned().unwrap_or_default(),
            None => Parameters::read(|name| address.parameter(name)),
        });
        let query = Memo::new(move |_| parameters.read().query());
        // Each follows only its own part of the query, so that a new chart doesn't sort the list again.
        let games = Signals { entries, extras, filter: Memo::new(move |_| query.read().filter.clone()) };
        let sorting = Memo::new(move |_| query.with(|query| (query.sort, query.order)));
        let listing = Memo::new(move |_| sorting.with(|&(sort, order)| games.with(|games| games.list(sort, order))));
        Self {
            source,
            parameters,
            scrolled: RwSignal::new(0.0),
            heights: StoredValue::default(),
            group: RwSignal::new(None),
            query,
            listing,
            games,
            address,
        }
    }

    pub fn with_games<T>(self, visit: impl FnOnce(Games) -> T) -> T {
        self.games.with(visit)
    }

    /// The games in the list, in its order.
    pub fn with_listed<T>(self, visit: impl FnOnce(&mut dyn Iterator<Item = &Entry>) -> T) -> T {
        let (listing, entries) = (self.listing.read(), self.games.entries.read());
        visit(&mut listing.shown.iter().map(|&place| &entries[place]))
    }

    /// Whether the address has a filter or an order.
    pub fn is_filtered(self) -> bool {
        self.parameters.with(|parameters| *parameters != parameters.clone().cleared())
    }

    pub fn set_parameter(self, parameter: Parameter, value: &str) {
        if parameter != Parameter::Chart {
            self.scrolled.set(0.0);
        }
        self.address.replace(&self.parameters.get_untracked().with(parameter, value).address());
    }

    pub fn clear_filter(self) {
        self.scrolled.set(0.0);
        self.address.replace(&self.parameters.get_untracked().cleared().address());
    }
}
