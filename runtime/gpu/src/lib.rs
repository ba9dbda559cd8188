//! Kyotai's video chip on the GPU.
