use cards::{Animal, CARDS, Mode, PAIRS};

use crate::{find_pairs, pairs_left, peek, started};

const DEALS: usize = 20_000;

fn deals() -> impl Iterator<Item = [Animal; CARDS]> {
    let mut game = started(Mode::Stages, 1);
    (0..DEALS).map(move |_| {
        game.start(0.0);
        peek(&game)
    })
}

/// Each count is binomial, and must lie within 4.5 standard deviations of its mean.
fn assert_chance(counts: impl IntoIterator<Item = u32>, chance: f64) {
    let mean = DEALS as f64 * chance;
    let limit = 4.5 * (mean * (1.0 - chance)).sqrt();
    for count in counts {
        assert!((f64::from(count) - mean).abs() < limit, "{count} is not within {limit:.0} of {mean:.0}");
    }
}

fn above_diagonal<const N: usize>(counts: [[u32; N]; N]) -> impl Iterator<Item = u32> {
    (0..N).flat_map(move |row| counts[row].into_iter().skip(row + 1))
}

#[test]
fn a_deal_is_twelve_different_pairs() {
    for deal in deals().take(500) {
        assert!(deal.iter().all(|animal| deal.iter().filter(|&other| other == animal).count() == 2));
    }
}

#[test]
fn every_animal_is_as_likely_in_every_place() {
    let mut counts = [[0; 27]; CARDS];
    for deal in deals() {
        for (place, animal) in deal.into_iter().enumerate() {
            counts[place][animal as usize] += 1;
        }
    }
    assert_chance(counts.concat(), 1.0 / 27.0);
}

#[test]
fn any_two_animals_are_as_likely_to_be_drawn_together() {
    let mut counts = [[0; 27]; 27];
    for deal in deals() {
        for one in deal {
            deal.iter().for_each(|&other| counts[one as usize][other as usize] += 1);
        }
    }
    // Two cards of each make four meetings a deal.
    assert_chance(above_diagonal(counts).map(|count| count / 4), 12.0 / 27.0 * 11.0 / 26.0);
}

#[test]
fn any_two_places_are_as_likely_to_hold_a_pair() {
    let mut counts = [[0; CARDS]; CARDS];
    for deal in deals() {
        for (one, row) in counts.iter_mut().enumerate() {
            (0..CARDS).for_each(|other| row[other] += u32::from(deal[one] == deal[other]));
        }
    }
    assert_chance(above_diagonal(counts), 1.0 / 23.0);
}

#[test]
fn each_stage_is_drawn_and_laid_out_afresh() {
    let mut game = started(Mode::Stages, 1);
    let (animals, places) = (peek(&game), pairs_left(&game));
    find_pairs(&mut game, PAIRS, 2_000.0);
    game.wake(3_000.0);
    assert!(peek(&game).iter().any(|animal| !animals.contains(animal)));
    assert_ne!(pairs_left(&game), places);
}
