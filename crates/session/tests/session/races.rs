//! Answers that come late, and other tabs.

use crate::page::{Page, level, small_board};
use minesweeper::{Level, Point};
use session::{Event, Intent, PlayState, Request, Timer};

#[test]
fn a_slow_answer_gives_way_to_a_later_request() {
    let mut page = Page::at(level(Level::EASY));
    page.send_only(Event::Open(Request::of(level(Level::HARD))));
    page.send_only(Event::Open(Request::of(level(Level::MEDIUM))));
    page.pending.swap(0, 1);
    page.answer_all();
    assert_eq!(page.session.level(), Level::MEDIUM);

    page.send_only(Event::Open(Request::of(level(Level::HARD))));
    page.send(Event::NewGame);
    assert_eq!(page.session.level(), Level::MEDIUM);
}

#[test]
fn storage_that_opens_late_brings_the_saved_game_or_leaves_it_alone() {
    for plays_meanwhile in [false, true] {
        let mut page = Page::default();
        let saved = page.start(level(Level::HARD));
        page.close();
        page.is_storage_down = true;
        page.open(level(Level::HARD));
        if plays_meanwhile {
            page.open_tile(false);
        }
        page.is_storage_down = false;
        page.send(Event::StorageChanged);
        assert_eq!(page.id() == saved, !plays_meanwhile);
        assert!(!page.saves[&saved].attempt.replaced && page.results.is_empty());
    }
}

#[test]
fn a_lost_lock_means_another_tab_only_if_it_cannot_be_had_again() {
    for (is_taken, state) in [(false, PlayState::Paused), (true, PlayState::Elsewhere)] {
        let mut page = Page::default();
        let id = page.start(small_board());
        page.locked.extend(is_taken.then_some(id));
        page.send(Event::LockLost(id));
        assert_eq!((page.id(), page.session.state()), (id, state));
    }
}

#[test]
fn a_tab_writes_nothing_of_a_game_that_another_has() {
    let mut page = Page::default();
    let id = page.start(small_board());
    page.locked.push(id);
    page.send(Event::LockLost(id));
    let stored = page.saves[&id].clone();
    for event in [Event::Play(Intent::Open, Point::new(3, 3)), Event::Helped, Event::Leave, Event::NewGame] {
        page.send(event);
    }
    page.open_tile(false);
    assert_eq!(page.saves[&id], stored);
}

#[test]
fn an_open_just_after_bring_back_does_not_end_that_game() {
    let mut page = Page::default();
    let id = page.start(level(Level::HARD));
    page.send(Event::NewGame);
    page.send_only(Event::BringBack);
    page.play(Intent::Open, 5, 5);
    assert_eq!((page.id(), page.endings(), page.saves.len()), (id, vec![], 2));
}

#[test]
fn a_share_that_ends_after_a_new_game_leaves_that_one_counting() {
    let mut page = Page::default();
    let shared = page.start(level(Level::HARD));
    page.send(Event::NewGame);
    page.send(Event::Shared(shared));
    assert!(page.session.attempt().counts());
}

#[test]
fn a_save_that_cannot_be_read_comes_as_soon_as_it_can() {
    let mut page = Page::default();
    let saved = page.start(level(Level::HARD));
    page.fails_to_load = true;
    page.reload();
    assert_eq!((page.session.state(), page.session.level()), (PlayState::Ready, Level::HARD));
    for fails in [true, false] {
        page.fails_to_load = fails;
        page.fire(Timer::ReadAgain);
        page.answer_all();
        assert_eq!(page.id() == saved, !fails);
    }
}

#[test]
fn a_failed_read_leaves_a_replaced_game_to_be_brought_back() {
    let mut page = Page::default();
    let replaced = page.start(level(Level::HARD));
    page.send(Event::NewGame);
    for fails in [true, false] {
        page.fails_to_load = fails;
        page.send(Event::BringBack);
        assert_eq!(page.id() == replaced, !fails);
    }
}
