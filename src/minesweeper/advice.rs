//! What the game asks of the coach.

use super::controller::Controller;
use crate::board::Tiles;
use crate::coach::{Panel, Reply};
use crate::ui::messages::{coach, minesweeper as say};
use crate::ui::{Button, Icon, links};
use analysis::Diagram;
use leptos::prelude::*;
use minesweeper::solver::Position;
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
    let around = |face| game.size().around(last).points().filter(move |&point| game.face(point) == face);
    let was_chord = before.tile(last).is_opened();
    let wrong_flags = around(Face::WrongFlag).filter(|_| was_chord).collect();
    // Under No luck the missed tile is the verdict. Otherwise it would give away "Find the safe move".
    let marks_safe_tile = session.attempt().mode.no_luck;
    controller.coach.ask_verdict(
        Position::of(&before),
        around(Face::Exploded).collect(),
        wrong_flags,
        marks_safe_tile,
        |_| {},
    );
}

/// The first press says where to look, the second gives the answer, and the third plays it.
pub fn hint(controller: Controller) {
    if !controller.state.get().takes_moves() {
        return;
    }
    if controller.is_unopened.get() {
        controller.note.set(Some(say::FIRST_IS_SAFE));
        controller.say(say::FIRST_IS_SAFE);
    } else if controller.coach.story().is_none() {
        ask_hint(controller);
    } else if let Some(action) = controller.coach.conclude() {
        controller.send(Event::Apply(action));
    } else {
        controller.say_hint();
    }
}

fn ask_hint(controller: Controller) {
    let session = controller.session.read_untracked();
    let game = session.game();
    let flags = game.size().points().filter(|&point| game.tile(point).is_flagged()).collect();
    controller.coach.ask_hint(Position::of(game), flags, game.last_move(), move |reply| match reply {
        Reply::Shown if controller.state.get().takes_moves() => {
            controller.send(Event::Helped);
            controller.say_hint();
        }
        Reply::Shown => controller.coach.forget_story(),
        Reply::Outdated | Reply::Failed => {}
    });
}

/// Opens the position on the analysis board, which counts as help.
pub fn analyse(controller: Controller) {
    let link = links::analysis(&Diagram::of(controller.session.read_untracked().game()));
    if !controller.state.get().is_over() {
        controller.send(Event::Helped);
    }
    controller.address.go(&link);
}

/// The hint on show, beside the board.
#[component]
pub fn HintPanel() -> impl IntoView {
    let controller: Controller = expect_context();
    view! { <Panel coach=controller.coach /> }
}

/// After a loss that had a safe tile, the way to try that position again.
#[component]
pub fn FindSafeMove(controller: Controller) -> impl IntoView {
    let address = move || links::find_safe_move(controller.attempt.get().id);
    view! {
        <Button
            label=coach::FIND_SAFE_MOVE
            icon=Icon::TARGET
            class="safe-move"
            disabled=move || !controller.coach.story().is_some_and(|story| story.has_safe_tile)
            on_press=move || controller.address.go(&address())
        />
    }
}
