use cards::{Animal, Face, Game, Log, Mode, Progress, Review, Setup, Size, Slip, stars};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{deal_of, started, started_with};

fn relaxed(pairs: usize) -> Setup {
    Setup { size: Size::of_pairs(pairs).unwrap(), ..Setup::of(Mode::Relaxed) }
}

/// Plays a game as par is defined, meeting the unseen cards in `order`.
fn play_perfectly(game: &mut Game, order: &[usize]) {
    let (deal, mut met) = (deal_of(game), 0);
    while game.outcome().is_none() {
        let known: Vec<_> = order[..met].iter().copied().filter(|&card| !game.card(card).matched).collect();
        let partner = |card: usize| known.iter().copied().find(|&other| other != card && deal[other] == deal[card]);
        let mut unseen = || {
            met += 1;
            order[met - 1]
        };
        let first = known.iter().copied().find(|&card| partner(card).is_some()).unwrap_or_else(&mut unseen);
        let second = partner(first).unwrap_or_else(unseen);
        game.turn(first, 0.0);
        game.turn(second, 0.0);
    }
}

#[test]
fn par_has_the_means_of_velleman_and_warrington() {
    const DEALS: u32 = 5_000;
    for (pairs, mean) in [(3, 4.333), (6, 9.162), (8, 12.393), (12, 18.850), (18, 28.533)] {
        let par = |seed: u32| {
            let mut game = started_with(relaxed(pairs), seed.into());
            let deal = deal_of(&game);
            // Every card in order, and then each pair.
            let mut in_pairs = Vec::from_iter(0..2 * pairs);
            in_pairs.sort_by_key(|&card| deal[card] as u8);
            (0..2 * pairs).chain(in_pairs).for_each(|card| drop(game.turn(card, 0.0)));
            game.review().unwrap().par
        };
        let found = f64::from((0..DEALS).map(par).sum::<u32>()) / f64::from(DEALS);
        // Par's standard deviation is under 1.1 at these sizes, so this is about three standard errors.
        assert!((found - mean).abs() < 0.045, "{pairs} pairs: {found}");
    }
}

#[test]
fn par_is_what_a_perfect_memory_takes_in_the_players_own_order() {
    let mut rng = SmallRng::seed_from_u64(1);
    for (seed, size) in (0..120).zip(Size::ALL.into_iter().cycle()) {
        let mut careless = started_with(relaxed(size.pairs()), seed);
        let (mut perfect, mut order) = (careless.clone(), Vec::new());
        while careless.outcome().is_none() {
            let card = rng.random_range(0..size.cards());
            if !careless.turn(card, 0.0).is_empty() && !order.contains(&card) {
                order.push(card);
            }
        }
        play_perfectly(&mut perfect, &order);
        assert_eq!(careless.review().unwrap().par, perfect.turns());
        assert_eq!(perfect.review(), Some(Review { par: perfect.turns(), slips: vec![] }));
    }
}

#[test]
fn the_look_back_lists_the_turns_on_which_the_partner_had_been_seen() {
    use Animal::{Bee, Cat, Dog};
    let log = Log { setup: relaxed(3), cards: [Bee, Cat, Dog, Bee, Cat, Dog].map(Into::into).into(), turned: vec![] };
    let mut game = Progress::Log(log).restore(&mut SmallRng::seed_from_u64(1)).unwrap();
    game.resume(0.0);
    for card in [0, 1, 2, 3, 3, 4, 3, 0, 2, 1, 1, 2, 1, 4, 2, 5] {
        assert_eq!(game.review(), None);
        game.turn(card, 0.0);
    }
    let slips = [Slip { turn: 3, first: 3, second: 4, partner: 0 }, Slip { turn: 6, first: 1, second: 2, partner: 4 }];
    assert_eq!(game.review(), Some(Review { par: 5, slips: slips.into() }));
}

#[test]
fn stars_go_by_how_far_over_par_a_game_was() {
    assert_eq!([12, 19, 23, 24, 38, 39, 500].map(|turns| stars(turns, 19)), [3, 3, 3, 2, 2, 1, 1]);
}

#[test]
fn the_cards_that_were_left_show_only_once_time_is_up() {
    let mut game = started(Mode::Stages, 3);
    let deal: Vec<_> = (0..24).map(|card| game.card(card).animal()).collect();
    crate::find_pairs(&mut game, 2, 2_000.0);
    assert!((0..24).all(|card| game.left_over(card).is_none()));
    game.wake(62_000.0);
    assert_eq!((0..24).filter_map(|card| game.left_over(card)).count(), 20);
    assert!((0..24).all(|card| game.left_over(card).and_then(Face::animal).or(game.card(card).animal()) == deal[card]));
}
