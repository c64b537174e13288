//! A curve, and its pairing.

use std::borrow::Cow;
use std::ffi::CString;
use std::path::PathBuf;

use curvegen_bindings::{self as common, Fr, Pairing, PointFormat, system_rng};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyInt, PyType};

use crate::element::{Object, wrap};
use crate::factors::Factors;
use crate::group::Group;
use crate::kinds::{Point, Scalar};
use crate::precomputed::Prepared;
use crate::{WeakCurveWarning, refusal};

/// A pairing-friendly curve, by a shipped name or by the text of a description or of a file of PBC's.
#[pyclass(frozen, module = "curvegen")]
pub struct Curve {
    pub pairing: Pairing,
    /// The order r of the groups.
    #[pyo3(get)]
    order: Py<PyInt>,
    order_length: usize,
}

pub fn int_from_be_bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyInt>> {
    let arguments = (PyBytes::new(py, bytes), intern!(py, "big"));
    Ok(py.get_type::<PyInt>().call_method1(intern!(py, "from_bytes"), arguments)?.cast_into()?)
}

pub fn int_to_be_bytes<'py>(integer: &Bound<'py, PyAny>, length: usize) -> PyResult<Bound<'py, PyBytes>> {
    let py = integer.py();
    Ok(integer.call_method1(intern!(py, "to_bytes"), (length, intern!(py, "big")))?.cast_into()?)
}

impl Curve {
    fn of(py: Python<'_>, pairing: Pairing) -> PyResult<Self> {
        if let Some(warning) = common::first_warning(&pairing) {
            PyErr::warn(py, &py.get_type::<WeakCurveWarning>(), &CString::new(warning.replace('\0', " "))?, 1)?;
        }
        let order = pairing.order();
        Ok(Self { order: int_from_be_bytes(py, &order)?.unbind(), order_length: order.len(), pairing })
    }

    fn load(py: Python<'_>, load: impl FnOnce() -> Result<Pairing, common::Error> + Send) -> PyResult<Self> {
        Self::of(py, py.detach(load).map_err(refusal)?)
    }

    /// The value of a `Scalar`, the residue of an `int`, or nothing for any other object.
    pub fn try_scalar<'a>(&self, object: &'a Object<'_>) -> PyResult<Option<Cow<'a, Fr>>> {
        if let Ok(scalar) = object.cast_exact::<Scalar>() {
            return Ok(Some(Cow::Borrowed(Scalar::value(scalar))));
        }
        if !object.is_instance_of::<PyInt>() {
            return Ok(None);
        }
        let residue = int_to_be_bytes(&object.rem(&self.order)?, self.order_length)?;
        Ok(Some(Cow::Owned(self.pairing.fr_from_be_bytes_wide(residue.as_bytes()))))
    }

    pub fn require_scalar<'a>(&self, object: &'a Object<'_>) -> PyResult<Cow<'a, Fr>> {
        match self.try_scalar(object)? {
            Some(scalar) => Ok(scalar),
            None => {
                Err(PyTypeError::new_err(format!("expected an int or a Scalar, not {}", object.get_type().name()?)))
            }
        }
    }
}

/// The items of an iterable of pairs.
fn collect_pairs<'py, T>(pairs: &Object<'py>) -> PyResult<Vec<(Bound<'py, T>, Bound<'py, Point>)>>
where
    T: pyo3::type_object::PyTypeCheck,
{
    let read = |pair: PyResult<Object<'py>>| {
        let [first, second]: [Object<'py>; 2] = pair?.extract()?;
        Ok((first.cast_into()?, second.cast_into()?))
    };
    pairs.try_iter()?.map(read).collect()
}

fn points<'a>(pairs: &'a [(Bound<'_, Point>, Bound<'_, Point>)]) -> Vec<(&'a common::Point, &'a common::Point)> {
    pairs.iter().map(|(p, q)| (Point::value(p), Point::value(q))).collect()
}

#[pymethods]
impl Curve {
    #[new]
    fn new(py: Python<'_>, name: &str) -> PyResult<Self> {
        Self::load(py, || common::load(name))
    }

    /// The curve of a description, or of the text of a file of PBC's or jPBC's.
    #[staticmethod]
    fn from_text(py: Python<'_>, text: &str) -> PyResult<Self> {
        Self::load(py, || common::from_text(text))
    }

    /// The same from a file.
    #[staticmethod]
    fn from_file(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        Self::load(py, || common::from_file(&path))
    }

