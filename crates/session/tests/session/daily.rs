use crate::page::{Page, level};
use minesweeper::Level;
use records::{Entry, Origin, daily_streak};
use session::{Event, PlayState, Target};

const DAY_MS: i64 = 86_400_000;

fn today(page: &Page) -> Target {
    Target::Daily(page.context.moment.date())
}

fn streak(page: &Page) -> u32 {
    let entries: Vec<Entry> = page.results.iter().map(|(entry, _)| entry.clone()).collect();
    daily_streak(&entries, page.context.moment.date())
}

#[test]
fn a_retry_before_any_move_is_no_second_try_and_one_after_is() {
    for (moves, origin, days) in [(0, Origin::Daily, 1), (1, Origin::Retry, 0)] {
        let mut page = Page::default();
        page.open(today(&page));
        (0..moves).for_each(|_| page.open_tile(false));
        page.send(Event::Retry);
        page.reload();
        assert_eq!(page.session.attempt().origin, origin);
        page.win();
        assert_eq!(streak(&page), days);
    }
}

#[test]
fn a_daily_that_is_finished_after_midnight_keeps_the_streak() {
    let mut page = Page::default();
    page.context.moment.ms = DAY_MS - 60_000;
    page.start(today(&page));
    page.context.moment.ms = DAY_MS + 60_000;
    page.reload();
    page.send(Event::TogglePause);
    page.win();
    assert_eq!(streak(&page), 1);
}

#[test]
fn a_solved_daily_shows_its_result_whenever_it_is_opened() {
    let mut page = Page::default();
    let id = page.start(today(&page));
    page.win();
    page.open(level(Level::EASY));
    page.open(today(&page));
    assert_eq!((page.session.state(), page.session.result().map(|entry| entry.id)), (PlayState::Won, Some(id)));
    assert_eq!(page.results.len(), 1);
}
