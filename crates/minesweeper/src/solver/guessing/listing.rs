//! Listing every layout of a few unknown tiles.

use crate::solver::counting::grid::bits;
use crate::solver::counting::knowledge::Knowledge;

/// The unknown tiles around `centre`, as a bit for each place in `tiles`.
pub fn around(knowledge: &Knowledge, tiles: &[usize], centre: usize) -> u64 {
    let near = knowledge.grid.each(centre, knowledge.cells[centre].unknown);
    near.filter_map(|tile| tiles.iter().position(|&other| other == tile)).fold(0, |set, bit| set | 1 << bit)
}

/// Each layout, with a bit for each of `tiles`, which are all the unknown ones. There are none if `work_left` runs out.
pub fn layouts(knowledge: &Knowledge, tiles: &[usize], work_left: &mut usize) -> Option<Vec<u64>> {
    let mut clues = vec![Vec::new(); tiles.len()];
    for &clue in &knowledge.clues {
        let set = around(knowledge, tiles, clue);
        bits(set).for_each(|bit| clues[bit as usize].push((set, knowledge.cells[clue].need as u32)));
    }
    let mut lister = Lister { clues, layouts: Vec::new(), work_left };
    lister.extend(0, 0, knowledge.mines_left as u32)?;
    Some(lister.layouts)
}

struct Lister<'a> {
    /// For each tile, the tiles and the need of every number that it touches.
    clues: Vec<Vec<(u64, u32)>>,
    layouts: Vec<u64>,
    work_left: &'a mut usize,
}

impl Lister<'_> {
    /// Lists every layout that starts with `layout` on the tiles before `next`.
    fn extend(&mut self, layout: u64, next: usize, mines: u32) -> Option<()> {
        *self.work_left = self.work_left.checked_sub(1)?;
        if mines as usize > self.clues.len() - next {
            return Some(());
        } else if next == self.clues.len() {
            self.layouts.push(layout);
            return Some(());
        }
        for here in 0..=mines.min(1) {
            let layout = layout | u64::from(here) << next;
            let fits = |&(tiles, need): &(u64, u32)| {
                let placed = (layout & tiles).count_ones();
                placed <= need && need <= placed + (tiles >> next >> 1).count_ones()
            };
            if self.clues[next].iter().all(fits) {
                self.extend(layout, next + 1, mines - here)?;
            }
        }
        Some(())
    }
}
