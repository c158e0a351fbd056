//! Drawing a random layout from among those that fit what is known.

use super::knowledge::{Knowledge, State};
use super::odds::{Odds, USUAL_DENSITY};
use super::total::{by_density, interior_ways};
use super::weight::{Weight, pick};
use crate::Layout;
use crate::solver::position::{Impossible, MineTotal};
use rand::{Rng, RngExt, seq::SliceRandom};

/// Without a total, a small board often gets no mine at all.
const ATTEMPTS: usize = 100;

/// A layout that fits `knowledge`, each being equally likely or, if the total is ignored, as likely as at
/// the usual density. There is none if they are too many to count, or if they lack a mine or a safe tile.
pub fn layout(mut knowledge: Knowledge, total: MineTotal, rng: &mut impl Rng) -> Result<Option<Layout>, Impossible> {
    let mut odds = Odds::default();
    knowledge.deduce()?;
    odds.count_parts(&knowledge, total)?;
    if !odds.is_within_budget(total) {
        return Ok(None);
    }
    (0..ATTEMPTS).find_map(|_| once(&knowledge, &mut odds, total, rng).transpose()).transpose()
}

fn once(
    knowledge: &Knowledge,
    odds: &mut Odds,
    total: MineTotal,
    rng: &mut impl Rng,
) -> Result<Option<Layout>, Impossible> {
    let mut interior: Vec<_> = knowledge.interior_tiles().collect();
    // Each part's mines above its fewest.
    let mut shares = Vec::new();
    let inside = if total == MineTotal::Known {
        let (product, spare) = (odds.product(&odds.counted), knowledge.mines_left as usize - odds.fewest);
        let rest = interior_ways(interior.len(), spare, product.counts.len());
        let extra = pick_total(&product.counts, &rest, rng)?;
        product.draw(extra, rng, &mut shares);
        spare - extra
    } else {
        for part in &odds.counted {
            let (_, counts) = odds.ways.totals(part.last);
            shares.push(pick_total(counts, &by_density(USUAL_DENSITY, counts.len()), rng)?);
        }
        interior.iter().filter(|_| rng.random_bool(USUAL_DENSITY)).count()
    };

    let mut in_groups = vec![0; odds.frontier.groups.len()];
    for (counted, extra) in odds.counted.iter().zip(shares) {
        odds.ways.draw(&odds.frontier, &odds.frontier.parts[counted.part], counted.last, extra, rng, &mut in_groups);
    }
    let mut is_mine: Vec<_> = knowledge.cells.iter().map(|cell| cell.state == State::Mine).collect();
    let mut scatter = |tiles: &mut [usize], mines: usize| {
        tiles.partial_shuffle(rng, mines).0.iter().for_each(|&tile| is_mine[tile] = true);
    };
    scatter(&mut interior, inside);
    for (group, mines) in odds.frontier.groups.iter().zip(in_groups) {
        scatter(&mut odds.frontier.tiles[group.tiles.clone()], mines as usize);
    }
    Ok(Layout::from_fn(knowledge.grid.size, |point| is_mine[knowledge.grid.tile(point)]))
}

/// A place in `counts`, where `rest` has the weight of the rest of the board for each.
fn pick_total(counts: &[Weight], rest: &[Weight], rng: &mut impl Rng) -> Result<usize, Impossible> {
    pick(counts.iter().zip(rest).map(|(&count, &rest)| count * rest).enumerate(), rng).ok_or(Impossible)
}
