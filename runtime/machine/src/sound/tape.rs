//! One walk over the chip's fields serves both to write them and to read them.

use bytemuck::Pod;
use kyotai_format::score::Adpcm;

/// It is shown each field's bytes in turn, and may change them.
pub(super) struct Tape<'a>(pub(super) &'a mut dyn FnMut(&mut [u8]));

impl Tape<'_> {
    /// Fills the fields of a walk from the start of `bytes`, if there are enough.
    pub(super) fn read(bytes: &mut &[u8], walk: impl FnOnce(&mut Tape)) -> Option<()> {
        let mut is_whole = true;
        walk(&mut Tape(&mut |field| match bytes.split_off(..field.len()) {
            Some(stored) => field.copy_from_slice(stored),
            None => is_whole = false,
        }));
        is_whole.then_some(())
    }

    pub(super) fn carry(&mut self, field: &mut impl Pod) {
        self.0(bytemuck::bytes_of_mut(field));
    }

    pub(super) fn through<T: Pod>(&mut self, mut value: T) -> T {
        self.carry(&mut value);
        value
    }

    pub(super) fn decoder(&mut self, decoder: &mut Adpcm) {
        let value = self.through(decoder.value);
        *decoder = Adpcm::new(self.through(decoder.step()));
        decoder.value = value;
    }
}

/// Carries fields that are plain numbers.
macro_rules! carry {
    ($tape:ident: $($field:expr),*) => { $($tape.carry($field);)* };
}
pub(super) use carry;
