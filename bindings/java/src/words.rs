//! Elements as arguments and results. Each lies whole on Java's heap, so there is nothing to free.
//!
//! Its `long[]` holds its curve's address, which Java's constructor fills in; a tag; and its words.

use std::ptr::null_mut;

use curvegen_bindings::{Element, Error, Fr, Point};
use jni_sys::{jint, jobject};

use crate::boundary::{Call, Failure, jni};
use crate::convert::{FromJava, IntoJava, curve_at, not_null};

/// The tag is twice one of these, plus 1 for an element in normal form.
const SCALAR: u64 = 0;
const IN_G1: u64 = 1;
const IN_G2: u64 = 2;
const IN_GT: u64 = 3;

impl FromJava for Element {
    type Raw = jobject;

    unsafe fn from_java(call: Call, element: jobject) -> Result<Self, Failure> {
        // SAFETY: the object is an `Element`, and the vector has the length of its array.
        let all = unsafe {
            let array = call.words(not_null(element)?);
            let length = jni!(call.env, GetArrayLength, array);
            let mut all = vec![0u64; length as usize];
            jni!(call.env, GetLongArrayRegion, array, 0, length, all.as_mut_ptr().cast());
            jni!(call.env, DeleteLocalRef, array);
            all
        };
        // SAFETY: the element refers to its curve, which is therefore not freed during the call.
        let curve = unsafe { curve_at(all[0] as usize) }?;
        let words = (&all[2..], all[1] & 1 == 1);
        Ok(match all[1] >> 1 {
            SCALAR => Self::Scalar(curve.fr_from_words(words.0)),
            IN_GT => Self::Gt(curve.gt_from_words(words)),
            group => Self::Point(curve.point_from_words(group == IN_G1, words)),
        })
    }
}

macro_rules! of_one_kind {
    ($($type:ty: $variant:ident),*) => {$(
        impl FromJava for $type {
            type Raw = jobject;

            unsafe fn from_java(call: Call, element: jobject) -> Result<Self, Failure> {
                // SAFETY: the type in Java is the same.
                match unsafe { Element::from_java(call, element) }? {
                    Element::$variant(value) => Ok(value),
                    _ => Err(Error::DifferentGroups.into()),
                }
            }
        }
    )*};
}

of_one_kind!(Fr: Scalar, Point: Point);

/// An `Element[]`.
impl FromJava for Vec<Point> {
    type Raw = jobject;

    unsafe fn from_java(call: Call, array: jobject) -> Result<Self, Failure> {
        let array = not_null(array)?;
        // SAFETY: each index is in range, and each point is read before its reference is given up.
        unsafe {
            let point_at = |index| {
                let element = jni!(call.env, GetObjectArrayElement, array, index);
                call.check()?;
                let point = Point::from_java(call, element)?;
                jni!(call.env, DeleteLocalRef, element);
                Ok(point)
            };
            (0..jni!(call.env, GetArrayLength, array)).map(point_at).collect()
        }
    }
}

impl IntoJava for Element {
    type Raw = jobject;
    const NOTHING: jobject = null_mut();

    fn into_java(self, call: Call) -> Result<jobject, Failure> {
        let (group, (words, is_normal)) = match &self {
            Self::Scalar(scalar) => (SCALAR, (scalar.words(), true)),
            Self::Point(point) => (if point.is_in_g1() { IN_G1 } else { IN_G2 }, point.words()),
            Self::Gt(value) => (IN_GT, value.words()),
        };
        let all = [&[0, group << 1 | u64::from(is_normal)], words].concat();
        // SAFETY: the array has the length of the vector.
        unsafe {
            let array = jni!(call.env, NewLongArray, all.len() as jint);
            if array.is_null() {
                return Err(Failure::Pending);
            }
            jni!(call.env, SetLongArrayRegion, array, 0, all.len() as jint, all.as_ptr().cast());
            Ok(array)
        }
    }
}
