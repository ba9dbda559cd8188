//! Carts that are compiled into the console. A panic in one stops the cart, not the console.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use kyotai::__private::{Cartridge, Declared, TaskView};
use kyotai::Cart;
use kyotai_format::input::{Boot, Input, Saved, View};
use kyotai_format::output::{Output, TaskMeter};
use kyotai_format::rom::Rom;
use kyotai_machine::{Drawn, Fault, Linked, Program};

use crate::{CartImage, Runnable};

thread_local! {
    static IN_CART: Cell<bool> = const { Cell::new(false) };
    static LAST_PANIC: Cell<Option<Fault>> = const { Cell::new(None) };
}

impl CartImage {
    /// The cart `C`, running natively.
    pub fn linked<C: Declared>() -> Self {
        watch_panics();
        let rom = Rom::parse(C::rom()).expect("the asset compiler writes sound banks");
        let state_bytes = Some(size_of::<C>() as u32);
        Self::new(C::INFO, rom, C::INFO.revision, state_bytes, || {
            Ok(Guarded(Linked::<C>::POWER_ON))
        })
    }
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

struct Guarded<C>(Linked<C>);

impl<C: Cart> Program for Guarded<C> {
    fn reset(&mut self, boot: &Boot) -> Result<(), Fault> {
        self.0.reset(boot)
    }

    fn offer(&mut self, directory: &'static [u8]) {
        self.0.offer(directory);
    }

    fn update(&mut self, input: &Input) -> Result<(), Fault> {
        guard(|| self.0.update(input))
    }

    fn output(&self) -> &Output {
        self.0.output()
    }

    fn draw(&mut self, view: View) -> Result<Drawn<'_>, Fault> {
        guard(|| self.0.draw(view))
    }

    fn saved(&self) -> Option<Saved<'_>> {
        self.0.saved()
    }

    fn task_meter(&self) -> TaskMeter {
        guard(|| Ok(self.0.task_meter())).unwrap_or_default()
    }

    fn visit_tasks(&mut self, visit: &mut dyn FnMut(TaskView)) {
        // Looking at a game must not stop it.
        let _ = guard(|| {
            self.0.visit_tasks(visit);
            Ok(())
        });
    }
}

impl<C: Cart> Runnable for Guarded<C> {
    fn snapshot(&self) -> Box<dyn Any> {
        Box::new(self.0.cartridge.clone())
    }

    fn store(&self, room: &mut dyn Any) {
        let room: &mut Cartridge<C> = room.downcast_mut().expect("this cart made the room");
        room.clone_from(&self.0.cartridge);
    }

    fn restore(&mut self, stored: &dyn Any) {
        self.0.cartridge.clone_from(stored.downcast_ref().expect("this cart stored it"));
    }
}
