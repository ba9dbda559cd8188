// Commands of one colour. Where the manual divides for each pixel, these multiply the other side.

fn flat_paint(command: Command, is_covered: vec4<bool>) -> Paint {
    return solid(vec4u(low(command.own_word)), command.wanted & is_covered);
}

fn on_line(command: Command) -> vec4<bool> {
    let ends = vec4i(part(command, 1));
    let is_steep = command.own_byte != 0;
    let width = i32(high(command.own_word));
    let along = vec4u(select(xs, vec4i(y), is_steep) - ends.x);
    let across = select(vec4i(y), xs, is_steep) - (ends.y - ((width - 1) >> 1));
    // A pixel is covered where the line has risen by `least`, and by less than `width` more.
    let least = select(across - (width - 1), -across, ends.w < 0);
    let steps = u32(max(ends.z, 1));
    let rise = abs(ends.w);
    let risen = along * u32(2 * rise) + steps;
    let lower = vec4u(clamp(least, vec4i(), vec4i(rise + 1))) * (2 * steps);
    let upper = vec4u(clamp(least + width, vec4i(), vec4i(rise + 1))) * (2 * steps);
    return (along <= vec4u(u32(ends.z))) & (lower <= risen) & (risen < upper);
}

// The largest square of a distance from the middle that is inside, in the row `down` from the
// centre; negative if the row misses the ellipse.
fn ellipse_reach(radii: vec2i, down: i32) -> i32 {
    if radii.x < 0 || down > radii.y {
        return -1;
    }
    let stretched = i32(u32(down * (2 * radii.x + 1)) / u32(2 * radii.y + 1));
    return radii.x * radii.x + radii.x - stretched * stretched;
}

fn in_ellipse(command: Command) -> vec4<bool> {
    let shape = vec4i(part(command, 1));
    let ring = i32(high(command.own_word));
    let down = abs(y - shape.y);
    var inner = -1;
    if ring > 0 {
        inner = ellipse_reach(shape.zw - ring, down);
    }
    let across = xs - shape.x;
    let squares = across * across;
    return (vec4i(inner) < squares) & (squares <= vec4i(ellipse_reach(shape.zw, down)));
}

// Whether an edge crosses the row at or left of each pixel's centre.
fn crossed(one: u32, other: u32) -> vec4<bool> {
    let a = point_in(one);
    let b = point_in(other);
    if (a.y <= y) == (b.y <= y) {
        return vec4(false);
    }
    let upper = select(a, b, b.y < a.y);
    let edge = select(b, a, b.y < a.y) - upper;
    return (2 * (xs - upper.x) + 1) * edge.y >= vec4i((2 * (y - upper.y) + 1) * edge.x);
}

fn in_polygon(command: Command) -> vec4<bool> {
    var is_inside = vec4(false);
    var previous = part(command, command.own_byte).w;
    for (var number = 1u; number <= command.own_byte; number++) {
        let corners = part(command, number);
        is_inside = is_inside != (crossed(previous, corners.x) != crossed(corners.x, corners.y));
        is_inside = is_inside != (crossed(corners.y, corners.z) != crossed(corners.z, corners.w));
        previous = corners.w;
    }
    return is_inside;
}
