//! Entering from Java and returning to it. Errors and panics become exceptions.

use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

use curvegen_bindings::Error;
use jni_sys::{_jfieldID, JNI_ERR, JNI_OK, JNI_VERSION_1_6, JNIEnv, JavaVM, jbyteArray, jclass, jint, jobject, jvalue};

/// Calls a function of JNI's table.
macro_rules! jni {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        ((**$env).$function.expect("JNI 1.6 has this function"))($env $(, $argument)*)
    };
}
pub(crate) use jni;

/// Defines static methods of `curvegen.Native`, whose declarations there must have the same parameters.
macro_rules! natives {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block)*) => {$(
        #[unsafe(export_name = concat!("Java_curvegen_Native_", stringify!($name)))]
        #[allow(non_snake_case)]
        unsafe extern "system" fn $name(
            env: *mut jni_sys::JNIEnv,
            class: jni_sys::jclass,
            $($argument: <$type as $crate::convert::FromJava>::Raw),*
        ) -> <$result as $crate::convert::IntoJava>::Raw {
            // SAFETY: only the virtual machine calls this, with its thread's environment and the class `Native`.
            let call = unsafe { $crate::boundary::Call::new(env, class) };
            call.guard(|| {
                // SAFETY: the declaration in Java gives each argument its type, and it lives until the call returns.
                $(let $argument = unsafe { <$type as $crate::convert::FromJava>::from_java(call, $argument) }?;)*
                let result: $result = $body;
                Ok(result)
            })
        }
    )*};
}
pub(crate) use natives;

/// The field `Handle.address`.
static ADDRESS: AtomicPtr<_jfieldID> = AtomicPtr::new(null_mut());
/// The field `Element.words`.
static WORDS: AtomicPtr<_jfieldID> = AtomicPtr::new(null_mut());

#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnLoad(vm: *mut JavaVM, _: *mut c_void) -> jint {
    let mut env: *mut JNIEnv = null_mut();
    // SAFETY: the virtual machine gives itself, on an attached thread.
    if unsafe { jni!(vm, GetEnv, (&raw mut env).cast(), JNI_VERSION_1_6) } != JNI_OK {
        return JNI_ERR;
    }
    let fields = [(&ADDRESS, c"curvegen/Handle", c"address", c"J"), (&WORDS, c"curvegen/Element", c"words", c"[J")];
    for (place, class, name, signature) in fields {
        // SAFETY: each result is tested before its use.
        let field = unsafe {
            let class = jni!(env, FindClass, class.as_ptr());
            if class.is_null() { null_mut() } else { jni!(env, GetFieldID, class, name.as_ptr(), signature.as_ptr()) }
        };
        if field.is_null() {
            return JNI_ERR;
        }
        place.store(field, Ordering::Release);
    }
    JNI_VERSION_1_6
}

/// Why a call gives no result.
pub enum Failure {
    Argument(String),
    Arithmetic(&'static str),
    Null,
    /// Java has thrown already.
    Pending,
    Fault(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Argument(error.to_string())
    }
}

/// A native call that is under way on this thread.
#[derive(Clone, Copy)]
pub struct Call {
    pub env: *mut JNIEnv,
    class: jclass,
}

impl Call {
    /// # Safety
    ///
    /// These are the first arguments of a static method of `Native`, which the result does not outlive.
    pub unsafe fn new(env: *mut JNIEnv, class: jclass) -> Self {
        Self { env, class }
    }

    /// Does the work and converts its result, or leaves an exception pending.
    pub fn guard<T: crate::convert::IntoJava>(self, work: impl FnOnce() -> Result<T, Failure>) -> T::Raw {
        let outcome = catch_unwind(AssertUnwindSafe(|| work()?.into_java(self))).unwrap_or_else(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(Failure::Fault(format!("a fault in curvegen: {}", text.unwrap_or("a panic"))))
        });
        outcome.unwrap_or_else(|failure| {
            self.throw(&failure);
            T::NOTHING
        })
    }

    /// Java makes the exception, as JNI's own strings are not UTF-8.
    fn throw(self, failure: &Failure) {
        let (thrower, message) = match failure {
            _ if self.check().is_err() => return,
            Failure::Pending => return,
            Failure::Argument(message) => (c"throwArgument", message.as_str()),
            Failure::Arithmetic(message) => (c"throwArithmetic", *message),
            Failure::Null => (c"throwNull", "an argument is null"),
            Failure::Fault(message) => (c"throwFault", message.as_str()),
        };
        let Ok(message) = self.new_bytes(message.as_bytes()) else { return };
        // SAFETY: no exception is pending, and the method takes one array of bytes.
        unsafe {
            let method = jni!(self.env, GetStaticMethodID, self.class, thrower.as_ptr(), c"([B)V".as_ptr());
            if !method.is_null() {
                jni!(self.env, CallStaticVoidMethodA, self.class, method, &jvalue { l: message });
            }
        }
    }

    /// Fails if an exception is pending.
    pub fn check(self) -> Result<(), Failure> {
        // SAFETY: the environment is this thread's.
        if unsafe { jni!(self.env, ExceptionCheck) } == 0 { Ok(()) } else { Err(Failure::Pending) }
    }

    /// A new `byte[]`.
    pub fn new_bytes(self, bytes: &[u8]) -> Result<jbyteArray, Failure> {
        let length = bytes.len().try_into().map_err(|_| Failure::Argument("too long for an array".into()))?;
        // SAFETY: the array has the length of the slice.
        unsafe {
            let array = jni!(self.env, NewByteArray, length);
            if array.is_null() {
                return Err(Failure::Pending);
            }
            jni!(self.env, SetByteArrayRegion, array, 0, length, bytes.as_ptr().cast());
            self.check().map(|()| array)
        }
    }

    /// # Safety
    ///
    /// The object is a `Handle`, and not null.
    pub unsafe fn address(self, handle: jobject) -> usize {
        // SAFETY: the field is that class's, and was found before any method could be called.
        unsafe { jni!(self.env, GetLongField, handle, ADDRESS.load(Ordering::Acquire)) as usize }
    }

    /// # Safety
    ///
    /// The object is an `Element`, and not null.
    pub unsafe fn words(self, element: jobject) -> jobject {
        // SAFETY: as for the address.
        unsafe { jni!(self.env, GetObjectField, element, WORDS.load(Ordering::Acquire)) }
    }
}
