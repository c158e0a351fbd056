//! What holds for every record that joins.

use rand::{RngExt, rngs::SmallRng};
use records::{Join, Record};
use std::fmt::Debug;

pub fn joined<R: Join>(ours: &R, theirs: &R) -> R {
    let mut ours = ours.clone();
    ours.join(theirs.clone());
    ours
}

/// The join of all three, having checked that neither order nor repeats matter, and that it can be stored.
pub fn joined_in_any_order<R: Join + Record + Debug>([a, b, c]: &[R; 3]) -> R {
    let all = joined(&joined(a, b), c);
    assert_eq!(all, joined(a, &joined(b, c)));
    assert_eq!(all, joined(&joined(c, a), b));
    assert_eq!(all, joined(&joined(b, a), c));
    assert_eq!(all, joined(&all, b));
    assert_eq!(records::decode(&records::encode(&all)).as_ref(), Ok(&all));
    all
}

/// What can still be read of a value once a byte is changed. A value that is cut short never can.
pub fn damaged<R: Record + PartialEq + Debug>(version: u8, value: &[u8], rng: &mut SmallRng) -> Vec<R> {
    assert!((0..value.len()).all(|cut| R::read(version, &value[..cut]).is_none()));
    let damage = |_| {
        let mut damaged = value.to_vec();
        damaged[rng.random_range(0..value.len())] = rng.random();
        let record = R::read(version, &damaged)?;
        assert_eq!(records::decode(&records::encode(&record)).as_ref(), Ok(&record));
        Some(record)
    };
    (0..3000).filter_map(damage).collect()
}
