//! Constant-time multiplication by signed fixed windows, in any group and any form.

use crate::internal::{Array, Element};
use crate::mask::Mask;

/// A group's law on one back end. An element is a few field elements in that back end's form.
pub(crate) trait Law: Copy {
    /// An element of the prime field.
    type Coefficient: Element;
    /// An element of some level of the tower.
    type Part: Array<Self::Coefficient>;
    /// An element of the group.
    type Element: Copy + AsRef<[Self::Part]> + AsMut<[Self::Part]>;

    fn identity(self) -> Self::Element;
    fn double(self, x: &mut Self::Element);
    /// Right for any two elements of the group.
    fn add(self, x: &mut Self::Element, y: &Self::Element);
    fn negate_if(self, x: &mut Self::Element, mask: Mask);
}

/// A width of 5 saves a fifth of the additions, but loses as much to its larger table.
const WIDTH: usize = 4;
const ENTRIES: usize = (1 << (WIDTH - 1)) + 1;

/// The multiples of an element, from 0 to `2^(WIDTH-1)`.
struct Table<L: Law>([L::Element; ENTRIES]);

impl<L: Law> Table<L> {
    #[inline(always)]
    fn fill(&mut self, law: L, base: &L::Element) {
        self.0[1] = *base;
        for i in 2..ENTRIES {
            if i % 2 == 0 {
                self.0[i] = self.0[i / 2];
                law.double(&mut self.0[i]);
            } else {
                self.0[i] = self.0[i - 1];
                law.add(&mut self.0[i], base);
            }
        }
    }

    /// Sets `multiple` to `digit` times the base.
    #[inline(never)]
    fn look_up(&self, law: L, multiple: &mut L::Element, digit: Digit) {
        select(multiple, &self.0, digit.magnitude);
        law.negate_if(multiple, digit.is_negative);
    }
}

/// Copies one entry, reading them all. It names no law, so that the integer back ends share it.
#[inline(never)]
fn select<E: Element, A: Array<E>, T: AsRef<[A]> + AsMut<[A]>>(to: &mut T, entries: &[T; ENTRIES], index: u64) {
    let masks = Mask::one_hot::<ENTRIES>(index);
    for (i, part) in to.as_mut().iter_mut().enumerate() {
        for (j, coefficient) in part.as_mut().iter_mut().enumerate() {
            // With the entries in the innermost loop, the sum stays in registers.
            let mut found = E::ZERO;
            for (entry, mask) in entries.iter().zip(&masks) {
                mask.merge(&mut found, &entry.as_ref()[i].as_ref()[j]);
            }
            *coefficient = found;
        }
    }
}

#[derive(Clone, Copy)]
struct Digit {
    magnitude: u64,
    is_negative: Mask,
}

impl Digit {
    /// Booth's recoding: a window's top bit counts as negative, and once more in the window above.
    #[inline]
    fn at(scalar: &[u64], index: usize) -> Self {
        let bit = |i: usize| scalar.get(i / 64).map_or(0, |word| word >> (i % 64) & 1);
        let start = index * WIDTH;
        let value =
            (0..WIDTH).fold(start.checked_sub(1).map_or(0, bit), |sum, i| sum.wrapping_add(bit(start + i) << i));
        let top = bit(start + WIDTH - 1);
        let sign = crate::internal::opaque(top.wrapping_neg());
        let magnitude = (value.wrapping_sub(top << WIDTH) ^ sign).wrapping_sub(sign);
        Self { magnitude, is_negative: Mask::from_bit(top) }
    }
}

/// Multiplies `x` by an integer below `2^bits`, in a time that depends on `bits` alone.
#[inline(never)]
pub(crate) fn multiply<L: Law>(law: L, x: &mut L::Element, scalar: &[u64], bits: u32) {
    let mut multiple = law.identity();
    let mut table = Table([multiple; ENTRIES]);
    table.fill(law, x);

    let top = bits as usize / WIDTH;
    table.look_up(law, x, Digit::at(scalar, top));
    for index in (0..top).rev() {
        // Looked up first, so that its narrow stores have landed before the addition's wide loads.
        table.look_up(law, &mut multiple, Digit::at(scalar, index));
        (0..WIDTH).for_each(|_| law.double(x));
        law.add(x, &multiple);
    }
}

/// The window of `group::Wnaf` that takes the fewest additions for `count` scalars, its table included.
#[cfg(feature = "alloc")]
pub(crate) fn best_wnaf_width(bits: u32, count: usize) -> usize {
    let additions = |width: usize| (count.saturating_mul(bits as usize) / (width + 1)).saturating_add(1 << (width - 1));
    (3..=16).fold(2, |best, width| if additions(width) < additions(best) { width } else { best })
}
