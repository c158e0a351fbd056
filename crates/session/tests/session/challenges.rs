//! Races, which are games on a link's board that a challenge knows by their ids.

use crate::page::{Page, level, small_board};
use minesweeper::Level;
use records::{Id, Rules, Slot};
use session::{Event, Intent, PlayState, Prefer, Request, Target};

fn race(page: &mut Page, target: Target, game: Option<Id>, rules: Rules) {
    page.send(Event::Open(Request { target, prefer: Prefer::Race(game, rules) }));
}

#[test]
fn a_race_is_played_by_its_own_rules_and_found_again_although_its_mines_have_moved() {
    let rules = Rules { no_luck: true, ..Rules::CLASSIC };
    let mut page = Page::default();
    race(&mut page, small_board(), None, rules);
    let id = page.id();
    page.play(Intent::Open, 4, 2);
    page.work();
    page.close();
    race(&mut page, small_board(), Some(id), rules);
    assert_eq!((page.id(), page.session.state(), page.session.attempt().mode), (id, PlayState::Paused, rules));

    // A needless guess, which gets a mine.
    page.send(Event::TogglePause);
    page.play(Intent::Open, 0, 4);
    page.work();
    page.close();
    race(&mut page, small_board(), Some(id), rules);
    assert_ne!(*page.session.target(), small_board());
    assert_eq!((page.id(), page.session.state()), (id, PlayState::Lost));
    assert!(!page.results[0].0.counts() && !page.results[0].0.is_practice());
}

#[test]
fn a_race_leaves_a_game_on_the_same_board_alone() {
    let mut page = Page::default();
    let practice = page.start(small_board());
    race(&mut page, small_board(), None, Rules::CLASSIC);
    assert_eq!(page.session.state(), PlayState::Ready);
    assert!(page.id() != practice && page.saves.contains_key(&practice));
}

#[test]
fn the_game_that_a_challenge_was_made_from_is_shown_as_its_race() {
    let mut page = Page::default();
    let id = page.start(level(Level::HARD));
    page.win();
    let board = Target::Board(page.session.game().recording().link().unwrap());
    race(&mut page, board, Some(id), Rules::CLASSIC);
    assert_eq!((page.id(), page.session.state(), page.session.attempt().slot), (id, PlayState::Won, Slot::Link));
}
