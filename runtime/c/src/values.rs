//! How values cross between C and Rust, by clang's convention for WebAssembly: a number or a pointer
//! is one word, and a struct is given by its address.

use kyotai::{Angle, Color, EffectId, Fix, Perspective, Rect, Tile, Vec2};

use crate::Memory;

/// What a call can be given.
pub(crate) trait Argument {
    /// Its type in the header.
    const C: &str;

    fn take(memory: &Memory, raw: u32) -> Self;
}

/// What a call can give.
pub(crate) trait Answer {
    /// Its type in the header.
    const C: &str;
    /// It is written to an address that comes before the arguments.
    const IS_STRUCT: bool = false;

    fn give(self, memory: &mut Memory, to: u32) -> u32;
}

macro_rules! words {
    ($($kind:ty = $c:literal, |$raw:ident| $take:expr, |$it:ident| $give:expr;)*) => {$(
        impl Argument for $kind {
            const C: &str = $c;

            #[inline]
            fn take(_: &Memory, $raw: u32) -> Self {
                $take
            }
        }

        impl Answer for $kind {
            const C: &str = $c;

            #[inline]
            fn give(self, _: &mut Memory, _: u32) -> u32 {
                let $it = self;
                $give
            }
        }
    )*};
}
pub(crate) use words;

words! {
    () = "void", |_raw| (), |_it| 0;
    i32 = "int", |raw| raw as i32, |it| it as u32;
    u32 = "unsigned", |raw| raw, |it| it;
    bool = "int", |raw| raw != 0, |it| it.into();
    u8 = "int", |raw| (raw as i32).clamp(0, 0xff) as u8, |it| it.into();
    u16 = "int", |raw| (raw as i32).clamp(0, 0xffff) as u16, |it| it.into();
    usize = "int", |raw| (raw as i32).max(0) as usize, |it| it as u32;
    Fix = "KyFix", |raw| Fix::from_bits(raw as i32), |it| it.bits() as u32;
    Angle = "KyAngle", |raw| Angle::turns(Fix::from_bits(raw as i32)), |it| it.to_turns().bits() as u32;
    Color = "KyColor", |raw| bytemuck::must_cast(raw as u16), |it| it.bits().into();
    Tile = "KyTile", |raw| bytemuck::must_cast(raw as u16), |it| bytemuck::must_cast::<_, u16>(it).into();
    EffectId = "KyEffect", |raw| EffectId::__new(raw), |it| it.__number();
}

/// Words that only C gives a meaning.
macro_rules! opaque {
    ($($name:ident = $c:literal;)*) => {$(
        #[derive(Clone, Copy)]
        pub(crate) struct $name(pub(crate) u32);

        words! { $name = $c, |raw| Self(raw), |it| it.0; }
    )*};
}

opaque! {
    Text = "const char *";
    TextRoom = "char *";
    Bytes = "const void *";
    Room = "void *";
    Size = "size_t";
    Indices = "const unsigned char *";
    Colors = "const KyColor *";
    Points = "const KyVec *";
    Tiles = "const KyTile *";
    IntRoom = "int *";
    FixRoom = "KyFix *";
    VecRoom = "KyVec *";
    TaskAt = "KyTask *";
    TaskId = "KyTaskId";
    TaskWork = "KyTaskWork *";
    Rest = "...";
}

pub(crate) type Cell = (i32, i32);

pub(crate) fn vec2([x, y]: [i32; 2]) -> Vec2 {
    Vec2::new(Fix::from_bits(x), Fix::from_bits(y))
}

pub(crate) fn bits(vector: Vec2) -> [i32; 2] {
    [vector.x.bits(), vector.y.bits()]
}

macro_rules! structs {
    ($($kind:ty = $c:literal, |$raw:pat_param| $take:expr, |$it:ident| $give:expr;)*) => {$(
        impl Argument for $kind {
            const C: &str = $c;

            #[inline]
            fn take(memory: &Memory, address: u32) -> Self {
                let $raw = memory.read(address);
                $take
            }
        }

        impl Answer for $kind {
            const C: &str = $c;
            const IS_STRUCT: bool = true;

            #[inline]
            fn give(self, memory: &mut Memory, to: u32) -> u32 {
                let $it = self;
                memory.write(to, $give);
                0
            }
        }
    )*};
}

fn rect([corner, size]: [[i32; 2]; 2]) -> Rect {
    Rect::at(vec2(corner), vec2(size))
}

structs! {
    Vec2 = "KyVec", |raw| vec2(raw), |it| bits(it);
    Rect = "KyRect", |raw| rect(raw), |it| [bits(it.corner), bits(it.size)];
    Cell = "KyCell", |raw| <[i32; 2]>::into(raw), |it| [it.0, it.1];
}

impl Argument for Perspective {
    const C: &str = "const KyView *";

    fn take(memory: &Memory, address: u32) -> Self {
        let [x, y, heading, horizon, height, focal_length, center]: [i32; 7] = memory.read(address);
        let mut view = Self::new(vec2([x, y]), Angle::take(memory, heading as u32), horizon);
        if height != 0 {
            view = view.height(Fix::from_bits(height));
        }
        if focal_length != 0 {
            view = view.focal_length(focal_length);
        }
        if center != 0 {
            view = view.center(center);
        }
        view
    }
}
