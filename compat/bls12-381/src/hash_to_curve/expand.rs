//! RFC 9380, §5.3. The runtime's expanders take neither this version of `digest` nor a message in parts.

use core::fmt;

use digest::core_api::{Block, BlockSizeUser};
use digest::generic_array::typenum::{IsLess, U256, Unsigned};
use digest::generic_array::{ArrayLength, GenericArray};
use digest::{ExtendableOutput, FixedOutput, Output, XofReader};

const LONGEST_TAG: usize = 255;
const OVERSIZE: &[u8] = b"H2C-OVERSIZE-DST-";

/// A message in any number of parts.
pub trait Message {
    /// Gives each part to `f`.
    fn input_message(self, f: impl FnMut(&[u8]));
}

impl<M: AsRef<[u8]>, I: IntoIterator<Item = M>> Message for I {
    fn input_message(self, mut f: impl FnMut(&[u8])) {
        self.into_iter().for_each(|part| f(part.as_ref()));
    }
}

/// A source of uniform bytes that follow from a message.
pub trait ExpandMessage {
    /// Starts `len_in_bytes` bytes. An extendable hash shortens a long tag to `L` bytes.
    ///
    /// # Panics
    ///
    /// If the hash cannot give so many.
    fn init_expand<M: Message, L: ArrayLength<u8> + IsLess<U256>>(message: M, dst: &[u8], len_in_bytes: usize) -> Self;

    /// Writes as many of the next bytes as fit and remain, and counts them.
    fn read_into(&mut self, output: &mut [u8]) -> usize;

    /// How many bytes remain.
    fn remain(&self) -> usize;

    /// The bytes that remain.
    #[cfg(feature = "alloc")]
    fn into_vec(mut self) -> alloc::vec::Vec<u8>
    where
        Self: Sized,
    {
        let mut bytes = alloc::vec![0; self.remain()];
        self.read_into(&mut bytes);
        bytes
    }
}

/// `DST_prime`: a tag, and then its length.
struct Tag([u8; LONGEST_TAG + 1], usize);

impl Tag {
    fn new<S: AsRef<[u8]>>(dst: &[u8], shorten: impl FnOnce() -> S) -> Self {
        let shortened = (dst.len() > LONGEST_TAG).then(shorten);
        let dst = shortened.as_ref().map_or(dst, S::as_ref);
        let mut bytes = [dst.len() as u8; LONGEST_TAG + 1];
        bytes[..dst.len()].copy_from_slice(dst);
        Self(bytes, dst.len())
    }

    fn bytes(&self) -> &[u8] {
        &self.0[..=self.1]
    }
}

fn length_bytes(length: usize, limit: usize) -> [u8; 2] {
    let allowed = u16::try_from(length).ok().filter(|_| length <= limit);
    allowed.expect("this hash cannot expand a message to so many bytes").to_be_bytes()
}

/// `expand_message_xmd`, over a hash of fixed length.
pub struct ExpandMsgXmd<H: FixedOutput> {
    tag: Tag,
    first: Output<H>,
    block: Output<H>,
    position: usize,
    length: usize,
}

impl<H: Default + BlockSizeUser + FixedOutput<OutputSize: IsLess<U256>>> ExpandMessage for ExpandMsgXmd<H> {
    fn init_expand<M: Message, L: ArrayLength<u8> + IsLess<U256>>(message: M, dst: &[u8], length: usize) -> Self {
        let tag = Tag::new(dst, || H::default().chain(OVERSIZE).chain(dst).finalize_fixed());
        let mut hash = H::default().chain(Block::<H>::default());
        message.input_message(|part| hash.update(part));
        let hash = hash.chain(length_bytes(length, 255 * H::OutputSize::USIZE)).chain([0]).chain(tag.bytes());
        Self { tag, first: hash.finalize_fixed(), block: Output::<H>::default(), position: 0, length }
    }

    fn read_into(&mut self, output: &mut [u8]) -> usize {
        let (count, size) = (output.len().min(self.remain()), self.first.len());
        for byte in &mut output[..count] {
            if self.position.is_multiple_of(size) {
                self.block.iter_mut().zip(&self.first).for_each(|(byte, first)| *byte ^= first);
                let counter = (self.position / size + 1) as u8;
                self.block = H::default().chain(&self.block).chain([counter]).chain(self.tag.bytes()).finalize_fixed();
            }
            *byte = self.block[self.position % size];
            self.position += 1;
        }
        count
    }

    fn remain(&self) -> usize {
        self.length - self.position
    }
}

impl<H: FixedOutput> fmt::Debug for ExpandMsgXmd<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExpandMsgXmd").finish_non_exhaustive()
    }
}

/// `expand_message_xof`, over an extendable hash.
pub struct ExpandMsgXof<H: ExtendableOutput> {
    reader: H::Reader,
    unread: usize,
}

impl<H: Default + ExtendableOutput> ExpandMessage for ExpandMsgXof<H> {
    fn init_expand<M: Message, L: ArrayLength<u8> + IsLess<U256>>(message: M, dst: &[u8], length: usize) -> Self {
        let tag = Tag::new(dst, || {
            let mut shortened = GenericArray::<u8, L>::default();
            H::default().chain(OVERSIZE).chain(dst).finalize_xof_into(&mut shortened);
            shortened
        });
        let mut hash = H::default();
        message.input_message(|part| hash.update(part));
        Self { reader: hash.chain(length_bytes(length, usize::MAX)).chain(tag.bytes()).finalize_xof(), unread: length }
    }

    fn read_into(&mut self, output: &mut [u8]) -> usize {
        let count = output.len().min(self.unread);
        self.reader.read(&mut output[..count]);
        self.unread -= count;
        count
    }

    fn remain(&self) -> usize {
        self.unread
    }
}

impl<H: ExtendableOutput> fmt::Debug for ExpandMsgXof<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExpandMsgXof").finish_non_exhaustive()
    }
}
