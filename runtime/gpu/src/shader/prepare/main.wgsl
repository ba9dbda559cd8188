// The first pass. An invocation decodes one command, so that no pixel has to, and marks the columns
// and rows of bins that it touches.

@group(0) @binding(1) var<storage, read_write> prepared: Prepared;

// The masks of this workgroup's commands.
var<workgroup> touched: array<atomic<u32>, STRIPES * 4>;

struct Command {
    op: u32,
    flags: u32,
    // Where in `memory` its body starts, and where it ends.
    body: u32,
    end: u32,
    // Where its record goes.
    record: u32,
}

// Left, top, right and bottom. An op may cut it to the pixels that it can draw.
var<private> box: vec4i;
// What an op adds to the first part of its record.
var<private> own_byte: u32;
var<private> own_word: u32;

fn cut_box(corner: vec2i, size: vec2i) {
    box = vec4i(max(box.xy, corner), min(box.zw, corner + size));
}

fn put_part(command: Command, part: u32, words: vec4u) {
    prepared.records[command.record + part] = words;
}

// A divisor of up to 16 bits, with the reciprocal that `split` multiplies by.
fn with_reciprocal(divisor: i32) -> u32 {
    return u32(divisor) | ((0xffff / u32(divisor)) << 16);
}

fn decode(place: u32, depth: u32, record: u32) {
    let head = vec3u(memory[place], memory[place + 1], memory[place + 2]);
    let body = place + HEAD_WORDS;
    let command = Command(head.x & 0xff, head.x >> 24, body, place + high(head.z), record);
    box = vec4i(vec4u(low(head.y), head.z & 0xff, high(head.y), low(head.z) >> 8));
    own_word = memory[command.body];
    switch command.op {
        case SPRITE, WARP, PART, TILES, PLANE: { prepare_picture(command); }
        case LINE: { prepare_line(command); }
        case ELLIPSE: { prepare_ellipse(command); }
        case POLYGON: { prepare_polygon(command); }
        case TEXT: { prepare_text(command); }
        case DOTS: { prepare_dots(command); }
        case CARRY: { box = vec4i(); }
        case INSET: { prepare_inset(command); }
        default: {}
    }
    let size = vec2u(box.zw - box.xy);
    let columns = u32(box.x) | (size.x << 16);
    let rows = u32(box.y) | (size.y << 8) | (depth << 16);
    put_part(command, 0, vec4u(columns, rows, (head.x & 0xffff00ff) | (own_byte << 8), own_word));
}

fn mark(first: u32, last: u32, invocation: u32) {
    for (var stripe = first; stripe <= last; stripe++) {
        atomicOr(&touched[stripe * 4 + invocation / 32], 1u << (invocation % 32));
    }
}

@compute @workgroup_size(GROUP)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) invocation: u32) {
    let own = invocation * 4;
    if invocation < STRIPES {
        atomicStore(&touched[own], 0u);
        atomicStore(&touched[own + 1], 0u);
        atomicStore(&touched[own + 2], 0u);
        atomicStore(&touched[own + 3], 0u);
    }
    workgroupBarrier();

    let number = group.x * GROUP + invocation;
    let listed = memory[SCENE + 1 + number];
    if listed != 0 {
        decode(SCENE + low(listed), high(listed), number * RECORD_PARTS);
    }
    if all(box.xy < box.zw) {
        let bins = vec4u(box - vec4i(0, 0, 1, 1)) / BIN;
        mark(bins.x, bins.z, invocation);
        mark(BINS_ACROSS + bins.y, BINS_ACROSS + bins.w, invocation);
    }
    workgroupBarrier();

    if invocation < STRIPES {
        prepared.masks[invocation * GROUPS + group.x] = vec4u(
            atomicLoad(&touched[own]),
            atomicLoad(&touched[own + 1]),
            atomicLoad(&touched[own + 2]),
            atomicLoad(&touched[own + 3]),
        );
    }
}
