//! A cart that is ready to insert, whatever its form.

use std::any::Any;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use kyotai::__private::Info;
use kyotai_format::rom::Rom;
use kyotai_machine::{Machine, Program};
use kyotai_pictures::{UserContent, Wants};

/// A [`Program`] whose whole state can be copied out and back.
pub trait Runnable: Program {
    /// Makes room for one copy of the state, and stores the present one there.
    fn snapshot(&self) -> Box<dyn Any>;

    /// Copies the state into room that [`snapshot`](Self::snapshot) made, allocating nothing.
    fn store(&self, room: &mut dyn Any);

    /// Goes back to a stored state, allocating nothing.
    fn restore(&mut self, stored: &dyn Any);
}

pub(crate) type AnyMachine = Box<Machine<dyn Runnable>>;

/// What a cart says of itself, its ROM, and how to make a machine that runs it.
#[derive(Clone)]
pub struct CartImage {
    /// What it declared.
    pub info: Info,
    /// Its bank.
    pub rom: Rom<'static>,
    /// Tells its code from any other with the same id. Unlike the revision, a cart cannot choose it.
    pub build: u64,
    /// The size of its state, if that is known.
    pub state_bytes: Option<u32>,
    load: Arc<dyn Fn() -> Result<AnyMachine> + Send + Sync>,
}

impl CartImage {
    /// `load` is called at each insertion.
    pub fn new<P: Runnable + 'static>(
        info: Info,
        rom: Rom<'static>,
        build: u64,
        state_bytes: Option<u32>,
        load: impl Fn() -> Result<P> + Send + Sync + 'static,
    ) -> Self {
        let load = Arc::new(move || Ok(Box::new(Machine::new(load()?)) as AnyMachine));
        Self { info, rom, build, state_bytes, load }
    }

    /// Reads and converts what this cart would use of a user folder.
    pub fn read_user_folder(&self, folder: &Path) -> Result<UserContent> {
        let (endings, picture_size) = (self.info.user_files, self.info.user_pictures);
        Ok(UserContent::read(folder, Wants { rom: self.rom, endings, picture_size })?)
    }

    /// A bare machine with this cart in it, to be reset before use.
    pub fn machine(&self) -> Result<Box<Machine<dyn Runnable>>> {
        (self.load)()
    }
}
