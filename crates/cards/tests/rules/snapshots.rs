use cards::{CARDS, Game, Mode, Phase, Snapshot};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::started;

#[test]
fn a_run_can_be_restored_at_any_moment_and_plays_on_the_same() {
    let mut rng = SmallRng::seed_from_u64(1);
    for mode in [Mode::Stages, Mode::Relaxed, Mode::TwoPlayers] {
        let (mut game, mut now, mut restored) = (started(mode, 3), 0.0, 0);
        while let Some(snapshot) = game.snapshot() {
            let mut copy = Game::restore(&snapshot, &mut rng).unwrap();
            assert!(copy.is_paused());
            copy.resume(now);
            now += f64::from(rng.random_range(0..400));
            let card = rng.random_range(0..CARDS);
            assert_eq!(copy.turn(card, now), game.turn(card, now));
            restored += 1;
        }
        assert!(restored > 100 && game.phase() == Phase::Over);
    }
}

#[test]
fn an_impossible_run_is_refused() {
    let faults: [fn(&mut Snapshot); 7] = [
        |run| run.animals = [run.animals[0]; CARDS],
        |run| run.matched[0] = true,
        |run| run.turned = vec![CARDS],
        |run| run.stage = 13,
        |run| run.clock_ms = 0,
        |run| (run.phase, run.wait_ms) = (Phase::Preview, None),
        |run| run.scores = [255, 0],
    ];
    for fault in faults {
        let mut run = started(Mode::Stages, 3).snapshot().unwrap();
        fault(&mut run);
        assert!(Game::restore(&run, &mut SmallRng::seed_from_u64(1)).is_none(), "{run:?}");
    }
}
