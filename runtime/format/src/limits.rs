//! Every limit of the machine, in one place.

/// Width of the screen in pixels.
pub const WIDTH: usize = 320;
/// Height of the screen in pixels.
pub const HEIGHT: usize = 240;
/// Updates a second.
pub const FRAME_RATE: u32 = 60;

/// Commands in one display list.
pub const LIST_COMMANDS: usize = 2048;
/// Size of one display list.
pub const LIST_BYTES: usize = 48 * 1024;
/// Pixels drawn in one frame, counted by clipped bounding box.
pub const FILL_PIXELS: u32 = 16 * (WIDTH * HEIGHT) as u32;
/// One part in so many of those three limits can be kept for the upper layers.
pub const PROTECTED_SHARE: usize = 8;
/// Size of one picture from a cart's state.
pub const PIXELS_BYTES: usize = 40 * 1024;
/// The corners of lines and polygons and the centres and radii of ellipses stay within this
/// distance of zero, so that the GPU's 32-bit products are exact.
pub const SHAPE_REACH: i16 = 16_383;
/// Corners of one polygon.
pub const POLYGON_CORNERS: usize = 16;
/// Animated tiles in one layer.
pub const TILE_SWAPS: usize = 256;
/// Largest enlargement of text.
pub const TEXT_SCALE: u8 = 8;
/// Width and height of a character of a cart's own font.
pub const GLYPH_SIDE: usize = 32;
/// Characters in such a font.
pub const FONT_GLYPHS: usize = 8192;

/// Stereo samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
/// Stereo samples in one frame.
pub const FRAME_SAMPLES: usize = 735;
/// Voices of the sound chip.
pub const VOICES: usize = 8;
/// Further voices, for a tracker module.
pub const TRACKER_VOICES: usize = 64;
/// How long a tracker module plays before it ends or loops.
pub const TRACKER_MINUTES: u32 = 20;
/// Sound commands in one frame; later ones are dropped.
pub const SOUND_COMMANDS: usize = 32;
/// The longest delay of the echo, in frames.
pub const ECHO_FRAMES: u8 = 30;

/// Pads.
pub const PADS: usize = 4;
/// Size of a cart's state.
pub const STATE_BYTES: usize = 64 * 1024;
/// Stack that a cart may count on.
pub const STACK_BYTES: usize = 16 * 1024;
/// Size of a cart's save RAM.
pub const SAVE_BYTES: usize = 32 * 1024;
/// Size of one ROM bank.
pub const ROM_BYTES: usize = 2 * 1024 * 1024;
/// Assets in one ROM bank.
pub const ROM_ASSETS: usize = 1 << 14;
/// Longest side of a picture, in pixels.
pub const PICTURE_SIDE: u16 = 4096;
/// Longest side of a map, in tiles.
pub const MAP_SIDE: u16 = 1024;
/// Width and height of a cart's label picture.
pub const LABEL_SIZE: (u16, u16) = (64, 48);
/// Text that a cart can log in one frame; the rest is cut.
pub const LOG_BYTES: usize = 256;
/// Lines at which a `Fix` overflows that are told of at once; the rest wait until those are mended.
pub const OVERFLOW_LINES: usize = 16;
/// What fits in a frame of `qemu-cortex-m4`, against which the inspector shows its estimate.
pub const BOARD_FRAME_INSTRUCTIONS: u32 = 1_666_000;
/// Length of a replay: 24 hours.
pub const REPLAY_FRAMES: u32 = 24 * 60 * 60 * FRAME_RATE;
/// Fuel that a `.cart` may burn in one update and one draw together.
pub const FRAME_FUEL: u64 = 20_000_000;
/// Size of a `.cart` file.
pub const CART_FILE_BYTES: usize = 4 * 1024 * 1024;
/// Size of a `.cart`'s memory.
pub const MODULE_MEMORY_BYTES: usize = 512 * 1024;
/// Globals of a `.cart`.
pub const MODULE_GLOBALS: usize = 256;
/// Locals of one of its functions. A call clears them without burning fuel.
pub const MODULE_LOCALS: u64 = 1024;
/// Entries in its table.
pub const MODULE_TABLE_ENTRIES: usize = 16_384;
/// How deep its calls go.
pub const MODULE_CALL_DEPTH: usize = 512;
/// Carts in one web page.
pub const PAGE_CARTS: usize = 32;
/// Carts in one board's image.
pub const IMAGE_CARTS: usize = 16;
/// RAM of the whole machine on a board.
pub const BOARD_RAM_BYTES: usize = 224 * 1024;

const _: () = {
    assert!(FRAME_SAMPLES as u32 * FRAME_RATE == SAMPLE_RATE);
    assert!(HEIGHT <= u8::MAX as usize, "a command's rows are bytes");
    assert!(LIST_BYTES / 4 < ROM_ASSETS, "a command's place can name an asset");
    assert!(LIST_COMMANDS.is_multiple_of(PROTECTED_SHARE));
    assert!((LIST_BYTES / 4).is_multiple_of(PROTECTED_SHARE));
    assert!((FILL_PIXELS as usize).is_multiple_of(PROTECTED_SHARE));
    assert!(PIXELS_BYTES < LIST_BYTES - LIST_BYTES / PROTECTED_SHARE);
    assert!(LIST_COMMANDS * crate::command::SPRITE_BYTES <= LIST_BYTES);
    assert!(STATE_BYTES + STACK_BYTES + SAVE_BYTES + LIST_BYTES < BOARD_RAM_BYTES);
};
