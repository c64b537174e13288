//! `expand_message`: as many uniform bytes as are wanted, from a message and a tag. RFC 9380, §5.3.

use core::fmt;
use core::marker::PhantomData;

use digest::common::BlockSizeUser;
use digest::typenum::Unsigned;
use digest::{Digest, ExtendableOutput, Output, XofReader};

const LONGEST_TAG: usize = 255;
const OVERSIZE: &[u8] = b"H2C-OVERSIZE-DST-";

/// A way to expand a message: [`Xmd`] or [`Xof`].
pub trait Expander: Sealed {
    /// The most bytes that one message can give.
    const MAX_LENGTH: usize;
}

pub trait Sealed {
    /// A function that fills each buffer with the next bytes, of `length ≤ MAX_LENGTH` in all.
    fn expand(message: &[u8], tag: &[u8], length: u16) -> impl FnMut(&mut [u8]);
}

/// `expand_message_xmd`, over a hash of fixed length such as SHA-2, SHA-3 or BLAKE2.
#[derive(Debug)]
pub struct Xmd<H>(PhantomData<H>);

impl<H: Digest + BlockSizeUser> Expander for Xmd<H> {
    const MAX_LENGTH: usize = 255 * H::OutputSize::USIZE;
}

impl<H: Digest + BlockSizeUser> Sealed for Xmd<H> {
    fn expand(message: &[u8], tag: &[u8], length: u16) -> impl FnMut(&mut [u8]) {
        const { assert!(H::OutputSize::USIZE <= LONGEST_TAG, "the hash is too long to stand for a tag") };
        let shortened = (tag.len() > LONGEST_TAG).then(|| H::new_with_prefix(OVERSIZE).chain_update(tag).finalize());
        let finish = move |hash: H, counter: u8| {
            let tag = shortened.as_deref().unwrap_or(tag);
            hash.chain_update([counter]).chain_update(tag).chain_update([tag.len() as u8]).finalize()
        };
        let padded = H::new_with_prefix(digest::common::Block::<H>::default());
        let first = finish(padded.chain_update(message).chain_update(length.to_be_bytes()), 0);
        let (mut block, mut counter, mut unread) = (Output::<H>::default(), 0, 0);
        move |mut output| {
            while !output.is_empty() {
                if unread == 0 {
                    block.iter_mut().zip(&first).for_each(|(byte, first)| *byte ^= first);
                    counter += 1;
                    (block, unread) = (finish(H::new_with_prefix(&block), counter), first.len());
                }
                let (next, rest) = output.split_at_mut(unread.min(output.len()));
                next.copy_from_slice(&block[first.len() - unread..][..next.len()]);
                (output, unread) = (rest, unread - next.len());
            }
        }
    }
}

/// `expand_message_xof`, over a hash of any length such as SHAKE128.
///
/// A tag of more than 255 bytes is hashed to `2·SECURITY` bits.
#[derive(Debug)]
pub struct Xof<H, const SECURITY: usize = 128>(PhantomData<H>);

impl<H: ExtendableOutput + Default, const SECURITY: usize> Expander for Xof<H, SECURITY> {
    const MAX_LENGTH: usize = u16::MAX as usize;
}

impl<H: ExtendableOutput + Default, const SECURITY: usize> Sealed for Xof<H, SECURITY> {
    fn expand(message: &[u8], tag: &[u8], length: u16) -> impl FnMut(&mut [u8]) {
        const { assert!(0 < SECURITY && SECURITY <= 4 * LONGEST_TAG, "the security must be from 1 to 1,020 bits") };
        let (mut buffer, mut tag) = ([0; LONGEST_TAG], tag);
        if tag.len() > LONGEST_TAG {
            let shortened = &mut buffer[..SECURITY.div_ceil(4)];
            H::default().chain(OVERSIZE).chain(tag).finalize_xof_into(shortened);
            tag = shortened;
        }
        let hash = H::default().chain(message).chain(length.to_be_bytes()).chain(tag).chain([tag.len() as u8]);
        let mut reader = hash.finalize_xof();
        move |output| reader.read(output)
    }
}

/// More bytes were asked of [`expand_message`] than its expander can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LengthError {
    /// The most that it can.
    pub limit: usize,
}

impl fmt::Display for LengthError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this hash expands a message to at most {} bytes", self.limit)
    }
}

impl core::error::Error for LengthError {}

/// Fills `output` with uniform bytes, which depend on its length too.
///
/// # Errors
///
/// If `output` is longer than [`Expander::MAX_LENGTH`]. It is then left as it was.
pub fn expand_message<X: Expander>(message: &[u8], tag: &[u8], output: &mut [u8]) -> Result<(), LengthError> {
    if output.len() > X::MAX_LENGTH {
        return Err(LengthError { limit: X::MAX_LENGTH });
    }
    X::expand(message, tag, output.len() as u16)(output);
    Ok(())
}
