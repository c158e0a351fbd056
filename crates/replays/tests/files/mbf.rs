use crate::boards::{board, layouts, small_layout};
use minesweeper::{Layout, Point, Size};
use replays::{Format, ImportError, read_mbf, to_mbf};

const SMALL: [u8; 10] = [5, 5, 0, 3, 3, 2, 1, 4, 4, 4];

#[test]
fn holds_the_size_the_count_and_each_column_and_row() {
    assert_eq!(to_mbf(&small_layout()).unwrap(), SMALL);
    assert_eq!(board(read_mbf(&[5, 5, 0, 3, 4, 4, 3, 2, 1, 4])), small_layout());
}

#[test]
fn any_board_that_fits_comes_back() {
    for layout in layouts(100, 40).chain(layouts(5, 255)) {
        assert_eq!(board(read_mbf(&to_mbf(&layout).unwrap())), layout);
    }
}

#[test]
fn a_side_over_255_does_not_fit() {
    let fits = |width, height| {
        let layout = Layout::from_fn(Size::new(width, height).unwrap(), |point| point != Point::new(0, 0));
        to_mbf(&layout.unwrap()).is_some_and(|bytes| read_mbf(&bytes).is_ok())
    };
    assert_eq!([fits(255, 255), fits(256, 5), fits(5, 256)], [true, false, false]);
}

#[test]
fn every_truncation_is_refused() {
    for bytes in layouts(30, 20).map(|layout| to_mbf(&layout).unwrap()) {
        for length in 0..bytes.len() {
            let cause = if length < 4 { ImportError::Foreign } else { ImportError::Cut(Format::Mbf) };
            assert_eq!(read_mbf(&bytes[..length]), Err(cause));
        }
    }
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    let damaged = Err(ImportError::Damaged(Format::Mbf));
    assert_eq!(read_mbf(&[5, 5, 0, 1, 5, 0]), damaged, "a mine off the board");
    assert_eq!(read_mbf(&[5, 5, 0, 2, 1, 1, 1, 1]), damaged, "two mines on one tile");
    assert_eq!(read_mbf(&[5, 5, 0, 1, 1, 1, 2, 2]), damaged, "a mine too many");
    assert_eq!(read_mbf(&[5, 5, 0, 0]), Err(ImportError::MineCount));
    assert_eq!(read_mbf(&[4, 9, 0, 1, 1, 1]), Err(ImportError::BoardSize { width: 4, height: 9 }));
}
