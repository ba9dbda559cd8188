// A workgroup draws one bin of the screen, and each of its invocations a run of pixels in one row.

// A bit for each command, in drawing order: whether its box touches the bin.
var<workgroup> binned: array<u32, INVOCATIONS>;

fn bin_word(word: u32, bin: Box, commands: u32) -> u32 {
    var bits = 0u;
    for (var index = word * 32; index < min(word * 32 + 32, commands); index++) {
        bits |= u32(overlap(box_at(scene[1 + index]), bin)) << (index % 32);
    }
    return bits;
}

fn draw(command: Command) {
    switch command.op {
        case SPRITE, WARP, TILES: { draw_picture(command); }
        case INSET: { draw_inset(command); }
        default: { draw_flat(command); }
    }
}

fn draw_binned(run: Box, commands: u32) {
    var words_read = 0u;
    var bits = 0u;
    loop {
        // Finding the next command is a loop of its own, since a driver that runs on the processor
        // pays for every branch of `draw` on each pass, taken or not.
        var head = 0u;
        var box: Box;
        while head == 0 && (bits != 0 || words_read * 32 < commands) {
            if bits == 0 {
                bits = binned[words_read];
                words_read++;
            }
            if bits != 0 {
                let candidate = scene[1 + (words_read - 1) * 32 + firstTrailingBit(bits)];
                bits &= bits - 1;
                box = box_at(candidate);
                head = select(0, candidate, overlap(box, run));
            }
        }
        if head == 0 {
            return;
        }
        draw(command_at(head, box, run));
    }
}

@compute @workgroup_size(INVOCATIONS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) invocation: u32) {
    let commands = scene[0];
    let corner = vec2i(group.xy) * vec2i(BIN_WIDTH, BIN_HEIGHT);
    let bin = Box(corner.x, corner.y, corner.x + BIN_WIDTH, corner.y + BIN_HEIGHT);
    binned[invocation] = bin_word(invocation, bin, commands);
    workgroupBarrier();

    // Neighbouring invocations are above one another, so they meet a layer's cells in step.
    let start = corner + vec2i(vec2u(invocation / BIN_HEIGHT * RUN, invocation % BIN_HEIGHT));
    draw_binned(Box(start.x, start.y, start.x + RUN, start.y + 1), commands);
    for (var x = 0; x < RUN; x++) {
        frame[start.y * WIDTH + start.x + x] = rgba_from_spread(pixels[x]);
    }
}
