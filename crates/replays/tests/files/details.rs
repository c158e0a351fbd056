//! The date, the pointer's path, and boards too small to play here.

use crate::encode::{ENCODERS, Event, Script};
use crate::read_file;
use crate::{replay, scripts};
use minesweeper::{Layout, Point, Size, Status};
use replays::Played;

const TEN_O_CLOCK: Played = Played::Local { year: 2020, month: 2, day: 1, hour: 10, minute: 0, second: 0 };

#[test]
fn every_format_gives_the_places_that_the_pointer_went_to() {
    let script = scripts::small("lc00 lr00 lc42 lr33 lc32 lr32", false);
    for (format, encode) in ENCODERS {
        let path = read_file(&encode(&script)).unwrap().path;
        let places: Vec<_> = path.points.iter().map(|point| (point.ms, point.pixel())).collect();
        assert_eq!(places, [(0, [8, 8]), (100, [72, 40]), (200, [56, 56]), (300, [56, 40])], "{format:?}");
    }
}

#[test]
fn a_file_gives_its_date_if_it_has_a_whole_one() {
    let script = scripts::win();
    let played = |bytes: Vec<u8>| read_file(&bytes).unwrap().played;
    let instant = Some(Played::Utc(i64::from(crate::encode::STARTED) * 1000));
    assert_eq!([script.avf(), script.mvf(), script.mvf_2007(), script.rawvf()].map(played), [Some(TEN_O_CLOCK); 4]);
    assert_eq!([script.evf(1), script.evf(3), script.evf4(), script.rmv(1), script.rmv(2)].map(played), [instant; 5]);
    assert_eq!(played(script.old_avf()), None);
}

#[test]
fn a_replay_may_have_sides_under_five() {
    for (width, height) in [(2, 1), (1, 9), (4, 4), (30, 3)] {
        let layout = Layout::from_fn(Size::any(width, height).unwrap(), |point| point == Point::new(0, 0)).unwrap();
        let tile = Point::new(width as u16 - 1, height as u16 - 1);
        let events = ["lc", "lr"].map(|name| Event { ms: 0, name, tile }).to_vec();
        let script = Script { layout, events, ms: 0, ..scripts::win() };
        for (format, encode) in ENCODERS {
            let (game, ..) = replay(&encode(&script));
            assert_eq!((game.recording().layout(), game.status()), (Some(&script.layout), Status::Won), "{format:?}");
        }
    }
}

#[test]
fn a_files_date_is_kept_by_its_own_clock_unless_it_is_in_utc() {
    let in_seoul = |text| Played::parse(text)?.moment(540).map(|at| (at.date().to_string(), at.time()));
    assert_eq!(in_seoul("25.12.2026.23:59:58:1234"), Some(("2026-12-25".into(), (23, 59, 58))));
    for utc in ["1798243198", "1798243198000", "1798243198000000"] {
        assert_eq!(in_seoul(utc), Some(("2026-12-26".into(), (8, 59, 58))));
    }
    for bad in ["", "0", "2026-02-30", "2026-12-25 24:00:00", "25.23:59:58:1234", "99999999999999999999"] {
        assert_eq!(in_seoul(bad), None, "{bad}");
    }
}

#[test]
fn a_time_with_a_zone_is_not_local() {
    let instant = Some(Played::Utc(i64::from(crate::encode::STARTED) * 1000));
    for time in ["10:00:00Z", "10:00:00.000z", "10:00 UTC", "19:00:00+09:00", "19:00+09", "06:30:00.5-0330"] {
        assert_eq!(Played::parse(&format!("2020-02-01T{time}")), instant, "{time}");
    }
    assert_eq!(Played::parse("2020-02-01 10:00:00"), Some(TEN_O_CLOCK));
}
