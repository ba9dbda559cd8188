//! Carts that are compiled into the console. A panic in one stops the cart, not the console.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Once};

use kyotai::host::{Declared, HostIo, TaskView, sprite_asset};
use kyotai::{Language, Phrase, Screen};
use kyotai_format::input::{Boot, Input, Saved, View};
use kyotai_format::output::{EchoFrame, Output, TaskMeter};
use kyotai_format::rom::Rom;
use kyotai_machine::{Banks, Fault, Linked, Machine, Program, Tracker};
use kyotai_sandbox::Roms;

use super::{AnyMachine, CartImage, Form, Info, lasting};

thread_local! {
    static IN_CART: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: Cell<Option<Fault>> = const { Cell::new(None) };
}

impl CartImage {
    /// The cart `C`, running natively.
    pub fn linked<C: Declared>() -> Self {
        watch_panics();
        let declared = C::INFO;
        let both = |words: Phrase| Language::ALL.map(|language| words.get(language).to_owned());
        let info = Info {
            id: declared.id.into(),
            title: both(declared.title),
            how_to_play: both(declared.how_to_play),
            author: declared.author.into(),
            url: declared.url.into(),
            players: declared.players,
            controls: declared.controls.iter().map(|row| (row.buttons, both(row.action))).collect(),
            pointer: declared.pointer,
            user_files: declared.user_files.iter().map(|&ending| ending.into()).collect(),
            user_pictures: declared.user_pictures,
            label: declared.label.map(|label| sprite_asset(label).index()),
            revision: declared.revision,
            state_bytes: Some(size_of::<C>() as u32),
        };
        let form =
            Form::Linked { rom: Linked::<C>::rom(), demo: declared.demo, insert: insert::<C> };
        Self { info: Arc::new(info), build: declared.revision, form: Arc::new(form) }
    }
}

fn insert<C: Declared>(roms: Option<Roms>, snapshots: usize) -> AnyMachine {
    let mut linked = Linked::<C>::POWER_ON;
    linked.banks = Banks::new(Linked::<C>::rom());
    linked
        .cartridge
        .io
        .offer(roms.as_ref().map_or(&[], |roms| lasting::directory(&roms.directory)));
    let snapshots = vec![Linked::POWER_ON; snapshots];
    Box::new(Machine::new(Guarded { linked, roms, snapshots }))
}

/// Only the hook is told where a panic happened.
fn watch_panics() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let others = panic::take_hook();
        panic::set_hook(Box::new(move |info| match info.location().filter(|_| IN_CART.get()) {
            Some(place) => {
                let message = info.payload_as_str().unwrap_or("the cart panicked");
                let (file, line) = (place.file(), place.line());
                LAST_PANIC.set(Some(Fault::new(format_args!("{file}:{line}: {message}"))));
            }
            None => others(info),
        }));
    });
}

fn guard<T>(run: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    IN_CART.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(run));
    IN_CART.set(false);
    outcome.map_err(|_| LAST_PANIC.take().unwrap_or_else(|| Fault::new("the cart panicked")))?
}

struct Guarded<C: Declared> {
    linked: Linked<C>,
    /// With user files, in place of its own.
    roms: Option<Roms>,
    snapshots: Vec<Linked<C>>,
}

impl<C: Declared> Program for Guarded<C> {
    fn banks(&self) -> Banks<'_> {
        self.roms.as_ref().map_or(self.linked.banks, Roms::banks)
    }

    fn reset(&mut self, boot: &Boot) -> Result<(), Fault> {
        self.linked.reset(boot)
    }

    fn hear(&mut self, music_ticks: Option<u32>) {
        self.linked.hear(music_ticks);
    }

    fn echo_room(&mut self) -> &mut [EchoFrame] {
        self.linked.echo_room()
    }

    fn tracker(&self) -> Option<&dyn Tracker> {
        self.linked.tracker()
    }

    fn tracker_mut(&mut self) -> Option<(&mut dyn Tracker, Rom<'_>)> {
        self.linked.tracker_mut()
    }

    fn update(&mut self, input: &Input) -> Result<(), Fault> {
        guard(|| self.linked.update(input))
    }

    fn output(&self) -> &Output {
        self.linked.output()
    }

    fn draw(&mut self, view: View, screen: &mut Screen) -> Result<(i32, i32), Fault> {
        guard(|| self.linked.draw(view, screen))
    }

    fn saved(&self) -> Option<Saved<'_>> {
        self.linked.saved()
    }

    fn task_meter(&self) -> TaskMeter {
        guard(|| Ok(self.linked.task_meter())).unwrap_or_default()
    }

    fn visit_tasks(&mut self, visit: &mut dyn FnMut(TaskView)) {
        // Looking at a game must not stop it.
        let _ = guard(|| {
            self.linked.visit_tasks(visit);
            Ok(())
        });
    }

    fn snapshots(&self) -> usize {
        self.snapshots.len()
    }

    fn store(&mut self, snapshot: usize) {
        self.snapshots[snapshot].clone_from(&self.linked);
    }

    fn restore(&mut self, snapshot: usize) {
        self.linked.clone_from(&self.snapshots[snapshot]);
    }
}
