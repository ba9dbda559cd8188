//! What a page lends a game, and a replay being played.

use kyotai_console::{Game, History, Latest, Pace, Progress, Room, SaveRoom};
use kyotai_format::input::View;
use kyotai_format::limits::SAVE_BYTES;
use kyotai_machine::replay::{Replay, Step};
use kyotai_machine::{Machine, Program};

use crate::cart::Cart;
use crate::storage::Blobs;
use crate::{browser, engine};

struct Saves {
    blobs: Blobs,
    room: Room,
    latest: Latest,
}

pub(crate) struct Inserted {
    pub(crate) cart: &'static Cart,
    pub(crate) progress: Progress,
    machine: &'static mut Machine<dyn Program>,
    history: Option<&'static mut History>,
    saves: Option<&'static mut Saves>,
}

impl Inserted {
    fn bare(cart: &'static Cart, snapshots: usize) -> Self {
        let progress = Progress::new(cart.build, Pace::BRISK);
        Self {
            cart,
            progress,
            machine: engine::machine(cart, snapshots),
            history: None,
            saves: None,
        }
    }

    /// For people to play, once it has been restarted.
    #[inline(never)]
    pub(crate) fn live(cart: &'static Cart) -> Self {
        let saves =
            Saves { blobs: Blobs::Cart(cart.id), room: [0; SAVE_BYTES], latest: Latest::NONE };
        Self {
            history: Some(browser::keep(History::default())),
            saves: Some(browser::keep(saves)),
            ..Self::bare(cart, History::SNAPSHOTS)
        }
    }

    pub(crate) fn game(&mut self) -> Game<'_> {
        Game {
            about: self.cart,
            progress: &mut self.progress,
            machine: self.machine,
            history: self.history.as_deref_mut(),
            saves: self.saves.as_deref_mut().map(|Saves { blobs, room, latest }| SaveRoom {
                storage: blobs,
                room,
                latest: Some(latest),
            }),
        }
    }

    pub(crate) fn restart(&mut self) {
        // Storage that is refused shows as soon as there is something to write.
        let _ = self.game().restart(browser::seed(), false, &mut |_| {});
    }

    pub(crate) fn latest_save(&self) -> Option<kyotai::Saved<'_>> {
        self.saves.as_ref()?.latest.get()
    }

    pub(crate) fn has_quick(&self) -> bool {
        self.history.as_ref().is_some_and(|history| history.has_quick())
    }
}

/// A demo, or a replay being traced. It keeps nothing.
pub(crate) struct Playback {
    pub(crate) inserted: Inserted,
    replay: Replay<&'static str>,
}

impl Playback {
    pub(crate) fn new(cart: &'static Cart, replay: Replay<&'static str>) -> Self {
        let mut inserted = Inserted::bare(cart, 0);
        inserted.progress.is_live = false;
        inserted.progress.is_saving = false;
        Self { inserted, replay }
    }

    pub(crate) fn power_on(&mut self) {
        self.replay.rewind();
        self.inserted.game().power_on(&self.replay.boot(&mut [0; SAVE_BYTES]));
    }

    pub(crate) fn is_played_out(&self) -> bool {
        self.inserted.progress.frame() >= self.replay.header().frames
    }

    /// Runs the next frame, with the recorded view unless one is given.
    pub(crate) fn step(&mut self, view: Option<View>) {
        let step = self.replay.next_step().unwrap_or_default();
        let mut game = self.inserted.game();
        game.advance(Step { view: view.unwrap_or(step.view), ..step }, &mut || {});
        game.confirm();
    }
}
