//! The strongest opponent against an exact calculation, in fractions, of what each move is worth.

use cards::{Memory, Player, Size, Strength};
use num_rational::BigRational;
use rand::{SeedableRng, rngs::SmallRng};

const MOST_PAIRS: usize = 24;

fn fraction(over: usize, under: usize) -> BigRational {
    BigRational::new(over.into(), under.into())
}

/// For `[pairs][known]`, the lead in pairs that the player to move can expect from showing 0, 1 or 2 new cards.
/// None where the move can't be made.
fn values() -> Vec<Vec<[Option<BigRational>; 3]>> {
    let one = fraction(1, 1);
    let mut table = vec![vec![[None, None, Some(fraction(0, 1))]]];
    for n in 1..=MOST_PAIRS {
        table.push(vec![[None, None, None]; n + 1]);
        for k in (0..=n).rev() {
            // A position that is out of range has no chance of coming up.
            let best = |n: usize, k: usize| {
                let moves = table[n].get(k).into_iter().flatten().flatten();
                moves.max().cloned().unwrap_or(fraction(0, 1))
            };
            let unseen = 2 * n - k;
            let (hit, miss) = (fraction(k, unseen), fraction(unseen - k, unseen));
            let after_hit = hit * (&one + best(n - 1, k.wrapping_sub(1)));
            let one_new = &after_hit - &miss * best(n, k + 1);
            let two_new = (k < n).then(|| {
                let pair = &one + best(n - 1, k);
                let (luck, gift) = (fraction(1, unseen - 1) * &pair, fraction(k, unseen - 1) * &pair);
                &after_hit + &miss * (luck - gift - fraction(unseen - k - 2, unseen - 1) * best(n, k + 2))
            });
            // If passing is best for one player it is for the other too, and neither gains anything more.
            table[n][k] = [(k >= 2).then(|| fraction(0, 1)), (k >= 1).then_some(one_new), two_new];
        }
    }
    table
}

/// Cards `2a` and `2a + 1` are animal `a`. The even cards of the first `known` animals have been seen.
fn memory_of(pairs: usize, known: usize) -> Memory {
    let mut memory = Memory::new(Size::of_pairs(MOST_PAIRS).unwrap());
    let mut show = |card: usize| memory.see(card, card as u8 / 2, Player::One);
    // Each is shown with a card of the last animal, which is then taken; on a full board, with the first card.
    for animal in 0..known {
        let other = if pairs < MOST_PAIRS { 2 * pairs } else { 2 * usize::from(animal == 0) };
        [2 * animal, other].into_iter().for_each(&mut show);
    }
    (2 * pairs..2 * MOST_PAIRS).for_each(show);
    memory
}

/// Plays the computer's turn, and counts the new cards that it means to show. None if chance gave it a pair at once.
fn new_cards(memory: &mut Memory, known: usize, rng: &mut SmallRng) -> Option<usize> {
    let is_known = |card: usize| card.is_multiple_of(2) && card / 2 < known;
    let [first, second] = [(); 2].map(|()| {
        let card = Strength::Perfect.choose(memory, rng);
        memory.see(card, card as u8 / 2, Player::Two);
        card
    });
    assert_ne!(first, second);
    if !is_known(first) && first / 2 < known {
        assert_eq!(second, first - 1, "it takes the pair");
        return None;
    }
    Some(usize::from(!is_known(first)) + usize::from(!is_known(second)))
}

#[test]
fn the_strongest_opponent_makes_the_best_move_in_every_state_but_never_passes_twice() {
    let (table, mut rng, mut passes) = (values(), SmallRng::seed_from_u64(1), 0);
    for (pairs, row) in table.iter().enumerate().skip(1) {
        // A full board with one card known can't come up: the first turn shows two.
        for (known, moves) in row.iter().enumerate().filter(|&(known, _)| (pairs, known) != (MOST_PAIRS, 1)) {
            let mut memory = memory_of(pairs, known);
            if known == pairs {
                assert_eq!(new_cards(&mut memory, known, &mut rng), None, "any new card makes a pair");
                continue;
            }
            let mut choice = |memory: &Memory| {
                let mut tries = std::iter::repeat_with(|| {
                    let mut after = memory.clone();
                    new_cards(&mut after, known, &mut rng).map(|shown| (shown, after))
                });
                tries.find_map(|found| found).unwrap()
            };
            let (shown, after) = choice(&memory);
            assert_eq!(Some(&moves[shown]), moves.iter().max(), "{pairs} pairs, {known} known");
            if shown == 0 {
                passes += 1;
                let (shown, _) = choice(&after);
                assert!(shown > 0, "it passed twice with {pairs} pairs, {known} known");
                assert_eq!(Some(&moves[shown]), moves[1..].iter().max(), "{pairs} pairs, {known} known, after a pass");
            }
        }
    }
    assert!(passes > 30, "{passes}");
}
