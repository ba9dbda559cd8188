use kyotai::drawing::Pixel;
use kyotai::{Color, Language, Part, Rect, Vec2};
use kyotai_format::limits::{PICTURE_SIDE, PIXELS_BYTES};

use crate::Call;
use crate::assets::{LayerHandle, NumberedMap, SpriteHandle};
use crate::format::Formatted;
use crate::look::{self, picture, shape};
use crate::values::{Colors, Indices, Points, Rest, Text, Tiles, vec2};

fn pixels<P: Pixel>(call: &mut Call, address: u32, size: [u16; 2], at: Vec2, pixel: fn(u16) -> P) {
    let (screen, memory, look) = call.drawing();
    let count = usize::from(size[0]) * usize::from(size[1]);
    if count > PIXELS_BYTES / size_of::<P>() || size[0].max(size[1]) > PICTURE_SIDE {
        memory.stop("pixels may take 40 KiB at most, and a side is at most 4,096");
    }
    if count > 0 {
        let mut draw = screen.__pixels(memory.array(address, count), size, at);
        if let Some(value) = look.and_then(|look| look.clear) {
            draw = draw.clear_where(pixel(value));
        }
        picture!(draw, look, memory);
    }
}

calls! { call;
    fn ky_clear(color: Color) { call.drawing().0.clear(color) }
    fn ky_fade(color: Color, level: i32) { call.drawing().0.fade(color, level) }
    fn ky_flash(color: Color, level: i32) { call.drawing().0.flash(color, level) }
    fn ky_rect(area: Rect, color: Color) {
        let (screen, _, look) = call.drawing();
        shape!(screen.rect(area, color), look, border);
    }
    fn ky_line(from: Vec2, to: Vec2, color: Color) {
        let (screen, _, look) = call.drawing();
        shape!(screen.line(from, to, color), look, width);
    }
    fn ky_circle(center: Vec2, radius: i32, color: Color) {
        let (screen, _, look) = call.drawing();
        shape!(screen.circle(center, radius, color), look, border);
    }
    fn ky_ellipse(center: Vec2, radii: Vec2, color: Color) {
        let (screen, _, look) = call.drawing();
        shape!(screen.ellipse(center, radii, color), look, border);
    }
    fn ky_polygon(corners: Points, count: usize, color: Color) {
        let (screen, memory, look) = call.drawing();
        let corners = memory.array(corners.0, count).iter().copied().map(vec2);
        shape!(screen.polygon(corners, color), look);
    }
    fn ky_sprite(sprite: SpriteHandle, at: Vec2) {
        let (screen, memory, look) = call.drawing();
        let sprite = sprite.shown(memory, screen.frame());
        match look.and_then(|look| look.part) {
            Some(part) => picture!(screen.sprite(sprite.part(part), at), look, memory),
            None => picture!(screen.sprite(sprite, at), look, memory),
        }
    }
    fn ky_panel(frame: SpriteHandle, area: Rect) {
        let (screen, memory, look) = call.drawing();
        let whole = Part::from(frame.shown(memory, screen.frame()));
        let frame = look.and_then(|look| look.part).map_or(whole, |part| whole.part(part));
        look::panel(screen.panel(frame, area), look, memory);
    }
    fn ky_pixels(pixels: Colors, width: u16, height: u16, at: Vec2) {
        self::pixels::<Color>(call, pixels.0, [width, height], at, bytemuck::must_cast);
    }
    fn ky_indexed(pixels: Indices, width: u16, height: u16, at: Vec2) {
        self::pixels(call, pixels.0, [width, height], at, |value| value as u8);
    }
    fn ky_text(at: Vec2, format: Text, rest: Rest) {
        let (screen, memory, look) = call.drawing();
        look::text(screen.text(Formatted(memory, format, rest), at), look);
    }
    fn ky_measure(format: Text, rest: Rest) -> Vec2 {
        let (screen, memory, look) = call.drawing();
        look::text(screen.text(Formatted(memory, format, rest), Vec2::ZERO), look).measure()
    }
    fn ky_map(map: NumberedMap) { map.map.draw(call.drawing().0) }
    fn ky_map_and_objects(map: NumberedMap) { map.map.draw_with_objects(call.drawing().0) }
    fn ky_object(map: NumberedMap, number: i32) { map.map.draw_object(call.drawing().0, number as usize) }
    fn ky_tiles(layer: LayerHandle) {
        let (screen, memory, look) = call.drawing();
        look::tiles(screen.tiles(*layer.get(memory)), look, memory);
    }
    fn ky_grid(tileset: SpriteHandle, tiles: Tiles, columns: usize, rows: usize) {
        let (screen, memory, look) = call.drawing();
        let tiles = memory.array(tiles.0, columns.saturating_mul(rows));
        look::tiles(screen.grid(tileset.sheet(memory), tiles, columns), look, memory);
    }
    fn ky_backdrop(picture: SpriteHandle, at: Vec2) {
        let (screen, memory, look) = call.drawing();
        let picture = picture.shown(memory, screen.frame());
        look::tiles(screen.backdrop(picture, at), look, memory);
    }

    fn ky_set_camera(at: Vec2) { call.screen().set_camera(at) }
    fn ky_shake(by: Vec2) { call.screen().shake(by) }
    fn ky_set_clip(window: Rect) { call.screen().set_clip(window) }
    fn ky_set_depth(depth: u8) { call.screen().set_layer(depth) }
    fn ky_protect(depth: u8) { call.screen().protect(depth) }
    fn ky_camera() -> Vec2 { call.screen().camera() }
    fn ky_is_here(player: i32) -> bool { call.screen().is_here(player as usize) }
    fn ky_is_japanese() -> bool { call.screen().language() == Language::Japanese }
}
