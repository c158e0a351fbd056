//! A game put into words.

use super::table::Run;
use crate::ui::cards::name_of;
use crate::ui::messages::{cards as say, common};
use crate::ui::{Key, Message};
use cards::{Event, Game, Mode, Outcome, Phase, Player};

/// What has just happened. It names no animal that is face down again.
pub fn status(run: &Run) -> Option<Message> {
    let game = &run.game;
    if run.loading {
        return Some(say::LOADING.into());
    } else if let Some(outcome) = game.outcome() {
        return Some(result(game, outcome));
    }
    let line: Message = match (game.phase(), run.latest) {
        _ if game.is_paused() => return Some(common::PAUSED.into()),
        (Phase::Ready, _) | (_, Some(Event::TurnedBack)) => return None,
        (_, Some(Event::Turned(animal))) => return Some(name_of(animal).into()),
        (Phase::Preview, _) => say::REMEMBER.into(),
        (Phase::Celebration, _) => say::stage_cleared(game.stage()),
        (_, Some(Event::Pair(animal))) => say::pair(name_of(animal), game.pairs()),
        (_, Some(Event::Mismatch(animal))) => say::mismatch(name_of(animal)),
        _ => say::TURN_TWO.into(),
    };
    Some(if game.mode() == Mode::TwoPlayers { line.then(say::to_play(number_of(game.player()))) } else { line })
}

fn result(game: &Game, outcome: Outcome) -> Message {
    match outcome {
        Outcome::TimeUp { stage } => say::time_up(stage),
        Outcome::AllStagesCleared => say::ALL_CLEARED.into(),
        Outcome::Cleared { turns } => say::cleared(turns),
        Outcome::Winner(player) => say::winner(game.score(player.other()), number_of(player), game.score(player)),
        Outcome::Draw => say::DRAW.into(),
    }
}

pub fn friendly_line(outcome: Outcome) -> Key {
    match outcome {
        Outcome::TimeUp { stage: 1 } => say::WARMING_UP,
        Outcome::TimeUp { stage: ..=3 } => say::GOOD_START,
        Outcome::TimeUp { stage: ..=7 } => say::SHARP,
        Outcome::TimeUp { .. } | Outcome::AllStagesCleared | Outcome::Cleared { turns: ..=20 } => say::ELEPHANT,
        Outcome::Cleared { .. } | Outcome::Winner(_) | Outcome::Draw => say::WELL_PLAYED,
    }
}

pub fn rules(mode: Mode) -> Key {
    match mode {
        Mode::Stages => say::STAGES_RULES,
        Mode::Relaxed => say::RELAXED_RULES,
        Mode::TwoPlayers => say::TWO_PLAYERS_RULES,
    }
}

pub fn number_of(player: Player) -> u8 {
    player as u8 + 1
}
