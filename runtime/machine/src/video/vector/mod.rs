//! Pictures and translucent boxes, sixteen pixels at a time, on processors with AVX2 or NEON.
//!
//! The pixels are the same as those of the scalar code, which draws whatever this declines.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod kernels;
mod lanes;
#[cfg(target_arch = "aarch64")]
mod neon;
mod paint;
mod texels;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::draw;
#[cfg(target_arch = "aarch64")]
pub(super) use neon::draw;
