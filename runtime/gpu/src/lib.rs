//! Kyotai's video chip on the GPU.
//!
//! A compute shader rasterises the display list with integers only, so it draws the same pixels as
//! the software chip. A [`Trial`] finds out whether it does so on this computer's driver.

mod adapter;
mod chip;
mod shader;
mod stage;
mod trial;
mod upload;

pub use adapter::{DRIVER_HELP, Gpu, first_adapter};
pub use chip::GpuChip;
pub use kyotai_host::Renderer;
pub use trial::Trial;
