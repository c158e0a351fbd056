use crate::joining::{damaged, joined, joined_in_any_order};
use learning::{GameSlips, Losses, Slips};
use minesweeper::solver::{Pattern, Slip, SlipKind};
use minesweeper::{Game, Move, Point};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Attempt, Base, Date, Entry, Id, Moment, Origin, Record, Replay, Slot};

const MISTAKE: Slip = Slip { at: 1, kind: SlipKind::Mistake, pattern: Pattern::Tight };
const HESITATION: Slip = Slip { at: 0, kind: SlipKind::Hesitation, pattern: Pattern::OneTwo };
const TEN_YEARS: u32 = 3653;

/// Day 1 is 2027-01-01.
fn day(day: u32) -> Date {
    (u32::from(Date::new(2026, 12, 31).unwrap()) + day).try_into().unwrap()
}

/// A game of two moves.
fn game(is_won: bool) -> Game {
    let mut game = Game::from_link("5x5.0.0.IQhCAA".parse().unwrap());
    game.apply(Move::Open(Point::new(if is_won { 4 } else { 2 }, 0)), 1);
    game
}

/// A higher `id` is later.
fn entry(id: u64, is_won: bool, origin: Origin) -> Entry {
    let at = Moment { ms: id as i64, offset_minutes: 0 };
    Entry::minesweeper(&Attempt::new(Id(id), Slot::Link, origin, 0), &game(is_won), at)
}

fn found(entry: &Entry, slips: &[Slip]) -> GameSlips {
    GameSlips::new(entry, &Replay::new(game(entry.is_won()).recording(), None), 2, slips)
}

fn both_slips() -> GameSlips {
    found(&entry(1, false, Origin::Fresh), &[HESITATION, MISTAKE])
}

/// The moves of the slips that are due.
fn due(slips: &GameSlips, today: u32) -> Vec<u32> {
    let slips = Slips::new([entry(1, false, Origin::Fresh)].iter(), vec![(Id(1), slips.clone())]);
    let mut due: Vec<_> = slips.due(day(today)).iter().map(|due| due.slip.at).collect();
    due.sort_unstable();
    due
}

/// The first day, from `today` on, on which the mistake is due.
fn next_due(slips: &GameSlips, today: u32) -> u32 {
    (today..).find(|&day| due(slips, day).contains(&MISTAKE.at)).unwrap()
}

#[test]
fn a_solved_slip_waits_ever_longer_up_to_a_year_and_a_missed_one_starts_again() {
    let (mut slips, mut today, mut waits) = (both_slips(), 1, Vec::new());
    for is_solved in [true, true, true, true, false, true, true, true, true, true, true, true] {
        slips.answer(MISTAKE.at, day(today), is_solved);
        waits.push(next_due(&slips, today) - today);
        today += waits[waits.len() - 1];
    }
    assert_eq!(waits, [1, 6, 16, 44, 1, 1, 6, 16, 46, 137, 365, 365]);
}

#[test]
fn slips_come_due_errors_first_and_go_once_answered() {
    let entries = [entry(1, false, Origin::Fresh), entry(2, true, Origin::Fresh)];
    let mut slips = Slips::new(entries.iter(), vec![(Id(1), found(&entries[0], &[MISTAKE]))]);
    assert!(slips.unsearched().eq([&entries[1]]));
    *slips.of_game(Id(2)).unwrap() = found(&entries[1], &[HESITATION]);
    let due = |slips: &Slips, today| slips.due(day(today)).iter().map(|due| due.game.0).collect::<Vec<_>>();
    assert_eq!(due(&slips, 1), [1, 2]);

    slips.of_game(Id(2)).unwrap().answer(0, day(1), true);
    assert_eq!((due(&slips, 1), due(&slips, 2)), (vec![1], vec![2, 1]));
    assert_eq!(slips.missed(), [(Pattern::Tight, 1), (Pattern::OneTwo, 1)]);
}

#[test]
fn a_game_played_on_after_undo_has_only_its_own_slips() {
    let (entry, after_one) = (entry(1, false, Origin::Continued), Some(Base { id: Id(9), moves: 1 }));
    let own =
        |base, found: &[Slip]| due(&GameSlips::new(&entry, &Replay::new(game(false).recording(), base), 2, found), 1);
    assert_eq!(own(after_one, &[HESITATION, MISTAKE]), [1]);
    assert_eq!(own(None, &[HESITATION, MISTAKE]), [1]);
    assert_eq!(own(after_one, &[Slip { at: 1, ..HESITATION }]), [0; 0]);
    assert_eq!(Slips::new([entry].iter(), Vec::new()).unsearched().count(), 1);
}

#[test]
fn a_stale_copys_answer_to_one_slip_leaves_the_other_answered() {
    let (mut one, mut stale) = (both_slips(), both_slips());
    one.answer(0, day(1), true);
    stale.answer(1, day(1), true);
    assert_eq!(due(&joined(&stale, &one), 1), [0; 0]);
}

#[test]
fn a_slip_solved_on_a_device_that_hadnt_heard_moves_on_only_once() {
    let (mut phone, mut laptop) = (both_slips(), both_slips());
    phone.answer(1, day(1), true);
    phone.answer(1, day(2), true);
    laptop.answer(1, day(3), true);
    assert_eq!(next_due(&joined(&phone, &laptop), 3), 8);
    laptop.answer(1, day(4), false);
    assert_eq!(next_due(&joined(&phone, &laptop), 4), 5);
}

