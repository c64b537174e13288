//! The traits of pairings, which are the same in every characteristic.

/// For the `Engine`, `MillerLoopResult` and `Gt` in scope, whose parameters `E` have this bound.
macro_rules! engine {
    ($bound:ident) => {
        copy!([E] Engine<E>);

        impl<E> Default for Engine<E> {
            fn default() -> Self {
                Self(PhantomData)
            }
        }

        impl<E> core::fmt::Debug for Engine<E> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str("Engine")
            }
        }

        copy!([E: $bound] MillerLoopResult<E>);
        fold!([E: $bound] Sum::sum(MillerLoopResult<E>) -> MillerLoopResult<E>, Self::default(), +=);

        impl<E: $bound> core::fmt::Debug for MillerLoopResult<E> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_tuple("MillerLoopResult").field(&self.0).finish()
            }
        }

        impl<E: $bound<Scalar: ff::PrimeField>> pairing::MillerLoopResult for MillerLoopResult<E> {
            type Gt = Gt<E>;

            fn final_exponentiation(&self) -> Gt<E> {
                self.final_exponentiation()
            }
        }
    };
}
pub(crate) use engine;
