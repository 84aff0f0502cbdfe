use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

/// A handle to a `T` in an [`Arena`]. Once that `T` is removed, it never finds another.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", from = "(u32, u32)", into = "(u32, u32)")]
pub struct Id<T> {
    index: u32,
    generation: u32,
    of: PhantomData<fn() -> T>,
}

crate::name::compare_by!(Id, index, generation);

impl<T> Id<T> {
    /// The id as one number, for a script that can hold only numbers.
    #[inline]
    pub fn bits(self) -> u64 {
        u64::from(self.generation) << 32 | u64::from(self.index)
    }

    /// The id that has these [`bits`](Self::bits). Any number is safe to look up.
    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        (bits as u32, (bits >> 32) as u32).into()
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> From<(u32, u32)> for Id<T> {
    fn from((index, generation): (u32, u32)) -> Self {
        Id { index, generation, of: PhantomData }
    }
}

impl<T> From<Id<T>> for (u32, u32) {
    fn from(id: Id<T>) -> Self {
        (id.index, id.generation)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}v{}", self.index, self.generation)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Slot<T> {
    generation: u32,
    /// Wrapped, so that a `T` that saves as `null` is not read back as an empty slot.
    value: Option<(T,)>,
}

/// Values behind generational [`Id`]s, visited in slot order.
///
/// The free list is saved with the values, so a restored arena hands out the same ids as the one
/// that it was saved from. A rollback depends on that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena<T> {
    slots: Vec<Slot<T>>,
    free: Vec<u32>,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Arena { slots: Vec::new(), free: Vec::new() }
    }
}

impl<T> Arena<T> {
    /// An empty arena.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stores `value`, in the slot freed last if there is one.
    pub fn insert(&mut self, value: T) -> Id<T> {
        self.insert_with(|_| value)
    }

    /// Stores a value that needs to know its own id.
    fn insert_with(&mut self, make: impl FnOnce(Id<T>) -> T) -> Id<T> {
        let index = self.vacant_slot();
        let slot = &mut self.slots[index as usize];
        let id = Id::from((index, slot.generation));
        slot.value = Some((make(id),));
        id
    }

    fn vacant_slot(&mut self) -> u32 {
        // A damaged save can list any number as free.
        while let Some(index) = self.free.pop() {
            if self.slots.get(index as usize).is_some_and(|slot| slot.value.is_none()) {
                return index;
            }
        }
        self.slots.push(Slot { generation: 0, value: None });
        u32::try_from(self.slots.len() - 1).expect("an arena holds at most 2^32 values")
    }

    /// Removes a value and returns it; `None` if it is already gone.
    pub fn remove(&mut self, id: Id<T>) -> Option<T> {
        self.get(id)?;
        let slot = &mut self.slots[id.index as usize];
        // A slot that has used up its generations is retired, so that no old id comes back.
        if let Some(next) = slot.generation.checked_add(1) {
            slot.generation = next;
            self.free.push(id.index);
        }
        slot.value.take().map(|(value,)| value)
    }

    /// Removes every value for which `keep` is false.
    pub fn retain(&mut self, mut keep: impl FnMut(Id<T>, &mut T) -> bool) {
        for index in 0..self.slots.len() {
            let slot = &mut self.slots[index];
            let id = Id::from((index as u32, slot.generation));
            if slot.value.as_mut().is_some_and(|(value,)| !keep(id, value)) {
                self.remove(id);
            }
        }
    }

    /// The value with this id, unless it was removed.
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        let slot = self.slots.get(id.index as usize)?;
        slot.value.as_ref().filter(|_| slot.generation == id.generation).map(|(value,)| value)
    }

    /// Mutable access to the value with this id, unless it was removed.
    pub fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        let slot = self.slots.get_mut(id.index as usize)?;
        slot.value.as_mut().filter(|_| slot.generation == id.generation).map(|(value,)| value)
    }

    /// Every value with its id, in slot order.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        (0..).zip(&self.slots).filter_map(|(index, slot)| {
            Some((Id::from((index, slot.generation)), &slot.value.as_ref()?.0))
        })
    }

    /// Mutable access to every value, with its id, in slot order.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Id<T>, &mut T)> {
        (0..).zip(&mut self.slots).filter_map(|(index, slot)| {
            Some((Id::from((index, slot.generation)), &mut slot.value.as_mut()?.0))
        })
    }

    /// Every value, in slot order.
    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.iter().map(|(_, value)| value)
    }

    /// How many values the arena holds. This counts them, in linear time.
    pub fn len(&self) -> usize {
        self.values().count()
    }

    /// Whether the arena holds no values.
    pub fn is_empty(&self) -> bool {
        self.values().next().is_none()
    }
}
