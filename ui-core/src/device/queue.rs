//! What a device has seen and the app has not yet taken.

/// Eight places, filled from the front.
#[derive(Debug)]
pub(super) struct Queue<T>([Option<T>; 8]);

impl<T: Copy> Queue<T> {
    pub const fn new() -> Self {
        Self([None; 8])
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.0, [None, ..])
    }

    /// Whether one more can be pushed, and leave room for another.
    pub fn has_room_for_two(&self) -> bool {
        matches!(self.0, [.., None, _])
    }

    pub fn free_place(&mut self) -> Option<&mut Option<T>> {
        self.0.iter_mut().find(|place| place.is_none())
    }

    /// Does nothing if the queue is full.
    pub fn push(&mut self, item: T) {
        if let Some(place) = self.free_place() {
            *place = Some(item);
        }
    }

    pub fn oldest(&mut self) -> Option<&mut T> {
        self.0.first_mut()?.as_mut()
    }

    pub fn newest(&mut self) -> Option<&mut T> {
        self.0.iter_mut().rev().find_map(Option::as_mut)
    }

    pub fn pop(&mut self) -> Option<T> {
        // Each place takes what the one after it held.
        let places = self.0.iter_mut().rev();
        places.fold(None, |after, place| core::mem::replace(place, after))
    }
}
