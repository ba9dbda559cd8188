//! A running instance of a `.cart`.

use std::any::Any;

use anyhow::{Context, Result};
use kyotai::__private::TaskView;
use kyotai_format::input::{Boot, Input, Saved, View};
use kyotai_format::limits::FRAME_FUEL;
use kyotai_format::output::{Output, TaskMeter};
use kyotai_format::rom::Rom;
use kyotai_host::Runnable;
use kyotai_machine::{Drawn, Fault, Program};
use wasmi::{
    Global, Linker, Memory, Module, Store, StoreLimitsBuilder, TrapCode, TypedFunc, Val, WasmParams,
};

use crate::imports::{self, Host, Kept, Phase};
use crate::module::{GLOBAL, printable};

const TABLE_ELEMENTS: usize = 16_384;

/// All that a module can change.
#[derive(Default)]
struct Contents {
    memory: Vec<u8>,
    globals: Vec<Val>,
}

struct Instance {
    store: Store<Host>,
    memory: Memory,
    globals: Vec<Global>,
}

impl Instance {
    fn copy_to(&self, contents: &mut Contents) {
        self.memory.data(&self.store).clone_into(&mut contents.memory);
        contents.globals.clear();
        contents.globals.extend(self.globals.iter().map(|global| global.get(&self.store)));
    }

    fn copy_from(&mut self, contents: &Contents) {
        self.memory.data_mut(&mut self.store).copy_from_slice(&contents.memory);
        for (global, value) in self.globals.iter().zip(&contents.globals) {
            global.set(&mut self.store, value.clone()).expect("the value came from this global");
        }
    }

    /// Returns the fuel that was burnt.
    fn call<P: WasmParams>(
        &mut self,
        (export, arguments): (TypedFunc<P, ()>, P),
        phase: Phase,
        fuel: u64,
    ) -> Result<u64, Fault> {
        const METERED: &str = "the engine counts fuel";
        self.store.data_mut().phase = phase;
        self.store.set_fuel(fuel).expect(METERED);
        export.call(&mut self.store, arguments).map_err(|error| match error.as_trap_code() {
            Some(TrapCode::OutOfFuel) => Fault::new(format_args!(
                "the cart ran out of fuel in {phase:?}: an endless loop, or too much work for one frame"
            )),
            Some(TrapCode::GrowthOperationLimited) => Fault::new("the cart asked for more memory"),
            Some(TrapCode::MemoryOutOfBounds) => {
                Fault::new("the cart reached outside its memory, or overran its stack")
            }
            _ => Fault::new(error),
        })?;
        Ok(fuel - self.store.get_fuel().expect(METERED))
    }
}

pub(crate) struct Sandbox {
    instance: Instance,
    boot: TypedFunc<(u64, u32), ()>,
    update: TypedFunc<(), ()>,
    draw: TypedFunc<(u32, u32, u32), ()>,
    tasks: Option<TypedFunc<(), ()>>,
    power_on: Contents,
    /// What is put back after an export that must change nothing.
    before_looking: Contents,
    draw_fuel: u64,
}

impl Sandbox {
    pub(crate) fn new(module: &Module, rom: Rom<'static>) -> Result<Self> {
        let limits = || StoreLimitsBuilder::new().tables(1).table_elements(TABLE_ELEMENTS);
        let mut store = Store::new(module.engine(), Host::new(limits().build(), rom));
        store.limiter(|host| &mut host.limits);
        let mut linker = Linker::new(module.engine());
        imports::define(&mut linker)?;
        let exports = linker.instantiate_and_start(&mut store, module).map_err(printable)?;
        let memory = exports.get_memory(&store, "memory").context("it must export `memory`")?;
        // A snapshot could not shrink it again.
        let fixed = limits().memory_size(memory.data_size(&store)).trap_on_grow_failure(true);
        (store.data_mut().limits, store.data_mut().memory) = (fixed.build(), Some(memory));

        let globals = exports.exports(&store).filter(|export| export.name().starts_with(GLOBAL));
        let globals = globals.filter_map(|export| export.into_global()).collect();
        let lacks = |signature| format!("it must export `{signature}`");
        let mut sandbox = Self {
            boot: exports.get_typed_func(&store, "boot").ok().context(lacks("boot(i64, i32)"))?,
            update: exports.get_typed_func(&store, "update").ok().context(lacks("update()"))?,
            draw: exports
                .get_typed_func(&store, "draw")
                .ok()
                .context(lacks("draw(i32, i32, i32)"))?,
            tasks: exports.get_typed_func(&store, "tasks").ok(),
            instance: Instance { store, memory, globals },
            power_on: Contents::default(),
            before_looking: Contents::default(),
            draw_fuel: 0,
        };
        sandbox.instance.copy_to(&mut sandbox.power_on);
        sandbox.instance.copy_to(&mut sandbox.before_looking);
        Ok(sandbox)
    }

