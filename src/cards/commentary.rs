//! A game put into words.

use super::face;
use super::players::Profile;
use super::table::Table;
use crate::ui::messages::{cards as say, common};
use crate::ui::{Key, Message};
use card_session::{Run, Target};
use cards::{Event, Game, Mode, Outcome, Phase, Player};
use leptos::prelude::*;

/// What has just happened. It names no card that is face down again.
pub fn status(table: Table) -> Option<Message> {
    let run = table.run();
    let game = &run.game;
    if table.session.read().is_loading() {
        return Some(say::LOADING.into());
    } else if let Some(outcome) = game.outcome() {
        return Some(result(game, outcome));
    }
    let name = |card: usize| game.card(card).face.as_ref().map(face::name);
    let line: Message = match (game.phase(), run.latest) {
        _ if game.is_paused() => return Some(common::PAUSED.into()),
        (Phase::Ready, _) | (_, Some(Event::TurnedBack)) => return None,
        (_, Some(Event::Turned(card))) => return Some(say::turned(name(card)?)),
        (Phase::Preview, _) => say::REMEMBER.into(),
        (Phase::Celebration, _) => say::stage_cleared(game.stage()),
        (_, Some(Event::Pair(card))) => say::pair(name(card)?, game.pairs(), game.setup().size.pairs()),
        (_, Some(Event::Mismatch(card))) => say::mismatch(name(card)?),
        _ if game.is_computers_turn() => return Some(to_play(game)),
        _ => say::TURN_TWO.into(),
    };
    Some(if game.mode() == Mode::TwoPlayers { line.then(to_play(game)) } else { line })
}

fn to_play(game: &Game) -> Message {
    say::to_play(Profile::of(game.setup(), game.player()).name)
}

/// The card that the computer has just turned, if the last move was its own.
pub fn computers_card(run: &Run) -> Option<usize> {
    let game = &run.game;
    let has_moved = match run.latest? {
        Event::Mismatch(_) => game.setup().computer.is_some() && !game.is_computers_turn(),
        _ => game.is_computers_turn(),
    };
    game.last_turned().filter(|_| has_moved && !game.is_paused())
}

/// Of two players, the one whose turn it is, or who has won.
pub fn in_the_spotlight(game: &Game) -> Option<Player> {
    match game.outcome() {
        Some(Outcome::Winner(player)) => Some(player),
        Some(_) => None,
        None => (game.mode() == Mode::TwoPlayers).then(|| game.player()),
    }
}

fn result(game: &Game, outcome: Outcome) -> Message {
    match outcome {
        Outcome::TimeUp { stage } => say::time_up(stage),
        Outcome::AllStagesCleared => say::ALL_CLEARED.into(),
        Outcome::Cleared { turns } => say::cleared(turns),
        Outcome::Winner(player) => {
            say::winner(game.score(player.other()), Profile::of(game.setup(), player).name, game.score(player))
        }
        Outcome::Draw => say::draw(game.score(Player::One)),
    }
}

pub fn friendly_line(outcome: Outcome) -> Key {
    match outcome {
        Outcome::TimeUp { stage: 1 } => say::WARMING_UP,
        Outcome::TimeUp { stage: ..=3 } => say::GOOD_START,
        Outcome::TimeUp { stage: ..=7 } => say::SHARP,
        Outcome::TimeUp { .. } | Outcome::AllStagesCleared => say::ELEPHANT,
        Outcome::Cleared { .. } | Outcome::Winner(_) | Outcome::Draw => say::WELL_PLAYED,
    }
}

pub fn invitation(run: &Run) -> Message {
    match run.target {
        Target::Daily(date) => say::daily_invitation(date),
        _ => say::invitation(run.game.setup().size.pairs()),
    }
}

pub fn rules(target: Target) -> Key {
    match target {
        Target::Stages => say::STAGES_RULES,
        Target::Relaxed(..) => say::RELAXED_RULES,
        Target::TwoPlayers(..) => say::TWO_PLAYERS_RULES,
        Target::Computer(..) => say::COMPUTER_RULES,
        Target::Daily(_) => say::DAILY_RULES,
    }
}
