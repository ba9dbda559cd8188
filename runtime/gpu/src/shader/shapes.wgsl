// Commands of one or two flat colours. Each finds the pixels that it covers as a mask, in which
// the lowest bit is the pixel at the command's `left`.

// The pixels from `x` on.
fn mask_from(command: Command, x: i32) -> u32 {
    return 0xffffffffu << u32(clamp(x - command.left, 0, RUN));
}

fn mask_if(command: Command, x: i32, covered: bool) -> u32 {
    return u32(covered) << u32(x - command.left);
}

fn line_mask(command: Command) -> u32 {
    let ends = vec4i(point_in(command.body.y), point_in(command.body.z));
    let extent = abs(ends.zw - ends.xy);
    let steep = extent.x < extent.y;
    // From here on x is the long axis, and grows from the first end to the second.
    let turned = select(ends, ends.yxwz, steep);
    let ordered = select(turned, turned.zwxy, turned.x > turned.z);
    let steps = u32(max(ordered.z - ordered.x, 1));
    let rise = ordered.w - ordered.y;
    let width = i32(high(command.body.x));
    var mask = 0u;
    for (var x = command.left; x < command.right; x++) {
        let pixel = select(vec2i(x, command.y), vec2i(command.y, x), steep);
        let risen = (2 * u32(pixel.x - ordered.x) * u32(abs(rise)) + steps) / (2 * steps);
        let across = pixel.y - (ordered.y + i32(risen) * sign(rise) - ((width - 1) >> 1));
        let between = ordered.x <= pixel.x && pixel.x <= ordered.z;
        mask |= mask_if(command, x, between && 0 <= across && across < width);
    }
    return mask;
}

// The largest square of a distance from the middle that is inside, in the row `down` from the
// centre; negative if the row misses the ellipse.
fn ellipse_reach(radii: vec2i, down: i32) -> i32 {
    if radii.x < 0 || down > radii.y {
        return -1;
    }
    let stretched = divide(down * (2 * radii.x + 1), 2 * radii.y + 1);
    return radii.x * radii.x + radii.x - stretched * stretched;
}

fn ellipse_mask(command: Command) -> u32 {
    let ring = i32(high(command.body.x));
    let center = point_in(command.body.y);
    let radii = point_in(command.body.z);
    let down = abs(command.y - center.y);
    let outer = ellipse_reach(radii, down);
    let inner = select(-1, ellipse_reach(radii - ring, down), ring > 0);
    var mask = 0u;
    for (var x = command.left; x < command.right; x++) {
        let square = (x - center.x) * (x - center.x);
        mask |= mask_if(command, x, inner < square && square <= outer);
    }
    return mask;
}

// Each edge that crosses the row turns over the pixels to its right.
fn polygon_mask(command: Command) -> u32 {
    var mask = 0u;
    var previous = point_in(scene[command.end - 1]);
    for (var place = command.place + 1; place < command.end; place++) {
        let corner = point_in(scene[place]);
        let upper = select(previous, corner, corner.y < previous.y);
        let edge = select(corner, previous, corner.y < previous.y) - upper;
        previous = corner;
        let down = command.y - upper.y;
        if 0 <= down && down < edge.y {
            let x = upper.x + divide((2 * down + 1) * edge.x + edge.y - 1, 2 * edge.y);
            mask ^= mask_from(command, x);
        }
    }
    return mask;
}

fn draw_flat(command: Command) {
    // Where the first colour goes, and where the second.
    var masks = vec2u(0xffffffffu, 0);
    switch command.op {
        case LINE: { masks.x = line_mask(command); }
        case ELLIPSE: { masks.x = ellipse_mask(command); }
        case POLYGON: { masks.x = polygon_mask(command); }
        case TEXT: { masks = text_masks(command); }
        default: {}
    }
    let first = spread(low(command.body.x));
    let second = spread(high(command.body.x));
    for (var x = command.left; x < command.right; x++) {
        if ((masks.x | masks.y) & 1) != 0 {
            put(x, select(second, first, (masks.x & 1) != 0), command.blend);
        }
        masks >>= vec2u(1);
    }
}
