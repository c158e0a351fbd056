//! No luck, with the real solver as the worker, which answers only when a test lets it.

use crate::page::Page;
use minesweeper::solver::{self, Judgement, Position, Ruling};
use minesweeper::{BoardLink, Game, Level, Mark, Move, Point, Size, Status};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::Rules;
use session::{Announcement, Answer, Effect, Event, Intent, Job, PlayState, Target, Timer};

const NO_LUCK: Rules = Rules { no_luck: true, ..Rules::NO_GUESS };

/// A game on this board, after its first open.
fn started(link: &str) -> Page {
    let BoardLink { layout, first } = link.parse().unwrap();
    let mut page = Page::at(Target::for_level(layout.level().unwrap(), NO_LUCK));
    page.send(Event::Play(Intent::Open, first));
    page.reply(Answer::Deal(Some(layout)));
    page
}

/// `00000 00111 001## 112## #####`. (4,2), (3,3) and (2,4) are safe, (3,2) is a mine, and the rest are uncertain.
fn small() -> Page {
    started("5x5.0.0.AAQEgA")
}

fn is_opened(page: &Page, col: u16, row: u16) -> bool {
    page.session.game().tile(Point::new(col, row)).is_opened()
}

#[test]
fn a_proven_open_waits_for_nothing_even_if_it_was_proven_some_moves_ago() {
    let mut page = small();
    page.fire(Timer::LookAhead);
    page.work();
    page.play(Intent::Mark, 3, 2);
    page.play(Intent::Chord, 3, 1);
    page.play(Intent::Open, 2, 4);
    assert!(is_opened(&page, 4, 2) && is_opened(&page, 2, 4) && page.asked.is_empty());
}

#[test]
fn quick_play_leaves_one_question_with_the_worker_and_the_last_position_is_asked_about() {
    let mut page = small();
    page.fire(Timer::LookAhead);
    page.work();
    for (col, row) in [(4, 2), (3, 3), (2, 4)] {
        page.play(Intent::Open, col, row);
        page.fire(Timer::LookAhead);
    }
    assert_eq!(page.asked.len(), 1);
    page.work_once();
    let [Effect::Ask(_, Job::FindSafeTiles(job))] = &page.asked[..] else { panic!("{:?}", page.asked) };
    assert_eq!(job.0.number(Point::new(2, 4)), Some(1));
}

#[test]
fn a_needless_guess_loses_on_a_tile_that_had_no_mine_and_undo_goes_on_without_luck() {
    let mut page = small();
    page.play(Intent::Open, 4, 3);
    page.work();
    assert_eq!(page.session.state(), PlayState::Lost);
    assert_eq!(Game::replay(&page.results[0].1), *page.session.game());

    page.send(Event::Undo);
    assert!(page.session.attempt().mode.no_luck);
    page.send(Event::Retry);
    assert_eq!(page.session.attempt().mode, Rules::NO_GUESS);
    assert_eq!(page.session.game().recording().layout(), page.results[0].1.layout());
}

#[test]
fn a_forced_guess_is_spared_on_either_tile_and_counted_over_a_reload() {
    for col in [0, 1] {
        let mut page = started(&toss());
        page.play(Intent::Open, col, 0);
        page.work();
        assert_eq!((page.session.attempt().spared, is_opened(&page, col, 0)), (1, true));
        page.reload();
        assert_eq!(page.session.attempt().spared, 1);
    }
}

/// A toss in each top corner, so that sparing one doesn't end the game.
fn toss() -> String {
    let size = Size::new(9, 5).unwrap();
    let mines = [(0, 0), (2, 0), (2, 1), (6, 0), (6, 1), (8, 0)].map(|(col, row)| Point::new(col, row));
    let layout = minesweeper::Layout::from_fn(size, |point| mines.contains(&point)).unwrap();
    BoardLink { layout, first: Point::new(4, 4) }.to_string()
}

#[test]
fn input_during_a_ruling_is_played_in_order_even_after_a_pause() {
    for (event, state) in [(Event::StorageChanged, PlayState::Playing), (Event::Leave, PlayState::Paused)] {
        let mut page = small();
        let moves = [(Intent::Open, 3, 3), (Intent::Mark, 3, 2), (Intent::Chord, 3, 1), (Intent::Open, 2, 4)];
        for (intent, col, row) in moves {
            page.play(intent, col, row);
        }
        page.send(Event::Apply(Move::Open(Point::new(4, 2))));
        page.send(event);
        assert!(!is_opened(&page, 3, 3) && !is_opened(&page, 4, 2));
        page.work();
        page.fire(Timer::Save);

        let log: Vec<_> = page.saves[&page.id()].recording.moves[1..].iter().map(|timed| timed.action).collect();
        let [open, mark, chord, last] = moves.map(|(_, col, row)| Point::new(col, row));
        assert_eq!(log, [Move::Open(open), Move::Mark(mark, Mark::Flag), Move::Chord(chord), Move::Open(last)]);
        assert_eq!(page.session.state(), state);
        assert_eq!(page.said.last() == Some(&Announcement::Paused), state == PlayState::Paused);
    }
}

