// Sprites, warps and tile layers. Each finds the numbers of the picture's pixels that it shows.

struct Texels {
    numbers: vec4u,
    shown: vec4<bool>,
}

fn sprite_texels(command: Command) -> Texels {
    let steps = part(command, 2);
    return Texels(steps.x + command.row * steps.z + command.columns * steps.y, command.wanted);
}

fn warp_texels(command: Command) -> Texels {
    let steps = part(command, 2);
    let window = part(command, 3);
    let start = window.xy + command.row * steps.zw;
    let columns = (start.x + command.columns * steps.x) >> vec4u(16);
    let rows = (start.y + command.columns * steps.y) >> vec4u(16);
    let is_inside = (columns < vec4u(low(window.z))) & (rows < vec4u(high(window.z)));
    return Texels(window.w + rows * high(command.own_word) + columns, command.wanted & is_inside);
}

fn picture_paint(command: Command) -> Paint {
    // Asked for before it is needed, so that it comes with the other parts.
    let picture = part(command, 1);
    var texels: Texels;
    switch command.op {
        case SPRITE: { texels = sprite_texels(command); }
        case WARP, PART: { texels = warp_texels(command); }
        default: { texels = layer_texels(command); }
    }
    var paint: Paint;
    if any(texels.shown) {
        let numbers = select(vec4u(), texels.numbers, texels.shown);
        paint.colors = fields(picture.x, numbers, command.own_byte);
        paint.shown = texels.shown & (paint.colors != vec4u(picture.z));
        if picture.w != 0 {
            paint.levels = 2 * fields(picture.w, numbers, 4) + 2;
        }
    }
    if any(paint.shown) {
        if command.own_byte != 16 {
            paint.colors = fields(picture.y, paint.colors, 16);
        }
        let level = command.flags & TINT_LEVEL;
        if level != 0 {
            let tint = spread(vec4u(low(command.own_word)));
            paint.colors = packed(mixed(spread(paint.colors), tint, vec4u(level)));
        }
    }
    return paint;
}
