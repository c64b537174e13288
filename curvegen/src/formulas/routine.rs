//! The names and signatures of a generated module's routines.

use crate::curve::{Curve, PairingKind};

/// One of a pairing's two source groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GroupName {
    G1,
    G2,
}

impl GroupName {
    /// The groups that have routines of their own.
    pub fn all(curve: &Curve) -> &'static [Self] {
        if curve.embedding.is_symmetric { &[Self::G1] } else { &[Self::G1, Self::G2] }
    }

    /// The group whose point the Miller loop moves.
    pub fn moving(curve: &Curve) -> Self {
        if curve.pairing == PairingKind::Ate { Self::G2 } else { Self::G1 }
    }
}

/// A routine of a generated module. A number is the degree of a field over Fp, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Routine {
    Mul(usize),
    Square(usize),
    Adjugate(usize),
    /// The degree, and the power of the map.
    Frobenius(usize, usize),
    Double(GroupName),
    Add(GroupName),
    AddAffine(GroupName),
    Endomorphism(GroupName),
    StartAffineSum(GroupName),
    FinishAffineSum(GroupName),
    EnterJacobian,
    DoubleJacobian,
    LeaveJacobian,
    MillerStart,
    MillerDouble,
    MillerAdd,
    MulTangent,
    LineDouble,
    LineAdd,
    MulLine,
    SquareAccumulator,
    SquareMulLine,
    CyclotomicSquare,
    CompressedSquare,
    StartDecompression,
    FinishDecompression,
    LucasStart,
    /// The bit of the exponent.
    LucasStep(bool),
    LucasFinish,
    /// What a long routine does between two calls, numbered through the module.
    Piece(usize),
    /// In characteristic 2 and 3, the runtime's method of this name.
    Method(&'static str),
}

impl Routine {
    /// The name of its function.
    pub fn name(self) -> String {
        let prefix = |group: GroupName| format!("{group:?}").to_lowercase();
        match self {
            Self::Mul(size) => format!("fp{size}_mul"),
            Self::Square(size) => format!("fp{size}_square"),
            Self::Adjugate(size) => format!("fp{size}_adjugate"),
            Self::Frobenius(size, power) => format!("fp{size}_frobenius_{power}"),
            Self::Double(group) => format!("{}_double", prefix(group)),
            Self::Add(group) => format!("{}_add", prefix(group)),
            Self::AddAffine(group) => format!("{}_add_affine", prefix(group)),
            Self::Endomorphism(group) => format!("{}_endomorphism", prefix(group)),
            Self::StartAffineSum(group) => format!("{}_start_affine_sum", prefix(group)),
            Self::FinishAffineSum(group) => format!("{}_finish_affine_sum", prefix(group)),
            Self::Method(name) => name.into(),
            Self::EnterJacobian => "enter_jacobian".into(),
            Self::DoubleJacobian => "double_jacobian".into(),
            Self::LeaveJacobian => "leave_jacobian".into(),
            Self::MillerStart => "miller_start".into(),
            Self::MillerDouble => "miller_double".into(),
            Self::MillerAdd => "miller_add".into(),
            Self::MulTangent => "mul_tangent".into(),
            Self::LineDouble => "line_double".into(),
            Self::LineAdd => "line_add".into(),
            Self::MulLine => "mul_line".into(),
            Self::SquareAccumulator => "square_accumulator".into(),
            Self::SquareMulLine => "square_mul_line".into(),
            Self::CyclotomicSquare => "cyclotomic_square".into(),
            Self::CompressedSquare => "compressed_square".into(),
            Self::StartDecompression => "start_decompression".into(),
            Self::FinishDecompression => "finish_decompression".into(),
            Self::LucasStart => "lucas_start".into(),
            Self::LucasStep(bit) => format!("lucas_step_{}", u8::from(bit)),
            Self::LucasFinish => "lucas_finish".into(),
            Self::Piece(index) => format!("piece_{index}"),
        }
    }

    /// The square of a Miller loop's accumulator.
    pub fn square_accumulator(curve: &Curve) -> Self {
        let is_plain_square = curve.drops_verticals() && super::sextic::SexticBasis::of_miller_loop(curve).is_none();
        if is_plain_square { Self::Square(curve.k) } else { Self::SquareAccumulator }
    }

    /// For a step that is fused only to fill the lanes, the routines that the runtime calls in its absence.
    pub fn unfused(self, curve: &Curve) -> Option<Vec<Self>> {
        match self {
            Self::MillerStart | Self::MulTangent => Some(vec![Self::LineDouble, Self::MulLine]),
            Self::MillerDouble => Some(vec![Self::square_accumulator(curve), Self::LineDouble, Self::MulLine]),
            Self::MillerAdd => Some(vec![Self::LineAdd, Self::MulLine]),
            Self::SquareMulLine => Some(vec![Self::square_accumulator(curve), Self::MulLine]),
            _ => None,
        }
    }
}

/// One element of a field, or an array of them.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub name: &'static str,
    /// The degree of the field over Fp.
    pub size: usize,
    /// The number of elements.
    pub count: usize,
    /// Whether the routine replaces it.
    pub written: bool,
    /// Whether its type is one array of all coefficients, rather than an array of elements.
    pub is_flat: bool,
}

impl Parameter {
    pub fn new(name: &'static str, size: usize, count: usize) -> Self {
        Self { name, size, count, written: false, is_flat: count == 1 }
    }

    /// The number of coefficients over Fp.
    pub fn scalars(&self) -> usize {
        self.size * self.count
    }

    pub fn written(self) -> Self {
        Self { written: true, ..self }
    }

    pub fn flat(self) -> Self {
        Self { is_flat: true, ..self }
    }
}
