//! The wasmi interpreter as an [`Engine`].

use std::mem;
use std::sync::Arc;

use anyhow::{Context, Result};
use kyotai_format::abi::{self, Export, Import, MOST_ARGUMENTS};
use kyotai_format::limits::{MODULE_CALL_DEPTH, MODULE_TABLE_ENTRIES};
use kyotai_machine::{Banks, Bus, Engine, Fault, Guest, Module, Program};
use wasmi::{
    Caller, CompilationMode, Config, Error, Global, Linker, Memory, Nullable, Store, StoreLimits,
    StoreLimitsBuilder, TrapCode, TypedFunc, Val,
};

use crate::module::{self, GLOBAL, Purpose, printable};
use crate::names::Names;
use crate::{Roms, UsesFloats, blame};

const VALUE_STACK_BYTES: usize = 512 * 1024;
const METERED: &str = "the engine counts fuel";

/// A cart's code, checked and compiled. None of it has run.
pub struct Code {
    module: wasmi::Module,
    /// The module as it came, if it has names by which to say where it trapped.
    named: Option<Arc<[u8]>>,
}

fn compile(code: &[u8], purpose: &Purpose) -> Result<wasmi::Module> {
    let mut config = Config::default();
    config.consume_fuel(true).compilation_mode(CompilationMode::Eager);
    config.floats(false).allow_start_fn(false).wasm_multi_memory(false);
    config.ignore_custom_sections(true).set_max_recursion_depth(MODULE_CALL_DEPTH);
    config.set_max_stack_height(VALUE_STACK_BYTES).set_min_stack_height(VALUE_STACK_BYTES);
    let prepared = module::prepare(code, purpose).map_err(printable)?;
    wasmi::Module::new(&wasmi::Engine::new(&config), prepared).map_err(|error| {
        match error.to_string().contains("floating-point") {
            true => UsesFloats::find(code).unwrap_or(UsesFloats::SOMEWHERE).into(),
            false => printable(error),
        }
    })
}

impl Code {
    /// Fails for whatever a console refuses.
    pub fn compile(code: &[u8]) -> Result<Self> {
        let module = compile(code, &Purpose::Interpreter)?;
        Instance::new(&module, Roms::default())?;
        Ok(Self { module, named: (!Names::of(code).is_empty()).then(|| code.into()) })
    }

    /// A new instance, with room for so many snapshots.
    pub fn program(&self, roms: Roms, snapshots: usize) -> Result<impl Program + use<>> {
        let mut instance = Instance::new(&self.module, roms)?;
        let state = || vec![0; instance.size()];
        instance.witness = self.named.clone().map(|code| Witness { code, before: state() });
        let room = vec![0; Module::<Instance, Vec<u8>>::room_bytes(instance.size(), snapshots)];
        Ok(Module::new(instance, room))
    }
}

struct Host {
    limits: StoreLimits,
    memory: Option<Memory>,
    bus: Box<Bus>,
    roms: Roms,
}

struct Running<'a> {
    memory: &'a mut [u8],
    fuel: u64,
}

impl Guest for Running<'_> {
    fn size(&self) -> usize {
        self.memory.len()
    }

    fn read(&self, at: usize, to: &mut [u8]) {
        to.copy_from_slice(&self.memory[at..][..to.len()]);
    }

    fn write(&mut self, at: usize, from: &[u8]) {
        self.memory[at..][..from.len()].copy_from_slice(from);
    }

    fn burn(&mut self, fuel: u64) -> bool {
        self.fuel.checked_sub(fuel).map(|left| self.fuel = left).is_some()
    }
}

fn call(mut cart: Caller<Host>, import: Import, given: &[u32]) -> Result<u32, Error> {
    let mut arguments = [0; MOST_ARGUMENTS];
    arguments[..given.len()].copy_from_slice(given);
    let fuel = cart.get_fuel()?;
    let memory = cart.data().memory.expect("no export runs before the memory is found");
    let (memory, Host { bus, roms, .. }) = memory.data_and_store_mut(&mut cart);
    let mut guest = Running { memory, fuel };
    let result = bus.call(
        import,
        arguments,
        &mut guest,
        (bytemuck::cast_slice(&roms.cart), &roms.directory),
    );
    let left = guest.fuel;
    cart.set_fuel(left)?;
    result.map_err(|fault| Error::new(fault.to_string()))
}

