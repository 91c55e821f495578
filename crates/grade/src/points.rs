//! Fixed-point arithmetic for scores.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

/// A score, stored in tenths of a point so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    /// The maximum score of a kata that the settings give no other.
    pub(crate) const DEFAULT_PER_KATA: Self = Self(1000);

    /// Rounds `points` to the nearest tenth.
    pub(crate) fn from_f64(points: f64) -> Self {
        Self((points * 10.0).round() as u32)
    }

    /// The score in points.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Multiplies by `factor` and rounds to the nearest tenth.
    pub(crate) fn mul_f64(self, factor: f64) -> Self {
        Self((f64::from(self.0) * factor).round() as u32)
    }

    /// Multiplies by `numerator / denominator` and rounds down, so that only a ratio of 1 gives
    /// the full score. Returns 0 if `denominator` is 0.
    pub(crate) fn mul_ratio(self, numerator: usize, denominator: usize) -> Self {
        let product = u64::from(self.0) * numerator as u64;
        Self(product.checked_div(denominator as u64).unwrap_or(0) as u32)
    }

    /// The score as a percentage of `maximum`, rounded down.
    pub(crate) fn to_percent_of(self, maximum: Self) -> Self {
        Self::from_f64(100.0).mul_ratio(self.0 as usize, maximum.0 as usize)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_f64().fmt(formatter)
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        Self(points.map(|points| points.0).sum())
    }
}
