//! Rust expressions for the API's values.

/// Past its range, the nearest that a `Fix` holds.
pub(crate) fn fix(value: f32) -> String {
    format!("::kyotai::Fix::from_bits({})", (f64::from(value) * 65_536.0).round() as i32)
}

pub(crate) fn vec2([x, y]: [f32; 2]) -> String {
    format!("::kyotai::Vec2::new({}, {})", fix(x), fix(y))
}

pub(crate) fn rect(corner: [f32; 2], size: [f32; 2]) -> String {
    format!("::kyotai::Rect::at({}, {})", vec2(corner), vec2(size))
}

pub(crate) fn slice(items: impl IntoIterator<Item = String>) -> String {
    format!("&[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}
