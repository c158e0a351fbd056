//! A move that waits for the worker.

use crate::page::Page;
use minesweeper::{BoardLink, Level, Point, Size, Status};
use records::Rules;
use session::{Answer, Effect, Event, Intent, PlayState, Target, Ticket, Timer};

/// The first open is made, and the worker has been asked for its board.
fn waiting() -> (Page, Ticket) {
    let mut page = Page::at(Target::for_level(Level::new(Size::new(5, 5).unwrap(), 3).unwrap(), Rules::NO_GUESS));
    page.play(Intent::Open, 0, 0);
    let [Effect::Ask(ticket, _)] = page.asked[..] else { panic!("{:?}", page.asked) };
    (page, ticket)
}

fn board(ticket: Ticket) -> Event {
    Event::Answered(ticket, Answer::Deal(Some("5x5.0.0.AAQEgA".parse::<BoardLink>().unwrap().layout)))
}

#[test]
fn input_during_the_wait_is_played_in_order_and_off_the_clock() {
    for (is_hidden, state) in [(false, PlayState::Playing), (true, PlayState::Paused)] {
        let (mut page, ticket) = waiting();
        page.play(Intent::Open, 0, 0);
        page.play(Intent::Mark, 3, 2);
        page.play(Intent::Open, 3, 2);
        page.play(Intent::Open, 4, 2);
        (page.context.now, page.context.is_hidden) = (5000.0, is_hidden);
        page.send(board(ticket));
        let game = page.session.game();
        assert!(game.tile(Point::new(3, 2)).is_flagged() && game.tile(Point::new(4, 2)).is_opened());
        assert_eq!((page.session.state(), page.session.elapsed_ms(), game.recording().moves.len()), (state, 0, 4));
    }
}

#[test]
fn a_board_that_comes_after_the_wait_has_ended_is_dropped() {
    for end in [Event::CancelSearch, Event::NewGame, Event::Timeout(Timer::SearchLimit)] {
        let (mut page, ticket) = waiting();
        page.send(end);
        page.send(board(ticket));
        assert_eq!(page.session.game().status(), Status::Ready);
    }
}

#[test]
fn progress_shows_until_the_search_has_ended() {
    let (mut page, ticket) = waiting();
    page.send(Event::Progress(ticket, 40));
    assert_eq!(page.session.search().unwrap().progress, Some(40));
    page.fire(Timer::SearchLimit);
    page.send(Event::Progress(ticket, 50));
    assert_eq!(page.session.search().unwrap().progress, None);
}

#[test]
fn a_worker_that_fails_leaves_a_classic_game() {
    let (mut page, ticket) = waiting();
    page.send(Event::WorkerFailed(ticket));
    assert!(page.session.attempt().mode == Rules::CLASSIC && page.session.game().is_started());
}
