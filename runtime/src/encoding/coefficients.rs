//! An element of any field as a row of integers of equal width.

use ff::Field;
use subtle::Choice;

use crate::field::{BaseField, Raw, TowerField};
use crate::words::{Array, Element, read_words, write_words};

/// The byte order of a coefficient, and the order of the coefficients.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// Little-endian, lowest first.
    LittleEndian,
    /// Big-endian, highest first.
    BigEndian,
    /// Big-endian, lowest first.
    Rising,
    /// As `Rising`, but highest first within each element of the tower's first level.
    SwappedPairs,
    /// Big-endian elements of that level, by rising powers of the tower's last variable.
    Powers,
}

impl Order {
    /// Which of `count` coefficients stands at a position.
    fn index<F: TowerField>(self, position: usize, count: usize) -> usize {
        let (size, offset) = (first_level::<F>(), position % first_level::<F>());
        match self {
            Self::LittleEndian | Self::Rising => position,
            Self::BigEndian => count - 1 - position,
            Self::SwappedPairs => position + size - 1 - 2 * offset,
            Self::Powers => start_of_power::<F>(position / size) + offset,
        }
    }

    /// Fills `bytes` with the lowest `count` coefficients of `x`.
    pub(super) fn write<F: TowerField>(self, bytes: &mut [u8], x: &F, count: usize) {
        for (position, chunk) in bytes.chunks_exact_mut(bytes.len() / count).enumerate() {
            let coefficient = F::Prime::from_montgomery(x.raw().as_ref()[self.index::<F>(position, count)]);
            write_words(chunk.iter_mut(), coefficient.plain().words());
            if self != Self::LittleEndian {
                chunk.reverse();
            }
        }
    }

    /// Undoes [`Self::write`], and says whether every coefficient was in range.
    pub(super) fn read<F: TowerField>(self, bytes: &[u8], count: usize) -> (F, Choice) {
        let (mut raw, mut is_in_range) = (<Raw<F> as Array<_>>::ZERO, Choice::from(1));
        for (position, chunk) in bytes.chunks_exact(bytes.len() / count).enumerate() {
            let (words, fits) =
                if self == Self::LittleEndian { read_words(chunk.iter()) } else { read_words(chunk.iter().rev()) };
            let coefficient = F::Prime::from_plain(&words);
            is_in_range &= fits & coefficient.is_some();
            raw.as_mut()[self.index::<F>(position, count)] = *coefficient.unwrap_or(F::Prime::ZERO).montgomery();
        }
        (F::from_raw(raw), is_in_range)
    }
}

/// The degree of the lowest level above the prime field, if there is one.
fn first_level<F: TowerField>() -> usize {
    if F::Below::DEGREE == 1 { F::DEGREE } else { first_level::<F::Below>() }
}

/// Where the coefficient of a power of the last variable starts, taking each step above the first as a root
/// of the variable below it.
fn start_of_power<F: TowerField>(power: usize) -> usize {
    match F::Below::DEGREE {
        1 => 0,
        below => power % (F::DEGREE / below) * below + start_of_power::<F::Below>(power / (F::DEGREE / below)),
    }
}
