//! Puts the shader together from its files and the format's constants.

use kyotai_format::command::{self, Blend, Op};
use kyotai_format::font::RIGHT_HALF;
use kyotai_format::limits::{HEIGHT, LIST_COMMANDS, ROM_ASSETS, ROM_BYTES, WIDTH};
use kyotai_format::rom::{AssetId, Bank, Entry, Header, cell};
use pixels::wgpu;

/// Pixels of one row that an invocation draws. Drawing several spreads the cost of decoding a
/// command, which is most of the work for a driver that runs on the processor.
const RUN: usize = 8;
/// The part of the screen that a workgroup draws.
const BIN: [usize; 2] = [32, 16];
/// Workgroups across and down.
pub(crate) const WORKGROUPS: [u32; 2] = [(WIDTH / BIN[0]) as u32, (HEIGHT / BIN[1]) as u32];

const _: () = {
    assert!(WIDTH.is_multiple_of(BIN[0]) && HEIGHT.is_multiple_of(BIN[1]));
    assert!(BIN[0] / RUN * BIN[1] * 32 == LIST_COMMANDS, "an invocation bins 32 commands");
};

const FILES: [&str; 7] = [
    include_str!("memory.wgsl"),
    include_str!("blend.wgsl"),
    include_str!("shapes.wgsl"),
    include_str!("text.wgsl"),
    include_str!("picture.wgsl"),
    include_str!("inset.wgsl"),
    include_str!("main.wgsl"),
];

/// They have no type in WGSL, so each serves as signed or unsigned.
const CONSTANTS: &[(&str, usize)] = &[
    ("WIDTH", WIDTH),
    ("HEIGHT", HEIGHT),
    ("RUN", RUN),
    ("BIN_WIDTH", BIN[0]),
    ("BIN_HEIGHT", BIN[1]),
    ("INVOCATIONS", BIN[0] / RUN * BIN[1]),
    ("SPRITE", Op::SPRITE.0 as usize),
    ("WARP", Op::WARP.0 as usize),
    ("TILES", Op::TILES.0 as usize),
    ("LINE", Op::LINE.0 as usize),
    ("ELLIPSE", Op::ELLIPSE.0 as usize),
    ("POLYGON", Op::POLYGON.0 as usize),
    ("TEXT", Op::TEXT.0 as usize),
    ("INSET", Op::INSET.0 as usize),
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
    ("HEADER_WORDS", size_of::<Header>() / 4),
    ("ENTRY_WORDS", size_of::<Entry>() / 4),
];

pub(crate) fn pipeline(device: &wgpu::Device) -> wgpu::ComputePipeline {
    let constants = CONSTANTS.iter().map(|(name, value)| format!("const {name} = {value};\n"));
    let source: String = constants.chain(FILES.map(String::from)).collect();
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: Some("video chip"),
        source: wgpu::ShaderSource::Wgsl(source.into()),
    });
    device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: Some("video chip"),
        layout: None,
        module: &module,
        entry_point: Some("main"),
        // Binning writes all of the workgroup's memory.
        compilation_options: wgpu::PipelineCompilationOptions {
            zero_initialize_workgroup_memory: false,
            ..Default::default()
        },
        cache: None,
    })
}
