// Text. A dot is one pixel of the font; rows of dots have the leftmost in the top bit.

// A run and a dot on either side of it lie within this many cells of the narrowest font.
const CELLS_IN_RUN = 3;

struct Font {
    size: vec2i,
    data: u32,
    first_row: u32,
}

// The dots of a cell in the rows above, at and below `row`.
fn cell_rows(command: Command, font: Font, cell: i32, row: i32) -> vec3u {
    if u32(cell) >= high(command.body.z) {
        return vec3u();
    }
    let codes = command.place + 3;
    var code = scene_half(codes, u32(cell));
    var skipped = 0u;
    if code == RIGHT_HALF {
        if cell == 0 {
            return vec3u();
        }
        code = scene_half(codes, u32(cell - 1));
        skipped = u32(font.size.x);
    }
    let page = rom_half(font.data, code >> 8);
    let glyph = rom_half(font.data, 256 + page * 256 + (code & 255));
    let height = u32(font.size.y);
    let rows = vec3u(vec3i(row - 1, row, row + 1));
    let places = font.first_row + glyph * height + min(rows, vec3u(height - 1));
    let dots = vec3u(
        rom_half(font.data, places.x),
        rom_half(font.data, places.y),
        rom_half(font.data, places.z),
    );
    let within = (dots << vec3u(16 + skipped)) & vec3u(~(0xffffffffu >> u32(font.size.x)));
    return select(vec3u(), within, rows < vec3u(height));
}

// The masks of the ink, and of the ink with its outline.
fn text_masks(command: Command) -> vec2u {
    let asset = FIRST_FONT + (command.body.z & 0xff);
    let font = Font(size_in(entry(asset, ENTRY_SIZE)), data_of(asset), entry(asset, ENTRY_LINK));
    let scale = i32((command.body.z >> 8) & 0xff);
    let at = point_in(command.body.y);
    let row = divide(command.y - at.y, scale);
    let first_cell = divide(command.left - at.x - scale, font.size.x * scale);

    var rows = vec3u();
    for (var cell = 0; cell < CELLS_IN_RUN; cell++) {
        rows |= cell_rows(command, font, first_cell + cell, row) >> vec3u(u32(cell * font.size.x));
    }
    let near = select(0, rows.x | rows.y | rows.z, (command.flags & OUTLINED) != 0);
    let dots = vec2u(rows.y, (near << 1) | near | (near >> 1));

    let origin = at.x + first_cell * font.size.x * scale;
    var masks = vec2u();
    for (var x = command.left; x < command.right; x++) {
        let passed = u32(x - origin) / u32(scale);
        masks |= ((dots << vec2u(passed)) >> vec2u(31)) << vec2u(u32(x - command.left));
    }
    return masks;
}
