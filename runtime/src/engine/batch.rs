//! Many independent pairings, one in each lane.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use subtle::ConditionallySelectable;

use super::{Engine, Gt, Pair, miller};
use crate::internal::{Addend, Array, At, Form, LoopRoutines, MOST_LANES, Pairing, Target, with_form};
use crate::parallel::map_reduce;

impl<E: Pairing> Engine<E> {
    /// The pairing of each pair, in less time than one by one.
    pub fn pairing_batch(pairs: &[Pair<E>]) -> Vec<Gt<E>> {
        let part = |range: Range<usize>| {
            let mut values = vec![Gt::identity(); range.len()];
            for (pairs, values) in pairs[range].chunks(MOST_LANES).zip(values.chunks_mut(MOST_LANES)) {
                with_form!(E::Prime, |m| pair_each(m, pairs, values));
            }
            values
        };
        map_reduce(pairs.len(), MOST_LANES, part, |mut values, later| {
            values.extend(later);
            values
        })
    }
}

fn pair_each<E: Pairing + LoopRoutines<<M as Form>::Batch>, M: Form<Field = E::Prime>>(
    m: M,
    pairs: &[Pair<E>],
    values: &mut [Gt<E>],
) {
    match <&[Pair<E>; MOST_LANES]>::try_from(pairs) {
        Ok(pairs) if const { M::LANES == MOST_LANES && !E::FILLS_LANES && !E::MEETS_EXCEPTIONS } => {
            side_by_side(m, pairs, values)
        }
        // An idle lane costs more than the batch saves.
        _ => pairs.iter().zip(values).for_each(|((p, q), value)| *value = Engine::pairing(p, q)),
    }
}

#[inline(never)]
fn side_by_side<E, M>(m: M, pairs: &[Pair<E>; MOST_LANES], values: &mut [Gt<E>])
where
    E: Pairing + LoopRoutines<<M as Form>::Batch>,
    M: Form<Field = E::Prime>,
{
    let imported = pairs
        .each_ref()
        .map(|(p, q)| E::roles(p, q))
        .map(|(q, at)| (miller::import_moving::<E, M>(m, q), miller::import_fixed::<E, M>(m, at)));
    let (mut q, mut at): (Addend<E, M::Batch>, At<E, M::Batch>) = ([Array::ZERO; 2], [Array::ZERO; 2]);
    for i in 0..2 {
        m.pack(&mut q[i], imported.each_ref().map(|(q, _)| &q[i]));
        m.pack(&mut at[i], imported.each_ref().map(|(_, at)| &at[i]));
    }
    let mut f = miller::in_each_lane::<E, _>(m.batch(), &q, &at);
    E::final_exponentiation(m.batch(), &mut f);

    let mut lanes: [Target<E, M>; MOST_LANES] = [Array::ZERO; MOST_LANES];
    m.unpack(&f, lanes.each_mut());
    for ((value, lane), (p, q)) in values.iter_mut().zip(&lanes).zip(pairs) {
        *value = Gt::from_field_unchecked(m.export(lane));
        value.conditional_assign(&Gt::identity(), p.is_infinity() | q.is_infinity());
    }
}
