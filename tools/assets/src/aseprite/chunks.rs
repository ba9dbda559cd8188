//! The chunks of an Aseprite file. Pixels stay packed until a frame is drawn.

use std::collections::BTreeMap;

use image::Rgba;

/// Reads the file's little-endian numbers. `None` is damage.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub(super) &'a [u8]);

impl<'a> Bytes<'a> {
    pub(super) fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    fn byte(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub(super) fn word(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub(super) fn dword(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    fn skip(&mut self, count: usize) -> Option<&mut Self> {
        self.take(count).map(|_| self)
    }

    fn text(&mut self) -> Option<String> {
        let len = self.word()?;
        Some(String::from_utf8_lossy(self.take(len.into())?).into_owned())
    }

    /// Frames and chunks start with their length.
    fn sized(&mut self) -> Option<Self> {
        let len = self.dword()?.checked_sub(4)?;
        self.take(len as usize).map(Self)
    }
}

#[derive(Default)]
pub(super) struct File<'a> {
    pub(super) size: [u32; 2],
    /// 4 for colour, 2 for grey and 1 for an index.
    pub(super) pixel_bytes: usize,
    pub(super) clear_index: u8,
    /// A group is flattened before it is blended, with an opacity and a mode of its own.
    pub(super) groups_blend: bool,
    /// From the back. A group comes before what is in it.
    pub(super) layers: Vec<Layer>,
    pub(super) frames: Vec<Frame<'a>>,
    pub(super) tilesets: BTreeMap<u32, Tileset<'a>>,
    pub(super) tags: Vec<Tag>,
    /// Each with the corner and the size of its first key.
    pub(super) slices: Vec<(String, [[f32; 2]; 2])>,
}

pub(super) struct Layer {
    /// Aseprite does not export one that is there to be traced.
    pub(super) is_drawn: bool,
    pub(super) is_background: bool,
    pub(super) is_group: bool,
    pub(super) depth: u16,
    pub(super) mode: u16,
    pub(super) opacity: u8,
    pub(super) tileset: u32,
}

#[derive(Default)]
pub(super) struct Frame<'a> {
    pub(super) milliseconds: u32,
    /// By their layers.
    pub(super) cels: BTreeMap<usize, Cel<'a>>,
    /// The entries that change from this frame on.
    pub(super) palette: BTreeMap<u8, Rgba<u8>>,
}

#[derive(Clone, Copy)]
pub(super) struct Cel<'a> {
    pub(super) corner: [u16; 2],
    pub(super) opacity: u8,
    pub(super) kind: u16,
    pub(super) z_index: i16,
    pub(super) rest: Bytes<'a>,
}

pub(super) struct Tileset<'a> {
    pub(super) count: u32,
    pub(super) size: [u16; 2],
    /// `None` if they are in another file.
    pub(super) packed: Option<&'a [u8]>,
}

pub(super) struct Tag {
    pub(super) name: String,
    pub(super) first: u16,
    pub(super) last: u16,
    pub(super) direction: u8,
}

impl<'a> File<'a> {
    /// With the number of frames that are to come.
    pub(super) fn header(bytes: &mut Bytes) -> Option<(Self, Header)> {
        let mut header = Bytes(bytes.take(128)?);
        header.skip(4)?.word().filter(|&magic| magic == 0xa5e0)?;
        let frames = header.word().filter(|&frames| frames > 0)?;
        let size = [header.word()?, header.word()?].map(u32::from);
        let pixel_bytes = usize::from(header.word().filter(|bits| [8, 16, 32].contains(bits))? / 8);
        let (flags, milliseconds) = (header.dword()?, header.word()?);
        let (clear_index, groups_blend) = (header.skip(8)?.byte()?, flags & 2 != 0);
        let file = Self { size, pixel_bytes, clear_index, groups_blend, ..Self::default() };
        Some((file, Header { frames, milliseconds, has_opacities: flags & 1 != 0 }))
    }

    pub(super) fn read_frame(&mut self, bytes: &mut Bytes<'a>, header: &Header) -> Option<()> {
        let mut chunks = bytes.sized()?;
        chunks.word().filter(|&magic| magic == 0xf1fa)?;
        let own = chunks.skip(2)?.word().map(|own| Some(own).filter(|&own| own > 0))?;
        let mut frame =
            Frame { milliseconds: own.unwrap_or(header.milliseconds).into(), ..Frame::default() };
        let mut older_palette = BTreeMap::new();
        chunks.skip(6)?;
        while !chunks.0.is_empty() {
            let mut chunk = chunks.sized()?;
            match chunk.word()? {
                0x0004 => read_older_palette(chunk, |level| level, &mut older_palette)?,
                0x0011 => {
                    read_older_palette(chunk, |level| level << 2 | level >> 4, &mut older_palette)?
                }
                0x2004 => self.layers.push(read_layer(chunk, header)?),
                0x2005 => _ = frame.cels.insert(chunk.word()?.into(), read_cel(chunk)?),
                0x2018 => self.read_tags(chunk)?,
                0x2019 => read_palette(chunk, &mut frame.palette)?,
                0x2022 => self.read_slice(chunk)?,
                0x2023 => _ = self.tilesets.insert(chunk.dword()?, read_tileset(chunk)?),
                _ => {}
            }
        }
        if frame.palette.is_empty() {
            frame.palette = older_palette;
        }
        self.frames.push(frame);
        Some(())
    }

