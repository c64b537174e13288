//! Arguments and results, between Java's types and Rust's.
//!
//! A handle is passed as its Java object and not as its address. The reference that JNI then holds keeps the
//! collector from freeing it during the call.

use std::ptr::{null_mut, with_exposed_provenance, with_exposed_provenance_mut};

use curvegen_bindings::pbc_dynamic::Prepared;
use curvegen_bindings::{Error, Group, Pairing, Table};
use jni_sys::{JNIEnv, jboolean, jclass, jint, jlong, jobject};

use crate::boundary::{Call, Failure, jni};

/// What the address of a `Handle` leads to. It never changes, so any threads may share it.
enum Held {
    Curve(Pairing),
    Table(Table),
    Prepared(Prepared),
}

const _: () = is_shareable::<Held>();
const fn is_shareable<T: Send + Sync>() {}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_curvegen_Native_free(_: *mut JNIEnv, _: jclass, address: jlong) {
    // SAFETY: a handle's address is that of a box. `Reclaimer` passes it once, after the handle has become unreachable.
    drop(unsafe { Box::from_raw(with_exposed_provenance_mut::<Held>(address as usize)) });
}

/// # Safety
///
/// The address is that of a handle which outlives the result.
pub unsafe fn curve_at<'a>(address: usize) -> Result<&'a Pairing, Failure> {
    // SAFETY: a handle's address is that of a box.
    match unsafe { &*with_exposed_provenance::<Held>(address) } {
        Held::Curve(curve) => Ok(curve),
        _ => Err(Error::DifferentGroups.into()),
    }
}

/// The type of an argument.
pub trait FromJava: Sized {
    type Raw;

    /// # Safety
    ///
    /// `raw` is null or has the matching type in Java, and the result does not outlive that reference.
    unsafe fn from_java(call: Call, raw: Self::Raw) -> Result<Self, Failure>;
}

/// The type of a result.
pub trait IntoJava {
    type Raw;
    /// What goes with an exception.
    const NOTHING: Self::Raw;

    fn into_java(self, call: Call) -> Result<Self::Raw, Failure>;
}

pub fn not_null(object: jobject) -> Result<jobject, Failure> {
    if object.is_null() { Err(Failure::Null) } else { Ok(object) }
}

/// Arguments that borrow from a handle, where what it holds has this pattern.
macro_rules! borrowed {
    ($($type:ty: $pattern:pat => $value:ident;)*) => {$(
        impl FromJava for &$type {
            type Raw = jobject;

            unsafe fn from_java(call: Call, handle: jobject) -> Result<Self, Failure> {
                let handle = not_null(handle)?;
                // SAFETY: a handle's address is that of a box, which is not freed while the handle is referred to.
                match unsafe { &*with_exposed_provenance::<Held>(call.address(handle)) } {
                    $pattern => Ok($value),
                    _ => Err(Error::DifferentGroups.into()),
                }
            }
        }
    )*};
}

borrowed! {
    Pairing: Held::Curve(curve) => curve;
    Table: Held::Table(table) => table;
    Prepared: Held::Prepared(prepared) => prepared;
}

/// Results that become the address for a new handle.
macro_rules! boxed {
    ($($type:ty: $variant:ident),*) => {$(
        impl IntoJava for $type {
            type Raw = jlong;
            const NOTHING: jlong = 0;

            fn into_java(self, _: Call) -> Result<jlong, Failure> {
                Ok(Box::into_raw(Box::new(Held::$variant(self))).expose_provenance() as jlong)
            }
        }
    )*};
}

boxed!(Pairing: Curve, Table: Table, Prepared: Prepared);

/// A `byte[]`.
impl FromJava for Vec<u8> {
    type Raw = jobject;

    unsafe fn from_java(call: Call, array: jobject) -> Result<Self, Failure> {
        let array = not_null(array)?;
        // SAFETY: the vector has the length of the array.
        unsafe {
            let length = jni!(call.env, GetArrayLength, array);
            let mut bytes = vec![0u8; length as usize];
            jni!(call.env, GetByteArrayRegion, array, 0, length, bytes.as_mut_ptr().cast());
            call.check().map(|()| bytes)
        }
    }
}

/// A `byte[]` of UTF-8.
impl FromJava for String {
    type Raw = jobject;

    unsafe fn from_java(call: Call, array: jobject) -> Result<Self, Failure> {
        // SAFETY: the type in Java is the same.
        Ok(Self::from_utf8_lossy(&unsafe { Vec::<u8>::from_java(call, array) }?).into_owned())
    }
}

impl FromJava for usize {
    type Raw = jint;

    unsafe fn from_java(_: Call, size: jint) -> Result<Self, Failure> {
        size.try_into().map_err(|_| Failure::Argument(format!("a size cannot be {size}")))
    }
}

/// An `int`, in jPBC's numbering.
impl FromJava for Group {
    type Raw = jint;

    unsafe fn from_java(_: Call, index: jint) -> Result<Self, Failure> {
        let group = [Self::Zr, Self::G1, Self::G2, Self::Gt].get(index as usize).copied();
        group.ok_or_else(|| Failure::Argument(format!("no group has the index {index}")))
    }
}

impl IntoJava for Vec<u8> {
    type Raw = jobject;
    const NOTHING: jobject = null_mut();

    fn into_java(self, call: Call) -> Result<jobject, Failure> {
        call.new_bytes(&self)
    }
}

impl IntoJava for String {
    type Raw = jobject;
    const NOTHING: jobject = null_mut();

    fn into_java(self, call: Call) -> Result<jobject, Failure> {
        call.new_bytes(self.as_bytes())
    }
}

impl IntoJava for () {
    type Raw = ();
    const NOTHING: () = ();

    fn into_java(self, _: Call) -> Result<(), Failure> {
        Ok(())
    }
}

impl IntoJava for bool {
    type Raw = jboolean;
    const NOTHING: jboolean = 0;

    fn into_java(self, _: Call) -> Result<jboolean, Failure> {
        Ok(self.into())
    }
}

impl IntoJava for jint {
    type Raw = jint;
    const NOTHING: jint = 0;

    fn into_java(self, _: Call) -> Result<jint, Failure> {
        Ok(self)
    }
}

/// `None` is null.
impl<T: IntoJava> IntoJava for Option<T> {
    type Raw = T::Raw;
    const NOTHING: T::Raw = T::NOTHING;

    fn into_java(self, call: Call) -> Result<T::Raw, Failure> {
        self.map_or(Ok(T::NOTHING), |value| value.into_java(call))
    }
}
