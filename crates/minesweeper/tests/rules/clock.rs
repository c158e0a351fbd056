use minesweeper::{Clock, Game, Level, Mark, Move, Point};

#[test]
fn reads_to_the_millisecond_and_past_999_seconds() {
    let mut clock = Clock::default();
    assert_eq!(clock.read(5_000.0), 0);
    clock.run(5_000.25);
    assert_eq!((clock.read(5_001.25), clock.read(86_405_000.25)), (1, 86_400_000));
}

#[test]
fn stands_still_while_stopped() {
    let mut clock = Clock::stopped_at(3_000);
    assert_eq!(clock.read(60_000.0), 3_000);
    clock.run(60_000.0);
    clock.stop(61_000.0);
    clock.stop(70_000.0);
    assert_eq!(clock.read(80_000.0), 4_000);
}

#[test]
fn running_it_again_loses_no_time() {
    let mut clock = Clock::default();
    clock.run(0.0);
    clock.run(500.0);
    assert_eq!(clock.read(700.0), 700);
}

#[test]
fn marks_do_not_start_a_game() {
    let mut game = Game::new(Level::EASY);
    game.apply(Move::Mark(Point::new(0, 0), Mark::Flag), 0);
    assert!(!game.is_started());
}

#[test]
fn after_a_given_first_open_the_players_own_open_or_chord_starts_the_game() {
    let mut given = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
    given.apply(Move::Mark(Point::new(3, 2), Mark::Flag), 0);
    assert!(!given.is_started());
    for action in [Move::Open(Point::new(4, 2)), Move::Chord(Point::new(3, 1))] {
        let mut game = given.clone();
        game.apply(action, 0);
        assert!(game.is_started());
    }
}
