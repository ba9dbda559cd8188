// The records of shapes, text and insets.

// With the long axis as x, growing from the first end to the second, part 1 is the first end and
// the way to the second. The op's byte says whether the axes were swapped.
fn prepare_line(command: Command) {
    let ends = vec4i(point_in(memory[command.body + 1]), point_in(memory[command.body + 2]));
    let extent = abs(ends.zw - ends.xy);
    let is_steep = extent.x < extent.y;
    let turned = select(ends, ends.yxwz, is_steep);
    let ordered = select(turned, turned.zwxy, turned.x > turned.z);
    own_byte = u32(is_steep);
    put_part(command, 1, vec4u(vec4i(ordered.xy, ordered.zw - ordered.xy)));
}

// Part 1 is the centre and the radii.
fn prepare_ellipse(command: Command) {
    let center = point_in(memory[command.body + 1]);
    let radii = point_in(memory[command.body + 2]);
    cut_box(center - radii, 2 * radii + 1);
    put_part(command, 1, vec4u(vec4i(center, radii)));
}

// The parts from 1 on are the corners, the last repeated to fill its part. The op's byte is the
// number of parts.
fn prepare_polygon(command: Command) {
    for (var first = command.body + 1; first < command.end; first += 4) {
        let at = min(first + vec4u(0, 1, 2, 3), vec4u(command.end - 1));
        own_byte++;
        put_part(command, own_byte, vec4u(memory[at.x], memory[at.y], memory[at.z], memory[at.w]));
    }
}

// Part 1 is how far the box's corner is from a point TEXT_MARGIN dots before the text, the scale
// as a divisor, and the codes. Part 2 is the font's width as a divisor, its height with the number
// of cells, its data, and its first row.
fn prepare_text(command: Command) {
    let at = point_in(memory[command.body + 1]);
    let details = memory[command.body + 2];
    let font = asset(FIRST_FONT + (details & 0xff));
    let scale = i32(low(details) >> 8);
    cut_box(at - scale, (font.size * vec2i(i32(high(details)), 1) + 2) * scale);
    let corner = vec2u(box.xy - at + TEXT_MARGIN * scale);
    put_part(command, 1, vec4u(corner, with_reciprocal(scale), command.body + 3));
    let counts = u32(font.size.y) | (details & 0xffff0000);
    put_part(command, 2, vec4u(with_reciprocal(font.size.x), counts, font.data, font.link));
}

// Part 1 is as for text, with the dots for codes. Part 2 is the words in a row, and the rows.
fn prepare_dots(command: Command) {
    let at = point_in(memory[command.body + 1]);
    let details = memory[command.body + 2];
    let scale = i32(low(details) >> 8);
    let size = vec2u(high(details) & 0xff, details >> 24);
    cut_box(at - scale, (vec2i(size) * vec2i(32, 1) + 2) * scale);
    let corner = vec2u(box.xy - at + TEXT_MARGIN * scale);
    put_part(command, 1, vec4u(corner, with_reciprocal(scale), command.body + 3));
    put_part(command, 2, vec4u(size, 0, 0));
}

// Its word is the pixel of the cart's frame at the box's corner.
fn prepare_inset(command: Command) {
    let at = point_in(own_word);
    let shift = vec2u(command.flags & HALVED);
    cut_box(at, vec2i(WIDTH, HEIGHT) >> shift);
    let corner = (box.xy - at) << shift;
    own_word = u32(corner.y * WIDTH + corner.x);
}
