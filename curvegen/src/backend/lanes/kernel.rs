//! The kernels of a vector back end. They work on buffers, in which vector k holds digit k of each lane.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kernel {
    /// `out = x·y`, as 64-bit columns.
    Multiply,
    /// `out = x mod p`, near zero. `y` is scratch. It is the next two in turn.
    Reduce,
    /// Fills `y` with the multipliers of `x`. Its long chains overlap if a stage runs all of these before any fold.
    Estimate,
    /// `out = x mod p`, given those.
    Fold,
    /// Balances the digits of `out` in place.
    Carry,
}

impl Kernel {
    /// Those that routines call.
    pub const ALL: [Self; 4] = [Self::Multiply, Self::Estimate, Self::Fold, Self::Carry];

    pub fn name(self) -> &'static str {
        match self {
            Self::Multiply => "multiply",
            Self::Reduce => "reduce",
            Self::Estimate => "estimate",
            Self::Fold => "fold",
            Self::Carry => "carry",
        }
    }
}
