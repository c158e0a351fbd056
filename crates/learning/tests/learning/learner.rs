use crate::joining::{damaged, joined, joined_in_any_order};
use learning::{Learner, Rating, Run, Series};
use minesweeper::journey::{Board, Chapter, Idea};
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
        let (mut answered, mut rating, mut best_run, mut wins) = (Vec::new(), None::<Rating>, 0, Vec::new());
        for now in 0..60 {
            let other = devices[rng.random_range(0..3)].clone();
            let (device, is_solved) = (&mut devices[rng.random_range(0..3)], rng.random_bool(0.7));
            match rng.random_range(0..5) {
                0 => *device = joined(device, &other),
                1 => {
                    let (board, stars) = (Board::new(rng.random_range(1..=9)).unwrap(), rng.random_range(1..=3));
                    device.win(board, stars, stars == 3);
                    wins.push((board, stars));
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
        let best = |board| wins.iter().filter(|win| win.0 == board).map(|win| win.1).max().unwrap_or(0);
        assert!(Board::all().all(|board| all.stars(board) == best(board)), "seed {seed}");
    }
}

#[test]
fn totals_from_the_settings_carry_over_and_the_more_advanced_stands() {
    let (early, later) = (old("puzzle-rating", "99000 25000 60000"), old("puzzle-rating", "91049 12000 59990"));
    let rest = joined(&joined(&old("puzzle-run", "7"), &old("puzzle-run", "2")), &old("lesson-1-2-1", "done"));
    let mut all = joined_in_any_order(&[early, later.clone(), rest]);
    assert_eq!((all.rating().map(Rating::points), all.best_run(), all.boards_done()), (Some(910), 7, 1));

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
    assert_eq!(learner.stars(Board::teaching(Idea::Chords)), 3);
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

#[test]
fn version_2_is_frozen() {
    let value = b"\x00\x00\x00\x00\x02\x02\x01\x02\x19\x03\x01\x03";
    let learner = Learner::read(2, value).unwrap();
    assert_eq!(learner.write(), [b"\x02", &value[..]].concat());
    assert_eq!((learner.stars(Board::FIRST), learner.best_run()), (2, 2));
    assert_eq!(
        Vec::from_iter(Chapter::all().filter(|&chapter| learner.is_complete(chapter)).map(Chapter::number)),
        [3]
    );
    for learner in damaged::<Learner>(2, value, &mut SmallRng::seed_from_u64(6)) {
        assert!(Board::all().all(|board| learner.stars(board) <= 3) && learner.next_board().is_some());
    }
}

#[test]
fn the_first_puzzle_is_the_easiest_and_each_answer_says_how_far_it_moved_the_rating() {
    for seed in 0..20 {
        let (rng, mut learner) = (&mut SmallRng::seed_from_u64(seed), Learner::default());
        assert_eq!([Series::Rated, Series::Run].map(|series| learner.deal(series, rng).pattern), [Pattern::Full; 2]);
        for is_solved in [true, false, true] {
            let (deal, before) = (learner.deal(Series::Rated, rng), learner.rating().unwrap_or_default().points());
            assert_eq!(learner.rating_change(deal), None);
            learner.answer(deal, 600, is_solved, 5);
            let change = learner.rating_change(deal).unwrap();
            assert_eq!((before + change, change > 0), (learner.rating().unwrap().points(), is_solved));
        }
    }
}
