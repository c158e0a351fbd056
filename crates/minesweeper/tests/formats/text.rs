use crate::{ROWS, board, layouts, rows, small_layout, variations};
use minesweeper::formats::{ImportError, Imported, read_text};
use minesweeper::{BoardLink, Point};

const LINK: &str = "https://example.com/games/minesweeper/#board=5x5.0.0.AAQEgA\n";

#[test]
fn any_board_comes_back_with_a_safe_first_open() {
    for layout in layouts(100, 30).chain(layouts(1, 500)) {
        let Ok(Imported::Board(link)) = read_text(&rows(&layout, '.')) else { panic!() };
        assert_eq!(link.layout, layout);
        assert!(!layout.is_mine(link.first) && layout.mines_around(link.first) == 0);
    }
}

#[test]
fn a_board_without_an_empty_tile_starts_on_a_number() {
    let Ok(Imported::Board(link)) = read_text("*****\n*****\n*****\n*****\n***.*") else { panic!() };
    assert_eq!(link.first, Point::new(3, 4));
}

#[test]
fn rows_read_the_same_however_they_are_written() {
    let spellings = [
        ROWS.replace('.', "0"),
        ROWS.replace('.', "o").replace('*', "x"),
        ROWS.replace('.', "O").replace('*', "X"),
        ROWS.replace('.', ". ").replace('*', "M "),
        "00000\n00111\n001*1\n11222\n1*11*".to_owned(),
    ];
    for text in variations(ROWS).into_iter().chain(spellings) {
        assert_eq!(board(read_text(&text)), small_layout(), "{text:?}");
    }
}

#[test]
fn bad_rows_are_refused_with_their_cause() {
    let cause = |text: &str| read_text(text).unwrap_err();
    assert_eq!(cause(" \r\n\n"), ImportError::Empty);
    assert_eq!(cause("Dear Sir,\nI write to complain."), ImportError::Foreign);
    assert_eq!(cause(&format!("\r\n....\r\n{ROWS}")), ImportError::RaggedRow { line: 2 });
    assert_eq!(cause(&format!("{ROWS}..?..")), ImportError::BadLine { line: 6 });
    assert_eq!(cause(&ROWS.replace('*', ".")), ImportError::MineCount);
    assert_eq!(cause(&ROWS.replace('.', "*")), ImportError::MineCount);
    assert_eq!(cause(&"*....\n".repeat(501)), ImportError::BoardSize { width: 5, height: 501 });
}

/// Nothing in the format tells a cut between two rows from a shorter board.
#[test]
fn every_truncation_within_a_row_is_refused() {
    for layout in layouts(20, 12) {
        let (text, width) = (rows(&layout, '.'), usize::from(layout.size().width()));
        for length in (0..text.len()).filter(|length| (1..width).contains(&(length % (width + 1)))) {
            assert!(read_text(&text[..length]).is_err(), "{:?}", &text[..length]);
        }
    }
}

#[test]
fn a_saved_link_keeps_its_first_open() {
    let expected = Ok(Imported::Board(BoardLink { layout: small_layout(), first: Point::new(0, 0) }));
    let others =
        [LINK.replace("AAQ", "AA\r\nQ"), format!("Try this: {LINK}It's hard."), LINK.replace("board", "BOARD")];
    for text in variations(LINK).into_iter().chain(others) {
        assert_eq!(read_text(&text), expected, "{text:?}");
    }
}

#[test]
fn every_truncation_of_a_link_is_refused() {
    for length in 1..LINK.trim().len() {
        let cause = if LINK[..length].contains('=') { ImportError::BadLink } else { ImportError::Foreign };
        assert_eq!(read_text(&LINK[..length]), Err(cause));
    }
}
