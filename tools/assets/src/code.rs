//! Rust expressions for the API's values.

/// Those of the nearest `Fix`.
pub(crate) fn bits(value: f32) -> i32 {
    (f64::from(value) * 65_536.0).round() as i32
}

pub(crate) fn fix(value: f32) -> String {
    format!("::kyotai::Fix::from_bits({})", bits(value))
}

pub(crate) fn color([red, green, blue]: [u8; 3]) -> String {
    format!("::kyotai::Color::rgb({red}, {green}, {blue})")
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
