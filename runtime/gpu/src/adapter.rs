//! Finding a graphics device, and surviving its failures.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow, bail};
use kyotai_host::{DataDir, Renderer};
use pixels::wgpu::{self, Backends};

use crate::{GpuChip, Trial};

/// What to tell someone whose machine has no usable graphics driver.
pub const DRIVER_HELP: &str = "Install a graphics driver. On Debian and Ubuntu: \
    sudo apt install mesa-vulkan-drivers libvulkan1";

/// What `start` makes of the best adapter that it accepts: a real GPU through Vulkan, Direct3D or
/// Metal, then one through OpenGL, then a driver that runs on the processor.
///
/// `describe` gives the display, without which OpenGL cannot draw in a window.
pub fn first_adapter<T>(
    describe: impl Fn() -> wgpu::InstanceDescriptor,
    mut start: impl FnMut(&wgpu::Instance, wgpu::Adapter) -> Result<T>,
) -> Result<T> {
    let mut refusal = anyhow!("no graphics driver was found");
    let mut offer = |instance: &wgpu::Instance, adapter: wgpu::Adapter| {
        let name = adapter.get_info().name;
        let started = without_panics(|| start(instance, adapter));
        started.map_err(|error| refusal = error.context(name)).ok()
    };
    let mut emulated = Vec::new();
    // One at a time, so that a computer with a good driver never loads its OpenGL.
    for backends in [Backends::PRIMARY, Backends::GL] {
        let Ok((instance, adapters)) = without_panics(|| Ok(list(describe(), backends))) else {
            continue;
        };
        for adapter in adapters {
            if is_emulated(&adapter) {
                emulated.push((instance.clone(), adapter));
            } else if let Some(started) = offer(&instance, adapter) {
                return Ok(started);
            }
        }
    }
    let started = emulated.into_iter().find_map(|(instance, adapter)| offer(&instance, adapter));
    started.ok_or(refusal)
}

fn list(
    mut wanted: wgpu::InstanceDescriptor,
    backends: Backends,
) -> (wgpu::Instance, Vec<wgpu::Adapter>) {
    wanted.backends &= backends;
    // No call is indirect. The check would compile a compute shader before any trial of the driver.
    wanted.flags -= wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL;
    let instance = wgpu::Instance::new(wanted);
    let mut adapters = pollster::block_on(instance.enumerate_adapters(backends));
    let name = std::env::var("WGPU_ADAPTER_NAME").unwrap_or_default().to_lowercase();
    adapters.retain(|adapter| adapter.get_info().name.to_lowercase().contains(&name));
    (instance, adapters)
}

fn is_emulated(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == wgpu::DeviceType::Cpu
}

/// wgpu answers some failures of a driver with a panic.
fn without_panics<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        bail!("{}", message.or(panic.downcast_ref().copied()).unwrap_or("the driver failed"))
    })
}

/// An open graphics device.
#[derive(Clone)]
pub struct Gpu {
    /// What it was opened on.
    pub adapter: wgpu::Adapter,
    /// The device.
    pub device: wgpu::Device,
    /// Its queue.
    pub queue: wgpu::Queue,
    /// Its first error. Left to itself, wgpu would panic.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    /// With all that the adapter can do.
    pub fn open(adapter: wgpu::Adapter) -> Result<Self> {
        let wanted =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))
            .context("cannot open the graphics device")?;
        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&fault), Arc::clone(&fault));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| error.to_string());
        }));
        device.set_device_lost_callback(move |_, message| {
            on_loss.get_or_init(|| message);
        });
        Ok(Self { adapter, device, queue, fault })
    }

    /// The best device, with no window.
    pub fn headless() -> Result<Self> {
        let describe = wgpu::InstanceDescriptor::new_without_display_handle_from_env;
        first_adapter(describe, |_, adapter| Self::open(adapter))
    }

    /// Does `work` with the device. Once the device has failed, this always does.
    pub fn guard<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let check = || self.fault.get().map_or(Ok(()), |fault| Err(anyhow!("{fault}")));
        check()?;
        let outcome = without_panics(work);
        check().and(outcome)
    }

    /// Makes something that the device may refuse and go on without, such as a pipeline.
    pub fn attempt<T>(&self, make: impl FnOnce() -> T) -> Result<T> {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
        self.guard(|| {
            let scopes =
                [Internal, OutOfMemory, Validation].map(|kind| self.device.push_error_scope(kind));
            let made = make();
            let errors: Vec<_> = scopes.into_iter().rev().map(|scope| scope.pop()).collect();
            match errors.into_iter().find_map(pollster::block_on) {
                Some(error) => bail!("{error}"),
                None => Ok(made),
            }
        })
    }

    /// Whether its driver runs on the processor, where the software chip is always quicker.
    pub fn is_emulated(&self) -> bool {
        is_emulated(&self.adapter)
    }

    /// The chip, or `None` if the software chip should draw. `memory` keeps the driver's trial.
    /// [`Renderer::Gpu`] fails rather than give `None`.
    pub fn chip(&self, renderer: Renderer, memory: Option<&DataDir>) -> Result<Option<GpuChip>> {
        let chip = || self.guard(|| GpuChip::new(&self.device, &self.queue));
        match renderer {
            Renderer::Gpu => chip().map(Some),
            Renderer::Auto if !self.is_emulated() && Trial::recall(self, memory).has_passed() => {
                Ok(chip().ok())
            }
            _ => Ok(None),
        }
    }
}

impl GpuChip {
    /// The chip on a device of its own, or `None` if the software chip should draw.
    /// [`Renderer::Gpu`] fails rather than give `None`.
    pub fn headless(renderer: Renderer) -> Result<Option<Self>> {
        let describe = wgpu::InstanceDescriptor::new_without_display_handle_from_env;
        let open =
            || first_adapter(describe, |_, adapter| Gpu::open(adapter)?.chip(renderer, None));
        match renderer {
            Renderer::Gpu => open().map_err(|error| anyhow!("{error:#}\n{DRIVER_HELP}")),
            Renderer::Auto => Ok(open().unwrap_or(None)),
            _ => Ok(None),
        }
    }
}
