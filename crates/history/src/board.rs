//! What a game was played on and by which rules, and their names in the address.

use minesweeper::solver::Grade;
use minesweeper::{Level, Size};
use records::{Entry, FirstOpen, Rules};

/// A level of Minesweeper, or the card game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Mines { size: Size, mines: u32 },
    Cards,
}

impl Board {
    const NAMED: [(&str, Self); 4] = [
        ("easy", Self::level(Level::EASY)),
        ("medium", Self::level(Level::MEDIUM)),
        ("hard", Self::level(Level::HARD)),
        ("cards", Self::Cards),
    ];

    const fn level(level: Level) -> Self {
        Self::Mines { size: level.size(), mines: level.mines() }
    }

    pub fn of(entry: &Entry) -> Self {
        entry.mine_result().map_or(Self::Cards, |result| Self::Mines { size: result.size, mines: result.mines })
    }

    /// Such as `hard`, or `8x8.10` for ten mines.
    pub fn name(self) -> String {
        match (self, Self::NAMED.iter().find(|(_, board)| *board == self)) {
            (Self::Mines { size, mines }, None) => format!("{}x{}.{mines}", size.width(), size.height()),
            (_, named) => named.map_or("", |(name, _)| name).into(),
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|named| named.0 == name).map(|named| named.1).or_else(|| {
            let (width, rest) = name.split_once('x')?;
            let (height, mines) = rest.split_once('.')?;
            Some(Self::Mines {
                size: Size::any(width.parse().ok()?, height.parse().ok()?)?,
                mines: mines.parse().ok()?,
            })
        })
    }

    /// Lowest for cards, and then by area, mines and width.
    pub(crate) fn rank(self) -> u64 {
        let Self::Mines { size, mines } = self else { return 0 };
        (size.area() as u64) << 32 | u64::from(mines) << 10 | u64::from(size.width())
    }
}

/// The boards that have games, the smallest first.
pub fn boards(entries: &[Entry]) -> Vec<Board> {
    let mut boards = Vec::<Board>::new();
    for board in entries.iter().map(Board::of) {
        if let Err(place) = boards.binary_search_by_key(&board.rank(), |known| known.rank()) {
            boards.insert(place, board);
        }
    }
    boards
}

/// Every set of rules, the plainest first.
pub fn all_rules() -> Vec<Rules> {
    let classic = FirstOpen::ALL.map(|first_open| Rules { first_open, ..Rules::CLASSIC });
    let graded = Grade::ALL.map(|grade| Rules { grade: Some(grade), ..Rules::NO_GUESS });
    let with_luck = classic.into_iter().chain([Rules::NO_GUESS]).chain(graded);
    with_luck.flat_map(|rules| [rules, Rules { no_luck: true, ..rules }]).collect()
}

/// Such as `classic`, `classic.safe` or `no-guess.2.no-luck`.
pub fn rules_name(rules: Rules) -> String {
    let parts = [
        Some(rules.mode_name().to_owned()),
        rules.grade.map(|grade| grade.number().to_string()),
        (rules.first_open == FirstOpen::Safe).then(|| rules.first_open.name().into()),
        rules.no_luck.then(|| "no-luck".into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(".")
}
