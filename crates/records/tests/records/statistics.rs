use crate::games::{HOUR, NOON, fresh, history, later, lost, started, won};
use minesweeper::{Game, Layout, Level, Move, Point, Size};
use rand::{SeedableRng, rngs::SmallRng};
use records::{Attempt, CardResult, Category, Ending, Entry, Id, Origin, Rules, Statistics};
use records::{DailyDeal, Match, Solo};
use records::{best, is_new_best};

const SMALL: Category = Category::Minesweeper(Level::new(Size::new(5, 5).unwrap(), 3).unwrap(), Rules::CLASSIC);

#[test]
fn a_quick_loss_is_no_best_time() {
    let entries = history([lost(1_000), won(30_000)]);
    let statistics = Statistics::of(&entries, SMALL);
    assert_eq!((statistics.games, statistics.wins, statistics.win_percent()), (2, 1, 50));
    assert_eq!(statistics.bests, [1]);
    assert_eq!(best(&entries, SMALL).unwrap().score(), Some(30_000));
    assert!(!is_new_best(&entries[0], &entries) && is_new_best(&entries[1], &entries));
}

#[test]
fn a_dropped_game_is_played_and_ends_a_streak() {
    let entries = history([won(1), won(2), won(3), started(), won(4)]);
    let statistics = Statistics::of(&entries, SMALL);
    assert_eq!((statistics.games, statistics.wins, statistics.streak, statistics.longest_streak), (5, 4, 1, 3));

    let dropped = Entry::minesweeper(&Attempt { elapsed_ms: 900, ..fresh(1) }, &started(), NOON);
    assert_eq!(dropped.mine_result().map(|result| (result.ending, result.ms)), Some((Ending::Dropped, 900)));
}

#[test]
fn practice_counts_for_nothing() {
    let from = |origin| Attempt { origin, ..fresh(9) };
    let practice = [
        Attempt { aided: true, ..fresh(9) },
        Attempt { shared: true, ..fresh(9) },
        fresh(8).continued(Id(9)),
        from(Origin::Link),
        from(Origin::Daily),
        from(Origin::Retry),
        from(Origin::Imported { player: String::new() }),
    ];
    let before = history([won(30_000)]);
    for attempt in practice {
        let entry = Entry::minesweeper(&attempt, &won(1), later(HOUR));
        assert!(!attempt.counts() && !entry.counts() && !is_new_best(&entry, &before));
        assert_eq!(Statistics::of(&[before[0].clone(), entry], SMALL), Statistics::of(&before, SMALL));
    }
}

#[test]
fn classic_and_no_guess_are_apart() {
    let mut entries = history([won(5)]);
    entries.push(Entry::minesweeper(&Attempt { mode: Rules::NO_GUESS, ..fresh(9) }, &won(9), later(HOUR)));
    assert!(is_new_best(&entries[1], &entries));
    assert_ne!(entries[1].category(), Some(SMALL));
    assert_eq!(Statistics::of(&entries, SMALL).games, 1);
}

#[test]
fn a_win_by_the_first_open_is_a_win_but_no_best() {
    let (level, middle) = (Level::new(Size::new(5, 5).unwrap(), 16).unwrap(), Point::new(2, 2));
    let mut game = Game::new(level);
    game.lay(Layout::random(level, middle, &mut SmallRng::seed_from_u64(1)));
    game.apply(Move::Open(middle), 0);
    let entries = history([game]);
    let statistics = Statistics::of(&entries, Category::Minesweeper(level, Rules::CLASSIC));
    assert_eq!((statistics.wins, statistics.bests.len()), (1, 0));
    assert!(!is_new_best(&entries[0], &entries));
}

#[test]
fn the_five_best_are_listed_and_a_tie_goes_to_the_earlier() {
    let entries = history([70, 30, 50, 30, 60, 90, 40].map(won));
    assert_eq!(Statistics::of(&entries, SMALL).bests, [1, 3, 6, 2, 4]);
    assert_eq!(best(&entries, SMALL), Some(&entries[1]));
    assert!(!is_new_best(&entries[3], &entries));
}

#[test]
fn the_win_rate_is_never_rounded_to_all_or_nothing() {
    let percent = |wins, games| Statistics { wins, games, ..Statistics::default() }.win_percent();
    assert_eq!([percent(0, 0), percent(1, 999), percent(2, 3), percent(998, 999), percent(9, 9)], [0, 1, 67, 99, 100]);
}

#[test]
fn the_best_cards_are_the_furthest_stage_and_the_fewest_turns() {
    let stages = |stage, won| CardResult::Stages { stage, won };
    let relaxed = |turns| CardResult::Solo(records::Solo::plain(turns));
    let duel = CardResult::Match(records::Match::plain([7, 5]));
    let results = [stages(3, false), stages(12, false), stages(12, true), relaxed(20), relaxed(25), duel];
    let entries: Vec<_> = results.into_iter().zip(0..).map(|(result, id)| Entry::cards(Id(id), result, NOON)).collect();
    assert_eq!(best(&entries, Category::Stages), Some(&entries[2]));
    assert_eq!(best(&entries, Category::Solo { pairs: 12 }), Some(&entries[3]));
    assert_eq!(best(&entries, Category::TwoPlayers), None);
}

#[test]
fn an_imported_game_keeps_its_own_time_and_is_known_again() {
    let import = |ms, player: &str, at| Entry::imported(won(ms).recording(), player.into(), 41_250, at);
    let entry = import(41_200, "Kim", NOON);
    assert_eq!((entry.mine_result().unwrap().ms, entry.is_won(), entry.counts()), (41_250, true, false));
    assert_eq!(import(41_200, "Kim", later(HOUR)).id, entry.id);
    assert_ne!(import(41_200, "Lee", NOON).id, entry.id);
    assert_ne!(import(41_201, "Kim", NOON).id, entry.id);
}

#[test]
fn each_size_of_card_game_has_its_own_best_and_a_daily_sets_none() {
    let solo = |pairs, turns, daily| CardResult::Solo(Solo { pairs, turns, par: Some(0), daily });
    let daily = Some(DailyDeal { date: NOON.date(), begun: NOON.date() });
    let results =
        [CardResult::Solo(records::Solo::plain(20)), solo(12, 21, None), solo(12, 12, daily), solo(3, 5, None)];
    let entries: Vec<_> = results.into_iter().zip(0..).map(|(result, id)| Entry::cards(Id(id), result, NOON)).collect();
    let bests = [12, 3, 6].map(|pairs| best(&entries, Category::Solo { pairs }));
    assert_eq!(bests, [Some(&entries[0]), Some(&entries[3]), None]);
}

#[test]
fn the_computer_is_beaten_on_the_totals_with_the_head_start() {
    let game = |handicap| Match { pairs: 8, scores: [3, 5], handicap, computer: Some(2), names: Default::default() };
    let entries = [[0, 0], [2, 0], [3, 0]].map(|handicap| Entry::cards(Id(1), CardResult::Match(game(handicap)), NOON));
    let totals = Statistics::of(&entries, Category::Computer { strength: 2 });
    assert_eq!((totals.games, totals.wins), (3, 1));
}
