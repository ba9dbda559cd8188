//! Where the web player and the bundled carts come from.

mod prebuilt;
mod workspace;

use anyhow::Result;

pub(crate) use prebuilt::Prebuild;
use prebuilt::Prebuilt;
use workspace::Workspace;

/// The parts of a page that are the same for every cart.
pub(super) struct Player {
    /// With a comment in the place of each thing that is missing.
    pub(super) html: String,
    /// The machine's WebAssembly module.
    pub(super) machine: Vec<u8>,
    pub(super) licences: String,
}

pub(super) enum Sources {
    Prebuilt(Prebuilt),
    Carried(Workspace),
}

impl Sources {
    /// Unpacks nothing if the program came with all of it built.
    pub(super) fn unpack() -> Result<Self> {
        match Prebuilt::beside_the_program() {
            Some(prebuilt) => Ok(Self::Prebuilt(prebuilt)),
            None => Workspace::unpack().map(Self::Carried),
        }
    }

    /// The `.cart` file of a bundled cart.
    pub(super) fn cart(&self, id: &str) -> Result<Vec<u8>> {
        match self {
            Self::Prebuilt(prebuilt) => prebuilt.cart(id),
            Self::Carried(workspace) => workspace.cart(id),
        }
    }

    pub(super) fn player(&self) -> Result<Player> {
        match self {
            Self::Prebuilt(prebuilt) => prebuilt.player(),
            Self::Carried(workspace) => workspace.player(),
        }
    }
}
