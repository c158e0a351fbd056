use learning::{Losses, Schedule, Studies, Study};
use minesweeper::solver::{Pattern, Slip, SlipKind};
use minesweeper::{Game, Move, Point};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Attempt, Date, Entry, Id, Moment, Origin, Record, Slot};

const MISTAKE: Slip = Slip { at: 1, kind: SlipKind::Mistake, pattern: Pattern::Tight };
const HESITATION: Slip = Slip { at: 0, kind: SlipKind::Hesitation, pattern: Pattern::OneTwo };

fn day(day: u32) -> Date {
    Date::new(2027, 1, day).unwrap()
}

/// A game of two moves. A higher `id` is later.
fn entry(id: u64, is_won: bool, origin: Origin) -> Entry {
    let mut game = Game::from_link("5x5.0.0.IQhCAA".parse().unwrap());
    game.apply(Move::Open(Point::new(if is_won { 4 } else { 2 }, 0)), 1);
    Entry::minesweeper(&Attempt::new(Id(id), Slot::Link, origin, 0), &game, Moment { ms: id as i64, offset_minutes: 0 })
}

#[test]
fn a_solved_puzzle_waits_ever_longer_and_a_missed_one_starts_again() {
    let (mut schedule, mut waits) = (Schedule::new(day(1)), Vec::new());
    for is_solved in [true, true, true, true, false, true, true, true] {
        let today = schedule.due;
        schedule = schedule.after(today, is_solved);
        waits.push(u32::from(schedule.due) - u32::from(today));
    }
    assert_eq!(waits, [1, 6, 16, 44, 1, 1, 6, 16]);
}

#[test]
fn slips_come_due_errors_first_and_go_once_answered() {
    let entries = [entry(1, false, Origin::Fresh), entry(2, true, Origin::Fresh), entry(3, true, Origin::Continued)];
    let mut studies = Studies::new(entries.iter(), vec![(Id(1), Study::new(&entries[0], 2, &[MISTAKE], day(1)))]);
    assert_eq!(studies.unstudied(), [entries[1].clone()]);
    studies.set(Id(2), Study::new(&entries[1], 2, &[HESITATION], day(1)));
    let due = |studies: &Studies, today| studies.due(day(today)).iter().map(|(id, _)| id.0).collect::<Vec<_>>();
    assert_eq!(due(&studies, 1), [1, 2]);

    studies.answer(Id(2), 0, day(1), true).unwrap();
    assert_eq!((due(&studies, 1), due(&studies, 2)), (vec![1], vec![2, 1]));
    assert_eq!(studies.missed(), [(Pattern::Tight, 1), (Pattern::OneTwo, 1)]);
}

#[test]
fn losses_are_compared_only_once_there_are_twenty_games() {
    let losses = |games| {
        let entries: Vec<_> = (0..games).map(|id| entry(id, id > 12, Origin::Fresh)).collect();
        let study =
            |entry: &Entry| Study::new(entry, 2, if entry.id.0.is_multiple_of(2) { &[MISTAKE] } else { &[] }, day(1));
        Studies::new(entries.iter(), entries.iter().map(|entry| (entry.id, study(entry))).collect()).losses()
    };
    assert_eq!(losses(19), None);
    assert_eq!(
        losses(20),
        Some([Losses { games: 10, lost: 3, avoidable: 2 }, Losses { games: 10, lost: 10, avoidable: 5 }])
    );
}

#[test]
fn version_1_of_a_study_is_frozen() {
    let value = b"\x01\x02\x00\x02\x031-2\x8d\x95\x2d\x00\xfa\x01\x00\x01\x00\x05tight\x8d\x95\x2d\x00\xfa\x01\x00";
    let study = Study::new(&entry(1, false, Origin::Fresh), 2, &[HESITATION, MISTAKE], day(1));
    assert_eq!(study.write(), [b"\x01", &value[..]].concat());
    assert_eq!(Study::read(1, value), Some(study));
    assert!((0..value.len()).all(|cut| Study::read(1, &value[..cut]).is_none()));

    let mut rng = SmallRng::seed_from_u64(1);
    for _ in 0..5000 {
        let mut damaged = *value;
        damaged[rng.random_range(0..value.len())] = rng.random();
        if let Some(study) = Study::read(1, &damaged) {
            assert_eq!(records::decode(&records::encode(&study)), Ok(study));
        }
    }
}
