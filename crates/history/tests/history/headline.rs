//! The hub's bests.

use crate::games::{entries, win};
use minesweeper::Level;
use records::{Ending, FirstOpen, MineResult, Play, Rules};

fn best(results: impl IntoIterator<Item = MineResult>) -> Option<u64> {
    history::best_at_minesweeper(&entries(results.into_iter().map(Play::Minesweeper))).map(|entry| entry.id.0)
}

#[test]
fn a_win_under_any_rules_and_on_any_board_is_a_best() {
    for mode in history::all_rules() {
        for level in [Level::EASY, Level::parse("8", "8", "10").unwrap()] {
            assert_eq!(best([MineResult { mode, ..win(level, 30, 20) }]), Some(0));
        }
    }
}

#[test]
fn it_is_on_the_hardest_level_under_the_rules_last_won_by() {
    let safe = |seconds| MineResult {
        mode: Rules { first_open: FirstOpen::Safe, ..Rules::CLASSIC },
        ..win(Level::MEDIUM, seconds, 50)
    };
    let lost = MineResult { ending: Ending::Lost, ..win(Level::HARD, 1, 100) };
    assert_eq!(best([win(Level::MEDIUM, 40, 50), safe(60), safe(70), win(Level::EASY, 5, 20), lost]), Some(1));
}
