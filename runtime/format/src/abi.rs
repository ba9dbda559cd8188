//! The calls between a `.cart` and its host. docs/cart-files.md describes each.

/// Calls a macro with every import: who may make it, whether a cart can do so safely, and its
/// signature in the cart, where every argument is 32 bits.
#[macro_export]
macro_rules! with_imports {
    ($then:ident) => {
        $then! {
            Update unsafe input(to: *mut u8);
            Any unsafe rom(at: u32, to: *mut u8, len: usize);
            Any unsafe user(at: u32, to: *mut u8, len: usize);
            Any unsafe load(to: *mut u8) -> u32;
            Update safe save(version: u32, from: *const u8, len: usize);
            Update safe play(asset: u32, volume: u32, pan: i32, pitch: i32, priority: u32);
            Update safe stop(asset: u32);
            Update safe music(asset: u32);
            Update safe stop_music(frames: u32);
            Update safe bend(effect: u32, pitch: i32);
            Update safe set_volume(effect: u32, volume: u32);
            Update safe set_pan(effect: u32, pan: i32);
            Update safe silence(effect: u32);
            Update safe mute_tracks(tracks: u32);
            Update safe music_ticks() -> u32;
            Update safe echo(frames: u32, level: u32, feedback: u32);
            Update safe rumble(player: usize, strength: u32, frames: u32);
            Update safe start_play();
            Update safe end_play(lost: u32, score: u32);
            Update safe report_score(score: u32);
            Update safe frames_left() -> u32;
            Update safe today() -> u32;
            Update safe apart() -> u32;
            Update safe log(from: *const u8, len: usize);
            Update safe meters(used: u32, capacity: u32, refused: u32, dropped_sounds: u32);
            Draw safe show(from: *const u32, words: usize, dropped: u32, x: i32, y: i32);
            Tasks safe task(slot: u32, area: *const i32, text: *const u8, len: usize);
            Any safe overflow(file: *const u8, len: usize, line: u32);
            Any safe panic(from: *const u8, len: usize) -> !;
        }
    };
}

/// The module that the imports are in.
pub const MODULE: &str = "kyotai";
/// What `music_ticks` gives when there is no music.
pub const NO_MUSIC: u32 = u32::MAX;
/// The most arguments that an import takes.
pub const MOST_ARGUMENTS: usize = 5;

/// A function that a cart exports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the manual describes them")]
pub enum Export {
    Boot,
    Update,
    Draw,
    Tasks,
}

impl Export {
    /// Its name in the module.
    pub const fn name(self) -> &'static str {
        ["boot", "update", "draw", "tasks"][self as usize]
    }
}

macro_rules! describe {
    (@caller Any) => { None };
    (@caller $export:ident) => { Some(Export::$export) };
    ($($caller:ident $_safety:ident $name:ident($($argument:ident: $_type:ty),*) $(-> $_result:ty)?;)*) => {
        /// A function that a cart may import.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, non_camel_case_types, reason = "named as in the module")]
        pub enum Import {
            $($name,)*
        }

        impl Import {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// Its name in the module.
            pub const fn name(self) -> &'static str {
                [$(stringify!($name),)*][self as usize]
            }

            /// The only export that may call it, if it has one.
            pub const fn caller(self) -> Option<Export> {
                [$(describe!(@caller $caller),)*][self as usize]
            }
        }
    };
}
with_imports!(describe);
