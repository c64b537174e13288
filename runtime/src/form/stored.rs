//! Tables that outlive a routine, in the form of whichever back end made them.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::marker::PhantomData;
use core::panic::AssertUnwindSafe;

use crate::words::{Array, Element, Entry};

/// A list of entries in some form. The integer back ends share theirs.
// Entries are plain words, so a panic cannot leave them broken.
pub struct Stored(AssertUnwindSafe<Box<dyn AnyEntries>>);

struct Entries<E, A, T>(Vec<T>, PhantomData<(E, A)>);

trait AnyEntries: Any + Send + Sync {
    fn copy(&self) -> Stored;
    #[cfg(feature = "zeroize")]
    fn wipe(&mut self);
}

impl<E: Element, A: Array<E>, T: Entry<A>> AnyEntries for Entries<E, A, T> {
    fn copy(&self) -> Stored {
        Stored::new::<E, A, T>(self.0.clone())
    }

    #[cfg(feature = "zeroize")]
    fn wipe(&mut self) {
        self.0.iter_mut().for_each(|entry| crate::words::wipe(entry.as_mut()));
    }
}

impl Stored {
    pub(crate) fn new<E: Element, A: Array<E>, T: Entry<A>>(entries: Vec<T>) -> Self {
        Self(AssertUnwindSafe(Box::new(Entries::<E, A, T>(entries, PhantomData))))
    }

    /// `None` if they are in another form.
    pub(crate) fn get<E: Element, A: Array<E>, T: Entry<A>>(&self) -> Option<&[T]> {
        let entries: &dyn Any = &**self.0;
        entries.downcast_ref::<Entries<E, A, T>>().map(|entries| &entries.0[..])
    }

    #[cfg(feature = "zeroize")]
    pub(crate) fn wipe(&mut self) {
        self.0.wipe();
    }
}

impl Clone for Stored {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}
