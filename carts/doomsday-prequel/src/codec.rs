//! Values as little-endian bytes.

use heapless::Vec;

pub(crate) trait Stored: Sized {
    fn write(&self, out: &mut Writer);
    fn read(from: &mut Reader) -> Option<Self>;
}

pub(crate) struct Writer<'a> {
    pub(crate) room: &'a mut [u8],
    /// Bytes written, or that would have been if there were room.
    pub(crate) len: usize,
}

impl Writer<'_> {
    pub(crate) fn put(&mut self, value: &impl Stored) {
        value.write(self);
    }

    fn bytes(&mut self, bytes: &[u8]) {
        if let Some(room) = self.room.get_mut(self.len..self.len + bytes.len()) {
            room.copy_from_slice(bytes);
        }
        self.len += bytes.len();
    }
}

pub(crate) struct Reader<'a>(pub(crate) &'a [u8]);

impl Reader<'_> {
    pub(crate) fn take<T: Stored>(&mut self) -> Option<T> {
        T::read(self)
    }

    #[inline(never)]
    pub(crate) fn fill<T: Stored>(&mut self, place: &mut T) -> Option<()> {
        *place = self.take()?;
        Some(())
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Stored for $number {
            fn write(&self, out: &mut Writer) {
                out.bytes(&self.to_le_bytes());
            }

            fn read(from: &mut Reader) -> Option<Self> {
                let (bytes, rest) = from.0.split_first_chunk()?;
                from.0 = rest;
                Some(Self::from_le_bytes(*bytes))
            }
        }
    )*};
}
numbers!(u8, i8, u16, i16, u32, i32, u64);

impl Stored for bool {
    fn write(&self, out: &mut Writer) {
        out.put(&u8::from(*self));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some(from.take::<u8>()? != 0)
    }
}

impl<T: Stored> Stored for Option<T> {
    fn write(&self, out: &mut Writer) {
        out.put(&self.is_some());
        self.iter().for_each(|value| out.put(value));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        if from.take()? { from.take().map(Some) } else { Some(None) }
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn write(&self, out: &mut Writer) {
        out.put(&self.0);
        out.put(&self.1);
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some((from.take()?, from.take()?))
    }
}

impl<T: Stored + Copy, const N: usize> Stored for [T; N] {
    fn write(&self, out: &mut Writer) {
        self.iter().for_each(|value| out.put(value));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        let mut values = [from.take()?; N];
        values[1..].iter_mut().try_for_each(|value| from.fill(value))?;
        Some(values)
    }
}

impl<T: Stored, const N: usize> Stored for Vec<T, N> {
    fn write(&self, out: &mut Writer) {
        out.put(&(self.len() as u8));
        self.iter().for_each(|value| out.put(value));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        let mut values = Self::new();
        for _ in 0..from.take::<u8>()? {
            values.push(from.take()?).ok()?;
        }
        Some(values)
    }
}
