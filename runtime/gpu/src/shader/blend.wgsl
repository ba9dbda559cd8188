// Colours, and the invocation's pixels. A colour is spread over 32 bits, green in the top half,
// which leaves each channel room to be multiplied by a level.

const CHANNELS = 0x07e0f81fu;
// The bit just above each channel.
const CARRIES = 0x08010020u;

// The run so far, spread. It starts black, and on a multiple of RUN.
var<private> pixels: array<u32, RUN>;

fn spread(color: u32) -> u32 {
    return (color | (color << 16)) & CHANNELS;
}

fn spread_from_rgba(texel: u32) -> u32 {
    return ((texel & 0xf8) << 8) | ((texel & 0xfc00) << 11) | ((texel >> 19) & 0x1f);
}

fn rgba_from_spread(color: u32) -> u32 {
    let channels = vec3u((color >> 11) & 31, color >> 21, color & 31);
    let bytes = (channels << vec3u(3, 2, 3)) | (channels >> vec3u(2, 4, 2));
    return bytes.r | (bytes.g << 8) | (bytes.b << 16) | 0xff000000u;
}

fn mixed(under: u32, color: u32, level: u32) -> u32 {
    return ((color * level + under * (FULL - level)) >> 5) & CHANNELS;
}

// All the bits of each channel whose carry bit is set.
fn carried(sum: u32) -> u32 {
    let carries = sum & CARRIES;
    return carries - ((carries & 0x10020) >> 5) - ((carries & 0x08000000) >> 6);
}

fn put(x: i32, color: u32, blend: u32) {
    let under = pixels[u32(x) % RUN];
    let mode = blend & 0xc0;
    let level = blend & 0x3f;
    let weighted = mixed(0, color, level);
    var result: u32;
    if mode == ALPHA {
        result = mixed(under, color, level);
    } else if mode == ADD {
        let sum = under + weighted;
        result = (sum | carried(sum)) & CHANNELS;
    } else {
        let difference = (under | CARRIES) - weighted;
        result = difference & carried(difference);
    }
    pixels[u32(x) % RUN] = result;
}
