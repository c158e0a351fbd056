//! Counts of layouts, which on a large board run to tens of thousands of digits.

use rand::{Rng, RngExt};
use std::ops::{AddAssign, Mul};

/// A float with an exponent wide enough that no count overflows, and none but
/// zero rounds to zero. Certainty is read from that.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    /// Zero, or from 1 up to [`BASE`].
    digits: f64,
    exponent: i32,
}

/// 2 to the power of 256, so that a hard board's counts rarely need rescaling.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Weight {
    pub const ZERO: Self = Self { digits: 0.0, exponent: 0 };
    pub const ONE: Self = Self { digits: 1.0, exponent: 0 };

    /// The ways to choose `chosen` of `tiles`.
    pub fn choose(tiles: usize, chosen: usize) -> Self {
        (0..chosen.min(tiles - chosen)).fold(Self::ONE, |ways, at| ways * ((tiles - at) as f64 / (at + 1) as f64))
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// `self / whole`, where `self` is at most about `whole`.
    pub fn share_of(self, whole: Self) -> f64 {
        match self.exponent - whole.exponent {
            _ if self.is_zero() => 0.0,
            0 => self.digits / whole.digits,
            -1 => self.digits / whole.digits / BASE,
            1.. => self.digits / whole.digits * BASE,
            _ => 0.0,
        }
    }

    /// The count, if it is at most `limit`.
    pub fn at_most(self, limit: usize) -> Option<usize> {
        (self.exponent <= 0 && self.digits < limit as f64 + 0.5).then_some((self.digits + 0.5) as usize)
    }

    fn carried(digits: f64, exponent: i32) -> Self {
        if digits < BASE { Self { digits, exponent } } else { Self { digits: digits / BASE, exponent: exponent + 1 } }
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::carried(self.digits * other.digits, self.exponent + other.exponent)
    }
}

impl Mul<f64> for Weight {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        let digits = self.digits * factor;
        if digits < 1.0 && digits > 0.0 {
            return Self { digits: digits * BASE, exponent: self.exponent - 1 };
        }
        Self::carried(digits, self.exponent)
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = match self.exponent - other.exponent {
            0 => Self::carried(self.digits + other.digits, self.exponent),
            _ if self.is_zero() => other,
            _ if other.is_zero() => *self,
            1 => Self::carried(self.digits + other.digits / BASE, self.exponent),
            -1 => Self::carried(other.digits + self.digits / BASE, other.exponent),
            2.. => *self,
            _ => other,
        };
    }
}

/// One of `choices`, each as likely as its weight, unless they all weigh nothing.
pub fn pick<T>(choices: impl IntoIterator<Item = (T, Weight)>, rng: &mut impl Rng) -> Option<T> {
    let (mut picked, mut sum) = (None, Weight::ZERO);
    for (choice, weight) in choices.into_iter().filter(|(_, weight)| !weight.is_zero()) {
        sum += weight;
        if rng.random::<f64>() < weight.share_of(sum) {
            picked = Some(choice);
        }
    }
    picked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_counts_are_whole() {
        assert_eq!(Weight::choose(10, 3).at_most(120), Some(120));
        assert_eq!(Weight::choose(10, 3).at_most(119), None);
    }

    #[test]
    fn pascals_rule_holds_far_beyond_a_float() {
        for chosen in (1000..125_000).step_by(9973) {
            let mut sum = Weight::choose(249_999, chosen - 1);
            sum += Weight::choose(249_999, chosen);
            assert!((sum.share_of(Weight::choose(250_000, chosen)) - 1.0).abs() < 1e-9);
        }
    }
}
