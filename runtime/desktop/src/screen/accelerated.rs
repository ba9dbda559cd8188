//! The picture through a graphics driver: a video chip draws it, and an effect scales it.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_gpu::{Gpu, GpuChip};
use kyotai_host::{DataDir, Picture, Renderer, VideoChip};
use kyotai_machine::{Frame, rgb888};
use pixels::wgpu::{self, CurrentSurfaceTexture as Acquired, TextureFormat};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::effects::{Effect, Effects};
use super::{Software, Viewport};

pub(super) struct Accelerated {
    pub(super) gpu: Gpu,
    pub(super) chip: Option<GpuChip>,
    effects: Effects,
    frame: wgpu::Texture,
    /// The software chip's frame, as the texture takes it.
    texels: Vec<[u8; 4]>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

impl Accelerated {
    /// On the best adapter that can draw in `window`.
    pub(super) fn open(
        window: &Arc<Window>,
        display: &OwnedDisplayHandle,
        renderer: Renderer,
        memory: Option<&DataDir>,
    ) -> Result<Self> {
        let describe = || {
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()))
        };
        kyotai_gpu::first_adapter(describe, |instance, adapter| {
            let surface = instance.create_surface(Arc::clone(window))?;
            let config = config_of(&surface, &adapter).context("it cannot draw in this window")?;
            let gpu = Gpu::open(adapter)?;
            let frame = gpu.attempt(|| frame_texture(&gpu.device, config.format))?;
            Ok(Self {
                effects: Effects::new(&gpu, &frame, config.format)?,
                chip: gpu.chip(renderer, memory)?,
                texels: vec![[0; 4]; WIDTH * HEIGHT],
                is_configured: false,
                gpu,
                frame,
                surface,
                config,
            })
        })
    }

    pub(super) fn prepare(&mut self, effect: Effect) -> Result<()> {
        self.effects.prepare(&self.gpu, effect)
    }

    /// `None` if the software chip is the one that draws.
    pub(super) fn render(&mut self, picture: &Picture, frame: &mut Frame) -> Option<Result<()>> {
        self.chip.as_mut().map(|chip| self.gpu.guard(|| chip.render(picture, frame)))
    }

    /// An error means that the device or the surface is lost.
    pub(super) fn present(
        &mut self,
        picture: &Picture,
        software: &mut Software,
        (viewport, effect): (Viewport, Effect),
        window: &Window,
    ) -> Result<()> {
        let gpu = self.gpu.clone();
        gpu.guard(|| {
            let Some(target) = self.acquire(viewport.window())? else { return Ok(()) };
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            match &mut self.chip {
                Some(chip) => chip.draw(&mut encoder, picture, &self.frame),
                None => self.upload(software.draw(picture)?),
            }
            let view = target.texture.create_view(&Default::default());
            self.effects.draw(effect, &mut encoder, &view, viewport);
            gpu.queue.submit([encoder.finish()]);
            window.pre_present_notify();
            target.present();
            Ok(())
        })
    }

    /// Asks once, and gives up the frame if the surface is not ready. A window can be resized at
    /// any moment, and only the event loop learns its new size, so to ask again here could be for ever.
    fn acquire(&mut self, [width, height]: [u32; 2]) -> Result<Option<wgpu::SurfaceTexture>> {
        let fits = pixels::check_texture_size(&self.gpu.device, width, height).is_ok();
        ensure!(fits, "the window is larger than the graphics device can draw");
        if !self.is_configured || (self.config.width, self.config.height) != (width, height) {
            (self.config.width, self.config.height) = (width, height);
            self.gpu.attempt(|| self.surface.configure(&self.gpu.device, &self.config))?;
            self.is_configured = true;
        }
        match self.surface.get_current_texture() {
            Acquired::Success(target) | Acquired::Suboptimal(target) => return Ok(Some(target)),
            Acquired::Outdated => self.is_configured = false,
            Acquired::Occluded | Acquired::Timeout => {}
            Acquired::Lost | Acquired::Validation => bail!("the window's surface was lost"),
        }
        Ok(None)
    }

    fn upload(&mut self, frame: &Frame) {
        for (texel, &color) in self.texels.iter_mut().zip(frame.as_flattened()) {
            let [red, green, blue] = rgb888(color);
            *texel = [red, green, blue, u8::MAX];
        }
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * WIDTH as u32),
            ..Default::default()
        };
        let (to, size) = (self.frame.as_image_copy(), self.frame.size());
        self.gpu.queue.write_texture(to, self.texels.as_flattened(), layout, size);
    }
}

fn config_of(
    surface: &wgpu::Surface,
    adapter: &wgpu::Adapter,
) -> Option<wgpu::SurfaceConfiguration> {
    let usual = surface.get_default_config(adapter, WIDTH as u32, HEIGHT as u32)?;
    let formats = surface.get_capabilities(adapter).formats;
    // Effects mix light, which is right in an sRGB format.
    let srgb = formats.iter().copied().find(TextureFormat::is_srgb);
    Some(wgpu::SurfaceConfiguration {
        format: srgb.unwrap_or(usual.format),
        // The other modes tear, or draw frames that are never seen.
        present_mode: wgpu::PresentMode::Fifo,
        ..usual
    })
}

fn frame_texture(device: &wgpu::Device, target: TextureFormat) -> wgpu::Texture {
    let plain = TextureFormat::Rgba8Unorm;
    device.create_texture(&wgpu::TextureDescriptor {
        label: Some("frame"),
        size: wgpu::Extent3d {
            width: WIDTH as u32,
            height: HEIGHT as u32,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: if target.is_srgb() { plain.add_srgb_suffix() } else { plain },
        usage: wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        view_formats: &[],
    })
}
