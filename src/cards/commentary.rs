//! A game put into words.

use super::animals::name_of;
use super::table::Run;
use crate::ui::Word;
use crate::ui::wording::{cards as say, common};
use cards::{Event, Game, Mode, Outcome, Phase, Player};

/// What has just happened. It names no animal that is face down again.
pub fn status(run: &Run) -> String {
    let game = &run.game;
    if run.loading {
        return say::LOADING.into();
    } else if let Some(outcome) = game.outcome() {
        return result(game, outcome);
    }
    let line = match (game.phase(), run.latest) {
        _ if game.is_paused() => return common::PAUSED.into(),
        (Phase::Ready, _) | (_, Some(Event::TurnedBack)) => return String::new(),
        (_, Some(Event::Turned(animal))) => return name_of(animal).into(),
        (Phase::Preview, _) => say::REMEMBER.into(),
        (Phase::Celebration, _) => say::STAGE_CLEARED.with(&[&game.stage()]),
        (_, Some(Event::Pair(animal))) => say::PAIR.with(&[&name_of(animal), &game.pairs()]),
        (_, Some(Event::Mismatch(animal))) => say::MISMATCH.with(&[&name_of(animal)]),
        _ => say::TURN_TWO.into(),
    };
    if game.mode() == Mode::TwoPlayers { say::TO_PLAY.with(&[&line, &number_of(game.player())]) } else { line }
}

fn result(game: &Game, outcome: Outcome) -> String {
    match outcome {
        Outcome::TimeUp { stage } => say::TIME_UP.with(&[&stage]),
        Outcome::AllStagesCleared => say::ALL_CLEARED.into(),
        Outcome::Cleared { turns } => say::CLEARED.with(&[&turns]),
        Outcome::Winner(player) => {
            say::WINNER.with(&[&number_of(player), &game.score(player), &game.score(player.other())])
        }
        Outcome::Draw => say::DRAW.into(),
    }
}

pub fn friendly_line(outcome: Outcome) -> Word {
    match outcome {
        Outcome::TimeUp { stage: 1 } => say::WARMING_UP,
        Outcome::TimeUp { stage: ..=3 } => say::GOOD_START,
        Outcome::TimeUp { stage: ..=7 } => say::SHARP,
        Outcome::TimeUp { .. } | Outcome::AllStagesCleared | Outcome::Cleared { turns: ..=20 } => say::ELEPHANT,
        Outcome::Cleared { .. } | Outcome::Winner(_) | Outcome::Draw => say::WELL_PLAYED,
    }
}

pub fn rules(mode: Mode) -> Word {
    match mode {
        Mode::Stages => say::STAGES_RULES,
        Mode::Relaxed => say::RELAXED_RULES,
        Mode::TwoPlayers => say::TWO_PLAYERS_RULES,
    }
}

pub fn number_of(player: Player) -> u8 {
    player as u8 + 1
}
