use cards::{Event, Game, Memory, Mode, Outcome, Phase, Player, Setup, Size, Strength};
use rand::{SeedableRng, rngs::SmallRng};

use crate::{cards_up, deal_of, started_with};

fn against(strength: Strength, starter: Player) -> Setup {
    Setup { computer: Some(strength), starter, ..Setup::of(Mode::TwoPlayers) }
}

/// Plays a game to its end, with `strength` in the person's seat.
fn play_out(setup: Setup, strength: Strength, seed: u64) -> Outcome {
    let (mut game, mut rng) = (started_with(setup, seed), SmallRng::seed_from_u64(!seed));
    let (mut memory, mut now, mut first) = (Memory::new(setup.size), 0.0, None);
    loop {
        let by = game.player().other();
        let events = match game.next_wake() {
            Some(due) => {
                now = due;
                game.wake(now)
            }
            None => game.turn(strength.choose(&memory, &mut rng), now),
        };
        let (Event::Turned(card) | Event::Pair(card) | Event::Mismatch(card)) = events[0] else { panic!() };
        memory.see(card, game.card(card).animal().unwrap() as u8, by);
        first = Some(card).filter(|_| first.is_none());
        if first.is_none() {
            memory.fade(strength, &mut rng);
        }
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
    }
}

/// Wins for each player.
fn wins(games: u64, first: Strength, second: Strength, head_start: u8) -> [usize; 2] {
    let setup =
        |seed| Setup { head_start: [head_start, 0], ..against(second, [Player::One, Player::Two][seed as usize % 2]) };
    let outcomes: Vec<_> = (0..games).map(|seed| play_out(setup(seed), first, seed)).collect();
    [Player::One, Player::Two]
        .map(|player| outcomes.iter().filter(|&&outcome| outcome == Outcome::Winner(player)).count())
}

fn assert_beats(stronger: Strength, weaker: Strength) {
    let [lost, won] = wins(10_000, weaker, stronger, 0);
    println!("{stronger:?} against {weaker:?}: {won} won, {lost} lost");
    assert!(won > 8_500, "{won} won, {lost} lost");
}

#[test]
fn fair_beats_forgetful() {
    assert_beats(Strength::Fair, Strength::Forgetful);
}

#[test]
fn sharp_beats_fair() {
    assert_beats(Strength::Sharp, Strength::Fair);
}

#[test]
fn perfect_beats_sharp() {
    assert_beats(Strength::Perfect, Strength::Sharp);
}

#[test]
fn a_head_start_makes_an_uneven_game_close() {
    let [without, with] = [0, 6].map(|pairs| wins(400, Strength::Fair, Strength::Sharp, pairs)[0]);
    assert!(without < 40 && (140..260).contains(&with), "{without} and {with} of 400");
}

#[test]
fn two_perfect_players_finish_at_every_size() {
    for size in Size::ALL {
        let setup = Setup { size, ..against(Strength::Perfect, Player::One) };
        let outcomes: Vec<_> = (0..40).map(|seed| play_out(setup, Strength::Perfect, seed)).collect();
        assert!([Player::One, Player::Two].iter().all(|&player| outcomes.contains(&Outcome::Winner(player))));
    }
}

#[test]
fn the_computer_turns_a_card_at_a_time_ignores_input_and_waits_in_a_pause() {
    let mut game = started_with(against(Strength::Fair, Player::Two), 3);
    assert_eq!((game.turn(0, 1_499.0), game.is_computers_turn()), (vec![], true));
    assert!(matches!(game.wake(1_500.0)[..], [Event::Turned(_)]));
    game.pause(2_000.0);
    assert_eq!(game.wake(60_000.0), []);
    game.resume(60_000.0);
    assert_eq!(game.next_wake(), Some(60_500.0));
    assert!(matches!(game.wake(60_500.0)[..], [Event::Mismatch(_)]));
    assert_eq!((game.player(), game.next_wake(), cards_up(&game).len()), (Player::One, None, 2));
}

#[test]
fn the_computer_is_no_luckier_than_chance_with_cards_it_has_not_seen() {
    let is_lucky = |&seed: &u64| {
        let mut game = started_with(Setup { size: Size::ALL[0], ..against(Strength::Perfect, Player::Two) }, seed);
        matches!(game.wake(2_500.0)[..], [_, Event::Pair(_)])
    };
    let lucky = (0..2_000).filter(is_lucky).count();
    assert!((340..460).contains(&lucky), "{lucky}, where one in five is 400");
}

#[test]
fn pairs_go_to_their_finder_and_a_head_start_counts_towards_the_win() {
    for (head_start, outcome) in
        [(0, Outcome::Winner(Player::One)), (1, Outcome::Draw), (2, Outcome::Winner(Player::Two))]
    {
        let setup = Setup { size: Size::ALL[0], head_start: [0, head_start], ..Setup::of(Mode::TwoPlayers) };
        let mut game: Game = started_with(setup, 3);
        let deal = deal_of(&game);
        let mut cards = Vec::from_iter(0..6);
        cards.sort_by_key(|&card| deal[card] as u8);
        // The first player misses, the second finds a pair and misses, and the first finds the rest.
        [0, 2, 2, 3, 0, 4, 4, 5, 0, 1].into_iter().for_each(|place| drop(game.turn(cards[place], 0.0)));
        assert_eq!((game.phase(), game.outcome()), (Phase::Over, Some(outcome)));
        assert_eq!((game.found(Player::Two), game.score(Player::Two)), (1, 1 + head_start));
        assert_eq!(game.evening_head_start(), (head_start != 1).then_some([0, 1]));
        let pile: Vec<_> = game.pile(Player::One).iter().filter_map(|[face, _]| face.animal()).collect();
        assert_eq!(pile, [deal[cards[4]], deal[cards[0]]]);
        assert_eq!([0, 2].map(|place| game.owner(cards[place])), [Some(Player::One), Some(Player::Two)]);
    }
}