    fn host(&self) -> &Host {
        self.instance.store.data()
    }

    fn host_mut(&mut self) -> &mut Host {
        self.instance.store.data_mut()
    }

    /// Calls an export, and undoes whatever it did.
    fn look<P: WasmParams>(
        &mut self,
        call: (TypedFunc<P, ()>, P),
        phase: Phase,
    ) -> Result<u64, Fault> {
        self.instance.copy_to(&mut self.before_looking);
        let burnt = self.instance.call(call, phase, FRAME_FUEL - self.host().kept.update_fuel);
        self.instance.copy_from(&self.before_looking);
        burnt
    }
}

impl Program for Sandbox {
    fn reset(&mut self, boot: &Boot) -> Result<(), Fault> {
        self.instance.copy_from(&self.power_on);
        let kept = &mut *self.host_mut().kept;
        *kept = Kept { save_version: boot.save.map(|save| save.version), ..Kept::default() };
        let save = boot.save.map_or(&[][..], |save| save.bytes);
        kept.save.extend(save.iter().copied().take(kept.save.capacity()));
        let call = (self.boot, (boot.seed, boot.kiosk.into()));
        self.instance.call(call, Phase::Boot, FRAME_FUEL).map(drop)
    }

    fn offer(&mut self, directory: &'static [u8]) {
        self.host_mut().user = directory;
    }

    fn update(&mut self, input: &Input) -> Result<(), Fault> {
        let host = self.host_mut();
        (host.input, host.kept.output) = (*input, Output::EMPTY);
        let burnt = self.instance.call((self.update, ()), Phase::Update, FRAME_FUEL)?;
        self.host_mut().kept.update_fuel = burnt;
        Ok(())
    }

    fn output(&self) -> &Output {
        &self.host().kept.output
    }

    fn draw(&mut self, view: View) -> Result<Drawn<'_>, Fault> {
        let host = self.host_mut();
        host.list.clear();
        (host.dropped, host.camera) = (0, (0, 0));
        let prompts = u32::from_le_bytes(view.prompts.map(|style| style as u8));
        let call = (self.draw, (view.language as u32, prompts, view.calm.into()));
        self.draw_fuel = self.look(call, Phase::Draw)?;
        let host = self.host();
        Ok(Drawn { words: &host.list, dropped: host.dropped, camera: host.camera })
    }

    fn saved(&self) -> Option<Saved<'_>> {
        let kept = &self.host().kept;
        kept.save_version.map(|version| Saved { version, bytes: &kept.save })
    }

    fn task_meter(&self) -> TaskMeter {
        self.host().kept.pool
    }

    fn visit_tasks(&mut self, visit: &mut dyn FnMut(TaskView)) {
        let Some(tasks) = self.tasks else { return };
        self.host_mut().tasks.clear();
        // Looking at a game must not stop it.
        let _ = self.look((tasks, ()), Phase::Tasks);
        for task in &self.host().tasks {
            visit(TaskView {
                slot: task.slot,
                area: task.area,
                kind: &format_args!("{}", task.kind),
            });
        }
    }

    fn fuel(&self) -> Option<u64> {
        Some(self.host().kept.update_fuel + self.draw_fuel)
    }
}

type Snapshot = (Contents, Kept);

impl Runnable for Sandbox {
    fn snapshot(&self) -> Box<dyn Any> {
        let mut room: Box<dyn Any> = Box::<Snapshot>::default();
        self.store(&mut *room);
        room
    }

    fn store(&self, room: &mut dyn Any) {
        let (contents, kept) = room.downcast_mut::<Snapshot>().expect("this cart made the room");
        self.instance.copy_to(contents);
        kept.clone_from(&self.host().kept);
    }

    fn restore(&mut self, stored: &dyn Any) {
        let (contents, kept) = stored.downcast_ref::<Snapshot>().expect("this cart stored it");
        self.instance.copy_from(contents);
        Kept::clone_from(&mut self.host_mut().kept, kept);
    }
}
