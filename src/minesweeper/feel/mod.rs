//! What a move looks, sounds and feels like, after it has been shown.

mod tunes;

use super::controller::Controller;
use crate::board::motion::{Cue, Motion};
use crate::platform::audio::{self, chime};
use crate::platform::events::intercept;
use crate::platform::page;
use crate::platform::scope::{Frame, Timer};
use crate::ui::{settings, sound, tournament};
use leptos::prelude::*;
use minesweeper::{Face, Move};
use session::Announcement;
use std::rc::Rc;
use wasm_bindgen::JsCast;

#[derive(Clone, Copy)]
struct Player {
    controller: Controller,
    motion: Motion,
    is_lively: Memo<bool>,
    /// The game has ended here, and nothing has been pressed since.
    is_ending: StoredValue<bool>,
    frame: Frame,
    after_frame: Timer,
    fireworks: Timer,
}

#[component]
pub fn Feel() -> impl IntoView {
    let controller: Controller = expect_context();
    let is_reduced = page::media("(prefers-reduced-motion: reduce)");
    let player = Player {
        controller,
        motion: Motion::new(controller.view),
        is_lively: Memo::new(move |_| settings::EFFECTS.is_on() && !is_reduced.get() && !tournament::is_set()),
        is_ending: StoredValue::new(false),
        frame: Frame::default(),
        after_frame: Timer::default(),
        fireworks: Timer::default(),
    };
    controller.on_announcement.set_value(Some(Rc::new(move |announcement| player.follow(announcement))));
    on_cleanup(move || controller.on_announcement.set_value(None));

    // These are heard before the board hears them, so never for the press that ends a game.
    for name in ["pointerdown", "keydown"] {
        intercept(name, move |event: web_sys::Event| {
            let is_held = event.dyn_ref().is_some_and(web_sys::KeyboardEvent::repeat);
            if player.is_ending.get_value() && !is_held {
                player.stop();
            }
        });
    }
    let shown = Memo::new(move |_| (controller.attempt.get().id, controller.state.get().hides_board()));
    Effect::new(move || {
        shown.get();
        player.stop();
    });
    Effect::new(move || {
        if controller.best.get().is_some() && player.is_ending.get_value() {
            untrack(|| player.celebrate_best());
        }
    });
    Effect::new(move |was_on: Option<bool>| {
        let is_on = settings::SOUND.is_on();
        if is_on && was_on == Some(false) && !page::is_hidden() {
            sound::play(tunes::GREETING);
        }
        is_on
    });
}

impl Player {
    fn follow(self, announcement: Announcement) {
        let session = self.controller.session.read_untracked();
        let Some(action) = session.game().recording().moves.last().map(|timed| timed.action) else { return };
        let cleared = session.game().cleared_percent();
        drop(session);
        // A vibration is its pulses and the gaps between them, in milliseconds.
        let (cue, tune, vibration): (_, Vec<_>, &'static [u32]) = match announcement {
            Announcement::Marked { face: Face::Flag, .. } => (Cue::Mark, tunes::FLAG.into(), &[20]),
            Announcement::Marked { .. } => (Cue::Mark, tunes::UNFLAG.into(), &[8]),
            Announcement::Opened(_) if matches!(action, Move::Chord(_)) => {
                (Cue::Chord, tunes::chord(cleared), &[8, 40, 8])
            }
            Announcement::Opened(count) => (Cue::Open, tunes::opening(count), &[14]),
            Announcement::OpenedOne(Face::Open(number)) => (Cue::Open, tunes::number(number), &[6]),
            Announcement::Lost(_) => (Cue::Loss, tunes::LOSS.into(), &[120, 160, 20, 110, 15, 130, 10]),
            Announcement::Won(_) => (Cue::Win, tunes::WIN.into(), &[20, 70, 20, 70, 20, 70, 70]),
            _ => return,
        };
        self.is_ending.set_value(matches!(cue, Cue::Loss | Cue::Win));
        let is_lively = self.is_lively.get_untracked();
        if is_lively {
            self.motion.play(cue, action.point());
        }
        // Starting a sound can take several milliseconds, which the move's own frame can't spare.
        let sound_and_vibrate = move || {
            sound::play(&tune);
            if is_lively {
                audio::vibrate(vibration);
            }
        };
        if is_lively || settings::SOUND.is_on() {
            self.frame.request(move || self.after_frame.set(0, sound_and_vibrate));
        }
    }

    fn celebrate_best(self) {
        sound::play(tunes::BEST);
        if self.is_lively.get_untracked() {
            self.motion.play(Cue::Best, Default::default());
            self.fireworks.set(900, || audio::vibrate(&[40, 360, 40, 360, 90]));
        }
    }

    fn stop(self) {
        self.motion.stop();
        if std::mem::take(&mut *self.is_ending.write_value()) {
            self.frame.cancel();
            self.after_frame.clear();
            self.fireworks.clear();
            chime::stop();
            if self.is_lively.get_untracked() {
                audio::vibrate(&[]);
            }
        }
    }
}
