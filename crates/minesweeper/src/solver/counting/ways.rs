//! Counting the layouts of one part of the frontier, by dynamic programming.
//!
//! Groups are taken in order. Partial layouts that leave every active number
//! needing the same are one node, which holds their count for each number of
//! mines. A pass back over the same graph then gives each group's chance.

use super::frontier::{Frontier, Group, Part};
use super::weight::{Weight, pick};
use rand::Rng;
use std::ops::Range;

/// `CHOOSE[n][k]` is the number of ways to put `k` mines on `n` tiles.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut at = 0;
    while at < 81 {
        let (n, k) = (at / 9, at % 9);
        table[n][k] = match (n, k) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        at += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Node {
    /// What each active number still needs, four bits to a slot.
    needs: u128,
    fewest: u32,
    most: u32,
    /// Where its counts start in [`Ways::counts`], from that for `fewest` mines.
    start: u32,
    /// Where its edges start in [`Ways::edges`].
    edges: u32,
}

impl Node {
    fn counts(self) -> Range<usize> {
        self.start as usize..(self.start + self.most - self.fewest + 1) as usize
    }

    /// Where in [`Ways::counts`] this node's first count leads, with `mines` more.
    fn leads_to(self, next: Self, mines: u32) -> usize {
        (next.start + self.fewest + mines - next.fewest) as usize
    }
}

#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    mines: u32,
}

pub enum Counted {
    /// The part's last node.
    Exactly(usize),
    NoLayout,
    OverBudget,
}

#[derive(Default)]
pub struct Ways {
    /// Roughly the memory written so far, in counts.
    pub work: usize,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    counts: Vec<Weight>,
    /// For each group, the nodes before it and the end of their edges.
    layers: Vec<(Range<usize>, usize)>,
    table: Vec<u32>,
    after: Vec<Weight>,
}

impl Ways {
    pub fn reset(&mut self, frontier: &Frontier) {
        self.work = 0;
        self.nodes.clear();
        self.edges.clear();
        self.counts.clear();
        self.layers.resize(frontier.groups.len(), (0..0, 0));
    }

    pub fn count(&mut self, frontier: &Frontier, part: &Part, allowance: usize) -> Counted {
        if part.too_wide {
            return Counted::OverBudget;
        }
        let (limit, before) = (self.work + allowance, (self.nodes.len(), self.edges.len(), self.counts.len()));
        let mut layer = self.nodes.len()..self.nodes.len() + 1;
        self.nodes.push(Node { needs: 0, fewest: 0, most: 0, start: self.counts.len() as u32, edges: 0 });
        self.counts.push(Weight::ONE);
        for index in part.groups.clone() {
            let group = &frontier.groups[index];
            let edges = self.edges.len();
            self.branch(frontier, group, layer.clone());
            self.layers[index] = (layer.clone(), self.edges.len());
            let mut end = self.counts.len();
            for node in &mut self.nodes[layer.end..] {
                node.start = end as u32;
                end = node.counts().end;
            }
            self.work += end - self.counts.len() + 3 * (self.edges.len() - edges);
            if self.edges.len() == edges {
                return Counted::NoLayout;
            } else if self.work > limit {
                self.nodes.truncate(before.0);
                self.edges.truncate(before.1);
                self.counts.truncate(before.2);
                return Counted::OverBudget;
            }
            self.counts.resize(end, Weight::ZERO);
            self.carry_forward(index, group.tiles.len());
            layer = layer.end..self.nodes.len();
        }
        Counted::Exactly(layer.start)
    }

    /// Adds the nodes that follow `layer`, for each number of mines that `group` can hold.
    fn branch(&mut self, frontier: &Frontier, group: &Group, layer: Range<usize>) {
        let touches = &frontier.touches[group.touches.clone()];
        let (mut new_needs, mut one_each) = (0, 0);
        for touch in touches {
            new_needs |= u128::from(touch.new_need) << (4 * touch.slot);
            one_each |= 1 << (4 * touch.slot);
        }
        self.table.clear();
        self.table.resize((2 * layer.len() * (group.tiles.len() + 1)).next_power_of_two(), 0);
        for from in layer {
            self.nodes[from].edges = self.edges.len() as u32;
            let Node { needs, fewest, most, .. } = self.nodes[from];
            let needs = needs + new_needs;
            let (mut least, mut greatest) = (0, group.tiles.len() as u32);
            for touch in touches {
                let need = (needs >> (4 * touch.slot)) as u32 & 15;
                least = least.max(need.saturating_sub(touch.room.into()));
                greatest = greatest.min(need);
            }
            for mines in least..greatest + 1 {
                let to = self.node_for(needs - u128::from(mines) * one_each);
                let next = &mut self.nodes[to as usize];
                next.fewest = next.fewest.min(fewest + mines);
                next.most = next.most.max(most + mines);
                self.edges.push(Edge { to, mines });
            }
        }
    }

