//! No luck: a forced guess is always safe, and a needless one always loses.

use super::judge::{Judge, Judgement};
use crate::solver::counting::draw;
use crate::solver::counting::grid::distance;
use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::counting::odds::Odds;
use crate::solver::counting::weight::pick;
use crate::solver::position::{Impossible, MineTotal, Position};
use crate::{Layout, Point};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use serde::{Deserialize, Serialize};

/// What an open or a chord comes to under No luck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// [`Judgement::Unjudged`] means that the position was too large to judge.
    pub judgement: Judgement,
    /// The layout to make the move on, which decides whether it loses. It fits every number shown so far. There is
    /// none if the move mustn't be made: no layout was found that spares it, and no proof that there is none.
    pub layout: Option<Layout>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SafeTiles {
    /// The closed tiles that are safe in every layout, in reading order.
    pub tiles: Vec<Point>,
    /// If not, some may be missing.
    pub exact: bool,
}

pub fn safe_tiles(position: &Position) -> Result<SafeTiles, Impossible> {
    let Judge { knowledge, odds, .. } = Judge::of(position)?;
    let safe = knowledge.grid.tiles().filter(|&tile| knowledge.state(tile) == State::Safe);
    Ok(SafeTiles { tiles: knowledge.grid.points(safe), exact: odds.is_exact() })
}

/// Judges the open or chord that opens `tiles`, and moves the mines of `layout` if they give the other result.
///
/// ```
/// use minesweeper::solver::{Judgement, Position};
/// use minesweeper::{Game, Point, solver};
///
/// let game = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
/// let (layout, guess) = (game.recording().layout().unwrap(), Point::new(3, 4));
/// let ruling = solver::referee(layout, &Position::of(&game), &[guess], 1).unwrap();
/// assert_eq!(ruling.judgement, Judgement::NeedlessGuess);
/// assert!(ruling.layout.unwrap().is_mine(guess) && !layout.is_mine(guess));
/// ```
pub fn referee(layout: &Layout, position: &Position, tiles: &[Point], seed: u64) -> Result<Ruling, Impossible> {
    let is_closed = |&tile: &Point| position.size().contains(tile) && position.number(tile).is_none();
    if tiles.is_empty() || !tiles.iter().all(is_closed) || !fits(layout, position) {
        return Err(Impossible);
    }
    let mut judge = Judge::of(position)?;
    let mut risks = judge.tiles(tiles);
    let (judgement, knowledge) = (judge.judge_opens(&risks), judge.knowledge);
    risks.retain(|&tile| knowledge.state(tile) != State::Safe);
    risks.sort_unstable();
    risks.dedup();
    let rng = &mut Rng::seed_from_u64(seed);
    let loses = tiles.iter().any(|&tile| layout.is_mine(tile));
    let unmoved = |judgement| Ruling { judgement, layout: Some(layout.clone()) };
    Ok(match judgement {
        Judgement::ForcedGuess | Judgement::Unjudged if loses => match spare(knowledge, &risks, layout, rng) {
            Ok(layout) => Ruling { judgement, layout },
            // That is the proof which the count didn't reach.
            Err(Impossible) if risks.len() == 1 => unmoved(Judgement::Mistake),
            Err(Impossible) => unmoved(judgement),
        },
        Judgement::NeedlessGuess if !loses => match punish(knowledge, &risks, rng) {
            None => unmoved(Judgement::Unjudged),
            layout => Ruling { judgement, layout },
        },
        _ => unmoved(judgement),
    })
}

fn fits(layout: &Layout, position: &Position) -> bool {
    let shows = |point, number| !layout.is_mine(point) && layout.mines_around(point) == number;
    (layout.size(), layout.mine_count()) == (position.size(), position.mines())
        && position.size().points().all(|point| position.number(point).is_none_or(|number| shows(point, number)))
}

/// A layout with no mine on `risks`. If those are too many to count, the mines beside numbers
/// stay as in `layout`, except within a circle that grows until one is found or the circle is too large to count.
fn spare(
    mut knowledge: Knowledge,
    risks: &[usize],
    layout: &Layout,
    rng: &mut Rng,
) -> Result<Option<Layout>, Impossible> {
    risks.iter().for_each(|&tile| knowledge.settle(tile, false));
    if let Some(layout) = draw::layout(knowledge.clone(), MineTotal::Known, rng)? {
        return Ok(Some(layout));
    }
    let grid = knowledge.grid;
    let frontier = grid.points(knowledge.unknown_tiles().filter(|&tile| knowledge.numbers_near(tile) != 0));
    let within = |radius: u32| {
        let mut local = knowledge.clone();
        let far = frontier.iter().filter(|&&point| distance(point, grid.point(risks[0])) > radius * radius);
        far.for_each(|&point| local.settle(grid.tile(point), layout.is_mine(point)));
        draw::layout(local, MineTotal::Known, rng).ok()
    };
    Ok([3, 5, 8, 12, 20, 40, 100, 300].into_iter().find_map(within).flatten())
}

/// A layout with a mine on one of `risks` at least, unless those are too many to count.
fn punish(mut knowledge: Knowledge, risks: &[usize], rng: &mut Rng) -> Option<Layout> {
    // Sorting the layouts by the first of the tiles that is a mine counts each once.
    let (mut cases, mut odds) = (Vec::new(), Odds::default());
    for &tile in risks {
        let mut case = knowledge.clone();
        case.settle(tile, true);
        if case.deduce().and_then(|()| odds.count(&case, MineTotal::Known)).is_ok() {
            cases.push((case, odds.layouts?));
        }
        knowledge.settle(tile, false);
    }
    draw::layout(pick(cases, rng)?, MineTotal::Known, rng).ok()?
}
