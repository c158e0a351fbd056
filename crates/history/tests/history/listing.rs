//! Which games an address lists, and in which order.

use crate::games::{Sample, query};
use history::Listing;

fn listing(text: &str) -> Listing {
    let query = query(text);
    assert_eq!(query.bad, []);
    Sample::new().games(&query).list(query.sort, query.order)
}

fn check(cases: &[(&str, &[usize])]) {
    for (text, expected) in cases {
        assert_eq!(listing(text).shown, *expected, "{text}");
    }
}

#[test]
fn unfinished_games_are_hidden_until_asked_for() {
    check(&[("", &[8, 7, 6, 5, 4, 2, 1, 0]), ("result=unfinished", &[3])]);
    assert_eq!(["", "result=unfinished"].map(|text| listing(text).unfinished), [1, 0]);
    assert_eq!(listing("result=any").shown.len(), 9);
    assert_eq!(listing("level=easy").unfinished, 0);
}

#[test]
fn a_game_must_match_every_choice() {
    check(&[
        ("level=hard", &[6, 5, 2, 1, 0]),
        ("level=8x8.10", &[7]),
        ("level=cards", &[8]),
        ("rules=no-guess.no-luck", &[4]),
        ("rules=no-guess", &[]),
        ("result=won", &[7, 6, 5, 4, 1, 0]),
        ("result=lost", &[2]),
        ("player=here&level=hard", &[2, 1, 0]),
        ("player=me&level=hard", &[5, 2, 1, 0]),
        ("player=name:Bob", &[6]),
        ("player=name:bob", &[]),
        ("flags=some", &[5, 0]),
        ("flags=none", &[1]),
        ("from=2026-01-02&to=2026-01-03", &[2, 1]),
        ("level=hard&result=won&player=here&flags=some&to=2026-01-01", &[0]),
    ]);
}

#[test]
fn equal_games_have_the_latest_first_and_those_without_a_value_come_last() {
    check(&[
        ("order=ascending", &[0, 1, 2, 4, 5, 6, 7, 8]),
        ("sort=level", &[6, 5, 2, 1, 0, 4, 7, 8]),
        ("sort=rules", &[7, 6, 5, 2, 1, 0, 4, 8]),
        ("sort=result&result=any", &[7, 6, 5, 4, 1, 0, 8, 2, 3]),
        ("sort=player&order=descending", &[6, 5, 8, 7, 4, 2, 1, 0]),
        ("sort=flags", &[5, 0, 1, 8, 7, 6, 4, 2]),
        ("sort=3bv_per_second&level=hard&result=won", &[5, 6, 0, 1]),
        ("sort=pluck&level=hard", &[1, 0, 5, 6, 2]),
    ]);
}

#[test]
fn wins_come_before_losses_by_any_measure_of_skill() {
    check(&[
        ("sort=seconds", &[7, 4, 6, 5, 1, 0, 2, 8]),
        ("sort=seconds&order=descending", &[0, 1, 5, 6, 4, 7, 2, 8]),
        ("sort=3bv_per_second&level=hard", &[5, 6, 0, 1, 2]),
        ("sort=3bv&level=hard", &[5, 0, 2, 6, 1]),
    ]);
}
