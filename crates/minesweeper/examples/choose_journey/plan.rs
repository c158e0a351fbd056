//! What each board should be like.

use minesweeper::journey::{Board, Idea};
use minesweeper::solver::{Grade, Pattern};
use minesweeper::{Level, Size};

/// Some boards, each with a width, a height and mines. Those between two of them grow evenly.
const SIZES: [(u8, [u32; 3]); 20] = [
    (1, [5, 5, 3]),
    (8, [7, 7, 8]),
    (9, [7, 7, 7]),
    (15, [9, 9, 12]),
    (16, [7, 7, 9]),
    (25, [9, 9, 15]),
    (26, [7, 7, 10]),
    (37, [9, 9, 17]),
    (38, [7, 7, 11]),
    (49, [10, 10, 20]),
    (50, [9, 9, 17]),
    (60, [10, 10, 22]),
    (61, [8, 8, 14]),
    (70, [10, 10, 22]),
    (78, [16, 16, 40]),
    (80, [16, 16, 40]),
    (89, [30, 16, 99]),
    (90, [30, 16, 99]),
    (91, [7, 7, 10]),
    (98, [10, 10, 20]),
];

pub struct Plan {
    pub board: Board,
    pub level: Level,
    pub asks: Vec<Ask>,
    /// The fewest rounds that single numbers play, so that a board isn't over at once.
    pub easy_rounds: usize,
}

/// A board needs these ideas in this many shapes, between them.
pub struct Ask {
    pub ideas: Vec<Idea>,
    pub times: usize,
}

impl Plan {
    pub fn of(board: Board) -> Self {
        let easy_rounds = if board.chapter().number() <= 2 { 3 + usize::from(board.number()) / 3 } else { 2 };
        Self { board, level: level(board.number()), asks: asks(board), easy_rounds }
    }
}

fn level(number: u8) -> Level {
    let Some(&[(first, from), (last, to)]) = SIZES.windows(2).find(|pair| number <= pair[1].0) else {
        return if number == Board::COUNT { Level::HARD } else { Level::MEDIUM };
    };
    let share = f64::from(number - first) / f64::from(last - first);
    let between = |from: f64, to: f64| from + (to - from) * share;
    let [width, height] = [0, 1].map(|side| between(from[side].into(), to[side].into()).round() as u32);
    let density = |[width, height, mines]: [u32; 3]| f64::from(mines) / f64::from(width * height);
    let mines = (between(density(from), density(to)) * f64::from(width * height)).round() as u32;
    Size::new(width, height).and_then(|size| Level::new(size, mines)).expect("the sizes are playable")
}

fn asks(board: Board) -> Vec<Ask> {
    let is_hard = |idea: &Idea| match idea {
        Idea::Pattern(pattern) => pattern.grade() > Grade::OneNumber,
        _ => !matches!(idea, Idea::Numbers | Idea::Chords),
    };
    let taught = Board::all().take(board.number().into()).filter_map(Board::lesson).filter(is_hard);
    let (new, earlier): (Vec<_>, Vec<_>) = taught.partition(|&idea| Board::teaching(idea).chapter() == board.chapter());
    let ask = |ideas: &[Idea], times| Ask { ideas: ideas.into(), times };
    let Some(&latest) = new.last() else {
        // A large board mixes the families of patterns.
        return earlier.chunks(4).map(|ideas| ask(ideas, 2)).collect();
    };
    let mut asks = match latest {
        _ if board == board.chapter().last_board() && new.len() > 1 => {
            new.iter().map(|&idea| ask(&[idea], 1)).collect()
        }
        Idea::Pattern(Pattern::OneOne | Pattern::OneTwo | Pattern::Reduction) => vec![ask(&[latest], 3)],
        Idea::Pattern(Pattern::TwoTwoTwoCorner) | Idea::Corner | Idea::CoinToss => vec![ask(&[latest], 1)],
        _ => vec![ask(&[latest], 2)],
    };
    // The later ideas are rare, and a board with three of them takes too long to find.
    let is_common = board.lesson().is_none() && board.chapter().number() <= 5;
    asks.push(ask(&new, if is_common { 3 } else { 2 }));
    asks.extend((board.lesson().is_none() && !earlier.is_empty()).then(|| ask(&earlier, 1)));
    asks
}
