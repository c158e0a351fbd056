use cards::Little;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

#[test]
fn every_size_fits_its_shape_and_is_restored_at_any_moment() {
    let mut rng = SmallRng::seed_from_u64(1);
    for pairs in Little::FEWEST_PAIRS..=Little::MOST_PAIRS {
        let mut game = Little::new(pairs, &mut rng);
        let [columns, rows] = game.shape();
        assert_eq!((2 * pairs).div_ceil(columns), rows);
        while !game.is_won() {
            game.turn(rng.random_range(0..2 * pairs));
            let copy = Little::restore(&game.save()).unwrap();
            assert_eq!((copy.save(), copy.found()), (game.save(), game.found()));
        }
    }
}

#[test]
fn an_impossible_save_is_refused() {
    assert_eq!(Little::restore("cat* owl cat* owl").map(|game| game.found()), Some(1));
    for text in ["", "cat cat", "cat* owl cat owl", "cat owl cat", "cat cat cat cat", "cat elf cat elf"] {
        assert!(Little::restore(text).is_none(), "{text}");
    }
}
