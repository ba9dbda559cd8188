use kyotai::{Color, Perspective, Rect, Tile, UserFile, Vec2};

use crate::Call;
use crate::assets::{AnyFont, LayerHandle, NumberedMap, SpriteHandle, entry};
use crate::format::{Printed, print};
use crate::values::{Cell, FixRoom, Room, Text, TextRoom, VecRoom, bits};

fn user_file(call: &Call, number: i32) -> UserFile {
    let file = u16::try_from(number).ok().and_then(|number| call.user_folder().file(number));
    file.unwrap_or_else(|| call.memory.stop(format_args!("the user folder has no file {number}")))
}

calls! { call;
    fn ky_updates() -> i32 { call.frame() as i32 }
    fn ky_frame(sheet: SpriteHandle, number: i32) -> SpriteHandle {
        sheet.choose(&call.memory, |sheet| sheet.frame(number.rem_euclid(sheet.frames() as i32) as u32))
    }
    fn ky_looped(sheet: SpriteHandle, age: usize) -> SpriteHandle {
        sheet.choose(&call.memory, |sheet| sheet.looped(age as u32))
    }
    fn ky_once(sheet: SpriteHandle, age: usize) -> SpriteHandle {
        sheet.choose(&call.memory, |sheet| sheet.once(age as u32))
    }
    fn ky_frame_count(sheet: SpriteHandle) -> i32 { sheet.sheet(&call.memory).frames() as i32 }
    fn ky_duration(sheet: SpriteHandle) -> i32 { sheet.sheet(&call.memory).duration() as i32 }
    fn ky_sprite_size(sprite: SpriteHandle) -> Vec2 { sprite.sheet(&call.memory).size() }
    fn ky_slice(number: i32) -> Rect {
        *entry(&call.memory, call.memory.program.assets.slices, number as u32, "slice")
    }
    fn ky_font_has(font: AnyFont, code_point: i32) -> bool {
        let AnyFont::Own(font) = font else { call.memory.stop("this is given no font of the cart's") };
        char::from_u32(code_point as u32).is_some_and(|character| font.has(character))
    }
    fn ky_mix(from: Color, to: Color, level: i32) -> Color { from.mix(to, level) }
    fn ky_project(view: Perspective, point: Vec2, at: VecRoom, scale: FixRoom) -> bool {
        let Some((place, size)) = view.project(point) else { return false };
        call.memory.write(at.0, bits(place));
        call.memory.write(scale.0, size.bits());
        true
    }

    fn ky_class(map: NumberedMap, cell: Cell) -> i32 { map.map.class(cell.0, cell.1) }
    fn ky_cell_at(map: NumberedMap, point: Vec2) -> Cell { map.map.cell_at(point) }
    fn ky_cell_area(map: NumberedMap, cell: Cell) -> Rect { map.map.cell_area(cell.0, cell.1) }
    fn ky_map_layer(map: NumberedMap, number: i32) -> LayerHandle { LayerHandle::of(&map, number as usize) }
    fn ky_tile(layer: LayerHandle, cell: Cell) -> Tile { layer.get(&call.memory).tile(cell.0, cell.1) }
    fn ky_tileset(layer: LayerHandle) -> SpriteHandle {
        SpriteHandle::of_tileset(&call.memory, layer.get(&call.memory).tileset)
    }
    fn ky_layer_cells(layer: LayerHandle) -> Cell {
        let layer = layer.get(&call.memory);
        (layer.columns.into(), layer.rows.into())
    }
    fn ky_layer_size(layer: LayerHandle) -> Vec2 { layer.get(&call.memory).size() }

    fn ky_user_files() -> u16 { call.user_folder().files() }
    fn ky_user_path(to: TextRoom, size: usize, file: i32) -> TextRoom {
        let path = Printed::of(user_file(call, file).path());
        print(&mut call.memory, to, size, &path)
    }
    fn ky_user_size(file: i32) -> i32 { user_file(call, file).size() as i32 }
    fn ky_user_read(file: i32, offset: usize, to: Room, size: usize) -> usize {
        user_file(call, file).read(offset as u32, call.memory.bytes_mut(to.0, size))
    }
    fn ky_user_picture(name: Text) -> SpriteHandle {
        let name = str::from_utf8(call.memory.string(name.0)).ok();
        let picture = name.and_then(|name| call.user_folder().picture(name));
        picture.map_or(SpriteHandle::NONE, SpriteHandle::of_user)
    }
}
