use crate::browser::{Browser, DAY_MS, SMALLEST, SUMS, christmas};
use card_session::{Effect, Event::*, Target};
use cards::Phase;
use records::DailyDeal;

#[test]
fn new_game_can_be_taken_back_until_a_card_is_turned() {
    let mut browser = Browser::playing(SMALLEST);
    browser.all(0, [Turn(2), Pause]);
    let old = browser.run(0).id;
    browser.all(0, [Start, Pause, Start, Open(Target::Stages, None), Open(SMALLEST, None)]);
    assert!(browser.run(0).id != old && browser.run(0).can_bring_back());

    browser.all(0, [BringBack, Resume]);
    assert_eq!((browser.run(0).id, browser.run(0).game.last_turned()), (old, Some(2)));
    browser.all(0, [Pause, Start, Turn(0)]);
    assert!(!browser.run(0).can_bring_back());
    assert_eq!(Vec::from_iter(browser.saves.keys()), [&browser.run(0).id]);
}

#[test]
fn a_press_in_the_preview_or_a_reload_gives_no_run_up() {
    let mut browser = Browser::playing(Target::Stages);
    let old = browser.run(0).id;
    browser.all(0, [Pause, Start, Turn(0)]);
    browser.wait(0, 62_000);
    assert!(browser.run(0).game.phase() == Phase::Over && browser.run(0).can_bring_back());
    browser.all(1, [Open(Target::Stages, None)]);
    assert_eq!(browser.run(1).id, old);
}

#[test]
fn a_finished_game_stays_on_show_after_another_mode_or_page() {
    let mut browser = Browser::playing(SMALLEST);
    browser.clear(0);
    browser.all(0, [Open(Target::Stages, None), Close, Open(SMALLEST, None)]);
    assert_eq!((browser.run(0).game.phase(), browser.results.len(), browser.saves.len()), (Phase::Over, 1, 0));
}

#[test]
fn a_dialog_resumes_only_the_game_that_it_paused() {
    for was_paused in [false, true] {
        let mut browser = Browser::playing(SMALLEST);
        browser.all(0, was_paused.then_some(Pause));
        for (is_covered, is_paused) in [(true, true), (false, was_paused)] {
            browser.context.is_covered = is_covered;
            browser.send(0, DialogChanged);
            assert_eq!(browser.run(0).game.is_paused(), is_paused);
        }
    }
}

#[test]
fn the_days_deal_turns_over_at_midnight_unless_it_is_under_way() {
    let (today, tomorrow) = (Target::Daily(christmas()), Target::Daily(christmas().next()));
    let yesterday = Target::Daily(christmas().previous());
    let cases = [
        (vec![Open(today, None)], Refresh, tomorrow),
        (vec![Open(today, None)], Start, tomorrow),
        (vec![Open(yesterday, None)], Refresh, yesterday),
        (vec![Open(today, None), Start, Turn(0)], Refresh, today),
    ];
    for (evening, morning, target) in cases {
        let mut browser = Browser::new();
        browser.all(0, evening);
        browser.context.moment.ms += DAY_MS;
        browser.all(0, [morning]);
        assert_eq!(browser.run(0).target, target);
    }

    let mut browser = Browser::playing(today);
    browser.clear(0);
    browser.context.moment.ms += DAY_MS;
    browser.all(0, [Refresh]);
    assert_eq!(browser.run(0).target, today);
    browser.all(0, [Start]);
    assert!(browser.run(0).target == tomorrow && browser.run(0).is_under_way());
}

#[test]
fn a_daily_is_begun_once_on_the_day_of_its_first_card() {
    let mut browser = Browser::playing(Target::Daily(christmas()));
    browser.context.moment.ms += DAY_MS;
    browser.all(0, [Turn(0), Turn(3), Pause, Start, Resume]);
    browser.context.moment.ms += DAY_MS;
    browser.clear(0);
    assert_eq!(browser.results[0].daily_deal(), Some(DailyDeal { date: christmas(), begun: christmas().next() }));
    assert_eq!(browser.log.iter().filter(|effect| matches!(effect, Effect::BeginDaily(..))).count(), 1);
}

#[test]
fn only_the_animals_set_a_best() {
    for (target, counts) in [(SMALLEST, true), (SUMS, false)] {
        let mut browser = Browser::playing(target);
        browser.clear(0);
        assert_eq!((browser.results[0].counts(), browser.results[0].is_practice()), (counts, !counts));
    }
}
