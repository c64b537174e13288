//! The names of the formats of points. `encoding` implements them.

/// A way to write a point as bytes. Its compressed form holds x and a sign, and the other x and then y.
///
/// An Edwards curve has only arkworks' formats and RFC 8032's, whose compressed forms hold y and the sign of x.
///
/// A format fits every other curve unless it says otherwise. Two libraries change format with the curve:
/// gnark-crypto uses Zcash's wherever that fits, and arkworks does in its crate `ark-bls12-381`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PointFormat {
    /// Zcash's, blst's and the CFRG draft's: big-endian. It needs three spare bits in the top byte of p.
    ZcashCompressed,
    /// The same with y.
    ZcashUncompressed,
    /// gnark-crypto's where p leaves only two spare bits, which it needs: big-endian.
    GnarkCompressed,
    /// The same with y: gnark-crypto's `RawBytes`.
    GnarkUncompressed,
    /// SEC 1's: big-endian after a tag byte. The identity is padded to the length of any other point.
    Sec1Compressed,
    /// The same with y.
    Sec1Uncompressed,
    /// That of `ark-ec`, which `ark-bls12-381` replaces by Zcash's: little-endian, with flags at the end.
    ArkworksCompressed,
    /// The same with y.
    ArkworksUncompressed,
    /// mcl's `serialize`: little-endian, with the parity of y. That is in a tag byte if p leaves no spare bit, or b = 0.
    MclCompressed,
    /// mcl's `IoEcAffineSerialize`: little-endian, with no flags.
    MclUncompressed,
    /// mcl's `serialize` in its Ethereum mode, which is [`Self::ZcashCompressed`].
    MclEthereumCompressed,
    /// mcl's `IoEcAffineSerialize` in its Ethereum mode: big-endian, with no flags.
    MclEthereumUncompressed,
    /// That of EIP-196 and EIP-197: big-endian words of 32 bytes, in which p must fit, highest first.
    #[doc(alias = "Eip197")]
    Eip196,
    /// That of EIP-2537: big-endian words of 64 bytes, in which p must fit, lowest first.
    Eip2537,
    /// PBC's `element_to_bytes_compressed`: big-endian, lowest first, and then a byte with the parity of y.
    /// The identity is zeros and then 2.
    PbcCompressed,
    /// PBC's `element_to_bytes`: big-endian, lowest first, with no flags.
    PbcUncompressed,
    /// That of Ed25519 and Jubjub, for Edwards curves alone: little-endian, with the parity of x in the last bit.
    Rfc8032Compressed,
}
