use crate::games::{HOUR, NOON, later};
use records::{Date, Id, Moment};

#[test]
fn every_day_of_four_centuries_follows_the_last_and_reads_back() {
    let mut date = Date::new(2000, 1, 1).unwrap();
    for _ in 0..146_097 {
        let (year, month, day) = date.parts();
        assert_eq!(Date::new(year.into(), month.into(), day.into()), Some(date));
        assert_eq!(date.to_string().parse(), Ok(date));
        assert_eq!(date.next().previous(), date);
        date = date.next();
    }
    assert_eq!(date.parts(), (2400, 1, 1));
}

#[test]
fn only_real_dates_in_the_one_form_are_read() {
    let wrong = ["", "2026-12", "2026-13-01", "2026-00-10", "2100-02-29", "0000-01-01", "2026/12/25", "2026-12-25x"];
    for text in wrong.into_iter().chain(["2026-1-5", "2026- 1- 5", "２０２６-12-25"]) {
        assert_eq!(text.parse::<Date>(), Err(()), "{text}");
    }
}

#[test]
fn a_moment_is_on_the_players_own_calendar() {
    assert_eq!((NOON.date().parts(), NOON.time()), ((2026, 12, 25), (12, 0, 0)));
    assert_eq!(later(12 * HOUR - 1).date(), NOON.date());
    assert_eq!(later(12 * HOUR).date(), NOON.date().next());
    let in_california = Moment { offset_minutes: -480, ..NOON };
    assert_eq!((in_california.date().parts(), in_california.time()), ((2026, 12, 24), (19, 0, 0)));
}

#[test]
fn an_absurd_moment_stays_within_the_calendar() {
    let (first, last) = (Moment { ms: i64::MIN, ..NOON }.date(), Moment { ms: i64::MAX, ..NOON }.date());
    assert_eq!((first.previous().parts(), last.next().parts()), ((1, 1, 1), (9999, 12, 31)));
}

#[test]
fn an_id_is_sixteen_hexadecimal_digits() {
    assert_eq!(Id(0xab).to_string(), "00000000000000ab");
    assert_eq!("00000000000000AB".parse(), Ok(Id(0xab)));
    for text in ["", "ab", "+0000000000000ab", "00000000000000abc"] {
        assert_eq!(text.parse::<Id>(), Err(()));
    }
}
