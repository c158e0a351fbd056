use cards::{Game, Log, Mode, Player, Progress, Setup, Size, Strength};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{started, started_with};

#[test]
fn a_game_of_any_size_can_be_restored_at_any_moment() {
    let mut rng = SmallRng::seed_from_u64(1);
    for size in Size::ALL.into_iter().take(4) {
        let two = Setup { size, head_start: [2, 0], starter: Player::Two, ..Setup::of(Mode::TwoPlayers) };
        for setup in [Setup { size, ..Setup::of(Mode::Relaxed) }, two, Setup { computer: Some(Strength::Fair), ..two }]
        {
            let on_show = |game: &Game| {
                let cards: Vec<_> = (0..size.cards()).map(|card| (game.card(card), game.owner(card))).collect();
                (cards, game.player(), game.turns(), game.score(Player::One), game.next_wake().is_some())
            };
            let (mut game, mut now) = (started_with(setup, 3), 0.0);
            while let Some(progress) = game.progress() {
                let mut copy = progress.restore(&mut rng).unwrap();
                assert!(copy.is_paused());
                copy.resume(now);
                assert_eq!(on_show(&copy), on_show(&game));
                assert_eq!((progress.setup(), progress.pairs()), (setup, game.pairs()));
                now += 700.0;
                game.turn(rng.random_range(0..size.cards()), now);
            }
            assert_eq!(game.pairs(), size.pairs());
        }
    }
}

#[test]
fn a_game_restored_from_a_snapshot_goes_on_as_one_and_has_no_par() {
    let snapshot = Progress::Snapshot(started(Mode::Relaxed, 3).snapshot().unwrap());
    let mut game = snapshot.restore(&mut SmallRng::seed_from_u64(1)).unwrap();
    assert_eq!(game.progress(), Some(snapshot));
    game.resume(0.0);
    crate::find_pairs(&mut game, 12, 0.0);
    assert!(game.outcome().is_some() && game.review().is_none());
}

#[test]
fn an_impossible_log_is_refused() {
    let faults: [fn(&mut Log); 10] = [
        |log| log.cards[0].face = cards::Face::text("cat"),
        |log| (log.setup.deck, log.cards[0].rank) = (cards::DeckId::Sums, 99),
        |log| log.cards.fill(cards::Animal::Cat.into()),
        |log| log.setup.size = Size::ALL[0],
        |log| log.setup.mode = Mode::Stages,
        |log| log.setup.computer = Some(Strength::Fair),
        |log| (log.setup.mode, log.setup.head_start) = (Mode::TwoPlayers, [12, 0]),
        |log| log.turned = vec![24],
        |log| log.turned = vec![3, 3],
        |log| {
            log.turned = (0..24).collect();
            log.turned.sort_by_key(|&card| log.cards[card].rank);
        },
    ];
    for fault in faults {
        let Some(Progress::Log(mut log)) = started(Mode::Relaxed, 3).progress() else { panic!("it has a log") };
        fault(&mut log);
        assert!(Progress::Log(log.clone()).restore(&mut SmallRng::seed_from_u64(1)).is_none(), "{log:?}");
    }
}
