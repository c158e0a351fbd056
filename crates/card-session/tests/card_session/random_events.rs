use crate::browser::{Browser, DAY_MS, SUMS, christmas};
use card_session::{Effect, Event::*, Target};
use cards::Size;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// The browser itself checks that no game is saved without its lock, written over or recorded twice.
#[test]
fn two_tabs_lose_nothing_whatever_happens_in_whatever_order() {
    let smallest = Target::modes(christmas()).map(|mode| mode.with(Size::ALL[0], mode.deck()));
    let (targets, mut ended) = ([&smallest[..], &[SUMS]].concat(), 0);
    for seed in 0..600 {
        let (mut rng, mut browser) = (SmallRng::seed_from_u64(seed), Browser::new());
        for _ in 0..500 {
            let tab = usize::from(rng.random_ratio(1, 4));
            match rng.random_range(0..60) {
                0..3 => {
                    let id = browser.saves.keys().next().copied().filter(|_| rng.random());
                    browser.send(tab, Open(targets[rng.random_range(0..targets.len())], id));
                }
                3..5 => browser.send(tab, Start),
                5..9 => browser.send(tab, Resume),
                9..12 => browser.send(tab, [Close, Clear, BringBack, Pause, Refresh][rng.random_range(0..5)].clone()),
                12 => {
                    browser.context.is_covered = rng.random_ratio(1, 4);
                    (0..2).for_each(|tab| browser.send(tab, DialogChanged));
                }
                13 => {
                    (browser.can_read, browser.context.has_pictures) = (rng.random_ratio(3, 4), rng.random_ratio(3, 4))
                }
                14 if rng.random_ratio(1, 4) => browser.context.moment.ms += DAY_MS,
                15..20 => browser.wait(tab, rng.random_range(0..9000)),
                20..35 if !browser.pending.is_empty() => browser.answer(rng.random_range(0..browser.pending.len())),
                _ => browser.send(tab, Turn(rng.random_range(0..6))),
            }
            for run in [browser.run(0), browser.run(1)].into_iter().filter(|run| !run.is_covered()) {
                assert!(!browser.context.is_covered, "seed {seed}: a game runs under a dialog");
                let stored = browser.saves.get(&run.id).map(|save| save.progress.clone());
                assert!(run.can_bring_back() || stored == run.game.progress(), "seed {seed}: a move isn't stored");
            }
        }
        browser.settle();
        assert!(browser.tabs.iter().all(|tab| !tab.is_loading()), "seed {seed}");
        ended += browser.log.iter().filter(|effect| matches!(effect, Effect::Record(_))).count();
    }
    assert!(ended > 100, "only {ended} games ended");
}
