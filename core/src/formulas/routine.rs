//! The names and signatures of a generated module's routines.

use crate::curve::{Curve, Group, Map, PairingCurve, PairingKind, PrimeCurve, Quotient, Shortcuts, Twist};
use crate::prelude::*;

/// One of a pairing's two source groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GroupName {
    G1,
    G2,
}

/// A group that has routines of its own.
#[derive(Clone, Copy)]
pub struct NamedGroup<'c> {
    pub name: GroupName,
    pub group: &'c Group,
    pub shortcuts: &'c Shortcuts,
    pub map: &'c Map,
    /// The twist on which it lies, if any.
    pub twist: Option<&'c Twist>,
    /// Set if it holds every point of that twist.
    pub quotient: Option<&'c Quotient>,
}

impl<'c> NamedGroup<'c> {
    /// G1, and G2 unless that is G1.
    pub fn all(curve: &'c PrimeCurve) -> Vec<Self> {
        let g2 = curve.as_pairing().filter(|curve| !curve.embedding.is_symmetric).map(Self::g2);
        [Self::g1(curve)].into_iter().chain(g2).collect()
    }

    fn g1(curve: &'c Curve) -> Self {
        let (group, shortcuts, map) = (&curve.g1, &curve.g1_shortcuts, &curve.g1_map);
        Self { name: GroupName::G1, group, shortcuts, map, twist: None, quotient: None }
    }

    fn g2(curve: &'c PairingCurve) -> Self {
        let (group, shortcuts, map) = (&curve.g2, &curve.g2_shortcuts, &curve.g2_map);
        Self {
            name: GroupName::G2,
            group,
            shortcuts,
            map,
            twist: curve.embedding.twist.as_ref(),
            quotient: curve.quotient.as_ref(),
        }
    }

    /// The group in which the Miller loop moves its point.
    pub fn of_miller_loop(curve: &'c PairingCurve) -> Self {
        match (&curve.loop_twist, curve.pairing) {
            (Some(cheaper), _) => Self { group: &cheaper.group, twist: Some(&cheaper.twist), ..Self::g2(curve) },
            (None, PairingKind::Ate) => Self::g2(curve),
            (None, PairingKind::Tate) => Self::g1(curve),
        }
    }
}

impl GroupName {
    /// The group whose point the Miller loop moves.
    pub fn moving(curve: &PairingCurve) -> Self {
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
    SquareEach,
    MulEach,
    /// In Fr.
    Butterflies,
    Double(GroupName),
    Add(GroupName),
    AddAffine(GroupName),
    Endomorphism(GroupName),
    StartAffineSum(GroupName),
    FinishAffineSum(GroupName),
    DoubleJacobian,
    LeaveJacobian,
    DoubleIntoJacobian,
    /// A run of doublings in Jacobian coordinates, with a point in each lane.
    StartRun(GroupName),
    ContinueRun(GroupName),
    EndRun(GroupName),
    /// A run of doublings with a fourth coordinate: `bZ`, or `aX` on an Edwards curve.
    Extend(GroupName),
    DoubleExtended(GroupName),
    EnterLoop,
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
            Self::SquareEach => "square_each".into(),
            Self::MulEach => "mul_each".into(),
            Self::Butterflies => "butterflies".into(),
            Self::Double(group) => format!("{}_double", prefix(group)),
            Self::Add(group) => format!("{}_add", prefix(group)),
            Self::AddAffine(group) => format!("{}_add_affine", prefix(group)),
            Self::Endomorphism(group) => format!("{}_endomorphism", prefix(group)),
            Self::StartAffineSum(group) => format!("{}_start_affine_sum", prefix(group)),
            Self::FinishAffineSum(group) => format!("{}_finish_affine_sum", prefix(group)),
            Self::Method(name) => name.into(),
            Self::DoubleJacobian => "double_jacobian".into(),
            Self::LeaveJacobian => "leave_jacobian".into(),
            Self::DoubleIntoJacobian => "double_into_jacobian".into(),
            Self::StartRun(group) => format!("{}_start_run", prefix(group)),
            Self::ContinueRun(group) => format!("{}_continue_run", prefix(group)),
            Self::EndRun(group) => format!("{}_end_run", prefix(group)),
            Self::Extend(group) => format!("{}_extend", prefix(group)),
            Self::DoubleExtended(group) => format!("{}_double_extended", prefix(group)),
            Self::EnterLoop => "enter_loop".into(),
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
    pub fn square_accumulator(curve: &PairingCurve) -> Self {
        let is_plain_square = curve.drops_verticals() && super::sextic::SexticBasis::of_miller_loop(curve).is_none();
        if is_plain_square { Self::Square(curve.k) } else { Self::SquareAccumulator }
    }

    /// Whether it works on a point's fourth coordinate.
    pub fn is_extended(self) -> bool {
        matches!(self, Self::Extend(_) | Self::DoubleExtended(_))
    }

    /// The routines that reduce nearly every product, in pairs that share a form: the affine sums of the groups over fields of at
    /// most this degree, and the steps of a power.
    pub fn pairs_for_limbs(groups: Vec<NamedGroup>, most_degree: usize) -> Vec<[Self; 2]> {
        let short = groups.into_iter().filter(|named| named.group.size() <= most_degree);
        let sums = short.map(|named| [Self::StartAffineSum(named.name), Self::FinishAffineSum(named.name)]);
        sums.chain([[Self::SquareEach, Self::MulEach]]).collect()
    }

    /// For a step that is fused only to fill the lanes, the routines that the runtime calls in its absence.
    pub fn unfused(self, curve: &PrimeCurve) -> Option<Vec<Self>> {
        let curve = curve.as_pairing()?;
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
