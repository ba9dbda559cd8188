use super::Io;
use crate::{SAVE_BYTES, Saved};

#[derive(Clone)]
pub(super) struct SaveRam {
    bytes: [u8; SAVE_BYTES],
    len: u32,
    version: Option<u16>,
}

impl SaveRam {
    pub(super) const BLANK: Self = Self { bytes: [0; SAVE_BYTES], len: 0, version: None };

    pub(super) fn load(&mut self, save: Option<Saved>) {
        let bytes = save.map_or(&[][..], |save| save.bytes);
        let len = bytes.len().min(SAVE_BYTES);
        self.bytes[..len].copy_from_slice(&bytes[..len]);
        self.keep(save.map(|save| save.version), len);
    }

    /// Zeroes the rest, so that a cart sees nothing that a reload would not bring back.
    fn keep(&mut self, version: Option<u16>, len: usize) {
        self.bytes[len..].fill(0);
        (self.version, self.len) = (version, len as u32);
    }
}

impl Io {
    /// What the cart last saved, in this play or an earlier one. The version is the cart's own:
    /// raise it when the layout changes, and go on reading the old ones.
    ///
    /// A version that the cart does not know comes from a later release of it, and is not the same
    /// as no save. Leave it alone, or start afresh: the console then sets it aside, and the player
    /// can bring it back.
    ///
    /// ```
    /// # use kyotai::prelude::*;
    /// /// `None` if the save is not ours to replace.
    /// fn best_score(io: &Io) -> Option<u32> {
    ///     match io.saved().map(|save| (save.version, save.bytes)) {
    ///         None => Some(0),
    ///         Some((1, &[low, high])) => Some(u16::from_le_bytes([low, high]).into()),
    ///         Some((2, &[a, b, c, d])) => Some(u32::from_le_bytes([a, b, c, d])),
    ///         Some(_) => None,
    ///     }
    /// }
    ///
    /// fn keep_if_best(io: &mut Io, score: u32) {
    ///     if best_score(io).is_some_and(|best| score > best) {
    ///         io.save(2, &score.to_le_bytes());
    ///     }
    /// }
    /// ```
    pub fn saved(&self) -> Option<Saved<'_>> {
        let bytes = &self.save.bytes[..self.save.len as usize];
        self.save.version.map(|version| Saved { version, bytes })
    }

    /// `read` fills save RAM, and returns the version and the length if there is a save.
    #[cfg(feature = "sandbox")]
    pub(crate) fn load_in_place(
        &mut self,
        read: impl FnOnce(&mut [u8; SAVE_BYTES]) -> Option<(u16, usize)>,
    ) {
        let (version, len) = read(&mut self.save.bytes).unzip();
        self.save.keep(version, len.unwrap_or(0));
    }

    /// Replaces the save, and has the host keep it.
    pub fn save<const N: usize>(&mut self, version: u16, bytes: &[u8; N]) {
        const { assert!(N <= SAVE_BYTES, "save RAM holds 32 KiB") };
        self.save_with(version, |ram| {
            ram[..N].copy_from_slice(bytes);
            N
        });
    }

    /// Edits save RAM in place, for a save too large for the stack, and has the host keep it.
    /// `write` is given the present save followed by zeros, and returns the new length.
    ///
    /// # Panics
    ///
    /// If that is over 32 KiB. The save from before stays as it was.
    #[track_caller]
    pub fn save_with(&mut self, version: u16, write: impl FnOnce(&mut [u8; SAVE_BYTES]) -> usize) {
        let len = write(&mut self.save.bytes);
        assert!(len <= SAVE_BYTES, "a save of {len} bytes does not fit the 32 KiB of save RAM");
        self.save.keep(Some(version), len);
        self.output.saved = true;
    }
}
