//! Events in any order, with storage answering at any time.

use crate::page::{Page, level, small_board};
use minesweeper::{Game, Level, Point};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Date, Ending};
use session::{Event, Intent, Prefer, Request, Target, Timer};
use std::collections::BTreeSet;

#[test]
fn no_started_game_is_lost_or_given_up_unless_the_player_replaced_it() {
    let targets =
        [level(Level::EASY), level(Level::HARD), small_board(), Target::Daily(Date::new(2026, 1, 15).unwrap())];
    let mut dropped = 0;
    for seed in 0..40 {
        let (mut rng, mut page) = (SmallRng::seed_from_u64(seed), Page::at(level(Level::EASY)));
        let (mut started, mut replaced) = (BTreeSet::new(), BTreeSet::new());
        for _ in 0..400 {
            let point = Point::new(rng.random_range(0..9), rng.random_range(0..9));
            let prefer = [Prefer::Nothing, Prefer::Latest, Prefer::Slot][rng.random_range(0..3)];
            let request = Request { target: targets[rng.random_range(0..4)].clone(), prefer };
            match rng.random_range(0..24) {
                0..4 => page.send_only(Event::Play(Intent::Open, point)),
                4 => page.send_only(Event::Play(Intent::Mark, point)),
                5 => page.send_only(Event::Open(request)),
                6 => page.send_only(Event::Choose(request)),
                choice @ 7..9 => {
                    replaced.insert(page.id());
                    page.send_only(if choice == 7 { Event::NewGame } else { Event::Retry });
                }
                9 => page.send_only(Event::Undo),
                10 => page.send_only(Event::BringBack),
                11 | 12 => page.send_only(Event::TogglePause),
                13 => page.send_only(Event::LockLost(page.id())),
                14 => page.send_only(Event::PlayHere),
                15 => page.fire(Timer::Save),
                16 => page.reload(),
                _ => page.pending.pop_front().into_iter().for_each(|question| page.answer(question)),
            }
            started.extend((page.session.game().is_started() || page.session.state().is_over()).then(|| page.id()));
        }
        page.close();

        let mut kept: Vec<_> = page.results.iter().map(|(entry, _)| entry.id).collect();
        kept.extend(
            page.saves.values().filter(|save| Game::replay(&save.recording).is_started()).map(|save| save.attempt.id),
        );
        kept.sort();
        assert_eq!(kept, Vec::from_iter(started), "seed {seed}");
        for ((entry, _), _) in page.results.iter().zip(page.endings()).filter(|(_, ending)| *ending == Ending::Dropped)
        {
            assert!(replaced.contains(&entry.id), "seed {seed}");
            dropped += 1;
        }
    }
    assert!(dropped > 40);
}
