// The second pass. A workgroup draws one bin, and an invocation four pixels of a row, as vectors.
//
// Opaque commands come first, from the front, until every pixel has met one. Then those that blend
// are laid on, from the back. So nothing is read for a hidden pixel.

@group(0) @binding(1) var<storage, read> prepared: Prepared;
// Frames are RGBA8.
@group(0) @binding(2) var<storage, read> cart_frame: array<u32>;
@group(0) @binding(3) var<storage, read_write> frame: array<vec4u>;

// A command, as one invocation sees it.
struct Command {
    record: u32,
    op: u32,
    own_byte: u32,
    flags: u32,
    own_word: u32,
    // The pixels, from the corner of its box.
    columns: vec4u,
    row: u32,
    // Which of them it may change.
    wanted: vec4<bool>,
}

// The invocation's pixels on the screen.
var<private> xs: vec4i;
var<private> y: i32;
// For each, the place in drawing order of the opaque command that shows, above that one's colour.
var<private> fronts: vec4u;
// Their colours so far, spread.
var<private> pixels: vec4u;

fn part(command: Command, number: u32) -> vec4u {
    return prepared.records[command.record + number];
}

fn paint_of(command: Command) -> Paint {
    var paint: Paint;
    switch command.op {
        case SPRITE, WARP, PART, TILES, PLANE: { paint = picture_paint(command); }
        case LINE: { paint = flat_paint(command, on_line(command)); }
        case ELLIPSE: { paint = flat_paint(command, in_ellipse(command)); }
        case POLYGON: { paint = flat_paint(command, in_polygon(command)); }
        case TEXT: { paint = text_paint(command); }
        case DOTS: { paint = dots_paint(command); }
        case INSET: { paint = inset_paint(command); }
        default: { paint = flat_paint(command, vec4(true)); }
    }
    return paint;
}

// Says whether the commands that follow can change nothing.
fn draw(number: u32, is_opaque: bool) -> bool {
    let record = number * RECORD_PARTS;
    let head = prepared.records[record];
    let row = u32(y) - (head.y & 0xff);
    if row >= low(head.y) >> 8 {
        return false;
    }
    let columns = vec4u(xs) - low(head.x);
    let depth = head.y & 0xffff0000;
    let wanted = (columns < vec4u(high(head.x))) & (fronts < vec4u(depth));
    if !any(wanted) {
        return false;
    }
    let paint = paint_of(
        Command(record, head.z & 0xff, low(head.z) >> 8, head.z >> 24, head.w, columns, row, wanted),
    );
    if is_opaque {
        fronts = select(fronts, paint.colors | vec4u(depth), paint.shown);
        return all(fronts != vec4u());
    }
    if any(paint.shown) {
        pixels = blended(pixels, paint, high(head.z) & 0xff);
    }
    return false;
}

// The commands of these groups that touch the bin.
fn draw_groups(bin: vec2u, first: u32, end: u32, is_opaque: bool) {
    let masks = (bin + vec2u(0, BINS_ACROSS)) * GROUPS;
    for (var group = first; group < end; group++) {
        var words = prepared.masks[masks.x + group] & prepared.masks[masks.y + group];
        for (var start = group * GROUP; any(words != vec4u()); start += 32) {
            for (var bits = words.x; bits != 0; bits &= bits - 1) {
                if draw(start + firstTrailingBit(bits), is_opaque) {
                    return;
                }
            }
            words = vec4u(words.yzw, 0);
        }
    }
}

@compute @workgroup_size(BIN / 4, BIN)
fn main(@builtin(workgroup_id) bin: vec3u, @builtin(global_invocation_id) run: vec3u) {
    xs = i32(run.x * 4) + vec4i(0, 1, 2, 3);
    y = i32(run.y);
    let ends = memory[SCENE];
    // A loop, since two calls would be two copies of every op's code.
    for (var turn = 0; turn < 2; turn++) {
        let is_opaque = turn == 0;
        let groups = select(vec2u(low(ends), high(ends)), vec2u(0, low(ends)), is_opaque);
        draw_groups(bin.xy, groups.x, groups.y, is_opaque);
        if is_opaque {
            pixels = spread(fronts & vec4u(0xffff));
        }
    }
    frame[run.y * (WIDTH / 4) + run.x] = rgba_from_spread(pixels);
}