fn define(linker: &mut Linker<Host>) -> Result<()> {
    macro_rules! result {
        ($call:expr, u32) => {
            $call
        };
        ($call:expr $(, !)?) => {
            $call.map(drop)
        };
    }
    macro_rules! define {
        ($($_caller:ident $_safety:ident $name:ident($($argument:ident: $_type:ty),*) $(-> $result:tt)?;)*) => {$(
            linker.func_wrap(abi::MODULE, Import::$name.name(), |cart: Caller<Host>, $($argument: u32),*| {
                result!(call(cart, Import::$name, &[$($argument),*]) $(, $result)?)
            })?;
        )*};
    }
    kyotai_format::with_imports!(define);
    Ok(())
}

/// What it takes to run a call again.
struct Witness {
    code: Arc<[u8]>,
    /// The globals and the memory as the call began.
    before: Vec<u8>,
}

struct Instance {
    exports: wasmi::Instance,
    witness: Option<Witness>,
    store: Store<Host>,
    memory: Memory,
    globals: Vec<Global>,
    boot: TypedFunc<(u64, u32), ()>,
    update: TypedFunc<(), ()>,
    draw: TypedFunc<(u32, u32, u32), ()>,
    tasks: Option<TypedFunc<(), ()>>,
}

impl Instance {
    fn new(module: &wasmi::Module, roms: Roms) -> Result<Self> {
        let limits = || StoreLimitsBuilder::new().tables(1).table_elements(MODULE_TABLE_ENTRIES);
        let host = Host { limits: limits().build(), memory: None, bus: Box::default(), roms };
        let mut store = Store::new(module.engine(), host);
        store.limiter(|host| &mut host.limits);
        let mut linker = Linker::new(module.engine());
        define(&mut linker)?;
        let exports = linker.instantiate_and_start(&mut store, module).map_err(printable)?;
        let memory = exports.get_memory(&store, "memory").context("it must export `memory`")?;
        // A snapshot could not shrink it again.
        let fixed = limits().memory_size(memory.data_size(&store)).trap_on_grow_failure(true);
        store.data_mut().limits = fixed.build();
        store.data_mut().memory = Some(memory);

        let global = |number| exports.get_global(&store, &format!("{GLOBAL}{number}"));
        let lacks = |signature| format!("it must export `{signature}`");
        let [boot, update, draw, tasks] =
            [Export::Boot, Export::Update, Export::Draw, Export::Tasks].map(Export::name);
        Ok(Self {
            globals: (0..).map_while(global).collect(),
            boot: exports.get_typed_func(&store, boot).ok().context(lacks("boot(i64, i32)"))?,
            update: exports.get_typed_func(&store, update).ok().context(lacks("update()"))?,
            draw: exports
                .get_typed_func(&store, draw)
                .ok()
                .context(lacks("draw(i32, i32, i32)"))?,
            tasks: exports.get_typed_func(&store, tasks).ok(),
            exports,
            witness: None,
            memory,
            store,
        })
    }

    fn call(&mut self, export: Export, [a, b, c]: [u32; 3], fuel: u64) -> Result<(), Error> {
        let store = &mut self.store;
        store.set_fuel(fuel).expect(METERED);
        match export {
            Export::Boot => self.boot.call(store, (u64::from(b) << 32 | u64::from(a), c)),
            Export::Update => self.update.call(store, ()),
            Export::Draw => self.draw.call(store, (a, b, c)),
            Export::Tasks => self.tasks.map_or(Ok(()), |tasks| tasks.call(store, ())),
        }
    }

