// The cart's frame, inside the shell's.

fn cart_pixels(at: vec4u) -> vec4u {
    let texels = vec4u(cart_frame[at.x], cart_frame[at.y], cart_frame[at.z], cart_frame[at.w]);
    return spread_from_rgba(texels);
}

fn inset_paint(command: Command) -> Paint {
    let shift = command.flags & HALVED;
    let steps = (command.row * WIDTH + command.columns) << vec4u(shift);
    let at = select(vec4u(), command.own_word + steps, command.wanted);
    var colors = cart_pixels(at);
    if shift != 0 {
        colors += cart_pixels(at + 1) + cart_pixels(at + WIDTH) + cart_pixels(at + (WIDTH + 1));
        colors = (colors >> vec4u(2)) & CHANNELS;
    }
    return solid(packed(colors), command.wanted);
}
