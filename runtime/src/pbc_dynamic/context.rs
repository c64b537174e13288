//! What the elements of one pairing share. Everything here is public.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ptr;

use curvegen_core::curve::{Encoding, Expander, PairingCurve, SmallCurve};
use num_bigint::BigUint;

use super::Error;
use super::engine::{Curve, Engine, Group};
use super::roots::Roots;
use crate::engine::GtFormat;
use crate::modular::montgomery::Montgomery;
use crate::modular::words::Buffer;
use crate::point::PointFormat::{self, *};

pub(super) type Shared = Arc<Context>;

/// One of the three groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    G1,
    G2,
    Gt,
}

pub(super) struct Context {
    pub facts: Facts,
    /// What gives this pairing again.
    pub text: String,
    pub engine: Engine,
    pub is_compiled: bool,
    pub zr: Montgomery,
    /// Set if r is prime.
    pub scalar_roots: Option<Roots>,
    /// One for each [`Side`].
    pub generators: [Buffer; 3],
}

/// What a description decides, beside the arithmetic.
pub(super) struct Facts {
    pub name: String,
    pub fingerprint: String,
    pub weakness: Option<String>,
    pub characteristic: BigUint,
    pub order: BigUint,
    /// Modulo a prime order, a number that is no square.
    pub nonsquare: Option<BigUint>,
    pub degrees: Vec<usize>,
    pub g2_degree: usize,
    pub is_symmetric: bool,
    pub expander: Expander,
    /// Compressed, and then uncompressed.
    pub point_formats: [PointFormat; 2],
    pub gt_formats: [GtFormat; 2],
    /// A compressed format that starts with x or with one byte before it, and that place.
    pub x_only: (PointFormat, usize),
    pub scalars_are_big_endian: bool,
}

impl Facts {
    pub(super) fn of_prime(curve: &PairingCurve, weakness: Option<String>) -> Self {
        let is_pbc = curve.encoding == Encoding::Pbc;
        Self {
            name: curve.name.clone(),
            fingerprint: curve.fingerprint(),
            weakness,
            characteristic: curve.fp.modulus.clone(),
            order: curve.fr.modulus.clone(),
            nonsquare: curve.fr.generator.clone(),
            degrees: (0..=curve.tower.steps.len()).map(|level| curve.tower.size(level)).collect(),
            g2_degree: curve.g2.size(),
            is_symmetric: curve.embedding.is_symmetric,
            expander: curve.expander,
            point_formats: match curve.encoding {
                Encoding::Zcash => [ZcashCompressed, ZcashUncompressed],
                Encoding::Gnark => [GnarkCompressed, GnarkUncompressed],
                Encoding::Sec1 => [Sec1Compressed, Sec1Uncompressed],
                Encoding::Arkworks => [ArkworksCompressed, ArkworksUncompressed],
                Encoding::Mcl => [MclCompressed, MclUncompressed],
                Encoding::MclEthereum => [MclEthereumCompressed, MclEthereumUncompressed],
                Encoding::Rfc8032 => [Rfc8032Compressed, ArkworksUncompressed],
                Encoding::Pbc => [PbcCompressed, PbcUncompressed],
            },
            gt_formats: [GtFormat::Torus, if is_pbc { GtFormat::Pbc } else { GtFormat::HighestFirst }],
            x_only: (PbcCompressed, 0),
            scalars_are_big_endian: is_pbc,
        }
    }

    pub(super) fn of_small(curve: &SmallCurve, weakness: Option<String>) -> Self {
        let tower = curve.tower();
        Self {
            name: curve.name.clone(),
            fingerprint: curve.fingerprint(),
            weakness,
            characteristic: curve.equation.field.p.into(),
            order: curve.fr.modulus.clone(),
            nonsquare: Some(curve.fr.generator.clone()),
            degrees: (0..=tower.steps.len()).map(|level| tower.size(level)).collect(),
            g2_degree: 1,
            is_symmetric: true,
            expander: Expander::DEFAULT,
            point_formats: [Sec1Compressed, Sec1Uncompressed],
            gt_formats: [GtFormat::HighestFirst; 2],
            x_only: (Sec1Compressed, 1),
            scalars_are_big_endian: false,
        }
    }
}

impl Context {
    /// Two readings of one curve are one pairing.
    pub(super) fn admit(&self, other: &Self) -> Result<(), Error> {
        let is_same = ptr::eq(self, other) || self.facts.fingerprint == other.facts.fingerprint;
        is_same.then_some(()).ok_or(Error::DifferentGroups)
    }

    /// The one name that a symmetric pairing has for both of its groups of points.
    pub(super) fn side(&self, side: Side) -> Side {
        if side == Side::G2 && self.facts.is_symmetric { Side::G1 } else { side }
    }

    pub(super) fn curve(&self, side: Side) -> &dyn Curve {
        if side == Side::G2 { &*self.engine.g2 } else { &*self.engine.g1 }
    }

    pub(super) fn group(&self, side: Side) -> &dyn Group {
        if side == Side::Gt { &*self.engine.gt } else { self.curve(side) }
    }

    pub(super) fn shared_group(&self, side: Side) -> Arc<dyn Group> {
        match side {
            Side::G1 => self.engine.g1.clone(),
            Side::G2 => self.engine.g2.clone(),
            Side::Gt => self.engine.gt.clone(),
        }
    }
}
