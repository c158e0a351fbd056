use crate::checker::all_layouts;
use crate::*;
use minesweeper::coach::Hint;
use minesweeper::solver::{hint, play};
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
        let (layout, position) = small_position(&mut rng);
        let Ok(Hint::Guess { tile, .. }) = hint(&position, &layout.mines().collect::<Vec<_>>(), None) else { continue };
        let layouts = all_layouts(&position);
        if layouts.len() <= 40 {
            let mut perfect = Perfect { size: position.size(), known: HashMap::new() };
            assert_eq!(perfect.wins_after(&layouts, tile), perfect.wins(&layouts), "{position:?}");
            guesses += 1;
        }
    }
}

#[test]
fn play_wins_about_as_many_medium_games_as_the_best_players() {
    let mut rng = rng(7);
    let won = (0..1000).filter(|_| play(&Layout::random(Level::MEDIUM, at(3, 3), &mut rng), at(3, 3))).count();
    assert!((860..930).contains(&won), "{won}");
}

#[test]
fn play_loses_by_a_first_open_on_a_mine() {
    assert!(!play(linked(CORNER_BOARD).recording().layout().unwrap(), at(3, 2)));
}
