//! Choosing between the two chips, and opening a device without a window.

use anyhow::{Context, Result, anyhow};
use pixels::wgpu;

use crate::GpuChip;

/// What to tell someone whose machine has no usable graphics driver.
pub const DRIVER_HELP: &str = "Install a graphics driver. On Debian and Ubuntu: \
    sudo apt install mesa-vulkan-drivers libvulkan1";

/// Which video chip draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Renderer {
    /// The GPU chip on a real GPU, and otherwise the software chip.
    #[default]
    Auto,
    /// The GPU chip, even on a driver that runs on the processor.
    Gpu,
    /// The software chip.
    Cpu,
}

impl Renderer {
    /// Whether the GPU chip draws on this adapter.
    pub fn uses_gpu(self, adapter: &wgpu::AdapterInfo) -> bool {
        match self {
            Self::Auto => adapter.device_type != wgpu::DeviceType::Cpu,
            Self::Gpu => true,
            Self::Cpu => false,
        }
    }
}

impl GpuChip {
    /// The chip on a device of its own, or `None` if the software chip should draw.
    /// [`Renderer::Gpu`] fails rather than give `None`.
    pub fn headless(renderer: Renderer) -> Result<Option<Self>> {
        match renderer {
            Renderer::Cpu => Ok(None),
            Renderer::Auto => Ok(open(renderer).unwrap_or(None)),
            Renderer::Gpu => open(renderer).map_err(|error| anyhow!("{error:#}\n{DRIVER_HELP}")),
        }
    }
}

fn open(renderer: Renderer) -> Result<Option<GpuChip>> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = wgpu::util::initialize_adapter_from_env_or_default(&instance, None);
    let adapter = pollster::block_on(adapter).context("no graphics driver was found")?;
    if !renderer.uses_gpu(&adapter.get_info()) {
        return Ok(None);
    }
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
    let (device, queue) = pollster::block_on(adapter.request_device(&wanted))
        .context("cannot open the graphics device")?;
    GpuChip::new(&device, &queue).map(Some)
}
