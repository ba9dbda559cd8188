//! WebAssembly's instructions on whole numbers, in Rust. Every value is a `u32` or a `u64`.

/// Rust for an instruction, in which `A` and `B` are its operands, and `U` and `S` its own type
/// unsigned and signed. `name` is without its `I32` or `I64`.
fn template(name: &str) -> Option<&'static str> {
    Some(match name {
        "Add" => "A.wrapping_add(B)",
        "Sub" => "A.wrapping_sub(B)",
        "Mul" => "A.wrapping_mul(B)",
        "DivU" => "A.wrapping_div(B)",
        "RemU" => "A.wrapping_rem(B)",
        "DivS" => "(A as S).wrapping_div(B as S) as U",
        "RemS" => "(A as S).wrapping_rem(B as S) as U",
        "And" => "A & B",
        "Or" => "A | B",
        "Xor" => "A ^ B",
        "Shl" => "A.wrapping_shl(B as u32)",
        "ShrU" => "A.wrapping_shr(B as u32)",
        "ShrS" => "(A as S).wrapping_shr(B as u32) as U",
        "Rotl" => "A.rotate_left(B as u32)",
        "Rotr" => "A.rotate_right(B as u32)",
        "Eq" => "(A == B) as u32",
        "Ne" => "(A != B) as u32",
        "LtU" => "(A < B) as u32",
        "GtU" => "(A > B) as u32",
        "LeU" => "(A <= B) as u32",
        "GeU" => "(A >= B) as u32",
        "LtS" => "((A as S) < (B as S)) as u32",
        "GtS" => "((A as S) > (B as S)) as u32",
        "LeS" => "((A as S) <= (B as S)) as u32",
        "GeS" => "((A as S) >= (B as S)) as u32",
        "Eqz" => "(A == 0) as u32",
        "Clz" => "A.leading_zeros() as U",
        "Ctz" => "A.trailing_zeros() as U",
        "Popcnt" => "A.count_ones() as U",
        "WrapI64" | "ExtendI32U" => "A as U",
        "Extend8S" => "A as i8 as U",
        "Extend16S" => "A as i16 as U",
        "Extend32S" | "ExtendI32S" => "A as i32 as U",
        _ => return None,
    })
}

/// An instruction, by the name that wasmparser gives it.
pub(super) struct Typed<'a> {
    /// `32` or `64`.
    pub(super) bits: &'a str,
    pub(super) name: &'a str,
}

impl<'a> Typed<'a> {
    pub(super) fn of(whole_name: &'a str) -> Option<Self> {
        let (bits, name) = whole_name.split(' ').next()?.strip_prefix('I')?.split_at_checked(2)?;
        Some(Self { bits, name })
    }

    pub(super) fn divides(&self) -> bool {
        self.name.starts_with("Div") || self.name.starts_with("Rem")
    }

    /// Takes its operands from `pop`, the last first.
    pub(super) fn expression(&self, mut pop: impl FnMut() -> String) -> Option<String> {
        let template = template(self.name)?;
        let second = if template.contains('B') { pop() } else { String::new() };
        let typed = template
            .replace('U', &format!("u{}", self.bits))
            .replace('S', &format!("i{}", self.bits));
        Some(typed.replace('A', &pop()).replace('B', &second))
    }

    /// The type in memory of a load or a store.
    pub(super) fn cell(&self) -> String {
        let size = self.name.trim_matches(char::is_alphabetic);
        let sign = if self.name.ends_with('S') { 'i' } else { 'u' };
        format!("{sign}{}", if size.is_empty() { self.bits } else { size })
    }
}
