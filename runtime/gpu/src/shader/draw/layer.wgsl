// Tile layers.

// Where the pixels are in a layer.
struct Places {
    // Along each axis, the cell and how far into it.
    across: Split,
    down: Split,
    // The size of a tile and of the layer, as divisors.
    sizes: vec4u,
    cells: u32,
}

fn tiles_places(command: Command) -> Places {
    let sizes = part(command, 2);
    let corner = part(command, 3);
    var across = split(low(corner.z) + command.columns, sizes.x);
    across.whole += corner.x;
    if (command.flags & WRAP_X) != 0 {
        across.whole = split(across.whole, sizes.z).rest;
    }
    let down = split_one(high(corner.z) + command.row, sizes.y);
    var row = corner.y + down.x;
    if (command.flags & WRAP_Y) != 0 {
        row = split_one(row, sizes.w).y;
    }
    return Places(across, Split(vec4u(row), vec4u(down.y)), sizes, corner.w);
}

fn plane_places(command: Command) -> Places {
    let sizes = part(command, 2);
    let plane = part(command, 3);
    let walk = plane.x + command.row * WALK_WORDS;
    var across = split((memory[walk] + command.columns * memory[walk + 2]) >> vec4u(16), sizes.x);
    var down = split((memory[walk + 1] + command.columns * memory[walk + 3]) >> vec4u(16), sizes.y);
    if (command.flags & WRAP_X) != 0 {
        across.whole = split(across.whole, sizes.z).rest;
    }
    if (command.flags & WRAP_Y) != 0 {
        down.whole = split(down.whole, sizes.w).rest;
    }
    return Places(across, down, sizes, plane.w);
}

// The swaps were sorted by tile as they were sent.
fn swapped(tiles: vec4u, swaps: u32, count: u32) -> vec4u {
    var first = vec4u(swaps);
    for (var left = count; left > 1; left -= left / 2) {
        let is_later = (gather(first + (left / 2 - 1)) & vec4u(0xffff)) < tiles;
        first += select(vec4u(), vec4u(left / 2), is_later);
    }
    let found = gather(first);
    return select(tiles, found >> vec4u(16), (found & vec4u(0xffff)) == tiles);
}

fn has(cells: vec4u, flip: u32) -> vec4<bool> {
    return (cells & vec4u(flip)) != vec4u();
}

fn layer_texels(command: Command) -> Texels {
    let tileset = part(command, 4);
    var places: Places;
    if command.op == PLANE {
        places = plane_places(command);
    } else {
        places = tiles_places(command);
    }
    let sizes = places.sizes & vec4u(0xffff);
    let is_inside = (places.across.whole < sizes.zzzz) & (places.down.whole < sizes.wwww);
    var shown = command.wanted & is_inside;
    let numbers = select(vec4u(), places.down.whole * sizes.z + places.across.whole, shown);
    let cells = fields(places.cells, numbers, 16);
    var tiles = cells & vec4u(CELL_TILE);
    shown &= tiles != vec4u();
    if !any(shown) {
        return Texels();
    }
    if tileset.w != 0 {
        if any(has(tileset.wwww >> (tiles & vec4u(31)), 1)) {
            tiles = swapped(tiles, tileset.y, tileset.z);
        }
    }
    var columns = places.across.rest;
    var rows = places.down.rest;
    if (cells.x | cells.y | cells.z | cells.w) > CELL_TILE {
        let across = select(columns, sizes.x - 1 - columns, has(cells, CELL_FLIP_X));
        let down = select(rows, sizes.y - 1 - rows, has(cells, CELL_FLIP_Y));
        let is_turned = has(cells, select(0u, CELL_FLIP_DIAGONAL, sizes.x == sizes.y));
        columns = select(across, down, is_turned);
        rows = select(down, across, is_turned);
    }
    let frames = tiles - 1;
    let pitch = high(command.own_word);
    return Texels((frames * sizes.y + rows) * pitch + columns, shown & (frames < tileset.xxxx));
}
