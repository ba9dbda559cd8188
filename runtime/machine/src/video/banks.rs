use kyotai_format::rom::{Aligned, Asset, AssetId, Bank, Kind, Rom};

static SYSTEM: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/system.bin")));

/// The three ROM banks. They last as long as the program, so the GPU chip can tell by a bank's
/// address that it has it already.
#[derive(Clone, Copy)]
pub struct Banks([Rom<'static>; 3]);

impl Banks {
    pub(crate) const EMPTY: Self = Self([Rom::EMPTY; 3]);

    /// A cart's bank with the system's, and an empty user bank.
    pub fn new(cart: Rom<'static>) -> Self {
        let system = Rom::parse(&SYSTEM.0).expect("the build script writes a sound bank");
        Self([cart, system, Rom::EMPTY])
    }

    /// With this user bank.
    #[must_use]
    pub fn with_user(mut self, user: Rom<'static>) -> Self {
        self.0[Bank::User as usize] = user;
        self
    }

    /// One of the banks.
    pub fn rom(&self, bank: Bank) -> Rom<'static> {
        self.0[bank as usize]
    }

    /// The asset, if there is one of that kind.
    #[inline]
    pub fn get(&self, id: AssetId, kind: Kind) -> Option<Asset<'static>> {
        self.0.get(id.bank())?.get(id.index(), kind)
    }

    /// The palette that a picture is drawn with: `swap` unless it is none, else its own.
    #[inline(always)]
    pub(super) fn palette(
        &self,
        picture: AssetId,
        own: u32,
        swap: AssetId,
    ) -> Option<Asset<'static>> {
        match swap {
            AssetId::NONE => self.0.get(picture.bank())?.get(own as usize, Kind::PALETTE),
            _ => self.get(swap, Kind::PALETTE),
        }
    }
}
