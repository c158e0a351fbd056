//! Drawing pairs from a deck, and laying them out.

use cards::{Dealt, Face, Size};
use rand::{Rng, RngExt, seq::SliceRandom};

fn looks_the_same(one: &Face, other: &Face) -> bool {
    match (one, other) {
        (Face::Text { text, .. }, Face::Text { text: other, .. }) => text == other,
        (Face::Photo { id, .. }, Face::Photo { id: other, .. }) => id == other,
        _ => one == other,
    }
}

fn share_a_face(one: &[Face; 2], other: &[Face; 2]) -> bool {
    one.iter().any(|face| other.iter().any(|other| looks_the_same(face, other)))
}

/// Each pair comes next with a chance in proportion to its `weight`. Pairs that share a face meet only where the board
/// can't be filled otherwise.
pub fn draw(
    mut pairs: Vec<[Face; 2]>,
    size: Size,
    weight: impl Fn(&[Face; 2]) -> u32,
    rng: &mut impl Rng,
) -> Option<Vec<[Face; 2]>> {
    let (mut drawn, mut spare) = (Vec::new(), Vec::new());
    let mut weights: Vec<_> = pairs.iter().map(weight).collect();
    while drawn.len() < size.pairs() && !pairs.is_empty() {
        let mut lot = rng.random_range(0..weights.iter().sum::<u32>());
        let nth = weights.iter().position(|&weight| lot.checked_sub(weight).map(|rest| lot = rest).is_none())?;
        weights.swap_remove(nth);
        let pair = pairs.swap_remove(nth);
        if drawn.iter().any(|other| share_a_face(&pair, other)) { &mut spare } else { &mut drawn }.push(pair);
    }
    drawn.append(&mut spare);
    drawn.truncate(size.pairs());
    (drawn.len() == size.pairs()).then_some(drawn)
}

/// Cards that look the same must match. So must their partners then, or a game might not end.
pub fn lay_out(pairs: Vec<[Face; 2]>, has_two_backs: bool, rng: &mut impl Rng) -> Vec<Dealt> {
    let mut ranks = Vec::from_iter(0..pairs.len() as u8);
    for (nth, pair) in pairs.iter().enumerate() {
        for earlier in (0..nth).filter(|&earlier| share_a_face(pair, &pairs[earlier])) {
            let (old, new) = (ranks[nth], ranks[earlier]);
            ranks.iter_mut().filter(|rank| **rank == old).for_each(|rank| *rank = new);
        }
    }
    let halves = |([first, second], rank): ([Face; 2], u8)| {
        [
            Dealt { rank, face: first, has_second_back: false },
            Dealt { rank, face: second, has_second_back: has_two_backs },
        ]
    };
    let mut cards: Vec<_> = pairs.into_iter().zip(ranks).flat_map(halves).collect();
    cards.shuffle(rng);
    cards
}