    /// The names of the shipped curves.
    #[staticmethod]
    fn names() -> Vec<&'static str> {
        Pairing::names().collect()
    }

    /// Fresh parameters of PBC's type a.
    #[staticmethod]
    fn generate_a(py: Python<'_>, r_bits: usize, q_bits: usize) -> PyResult<Self> {
        Self::load(py, || Pairing::generate_a(r_bits, q_bits, &mut system_rng()))
    }

    /// Fresh parameters of type a1, whose order is the product of `count` primes, and those secret primes.
    #[staticmethod]
    #[pyo3(signature = (n_bits, count = 2))]
    fn generate_a1_vartime(py: Python<'_>, n_bits: usize, count: usize) -> PyResult<(Py<Self>, Factors)> {
        let made = py.detach(|| Pairing::generate_a1_vartime(n_bits, count, &mut system_rng()));
        let (pairing, factors) = made.map_err(refusal)?;
        let curve = Py::new(py, Self::of(py, pairing)?)?;
        Ok((curve.clone_ref(py), Factors { curve, factors }))
    }

    /// Parameters of type d: the MNT curve with this discriminant and the greatest r, whose q has at most `max_bits`.
    #[staticmethod]
    #[pyo3(signature = (discriminant, max_bits = 500))]
    fn generate_d(py: Python<'_>, discriminant: u64, max_bits: usize) -> PyResult<Self> {
        Self::load(py, || Pairing::generate_d(discriminant, max_bits))
    }

    /// Fresh parameters of type e.
    #[staticmethod]
    fn generate_e(py: Python<'_>, r_bits: usize, q_bits: usize) -> PyResult<Self> {
        Self::load(py, || Pairing::generate_e(r_bits, q_bits, &mut system_rng()))
    }

    /// Fresh parameters of type f.
    #[staticmethod]
    fn generate_f(py: Python<'_>, bits: usize) -> PyResult<Self> {
        Self::load(py, || Pairing::generate_f(bits, &mut system_rng()))
    }

    /// Parameters of type g: as `generate_d`, for Freeman's curves.
    #[staticmethod]
    #[pyo3(signature = (discriminant, max_bits = 500))]
    fn generate_g(py: Python<'_>, discriminant: u64, max_bits: usize) -> PyResult<Self> {
        Self::load(py, || Pairing::generate_g(discriminant, max_bits))
    }

    /// The text that `from_text` reads. It holds no factors.
    fn to_text(&self) -> String {
        self.pairing.to_param()
    }

    /// The description's name.
    #[getter]
    fn name(&self) -> &str {
        self.pairing.name()
    }

    /// The characteristic of the field.
    #[getter]
    fn modulus<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyInt>> {
        int_from_be_bytes(py, &self.pairing.modulus())
    }

    /// Whether G2 is G1.
    #[getter]
    fn is_symmetric(&self) -> bool {
        self.pairing.is_symmetric()
    }

    /// Whether the curve is compiled into the package. If not, it is interpreted, which is slower.
    #[getter]
    fn is_compiled(&self) -> bool {
        self.pairing.is_compiled()
    }

    /// Whether its elements have PBC's bytes.
    #[getter]
    fn has_pbc_encoding(&self) -> bool {
        self.pairing.point_formats()[1] == PointFormat::PbcUncompressed
    }

    /// Why the curve is too weak for new work, or `None`.
    #[getter]
    fn weakness(&self) -> Option<&str> {
        self.pairing.weakness()
    }

    /// The integers modulo the order.
    #[getter(Zr)]
    fn zr(slf: Py<Self>) -> Group {
        Group { curve: slf, kind: common::Group::Zr }
    }

    /// The first arguments of the pairing.
    #[getter(G1)]
    fn g1(slf: Py<Self>) -> Group {
        Group { curve: slf, kind: common::Group::G1 }
    }

    /// The second arguments.
    #[getter(G2)]
    fn g2(slf: Py<Self>) -> Group {
        Group { curve: slf, kind: common::Group::G2 }
    }

    /// The values.
    #[getter(GT)]
    fn gt(slf: Py<Self>) -> Group {
        Group { curve: slf, kind: common::Group::Gt }
    }

    /// The residue of an integer.
    fn scalar<'py>(slf: &Bound<'py, Self>, integer: &Bound<'py, PyInt>) -> PyResult<Object<'py>> {
        wrap(slf, common::Element::Scalar(slf.get().require_scalar(integer)?.into_owned()))
    }

    /// Undoes `Scalar.to_be_bytes`.
    fn scalar_from_be_bytes<'py>(slf: &Bound<'py, Self>, data: PyBackedBytes) -> PyResult<Object<'py>> {
        wrap(slf, common::Element::Scalar(slf.get().pairing.fr_from_be_bytes(&data).map_err(refusal)?))
    }

    /// The pairing of a point of G1 and one of G2.
    #[pyo3(name = "pairing")]
    fn pair<'py>(slf: &Bound<'py, Self>, p: &Bound<'py, Point>, q: &Bound<'py, Point>) -> PyResult<Object<'py>> {
        let (pairing, p, q) = (&slf.get().pairing, Point::value(p), Point::value(q));
        wrap(slf, common::Element::Gt(slf.py().detach(|| pairing.try_pairing(p, q)).map_err(refusal)?))
    }

    /// The product of the pairings, which is much faster than one by one.
    fn multi_pairing<'py>(slf: &Bound<'py, Self>, pairs: &Object<'py>) -> PyResult<Object<'py>> {
        let (pairing, held) = (&slf.get().pairing, collect_pairs(pairs)?);
        let pairs = points(&held);
        wrap(slf, common::Element::Gt(slf.py().detach(|| pairing.multi_pairing(&pairs)).map_err(refusal)?))
    }

    /// The same for prepared points, each with a point of the other group.
    fn multi_pairing_prepared<'py>(slf: &Bound<'py, Self>, pairs: &Object<'py>) -> PyResult<Object<'py>> {
        let (pairing, held) = (&slf.get().pairing, collect_pairs::<Prepared>(pairs)?);
        let pairs = Vec::from_iter(held.iter().map(|(prepared, other)| (&prepared.get().lines, Point::value(other))));
        wrap(slf, common::Element::Gt(slf.py().detach(|| pairing.multi_pairing_prepared(&pairs)).map_err(refusal)?))
    }

    /// The pairing of each pair.
    fn pairing_batch<'py>(slf: &Bound<'py, Self>, pairs: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
        let (pairing, held) = (&slf.get().pairing, collect_pairs(pairs)?);
        let pairs = points(&held);
        let values = slf.py().detach(|| pairing.pairing_batch(&pairs)).map_err(refusal)?;
        values.into_iter().map(|value| wrap(slf, common::Element::Gt(value))).collect()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.pairing == other.pairing
    }

    pub fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.order.bind(py).hash()
    }

    fn __repr__(&self) -> String {
        format!("<curve {}>", self.name())
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> (Bound<'py, PyType>, (String,)) {
        (slf.get_type(), (slf.get().to_text(),))
    }
}
