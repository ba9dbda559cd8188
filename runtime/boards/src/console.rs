use kyotai::host::HostScreen;
use kyotai_console::{Pace, Progress, Room};
use kyotai_machine::{Banks, Canvas, Linked, Machine, Scene};
use kyotai_shell::Shell;

use crate::strips::Strips;
use crate::{Cart, Language, Panel};

/// The whole machine with the cart `C` in it. It is far larger than a stack: keep it in a static.
pub struct Console<C> {
    pub(crate) machine: Machine<Linked<C>>,
    pub(crate) progress: Progress,
    pub(crate) shell: Shell,
    pub(crate) canvas: Canvas,
    pub(crate) strips: Strips,
    pub(crate) language: Language,
}

impl<C: Cart> Console<C> {
    /// `language` holds until the player chooses another.
    pub const fn new(panel: Panel, language: Language) -> Self {
        Self {
            machine: Machine::new(Linked::POWER_ON),
            progress: Progress::new(C::INFO.revision, Pace::SPARING),
            shell: Shell::NEW,
            canvas: Canvas::BLANK,
            strips: Strips::new(panel),
            language,
        }
    }
}

/// Room for a save, until the next draw. A board has no other to spare.
pub(crate) fn room(canvas: &mut Canvas) -> &mut Room {
    canvas.screen.list_mut().lend().first_chunk_mut().expect("a list is larger than a save")
}

pub(crate) fn scene<'a>(canvas: &'a mut Canvas, banks: Banks<'a>) -> Scene<'a> {
    canvas.scene(banks).unwrap_or_else(|fault| panic!("{fault}"))
}
