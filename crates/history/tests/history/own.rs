//! Whose games count, and with which others.

use crate::games::{Sample, query};
use history::Group;
use minesweeper::Level;
use records::{Category, Id, Rules};

const HARD: Category = Category::Minesweeper(Level::HARD, Rules::CLASSIC);

/// The games in hard's statistics: those played here, and those kept apart.
fn counted(sample: &Sample, text: &str) -> [Vec<u64>; 2] {
    let query = query(text);
    [false, true].map(|is_imported| {
        let (games, group) = (sample.games(&query), Group { category: HARD, is_imported });
        let counted = games.counted(group);
        assert_eq!(counted.statistics.games as usize, counted.entries.len());
        assert_eq!(games.groups().contains(&group), !counted.entries.is_empty());
        counted.entries.iter().map(|entry| entry.id.0).collect()
    })
}

#[test]
fn own_imported_games_are_kept_apart_until_they_are_merged() {
    let mut sample = Sample::new();
    let best = |sample: &Sample| records::best(&sample.own.rivals(&sample.entries), HARD).map(|entry| entry.id);
    assert_eq!(counted(&sample, ""), [vec![0, 1, 2, 3], vec![5]]);
    assert_eq!(best(&sample), Some(Id(1)));
    sample.own.merged = true;
    assert_eq!(counted(&sample, ""), [vec![0, 1, 2, 3, 5], vec![]]);
    assert_eq!(best(&sample), Some(Id(5)));
}

#[test]
fn another_player_has_statistics_only_when_asked_for() {
    let mut sample = Sample::new();
    sample.own.merged = true;
    assert_eq!(counted(&sample, "player=name:Bob"), [vec![], vec![6]]);
}

#[test]
fn statistics_follow_every_choice_but_the_result() {
    assert_eq!(counted(&Sample::new(), "result=won&from=2026-01-02&player=here"), [vec![1, 2, 3], vec![]]);
}

#[test]
fn groups_leave_out_practice_and_have_the_latest_first() {
    let (sample, query) = (Sample::new(), query(""));
    let categories: Vec<_> = sample.games(&query).groups().iter().map(|group| group.category).collect();
    let easy = Category::Minesweeper(Level::EASY, Rules { no_luck: true, ..Rules::NO_GUESS });
    assert_eq!(categories, [Category::Solo { pairs: 12 }, HARD, easy, HARD]);
}
