use crate::{layout, shown};
use minesweeper::{BoardLink, Face, Game, Layout, Mark, Move, Outcome, Point, Size, Status};

/// Mines at (3,2), (1,4) and (4,4).
const CORNER: &str = "5x5.0.0.AAQEgA";
const CORNER_AT_FIRST: &str = "00000 00111 001## 112## #####";
const CORNER_SAFE_TILES: &str = "o42 o33 o43 o04 o24 o34";
/// Mines all down the middle column.
const WALL: &str = "5x5.0.0.IQhCAA";

/// Plays moves such as `o42`, on column 4 of row 2: `o`pen, `c`hord, `f`lag, `q`uestion or `u`nmark.
fn play(link: &str, moves: &str) -> Game {
    let mut game = Game::from_link(link.parse().unwrap());
    for (word, ms) in moves.split(' ').zip(0..) {
        let place: u16 = word[1..].parse().unwrap();
        let point = Point::new(place / 10, place % 10);
        let action = match &word[..1] {
            "o" => Move::Open(point),
            "c" => Move::Chord(point),
            "f" => Move::Mark(point, Mark::Flag),
            "q" => Move::Mark(point, Mark::Question),
            _ => Move::Mark(point, Mark::None),
        };
        game.apply(action, ms);
    }
    game
}

#[test]
fn a_flag_guards_its_tile_and_a_question_mark_does_not() {
    assert_eq!(shown(&play(CORNER, "f32 o32 q42 o42")), "00000 00111 001F1 112## #####");
}

#[test]
fn marking_cycles_with_or_without_the_question_mark() {
    let next = |moves, question_marks| play(CORNER, moves).tile(Point::new(4, 2)).next_mark(question_marks);
    assert_eq!(["u42", "f42", "q42"].map(|m| next(m, true)), [Mark::Flag, Mark::Question, Mark::None].map(Some));
    assert_eq!(["u42", "f42", "q42"].map(|m| next(m, false)), [Mark::Flag, Mark::None, Mark::None].map(Some));
    assert_eq!(next("o42", true), None);
}

#[test]
fn an_opened_tile_takes_no_mark() {
    let game = play(CORNER, "f00 q31 u22");
    assert_eq!((shown(&game).as_str(), game.mines_left()), (CORNER_AT_FIRST, 3));
}

#[test]
fn the_counter_counts_flags_alone_and_goes_below_zero() {
    let counters = ["q32", "f32 f32", "f32 q32", "f32 f42 f33 f43"].map(|moves| play(CORNER, moves).mines_left());
    assert_eq!(counters, [3, 2, 3, -1]);
}

#[test]
fn the_spread_skips_a_flag_and_opens_a_question_mark() {
    let game = play(WALL, "f42 q41 o40");
    assert_eq!((shown(&game).as_str(), game.mines_left()), ("02#20 03#30 03#3F 03### 02###", 4));
    assert_eq!(play(WALL, "f42 q41 o40 u42 o42").status(), Status::Won);
}

#[test]
fn the_spread_crosses_the_largest_board() {
    let layout = Layout::from_fn(Size::new(500, 500).unwrap(), |point| point == Point::new(499, 499)).unwrap();
    let game = Game::from_link(BoardLink { layout, first: Point::new(0, 0) });
    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.map().iter().flatten().filter(|tile| tile.is_opened()).count(), 249_999);
}

#[test]
fn a_chord_opens_the_unflagged_neighbours_questioned_or_not() {
    assert_eq!(shown(&play(CORNER, "f32 q42 c31")), "00000 00111 001F1 112## #####");
}

#[test]
fn a_chord_with_any_other_count_of_flags_opens_nothing() {
    for moves in ["c31", "q32 c31", "f32 f33 c22", "f32 c42", "f32 c33"] {
        assert_eq!(shown(&play(CORNER, moves)).replace(['F', '?'], "#"), CORNER_AT_FIRST, "{moves}");
    }
}

#[test]
fn a_number_is_finished_once_it_has_no_unflagged_closed_neighbour() {
    let unfinished = |moves| play(CORNER, moves).is_unfinished(Point::new(3, 1));
    assert_eq!(["f32", "f32 q42", "f32 o42", "f32 f42"].map(unfinished), [true, true, false, false]);
}

#[test]
fn flags_do_not_win() {
    let game = play(CORNER, "f32 f14 f44");
    assert_eq!((game.status(), game.mines_left()), (Status::Playing, 0));
}

#[test]
fn the_last_safe_tile_wins_and_the_mines_show_as_flags() {
    assert_eq!(play(CORNER, CORNER_SAFE_TILES.rsplit_once(' ').unwrap().0).status(), Status::Playing);
    let game = play(CORNER, &format!("q44 {CORNER_SAFE_TILES}"));
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
    assert_eq!(shown(&game), "00000 00111 001F1 11222 1F11F");
}

#[test]
fn a_loss_reveals_the_board_and_tells_wrong_flags_from_right_ones() {
    let game = play(CORNER, "f42 f14 c31");
    assert_eq!((game.status(), shown(&game).as_str()), (Status::Lost, "00000 00111 001!X 112-- -F--*"));
    assert_eq!(game.face(Point::new(3, 3)), Face::NotReached(2));
}

#[test]
fn a_chord_can_set_off_several_mines() {
    assert_eq!(shown(&play(CORNER, "f33 f24 c23")), "00000 00111 001!- 112X- -!X1*");
}

#[test]
fn a_chord_that_opens_the_last_safe_tile_and_a_mine_loses() {
    // A wrong flag covers a safe tile, so the spread of a program that opens flags is needed to leave none.
    let link = BoardLink { layout: layout("*.... ..... ..... ..... ....."), first: Point::new(1, 1) };
    let mut recording = play(&link.to_string(), "f22 c11").recording().clone();
    assert_eq!(Game::replay(&recording).status(), Status::Lost);
    recording.spread = minesweeper::Spread::OpensFlags;
    let game = Game::replay(&recording);
    assert_eq!((game.status(), game.safe_tiles_left()), (Status::Lost, 0));
}

#[test]
fn a_finished_game_takes_no_more_moves() {
    assert_eq!(play(CORNER, &format!("o32 {CORNER_SAFE_TILES} f44")), play(CORNER, "o32"));
    assert_eq!(play(CORNER, &format!("{CORNER_SAFE_TILES} u32 o32")), play(CORNER, CORNER_SAFE_TILES));
}

#[test]
fn a_move_off_the_board_is_ignored() {
    let mut game = play(CORNER, "f32");
    assert_eq!(game.apply(Move::Open(Point::new(5, 0)), 9), Outcome::default());
    assert_eq!(game, play(CORNER, "f32"));
}

#[test]
fn undo_takes_back_only_a_losing_move() {
    assert_eq!(play(CORNER, "o33 f42 c31").undone(), Some(play(CORNER, "o33 f42")));
    assert_eq!(play(CORNER, "o33").undone(), None);
    assert_eq!(play(CORNER, CORNER_SAFE_TILES).undone(), None);
}
