//! A game in rounds, each of which opens all that the easiest steps reach.

use crate::solver::board::prove;
use crate::solver::counting::knowledge::Knowledge;
use crate::solver::counting::odds::Odds;
use crate::solver::pattern::Grade;
use crate::solver::position::Position;
use crate::{Layout, Point};

/// The grade of each round that clears `layout` from `first`. There are none if it needs a guess.
///
/// ```
/// use minesweeper::{BoardLink, solver::{self, Grade}};
///
/// let BoardLink { layout, first } = "5x5.2.4.IoAAAA".parse().unwrap();
/// assert_eq!(solver::rounds(&layout, first).unwrap()[0], Grade::TwoNumbers);
/// ```
///
/// # Panics
/// If `first` is off the board or a mine.
pub fn rounds(layout: &Layout, first: Point) -> Option<Vec<Grade>> {
    assert!(layout.size().contains(first) && !layout.is_mine(first));
    let closed = Position::from_fn(layout.size(), layout.mine_count(), |_| None);
    let (mut position, mut grades, mut odds) = (closed.after(layout, &[first]), Vec::new(), Odds::default());
    while !position.is_won() {
        let round = Round::of(position, &mut odds)?;
        grades.push(round.grade);
        position = round.play(layout);
    }
    Some(grades)
}

pub struct Round {
    pub position: Position,
    /// The least at which steps reach a safe tile.
    pub grade: Grade,
    /// Every tile that steps of that grade prove safe.
    pub safe: Vec<Point>,
}

impl Round {
    /// There is none if no tile is provably safe. Mines that earlier rounds proved have to be proved again.
    pub fn of(position: Position, odds: &mut Odds) -> Option<Self> {
        let mut knowledge = Knowledge::of(&position);
        let grade = Grade::ALL.into_iter().find(|&grade| prove(&mut knowledge, grade, odds))?;
        Some(Self { position, grade, safe: knowledge.grid.points(knowledge.safe_tiles()) })
    }

    pub fn is_hard(&self) -> bool {
        self.grade > Grade::OneNumber
    }

    /// The position after it, where the mines are those of `layout`.
    pub fn play(&self, layout: &Layout) -> Position {
        self.position.after(layout, &self.safe)
    }
}
