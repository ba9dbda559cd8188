//! The ways of scaling the frame to the window on a GPU.

use anyhow::Result;
use kyotai_console::Display;
use kyotai_gpu::Gpu;
use pixels::wgpu;

use super::Viewport;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Sharp,
    Plain,
    Tube,
}

impl Effect {
    pub(super) fn of(display: Display, viewport: Viewport) -> Self {
        match display {
            Display::Crt => Self::Tube,
            _ if viewport.is_whole() => Self::Sharp,
            _ => Self::Plain,
        }
    }

    /// Its entry point in effects.wgsl.
    fn name(self) -> &'static str {
        ["sharp", "plain", "tube"][self as usize]
    }
}

/// Each is built when it is first wanted, so one that a driver refuses spoils nothing else.
pub(super) struct Effects {
    module: wgpu::ShaderModule,
    frame: wgpu::TextureView,
    target: wgpu::TextureFormat,
    built: [Option<(wgpu::RenderPipeline, wgpu::BindGroup)>; 3],
}

impl Effects {
    /// Fails if the device cannot run even [`Effect::Sharp`].
    pub(super) fn new(
        gpu: &Gpu,
        frame: &wgpu::Texture,
        target: wgpu::TextureFormat,
    ) -> Result<Self> {
        let mut effects = gpu.attempt(|| Self {
            module: gpu.device.create_shader_module(wgpu::include_wgsl!("effects.wgsl")),
            frame: frame.create_view(&Default::default()),
            target,
            built: Default::default(),
        })?;
        effects.prepare(gpu, Effect::Sharp)?;
        Ok(effects)
    }

    pub(super) fn prepare(&mut self, gpu: &Gpu, effect: Effect) -> Result<()> {
        if self.built[effect as usize].is_none() {
            let pipeline = gpu.attempt(|| self.pipeline(&gpu.device, effect))?;
            let bindings = gpu.attempt(|| self.bindings(&gpu.device, &pipeline))?;
            self.built[effect as usize] = Some((pipeline, bindings));
        }
        Ok(())
    }

    fn pipeline(&self, device: &wgpu::Device, effect: Effect) -> wgpu::RenderPipeline {
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(effect.name()),
            layout: None,
            vertex: wgpu::VertexState {
                module: &self.module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.module,
                entry_point: Some(effect.name()),
                compilation_options: Default::default(),
                targets: &[Some(self.target.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }

    fn bindings(&self, device: &wgpu::Device, pipeline: &wgpu::RenderPipeline) -> wgpu::BindGroup {
        let resource = wgpu::BindingResource::TextureView(&self.frame);
        device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("frame"),
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry { binding: 0, resource }],
        })
    }

    /// With [`Effect::Sharp`], if `effect` has not been prepared.
    pub(super) fn draw(
        &self,
        effect: Effect,
        encoder: &mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        viewport: Viewport,
    ) {
        let built = [effect, Effect::Sharp].map(|effect| self.built[effect as usize].as_ref());
        let (pipeline, bindings) = built[0].or(built[1]).expect("`new` has prepared it");
        let load = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let target =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        let [left, top, width, height] = viewport.area().map(|length| length as f32);
        pass.set_viewport(left, top, width, height, 0.0, 1.0);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, bindings, &[]);
        let first = 3 * u32::from(viewport.turns());
        pass.draw(first..first + 3, 0..1);
    }
}
