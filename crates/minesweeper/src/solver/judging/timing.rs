//! Dividing a game's time among its moves, and naming the pattern behind each.

use super::judge::{Judge, Judgement};
use super::times::{MoveTime, Purpose, Timing};
use crate::solver::counting::grid::distance;
use crate::solver::explaining::tile::explain_tile;
use crate::solver::pattern::Pattern;
use crate::solver::position::{MineTotal, Position};
use crate::{Clicks, Game, Move, Point, Recording, Status};
use std::cmp::Reverse;

/// An explanation reads the whole board, so a game gets as many as this number of tiles allows.
const MOST_TILES_EXPLAINED: usize = 1_000_000;
/// The slowest that a hand is taken to be, for each unit of [`reach`].
const SLOWEST_PACE_MS: f64 = 250.0;

/// Where the time of `recording` went. `progress` is told the percentage done.
///
/// ```
/// use minesweeper::{Game, Move, Point, solver::{self, Pattern, Purpose}};
///
/// let mut game = Game::from_link("5x5.2.4.IoAAAA".parse().unwrap());
/// game.apply(Move::Open(Point::new(2, 1)), 4000);
/// let timing = solver::timing(game.recording(), &mut |_| ());
/// assert!(matches!(timing.moves[1].purpose, Purpose::Pattern(pattern) if pattern != Pattern::Full));
/// assert_eq!(timing.thinking_ms() + timing.travel_ms(), 4000);
/// ```
pub fn timing(recording: &Recording, progress: &mut dyn FnMut(u8)) -> Timing {
    time_moves(recording, &Judge::each_move(recording, progress, Judge::judge_move))
}

/// As [`timing`], for moves that have been judged.
pub fn time_moves(recording: &Recording, judgements: &[Judgement]) -> Timing {
    let mut moves = divide(recording, &purposes(recording, judgements));
    let mut unnamed: Vec<_> = (0..moves.len()).filter(|&index| moves[index].purpose == Purpose::Other).collect();
    unnamed.sort_by_key(|&index| Reverse(moves[index].thinking_ms));
    unnamed.truncate(MOST_TILES_EXPLAINED / recording.size().area());
    unnamed.sort_unstable();

    let (mut game, mut played) = (Game::replay_first(recording, 0), 0);
    for index in unnamed {
        recording.moves[played..index].iter().for_each(|timed| _ = game.apply(timed.action, timed.ms));
        played = index;
        let action = recording.moves[index].action;
        let tile = game.targets(action).first().copied().unwrap_or(action.point());
        if let Ok(Some(explanation)) = explain_tile(&Position::of(&game), MineTotal::Known, tile) {
            moves[index].purpose = Purpose::Pattern(explanation.pattern);
        }
    }
    Timing { moves }
}

/// A proven move that takes more than one number and the flags around it is [`Purpose::Other`] so far.
fn purposes(recording: &Recording, judgements: &[Judgement]) -> Vec<Purpose> {
    let (mut game, mut effective) = (Game::replay_first(recording, 0), 0);
    let moves = recording.moves.iter().zip(Clicks::running(recording)).zip(judgements);
    let purposes = moves.map(|((timed, clicks), &judgement)| {
        let is_effective = std::mem::replace(&mut effective, clicks.effective) < clicks.effective;
        let purpose = match judgement {
            _ if !is_effective && game.targets(timed.action).is_empty() => Purpose::Waste,
            _ if game.status() == Status::Ready => Purpose::Other,
            Judgement::Proven => at_a_glance(&game, timed.action).map_or(Purpose::Other, Purpose::Pattern),
            _ => Purpose::Guess,
        };
        game.apply(timed.action, timed.ms);
        purpose
    });
    purposes.collect()
}

/// The pattern of a move that one number shows. It trusts the player's right flags, whose thinking is already counted.
fn at_a_glance(game: &Game, action: Move) -> Option<Pattern> {
    let has_a_number_met_by = |counts: &dyn Fn(Point) -> bool| {
        game.size().neighbours(action.point()).any(|number| {
            let around = game.size().neighbours(number).filter(|&tile| counts(tile)).count();
            game.tile(number).number() == Some(around as u8)
        })
    };
    let is_found = |tile| game.tile(tile).is_flagged() && game.tile(tile).is_mine();
    match action {
        Move::Chord(_) => Some(Pattern::Full),
        Move::Open(_) | Move::Given(_) => has_a_number_met_by(&is_found).then_some(Pattern::Full),
        Move::Mark(..) => has_a_number_met_by(&|tile| !game.tile(tile).is_opened()).then_some(Pattern::Tight),
    }
}

/// Splits each wait into travel and thinking. The quickest quarter of the moves are taken to be all travel, which
/// gives the pace of the player's hand.
fn divide(recording: &Recording, purposes: &[Purpose]) -> Vec<MoveTime> {
    let steps = steps(recording);
    let mut paces: Vec<_> =
        steps.iter().filter(|step| step.ms > 0).map(|step| f64::from(step.ms) / step.reach).collect();
    paces.sort_by(f64::total_cmp);
    let pace = paces.get(paces.len() / 4).map_or(0.0, |pace| pace.min(SLOWEST_PACE_MS));

    // Whoever clicks in vain while stuck is still thinking about the next real move.
    let (mut pending_ms, last) = (0, steps.len().saturating_sub(1));
    let times = steps.iter().zip(purposes).enumerate().map(|(index, (step, &purpose))| {
        let travel_ms = step.ms.min((pace * step.reach).round() as u32);
        pending_ms += step.ms - travel_ms;
        let thinking_ms = if purpose == Purpose::Waste && index < last { 0 } else { std::mem::take(&mut pending_ms) };
        MoveTime { tile: step.tile, purpose, travel_ms, thinking_ms }
    });
    times.collect()
}

/// The way from one click to the next.
struct Step {
    tile: Point,
    ms: u32,
    reach: f64,
}

fn steps(recording: &Recording) -> Vec<Step> {
    let (mut clock, mut from) = (0, None);
    let steps = recording.moves.iter().map(|timed| {
        let (tile, ms) = (timed.action.point(), timed.ms.saturating_sub(clock));
        clock += ms;
        Step { tile, ms, reach: reach(from.replace(tile).unwrap_or(tile), tile) }
    });
    steps.collect()
}

/// Fitts's law: a click costs one unit, and each doubling of the distance one more.
fn reach(from: Point, to: Point) -> f64 {
    1.0 + (1.0 + f64::from(distance(from, to)).sqrt()).log2()
}
