use kyotai::{Fix, Time};

use crate::format::{Formatted, Printed, print};
use crate::values::{Bytes, Rest, Room, Size, Text, TextRoom};

calls! { call;
    fn ky_format(to: TextRoom, size: usize, format: Text, rest: Rest) -> TextRoom {
        let text = Printed::of(Formatted(&call.memory, format, rest));
        print(&mut call.memory, to, size, &text)
    }
    fn ky_format_fix(to: TextRoom, size: usize, x: Fix, places: u8) -> TextRoom {
        print(&mut call.memory, to, size, &Printed::of(format_args!("{x:.*}", places.into())))
    }
    fn ky_format_time(to: TextRoom, size: usize, frames: usize) -> TextRoom {
        print(&mut call.memory, to, size, &Printed::of(Time::frames(frames as u32)))
    }
    fn ky_panic(format: Text, rest: Rest) {
        // A mistake in the format must not stop the cart while it is stopping.
        call.memory.stop(Printed::of(Formatted(&call.memory, format, rest)))
    }

    fn memcpy(to: Room, from: Bytes, size: Size) -> Room {
        call.memory.copy(to.0, from.0, size.0 as usize);
        to
    }
    fn memmove(to: Room, from: Bytes, size: Size) -> Room {
        call.memory.copy(to.0, from.0, size.0 as usize);
        to
    }
    fn memset(to: Room, byte: i32, size: Size) -> Room {
        call.memory.bytes_mut(to.0, size.0 as usize).fill(byte as u8);
        to
    }
    fn memcmp(a: Bytes, b: Bytes, size: Size) -> i32 {
        call.memory.bytes(a.0, size.0 as usize).cmp(call.memory.bytes(b.0, size.0 as usize)) as i32
    }
    fn strlen(text: Text) -> Size { Size(call.memory.string(text.0).len() as u32) }
    fn strcmp(a: Text, b: Text) -> i32 { call.memory.string(a.0).cmp(call.memory.string(b.0)) as i32 }
    fn strcpy(to: TextRoom, from: Text) -> TextRoom {
        call.memory.copy(to.0, from.0, call.memory.string(from.0).len() + 1);
        to
    }
}
