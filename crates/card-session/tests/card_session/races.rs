use crate::browser::{Browser, SMALLEST, SUMS, christmas};
use card_session::{Effect, Event::*, Target};
use cards::Phase;

#[test]
fn a_daily_open_in_two_tabs_is_one_game() {
    let daily = Target::Daily(christmas());
    let mut browser = Browser::new();
    browser.all(1, [Open(daily, None)]);
    browser.all(0, [Open(daily, None), Start, Turn(0)]);
    browser.all(1, [Start]);
    assert!(browser.run(1).id == browser.run(0).id && browser.run(1).is_elsewhere);
}

#[test]
fn a_game_is_taken_over_as_it_was_last_stored() {
    let mut browser = Browser::playing(SMALLEST);
    browser.all(1, [Open(SMALLEST, None)]);
    browser.all(0, [Turn(4)]);
    browser.all(1, [Resume]);
    assert_eq!(browser.run(1).game.last_turned(), Some(4));
    assert!(browser.run(0).is_elsewhere && browser.run(0).is_covered());
    browser.clear(1);
    browser.all(0, [Resume]);
    assert!(browser.log.contains(&Effect::EndedElsewhere) && browser.run(0).game.phase() == Phase::Ready);
}

#[test]
fn a_stale_copy_is_not_played_on_when_the_read_fails() {
    let mut browser = Browser::playing(SMALLEST);
    browser.all(1, [Open(SMALLEST, None)]);
    browser.all(0, [Turn(4)]);
    browser.can_read = false;
    browser.all(1, [Resume, Turn(1)]);
    assert!(browser.run(1).is_covered());
    browser.can_read = true;
    browser.all(1, [Resume]);
    assert_eq!(browser.run(1).game.last_turned(), Some(4));
}

#[test]
fn a_saved_game_is_shown_once_storage_answers_again() {
    let mut browser = Browser::playing(SMALLEST);
    let id = browser.run(0).id;
    browser.can_read = false;
    browser.all(0, [Close, Open(SMALLEST, None)]);
    assert_ne!(browser.run(0).id, id);
    browser.can_read = true;
    browser.all(0, [Refresh]);
    assert_eq!(browser.run(0).id, id);
}

#[test]
fn start_before_storage_has_answered_replaces_nothing() {
    let mut browser = Browser::playing(SMALLEST);
    let id = browser.run(0).id;
    browser.all(0, [Open(Target::Stages, None)]);
    browser.send(0, Open(SMALLEST, None));
    browser.all(0, [Start]);
    assert_eq!((browser.run(0).id, browser.saves.len()), (id, 1));
}

#[test]
fn an_answer_for_a_mode_that_was_left_is_dropped() {
    let mut browser = Browser::playing(SMALLEST);
    browser.all(0, [Close]);
    browser.send(0, Open(SMALLEST, None));
    browser.answer(0);
    browser.all(0, [Open(Target::Stages, None)]);
    assert!(browser.run(0).target == Target::Stages && browser.run(0).game.phase() == Phase::Ready);
}

#[test]
fn pictures_that_come_late_start_no_clock_out_of_sight_or_in_another_mode() {
    for leaves in [false, true] {
        let mut browser = Browser::new();
        browser.context.has_pictures = false;
        browser.all(0, [Open(Target::Stages, None)]);
        browser.send(0, Start);
        assert!(browser.tabs[0].is_loading());
        if leaves {
            browser.send(0, Open(SMALLEST, None));
        }
        (browser.context.has_pictures, browser.context.is_hidden) = (true, true);
        browser.settle();
        assert_eq!((browser.run(0).is_under_way(), browser.run(0).is_covered()), (!leaves, true));
    }
}

#[test]
fn a_replaced_game_that_another_tab_has_played_on_is_kept() {
    let mut browser = Browser::playing(SMALLEST);
    browser.all(0, [Pause, Start]);
    browser.all(1, [Open(SMALLEST, None), Resume, Turn(0), Close]);
    browser.all(0, [Turn(0)]);
    assert_eq!(browser.saves.len(), 2);
}

#[test]
fn a_deal_that_comes_after_the_deck_was_left_starts_nothing() {
    let mut browser = Browser::new();
    browser.all(0, [Open(SUMS, None)]);
    browser.send(0, Start);
    browser.all(0, [Open(SMALLEST, None)]);
    assert!(browser.run(0).game.phase() == Phase::Ready && browser.saves.is_empty());
}

#[test]
fn each_deck_has_its_own_game_which_a_failed_deal_leaves_alone() {
    let mut browser = Browser::playing(SUMS);
    let id = browser.run(0).id;
    browser.all(0, [Turn(4), Open(SMALLEST, None), Start, Open(SUMS, None)]);
    browser.can_read = false;
    browser.all(0, [Start, Resume]);
    assert_eq!((browser.run(0).id, browser.saves.len()), (id, 2));
    assert_eq!(browser.run(0).game.card(4).face, Some(cards::Face::text("4")));
}