    /// The author's function in which the last call trapped. `again` makes that call.
    fn blame(&mut self, trap: TrapCode, again: impl FnOnce(&mut Self)) -> Option<String> {
        let Witness { code, before } = self.witness.as_ref()?;
        let names = Names::of(code);
        let module = compile(code, &Purpose::Blame(&names)).ok()?;
        let mut twin = Self::new(&module, self.store.data().roms.clone()).ok()?;
        twin.copy_from(before);
        mem::swap(&mut twin.store.data_mut().bus, &mut self.store.data_mut().bus);
        again(&mut twin);
        mem::swap(&mut twin.store.data_mut().bus, &mut self.store.data_mut().bus);
        let noted = |global| {
            let number = twin.exports.get_global(&twin.store, global)?.get(&twin.store).i32()?;
            names.get((number as u32).checked_sub(1)?)
        };
        let looping = noted(blame::LAST_WITH_A_LOOP).filter(|_| trap == TrapCode::OutOfFuel);
        Some(looping.or_else(|| noted(blame::LAST))?.to_string())
    }
}

impl Engine for Instance {
    fn bus(&self) -> &Bus {
        &self.store.data().bus
    }

    fn bus_mut(&mut self) -> &mut Bus {
        &mut self.store.data_mut().bus
    }

    fn banks(&self) -> Banks<'_> {
        self.store.data().roms.banks()
    }

    fn run(&mut self, export: Export, arguments: [u32; 3], fuel: u64) -> Result<u64, Fault> {
        if let Some(mut witness) = self.witness.take() {
            self.copy_to(&mut witness.before);
            self.witness = Some(witness);
        }
        let Err(error) = self.call(export, arguments, fuel) else {
            return Ok(fuel - self.store.get_fuel().expect(METERED));
        };
        // The inspector's call stops nothing, and may fail in every frame.
        let trap = error.as_trap_code().filter(|_| export != Export::Tasks);
        let fault = match trap {
            Some(TrapCode::OutOfFuel) => Fault::out_of_fuel(export),
            Some(TrapCode::GrowthOperationLimited) => Fault::new("the cart asked for more memory"),
            Some(TrapCode::MemoryOutOfBounds) => {
                Fault::new("the cart reached outside its memory, or overran its stack")
            }
            _ => Fault::new(error),
        };
        let again = |twin: &mut Self| drop(twin.call(export, arguments, fuel));
        Err(match trap.and_then(|trap| self.blame(trap, again)) {
            Some(function) => Fault::new(format_args!("{fault}, in {function}")),
            None => fault,
        })
    }

    fn size(&self) -> usize {
        self.globals.len() * size_of::<i64>() + self.memory.data_size(&self.store)
    }

    fn copy_to(&self, bytes: &mut [u8]) {
        let (globals, memory) = bytes.split_at_mut(self.globals.len() * size_of::<i64>());
        for (bytes, global) in globals.as_chunks_mut().0.iter_mut().zip(&self.globals) {
            let number = match global.get(&self.store) {
                Val::I32(number) => number.into(),
                Val::I64(number) => number,
                // With tables that never change, a cart can only ask whether a reference is null.
                Val::FuncRef(function) => i64::from(!function.is_null()),
                _ => 0,
            };
            *bytes = number.to_le_bytes();
        }
        memory.copy_from_slice(self.memory.data(&self.store));
    }

    fn copy_from(&mut self, bytes: &[u8]) {
        let (globals, memory) = bytes.split_at(self.globals.len() * size_of::<i64>());
        for (&bytes, global) in globals.as_chunks().0.iter().zip(&self.globals) {
            let value = match (global.get(&self.store), i64::from_le_bytes(bytes)) {
                (Val::I32(_), number) => Val::I32(number as i32),
                (Val::I64(_), number) => Val::I64(number),
                (Val::FuncRef(_), 0) => Val::FuncRef(Nullable::Null),
                (Val::FuncRef(_), _) => Val::FuncRef(Nullable::Val(*self.update.func())),
                (always_null, _) => always_null,
            };
            global.set(&mut self.store, value).expect("it is mutable, and of that type");
        }
        self.memory.data_mut(&mut self.store).copy_from_slice(memory);
    }
}
