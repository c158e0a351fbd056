//! Explaining a position: the easiest steps that reach a safe tile.

use super::comparison::Comparison;
use super::explanation::Explanation;
use super::known::KnownMines;
use super::steps::simple_steps;
use super::{naming, several};
use crate::Point;
use crate::solver::counting::grid::distance;
use crate::solver::counting::knowledge::Knowledge;
use crate::solver::counting::odds::Odds;
use crate::solver::pattern::{Grade, Pattern};
use crate::solver::position::{Impossible, MineTotal, Position};

/// How many last steps of one or two numbers are tried in search of the shortest run.
const ENDINGS_COMPARED: usize = 24;

/// The steps of the lowest grade that reach a safe tile, unless no tile is provably safe.
///
/// ```
/// use minesweeper::{Game, solver::{self, Grade, Position}};
///
/// let game = Game::from_link("5x5.2.4.IoAAAA".parse().unwrap());
/// let explanation = solver::explain(&Position::of(&game)).unwrap().unwrap();
/// assert_eq!((explanation.grade(), explanation.pattern.name()), (Grade::TwoNumbers, "1-2-1"));
/// assert_eq!(explanation.steps.len(), 1);
/// ```
pub fn explain(position: &Position) -> Result<Option<Explanation>, Impossible> {
    explain_near(position, MineTotal::Known, None)
}

/// Of explanations that are equally easy, it takes the closest to `near`.
pub fn explain_near(
    position: &Position,
    total: MineTotal,
    near: Option<Point>,
) -> Result<Option<Explanation>, Impossible> {
    let away = |point: Point| near.map_or(0, |near| distance(point, near));
    let read = Knowledge::of(position);
    // A few numbers can seem to prove a tile in a position that no layout fits.
    let mut deduced = read.clone();
    deduced.deduce()?;
    Odds::default().count(&deduced, total)?;

    let known = KnownMines::find(&read, Grade::OneNumber)?;
    let mut explanations = simple_explanations(position, &known, away);
    for total in [MineTotal::Unknown, total] {
        if explanations.is_empty() {
            explanations = several::explanations(position, &known, total)?;
        }
    }
    Ok(explanations.into_iter().min_by_key(|explanation| (effort(explanation), away(explanation.last_step().safe[0]))))
}

/// Explanations in which no step has more than two numbers.
fn simple_explanations(position: &Position, known: &KnownMines, away: impl Fn(Point) -> u32) -> Vec<Explanation> {
    let mut endings: Vec<_> = known.endings.iter().collect();
    let place = |reason: Comparison| reason.less.map(|number| away(known.read.grid.point(number)));
    endings.sort_by_key(|ending| (ending.premises.len(), place(ending.reason), ending.reason));
    endings.dedup_by_key(|ending| ending.reason);
    let runs = endings.into_iter().take(ENDINGS_COMPARED).map(|ending| {
        let earlier = known.steps_for(&ending.premises);
        earlier.iter().chain([ending]).map(|step| step.reason).collect()
    });
    let runs: Vec<Vec<_>> = runs.collect();
    let fewest = runs.iter().map(Vec::len).min();
    let shortest = runs.into_iter().filter(|run| Some(run.len()) == fewest);
    shortest.map(|run| naming::explanation(position, simple_steps(position, known.read, run))).collect()
}

/// Orders the explanations of one position, the easiest to follow first.
fn effort(explanation: &Explanation) -> impl Ord + use<> {
    let frames: usize = explanation.steps.iter().map(|step| step.frames.len()).sum();
    // A shape that players know by sight is easier than its frames suggest.
    let unfamiliarity = match explanation.pattern {
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne | Pattern::OneThreeOneCorner | Pattern::TwoTwoTwoCorner => 0,
        Pattern::Full | Pattern::OneOne => 1,
        Pattern::OneTwo => 2,
        Pattern::Hole | Pattern::Triangle => 3,
        Pattern::Tight | Pattern::Reduction | Pattern::Chain | Pattern::Counting => 4,
    };
    (explanation.most_numbers_at_once().max(2), unfamiliarity, frames)
}
