use crate::joining::{damaged, joined, joined_in_any_order};
use learning::{COURSE, Learner, Rating, Run, Series};
use minesweeper::solver::Pattern;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Progress, Record};

fn play(learner: &mut Learner, series: Series, is_solved: bool, now: i64, rng: &mut SmallRng) {
    let deal = learner.deal(series, rng);
    learner.answer(deal, 800, is_solved, now);
}

fn rating_after(answers: &[bool]) -> Option<Rating> {
    Some(answers.iter().fold(Rating::default(), |rating, &is_solved| rating.after(800, is_solved)))
}

fn old(name: &str, value: &str) -> Learner {
    Learner::from_settings(&[(name.into(), value.into())].into())
}

#[test]
fn progress_made_on_a_second_device_comes_back() {
    let (rng, mut first) = (&mut SmallRng::seed_from_u64(1), Learner::default());
    play(&mut first, Series::Run, true, 1, rng);
    play(&mut first, Series::Rated, true, 2, rng);
    let mut second = joined(&Learner::default(), &first);
    for now in 3..6 {
        play(&mut second, Series::Run, true, now, rng);
        play(&mut second, Series::Rated, true, now, rng);
    }
    let both = joined(&first, &second);
    assert_eq!((both.best_run(), both.rating()), (4, rating_after(&[true; 4])));
}

#[test]
fn a_puzzle_is_dealt_again_until_its_first_answer_which_alone_counts() {
    let (rng, mut learner) = (&mut SmallRng::seed_from_u64(2), Learner::default());
    for series in [Series::Rated, Series::Run] {
        (0..3).for_each(|now| play(&mut learner, series, true, now, rng));
        let deal = learner.deal(series, rng);
        learner = records::decode(&records::encode(&learner)).unwrap();
        assert_eq!(learner.deal(series, rng), deal);
        assert_eq!(learner.run_of(deal).map(|run| run.solved), (series == Series::Run).then_some(3));

        learner.answer(deal, 800, false, 10);
        learner.answer(deal, 800, true, 11);
        let next = learner.deal(series, rng);
        assert!(next.seed != deal.seed && learner.run_of(next).is_none_or(|run| run.solved == 0));
    }
    let before = learner.clone();
    play(&mut learner, Series::Pattern(Pattern::Hole), true, 12, rng);
    assert_eq!(learner, before);
    assert_eq!((learner.best_run(), learner.rating()), (3, rating_after(&[true, true, true, false])));
}

#[test]
fn a_clock_that_goes_back_leaves_answers_in_the_order_given() {
    let (rng, mut learner) = (&mut SmallRng::seed_from_u64(3), Learner::default());
    for (now, is_solved) in [(900, true), (5, false), (5, true), (-7, false)] {
        play(&mut learner, Series::Rated, is_solved, now, rng);
    }
    assert_eq!(learner.rating(), rating_after(&[true, false, true, false]));
}

#[test]
fn three_devices_end_as_one_would_have() {
    for seed in 0..100 {
        let (rng, mut devices) = (&mut SmallRng::seed_from_u64(seed), <[Learner; 3]>::default());
        let (mut answered, mut rating, mut best_run, mut lessons) = (Vec::new(), None::<Rating>, 0, Vec::new());
        for now in 0..60 {
            let other = devices[rng.random_range(0..3)].clone();
            let (device, is_solved) = (&mut devices[rng.random_range(0..3)], rng.random_bool(0.7));
            match rng.random_range(0..5) {
                0 => *device = joined(device, &other),
                1 => {
                    lessons.push(COURSE[rng.random_range(0..COURSE.len())]);
                    device.finish(lessons[lessons.len() - 1]);
                }
                2 => {
                    let deal = device.deal(Series::Run, rng);
                    best_run = best_run.max(device.run_of(deal).unwrap().solved + u32::from(is_solved));
                    device.answer(deal, 800, is_solved, now);
                }
                _ => {
                    let (deal, difficulty) = (device.deal(Series::Rated, rng), rng.random_range(400..1900));
                    device.answer(deal, difficulty, is_solved, now);
                    // The page deals the next at once, so several devices may come to have the same one.
                    device.deal(Series::Rated, rng);
                    if !answered.contains(&deal.seed) {
                        answered.push(deal.seed);
                        rating = Some(rating.unwrap_or_default().after(difficulty, is_solved));
                    }
                }
            }
        }
        let all = joined_in_any_order(&devices);
        assert_eq!((all.rating(), all.best_run()), (rating, best_run), "seed {seed}");
        assert!(COURSE.iter().all(|lesson| all.is_done(*lesson) == lessons.contains(lesson)), "seed {seed}");
    }
}

#[test]
fn totals_from_the_settings_carry_over_and_the_more_advanced_stands() {
    let (early, later) = (old("puzzle-rating", "99000 25000 60000"), old("puzzle-rating", "91049 12000 59990"));
    let rest = joined(&joined(&old("puzzle-run", "7"), &old("puzzle-run", "2")), &old("lesson-1-2-1", "done"));
    let mut all = joined_in_any_order(&[early, later.clone(), rest]);
    assert_eq!((all.rating().map(Rating::points), all.best_run(), all.lessons_done()), (Some(910), 7, 1));

    play(&mut all, Series::Rated, true, 1, &mut SmallRng::seed_from_u64(4));
    assert_eq!(joined(&all, &later).rating(), later.rating().map(|rating| rating.after(800, true)));

    for text in ["", "1 2", "1 0 1", "NaN 1 1", "-1 1 1", "1 1 1 1", "1000000 1 1"] {
        assert_eq!(old("puzzle-rating", text), Learner::default(), "{text}");
    }
    assert_eq!(old("lesson-offer", "declined"), Learner::default());
}

#[test]
fn version_1_is_frozen() {
    let value = b"\x01\x06chords\x02\x05\x01\xd0\x0f\x01\xa0\x06\x09\x00\x031-2\x01\x07\x03\x00\x01\xf0\xa2\x04\xb8\x91\x02\xe0\xd4\x03\x02";
    let (rng, mut learner) = (&mut SmallRng::seed_from_u64(5), Learner::read(1, value).unwrap());
    assert_eq!(learner.write(), [b"\x01", &value[..]].concat());
    assert!(learner.is_done(COURSE[3]));
    assert_eq!((learner.rating(), learner.best_run()), (rating_after(&[true]), 3));
    let rated = learner.deal(Series::Rated, rng);
    assert_eq!((rated.seed, rated.pattern), (9, Pattern::OneTwo));
    let in_run = learner.deal(Series::Run, rng);
    assert_eq!(learner.run_of(in_run), Some(Run { solved: 3, is_over: false }));

    for mut learner in damaged::<Learner>(1, value, rng) {
        play(&mut learner, Series::Rated, true, 0, rng);
        play(&mut learner, Series::Run, true, 0, rng);
        assert!(learner.rating().is_some_and(|rating| (0..10_000).contains(&rating.points())));
    }
}
