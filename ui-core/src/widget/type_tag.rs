use core::any::TypeId;
use core::hash::{Hash, Hasher};

/// One word of a `TypeId`, which takes 24 bytes less flash for each kind of widget.
///
/// As with names, two are alike by a chance of one in four billion. A widget would then read
/// another's state, which is wrong but safe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct TypeTag(u32);

impl TypeTag {
    pub fn of<T: 'static>() -> Self {
        let mut tag = Self(0);
        TypeId::of::<T>().hash(&mut tag);
        tag
    }
}

impl Hasher for TypeTag {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = self.0.rotate_left(7) ^ bits as u32;
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}
