use crate::{layout, level, shown};
use minesweeper::{BoardLink, Game, Layout, LinkError, Move, Point};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

fn random_link(rng: &mut SmallRng, width: u32, height: u32) -> BoardLink {
    let level = level(width, height, rng.random_range(1..=width * height - 9));
    let first = level.size().point(rng.random_range(0..level.size().area()));
    BoardLink { layout: Layout::random(level, first, rng), first }
}

fn small_links() -> impl Iterator<Item = BoardLink> {
    let mut rng = SmallRng::seed_from_u64(1);
    (5..20).flat_map(|width| (5..13).map(move |height| (width, height))).map(move |(w, h)| random_link(&mut rng, w, h))
}

#[test]
fn a_link_gives_its_layout_with_the_first_open_made() {
    for (text, rows, position) in [
        ("5x5.0.0.AAQEgA", "..... ..... ...*. ..... .*..*", "00000 00111 001## 112## #####"),
        ("5x5.2.4.IoAAAA", "..*.. .*.*. ..... ..... .....", "##### ##### 11211 00000 00000"),
        ("5x5.0.0.IQhCAA", "..*.. ..*.. ..*.. ..*.. ..*..", "02### 03### 03### 03### 02###"),
        ("6x5.1.0.gAAABA", "*..... ...... ...... ...... .....*", "#1#### ###### ###### ###### ######"),
    ] {
        let link: BoardLink = text.parse().unwrap();
        assert_eq!((&link.layout, link.to_string().as_str()), (&layout(rows), text));
        assert_eq!(shown(&Game::from_link(link)), position);
    }
}

#[test]
fn a_game_gives_the_link_that_retries_it() {
    let link: BoardLink = "5x5.2.4.IoAAAA".parse().unwrap();
    let mut game = Game::from_link(link.clone());
    game.apply(Move::Open(Point::new(1, 1)), 10);
    assert_eq!(game.recording().link(), Some(link));
}

#[test]
fn any_board_comes_back() {
    for link in small_links().chain([random_link(&mut SmallRng::seed_from_u64(1), 500, 500)]) {
        assert_eq!(link.to_string().parse(), Ok(link));
    }
}

#[test]
fn every_truncation_is_refused() {
    for text in small_links().map(|link| link.to_string()) {
        for length in 0..text.len() {
            let cause = text[..length].parse::<BoardLink>().unwrap_err();
            assert!(matches!(cause, LinkError::Shape | LinkError::Length { .. }), "{}", &text[..length]);
        }
    }
}

#[test]
fn a_changed_character_is_refused_or_gives_a_playable_board() {
    let mut rng = SmallRng::seed_from_u64(2);
    for link in small_links() {
        for letter in ["0", "9", ".", "x", "_", "=", " ", "é", "９", ""] {
            let mut text = link.to_string();
            let at = rng.random_range(0..text.len());
            text.replace_range(at..=at, letter);
            assert!(text.parse().map_or(true, |link| !shown(&Game::from_link(link)).contains('!')), "{text}");
        }
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let oversized = format!("5x5.0.0.{}", "A".repeat(1_000_000));
    for (text, cause) in [
        ("5.5.0.0.AAQEgA", LinkError::Shape),
        ("5x5.-1.0.AAQEgA", LinkError::Shape),
        ("4x5.0.0.AAQE", LinkError::Side),
        ("5x501.0.0.AAQEgA", LinkError::Side),
        ("5x5.5.0.AAQEgA", LinkError::FirstOutside),
        ("5x5.0.65536.AAQEgA", LinkError::FirstOutside),
        ("5x5.3.2.AAQEgA", LinkError::FirstIsMine),
        ("5x5.0.0.AAQEgA==", LinkError::Length { expected: 6, found: 8 }),
        (&oversized, LinkError::Length { expected: 6, found: 1_000_000 }),
        ("5x5.0.0.AAQ+gA", LinkError::Character),
        ("5x5.0.0.AAQEwA", LinkError::Padding),
        ("5x5.0.0.AAQEgB", LinkError::Padding),
        ("5x5.0.0.AAAAAA", LinkError::NoMines),
    ] {
        assert_eq!(text.parse::<BoardLink>(), Err(cause), "{text:.30}");
    }
}
