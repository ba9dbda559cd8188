@group(0) @binding(0) var frame: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) share: vec2f,
}

// Each three vertices are a triangle that covers the viewport, a quarter turn on from the last.
@vertex
fn cover(@builtin(vertex_index) vertex: u32) -> Corner {
    let corner = vertex % 3u;
    let place = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 2.0;
    var share = place;
    for (var turn = 0u; turn < vertex / 3u; turn++) {
        share = vec2f(share.y, 1.0 - share.x);
    }
    return Corner(vec4f(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0), share);
}

fn texel(at: vec2i) -> vec3f {
    return textureLoad(frame, clamp(at, vec2i(0), vec2i(textureDimensions(frame)) - 1), 0).rgb;
}

@fragment
fn sharp(corner: Corner) -> @location(0) vec4f {
    return vec4f(texel(vec2i(corner.share * vec2f(textureDimensions(frame)))), 1.0);
}

// Square pixels, blended only where an edge falls inside a pixel of the window.
@fragment
fn plain(corner: Corner) -> @location(0) vec4f {
    let place = corner.share * vec2f(textureDimensions(frame)) - 0.5;
    let first = vec2i(floor(place));
    let past = saturate((fract(place) - 0.5) / fwidth(place) + 0.5);
    let above = mix(texel(first), texel(first + vec2i(1, 0)), past.x);
    let below = mix(texel(first + vec2i(0, 1)), texel(first + vec2i(1, 1)), past.x);
    return vec4f(mix(above, below, past.y), 1.0);
}

// One scan line's light, `away` lines from its middle. A bright beam is wider than a dim one.
fn beam(left: vec2i, across: f32, away: f32) -> vec3f {
    let color = mix(texel(left), texel(left + vec2i(1, 0)), smoothstep(0.1, 0.9, across));
    let width = mix(vec3f(0.3), vec3f(0.45), color);
    return color * exp(-away * away / (width * width)) / (width * 1.772);
}

// Scan lines, an aperture grille and a darker rim, in linear light. The picture is not bent, so the
// pointer still lands where it seems to.
@fragment
fn tube(corner: Corner) -> @location(0) vec4f {
    let place = corner.share * vec2f(textureDimensions(frame)) - 0.5;
    let first = vec2i(floor(place));
    let past = fract(place);
    let below = first + vec2i(0, 1);
    let lined = beam(first, past.x, past.y) + beam(below, past.x, 1.0 - past.y);

    // Lines need three pixels of the window each; with fewer they would only shimmer.
    let room = smoothstep(1.5, 3.0, 1.0 / fwidth(place.y));
    let glow = mix(texel(first), texel(below + vec2i(1, 0)), (past.x + past.y) * 0.5);
    let stripe = vec3u(u32(corner.position.x) % 3u) == vec3u(0u, 1u, 2u);
    let grille = select(vec3f(0.88), vec3f(1.2), stripe);
    let light = mix(texel(vec2i(round(place))), (lined * 0.85 + glow * 0.15) * grille, room);

    let edge = corner.share * (1.0 - corner.share);
    return vec4f(light * pow(max(16.0 * edge.x * edge.y, 0.0001), 0.12), 1.0);
}
