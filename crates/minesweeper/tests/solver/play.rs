use crate::checker::all_layouts;
use crate::*;
use minesweeper::solver::{self, Advice, Judgement, Share, advise, measure, play, referee, review};
use minesweeper::{Mark, Move, Status};
use rand::seq::IndexedRandom;
use std::collections::{BTreeMap, HashMap};

/// Perfect play, by trying every tile at every turn.
struct Perfect {
    size: Size,
    known: HashMap<Vec<u64>, usize>,
}

impl Perfect {
    fn outcomes(&self, layouts: &[u64], tile: Point) -> Vec<Vec<u64>> {
        let near: u64 = self.size.neighbours(tile).map(|other| 1 << self.size.index(other)).sum();
        let mut outcomes = BTreeMap::<u32, Vec<u64>>::new();
        for &layout in layouts.iter().filter(|&&layout| layout >> self.size.index(tile) & 1 == 0) {
            outcomes.entry((layout & near).count_ones()).or_default().push(layout);
        }
        outcomes.into_values().collect()
    }

    fn wins_after(&mut self, layouts: &[u64], tile: Point) -> usize {
        self.outcomes(layouts, tile).iter().filter(|rest| rest.len() < layouts.len()).map(|rest| self.wins(rest)).sum()
    }

    fn wins(&mut self, layouts: &[u64]) -> usize {
        if !self.known.contains_key(layouts) {
            let wins = self.size.points().map(|tile| self.wins_after(layouts, tile)).fold(1, usize::max);
            self.known.insert(layouts.to_vec(), wins);
        }
        self.known[layouts]
    }
}

#[test]
fn a_guess_in_a_small_endgame_wins_as_often_as_any() {
    let mut rng = rng(6);
    let mut guesses = 0;
    while guesses < 150 {
        let (_, position) = small_position(&mut rng);
        let Ok(Advice::Guess { tile, .. }) = advise(&position, &[], None) else { continue };
        let layouts = all_layouts(&position);
        if layouts.len() <= 40 {
            let mut perfect = Perfect { size: position.size(), known: HashMap::new() };
            assert_eq!(perfect.wins_after(&layouts, tile), perfect.wins(&layouts), "{position:?}");
            guesses += 1;
        }
    }
}

#[test]
fn a_sealed_group_is_played_perfectly_however_much_else_is_unknown() {
    let mut rng = rng(10);
    let (pocket, whole) = (Size::new(5, 5).unwrap(), Size::new(5, 30).unwrap());
    let mut sealed = 0;
    while sealed < 40 {
        // Two open rows and a wall of mines lie between the pocket and a field with far too many layouts to search.
        let layout = Layout::from_fn(whole, |point| match point.row {
            0..4 => rng.random_bool(0.3),
            4..6 => false,
            _ => point.row == 6 || whole.index(point) % 7 == 0,
        });
        let layout = layout.unwrap();
        let position = showing(&layout, |point| point.row < 6 && (point.row >= 4 || rng.random_bool(0.6)));
        let with_total = |mines| Position::from_fn(pocket, mines, |point| position.number(point));
        let mines = layout.mines().filter(|&mine| pocket.contains(mine)).count() as u32;
        if closed(&with_total(mines)).len() > 12 {
            continue;
        }
        let layouts = all_layouts(&with_total(mines));
        // A plain toss would be found without any search.
        if layouts.len() < 3 || (0..=12).any(|other| other != mines && !all_layouts(&with_total(other)).is_empty()) {
            continue;
        }
        let Ok(Advice::Guess { tile, .. }) = advise(&position, &[], None) else { continue };
        let mut perfect = Perfect { size: pocket, known: HashMap::new() };
        assert!(pocket.contains(tile), "{position:?}");
        assert_eq!(perfect.wins_after(&layouts, tile), perfect.wins(&layouts), "{position:?}");
        sealed += 1;
    }
}

#[test]
fn a_review_of_guesses_agrees_with_perfect_play() {
    let mut rng = rng(9);
    let (mut exact, mut chords, mut worse) = (0, 0, 0);
    while exact < 400 {
        let mut game = random_game(level(5, 5, rng.random_range(4..=6)), &mut rng);
        if closed(&Position::of(&game)).len() > 14 {
            continue;
        }
        while game.status() == Status::Playing {
            let (position, layout) = (Position::of(&game), game.recording().layout().unwrap().clone());
            let tile = any_point(game.size(), &mut rng);
            if rng.random_bool(0.5) {
                game.apply(Move::Mark(tile, if layout.is_mine(tile) { Mark::Flag } else { Mark::None }), 0);
            }
            let action = *[Move::Open(tile), Move::Chord(tile)].choose(&mut rng).unwrap();
            let tiles = game.targets(action);
            if game.apply(action, 0).touched.is_none() {
                continue;
            }
            let (size, layouts) = (game.size(), all_layouts(&position));
            let mut perfect = Perfect { size, known: HashMap::new() };
            let open = |sets: Vec<Vec<u64>>, &tile| sets.iter().flat_map(|set| perfect.outcomes(set, tile)).collect();
            let outcomes = tiles.iter().fold(vec![layouts.clone()], open);
            let (safe, last) = (outcomes.concat().len(), game.recording().moves.len() as u32 - 1);
            let guess = review(game.recording(), &mut |_| ()).guesses.pop().filter(|guess| guess.index == last);
            assert_eq!(guess.is_some(), safe < layouts.len());
            let Some(guess) = guess.filter(|_| layouts.len() <= 30) else { continue };
            let is = |share: Share, count: usize| (share.fraction() - count as f64 / layouts.len() as f64).abs() < 2e-6;
            assert!(
                is(guess.safety, safe) && is(guess.best_safety, perfect.outcomes(&layouts, guess.best).concat().len())
            );
            assert_eq!(
                guess.forced,
                referee(&layout, &position, &tiles, 0).unwrap().judgement == Judgement::ForcedGuess
            );
            let Some(wins) = guess.wins else { continue };
            let after_best = perfect.outcomes(&layouts, guess.best);
            let mut sum = |sets: &[Vec<u64>]| sets.iter().map(|set| perfect.wins(set)).sum();
            assert!(is(wins.played, sum(&outcomes)) && is(wins.best, sum(&after_best)), "{position:?} {guess:?}");
            assert!(is(wins.best, perfect.wins(&layouts)));
            exact += 1;
            chords += usize::from(tiles.len() > 1);
            worse += usize::from(guess.forced && guess.accuracy() < 1.0);
        }
        let survival = solver::survival(&review(game.recording(), &mut |_| ()).guesses);
        let pluck = measure(game.recording(), None).pluck;
        assert!((pluck.map_or(0.0, |pluck| 0.1f64.powf(pluck.into())) - survival).abs() < 1e-5);
    }
    assert!(chords > 5 && worse > 5, "{chords} {worse}");
}

#[test]
fn play_wins_about_as_many_medium_games_as_the_best_players() {
    let mut rng = rng(7);
    let won = (0..1000).filter(|_| play(&Layout::random(Level::MEDIUM, at(3, 3), &mut rng), at(3, 3))).count();
    assert!((860..930).contains(&won), "{won}");
}

#[test]
fn play_wins_about_as_many_hard_games_as_the_best_players() {
    let won = solver::wins(Level::HARD, solver::Start::Opening, 2000, 7);
    assert!((1020..1160).contains(&won), "{won}");
}

#[test]
fn play_loses_by_a_first_open_on_a_mine() {
    assert!(!play(linked(CORNER_BOARD).recording().layout().unwrap(), at(3, 2)));
}
