//! Boards, players and results in words.

use crate::ui::cards::wording;
use crate::ui::messages::{cards, challenge as say, history, viewer};
use crate::ui::{Key, Message, Value, figures, levels};
use ::cards::{DeckId, PAIRS};
use challenges::{Board, Duel, Lead, Player, Rival, Score, Setup};
use std::cmp::Ordering;

pub fn name(name: &str) -> Value {
    if name.is_empty() { say::FRIEND.into() } else { name.into() }
}

pub fn rival(rival: &Rival) -> Value {
    if rival.player == Player::REPLAY { say::REPLAY.into() } else { name(&rival.name) }
}

/// "You 2 : 1 Ada".
pub fn tally(of: &Rival) -> Message {
    say::tally(rival(of), of.wins[0], of.wins[1])
}

/// "Hard · No luck", or "Cards: Relaxed, 6 pairs".
pub fn board(setup: &Setup) -> Message {
    let board = match &setup.board {
        Board::Mines(link, rules) => levels::title(link.layout.size(), link.layout.mine_count(), *rules),
        Board::Deal(deck, _) => {
            let title = cards::game_with(cards::size(setup.board.goal()), cards::RELAXED);
            if *deck == DeckId::Animals { title } else { history::both(title, wording::deck(*deck)) }
        }
        Board::Stages => cards::game(cards::STAGES),
    };
    setup.daily.map(say::daily).into_iter().fold(board, history::both)
}

/// "0:41.20 · with hints", "Hit a mine at 60%" or "14 turns".
pub fn score(board: &Board, score: &Score) -> Value {
    let (at, progress) = score.trace.end();
    let result: Value = match board {
        Board::Mines(..) if progress == board.goal() => figures::time(at * 10).into(),
        Board::Mines(..) => say::lost_at(figures::percent(progress)).into(),
        Board::Deal(..) => cards::turns(at).into(),
        Board::Stages if progress == board.goal() => cards::EVERY_STAGE.into(),
        Board::Stages => {
            let pairs = progress as usize;
            history::both(cards::stage(pairs / PAIRS + 1), cards::found(pairs % PAIRS, PAIRS)).into()
        }
    };
    let marks = [score.is_aided.then_some(say::WITH_HINTS), score.is_retry.then_some(say::SECOND_TRY)];
    marks.into_iter().flatten().fold(result, |result, mark| history::both(result, mark).into())
}

pub fn verdict(duel: &Duel, against: &Rival) -> Message {
    match duel.outcome() {
        Ordering::Greater => say::YOU_WIN.into(),
        Ordering::Less => say::rival_wins(rival(against)),
        Ordering::Equal => say::DRAW.into(),
    }
}

/// Less than a second is no lead.
pub fn rounded(board: &Board, lead: Lead) -> Lead {
    match lead {
        Lead::Ahead(..100) | Lead::Behind(..100) if !matches!(board, Board::Deal(..)) => Lead::Level,
        lead => lead,
    }
}

/// "3 s ahead", or "2 turns behind".
pub fn lead(board: &Board, lead: Lead) -> Message {
    let gap = |gap: u32| if let Board::Deal(..) = board { cards::turns(gap) } else { viewer::seconds(gap / 100) };
    match lead {
        Lead::Ahead(by) => say::ahead_by(gap(by)),
        Lead::Behind(by) => say::behind_by(gap(by)),
        Lead::Level | Lead::Further => side(lead).into(),
    }
}

pub fn side(lead: Lead) -> Key {
    match lead {
        Lead::Ahead(_) | Lead::Further => say::AHEAD,
        Lead::Behind(_) => say::BEHIND,
        Lead::Level => say::LEVEL,
    }
}
