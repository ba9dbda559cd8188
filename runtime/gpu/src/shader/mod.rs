//! Puts the two passes' shaders together from their files and the format's constants.

#[cfg(test)]
mod tests;

use kyotai_format::command::{self, Blend, Op};
use kyotai_format::font::RIGHT_HALF;
use kyotai_format::limits::{HEIGHT, LIST_COMMANDS, POLYGON_CORNERS, ROM_ASSETS, ROM_BYTES, WIDTH};
use kyotai_format::rom::{AssetId, Bank, Entry, Header, cell};
use pixels::wgpu;

/// The side of the square that a workgroup of the second pass draws.
const BIN: usize = 16;
/// Bins across and down.
pub(crate) const BINS: [usize; 2] = [WIDTH / BIN, HEIGHT / BIN];
/// Commands that a workgroup of the first pass decodes: the bits of one `vec4u`, and the most
/// invocations that OpenGL ES 3.1 promises.
pub(crate) const GROUP: usize = 128;
/// Opaque commands and those that blend never share a group, which can take one more.
pub(crate) const GROUPS: usize = LIST_COMMANDS / GROUP + 1;
/// Columns and rows of bins.
const STRIPES: usize = BINS[0] + BINS[1];
const RECORD_PARTS: usize = 5;
/// The size of what the first pass leaves for the second.
pub(crate) const PREPARED_BYTES: usize = (STRIPES + GROUP * RECORD_PARTS) * GROUPS * 16;
/// Where the scene is in the shaders' `memory`, after the banks.
pub(crate) const SCENE_START: usize = 3 * ROM_BYTES;

const _: () = {
    assert!(WIDTH.is_multiple_of(BIN) && HEIGHT.is_multiple_of(BIN));
    assert!(STRIPES <= GROUP, "an invocation writes a stripe's mask");
    assert!(POLYGON_CORNERS <= 4 * (RECORD_PARTS - 1), "a record holds the corners");
};

const PREPARE: &[&str] = &[
    include_str!("memory.wgsl"),
    include_str!("prepare/assets.wgsl"),
    include_str!("prepare/picture.wgsl"),
    include_str!("prepare/flat.wgsl"),
    include_str!("prepare/main.wgsl"),
];

const DRAW: &[&str] = &[
    include_str!("memory.wgsl"),
    include_str!("draw/fours.wgsl"),
    include_str!("draw/blend.wgsl"),
    include_str!("draw/shapes.wgsl"),
    include_str!("draw/text.wgsl"),
    include_str!("draw/layer.wgsl"),
    include_str!("draw/picture.wgsl"),
    include_str!("draw/inset.wgsl"),
    include_str!("draw/main.wgsl"),
];

/// They have no type in WGSL, so each serves as signed or unsigned.
const CONSTANTS: &[(&str, usize)] = &[
    ("WIDTH", WIDTH),
    ("HEIGHT", HEIGHT),
    ("BIN", BIN),
    ("BINS_ACROSS", BINS[0]),
    ("STRIPES", STRIPES),
    ("GROUP", GROUP),
    ("GROUPS", GROUPS),
    ("RECORD_PARTS", RECORD_PARTS),
    ("SCENE", SCENE_START / 4),
    // Dots that keep a place in text positive: three pixels of a run before the box, the outline,
    // and the outline's neighbour.
    ("TEXT_MARGIN", 5),
    ("SPRITE", Op::SPRITE.0 as usize),
    ("WARP", Op::WARP.0 as usize),
    ("TILES", Op::TILES.0 as usize),
    ("LINE", Op::LINE.0 as usize),
    ("ELLIPSE", Op::ELLIPSE.0 as usize),
    ("POLYGON", Op::POLYGON.0 as usize),
    ("TEXT", Op::TEXT.0 as usize),
    ("INSET", Op::INSET.0 as usize),
    ("PART", Op::PART.0 as usize),
    ("PLANE", Op::PLANE.0 as usize),
    ("DOTS", Op::DOTS.0 as usize),
    ("CARRY", Op::CARRY.0 as usize),
    ("WALK_WORDS", command::Walk::WORDS),
    ("ALPHA", Blend::ALPHA as usize),
    ("ADD", Blend::ADD as usize),
    ("FULL", command::FULL as usize),
    ("FLIP_X", command::FLIP_X as usize),
    ("FLIP_Y", command::FLIP_Y as usize),
    ("WRAP_X", command::WRAP_X as usize),
    ("WRAP_Y", command::WRAP_Y as usize),
    ("TINT_LEVEL", command::TINT_LEVEL as usize),
    ("OUTLINED", command::OUTLINED as usize),
    ("HALVED", command::HALVED as usize),
    ("CELL_TILE", cell::TILE as usize),
    ("CELL_FLIP_X", cell::FLIP_X as usize),
    ("CELL_FLIP_Y", cell::FLIP_Y as usize),
    ("CELL_FLIP_DIAGONAL", cell::FLIP_DIAGONAL as usize),
    ("RIGHT_HALF", RIGHT_HALF as usize),
    ("NO_ASSET", AssetId::NONE.0 as usize),
    ("FIRST_FONT", AssetId::new(Bank::System, 0).0 as usize),
    ("BANK_ASSETS", ROM_ASSETS),
    ("BANK_WORDS", ROM_BYTES / 4),
    ("FIRST_CARRIED", AssetId::carried(0).0 as usize),
    ("HEAD_WORDS", size_of::<command::Head>() / 4),
    ("HEADER_WORDS", size_of::<Header>() / 4),
    ("ENTRY_WORDS", size_of::<Entry>() / 4),
];

/// Something that each pass has, in the order that they run.
pub(crate) type Passes<T> = [T; 2];

pub(crate) fn sources() -> Passes<String> {
    [PREPARE, DRAW].map(|files| {
        let constants = CONSTANTS.iter().map(|(name, value)| format!("const {name} = {value};\n"));
        constants.chain(files.iter().copied().map(String::from)).collect()
    })
}

pub(crate) fn pipelines(device: &wgpu::Device) -> Passes<wgpu::ComputePipeline> {
    sources().map(|source| pipeline(device, source))
}

fn pipeline(device: &wgpu::Device, source: String) -> wgpu::ComputePipeline {
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: Some("video chip"),
        source: wgpu::ShaderSource::Wgsl(source.into()),
    });
    device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: Some("video chip"),
        layout: None,
        module: &module,
        entry_point: Some("main"),
        // The first pass clears its own, with many invocations instead of one.
        compilation_options: wgpu::PipelineCompilationOptions {
            zero_initialize_workgroup_memory: false,
            ..Default::default()
        },
        cache: None,
    })
}
