//! The browser's WebAssembly engine as an [`Engine`]. page/engine.js holds the instances.

use kyotai_format::abi::{Export, Import};
use kyotai_machine::{Banks, Bus, Engine, Fault, Guest, Machine, Module, Program};

use crate::browser;
use crate::cart::Cart;

/// The page counts fuel more coarsely than the interpreter, and must never stop a cart sooner.
const FUEL_MARGIN: u64 = 4;
const OUT_OF_FUEL: i32 = -1;
/// What an import gives when the cart is to be stopped.
const STOP: f64 = -1.0;

#[link(wasm_import_module = "engine")]
unsafe extern "C" {
    /// Gives the number of a new instance.
    safe fn instantiate(cart: usize) -> u32;
    safe fn state_size(instance: u32) -> usize;
    fn store_state(instance: u32, to: *mut u8);
    safe fn restore_state(instance: u32, from: *const u8);
    /// Passes `running` to [`cart_calls`] for each import. Gives the fuel that is left, -1 if that
    /// ran out, or -2 with an error on offer.
    fn run(
        instance: u32,
        name: *const u8,
        len: usize,
        arguments: *const [u32; 3],
        fuel: u32,
        running: *mut (),
    ) -> i32;

    // These are of the instance that is running.
    safe fn memory_size() -> usize;
    fn read_memory(at: usize, to: *mut u8, len: usize);
    safe fn write_memory(at: usize, from: *const u8, len: usize);
    safe fn burn(fuel: u32) -> bool;
}

struct Instance {
    number: u32,
    size: usize,
    cart: &'static Cart,
    bus: &'static mut Bus,
}

/// A machine with a new instance of the cart in it.
#[inline(never)]
pub(crate) fn machine(cart: &'static Cart, snapshots: usize) -> &'static mut Machine<dyn Program> {
    let number = instantiate(cart.number);
    let size = state_size(number);
    let room = browser::claim(Module::<Instance, &mut [u8]>::room_bytes(size, snapshots));
    let instance = Instance { number, size, cart, bus: browser::keep(Bus::default()) };
    browser::keep(Machine::new(Module::new(instance, room)))
}

/// One call of an export.
struct Running<'a> {
    bus: &'a mut Bus,
    rom: &'a [u8],
    fault: Option<Fault>,
}

struct RunningCart;

impl Guest for RunningCart {
    fn size(&self) -> usize {
        memory_size()
    }

    fn read(&self, at: usize, to: &mut [u8]) {
        // SAFETY: the page writes `to.len()` bytes.
        unsafe { read_memory(at, to.as_mut_ptr(), to.len()) }
    }

    fn write(&mut self, at: usize, from: &[u8]) {
        write_memory(at, from.as_ptr(), from.len());
    }

    fn burn(&mut self, fuel: u64) -> bool {
        burn((fuel * FUEL_MARGIN) as u32)
    }
}

/// Gives the module of the imports, then their names in the order of their numbers.
#[unsafe(no_mangle)]
extern "C" fn list_imports() {
    browser::give_text(kyotai_format::abi::MODULE);
    Import::ALL.iter().for_each(|import| browser::give_text(import.name()));
}

#[unsafe(no_mangle)]
extern "C" fn cart_calls(
    running: &mut Running,
    import: usize,
    a: u32,
    b: u32,
    c: u32,
    d: u32,
    e: u32,
) -> f64 {
    // A page has no user folder.
    let banks = (running.rom, &[][..]);
    let result = running.bus.call(Import::ALL[import], [a, b, c, d, e], &mut RunningCart, banks);
    result.map_err(|fault| running.fault = Some(fault)).map_or(STOP, f64::from)
}

impl Engine for Instance {
    fn bus(&self) -> &Bus {
        self.bus
    }

    fn bus_mut(&mut self) -> &mut Bus {
        self.bus
    }

    fn banks(&self) -> Banks<'_> {
        Banks::new(self.cart.rom)
    }

    fn run(&mut self, export: Export, arguments: [u32; 3], fuel: u64) -> Result<u64, Fault> {
        let mut running = Running { bus: self.bus, rom: self.cart.rom.bytes(), fault: None };
        let (name, budget) = (export.name(), (fuel * FUEL_MARGIN) as u32);
        let context = (&raw mut running).cast();
        // SAFETY: the page uses `context` only during this call, and catches whatever is thrown.
        let left =
            unsafe { run(self.number, name.as_ptr(), name.len(), &arguments, budget, context) };
        match (running.fault, left) {
            (Some(fault), _) => Err(fault),
            (None, 0..) => Ok(fuel - left as u64 / FUEL_MARGIN),
            (None, OUT_OF_FUEL) => Err(Fault::out_of_fuel(export)),
            (None, _) => {
                let mut room = [0; 250];
                let len = browser::take(&mut room).min(room.len());
                Err(Fault::new(room[..len].utf8_chunks().next().map_or("", |it| it.valid())))
            }
        }
    }

    fn size(&self) -> usize {
        self.size
    }

    fn copy_to(&self, bytes: &mut [u8]) {
        // SAFETY: the page writes `self.size` bytes.
        unsafe { store_state(self.number, bytes[..self.size].as_mut_ptr()) }
    }

    fn copy_from(&mut self, bytes: &[u8]) {
        restore_state(self.number, bytes[..self.size].as_ptr());
    }
}