#[test]
fn a_worker_that_fails_says_so_and_the_game_goes_on_when_it_is_back() {
    let mut page = small();
    page.play(Intent::Open, 3, 3);
    page.play(Intent::Mark, 3, 2);
    page.fail_worker();
    assert_eq!(page.said.last(), Some(&Announcement::RefereeFailed));
    assert!(!is_opened(&page, 3, 3) && page.session.game().mines_left() == 2);

    page.play(Intent::Open, 3, 3);
    page.work();
    assert!(is_opened(&page, 3, 3) && page.session.attempt().counts());
}

#[test]
fn a_slow_ruling_shows_and_one_that_comes_after_the_wait_has_ended_is_dropped() {
    for end in [Event::CancelSearch, Event::NewGame, Event::Retry] {
        let mut page = small();
        page.play(Intent::Open, 3, 2);
        assert!(!page.session.is_judging());
        page.fire(Timer::SlowRuling);
        assert!(page.session.is_judging());
        page.send(end);
        page.work();
        assert!(!page.session.is_judging() && !page.session.state().is_over());
    }
}

#[test]
fn a_position_that_is_too_large_to_judge_is_said_to_be() {
    let mut page = small();
    let layout = page.session.game().recording().layout().unwrap().clone();
    page.play(Intent::Open, 4, 3);
    page.reply(Answer::Referee(Ok(Ruling { judgement: Judgement::Unjudged, layout: Some(layout) })));
    assert!(is_opened(&page, 4, 3) && page.said.contains(&Announcement::TooLargeToJudge));
}

#[test]
fn an_open_that_can_be_neither_judged_nor_spared_is_not_played() {
    let mut page = small();
    let before = page.session.game().clone();
    page.play(Intent::Open, 1, 4);
    page.reply(Answer::Referee(Ok(Ruling { judgement: Judgement::Unjudged, layout: None })));
    assert_eq!((page.session.game(), page.said.last()), (&before, Some(&Announcement::TooLargeToPlay)));

    page.play(Intent::Open, 3, 3);
    page.work();
    assert!(is_opened(&page, 3, 3));
}

#[test]
fn opens_that_waited_behind_an_unplayed_move_are_said_to_be_dropped_but_a_double_click_is_not() {
    for (col, row, is_another) in [(3, 3, false), (4, 2, true)] {
        let mut page = small();
        page.fire(Timer::LookAhead);
        page.play(Intent::Open, 3, 3);
        page.play(Intent::Open, col, row);
        page.fail_worker();
        assert!(!is_opened(&page, col, row) && page.said.contains(&Announcement::RefereeFailed));
        assert_eq!(page.said.contains(&Announcement::QueueDropped), is_another);
    }
}

#[test]
fn however_late_the_worker_answers_the_same_input_has_the_same_outcome() {
    let mut losses = 0;
    for seed in 0..200 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut pick = || (rng.random_range(2..5), rng.random_range(2..5));
        let input = [pick(), pick()];
        let (mut prompt, mut late) = (small(), small());
        for (col, row) in input {
            prompt.fire(Timer::LookAhead);
            prompt.work();
            prompt.play(Intent::Open, col, row);
            prompt.work();
            late.play(Intent::Open, col, row);
            match rng.random_range(0..3) {
                0 => late.fire(Timer::LookAhead),
                1 => late.work_once(),
                _ => {}
            }
        }
        late.work();
        assert_eq!(late.session.game().status(), prompt.session.game().status(), "seed {seed}");
        losses += u32::from(late.session.game().status() == Status::Lost);
    }
    assert!((20..180).contains(&losses));
}

#[test]
fn a_player_who_guesses_only_when_nothing_is_safe_always_wins_and_the_game_replays() {
    let mut spared = 0;
    for seed in 0..20 {
        let mut page = Page::at(Target::for_level(Level::HARD, Rules { no_luck: true, ..Rules::CLASSIC }));
        page.context.seed = seed * 10_000;
        page.play(Intent::Open, 3, 3);
        while !page.session.state().is_over() {
            let game = page.session.game();
            let tiles = solver::analyse(&Position::of(game)).unwrap().rounded().tiles;
            let closed = game.size().points().filter(|&point| game.tile(point).can_open());
            let safest = closed.min_by_key(|&point| tiles[game.size().index(point)]).unwrap();
            page.send(Event::Play(Intent::Open, safest));
            page.work();
        }
        let (entry, recording) = &page.results[0];
        assert!(entry.is_won() && Game::replay(recording).status() == Status::Won, "seed {seed}");
        spared += entry.mine_result().unwrap().spared;
    }
    assert!(spared > 20);
}
