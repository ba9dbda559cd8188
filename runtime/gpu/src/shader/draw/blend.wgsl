// Colours. To be blended, one is spread over 32 bits, green in the top half, which leaves each
// channel room to be multiplied by a level.

const CHANNELS = vec4u(0x07e0f81f);
// The bit just above each channel.
const CARRIES = vec4u(0x08010020);

// What a command makes of the invocation's pixels.
struct Paint {
    // RGB565.
    colors: vec4u,
    shown: vec4<bool>,
    // Those of a picture with translucent pixels; otherwise 0.
    levels: vec4u,
}

fn solid(colors: vec4u, shown: vec4<bool>) -> Paint {
    return Paint(colors, shown, vec4u());
}

fn spread(colors: vec4u) -> vec4u {
    return (colors * 0x10001) & CHANNELS;
}

fn packed(colors: vec4u) -> vec4u {
    return (colors | (colors >> vec4u(16))) & vec4u(0xffff);
}

fn spread_from_rgba(texels: vec4u) -> vec4u {
    let red = (texels & vec4u(0xf8)) << vec4u(8);
    let green = (texels & vec4u(0xfc00)) << vec4u(11);
    return red | green | ((texels >> vec4u(19)) & vec4u(0x1f));
}

// Each channel's top bits are repeated below it, so that white stays white.
fn rgba_from_spread(colors: vec4u) -> vec4u {
    let red_blue = ((colors >> vec4u(8)) | (colors << vec4u(19))) & vec4u(0xf800f8);
    let green = colors >> vec4u(11);
    let low_bits = ((red_blue >> vec4u(5)) & vec4u(0x70007)) | ((green >> vec4u(6)) & vec4u(0x300));
    return red_blue | (green & vec4u(0xfc00)) | low_bits | vec4u(0xff000000);
}

fn mixed(under: vec4u, colors: vec4u, levels: vec4u) -> vec4u {
    return ((colors * levels + under * (FULL - levels)) >> vec4u(5)) & CHANNELS;
}

// All the bits of each channel whose carry bit is set.
fn carried(sums: vec4u) -> vec4u {
    let red_blue = (sums & vec4u(0x10020)) >> vec4u(5);
    return (sums & CARRIES) - red_blue - ((sums & vec4u(0x08000000)) >> vec4u(6));
}

// Level 0 leaves a pixel as it is in every mode.
fn blended(under: vec4u, paint: Paint, blend: u32) -> vec4u {
    var levels = select(vec4u(), vec4u(blend & 0x3f), paint.shown);
    if paint.levels.x != 0 {
        levels = (levels * paint.levels) >> vec4u(5);
    }
    let colors = spread(paint.colors);
    let mode = blend & 0xc0;
    if mode == ALPHA {
        return mixed(under, colors, levels);
    }
    let weighted = ((colors * levels) >> vec4u(5)) & CHANNELS;
    if mode == ADD {
        let sums = under + weighted;
        return (sums | carried(sums)) & CHANNELS;
    }
    let differences = (under | CARRIES) - weighted;
    return differences & carried(differences);
}
