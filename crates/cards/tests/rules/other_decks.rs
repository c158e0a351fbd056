//! Deals with unlike halves, two backs, or more than two cards of a rank.

use cards::{Dealt, DeckId, Event, Face, Game, Mode, Player, Setup, Size, Strength};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

const WORDS: [(&str, u8); 6] = [("big", 0), ("groß", 0), ("large", 0), ("groß", 0), ("small", 1), ("klein", 1)];

fn game(setup: Setup, seed: u64) -> Game {
    let card = |(place, (text, rank)): (u8, (&str, _))| Dealt {
        rank,
        face: Face::text(text),
        has_second_back: place % 2 == 1,
    };
    let cards = (0..).zip(WORDS).map(card).collect();
    let setup = Setup { size: Size::ALL[0], deck: DeckId::Own(1), ..setup };
    Game::dealt(setup, cards, &mut SmallRng::seed_from_u64(seed), 0.0)
}

#[test]
fn a_deck_is_named_in_an_address() {
    for deck in DeckId::BUILT_IN.into_iter().chain([DeckId::Own(7), DeckId::Own(u64::MAX)]) {
        assert_eq!(deck.to_string().to_uppercase().parse(), Ok(deck));
    }
    assert_eq!(["", "add", "+000000000000007"].map(str::parse::<DeckId>), [Err(()); 3]);
}

#[test]
fn either_of_two_cards_that_read_the_same_makes_the_pair() {
    let mut game = game(Setup::of(Mode::Relaxed), 0);
    game.turn(0, 0.0);
    assert_eq!(game.turn(3, 0.0), [Event::Pair(3)]);
    assert_eq!([1, 3].map(|card| game.owner(card)), [None, Some(Player::One)]);
    [2, 4, 5, 2, 4, 5, 1, 2].into_iter().for_each(|card| drop(game.turn(card, 0.0)));
    assert_eq!(game.review().map(|review| review.slips.len()), Some(1));
    let missed: Vec<_> = game.recall().into_iter().filter(|(_, missed)| *missed).map(|(face, _)| face).collect();
    assert_eq!(missed, [Face::text("small"), Face::text("klein")]);
}

#[test]
fn any_such_game_ends_and_is_restored_on_the_way() {
    for seed in 0..200 {
        let computer = Some(Strength::ALL[seed as usize % 4]);
        let (mut game, mut now) = (game(Setup { computer, ..Setup::of(Mode::TwoPlayers) }, seed), 0.0);
        let mut rng = SmallRng::seed_from_u64(seed);
        while let Some(progress) = game.progress() {
            assert_eq!(progress.restore(&mut rng).unwrap().progress(), Some(progress));
            now += 700.0;
            game.turn(rng.random_range(0..6), now);
        }
        assert_eq!(game.found(Player::One) + game.found(Player::Two), 3);
    }
}

#[test]
fn the_computer_looks_for_a_partner_among_the_other_backs() {
    for seed in 0..50 {
        let setup = Setup { computer: Some(Strength::Fair), starter: Player::Two, ..Setup::of(Mode::TwoPlayers) };
        let mut game = game(setup, seed);
        let [Event::Turned(first), Event::Pair(second) | Event::Mismatch(second)] = game.wake(2_500.0)[..] else {
            panic!("the computer turns two cards")
        };
        assert_ne!(game.has_second_back(first), game.has_second_back(second));
    }
}
