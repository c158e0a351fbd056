use super::{Playback, Program};
use crate::{ImportError, Imported, Mode};
use minesweeper::Move::{Chord, Open};
use minesweeper::{BoardLink, Mark, Move, Point};

/// Plays events such as `lc32`, a left press on column 3 of row 2, a second apart.
fn play(events: &str) -> Result<Imported, ImportError> {
    let program = Program { question_marks: false, tile_pixels: 1 };
    let layout = "5x5.0.0.AAQEgA".parse::<BoardLink>().unwrap().layout;
    let playback = Playback::run(&layout, program, |playback| {
        for (event, second) in events.split(' ').zip(0..) {
            let (name, place) = event.split_at(event.len() - 2);
            let place: i64 = place.parse().unwrap();
            playback.event(second * 1000, name, place / 10, place % 10);
        }
        Ok(())
    });
    Ok(playback?.finish("", None, Mode::Standard)?.content)
}

/// The moves that `events` make after a first open.
fn moves(events: &str) -> Vec<Move> {
    let Ok(Imported::Replay { recording, .. }) = play(&format!("lc00 lr00 {events}")) else { panic!() };
    recording.moves[1..].iter().map(|timed| timed.action).collect()
}

const MINE: Point = Point::new(3, 2);
const NUMBER: Point = Point::new(3, 1);

#[test]
fn the_left_button_opens_where_it_comes_up() {
    assert_eq!(moves("lc32 mv42 lr42"), [Open(Point::new(4, 2))]);
    assert_eq!(moves("l32 l42"), [Open(Point::new(4, 2))]);
    assert_eq!(moves("lc32 lr99"), []);
    assert_eq!(moves("lr32"), []);
}

#[test]
fn the_right_button_marks_where_it_goes_down() {
    let marks = |marks: &[Mark]| marks.iter().map(|&mark| Move::Mark(MINE, mark)).collect::<Vec<_>>();
    assert_eq!(moves("rc32 rr42 r32 r32"), marks(&[Mark::Flag, Mark::None]));
    assert_eq!(moves("mt00 rc32 rr32 rc32 rr32 rc32"), marks(&[Mark::Flag, Mark::Question, Mark::None]));
}

#[test]
fn every_way_to_chord_is_one_click() {
    let both = ["lc31 rc31 lr31 rr31", "lc31 rc31 rr31 lr32", "rc31 lc31 lr31 rr31", "rc31 lc31 rr31 lr32"];
    for events in both.into_iter().chain(["lc31 cc31 rr31 lr32", "mc31 mr31", "m31 m31", "sc31 lr31"]) {
        assert_eq!(moves(events), [Chord(NUMBER)], "{events}");
    }
}

#[test]
fn a_flag_and_a_chord_may_share_the_right_press() {
    assert_eq!(moves("rc32 lc31 lr31 rr31"), [Move::Mark(MINE, Mark::Flag), Chord(NUMBER)]);
}

#[test]
fn a_chord_on_an_empty_tile_opens_what_a_flag_had_kept_closed() {
    let Ok(Imported::Replay { recording, .. }) = play("pf11 lc00 lr00 rc11 rr11 mc00 mr00") else { panic!() };
    assert_eq!(recording.moves.last().unwrap().action, Open(Point::new(1, 1)));
}

#[test]
fn a_click_that_does_nothing_still_counts() {
    assert_eq!(moves("lc31 lr31 rc31 rr31"), [Open(NUMBER), Move::Mark(NUMBER, Mark::None)]);
}

#[test]
fn time_runs_from_the_first_open_to_the_end() {
    let Ok(Imported::Replay { recording, ms, .. }) = play("pf44 lc44 lr44 lc00 lr00 lc32 lr32 lc42 lr42") else {
        panic!()
    };
    assert_eq!(recording.moves.iter().map(|timed| timed.ms).collect::<Vec<_>>(), [0, 0, 2000]);
    assert_eq!(ms, 2000);
}

#[test]
fn a_replay_must_open_something() {
    assert_eq!(play("rc32 rr32 lc32 lr32"), Err(ImportError::NoPlay));
}
