//! Other libraries that run in this process, on our operands.

mod arkworks;
pub mod blst;
#[cfg(feature = "edwards-peers")]
mod edwards;
#[cfg(feature = "mcl")]
mod mcl;
pub mod own;

pub use self::blst::yardstick;

use curvegen_support::operations::{Operands, Operation};

pub struct Peer {
    pub library: &'static str,
    pub operations: Vec<Operation>,
}

/// The libraries that have this curve. The next call ends the life of these, as mcl keeps one curve at a time.
pub fn all(curve: &str, operands: &Operands) -> Vec<Peer> {
    let libraries = [
        ("blst", blst::operations(curve, operands)),
        ("arkworks", arkworks::operations(curve, operands)),
        #[cfg(feature = "mcl")]
        ("mcl", mcl::operations(curve, operands)),
    ];
    let peers =
        libraries.into_iter().filter_map(|(library, operations)| Some(Peer { library, operations: operations? }));
    #[cfg(feature = "edwards-peers")]
    let peers = peers.chain(edwards::peers(curve, operands));
    peers.collect()
}
