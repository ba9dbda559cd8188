// The buffers, and how the format's records are read from them. Every list has passed the
// machine's checks, so whatever a command names is there.

// The number of commands; the place of each in this buffer, in drawing order; then the commands.
@group(0) @binding(0) var<storage, read> scene: array<u32>;
// The three banks, BANK_WORDS apart.
@group(0) @binding(1) var<storage, read> rom: array<u32>;
// Frames are RGBA8.
@group(0) @binding(2) var<storage, read> cart_frame: array<u32>;
@group(0) @binding(3) var<storage, read_write> frame: array<u32>;

// The right and bottom edges are just outside it.
struct Box {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

// A command, as one invocation sees it.
struct Command {
    op: u32,
    blend: u32,
    flags: u32,
    // The top left corner of its whole box.
    corner: vec2i,
    // What its box holds of the invocation's run.
    left: i32,
    right: i32,
    y: i32,
    // The first three words of its body, which most ops need.
    body: vec3u,
    // Where in `scene` its body starts, and where it ends.
    place: u32,
    end: u32,
}

const HEAD_WORDS = 3;

fn low(word: u32) -> u32 {
    return word & 0xffff;
}

fn high(word: u32) -> u32 {
    return word >> 16;
}

fn size_in(word: u32) -> vec2i {
    return vec2i(i32(low(word)), i32(high(word)));
}

fn point_in(word: u32) -> vec2i {
    return vec2i(i32(word << 16) >> 16, i32(word) >> 16);
}

// 16-bit values, counted from the word `start`.
fn scene_half(start: u32, index: u32) -> u32 {
    return low(scene[start + index / 2] >> (index % 2 * 16));
}

fn rom_half(start: u32, index: u32) -> u32 {
    return low(rom[start + index / 2] >> (index % 2 * 16));
}

fn scene_pair(place: u32) -> vec2i {
    return vec2i(i32(scene[place]), i32(scene[place + 1]));
}

// The box of the command whose head is at `head`.
fn box_at(head: u32) -> Box {
    let columns = size_in(scene[head + 1]);
    let rows = i32(scene[head + 2]);
    return Box(columns.x, rows & 0xff, columns.y, (rows >> 8) & 0xff);
}

fn overlap(a: Box, b: Box) -> bool {
    return all(vec4i(a.left, a.top, b.left, b.top) < vec4i(b.right, b.bottom, a.right, a.bottom));
}

fn command_at(head: u32, box: Box, run: Box) -> Command {
    let first = scene[head];
    let place = head + HEAD_WORDS;
    return Command(
        first & 0xff,
        (first >> 16) & 0xff,
        first >> 24,
        vec2i(box.left, box.top),
        max(box.left, run.left),
        min(box.right, run.right),
        run.top,
        vec3u(scene[place], scene[place + 1], scene[place + 2]),
        place,
        head + high(scene[head + 2]),
    );
}

// The words of a row of the asset table.
const ENTRY_FORMAT = 0;
const ENTRY_SIZE = 1;
const ENTRY_KEY = 2;
const ENTRY_LINK = 3;
const ENTRY_OFFSET = 4;

fn entry(asset: u32, word: u32) -> u32 {
    let bank = asset / BANK_ASSETS * BANK_WORDS;
    return rom[bank + HEADER_WORDS + asset % BANK_ASSETS * ENTRY_WORDS + word];
}

// The word of `rom` at which an asset's data starts.
fn data_of(asset: u32) -> u32 {
    return asset / BANK_ASSETS * BANK_WORDS + entry(asset, ENTRY_OFFSET) / 4;
}

// Rounds down; `divisor` is positive. Drivers differ on signed division, so this is unsigned.
fn divide(value: i32, divisor: i32) -> i32 {
    let sign = value >> 31;
    return i32(u32(value ^ sign) / u32(divisor)) ^ sign;
}
