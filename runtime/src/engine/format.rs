//! The names of the formats of Gt. `encoding` implements them.

/// A way to write a value of the pairing as bytes. Each fits every curve.
///
/// A coefficient over the prime field takes as many bytes as p. Positions count from the lowest coefficient.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GtFormat {
    /// gnark-crypto's: big-endian and highest first, but lowest first for the embedding degree 24.
    Gnark,
    /// blst's: big-endian, by powers of the tower's last variable, as in 0, 1, 6, 7, 2, 3, 8, 9, 4, 5, 10, 11.
    Blst,
    /// That of arkworks: little-endian, lowest first.
    Arkworks,
    /// mcl's, which is the same.
    Mcl,
    /// mcl's in its Ethereum mode: big-endian, in the order 1, 0, 3, 2 and so on.
    MclEthereum,
    /// That of the CFRG draft on pairing-friendly curves: big-endian, lowest first.
    Cfrg,
    /// That of [`Gt::to_compressed`](super::Gt::to_compressed).
    Torus,
    /// PBC's, which is the same as the CFRG draft's.
    Pbc,
    /// The bytes of [`Gt::to_bytes`](super::Gt::to_bytes) in every encoding but PBC's: big-endian, highest first.
    HighestFirst,
}
