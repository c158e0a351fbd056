use crate::games::{HOUR, NOON, later, lost, won};
use minesweeper::Game;
use records::{Attempt, Entry, Id, Origin, Slot, daily_line, daily_streak, deal_line};
use records::{Calendar, Date, Day, Medal, Month};
use records::{CardResult, Daily, DailyDeal, Join, Solo, Tries, card_streak};

const DAY: i64 = 24 * HOUR;

/// A try at the puzzle of `day` days after noon.
fn attempt(day: i64) -> Attempt {
    Attempt::new(Id(day as u64), Slot::Daily(later(day * DAY).date()), Origin::Daily, 0)
}

fn ended(attempt: Attempt, game: Game, ms: i64) -> Entry {
    Entry::minesweeper(&attempt, &game, later(ms))
}

fn solved(day: i64) -> Entry {
    ended(attempt(day), won(83_456), day * DAY)
}

fn streak_on(day: i64, entries: &[Entry]) -> u32 {
    daily_streak(entries, later(day * DAY).date())
}

fn date(day: i64) -> Date {
    later(day * DAY).date()
}

fn calendar(entries: &[Entry]) -> Calendar {
    Calendar::of(Daily::Minesweeper(NOON.date()), entries)
}

fn is_flawless(entries: &[Entry], date: Date) -> bool {
    calendar(entries).day(date) == Day::Flawless
}

#[test]
fn a_streak_waits_for_today_but_not_for_yesterday() {
    let entries = [solved(3), solved(0), solved(2), solved(4)];
    assert_eq!([4, 5, 6].map(|day| streak_on(day, &entries)), [3, 3, 0]);
    assert_eq!(daily_streak(&[], NOON.date()), 0);
}

#[test]
fn a_try_begun_on_another_day_keeps_no_streak() {
    let begun_later = ended(Attempt { begun: Some(later(2 * DAY).date()), ..attempt(1) }, won(1), 2 * DAY);
    for late in [begun_later, ended(attempt(1), won(1), DAY + 12 * HOUR)] {
        assert_eq!([0, 1, 2].map(|day| streak_on(day, &[late.clone(), solved(0), solved(2)])), [1, 1, 1]);
    }
}

#[test]
fn a_later_try_keeps_the_streak_but_is_not_flawless() {
    let retry = ended(Attempt { id: Id(9), origin: Origin::Retry, ..attempt(1) }, won(1), DAY + HOUR);
    let entries = [solved(0), ended(attempt(1), lost(1), DAY), retry];
    assert_eq!(streak_on(1, &entries), 2);
    assert!(!is_flawless(&entries, later(DAY).date()));
}

#[test]
fn the_first_try_is_the_one_begun_first_on_any_device() {
    let (daily, mut phone, mut laptop) = (Daily::Minesweeper(NOON.date()), Tries::default(), Tries::default());
    phone.begin(daily, Id(7), NOON.ms - HOUR, &[]);
    laptop.begin(daily, Id(0), NOON.ms - 90_000, &[]);
    let mut entries = [solved(0)];
    laptop.mark_later(&mut entries);
    assert!(is_flawless(&entries, NOON.date()));
    laptop.join(phone);
    laptop.mark_later(&mut entries);
    assert_eq!((laptop.first(daily, &entries), is_flawless(&entries, NOON.date())), (Some(Id(7)), false));
    assert_eq!(streak_on(0, &entries), 1);
}

#[test]
fn putting_the_clock_back_makes_no_new_first_try() {
    let (mines, cards, mut tries) = (Daily::Minesweeper(NOON.date()), Daily::Cards(NOON.date()), Tries::default());
    let entries = [solved(0)];
    tries.begin(mines, Id(1), NOON.ms - HOUR, &entries);
    tries.begin(cards, Id(3), NOON.ms, &entries);
    tries.begin(cards, Id(2), NOON.ms - HOUR, &entries);
    assert_eq!([mines, cards].map(|daily| tries.first(daily, &entries)), [Some(Id(0)), Some(Id(3))]);
}

#[test]
fn a_daily_belongs_to_the_day_of_its_first_move() {
    let past_midnight = ended(Attempt { begun: Some(NOON.date()), ..attempt(0) }, won(1), 12 * HOUR + 60_000);
    assert_eq!(streak_on(1, &[past_midnight]), 1);
}

#[test]
fn help_keeps_the_streak_but_the_day_is_not_flawless() {
    let entries = [solved(0), ended(Attempt { aided: true, ..attempt(1) }, won(1), DAY)];
    assert_eq!(streak_on(1, &entries), 2);
    assert_eq!([0, 1].map(|day| is_flawless(&entries, later(day * DAY).date())), [true, false]);
    assert!(!entries.iter().any(Entry::is_practice));
}

