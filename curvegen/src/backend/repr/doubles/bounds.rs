//! What each step needs of its inputs to be exact, and what it then guarantees. Only integers decide.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive, Zero};

use super::format::{FRACTION, Format};

/// The condition that some input within the stated bounds might break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inexact {
    /// B1: a digit outgrows its double, or a column its 64 bits.
    Linear,
    /// B2: a high accumulator leaves its binade.
    HighAccumulator,
    /// B3: a low accumulator leaves its binade.
    LowAccumulator,
    /// B4: a biased column wraps.
    Split,
    /// B5: a value is too large to convert between integer and double.
    Conversion,
    /// B8: a result is not fit to be an argument.
    Stored,
}

pub type Proof<T> = Result<T, Inexact>;

pub fn require(condition: bool, otherwise: Inexact) -> Proof<()> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// Bounds on the magnitude of each digit or column, and of the integer that they spell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bound {
    pub digits: Vec<u128>,
    pub value: BigUint,
}

impl Bound {
    pub fn is_within(&self, other: &Self) -> bool {
        self.value <= other.value && self.digits.iter().zip(&other.digits).all(|(a, b)| a <= b)
    }

    /// What holds of a value that meets either bound.
    pub fn or(&self, other: &Self) -> Self {
        let digits = self.digits.iter().zip(&other.digits).map(|(&a, &b)| a.max(b)).collect();
        Self { digits, value: (&self.value).max(&other.value).clone() }
    }
}

/// Half a unit in the last place of a double of this magnitude, in the proof's fixed point.
fn rounding_error(magnitude: &BigUint) -> BigUint {
    BigUint::one() << magnitude.bits().saturating_sub(54)
}

impl Format {
    /// B8: what is assumed of every argument and proved of every result, so that it holds in any loop.
    pub fn stored(&self) -> Bound {
        let mut digits = vec![u128::from(self.half() + (self.half() >> 10)); self.digits];
        digits[self.digits - 1] = u128::MAX;
        self.tighten(digits, self.p.magnitude() * 3u32 / 4u32)
    }

    pub fn constant(&self, x: &BigInt) -> Bound {
        Bound {
            digits: self.split(x).iter().map(|digit| digit.unsigned_abs().into()).collect(),
            value: x.magnitude().clone(),
        }
    }

    /// A sum or a difference.
    pub fn sum(&self, x: &Bound, y: &Bound) -> Proof<Bound> {
        self.linear(x.digits.iter().zip(&y.digits).map(|(a, b)| a + b).collect(), &x.value + &y.value)
    }

    pub fn multiple(&self, x: &Bound, factor: i64) -> Proof<Bound> {
        let factor = factor.unsigned_abs();
        self.linear(x.digits.iter().map(|digit| digit * u128::from(factor)).collect(), &x.value * factor)
    }

    pub fn widened(&self, x: &Bound) -> Proof<Bound> {
        require(x.digits.iter().all(|&digit| digit <= 1 << 51), Inexact::Conversion)?;
        Ok(Bound { digits: [x.digits.clone(), vec![0; self.digits]].concat(), value: x.value.clone() })
    }

    /// After the carry kernel, whose roundings are exact for any digits that meet B1.
    pub fn carried(&self, x: &Bound) -> Proof<Bound> {
        let Bound { digits, value } = self.tighten(self.propagate(&x.digits), x.value.clone());
        self.linear(digits, value)
    }

    pub fn product(&self, x: &Bound, y: &Bound) -> Proof<Bound> {
        let n = self.digits;
        let mut columns = vec![0; 2 * n];
        for k in 0..2 * n - 1 {
            let rows = (k + 1).saturating_sub(n)..n.min(k + 1);
            let (high, low) = self.accumulate(rows.map(|i| x.digits[i] * y.digits[k - i]))?;
            columns[k] += low;
            columns[k + 1] += high;
        }
        Ok(self.tighten(columns, &x.value * &y.value))
    }

