// Text. A dot is one pixel of the font; rows of dots have the leftmost in the top bit.

// The dots of a cell in `row`, and those of that row and its neighbours together.
fn cell_rows(command: Command, codes: u32, font: vec4u, cell: u32, row: u32) -> vec2u {
    if cell >= high(font.y) {
        return vec2u();
    }
    var code = half_word(codes, cell);
    var skipped = 16u;
    if code == RIGHT_HALF {
        if cell == 0 {
            return vec2u();
        }
        code = half_word(codes, cell - 1);
        skipped += low(font.x);
    }
    let height = low(font.y);
    let page = half_word(font.z, code >> 8);
    let glyph = font.w + half_word(font.z, 256 + page * 256 + (code & 255)) * height;
    var dots = vec2u(glyph_row(font, glyph, row), 0);
    if (command.flags & OUTLINED) != 0 {
        dots.y = glyph_row(font, glyph, row - 1) | dots.x | glyph_row(font, glyph, row + 1);
    }
    return (dots << vec2u(skipped)) & vec2u(~(0xffffffffu >> low(font.x)));
}

fn glyph_row(font: vec4u, glyph: u32, row: u32) -> u32 {
    let last = low(font.y) - 1;
    return select(0, half_word(font.z, glyph + min(row, last)), row <= last);
}

// `dots` is as `cell_rows` gives it, and each pixel is so many dots into it.
fn inked(command: Command, dots: vec2u, passed: vec4u) -> Paint {
    let near = (dots.y << 1) | dots.y | (dots.y >> 1);
    let is_ink = vec4i(vec4u(dots.x) << passed) < vec4i();
    let is_shown = vec4i(vec4u(dots.x | near) << passed) < vec4i();
    let colors = select(vec4u(high(command.own_word)), vec4u(low(command.own_word)), is_ink);
    return solid(colors, command.wanted & is_shown);
}

fn text_paint(command: Command) -> Paint {
    let text = part(command, 1);
    let font = part(command, 2);
    let columns = split(text.x + command.columns, text.z).whole;
    let row = split_one(text.y + command.row, text.z).x - TEXT_MARGIN;
    // Four dots and one on either side lie within two cells of the narrowest font.
    let width = low(font.x);
    let start = columns.x - 1;
    let first = split_one(start + (2 * width - TEXT_MARGIN), font.x);
    let passed = columns - (start - first.y);
    var dots = cell_rows(command, text.w, font, first.x - 2, row);
    if passed.w + (command.flags & OUTLINED) >= width {
        dots |= cell_rows(command, text.w, font, first.x - 1, row) >> vec2u(width);
    }
    return inked(command, dots, passed);
}

// Thirty-two dots of a row, from the one at `first`, which may be negative. Outside there are none.
fn dots_from(words: u32, size: vec2u, first: i32, row: u32) -> u32 {
    let at = vec2u(vec2i(first >> 5) + vec2i(0, 1));
    let is_inside = (at < size.xx) & vec2(row < size.y);
    let places = select(vec2u(), words + row * size.x + at, is_inside);
    let pair = select(vec2u(), vec2u(memory[places.x], memory[places.y]), is_inside);
    let past = u32(first & 31);
    return (pair.x << past) | ((pair.y >> 1) >> (31 - past));
}

fn dots_paint(command: Command) -> Paint {
    let text = part(command, 1);
    let size = part(command, 2).xy;
    let columns = split(text.x + command.columns, text.z).whole;
    let row = split_one(text.y + command.row, text.z).x - TEXT_MARGIN;
    let first = i32(columns.x) - (TEXT_MARGIN + 1);
    var dots = vec2u(dots_from(text.w, size, first, row), 0);
    if (command.flags & OUTLINED) != 0 {
        let above = dots_from(text.w, size, first, row - 1);
        dots.y = above | dots.x | dots_from(text.w, size, first, row + 1);
    }
    return inked(command, dots, columns - (columns.x - 1));
}
