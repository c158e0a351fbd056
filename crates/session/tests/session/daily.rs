use crate::page::{Page, level};
use minesweeper::Level;
use records::{Origin, daily_streak};
use session::{Event, PlayState, Prefer, Request, Target, Timer};

const DAY_MS: i64 = 86_400_000;

fn today(page: &Page) -> Target {
    Target::Daily(page.context.moment.date())
}

fn streak(page: &Page) -> u32 {
    daily_streak(&page.entries(), page.context.moment.date())
}

#[test]
fn a_retry_before_any_move_is_no_second_try_and_one_after_is() {
    for (moves, origin) in [(0, Origin::Daily), (1, Origin::Retry)] {
        let mut page = Page::default();
        page.open(today(&page));
        (0..moves).for_each(|_| page.open_tile(false));
        page.send(Event::Retry);
        page.reload();
        page.win();
        assert_eq!(page.session.attempt().origin, origin);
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

/// Both tabs have opened today's daily. The page is the second, and the first has since done `play`.
fn second_tab(play: fn(&mut Page)) -> Page {
    let mut page = Page::default();
    page.open(today(&page));
    let second = std::mem::take(&mut page.session);
    page.open(today(&page));
    play(&mut page);
    page.fire(Timer::Save);
    page.locked.push(page.id());
    page.session = second;
    page
}

#[test]
fn a_try_in_another_tab_is_the_first_whatever_the_clock_says() {
    let plays: [fn(&mut Page); 3] =
        [|page| page.send(Event::Helped), |page| page.open_tile(false), |page| page.open_tile(true)];
    for play in plays {
        let mut page = second_tab(play);
        page.context.moment.ms -= 5;
        page.win();
        assert_eq!(page.session.attempt().origin, Origin::Retry);
    }
    let mut page = second_tab(|page| page.send(Event::Retry));
    page.win();
    assert_eq!(page.session.attempt().origin, Origin::Daily);
}

#[test]
fn a_daily_that_was_only_opened_follows_the_other_tab() {
    let mut page = second_tab(|page| page.open_tile(false));
    page.send(Event::StorageChanged);
    assert_eq!(page.session.state(), PlayState::Elsewhere);

    let mut page = second_tab(|_| {});
    let id = page.id();
    page.send(Event::StorageChanged);
    assert_eq!(page.id(), id);
}

#[test]
fn a_daily_that_was_given_up_has_had_its_first_try() {
    let mut page = Page::default();
    page.start(today(&page));
    page.send(Event::Retry);
    page.open_tile(false);
    page.close();
    page.saves.clear();
    page.start(today(&page));
    assert_eq!(page.session.attempt().origin, Origin::Retry);
}

#[test]
fn a_retry_leaves_a_solved_daily_its_result() {
    let mut page = Page::default();
    let won = page.start(today(&page));
    page.win();
    page.send(Event::Retry);
    page.reload();
    assert_eq!((page.id(), page.session.state()), (won, PlayState::Won));

    page.send(Event::Retry);
    page.open_tile(false);
    let retry = page.id();
    page.send(Event::Open(Request { target: today(&page), prefer: Prefer::Game(won) }));
    assert_eq!((page.id(), page.session.state()), (won, PlayState::Won));
    page.send(Event::Retry);
    assert_eq!((page.id(), page.saves.len()), (retry, 1));
}
