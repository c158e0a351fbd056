//! No luck, against its rules applied to a list of every layout.

use crate::judgements::{Rules, as_set, late_position};
use crate::*;
use minesweeper::solver::{Impossible, Judgement, referee, safe_tiles};
use minesweeper::{Mark, Move, Status};
use rand::seq::IndexedRandom;
use std::collections::HashMap;

/// A closed tile, or some around a number as a chord would open.
fn any_move(position: &Position, rng: &mut Rng) -> Vec<Point> {
    let centre = any_point(position.size(), rng);
    if position.number(centre).is_none() {
        return vec![centre];
    }
    let mut tiles: Vec<_> = position.size().neighbours(centre).collect();
    tiles.retain(|&tile| position.number(tile).is_none() && rng.random_bool(0.6));
    if tiles.is_empty() { any_move(position, rng) } else { tiles }
}

#[test]
fn each_verdict_is_right_and_its_layout_fits() {
    let mut rng = rng(20);
    let (mut sealed, mut moved, mut unspared) = (0, 0, 0);
    for round in 0..2500 {
        let (layout, position) = if round % 4 == 0 { small_position(&mut rng) } else { late_position(&mut rng) };
        let rules = Rules::of(&position);
        assert_eq!(safe_tiles(&position).unwrap().tiles, rules.safe());
        for seed in 0..8 {
            let tiles = any_move(&position, &mut rng);
            let ruling = referee(&layout, &position, &tiles, seed).unwrap();
            assert_eq!(ruling.judgement, rules.judge(&tiles), "{position:?} {tiles:?}");
            let (due, [before, after]) =
                (rules.due(&tiles), [&layout, ruling.layout.as_ref().unwrap()].map(|l| as_set(l.size(), l.mines())));
            assert!(if due.is_empty() || due.contains(&before) { after == before } else { due.contains(&after) });
            sealed += usize::from(ruling.judgement == Judgement::ForcedGuess && !rules.safe().is_empty());
            moved += usize::from(after != before);
            unspared += usize::from(due.is_empty());
        }
    }
    assert!(sealed > 100 && moved > 500 && unspared > 10, "{sealed} {moved} {unspared}");
}

#[test]
fn moved_mines_fall_evenly() {
    const DRAWS_EACH: usize = 40;
    let mut rng = rng(21);
    let (mut chi_squared, mut freedom) = (0.0, 0.0);
    while freedom < 2000.0 {
        let (layout, position) = small_position(&mut rng);
        let tiles = any_move(&position, &mut rng);
        let due = Rules::of(&position).due(&tiles);
        if !(2..60).contains(&due.len()) || due.contains(&as_set(layout.size(), layout.mines())) {
            continue;
        }
        let mut seen = HashMap::<u64, f64>::new();
        for _ in 0..DRAWS_EACH * due.len() {
            let ruling = referee(&layout, &position, &tiles, rng.random()).unwrap();
            *seen.entry(as_set(layout.size(), ruling.layout.unwrap().mines())).or_default() += 1.0;
        }
        chi_squared +=
            due.iter().map(|layout| (seen[layout] - DRAWS_EACH as f64).powi(2)).sum::<f64>() / DRAWS_EACH as f64;
        freedom += (due.len() - 1) as f64;
    }
    assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} on {freedom}");
}

#[test]
fn a_player_who_never_guesses_needlessly_wins_and_the_last_layout_replays_the_game() {
    let mut rng = rng(22);
    let mut spared = 0;
    for _ in 0..30 {
        let mut game = random_game(Level::HARD, &mut rng);
        while game.status() == Status::Playing {
            let position = Position::of(&game);
            // A stray flag stops a spread, which the next layout must do again.
            game.apply(Move::Mark(any_point(game.size(), &mut rng), Mark::Flag), 0);
            let mut tiles = safe_tiles(&position).unwrap().tiles;
            while tiles.is_empty() {
                let (mut recording, guess) = (game.recording().clone(), *closed(&position).choose(&mut rng).unwrap());
                let ruling = referee(recording.layout().unwrap(), &position, &[guess], rng.random()).unwrap();
                if ruling.judgement == Judgement::ForcedGuess {
                    spared += usize::from(recording.layout() != ruling.layout.as_ref());
                    recording.mines = minesweeper::Mines::Laid(ruling.layout.unwrap());
                    game = Game::replay(&recording);
                    assert_eq!(Position::of(&game), position);
                    tiles.push(guess);
                }
            }
            for tile in tiles {
                game.apply(Move::Mark(tile, Mark::None), 0);
                game.apply(Move::Open(tile), 0);
            }
        }
        assert_eq!(Game::replay(game.recording()).status(), Status::Won);
    }
    assert!(spared > 10, "{spared}");
}

#[test]
fn a_position_too_large_to_count_spares_the_open() {
    let layout = Layout::random(level(100, 100, 3000), at(0, 0), &mut rng(23));
    let is_open = |tile: Point| tile.col.is_multiple_of(2) && tile.row.is_multiple_of(2);
    let position = showing(&layout, is_open);
    let chances = minesweeper::solver::analyse(&position).unwrap().chances;
    let doubtful = layout.mines().filter(|&mine| chances[position.size().index(mine)] < 0.5);
    let mine = doubtful.into_iter().find(|mine| mine.row > 40).unwrap();
    let ruling = referee(&layout, &position, &[mine], 1).unwrap();
    let moved = ruling.layout.unwrap();
    assert_eq!((ruling.judgement, moved.is_mine(mine)), (Judgement::Unjudged, false));
    assert_eq!(showing(&moved, |tile| position.number(tile).is_some()), position);
    assert!(!safe_tiles(&position).unwrap().exact);
}

#[test]
fn an_open_that_can_be_neither_judged_nor_spared_is_not_played() {
    // Only the mine total speaks of the walled-in corner, so sparing it takes a change in the far lattice of numbers.
    let (rng, corner) = (&mut rng(24), at(159, 0));
    let is_closed = |tile: Point| match tile.col {
        0..40 => tile.col % 2 == 1 || tile.row % 2 == 1,
        _ => tile.col >= 158 && tile.row < 2,
    };
    let is_mine = |tile: Point| is_closed(tile) && (tile.col > 40 || rng.random_bool(0.45));
    let layout = Layout::from_fn(Size::new(160, 40).unwrap(), is_mine).unwrap();
    let ruling = referee(&layout, &showing(&layout, |tile| !is_closed(tile)), &[corner], 1).unwrap();
    assert_eq!((ruling.judgement, ruling.layout), (Judgement::Unjudged, None));
}

#[test]
fn a_move_that_makes_no_sense_is_refused() {
    let game = linked(CORNER_BOARD);
    let (layout, position) = (game.recording().layout().unwrap(), Position::of(&game));
    for tiles in [vec![], vec![at(0, 0)], vec![at(5, 4)]] {
        assert_eq!(referee(layout, &position, &tiles, 1), Err(Impossible));
    }
    let layout = linked(OVERLAP_BOARD).recording().layout().unwrap().clone();
    assert_eq!(referee(&layout, &position, &[at(4, 4)], 1), Err(Impossible));
}
