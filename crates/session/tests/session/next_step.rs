use crate::page::{Page, level, small_board};
use minesweeper::Level;
use session::{Event, NextStep, Target, next_step};

const DAY_MS: i64 = 86_400_000;

fn suggested(page: &Page) -> NextStep {
    next_step(page.session.result().unwrap(), Some(&page.entries()), page.context.moment.date())
}

fn after_win(page: &mut Page, at: Level) -> NextStep {
    page.open(level(at));
    page.send(Event::NewGame);
    page.play(session::Intent::Open, 4, 4);
    page.win();
    suggested(page)
}

#[test]
fn a_harder_level_is_suggested_three_times_at_most_and_never_once_tried() {
    let mut page = Page::default();
    let steps = [(); 4].map(|()| after_win(&mut page, Level::EASY));
    assert_eq!(steps, [NextStep::Medium, NextStep::Medium, NextStep::Medium, NextStep::Again]);

    let mut page = Page::default();
    let steps = [Level::MEDIUM, Level::EASY, Level::HARD].map(|at| after_win(&mut page, at));
    assert_eq!(steps, [NextStep::Hard, NextStep::Again, NextStep::Again]);
}

#[test]
fn the_daily_is_suggested_once_a_day_to_a_player_who_has_won_a_few() {
    let mut page = Page::default();
    assert_eq!([(); 2].map(|()| after_win(&mut page, Level::HARD)), [NextStep::Again; 2]);
    page.context.moment.ms += DAY_MS;
    assert_eq!([(); 2].map(|()| after_win(&mut page, Level::HARD)), [NextStep::Daily, NextStep::Again]);
}

#[test]
fn a_loss_or_practice_leads_to_another_game_and_a_lost_daily_to_another_try() {
    let mut page = Page::default();
    page.start(level(Level::MEDIUM));
    page.open_tile(true);
    assert_eq!(suggested(&page), NextStep::Again);
    page.open(small_board());
    page.win();
    assert_eq!(suggested(&page), NextStep::Again);

    page.open(Target::Daily(page.context.moment.date()));
    page.open_tile(true);
    assert_eq!(suggested(&page), NextStep::Retry);
    page.send(Event::Retry);
    page.win();
    assert_eq!(suggested(&page), NextStep::Medium);
}
