// The cart's frame, inside the shell's.

fn cart_pixel(place: i32) -> u32 {
    return spread_from_rgba(cart_frame[place]);
}

fn draw_inset(command: Command) {
    let at = point_in(command.body.x);
    let halved = (command.flags & HALVED) != 0;
    for (var x = command.left; x < command.right; x++) {
        let pixel = (vec2i(x, command.y) - at) * select(1, 2, halved);
        if all(vec2u(pixel) < vec2u(WIDTH, HEIGHT)) {
            let place = pixel.y * WIDTH + pixel.x;
            var color = cart_pixel(place);
            if halved {
                let below = cart_pixel(place + WIDTH) + cart_pixel(place + WIDTH + 1);
                color = ((color + cart_pixel(place + 1) + below) >> 2) & CHANNELS;
            }
            put(x, color, command.blend);
        }
    }
}
