//! The address follows the game on show, and a changed address is followed.

use super::state::Controller;
use crate::minesweeper::remembered;
use crate::platform::address::base;
use crate::ui::setting;
use leptos::prelude::*;
use session::{Event, PlayState, Prefer, Target, address};

const RETRY_MS: u32 = 20;
/// Follows the game's id in the address's note while the rules in force are a link's.
const FROM_LINK: &str = " link";

impl Controller {
    pub(super) fn follow_address(self) {
        self.address.track();
        untrack(|| {
            let own = self.own_address();
            if self.address.is_leaving() || (self.state.get() != PlayState::Loading && self.address.is(&own)) {
                return;
            }
            setting::set_overrides(Vec::new());
            let fragment = self.address.fragment();
            self.challenge.set(fragment.strip_prefix(address::CHALLENGE).map(String::from));
            if let Some(text) = self.challenge.get() {
                self.faults.set(Vec::new());
                return self.run_with(|extras| extras.open_challenge, text);
            }
            let defaults = remembered::defaults();
            let (mut request, faults) = address::read(&|name| self.address.parameter(name), &fragment, &defaults);
            let note = self.address.note().unwrap_or_default();
            let shown = note.trim_end_matches(FROM_LINK).parse().ok();
            if let (Prefer::Nothing, Some(id)) = (request.prefer, shown) {
                request.prefer = Prefer::Shown(id);
            }
            // Rules that the page wrote for a resumed game are only that game's.
            let is_link = shown.is_none() || note.ends_with(FROM_LINK);
            if let Target::Level(slot, _) = request.target
                && is_link
                && slot.rules() != defaults.rules
            {
                remembered::use_for_this_visit(slot.rules());
            }
            self.faults.set(faults);
            self.send(Event::Open(request));
        });
    }

    /// A step to the address on show changes nothing that the router reports, but comes without the game's id.
    pub(super) fn restore_note(self) {
        let location = window().location();
        let shown = [location.pathname(), location.search(), location.hash()].map(Result::unwrap_or_default).concat();
        let own = base() + &self.own_address();
        if shown == own && self.address.note().is_none() && self.state.get() != PlayState::Loading {
            self.write_address();
        }
    }

    /// The game's id goes with it, so that a reload or Back shows this very game, even if it has ended.
    pub(super) fn write_address(self) {
        if !self.address.has_arrived() {
            return self.address_delay.set(RETRY_MS, move || self.write_address());
        }
        remembered::remember(self.session.read_untracked().target());
        let note = self.attempt.get().id.to_string() + if setting::has_overrides() { FROM_LINK } else { "" };
        self.address.replace_with_note(&self.own_address(), Some(&note));
    }

    /// For a race that was reached by its game's id. `text` follows `#challenge=`.
    pub fn show_challenge_address(self, text: String) {
        self.challenge.set(Some(text));
        self.write_address();
    }

    /// It leaves the rules out only where the stored ones would be read in their place.
    fn own_address(self) -> String {
        let session = self.session.read_untracked();
        if let (Target::Board(_), Some(text)) = (session.target(), self.challenge.get()) {
            return ["minesweeper/#", address::CHALLENGE, &text].concat();
        }
        let is_stored = !setting::has_overrides() && session.target().slot().rules() == remembered::rules();
        if is_stored { address::of(session.target()) } else { address::with_rules(session.target()) }
    }
}