#[test]
fn a_wrong_clock_never_puts_a_slip_years_away() {
    let mut answered = both_slips();
    answered.answer(1, day(TEN_YEARS), true);
    // Version 1, due on 2037-01-01: as found on that day, and as answered the day before.
    let old = |state: &[u8]| GameSlips::read(1, &[b"\x01\x01\x01\x00\x05tight\xd2\xb1\x2d", state].concat()).unwrap();
    for (mut slips, wait) in [(answered, 1), (old(b"\x00\xfa\x01\x00"), 1), (old(b"\x01\x84\x02\x01"), 6)] {
        assert_eq!(next_due(&slips, 1), 1);
        slips.answer(1, day(1), true);
        assert_eq!(next_due(&slips, 1), 1 + wait);
    }
}

#[test]
fn three_devices_end_as_one_would_have() {
    for seed in 0..100 {
        let (rng, mut one) = (&mut SmallRng::seed_from_u64(seed), both_slips());
        let (mut devices, mut today) = ([both_slips(), both_slips(), both_slips()], 1);
        for _ in 0..40 {
            today += rng.random_range(1..4);
            let other = devices[rng.random_range(0..3)].clone();
            let device = &mut devices[rng.random_range(0..3)];
            if rng.random_bool(0.3) {
                *device = joined(device, &other);
            } else if let Some(&at) = due(device, today).last() {
                let is_solved = rng.random_bool(0.8);
                device.answer(at, day(today), is_solved);
                if !is_solved || due(&one, today).contains(&at) {
                    one.answer(at, day(today), is_solved);
                }
                assert!(!due(device, today).contains(&at), "seed {seed}");
            }
        }
        let all = joined_in_any_order(&devices);
        assert!((today..today + 400).all(|day| due(&all, day) == due(&one, day)), "seed {seed}");
    }
}

#[test]
fn losses_are_compared_only_once_there_are_twenty_games() {
    let losses = |games| {
        let mut entries: Vec<_> = (0..games).map(|id| entry(id, id > 12, Origin::Fresh)).collect();
        entries.push(entry(100, false, Origin::Continued));
        let slips = |entry: &Entry| found(entry, if entry.id.0.is_multiple_of(2) { &[MISTAKE] } else { &[] });
        Slips::new(entries.iter(), entries.iter().map(|entry| (entry.id, slips(entry))).collect()).losses()
    };
    assert_eq!(losses(19), None);
    assert_eq!(
        losses(20),
        Some([Losses { games: 10, lost: 3, avoidable: 2 }, Losses { games: 10, lost: 10, avoidable: 5 }])
    );
}

#[test]
fn version_1_still_opens_and_the_more_advanced_schedule_stands() {
    let value = b"\x01\x02\x00\x02\x031-2\x8d\x95\x2d\x00\xfa\x01\x00\x01\x00\x05tight\x8d\x95\x2d\x00\xfa\x01\x00";
    assert_eq!(GameSlips::read(1, value), Some(both_slips()));

    // Solved once and due on day 2; solved twice and due on day 8.
    let old = |state: &[u8]| GameSlips::read(1, &[b"\x01\x01\x01\x00\x05tight", state].concat()).unwrap();
    let (once, twice) = (old(b"\x8e\x95\x2d\x01\x84\x02\x01"), old(b"\x94\x95\x2d\x06\x8e\x02\x02"));
    assert_eq!(next_due(&once, 1), 2);
    let mut all = joined_in_any_order(&[once, twice, both_slips()]);
    assert_eq!(next_due(&all, 2), 8);
    all.answer(1, day(8), true);
    assert_eq!(next_due(&all, 8), 24);

    for slips in damaged::<GameSlips>(1, value, &mut SmallRng::seed_from_u64(1)) {
        assert_eq!(joined(&slips, &all), joined(&all, &slips));
    }
}

#[test]
fn version_2_is_frozen() {
    let value =
        b"\x01\x02\x00\x02\x031-2\x00\x00\xfa\x01\x00\x00\x01\x00\x05tight\x00\x00\xfa\x01\x00\x01\x8d\x95\x2d\x01";
    let mut slips = both_slips();
    slips.answer(1, day(1), true);
    assert_eq!(slips.write(), [b"\x02", &value[..]].concat());
    assert_eq!(GameSlips::read(2, value), Some(slips));
    for slips in damaged::<GameSlips>(2, value, &mut SmallRng::seed_from_u64(2)) {
        assert_eq!(joined(&slips, &both_slips()), joined(&both_slips(), &slips));
    }
}

#[test]
fn a_pattern_is_weak_once_it_has_cost_three_of_the_latest_twenty_games() {
    let weak = |losses: u64, wins: u64| {
        let entries: Vec<_> = (0..losses + wins).map(|id| entry(id, id >= losses, Origin::Fresh)).collect();
        let stored = entries.iter().map(|entry| (entry.id, found(entry, &[HESITATION, MISTAKE]))).collect();
        Slips::new(entries.iter(), stored).weak_pattern()
    };
    assert_eq!([weak(2, 5), weak(3, 17), weak(3, 18)], [None, Some(Pattern::Tight), None]);
}
