//! What the GPU holds for one machine, the cart's or the shell's.

use kyotai_format::limits::{LIST_COMMANDS, ROM_BYTES};
use kyotai_format::list::LIST_WORDS;
use kyotai_format::rom::Bank;
use kyotai_machine::Scene;
use pixels::wgpu::{self, BufferUsages};

use crate::shader::WORKGROUPS;

const BANKS: [Bank; 3] = [Bank::Cart, Bank::System, Bank::User];
/// The number of commands, their order, and the list: see shader/memory.wgsl.
const SCENE_WORDS: usize = 1 + LIST_COMMANDS + LIST_WORDS;
const _: () = assert!(SCENE_WORDS * 4 <= 64 * 1024, "the budget for a frame's upload");

pub(crate) struct Stage {
    scene: wgpu::Buffer,
    rom: wgpu::Buffer,
    frame: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    /// The banks that `rom` holds. Each is known by its address, its length and its stamp.
    loaded: [(usize, usize, u64); BANKS.len()],
    /// Where a scene is laid out, so that it is sent in one piece.
    words: Vec<u32>,
}

impl Stage {
    /// A stage that draws into `frame`, and whose insets show `inset`.
    pub(crate) fn new(
        device: &wgpu::Device,
        pipeline: &wgpu::ComputePipeline,
        frame: &wgpu::Buffer,
        inset: &wgpu::Buffer,
    ) -> Self {
        let written = BufferUsages::STORAGE | BufferUsages::COPY_DST;
        let scene = buffer(device, "scene", SCENE_WORDS * 4, written);
        let rom = buffer(device, "ROM", BANKS.len() * ROM_BYTES, written);
        let entries = [(0, &scene), (1, &rom), (2, inset), (3, frame)].map(|(binding, buffer)| {
            wgpu::BindGroupEntry { binding, resource: buffer.as_entire_binding() }
        });
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("stage"),
            layout: &pipeline.get_bind_group_layout(0),
            entries: &entries,
        });
        let words = Vec::with_capacity(SCENE_WORDS);
        Self { scene, rom, frame: frame.clone(), bindings, loaded: Default::default(), words }
    }

    /// Draws the scene, or black, and returns the buffer that will hold the frame.
    pub(crate) fn draw(
        &mut self,
        queue: &wgpu::Queue,
        pass: &mut wgpu::ComputePass,
        scene: Option<Scene>,
    ) -> &wgpu::Buffer {
        self.words.clear();
        self.words.push(scene.map_or(0, |scene| scene.order().len() as u32));
        if let Some(scene) = scene {
            self.load_banks(queue, scene);
            let list_start = 1 + scene.order().len() as u32;
            self.words.extend(scene.order().iter().map(|&place| list_start + u32::from(place)));
            self.words.extend_from_slice(scene.words());
        }
        queue.write_buffer(&self.scene, 0, bytemuck::cast_slice(&self.words));
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.dispatch_workgroups(WORKGROUPS[0], WORKGROUPS[1], 1);
        &self.frame
    }

    fn load_banks(&mut self, queue: &wgpu::Queue, scene: Scene) {
        for bank in BANKS {
            let bytes = scene.banks().rom(bank).bytes();
            let stamp = if bank == Bank::System { 0 } else { scene.banks().stamp() };
            let wanted = (bytes.as_ptr().addr(), bytes.len(), stamp);
            if !bytes.is_empty() && self.loaded[bank as usize] != wanted {
                queue.write_buffer(&self.rom, (bank as usize * ROM_BYTES) as u64, bytes);
                self.loaded[bank as usize] = wanted;
            }
        }
    }
}

pub(crate) fn buffer(
    device: &wgpu::Device,
    label: &str,
    bytes: usize,
    usage: BufferUsages,
) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size: bytes as u64,
        usage,
        mapped_at_creation: false,
    })
}