    /// Finds or adds a node of the new layer. Node 0 is never in one, so 0 marks a gap in the table.
    fn node_for(&mut self, needs: u128) -> u32 {
        let hash = (needs as u64 ^ ((needs >> 64) as u64).rotate_left(2)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut place = (hash >> (64 - self.table.len().trailing_zeros())) as usize;
        while self.table[place] != 0 {
            if self.nodes[self.table[place] as usize].needs == needs {
                return self.table[place];
            }
            place = (place + 1) & (self.table.len() - 1);
        }
        self.table[place] = self.nodes.len() as u32;
        self.nodes.push(Node { needs, fewest: u32::MAX, most: 0, start: 0, edges: 0 });
        self.table[place]
    }

    fn carry_forward(&mut self, group: usize, size: usize) {
        let (layer, mut end) = self.layers[group].clone();
        for &node in self.nodes[layer].iter().rev() {
            for edge in &self.edges[node.edges as usize..end] {
                let to = node.leads_to(self.nodes[edge.to as usize], edge.mines);
                let (earlier, later) = self.counts.split_at_mut(to);
                for (sum, &count) in later.iter_mut().zip(&earlier[node.counts()]) {
                    *sum += count * CHOOSE[size][edge.mines as usize];
                }
            }
            end = node.edges as usize;
        }
    }

    /// The fewest mines that a counted part can hold, and its layouts for each number from that up.
    pub fn totals(&self, last: usize) -> (usize, &[Weight]) {
        (self.nodes[last].fewest as usize, &self.counts[self.nodes[last].counts()])
    }

    /// Draws a layout of a counted part that has `extra` mines above its fewest, and sets each group's `mines`.
    pub fn draw(
        &self,
        frontier: &Frontier,
        part: &Part,
        last: usize,
        extra: usize,
        rng: &mut impl Rng,
        mines: &mut [u32],
    ) {
        let (mut to, mut left) = (last, self.nodes[last].fewest + extra as u32);
        for group in part.groups.clone().rev() {
            let size = frontier.groups[group].tiles.len();
            let (layer, mut end) = self.layers[group].clone();
            let mut steps = Vec::new();
            for from in layer.rev() {
                let node = self.nodes[from];
                for edge in self.edges[node.edges as usize..end].iter().filter(|edge| edge.to as usize == to) {
                    let before = left.checked_sub(edge.mines + node.fewest);
                    let count = before.and_then(|before| self.counts[node.counts()].get(before as usize));
                    steps.extend(count.map(|&count| ((from, edge.mines), count * CHOOSE[size][edge.mines as usize])));
                }
                end = node.edges as usize;
            }
            (to, mines[group]) = pick(steps, rng).expect("a count is the sum of those that lead to it");
            left -= mines[group];
        }
    }

    /// Sets the chance of each group of a counted part. `rest` is the weight of
    /// the rest of the board for each of the part's totals. Uses up the counts.
    pub fn weigh(&mut self, frontier: &Frontier, part: &Part, last: usize, rest: &[Weight], chances: &mut [f64]) {
        self.counts[self.nodes[last].counts()].copy_from_slice(rest);
        for group in part.groups.clone().rev() {
            let size = frontier.groups[group].tiles.len();
            let (mut mined, mut clear) = (Weight::ZERO, Weight::ZERO);
            let (layer, mut end) = self.layers[group].clone();
            for &node in self.nodes[layer].iter().rev() {
                self.after.clear();
                self.after.resize(node.counts().len(), Weight::ZERO);
                for edge in &self.edges[node.edges as usize..end] {
                    let to = node.leads_to(self.nodes[edge.to as usize], edge.mines);
                    let mut through = Weight::ZERO;
                    let counts = self.counts[node.counts()].iter().zip(&self.counts[to..]);
                    for (sum, (&before, &onward)) in self.after.iter_mut().zip(counts) {
                        let onward = onward * CHOOSE[size][edge.mines as usize];
                        *sum += onward;
                        through += before * onward;
                    }
                    mined += through * f64::from(edge.mines);
                    clear += through * f64::from(size as u32 - edge.mines);
                }
                self.counts[node.counts()].copy_from_slice(&self.after);
                end = node.edges as usize;
            }
            chances[group] = chance(mined, clear);
        }
    }
}

/// `mined / (mined + clear)`, which is 0 or 1 only if one of them is zero.
pub fn chance(mined: Weight, clear: Weight) -> f64 {
    if mined.is_zero() || clear.is_zero() {
        return f64::from(u8::from(!mined.is_zero()));
    }
    let mut all = mined;
    all += clear;
    uncertain(mined.share_of(all))
}

/// Keeps a chance off 0 and 1, which stand for proof.
pub fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::EPSILON, 1.0 - f64::EPSILON)
}
