//! As much of a frontend as the tests need.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{CStr, c_char, c_void};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{ptr, slice};

use kyotai_machine::{Fingerprint, PictureHash};
use libloading::Library;

/// What the core is given, and what it gave.
#[derive(Default)]
pub(crate) struct Seen {
    /// By a RetroPad's ids.
    pub(crate) buttons: [u32; 4],
    pub(crate) sticks: [i16; 4],
    pub(crate) pointer: [i16; 3],
    pub(crate) language: &'static CStr,
    pub(crate) spoken: u32,
    pub(crate) context: u32,
    pub(crate) rumble: [u16; 4],
    pub(crate) told: String,
    pub(crate) print: Option<Fingerprint>,
    picture: PictureHash,
}

pub(crate) fn seen() -> MutexGuard<'static, Seen> {
    static SEEN: std::sync::LazyLock<Mutex<Seen>> = std::sync::LazyLock::new(Mutex::default);
    SEEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A process has one core.
pub(crate) fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn library() -> PathBuf {
    let name = format!("{DLL_PREFIX}kyotai_libretro{DLL_SUFFIX}");
    std::env::current_exe().unwrap().with_file_name(name)
}

/// What glibc has handed out, and mapped, and not had back.
#[cfg(target_os = "linux")]
pub(crate) fn heap_bytes() -> usize {
    #[repr(C)]
    struct Tally([usize; 10]);
    unsafe extern "C" {
        safe fn mallinfo2() -> Tally;
    }
    let Tally(tally) = mallinfo2();
    tally[4] + tally[7]
}

unsafe extern "C" fn environment(command: u32, data: *mut c_void) -> bool {
    let texts = data.cast::<*const c_char>();
    // SAFETY: each is what libretro.h gives with that command.
    unsafe {
        match command & 0xffff {
            6 => seen().told = CStr::from_ptr(*texts).to_string_lossy().into(),
            10 => return *data.cast::<u32>() == 2,
            15 if CStr::from_ptr(*texts) == c"kyotai_language" => {
                *texts.add(1) = seen().language.as_ptr()
            }
            23 => *data.cast() = rumble as extern "C" fn(_, _, _) -> _,
            39 => *data.cast() = seen().spoken,
            72 => *data.cast() = seen().context,
            _ => return false,
        }
    }
    true
}

extern "C" fn rumble(port: u32, _: u32, strength: u16) -> bool {
    seen().rumble[port as usize] = strength;
    true
}

extern "C" fn input(port: u32, device: u32, index: u32, id: u32) -> i16 {
    match device {
        1 => (seen().buttons[port as usize] >> id & 1) as i16,
        5 => seen().sticks[(2 * index + id) as usize],
        6 => seen().pointer[id as usize],
        _ => 0,
    }
}

extern "C" fn video(frame: &kyotai_machine::Frame, width: u32, height: u32, pitch: usize) {
    assert_eq!((width, height, pitch), (320, 240, 640));
    let picture = &mut seen().picture;
    *picture = PictureHash::default();
    picture.add(frame);
}

extern "C" fn audio(samples: &kyotai_machine::Samples, len: usize) -> usize {
    assert_eq!(len, samples.len());
    let mut seen = seen();
    seen.print = Some(seen.picture.finish(samples));
    len
}

pub(crate) struct Core {
    library: Library,
    _alone: MutexGuard<'static, ()>,
}

macro_rules! call {
    ($core:expr, $name:ident($($argument:expr => $type:ty),*) -> $result:ty) => {{
        let name = stringify!($name).as_bytes();
        // SAFETY: the types are those in libretro.h, and the calls come in its order.
        unsafe { $core.library.get::<unsafe extern "C" fn($($type),*) -> $result>(name).unwrap()($($argument),*) }
    }};
}

impl Core {
    pub(crate) fn open() -> Self {
        let _alone = alone();
        *seen() = Seen::default();
        // SAFETY: it runs nothing as it is loaded.
        let core = Self { library: unsafe { Library::new(library()) }.unwrap(), _alone };
        call!(core, retro_set_environment(environment as _ => *const ()) -> ());
        call!(core, retro_set_video_refresh(video as _ => *const ()) -> ());
        call!(core, retro_set_audio_sample_batch(audio as _ => *const ()) -> ());
        call!(core, retro_set_input_state(input as _ => *const ()) -> ());
        call!(core, retro_init() -> ());
        core
    }

    pub(crate) fn insert(&self, cart: &[u8]) -> bool {
        let game = [0, cart.as_ptr() as usize, cart.len(), 0];
        call!(self, retro_load_game(&game => &[usize; 4]) -> bool)
    }

    pub(crate) fn with(cart: &[u8], save_ram: &[u8]) -> Self {
        let core = Self::open();
        assert!(core.insert(cart));
        let to = call!(core, retro_get_memory_data(0 => u32) -> *mut u8);
        // SAFETY: the tests' files are far shorter than the memory.
        unsafe { ptr::copy_nonoverlapping(save_ram.as_ptr(), to, save_ram.len()) };
        core
    }

    pub(crate) fn run(&self, frames: u32) {
        (0..frames).for_each(|_| call!(self, retro_run() -> ()));
    }

    pub(crate) fn save_ram(&self) -> Vec<u8> {
        let from = call!(self, retro_get_memory_data(0 => u32) -> *const u8);
        let len = call!(self, retro_get_memory_size(0 => u32) -> usize);
        // SAFETY: the core has said so.
        unsafe { slice::from_raw_parts(from, len) }.into()
    }

    pub(crate) fn state(&self) -> Vec<u8> {
        let mut state = vec![0xaa; call!(self, retro_serialize_size() -> usize)];
        assert!(
            call!(self, retro_serialize(state.as_mut_ptr() => *mut u8, state.len() => usize) -> bool)
        );
        state
    }

    pub(crate) fn load(&self, state: &[u8]) -> bool {
        call!(self, retro_unserialize(state.as_ptr() => *const u8, state.len() => usize) -> bool)
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        call!(self, retro_unload_game() -> ());
        call!(self, retro_deinit() -> ());
    }
}
