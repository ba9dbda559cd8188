//! The GPU chip, timed by the device itself where it offers that.

use std::time::Instant;

use anyhow::{Context, Result};
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_gpu::GpuChip;
use kyotai_host::Picture;
use pixels::wgpu::{self, BufferUsages, Features};

const TIMESTAMPS: Features =
    Features::TIMESTAMP_QUERY.union(Features::TIMESTAMP_QUERY_INSIDE_ENCODERS);

pub(crate) struct Gpu {
    /// Which adapter, and which clock.
    pub(crate) about: String,
    pub(crate) chip: GpuChip,
    device: wgpu::Device,
    queue: wgpu::Queue,
    target: wgpu::Texture,
}

impl Gpu {
    pub(crate) fn open() -> Result<Self> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = wgpu::util::initialize_adapter_from_env_or_default(&instance, None);
        let adapter = pollster::block_on(adapter).context("no graphics driver was found")?;
        let required_features = adapter.features() & TIMESTAMPS;
        let wanted = wgpu::DeviceDescriptor {
            required_features,
            required_limits: adapter.limits(),
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))?;
        let target = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width: WIDTH as u32,
                height: HEIGHT as u32,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8Unorm,
            usage: wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let (info, clock) = (
            adapter.get_info(),
            if required_features == TIMESTAMPS { "GPU timestamps" } else { "the wall clock" },
        );
        let kind = if info.device_type == wgpu::DeviceType::Cpu {
            "a software adapter"
        } else {
            "a real GPU"
        };
        let about = format!("{}, {kind}, by {clock}", info.name);
        Ok(Self { about, chip: GpuChip::new(&device, &queue)?, device, queue, target })
    }

    /// Microseconds for one frame, as the window draws it.
    pub(crate) fn time(&mut self, picture: &Picture) -> Result<f64> {
        let (device, ty) = (&self.device, wgpu::QueryType::Timestamp);
        let stamps = device.features().contains(TIMESTAMPS);
        let stamps = stamps.then(|| {
            device.create_query_set(&wgpu::QuerySetDescriptor { label: None, ty, count: 2 })
        });
        let [resolved, readable] = [
            BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC,
            BufferUsages::MAP_READ | BufferUsages::COPY_DST,
        ]
        .map(|usage| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: 16,
                usage,
                mapped_at_creation: false,
            })
        });

        let (start, mut encoder) =
            (Instant::now(), device.create_command_encoder(&Default::default()));
        stamps.iter().for_each(|stamps| encoder.write_timestamp(stamps, 0));
        self.chip.draw(&mut encoder, picture, &self.target);
        if let Some(stamps) = &stamps {
            encoder.write_timestamp(stamps, 1);
            encoder.resolve_query_set(stamps, 0..2, &resolved, 0);
            encoder.copy_buffer_to_buffer(&resolved, 0, &readable, 0, None);
        }
        self.queue.submit([encoder.finish()]);
        readable
            .map_async(wgpu::MapMode::Read, .., |mapped| mapped.expect("the buffer is readable"));
        device.poll(wgpu::PollType::wait_indefinitely())?;
        let [from, to]: [u64; 2] = bytemuck::pod_read_unaligned(&readable.get_mapped_range(..));
        Ok(match stamps {
            Some(_) => {
                to.saturating_sub(from) as f64 * f64::from(self.queue.get_timestamp_period()) / 1e3
            }
            None => start.elapsed().as_secs_f64() * 1e6,
        })
    }
}
