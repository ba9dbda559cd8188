use kyotai_format::command::{Command, Source};
use kyotai_format::rom::{Aligned, Asset, AssetId, Bank, Entry, Kind, Rom};

static SYSTEM: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/system.bin")));

/// The three ROM banks, and in a scene the assets that its list carries.
#[derive(Clone, Copy)]
pub struct Banks<'a> {
    roms: [Rom<'a>; 3],
    stamp: u64,
    /// A list up to the end of its last carried asset.
    pub(super) carrier: &'a [u32],
}

impl<'a> Banks<'a> {
    /// With not even the system's.
    pub const EMPTY: Self = Self { roms: [Rom::EMPTY; 3], stamp: 0, carrier: &[] };

    /// A cart's bank with the system's, and an empty user bank.
    pub fn new(cart: Rom<'a>) -> Self {
        Self { roms: [cart, Rom::reopen(&SYSTEM.0), Rom::EMPTY], ..Self::EMPTY }
    }

    /// A video chip that keeps copies knows banks by their addresses and this number. Banks that
    /// can change, or be freed, need one that follows from their contents.
    #[must_use]
    pub fn stamped(self, stamp: u64) -> Self {
        Self { stamp, ..self }
    }

    /// That number.
    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    /// With this user bank.
    #[must_use]
    pub fn with_user(mut self, user: Rom<'a>) -> Self {
        self.roms[Bank::User as usize] = user;
        self
    }

    /// With other fonts.
    #[must_use]
    pub fn with_system(mut self, system: Rom<'a>) -> Self {
        self.roms[Bank::System as usize] = system;
        self
    }

    /// One of the banks.
    pub fn rom(&self, bank: Bank) -> Rom<'a> {
        self.roms[bank as usize]
    }

    /// The asset, if there is one of that kind.
    #[inline]
    pub fn get(&self, id: AssetId, kind: Kind) -> Option<Asset<'a>> {
        match self.roms.get(id.bank()) {
            Some(rom) => rom.get(id.index(), kind),
            None => self.carried(id, kind),
        }
    }

    #[inline(never)]
    fn carried(&self, id: AssetId, kind: Kind) -> Option<Asset<'a>> {
        let asset = Command::at(self.carrier.get(id.index()..)?)?.carried()?;
        (asset.entry.kind == kind).then_some(asset)
    }

    /// Only its row of the table.
    #[inline(always)]
    pub(super) fn entry(&self, id: AssetId, kind: Kind) -> Option<&'a Entry> {
        match self.roms.get(id.bank()) {
            Some(rom) => rom.entries().get(id.index()).filter(|entry| entry.kind == kind),
            None => self.carried(id, kind).map(|asset| asset.entry),
        }
    }
}

/// The palette that a picture is drawn with: the command's if it names one, else its own.
#[inline(always)]
pub(super) fn palette_of(source: &Source, picture: &Entry) -> AssetId {
    match source.palette {
        AssetId::NONE => {
            AssetId(source.picture.0 - source.picture.index() as u16 + picture.link as u16)
        }
        other => other,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_system_bank_is_sound() {
        assert!(super::Rom::parse(&super::SYSTEM.0).is_ok());
    }
}
