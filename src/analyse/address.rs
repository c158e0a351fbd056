//! The position's place in the address, and on this device for the next visit.

use super::text;
use crate::platform::address::Address;
use crate::platform::events::{intercept, is_within};
use crate::platform::scope::Timer;
use crate::platform::{local, page};
use crate::ui::messages::analyse as say;
use crate::ui::{Message, links, setting};
use analysis::{Diagram, Editor, LINK_NAME};
use leptos::prelude::*;
use minesweeper::Level;
use web_sys::Event;

/// The setting that holds the link of the position that was last edited.
const LAST_POSITION: &str = "analyse-position";
/// A browser limits how often the address may change, and a long one is slow to write.
const WRITE_EVERY_MS: u32 = 250;

#[derive(Clone, Copy)]
struct Writer {
    address: Address,
    editor: RwSignal<Editor>,
    pause: Timer,
    is_behind: StoredValue<bool>,
    /// The address that was last written, until the router has told of it.
    written: StoredValue<String>,
}

/// An editor that is kept in step with the address. `fault` is told what is wrong with an address.
pub fn follow(address: Address, fault: RwSignal<Option<Message>>) -> RwSignal<Editor> {
    let linked = move || address.fragment().strip_prefix(LINK_NAME).map(Diagram::from_link);
    let last = || untrack(|| setting::parsed(LAST_POSITION, say::LAST_POSITION, |link| Diagram::from_link(link).ok()));
    // The address doesn't name the tiles in doubt, so after a reload they come from the last position.
    let first = match (linked().and_then(Result::ok), last()) {
        (Some(linked), last) => {
            last.filter(|last| last.link() == linked.link() && linked.unsure_tiles().len() == 0).unwrap_or(linked)
        }
        (None, last) => last.unwrap_or(Diagram::of_level(Level::EASY)),
    };
    let editor = RwSignal::new(Editor::new(first));
    let writer = Writer {
        address,
        editor,
        pause: Timer::default(),
        is_behind: StoredValue::new(false),
        written: StoredValue::default(),
    };

    Effect::new(move || {
        address.track();
        // The page's own address may be an edit behind.
        let is_own = address.is(&std::mem::take(&mut *writer.written.write_value()));
        match linked() {
            _ if is_own || address.is_leaving() => {}
            Some(Ok(diagram)) => {
                editor.maybe_update(|editor| editor.diagram().link() != diagram.link() && editor.replace(diagram))
            }
            Some(Err(error)) => fault.set(Some(Message::from(say::BAD_LINK).then(text::cause(error)))),
            None if editor.read_untracked().diagram() == &Diagram::of_level(Level::EASY) => {}
            // The router takes a moment to give a page its address.
            None => writer.pause.set(WRITE_EVERY_MS, move || {
                writer.write_address();
                writer.catch_up();
            }),
        }
    });
    Effect::new(move |earlier: Option<()>| {
        editor.track();
        if earlier.is_some() {
            fault.set(None);
            writer.is_behind.set_value(true);
            if !writer.pause.is_pending() {
                writer.catch_up();
            }
        }
    });
    // Back must find the last edit in the address that was left.
    intercept("click", move |click: Event| {
        if is_within(click.target(), "a") {
            writer.catch_up();
        }
    });
    page::on_hidden(move || writer.catch_up());
    on_cleanup(move || writer.remember());
    editor
}

impl Writer {
    fn catch_up(self) {
        if self.is_behind.get_value() {
            self.remember();
            self.write_address();
            self.is_behind.set_value(false);
            self.pause.set(WRITE_EVERY_MS, move || self.catch_up());
        }
    }

    fn remember(self) {
        if self.is_behind.try_get_value() == Some(true) {
            self.editor.try_with_untracked(|editor| local::set(LAST_POSITION, &editor.diagram().link_with_doubts()));
        }
    }

    fn write_address(self) {
        self.written.set_value(links::analysis(self.editor.read_untracked().diagram()));
        self.address.replace(&self.written.get_value());
    }
}
