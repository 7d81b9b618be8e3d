//! What a plugin keeps with a command buffer or with a batch: one value, found by its type.

use std::any::Any;

pub trait PluginState: Any + Send + Sync {
    /// Comes when its command buffer is begun again. It may keep its memory.
    fn clear(&mut self) {}
}

#[derive(Default)]
pub struct PluginStates(Vec<Box<dyn PluginState>>);

impl PluginStates {
    #[inline]
    pub fn get<T: PluginState>(&self) -> Option<&T> {
        self.0.iter().find_map(|state| (&**state as &dyn Any).downcast_ref())
    }

    #[inline]
    pub fn get_or_insert_with<T: PluginState>(&mut self, make: impl FnOnce() -> T) -> &mut T {
        let found = self.0.iter().position(|state| (&**state as &dyn Any).is::<T>());
        let place = found.unwrap_or_else(|| {
            self.0.push(Box::new(make()));
            self.0.len() - 1
        });
        (&mut *self.0[place] as &mut dyn Any).downcast_mut().expect("it was found by its type")
    }

    #[inline]
    pub fn get_mut<T: PluginState + Default>(&mut self) -> &mut T {
        self.get_or_insert_with(T::default)
    }

    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(|state| state.clear());
    }
}
