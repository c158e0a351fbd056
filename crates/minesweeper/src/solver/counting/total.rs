//! The mine total, which ties the independent parts together.

use super::weight::{Weight, pick};
use rand::Rng;

/// The layouts of some parts together, by their mines above the fewest. Halving
/// the list keeps memory in proportion to the spread of that number.
pub struct Product {
    pub counts: Vec<Weight>,
    halves: Option<Box<[Product; 2]>>,
}

impl Product {
    pub fn of(parts: &[&[Weight]]) -> Self {
        if parts.len() < 2 {
            return Self { counts: parts.first().map_or(vec![Weight::ONE], |part| part.to_vec()), halves: None };
        }
        let (left, right) = parts.split_at(parts.len() / 2);
        let (left, right) = (Self::of(left), Self::of(right));
        let mut counts = vec![Weight::ZERO; left.counts.len() + right.counts.len() - 1];
        for (mines, &first) in left.counts.iter().enumerate() {
            for (sum, &second) in counts[mines..].iter_mut().zip(&right.counts) {
                *sum += first * second;
            }
        }
        Self { counts, halves: Some(Box::new([left, right])) }
    }

    /// Given the weight of everything else for each of [`Product::counts`],
    /// calls `part` with the same for each part in turn.
    pub fn share_out(&self, rest: &[Weight], part: &mut dyn FnMut(&[Weight])) {
        let Some([left, right]) = self.halves.as_deref() else { return part(rest) };
        for (half, other) in [(left, right), (right, left)] {
            let rest: Vec<_> = (0..half.counts.len()).map(|mines| dot(&other.counts, &rest[mines..])).collect();
            half.share_out(&rest, part);
        }
    }

    /// Splits `mines` above the fewest among the parts, as a random layout would, and adds each share to `shares`.
    pub fn draw(&self, mines: usize, rng: &mut impl Rng, shares: &mut Vec<usize>) {
        let Some([left, right]) = self.halves.as_deref() else { return shares.push(mines) };
        let splits =
            (0..=mines).filter_map(|here| Some((here, *left.counts.get(here)? * *right.counts.get(mines - here)?)));
        let here = pick(splits, rng).expect("the halves can hold what the whole can");
        left.draw(here, rng, shares);
        right.draw(mines - here, rng, shares);
    }
}

fn dot(left: &[Weight], right: &[Weight]) -> Weight {
    let mut sum = Weight::ZERO;
    left.iter().zip(right).for_each(|(&left, &right)| sum += left * right);
    sum
}

/// The ways to put `mines`, then one fewer and so on, on `tiles` that touch no number.
pub fn interior_ways(tiles: usize, mines: usize, length: usize) -> Vec<Weight> {
    let mut ways = vec![Weight::ZERO; length];
    let most = mines.min(tiles);
    let mut count = Weight::choose(tiles, most);
    for (slot, left) in ways.iter_mut().skip(mines - most).zip((0..=most).rev()) {
        *slot = count;
        count = count * (left as f64 / (tiles - left + 1) as f64);
    }
    ways
}

/// The weight of no mines, one and so on, where each tile is a mine with the chance `density`.
pub fn by_density(density: f64, length: usize) -> Vec<Weight> {
    std::iter::successors(Some(Weight::ONE), |&power| Some(power * (density / (1.0 - density)))).take(length).collect()
}
