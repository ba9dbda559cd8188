use core::fmt;

use kyotai::host::HostScreen;
use kyotai::{Font, Phrase};
use kyotai_console::{Pace, Progress, Room};
use kyotai_format::input::View;
use kyotai_format::rom::Aligned;
use kyotai_machine::{Banks, Canvas, Linked, Machine, Scene};
use kyotai_shell::{Shell, Stage, look};

use crate::strips::Strips;
use crate::{Cart, Language, Panel, Strip};

/// The whole machine with the cart `C` in it. It is far larger than a stack: keep it in a static.
pub struct Console<C: Cart> {
    pub(crate) machine: Machine<Linked<C>>,
    pub(crate) progress: Progress,
    pub(crate) shell: Shell,
    pub(crate) canvas: Canvas,
    pub(crate) strips: Strips,
    pub(crate) language: Language,
    /// A bank with a picture and a palette for each cart of the shelf.
    pub(crate) labels: &'static [u8],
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
            labels: &[],
        }
    }

    #[doc(hidden)]
    pub const fn __with_labels(mut self, labels: &'static Aligned<[u8]>) -> Self {
        self.labels = &labels.0;
        self
    }

    /// Shows why the firmware has stopped, for a port's panic and fault handlers.
    pub fn show_fault(&mut self, why: fmt::Arguments, show: &mut dyn FnMut(Strip)) {
        self.strips.follow(None);
        self.strips.forget();
        let (screen, visible) = (&mut self.canvas.screen, self.strips.panel.visible());
        let ((x, y), width) = ((visible.corner + (8, 8)).floor(), visible.size.x.floor() - 16);
        screen.begin(View { language: self.language, ..View::DEFAULT }, 0);
        screen.clear(look::PANEL);
        screen
            .text(Phrase::new("The game has stopped", "ゲームが とまりました"), (x, y))
            .color(look::GOLD);
        screen.rect((x, y + 15, width, 1), look::ROSE);
        let font = if width < 200 { Font::Small } else { Font::default() };
        screen.text(why, (x, y + 21)).font(font).line_gap(2).wrap(width);
        let (picture, room) = self.strips.picture(scene(&mut self.canvas, Stage::banks()));
        picture.for_each(|band| band.draw_whole(room).into_iter().for_each(&mut *show));
    }
}

/// Room for a save, until the next draw. A board has no other to spare.
pub(crate) fn room(canvas: &mut Canvas) -> &mut Room {
    canvas.screen.list_mut().lend().first_chunk_mut().expect("a list is larger than a save")
}

pub(crate) fn scene<'a>(canvas: &'a mut Canvas, banks: Banks<'a>) -> Scene<'a> {
    canvas.scene(banks).unwrap_or_else(|fault| panic!("{fault}"))
}
