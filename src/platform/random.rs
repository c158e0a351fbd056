//! Randomness from the browser.

use rand::{SeedableRng, rngs::SmallRng};

pub fn seed() -> u64 {
    getrandom::u64().expect("every browser that runs WebAssembly has crypto.getRandomValues")
}

pub fn rng() -> SmallRng {
    SmallRng::seed_from_u64(seed())
}