    fn read_tags(&mut self, mut chunk: Bytes) -> Option<()> {
        let count = chunk.word()?;
        chunk.skip(8)?;
        for _ in 0..count {
            let (first, last, direction) = (chunk.word()?, chunk.word()?, chunk.byte()?);
            self.tags.push(Tag { first, last, direction, name: chunk.skip(12)?.text()? });
        }
        Some(())
    }

    fn read_slice(&mut self, mut chunk: Bytes) -> Option<()> {
        let (keys, name) = (chunk.dword()?, chunk.skip(8)?.text()?);
        if keys > 0 {
            chunk.skip(4)?;
            let mut pair = || Some([chunk.dword()?, chunk.dword()?].map(|it| it as i32 as f32));
            self.slices.push((name, [pair()?, pair()?]));
        }
        Some(())
    }
}

/// What only the reading of frames needs.
pub(super) struct Header {
    pub(super) frames: u16,
    milliseconds: u16,
    has_opacities: bool,
}

fn read_layer(mut chunk: Bytes, header: &Header) -> Option<Layer> {
    const VISIBLE: u16 = 1;
    const BACKGROUND: u16 = 8;
    const REFERENCE: u16 = 64;
    const GROUP: u16 = 1;
    const TILEMAP: u16 = 2;
    let (flags, kind, depth) = (chunk.word()?, chunk.word()?, chunk.word()?);
    let (mode, opacity) = (chunk.skip(4)?.word()?, chunk.byte()?);
    chunk.skip(3)?.text()?;
    Some(Layer {
        is_drawn: flags & (VISIBLE | REFERENCE) == VISIBLE,
        is_background: flags & BACKGROUND != 0,
        is_group: kind == GROUP,
        depth,
        mode,
        opacity: if header.has_opacities { opacity } else { u8::MAX },
        tileset: if kind == TILEMAP { chunk.dword()? } else { 0 },
    })
}

fn read_cel(mut chunk: Bytes) -> Option<Cel> {
    let (corner, opacity) = ([chunk.word()?, chunk.word()?], chunk.byte()?);
    let (kind, z_index) = (chunk.word()?, chunk.word()? as i16);
    Some(Cel { corner, opacity, kind, z_index, rest: *chunk.skip(5)? })
}

fn read_tileset(mut chunk: Bytes) -> Option<Tileset> {
    const LINKED: u32 = 1;
    const EMBEDDED: u32 = 2;
    let (flags, count, size) = (chunk.dword()?, chunk.dword()?, [chunk.word()?, chunk.word()?]);
    chunk.skip(16)?.text()?;
    chunk.skip(if flags & LINKED == 0 { 0 } else { 8 })?;
    let packed = if flags & EMBEDDED == 0 { None } else { Some(chunk.skip(4)?.0) };
    Some(Tileset { count, size, packed })
}

fn read_palette(mut chunk: Bytes, entries: &mut BTreeMap<u8, Rgba<u8>>) -> Option<()> {
    let (first, last) = (chunk.skip(4)?.dword()?, chunk.dword()?);
    chunk.skip(8)?;
    for index in first..=last.min(u8::MAX.into()) {
        let is_named = chunk.word()? & 1 != 0;
        entries.insert(index as u8, Rgba(chunk.array()?));
        if is_named {
            chunk.text()?;
        }
    }
    Some(())
}

fn read_older_palette(
    mut chunk: Bytes,
    widen: fn(u8) -> u8,
    entries: &mut BTreeMap<u8, Rgba<u8>>,
) -> Option<()> {
    let mut index = 0_u8;
    for _ in 0..chunk.word()? {
        index = index.wrapping_add(chunk.byte()?);
        // A count of 0 is 256.
        for _ in 0..=chunk.byte()?.wrapping_sub(1) {
            let [red, green, blue] = chunk.array()?.map(widen);
            entries.insert(index, Rgba([red, green, blue, u8::MAX]));
            index = index.wrapping_add(1);
        }
    }
    Some(())
}
