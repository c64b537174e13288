//! A residue as `Σ xₖ·2^(width·k)`, and the constants that reduce a product to that form.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, ToPrimitive};

use crate::description::Tuning;

/// Real numbers in the proof are integers with this many fractional bits. Rounding the weights to them
/// also keeps every partial sum of the quotient's estimate far from the subnormals (B7).
pub const FRACTION: u64 = 200;

/// What one unit of a high digit adds to the quotient by p.
#[derive(Clone, Debug)]
pub struct Weight {
    /// The double that the kernel uses, times `2^FRACTION`.
    pub rounded: BigInt,
    /// A bound on its distance from the true ratio, times `2^FRACTION`.
    pub error: BigUint,
}

impl Weight {
    /// Below `2^-NEGLIGIBLE`, a weight times any digit is under `2^-20`, so it is left out and counted as an error.
    const NEGLIGIBLE: u64 = 72;

    fn new(numerator: &BigInt, p: &BigInt) -> Self {
        let floor = (numerator << FRACTION).div_floor(p);
        let dropped = floor.bits().saturating_sub(53);
        let rounded: BigInt = ((&floor + (BigInt::one() << dropped >> 1)) >> dropped) << dropped;
        let rounded = if floor.bits() + Self::NEGLIGIBLE <= FRACTION { BigInt::ZERO } else { rounded };
        Self { error: (&rounded - floor).magnitude() + 1u32, rounded }
    }

    pub fn as_double(&self) -> f64 {
        self.rounded.to_f64().unwrap_or_default() * power_of_two(-(FRACTION as i32))
    }
}

/// Exactly `2^exponent`.
pub fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

#[derive(Clone, Debug)]
pub struct Format {
    pub p: BigInt,
    pub digits: usize,
    pub width: u32,
    /// The digits of `2^(width·j) mod p` for each column j from `digits` up, and then those of `-p`.
    pub rows: Vec<Vec<i64>>,
    /// One for each column from `digits - 1` up.
    pub weights: Vec<Weight>,
    pub tuning: Tuning,
    /// The doubles in one vector.
    pub lanes: usize,
    /// How many of the first rows a reduction takes in pairs, by Winograd's inner product (IEEE Trans. Computers
    /// C-17(7), 1968): `a·A + b·B = (a + B)(b + A) - a·b - A·B`, where all columns share `a·b`, and `A·B` is constant.
    pub paired_rows: usize,
}

impl Format {
    /// Narrower digits leave a stored value too little slack for its carries.
    const LEAST_WIDTH: u64 = 30;
    /// So many more digits than the fewest possible are tried.
    const SPARE_DIGITS: u64 = 12;
    /// With fewer columns, the products that they share cost more than pairs save.
    const FEWEST_DIGITS_PAIRED: usize = 4;

    /// The formats worth trying, cheapest first. For each number of digits, the narrowest have most room
    /// in their columns; a few more bits give the top digit room instead. Paired rows need more room, and
    /// are not worth another digit.
    pub fn candidates(p: &BigUint, tuning: Tuning, lanes: usize) -> impl Iterator<Item = Self> + use<> {
        let (bits, p) = (p.bits(), BigInt::from(p.clone()));
        let fewest = bits.div_ceil(50).max(2);
        (fewest..fewest + Self::SPARE_DIGITS).flat_map(move |digits| {
            let narrowest = bits.div_ceil(digits).max(Self::LEAST_WIDTH);
            // B3, for the `digits + 1` products in a column of the reduction.
            let widest = 52 - u64::from((digits + 1).next_power_of_two().ilog2());
            let widths = (narrowest..=widest).take_while(move |width| width * (digits - 1) < bits);
            let tunings =
                [tuning].into_iter().chain(tuning.paired_rows.then_some(Tuning { paired_rows: false, ..tuning }));
            let (p, choices) =
                (p.clone(), tunings.flat_map(move |tuning| widths.clone().map(move |width| (tuning, width))));
            choices.map(move |(tuning, width)| Self::new(p.clone(), digits as usize, width as u32, tuning, lanes))
        })
    }

    pub fn new(p: BigInt, digits: usize, width: u32, tuning: Tuning, lanes: usize) -> Self {
        let mut format =
            Self { p, digits, width, tuning, lanes, rows: Vec::new(), weights: Vec::new(), paired_rows: 0 };
        let unit = |column: usize| BigInt::one() << (column * width as usize);
        let half = &format.p >> 1;
        let centred = |x: BigInt| BigInt::mod_floor(&(x + &half), &format.p) - &half;
        let folds: Vec<_> = (digits..2 * digits).map(|column| centred(unit(column))).collect();
        format.rows = folds.iter().chain([&-&format.p]).map(|x| format.split(x)).collect();
        format.weights = [&unit(digits - 1)].into_iter().chain(&folds).map(|x| Weight::new(x, &format.p)).collect();
        if tuning.paired_rows && digits >= Self::FEWEST_DIGITS_PAIRED && !format.is_sparse() {
            format.paired_rows = digits & !1;
        }
        format
    }

    /// Whether so many digits of the rows are zero that leaving them out saves more than pairs would.
    pub fn is_sparse(&self) -> bool {
        let nonzero = self.rows.iter().flatten().filter(|&&digit| digit != 0).count();
        3 * nonzero <= 2 * self.rows.len() * self.digits
    }

    /// The balanced digits of `|x| ≤ p`; the highest takes what is left.
    pub fn split(&self, x: &BigInt) -> Vec<i64> {
        let (mut rest, mut digits) = (x.clone(), Vec::new());
        for _ in 1..self.digits {
            let higher: BigInt = (&rest + self.half()) >> self.width;
            digits.push(rest - (&higher << self.width));
            rest = higher;
        }
        digits.iter().chain([&rest]).map(|digit| digit.to_i64().expect("a digit of p fits its width")).collect()
    }

    /// The magnitude of a balanced digit.
    pub fn half(&self) -> u64 {
        1 << (self.width - 1)
    }

    /// The start of a high accumulator. The doubles around it are the multiples of `2^width`.
    pub fn high_bias(&self) -> f64 {
        3.0 * power_of_two(51 + self.width as i32)
    }

    /// The start of a low accumulator. The doubles around it are the integers.
    pub fn low_bias(&self) -> f64 {
        3.0 * power_of_two(51)
    }

    /// The sum of the `A·B` of paired rows in a column: its nearest multiple of `2^width`, in that unit, and the rest.
    pub fn paired_constant(&self, column: usize) -> (i64, i64) {
        let product = |pair: &[Vec<i64>]| i128::from(pair[0][column]) * i128::from(pair[1][column]);
        let sum: i128 = self.rows[..self.paired_rows].chunks(2).map(product).sum();
        let high = (sum + i128::from(self.half())) >> self.width;
        (high as i64, (sum - (high << self.width)) as i64)
    }
}
