//! Graded boards, the safe first open, and flagging a number's neighbours.

use crate::page::{Page, small_board};
use minesweeper::solver::Grade;
use minesweeper::{Level, Point};
use records::{FirstOpen, Rules};
use session::{Answer, Effect, Event, Intent, Job, Target};
use solver_worker::Deal;

#[test]
fn a_grade_that_a_size_cannot_give_waits_for_the_player_to_choose() {
    let rules = Rules { grade: Some(Grade::MineTotal), no_luck: true, ..Rules::NO_GUESS };
    let mut page = Page::at(Target::for_level(Level::EASY, rules));
    page.play(Intent::Open, 4, 4);
    assert!(matches!(page.asked[..], [Effect::Ask(_, Job::Deal(Deal { grade: Some(Grade::MineTotal), .. }))]));
    page.reply(Answer::Deal(None));
    assert!(page.session.search().is_some_and(|search| search.progress.is_none()) && page.asked.is_empty());

    page.send(Event::SettleForAnyLogic);
    assert!(matches!(page.asked[..], [Effect::Ask(_, Job::Deal(Deal { grade: None, .. }))]));
    page.work();
    assert!(page.session.game().is_started());
    assert_eq!(
        (page.session.attempt().mode, page.session.attempt().slot.rules()),
        (Rules { grade: None, ..rules }, rules)
    );
}

#[test]
fn a_first_open_that_is_merely_safe_often_shows_a_number() {
    let mut page = Page::at(Target::for_level(Level::HARD, Rules { first_open: FirstOpen::Safe, ..Rules::CLASSIC }));
    let mut numbers = 0;
    for _ in 0..50 {
        page.send(Event::NewGame);
        page.play(Intent::Open, 4, 4);
        numbers += u32::from(page.session.game().tile(Point::new(4, 4)).number().unwrap() > 0);
    }
    assert!(numbers > 30);
}

#[test]
fn a_chord_flags_neighbours_only_if_asked_to_and_only_if_all_must_be_mines() {
    let mut page = Page::at(small_board());
    page.play(Intent::Chord, 2, 1);
    page.context.flags_neighbours = true;
    page.play(Intent::Chord, 3, 1);
    assert_eq!(page.session.game().mines_left(), 3);

    page.play(Intent::Chord, 2, 1);
    page.play(Intent::Chord, 3, 1);
    let game = page.session.game();
    assert!(game.tile(Point::new(3, 2)).is_flagged() && game.tile(Point::new(4, 2)).is_opened());
}