    pub fn reduced(&self, x: &Bound) -> Proof<Bound> {
        let n = self.digits;
        let upper = self.split_columns(&x.digits, n - 1, &x.value)?.digits;
        let (quotient, error) = self.quotient(&upper[n - 1..]);
        let multipliers = || upper[n..].iter().chain([&quotient]);
        let mut columns = upper[..n].to_vec();
        for k in 0..n {
            let factors =
                Vec::from_iter(multipliers().zip(&self.rows).map(|(&m, row)| (m, u128::from(row[k].unsigned_abs()))));
            let (paired, single) = factors.split_at(self.paired_rows);
            // A pair is two terms, `-a·b` and `(a + B)(b + A)`. Whichever of them have been added, their sum is within
            // the bound of the second. Taking off the constant adds one more balanced digit.
            let pairs = paired.chunks(2).flat_map(|x| [0, (x[0].0 + x[1].1) * (x[1].0 + x[0].1)]);
            let (high, low) = self.accumulate(pairs.chain(single.iter().map(|(m, constant)| m * constant)))?;
            let (high, low) = if paired.is_empty() { (high, low) } else { (high + 1, low + u128::from(self.half())) };
            columns[k] += low;
            if k + 1 < n {
                columns[k + 1] += high;
            } else {
                columns[k] += high << self.width;
            }
        }
        // B6. The estimate ignores the columns below n - 1, so they count in full.
        let near_half = (BigUint::one() << (FRACTION - 1)) + error;
        let ignored = self.spell(&upper[..n - 1]);
        let value = ((self.p.magnitude() * near_half) >> FRACTION) + ignored;
        self.split_columns(&columns, 0, &value)
    }

    fn spell(&self, digits: &[u128]) -> BigUint {
        digits.iter().rev().fold(BigUint::zero(), |sum, &digit| (sum << self.width) + digit)
    }

    /// The top digit is the value less the others, so a small value bounds it.
    pub fn tighten(&self, mut digits: Vec<u128>, value: BigUint) -> Bound {
        let top = digits.len() - 1;
        let implied = (&value + self.spell(&digits[..top])) >> (self.width as usize * top);
        digits[top] = digits[top].min(implied.to_u128().unwrap_or(u128::MAX));
        Bound { digits, value }
    }

    fn linear(&self, digits: Vec<u128>, value: BigUint) -> Proof<Bound> {
        let limit = if digits.len() == self.digits { 1 << 53 } else { (1 << 63) - 1 };
        require(digits.iter().all(|&digit| digit <= limit), Inexact::Linear)?;
        Ok(Bound { digits, value })
    }

    /// Bounds on `H` and `L`, where the sum of these products is `H·2^width + L`.
    fn accumulate(&self, products: impl Iterator<Item = u128>) -> Proof<(u128, u128)> {
        let (count, sum) = products.fold((0, 0u128), |(count, sum), product| (count + 1, sum.saturating_add(product)));
        let low = count * u128::from(self.half());
        require(low <= 1 << 51, Inexact::LowAccumulator)?;
        // The margin is for the low bias, which a kernel may add to a high accumulator.
        require(sum.saturating_add(low + (3 << 51)) <= 1 << (51 + self.width), Inexact::HighAccumulator)?;
        Ok(((sum + low) >> self.width, low))
    }

    /// All digits but the top keep a balanced remainder and pass the rest up one place, at once.
    fn propagate(&self, digits: &[u128]) -> Vec<u128> {
        let half = u128::from(self.half());
        let kept = |k: usize| if k + 1 < digits.len() { digits[k].min(half) } else { digits[k] };
        let gained = |k: usize| if k > 0 { (digits[k - 1] + half) >> self.width } else { 0 };
        (0..digits.len()).map(|k| kept(k) + gained(k)).collect()
    }

    /// The columns from `first` up become doubles. The top one need only be right modulo `2^64`.
    fn split_columns(&self, columns: &[u128], first: usize, value: &BigUint) -> Proof<Bound> {
        let biased_fits = |&column: &u128| column + u128::from(self.half()) < 1 << 63;
        require(columns[first..columns.len() - 1].iter().all(biased_fits), Inexact::Split)?;
        let bound = self.tighten([&columns[..first], &self.propagate(&columns[first..])].concat(), value.clone());
        require(bound.digits[columns.len() - 1] <= 1 << 51, Inexact::Conversion)?;
        Ok(bound)
    }

    /// Bounds on the quotient and on the error of its estimate, in the kernel's order of operations:
    /// an even and an odd chain of fused products, and then their sum.
    fn quotient(&self, digits: &[u128]) -> (u128, BigUint) {
        let (mut chains, mut error) = ([BigUint::zero(), BigUint::zero()], BigUint::zero());
        for (j, (&digit, weight)) in digits.iter().zip(&self.weights).enumerate() {
            let exact = &chains[j % 2] + weight.rounded.magnitude() * digit;
            let rounding = rounding_error(&exact);
            error += &weight.error * digit + &rounding;
            chains[j % 2] = exact + rounding;
        }
        let total = &chains[0] + &chains[1];
        let rounding = rounding_error(&total);
        let quotient = ((total + &rounding) >> FRACTION) + 1u32;
        (quotient.to_u64().unwrap_or(u64::MAX).into(), error + rounding)
    }
}
