use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Id, Join, Match, Progress, Record, Settings, Tallies, decode, encode};

fn round(scores: [u8; 2]) -> Match {
    Match { pairs: 6, scores, handicap: [0; 2], computer: None, names: Default::default() }
}

fn joined(mut one: Tallies, other: &Tallies) -> Tallies {
    one.join(other.clone());
    one
}

fn old(two_players: &str) -> Tallies {
    let settings = [("cards-tally-two-players", two_players), ("cards-tally-computer-4", "0 7")];
    Tallies::from_settings(&Settings::from(settings.map(|(name, value)| (name.into(), value.into()))))
}

#[test]
fn old_totals_carry_over_as_the_more_advanced_and_new_wins_add_to_them() {
    let (mut phone, mut laptop) = (old("3 1"), old("3 2"));
    phone.add(Id(1), &round([4, 2]), 10);
    laptop.add(Id(2), &Match { handicap: [0, 3], ..round([4, 2]) }, 20);
    laptop.add(Id(3), &round([3, 3]), 30);
    let mut both = joined(joined(phone, &laptop), &old("junk"));
    assert_eq!([None, Some(4), Some(1)].map(|computer| both.against(computer).wins()), [[4, 3], [0, 7], [0, 0]]);
}

#[test]
fn a_reset_can_be_taken_back_until_the_next_win_whatever_the_clock_says() {
    let mut tallies = old("3 1");
    tallies.add(Id(1), &round([4, 2]), 1000);
    tallies.against(None).reset(500);
    let mut stale = joined(tallies.clone(), &old("3 1"));
    assert!(stale.against(None).can_undo_reset() && stale.against(None).wins() == [0, 0]);
    tallies.against(None).undo_reset();
    assert_eq!(joined(stale.clone(), &tallies).against(None).wins(), [4, 1]);

    stale.add(Id(2), &round([2, 4]), 0);
    assert!(!stale.against(None).can_undo_reset() && stale.against(None).wins() == [0, 1]);
}

#[test]
fn three_devices_end_as_if_all_the_play_had_been_on_one() {
    for seed in 0..200 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let (mut devices, mut expected) = ([(); 3].map(|()| Tallies::default()), [0; 2]);
        for ms in 0..40 {
            let other = devices[rng.random_range(0..3)].clone();
            let device = &mut devices[rng.random_range(0..3)];
            match rng.random_range(0..12) {
                0 => {
                    device.against(None).reset(ms);
                    expected = [0; 2];
                }
                1..4 => device.join(decode(&encode(&other)).unwrap()),
                other => {
                    device.add(Id(rng.random()), &round([[4, 2], [2, 4]][other % 2]), ms);
                    expected[other % 2] += 1;
                }
            }
        }
        let mut all = devices.iter().fold(Tallies::default(), joined);
        assert_eq!(all, devices.iter().rev().chain(&devices).fold(Tallies::default(), joined));
        assert_eq!(all.against(None).wins(), expected);
    }
}

#[test]
fn version_1_is_frozen_and_no_bytes_cause_a_panic() {
    const SAMPLE: [u8; 18] = [1, 2, 0, 3, 1, 1, 9, 20, 1, 1, 40, 1, 1, 4, 0, 7, 0, 0];
    let mut tallies = old("3 1");
    tallies.add(Id(9), &round([2, 4]), 10);
    tallies.against(None).reset(20);
    tallies.against(None).undo_reset();
    assert_eq!(tallies.write(), SAMPLE);
    assert_eq!(Tallies::read(1, &SAMPLE[1..]), Some(tallies));

    let mut rng = SmallRng::seed_from_u64(1);
    for _ in 0..2000 {
        let mut bytes = SAMPLE;
        bytes[rng.random_range(1..SAMPLE.len())] = rng.random();
        if let Some(mut tallies) = Tallies::read(1, &bytes[1..]) {
            tallies.against(None).reset(0);
            assert_eq!(tallies.against(None).wins(), [0, 0]);
        }
    }
}
