// The records of sprites, warps and tile layers. A picture's pixels are numbered through all its
// frames, `pitch` to a row. Part 1 is its data, its palette, its key, and any levels.

fn prepare_picture(command: Command) {
    let source = vec2u(memory[command.body], memory[command.body + 1]);
    let id = low(source.x);
    let picture = asset(id);
    var palette = 0u;
    if picture.bits != 16 {
        let own = id - id % BANK_ASSETS + picture.link;
        palette = asset(select(low(source.y), own, low(source.y) == NO_ASSET)).data;
    }
    let pitch = select(picture.size.x, (picture.size.x + 1) & -2, picture.bits == 4);
    own_byte = picture.bits;
    own_word = high(source.y) | (u32(pitch) << 16);
    let color_bytes = u32(pitch * picture.size.y) * picture.frames * picture.bits / 8;
    let levels = select(0, picture.data + (color_bytes + 3) / 4, picture.bytes > color_bytes);
    put_part(command, 1, vec4u(picture.data, palette, picture.key, levels));

    let frame_start = i32(high(source.x)) * picture.size.y * pitch;
    switch command.op {
        case SPRITE: { prepare_sprite(command, picture.size, pitch, frame_start); }
        case WARP: { prepare_warp(command, picture.size, frame_start); }
        case PART: {
            let corner = size_in(memory[command.body + 8]);
            let first = frame_start + corner.y * pitch + corner.x;
            prepare_warp(command, size_in(memory[command.body + 9]), first);
        }
        case PLANE: { prepare_plane(command, picture); }
        default: { prepare_tiles(command, picture); }
    }
}

// Part 2 is the pixel at the box's corner, and what is added for a step across and a step down.
fn prepare_sprite(command: Command, size: vec2i, pitch: i32, frame_start: i32) {
    let at = point_in(memory[command.body + 2]);
    cut_box(at, size);
    let flips = (vec2u(command.flags) & vec2u(FLIP_X, FLIP_Y)) != vec2u();
    let corner = select(box.xy - at, size - 1 - (box.xy - at), flips);
    let steps = select(vec2i(1, pitch), -vec2i(1, pitch), flips);
    put_part(command, 2, vec4u(vec4i(frame_start + corner.y * pitch + corner.x, steps, 0)));
}

// Part 2 is `across` and `down`. Part 3 is `start`, the size of what it shows, and its first pixel.
fn prepare_warp(command: Command, size: vec2i, first: i32) {
    let steps = vec4i(signed_pair(command.body + 4), signed_pair(command.body + 6));
    put_part(command, 2, vec4u(steps));
    put_part(command, 3, vec4u(vec4i(signed_pair(command.body + 2), size.x | (size.y << 16), first)));
}

// Part 3 is the cell at the box's corner, how far into it that corner is, and the cells.
fn prepare_tiles(command: Command, tileset: Asset) {
    let contents = memory[command.body + 4];
    let size = size_in(memory[command.body + 5]);
    let swaps = command.body + 6;
    var cells = swaps + high(contents);
    if low(contents) != NO_ASSET {
        cells = asset(low(contents)).data;
    }
    let pixel = box.xy - signed_pair(command.body + 2);
    let cell = vec2i(divide(pixel.x, tileset.size.x), divide(pixel.y, tileset.size.y));
    let within = vec2u(pixel - cell * tileset.size);
    let laps = vec2i(divide(cell.x, size.x), divide(cell.y, size.y));
    let wraps = (vec2u(command.flags) & vec2u(WRAP_X, WRAP_Y)) != vec2u();
    let first = vec2u(select(cell, cell - laps * size, wraps));
    put_part(command, 3, vec4u(first, within.x | (within.y << 16), cells));
    prepare_layer(command, tileset, size, swaps, high(contents));
}

// Part 3 is the walks, and last the cells.
fn prepare_plane(command: Command, tileset: Asset) {
    let contents = memory[command.body + 2];
    let layer = asset(low(contents));
    let swaps = command.body + 3;
    put_part(command, 3, vec4u(swaps + high(contents), 0, 0, layer.data));
    prepare_layer(command, tileset, layer.size, swaps, high(contents));
}

// Part 2 is the size of a tile and of the layer, as divisors. Part 4 is the number of frames, the
// swaps, their number, and a sieve with a bit for the low five bits of each tile that has one.
fn prepare_layer(command: Command, tileset: Asset, size: vec2i, swaps: u32, count: u32) {
    let tile = vec2u(with_reciprocal(tileset.size.x), with_reciprocal(tileset.size.y));
    put_part(command, 2, vec4u(tile, with_reciprocal(size.x), with_reciprocal(size.y)));
    var sieve = 0u;
    for (var swap = swaps; swap < swaps + count; swap++) {
        sieve |= 1u << (memory[swap] % 32);
    }
    put_part(command, 4, vec4u(tileset.frames, swaps, count, sieve));
}
