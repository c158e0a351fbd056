//! Three devices play, fail and import each other's backups, fresh and stale, in a random order.

use crate::device::{MINE, Memory, SAFE, exchange};
use learning::{GameSlips, Learner, Series};
use minesweeper::Recording;
use minesweeper::journey::Board;
use minesweeper::solver::{Pattern, Slip, SlipKind};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use records::{Change, ClaimedNames, Daily, Date, Ending, Entry, Id, Join, Match, Replay, Save, Tallies, Tries};
use std::collections::BTreeSet;

/// Every game, with whether it counts.
fn games(device: &Memory) -> Vec<(bool, Recording)> {
    let saves = device.all::<Save>().into_iter().map(|save| (save.attempt.counts(), save.recording));
    device.ended().into_iter().map(|(entry, recording)| (entry.counts(), recording)).chain(saves).collect()
}

fn state(device: &Memory) -> impl PartialEq + std::fmt::Debug + use<> {
    let progress = (device.progress::<ClaimedNames>(), device.progress::<Tries>(), device.progress::<Tallies>());
    (device.ended(), device.all::<Save>(), device.all::<GameSlips>(), device.progress::<Learner>(), progress)
}

/// What has been done on all the devices together.
#[derive(Default)]
struct Done {
    rounds_won: u32,
    learner: Learner,
}

fn practise(device: &Memory, done: &mut Done, now: i64, rng: &mut SmallRng) {
    let ended = device.ended();
    match (rng.random_range(0..4), ended.choose(rng).filter(|(entry, _)| entry.counts())) {
        (0, _) => {
            device.update(|tallies: &mut Tallies| tallies.add(Id(rng.random()), &Match::plain([7, 5]), now));
            done.rounds_won += 1;
        }
        (1, _) => device.update(|learner: &mut Learner| {
            learner.win(Board::new(rng.random_range(1..=9)).unwrap(), rng.random_range(1..=3), rng.random())
        }),
        (2, Some((entry, recording))) => {
            let slip = Slip { at: 1, kind: SlipKind::Hesitation, pattern: Pattern::Full };
            let mut slips = GameSlips::new(entry, &Replay::Whole(recording.clone()), recording.moves.len(), &[slip]);
            slips.answer(1, Date::new(2027, 1, rng.random_range(1..9)).unwrap(), rng.random());
            device.apply([Change::join(entry.id, &slips)]);
        }
        _ => device.update(|learner: &mut Learner| {
            let deal = learner.deal(*[Series::Rated, Series::Run].choose(rng).unwrap(), rng);
            learner.answer(deal, 900, rng.random_bool(0.7), now);
        }),
    }
    done.learner.join(device.progress());
}

fn play(device: &Memory, now: i64, rng: &mut SmallRng) {
    let save = device.all::<Save>().choose(rng).map(|save| save.attempt.id);
    let is_lost = |entry: &Entry| entry.mine_result().is_some_and(|result| result.ending == Ending::Lost);
    let lost = device.all::<Entry>().into_iter().filter(|entry| is_lost(entry) && entry.counts()).collect::<Vec<_>>();
    match (rng.random_range(0..12), save, lost.choose(rng)) {
        (0..5, Some(id), _) => device.open(id, *SAFE.choose(rng).unwrap(), now),
        (5, Some(id), _) => device.open(id, MINE, now),
        (6, Some(id), _) => device.end(id, now),
        (7, _, Some(lost)) => device.undo(lost.id, Id(rng.random()), now),
        (8, _, Some(lost)) => device.add_replay(Id(rng.random()), &device.recording(lost.id), "Ada", now),
        (9, ..) => device.update(|claims: &mut ClaimedNames| {
            claims.names.entry(rng.random_range('a'..'d').into()).or_default().set(rng.random(), now);
        }),
        (10, ..) => device.update(|tries: &mut Tries| {
            tries.begin(Daily::Cards(Date::new(2027, 1, rng.random_range(1..3)).unwrap()), Id(rng.random()), now, &[]);
        }),
        _ => device.begin(Id(rng.random()), now),
    }
}

#[test]
fn all_end_the_same_with_nothing_missing_and_nothing_counted_twice() {
    let mut branches = 0;
    for seed in 0..100 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let devices: [Memory; 3] = Default::default();
        let (mut backups, mut played, mut done) = (vec![Vec::new()], Vec::new(), Done::default());
        for now in 1..70 {
            let device = devices.choose(&mut rng).unwrap();
            if rng.random_bool(0.6) {
                play(device, now, &mut rng);
                if rng.random_bool(0.4) {
                    practise(device, &mut done, now, &mut rng);
                }
                backups.push(device.backup());
            } else {
                device.fails_after.set(rng.random_bool(0.3).then(|| rng.random_range(0..40)));
                _ = device.try_import(backups[backups.len().saturating_sub(6)..].choose(&mut rng).unwrap());
                device.fails_after.set(None);
            }
            // It also checks that every ended game has its replay.
            played.extend(games(device).into_iter().map(|(_, recording)| recording.moves));
            let stored = device.records.borrow();
            let mut replays = stored.keys().filter(|key| key.0 == records::Store::Replays && !key.1.contains('/'));
            assert!(replays.all(|key| stored.contains_key(&(records::Store::Results, key.1.clone()))), "seed {seed}");
        }
        exchange(&devices[0], &devices[1]);

        let first = rng.random_range(0..3);
        for (to, from) in [(0, 1), (0, 2), (1, 0), (2, 0)] {
            devices[(first + to) % 3].import(&devices[(first + from) % 3]);
        }
        assert!(devices.iter().all(|device| state(device) == state(&devices[0])), "seed {seed}");
        assert_eq!(devices[0].progress::<Learner>(), done.learner, "seed {seed}");
        assert_eq!(devices[0].progress::<Tallies>().against(None).wins(), [done.rounds_won, 0], "seed {seed}");
        let kept = games(&devices[0]);
        assert!(played.iter().all(|moves| kept.iter().any(|(_, kept)| kept.moves.starts_with(moves))), "seed {seed}");
        // The time of its flag names a game.
        let counted: Vec<_> =
            kept.iter().filter(|(counts, _)| *counts).map(|(_, recording)| recording.moves[1].ms).collect();
        assert_eq!(counted.len(), BTreeSet::from_iter(&counted).len(), "seed {seed}");
        branches += devices[0].all::<records::BranchOf>().len();
    }
    assert!(branches > 50, "{branches}");
}
