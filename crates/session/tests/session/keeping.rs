//! Only the player ends a game.

use crate::page::{Page, level, small_board};
use minesweeper::{Level, Size};
use records::{Date, Ending, Id, Origin, Rules};
use session::{Announcement, Event, Intent, PlayState, Prefer, Request, Target};

fn custom(side: u32) -> Target {
    level(Level::new(Size::new(side, side).unwrap(), side * side / 4).unwrap())
}

#[test]
fn each_custom_size_and_each_link_keeps_its_own_game() {
    let mut page = Page::default();
    let targets = [custom(100), custom(12), small_board(), Target::Board("5x5.2.4.IoAAAA".parse().unwrap())];
    let ids = targets.clone().map(|target| page.start(target));
    for (target, id) in targets.into_iter().zip(ids) {
        page.open(target);
        assert_eq!((page.id(), page.session.state()), (id, PlayState::Paused));
    }
    assert_eq!(page.endings(), []);
}

#[test]
fn two_games_of_one_level_are_both_kept_and_either_can_be_picked() {
    let mut page = Page::default();
    let own = page.start(level(Level::HARD));
    page.close();
    let mut imported = page.saves[&own].clone();
    (imported.attempt.id, imported.attempt.touched) = (Id(7), 0);
    page.saves.insert(Id(7), imported);

    page.open(level(Level::HARD));
    page.send(Event::TogglePause);
    page.win();
    assert_eq!((page.id(), page.endings()), (own, vec![Ending::Won]));
    page.send(Event::Open(Request { target: level(Level::EASY), prefer: Prefer::Game(Id(7)) }));
    assert_eq!((page.id(), page.session.target()), (Id(7), &level(Level::HARD)));
}

#[test]
fn a_replaced_game_can_be_brought_back_until_the_next_first_open() {
    let mut page = Page::default();
    let id = page.start(level(Level::HARD));
    page.send(Event::NewGame);
    page.send(Event::NewGame);
    page.reload();
    page.send(Event::BringBack);
    assert_eq!((page.id(), page.saves.len(), page.session.can_bring_back()), (id, 1, false));

    page.send(Event::NewGame);
    page.play(Intent::Mark, 0, 0);
    assert!(page.session.can_bring_back());
    page.play(Intent::Open, 9, 9);
    assert_eq!((page.session.can_bring_back(), page.endings()), (false, vec![Ending::Dropped]));
}

#[test]
fn new_game_on_a_daily_replaces_neither_it_nor_the_medium_game() {
    let mut page = Page::default();
    let medium = page.start(level(Level::MEDIUM));
    let daily = page.start(Target::Daily(Date::new(2026, 1, 15).unwrap()));
    page.send(Event::NewGame);
    assert_eq!((page.id(), page.said.last()), (medium, Some(&Announcement::GameWaiting)));
    assert!(!page.saves[&daily].attempt.replaced && !page.saves[&medium].attempt.replaced);
}

#[test]
fn a_lost_game_is_on_show_after_a_reload_and_can_be_undone() {
    let mut page = Page::default();
    let id = page.start(level(Level::HARD));
    page.context.now += 4000.0;
    page.open_tile(true);
    page.reload();
    assert_eq!((page.id(), page.session.state(), page.session.elapsed_ms()), (id, PlayState::Lost, 4000));
    page.send(Event::Undo);
    page.reload();
    assert_eq!((page.session.attempt().origin.clone(), page.endings()), (Origin::Continued, vec![Ending::Lost]));
    assert!(!page.session.state().is_over());
}

#[test]
fn choosing_the_level_of_a_finished_game_starts_another_but_its_address_does_not() {
    let mut page = Page::at(custom(12));
    page.win();
    page.open(custom(12));
    assert_eq!(page.session.state(), PlayState::Won);
    page.send(Event::Choose(Request::of(custom(12))));
    assert_eq!(page.session.state(), PlayState::Ready);
}

#[test]
fn a_dialog_resumes_only_the_game_that_it_paused() {
    let mut page = Page::default();
    page.start(small_board());
    for state in [PlayState::Playing, PlayState::Paused] {
        for (is_covered, expected) in [(true, PlayState::Paused), (false, state)] {
            page.context.is_covered = is_covered;
            page.send(Event::DialogChanged);
            assert_eq!(page.session.state(), expected);
        }
        page.send(Event::Leave);
    }
}

#[test]
fn an_id_leads_to_a_lost_game_with_its_undo_and_says_if_there_is_none() {
    for target in [level(Level::HARD), small_board(), Target::Daily(Date::new(2026, 1, 15).unwrap())] {
        let mut page = Page::default();
        let lost = page.start(target.clone());
        page.open_tile(true);
        page.start(level(Level::MEDIUM));
        let by_id = |id| Event::Open(Request { target: level(Level::MEDIUM), prefer: Prefer::Game(id) });
        page.send(by_id(lost));
        assert_eq!((page.id(), page.session.state(), page.session.target()), (lost, PlayState::Lost, &target));
        page.send(Event::Undo);
        assert_eq!(page.session.state(), PlayState::Playing);
        page.send(by_id(Id(7)));
        assert_eq!(page.said.last(), Some(&Announcement::GameGone));
    }
}

#[test]
fn a_game_begun_under_other_rules_comes_back_and_the_next_has_the_chosen_ones() {
    let mut page = Page::default();
    let classic = page.start(level(Level::HARD));
    page.close();
    page.context.rules = Rules::NO_GUESS;
    let chosen = Target::for_level(Level::HARD, Rules::NO_GUESS);
    page.send(Event::Open(Request { target: chosen.clone(), prefer: Prefer::Shown(classic) }));
    assert_eq!(page.id(), classic);
    page.send(Event::NewGame);
    assert_eq!(page.session.target(), &chosen);
}
