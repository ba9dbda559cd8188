// Sprites, warps and tile layers. All three are drawn as spans: straight walks through one frame
// of a picture. A sprite or a warp is one span, and a layer is one for each cell.

struct Picture {
    size: vec2i,
    frames: u32,
    bits: u32,
    row_bits: u32,
    key: u32,
    data: u32,
    palette: u32,
    tint: u32,
    tint_level: u32,
}

struct Span {
    // The pixel after its last.
    right: i32,
    // A frame that the picture lacks draws nothing.
    frame: u32,
    // The place that its first pixel shows, and the step to the next, in 16.16 fixed point.
    place: vec2i,
    across: vec2i,
}

// A tile layer, with the cell that the run has reached.
struct Layer {
    size: vec2i,
    wraps: vec2<bool>,
    // Where its swaps are in `scene`. Cells that are not in ROM follow them.
    swaps: u32,
    swaps_end: u32,
    asset: u32,
    data: u32,
    cell: vec2i,
    within: vec2i,
}

fn picture_of(command: Command) -> Picture {
    let asset = low(command.body.x);
    let format = entry(asset, ENTRY_FORMAT);
    let size = size_in(entry(asset, ENTRY_SIZE));
    let bits = (format >> 8) & 0xff;
    var palette = 0u;
    if bits != 16 {
        let own = asset - asset % BANK_ASSETS + entry(asset, ENTRY_LINK);
        palette = data_of(select(low(command.body.y), own, low(command.body.y) == NO_ASSET));
    }
    return Picture(
        size,
        high(format),
        bits,
        (u32(size.x) * bits + 7) & ~7u,
        entry(asset, ENTRY_KEY),
        data_of(asset),
        palette,
        spread(high(command.body.y)),
        command.flags & TINT_LEVEL,
    );
}

// A span at the picture's own size, from `within` on.
fn flipped(right: i32, frame: u32, within: vec2i, size: vec2i, flips: vec2<bool>) -> Span {
    let place = select(within, size - 1 - within, flips);
    return Span(right, frame, place << vec2u(16), vec2i(select(1, -1, flips.x) << 16, 0));
}

fn sprite_span(command: Command, picture: Picture) -> Span {
    let within = vec2i(command.left, command.y) - point_in(command.body.z);
    let flips = (vec2u(command.flags) & vec2u(FLIP_X, FLIP_Y)) != vec2u();
    return flipped(command.right, high(command.body.x), within, picture.size, flips);
}

fn warp_span(command: Command) -> Span {
    let across = scene_pair(command.place + 4);
    let down = scene_pair(command.place + 6);
    let steps = vec2i(command.left, command.y) - command.corner;
    let place = scene_pair(command.place + 2) + across * steps.x + down * steps.y;
    return Span(command.right, high(command.body.x), place, across);
}

fn layer_of(command: Command, tile: vec2i) -> Layer {
    let pixel = vec2i(command.left, command.y) - scene_pair(command.place + 2);
    let contents = scene[command.place + 4];
    let size = size_in(scene[command.place + 5]);
    let wraps = (vec2u(command.flags) & vec2u(WRAP_X, WRAP_Y)) != vec2u();
    let cell = vec2i(divide(pixel.x, tile.x), divide(pixel.y, tile.y));
    let laps = vec2i(divide(cell.x, size.x), divide(cell.y, size.y));
    var data = 0u;
    if low(contents) != NO_ASSET {
        data = data_of(low(contents));
    }
    let swaps = command.place + 6;
    return Layer(
        size,
        wraps,
        swaps,
        swaps + high(contents),
        low(contents),
        data,
        select(cell, cell - laps * size, wraps),
        pixel - cell * tile,
    );
}

// Two swaps a step, because lavapipe ends an invocation's loops after 65,535 steps in all.
fn swapped(layer: Layer, tile: u32) -> u32 {
    for (var place = layer.swaps; place < layer.swaps_end; place += 2) {
        let first = scene[place];
        let swap = select(scene[min(place + 1, layer.swaps_end - 1)], first, low(first) == tile);
        if low(swap) == tile {
            return high(swap);
        }
    }
    return tile;
}

// The span from `x` to the end of the layer's current cell.
fn cell_span(layer: Layer, x: i32, size: vec2i) -> Span {
    var cell = 0u;
    if all(vec2u(layer.cell) < vec2u(layer.size)) {
        let index = u32(layer.cell.y * layer.size.x + layer.cell.x);
        if layer.asset == NO_ASSET {
            cell = scene_half(layer.swaps_end, index);
        } else {
            cell = rom_half(layer.data, index);
        }
    }
    var tile = cell & CELL_TILE;
    if tile != 0 {
        tile = swapped(layer, tile);
    }
    let flips = (vec2u(cell) & vec2u(CELL_FLIP_X, CELL_FLIP_Y)) != vec2u();
    let span = flipped(x + size.x - layer.within.x, tile - 1, layer.within, size, flips);
    if (cell & CELL_FLIP_DIAGONAL) != 0 && size.x == size.y {
        return Span(span.right, span.frame, span.place.yx, span.across.yx);
    }
    return span;
}

fn next_cell(layer: ptr<function, Layer>) {
    let column = (*layer).cell.x + 1;
    (*layer).cell.x = select(column, 0, (*layer).wraps.x && column == (*layer).size.x);
    (*layer).within.x = 0;
}

fn draw_span(picture: Picture, span: Span, left: i32, blend: u32) {
    var place = span.place;
    let right = select(left, span.right, span.frame < picture.frames);
    for (var x = left; x < right; x++) {
        let texel = vec2u(place) >> vec2u(16);
        place += span.across;
        if all(texel < vec2u(picture.size)) {
            let row = span.frame * u32(picture.size.y) + texel.y;
            let bit = row * picture.row_bits + texel.x * picture.bits;
            var color = (rom[picture.data + bit / 32] >> (bit % 32)) & ((1u << picture.bits) - 1);
            if color != picture.key {
                if picture.bits != 16 {
                    color = rom_half(picture.palette, color);
                }
                put(x, mixed(spread(color), picture.tint, picture.tint_level), blend);
            }
        }
    }
}

fn draw_picture(command: Command) {
    let picture = picture_of(command);
    var layer: Layer;
    var span: Span;
    switch command.op {
        case SPRITE: { span = sprite_span(command, picture); }
        case WARP: { span = warp_span(command); }
        default: { layer = layer_of(command, picture.size); }
    }
    var x = command.left;
    loop {
        if command.op == TILES {
            span = cell_span(layer, x, picture.size);
            span.right = min(span.right, command.right);
            next_cell(&layer);
        }
        draw_span(picture, span, x, command.blend);
        x = span.right;
        if x == command.right {
            break;
        }
    }
}
