//! Where the time went, against players whose every delay is known.

use super::{CORNER_BOARD, OVERLAP_BOARD, any_point, at, level, linked, oracle, random_game, rng};
use minesweeper::solver::{Grade, Habit, MoveTime, Pattern, Position, Purpose, Timing};
use minesweeper::{Game, Level, Mark, Move, Point, Status, solver};
use rand::RngExt;

const ONE_TWO: Purpose = Purpose::Pattern(Pattern::OneTwo);
const FULL: Purpose = Purpose::Pattern(Pattern::Full);

fn timing(game: &Game) -> Timing {
    solver::timing(game.recording(), &mut |_| ())
}

/// Makes a move with a hand that takes 80 ms for a click and for each doubling of the distance.
fn play(game: &mut Game, action: Move, thinking_ms: u32) {
    let last = *game.recording().moves.last().unwrap();
    let (from, to) = (last.action.point(), action.point());
    let tiles = f64::from(from.col.abs_diff(to.col)).hypot(from.row.abs_diff(to.row).into());
    game.apply(action, last.ms + thinking_ms + (80.0 * (2.0 + 2.0 * tiles).log2()).round() as u32);
}

fn flag(col: u16, row: u16) -> Move {
    Move::Mark(at(col, row), Mark::Flag)
}

#[test]
fn each_click_gets_its_purpose() {
    let mut game = linked(CORNER_BOARD);
    let moves = [
        (Move::Chord(at(3, 1)), Purpose::Waste),
        (flag(3, 2), Purpose::Pattern(Pattern::Tight)),
        (Move::Mark(at(3, 2), Mark::None), Purpose::Waste),
        (flag(3, 2), Purpose::Waste),
        (Move::Chord(at(3, 1)), FULL),
        (Move::Open(at(0, 0)), Purpose::Waste),
        (flag(2, 4), Purpose::Waste),
        (Move::Open(at(3, 3)), FULL),
        (Move::Open(at(1, 4)), Purpose::Guess),
    ];
    moves.iter().for_each(|&(action, _)| play(&mut game, action, 0));
    let purposes: Vec<_> = timing(&game).moves.iter().map(|time| time.purpose).collect();
    assert_eq!((game.status(), purposes[0]), (Status::Lost, Purpose::Other));
    assert_eq!(purposes[1..], moves.map(|(_, purpose)| purpose));
}

#[test]
fn a_pattern_is_charged_once_and_a_wasted_click_passes_its_thinking_on() {
    let mut game = linked(OVERLAP_BOARD);
    play(&mut game, Move::Chord(at(2, 2)), 3000);
    play(&mut game, flag(1, 1), 2000);
    play(&mut game, Move::Open(at(0, 1)), 0);
    play(&mut game, Move::Open(at(2, 1)), 0);
    let timing = timing(&game);
    let hardest = &timing.thinking()[0];
    assert!(matches!(hardest.purpose, Purpose::Pattern(pattern) if pattern.grade() == Grade::TwoNumbers));
    assert!(hardest.moves == [2] && hardest.ms.abs_diff(5000) < 5);
    assert_eq!([timing.moves[3].purpose, timing.moves[4].purpose], [FULL; 2]);
    assert!(timing.waste_ms().abs_diff(207) < 3);
    assert_eq!((timing.slowest(1), timing.by_tile()[0].tile), (vec![2], at(1, 1)));
}

#[test]
fn the_parts_of_any_game_make_its_whole_time() {
    let rng = &mut rng(1);
    for _ in 0..200 {
        let mut game = random_game(Level::EASY, rng);
        for _ in 0..rng.random_range(0..60) {
            let tile = any_point(game.size(), rng);
            let mark = Move::Mark(tile, [Mark::Flag, Mark::None][rng.random_range(0..2)]);
            let is_mine = game.recording().layout().unwrap().is_mine(tile);
            let open = if is_mine && rng.random_bool(0.9) { mark } else { Move::Open(tile) };
            play(&mut game, [open, Move::Chord(tile), mark][rng.random_range(0..3)], rng.random_range(0..3000));
        }
        let (timing, whole) = (timing(&game), game.recording().moves.last().unwrap().ms);
        assert_eq!(timing.thinking_ms() + timing.travel_ms() + timing.waste_ms(), whole);
        assert_eq!(timing.thinking().iter().map(|part| part.ms).sum::<u32>(), timing.thinking_ms());
        assert_eq!(timing.by_tile().iter().map(|tile| tile.ms).sum::<u32>(), whole);
    }
}

#[test]
fn the_delays_of_a_player_who_is_slow_at_harder_patterns_are_found() {
    let (rng, mut delays, mut found) = (&mut rng(2), 0, 0);
    for _ in 0..30 {
        let mut game = random_game(level(6, 6, 7), rng);
        while let Some((grade, tiles)) = oracle::easiest(&Position::of(&game)).filter(|_| !game.status().is_over()) {
            let delay = if grade > 1 { 2000 } else { 0 };
            delays += delay;
            play(&mut game, Move::Open(tiles[0]), delay);
        }
        let is_harder = |purpose| matches!(purpose, Purpose::Pattern(pattern) if pattern.grade() > Grade::OneNumber);
        found +=
            timing(&game).thinking().iter().filter(|part| is_harder(part.purpose)).map(|part| part.ms).sum::<u32>();
    }
    assert!(delays > 40_000 && found.abs_diff(delays) < delays / 20, "{found} of {delays}");
}

#[test]
fn on_a_huge_board_only_the_longest_thoughts_get_a_pattern() {
    let mut game = random_game(level(500, 500, 50_000), &mut rng(3));
    for thinking_ms in (1..=8).map(|seconds| seconds * 1000) {
        let safe = solver::safe_tiles(&Position::of(&game)).unwrap().tiles;
        play(&mut game, Move::Open(safe[0]), thinking_ms);
    }
    let is_named: Vec<_> = timing(&game).moves[1..].iter().map(|time| time.purpose != Purpose::Other).collect();
    assert_eq!(is_named, [false, false, false, false, true, true, true, true]);
}

/// Ten plain moves of 300 ms, a wasted click, a quick 1-1, and two 1-2s.
fn game_with_one_twos(thinking_ms: [u32; 2]) -> Timing {
    let time = |purpose, thinking_ms| MoveTime { tile: Point::new(0, 0), purpose, travel_ms: 150, thinking_ms };
    let mut moves = vec![time(FULL, 300); 10];
    moves.extend([time(Purpose::Waste, 0), time(Purpose::Pattern(Pattern::OneOne), 200)]);
    moves.extend(thinking_ms.map(|ms| time(ONE_TWO, ms)));
    Timing { moves }
}

#[test]
fn a_habit_costs_what_it_takes_beyond_a_plain_move() {
    let (usual, away) = (game_with_one_twos([1300, 3300]), game_with_one_twos([600_000, 4300]));
    let mut games = vec![&usual; 9];
    assert_eq!(Habit::find(&games), []);

    games.push(&usual);
    let costs = |games: &[&Timing]| Habit::find(games).iter().map(|it| (it.pattern, it.ms_a_game)).collect::<Vec<_>>();
    assert_eq!(costs(&games), [(Some(Pattern::OneTwo), 4000), (None, 150)]);

    games[6] = &away;
    assert_eq!(costs(&games)[0].1, (9 * 4000 + 19_700 + 4000) / 10);
    let moments: Vec<_> = Habit::find(&games)[0].moments.iter().map(|moment| (moment.game, moment.index)).collect();
    assert_eq!(moments, [(6, 12), (0, 13), (1, 13)]);
}
