//! The journey's frozen boards, played by someone who knows only what has been taught.

use minesweeper::journey::{Board, Chapter, Idea, Stalls};
use minesweeper::solver::{self, Advice, Explanation, Pattern, Position};
use minesweeper::{Game, Level, Move, Status};

#[test]
fn every_board_is_won_with_only_what_has_been_taught() {
    for board in Board::all() {
        let is_taught = |found: &Explanation| {
            let mut patterns = found.steps.iter().map(|step| step.pattern).chain([found.pattern]);
            patterns.all(|pattern| board.has_taught(Idea::Pattern(pattern)))
        };
        let (mut game, mut guesses) = (Game::from_link(board.link()), 0);
        assert_eq!(game.status(), Status::Playing, "{board:?}");
        while !game.status().is_over() {
            let position = Position::of(&game);
            let tiles = match solver::advise(&position, &[], None).unwrap() {
                Advice::Safe(found) | Advice::WrongFlag(_, found) => {
                    assert!(is_taught(&found), "{board:?} needs {:?}", found.pattern);
                    found.last_step().safe.clone()
                }
                Advice::Guess { tile, .. } => {
                    let chances = solver::analyse(&position).unwrap().rounded().tiles;
                    assert!(board.has_taught(Idea::of_guess(&position, &chances, tile)), "{board:?} needs a guess");
                    guesses += 1;
                    vec![tile]
                }
            };
            tiles.into_iter().for_each(|tile| _ = game.apply(Move::Open(tile), 0));
        }
        assert_eq!((game.status(), guesses > 0), (Status::Won, board.needs_guesses()), "{board:?}");
    }
}

#[test]
fn a_chapter_asks_for_its_ideas_several_times_on_each_board_and_mixes_in_earlier_ones() {
    for board in Board::all().filter(|board| board.chapter().number() > 2) {
        let is_new = |idea: &Idea| board.chapter().lessons().any(|lesson| lesson == *idea);
        let (new, earlier): (Vec<_>, Vec<_>) = Stalls::of(board.link()).map(|stall| stall.idea).partition(is_new);
        assert!(board.lesson().is_none_or(|lesson| new.contains(&lesson)), "{board:?}");
        assert!(new.len() >= 2 || board.chapter().lessons().count() == 0 && earlier.len() >= 6, "{board:?}");
        assert!(!earlier.is_empty() || board.lesson().is_some() || board.chapter().number() == 3, "{board:?}");
    }
}

#[test]
fn it_leads_from_five_by_five_through_medium_to_hard_and_teaches_every_pattern() {
    let ends: Vec<_> = Chapter::all().map(|chapter| chapter.last_board().link().layout.level()).collect();
    assert_eq!(ends[7..], [Level::MEDIUM, Level::HARD, Level::HARD].map(Some));
    assert_eq!(Board::FIRST.link().layout.size().area(), 25);
    for pattern in Pattern::ALL {
        let idea = Idea::named(pattern.name()).unwrap();
        assert_eq!(Board::teaching(idea).lesson(), Some(Idea::Pattern(pattern)));
    }
    assert_eq!([0, 1, 100, 101].map(|number| Board::new(number).is_some()), [false, true, true, false]);
}

/// Players' stars are stored by a board's number.
#[test]
fn the_boards_are_frozen() {
    let links: String = Board::all().map(|board| board.link().to_string()).collect();
    assert_eq!(records::fnv_1a(links.bytes()), 15_505_624_776_879_290_503);
}