#[test]
fn losing_a_second_try_spoils_nothing() {
    assert_eq!(streak_on(0, &[solved(0), ended(attempt(0), lost(1), HOUR)]), 1);
}

#[test]
fn the_line_gives_the_result_and_nothing_of_the_board() {
    let aided = Attempt { aided: true, ..attempt(2) };
    let retry = Attempt { id: Id(9), origin: Origin::Retry, ..attempt(2) };
    let entries = [solved(0), solved(1), ended(aided, lost(5_000), 2 * DAY), ended(retry, won(990), 2 * DAY + 1)];
    let line = |nth: usize| daily_line(&entries[nth], &entries).unwrap();
    assert_eq!(line(1), "Flip & Flag 2026-12-26 ✅ 1:23.45 🔥2");
    assert_eq!(line(2), "Flip & Flag 2026-12-27 💥 0:05.00 💡");
    assert_eq!(line(3), "Flip & Flag 2026-12-27 ✅ 0:00.99 🔁 🔥3");
}

#[test]
fn the_card_streak_counts_deals_begun_on_their_day() {
    let cleared = |(day, begun)| {
        let daily = Some(DailyDeal { date: date(day), begun: date(begun) });
        Entry::cards(Id(1), CardResult::Solo(Solo { pairs: 12, turns: 20, par: Some(19), daily }), later(begun * DAY))
    };
    let entries = [(0, 0), (1, 2), (2, 2), (3, 3), (3, 3)].map(cleared);
    assert_eq!([0, 1, 2, 3, 4, 5].map(|today| card_streak(&entries, date(today))), [1, 1, 1, 2, 2, 0]);
    assert_eq!(Calendar::of(Daily::Cards(date(0)), &entries).day(date(1)), Day::MadeUp);
    assert_eq!(calendar(&entries), Calendar::default());
    let line = |nth: usize| deal_line(&entries[nth], &entries).unwrap();
    assert_eq!(line(1), "Flip & Flag 🃏 2026-12-26 ⭐⭐⭐ 20 ⛳19");
    assert_eq!(line(3), "Flip & Flag 🃏 2026-12-28 ⭐⭐⭐ 20 ⛳19 🔥2");
}

#[test]
fn a_try_that_ends_before_it_is_noted_still_comes_second() {
    let (daily, mut tries, entries) = (Daily::Minesweeper(NOON.date()), Tries::default(), [solved(0)]);
    tries.begin(daily, Id(7), NOON.ms, &[]);
    tries.begin(daily, Id(0), NOON.ms, &entries);
    assert_eq!(tries.first(daily, &entries), Some(Id(7)));
}

#[test]
fn a_day_that_is_made_up_counts_for_the_medal_but_mends_no_streak() {
    let mut entries: Vec<_> = (-9..=0).filter(|&day| day != -3).map(solved).collect();
    entries.push(ended(attempt(-3), lost(1), -3 * DAY));
    let before = calendar(&entries);
    assert_eq!((before.day(date(-3)), before.missed(date(0), date(0))), (Day::Tried, Some(date(-3))));
    assert_eq!((before.month(date(0)).next_medal(), before.medals()), (Some((Medal::Bronze, 1)), vec![]));

    entries.push(ended(Attempt { origin: Origin::Retry, ..attempt(-3) }, won(1), 0));
    let after = calendar(&entries);
    assert_eq!((after.day(date(-3)), after.missed(date(0), date(0))), (Day::MadeUp, Some(date(-10))));
    assert_eq!(after.medals(), [(date(-24), Medal::Bronze)]);
    assert_eq!((after.streak(date(0)), after.best_streak()), (3, 6));
}

#[test]
fn gold_takes_every_day_of_the_month_however_long_it_is() {
    let medal = |solved| Month { solved, days: 29 }.medal();
    assert_eq!([9, 19, 28, 29].map(medal), [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);
    let days = |(year, month)| Calendar::default().month(Date::new(year, month, 9).unwrap()).days;
    assert_eq!([(2027, 2), (2028, 2), (1, 1), (9999, 12)].map(days), [28, 29, 31, 31]);

    let december_and_a_day = calendar(&(-24..=7).map(solved).collect::<Vec<_>>());
    assert_eq!(december_and_a_day.medals(), [(date(-24), Medal::Gold)]);
    assert_eq!(december_and_a_day.month(date(0)).next_medal(), None);
    assert_eq!([0, 8].map(|day| december_and_a_day.missed(date(day), date(8))), [None, None]);
}
