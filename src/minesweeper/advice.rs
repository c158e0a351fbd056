//! What the game asks of the coach.

use super::controller::Controller;
use crate::board::Tiles;
use crate::coach::Reply;
use crate::ui::messages::minesweeper as say;
use leptos::prelude::*;
use minesweeper::coach::Position;
use minesweeper::{Face, Status};
use session::Event;

pub fn ask_chances(controller: Controller) {
    if !controller.shows_chances.get() || controller.coach.chances().is_some() {
        return;
    }
    let position = controller
        .session
        .with_untracked(|session| (session.game().status() == Status::Playing).then(|| Position::of(session.game())));
    let Some(position) = position else { return };
    controller.coach.ask_chances(position, move |reply| match reply {
        Reply::Shown => controller.send(Event::Helped),
        Reply::Outdated => ask_chances(controller),
        Reply::Failed => controller.shows_chances.set(false),
    });
}

pub fn ask_verdict(controller: Controller) {
    let session = controller.session.read_untracked();
    let (game, Some(before), Some(last)) = (session.game(), session.game().undone(), session.game().last_move()) else {
        return;
    };
    let exploded = game.size().around(last).points().filter(|&point| game.face(point) == Face::Exploded).collect();
    controller.coach.ask_verdict(Position::of(&before), exploded, |_| {});
}

/// Asks for a hint, or takes the one on show a step further. After its last step it plays the move.
pub fn hint(controller: Controller) {
    if !controller.state.get().takes_moves() {
        return;
    }
    if controller.is_unopened.get() {
        controller.note.set(Some(say::FIRST_IS_SAFE));
        controller.say(say::FIRST_IS_SAFE);
    } else if !controller.coach.has_hint() {
        ask_hint(controller);
    } else if let Some(action) = controller.coach.advance_hint() {
        controller.send(Event::Apply(action));
    } else {
        show_hint(controller);
    }
}

fn ask_hint(controller: Controller) {
    let session = controller.session.read_untracked();
    let game = session.game();
    let flags = game.size().points().filter(|&point| game.tile(point).is_flagged()).collect();
    controller.coach.ask_hint(Position::of(game), flags, game.last_move(), move |reply| match reply {
        Reply::Shown if controller.state.get().takes_moves() => {
            controller.send(Event::Helped);
            show_hint(controller);
        }
        _ => controller.coach.forget_hint(),
    });
}

fn show_hint(controller: Controller) {
    controller.say_hint();
    controller.coach.look_at_hint();
}
