use learning::{Learner, Rating, difficulty, pattern_near, run_difficulty};
use minesweeper::solver::{Grade, Topic, puzzle};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::Progress;

#[test]
fn a_rating_settles_near_a_simulated_players_strength() {
    let mut rng = SmallRng::seed_from_u64(1);
    for strength in [600, 1500] {
        let mut rating = Rating::default();
        for _ in 0..300 {
            let difficulty = rating.points() + rng.random_range(-200..200);
            let chance = 1.0 / (1.0 + 10f64.powf(f64::from(difficulty - strength) / 400.0));
            rating = rating.after(difficulty, rng.random_bool(chance));
        }
        assert!((rating.points() - strength).abs() < 150, "{rating:?}");
    }
}

#[test]
fn any_rating_from_the_settings_can_be_played_on() {
    let mut rng = SmallRng::seed_from_u64(2);
    for _ in 0..2000 {
        let text = [1_000_000, 100_000, 1_000_000].map(|end| rng.random_range(1..end).to_string()).join(" ");
        let rating = Learner::from_settings(&[("puzzle-rating".into(), text.clone())].into()).rating();
        let after = rating.unwrap().after(rng.random_range(0..2000), rng.random());
        assert!((0..10_000).contains(&after.points()), "{text}");
    }
}

#[test]
fn a_run_gets_harder() {
    let mut rng = SmallRng::seed_from_u64(3);
    let mut mean = |solved| {
        let mut one = |seed| difficulty(&puzzle(Topic::Pattern(pattern_near(run_difficulty(solved), &mut rng)), seed));
        (0..12).map(&mut one).sum::<i32>() / 12
    };
    let means = [0, 6, 10, 15].map(&mut mean);
    assert!(means.is_sorted_by(|easier, harder| easier + 100 < *harder), "{means:?}");
    assert!(pattern_near(5000, &mut rng).grade() >= Grade::SeveralNumbers);
}
