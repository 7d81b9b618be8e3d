//! A value that is made when first needed, and tried again if that fails.
//!
//! Memory that is short now may be there later, so a failure is not remembered.

use std::sync::OnceLock;

use parking_lot::Mutex;

pub struct OnDemand<T> {
    value: OnceLock<T>,
    making: Mutex<()>,
}

impl<T> Default for OnDemand<T> {
    fn default() -> Self {
        Self { value: OnceLock::new(), making: Mutex::new(()) }
    }
}

impl<T> OnDemand<T> {
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }

    #[inline]
    pub fn get_or_make(&self, make: impl FnOnce() -> Option<T>) -> Option<&T> {
        self.get().or_else(|| self.make(make))
    }

    #[cold]
    fn make(&self, make: impl FnOnce() -> Option<T>) -> Option<&T> {
        let _making = self.making.lock();
        self.get().or_else(|| make().map(|value| self.value.get_or_init(|| value)))
    }
}
