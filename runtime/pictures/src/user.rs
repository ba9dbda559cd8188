//! A player's folder of pictures and files, converted for one cart.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use image::{Rgba, RgbaImage};
use kyotai_format::limits::ROM_BYTES;
use kyotai_format::rom::{Entry, Kind, Rom};
use kyotai_format::user::{Header, NAME_BYTES, Record, plain};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh64::xxh64;

use crate::picture::{self, Image, SOLID, color};
use crate::rom::entry;
use crate::{Error, Result, RomBuilder, file, names, raster};

const FILES: usize = 4096;
const DEPTH: usize = 16;
const FILE_BYTES: u64 = 1 << 20;

/// What a cart asks of its user folder.
#[derive(Clone, Copy)]
pub struct Wants<'a> {
    /// The cart's own bank, whose pictures may be replaced.
    pub rom: Rom<'a>,
    /// The endings of the files that it reads.
    pub endings: &'a [&'a str],
    /// The largest size of the pictures that it is offered; it is offered none if that is zero.
    pub picture_size: (u8, u8),
}

/// A user folder, read and converted.
#[derive(Default)]
#[non_exhaustive]
pub struct UserContent {
    /// The cart's bank with pictures replaced, if any are.
    pub cart_bank: Option<Vec<u32>>,
    /// The user bank.
    pub user_bank: Vec<u32>,
    /// What the cart reads, laid out as `kyotai_format::user` says.
    pub directory: Vec<u8>,
    /// The path and a hash of each file that had any effect.
    pub used: Vec<(String, u64)>,
    /// For each replaced picture's name, the file that replaces it.
    pub replaced: BTreeMap<String, String>,
    /// The files that were passed over, and why.
    pub problems: Vec<Error>,
}

/// The name and the index of each of a bank's pictures that a player can replace.
pub fn picture_names<'a>(rom: Rom<'a>) -> impl Iterator<Item = (&'a str, usize)> {
    let list = (0..rom.entries().len()).find_map(|index| rom.get(index, Kind::NAMES));
    let lines = list.and_then(|list| str::from_utf8(list.data).ok()).unwrap_or("").lines();
    let named = lines.filter_map(|line| line.split_once(' '));
    let named = named.filter(|(_, name)| name.chars().all(unicode_ident::is_xid_continue));
    let named = named.filter_map(|(index, name)| Some((name, index.parse().ok()?)));
    named.filter(move |&(_, index)| rom.get(index, Kind::PICTURE).is_some())
}

#[derive(Default)]
struct Gathered {
    content: UserContent,
    files: Vec<(String, Vec<u8>)>,
    offered: RomBuilder,
    pictures: BTreeMap<String, picture::Picture>,
    replacements: BTreeMap<usize, (Entry, Vec<u8>)>,
    /// The file that each picture's name was taken by.
    taken: BTreeMap<String, String>,
    bytes: usize,
}

impl UserContent {
    /// A missing folder is an empty one. A bad file is passed over; a folder past a limit is an error.
    pub fn read(dir: &Path, wants: Wants) -> Result<Self> {
        let (mut gathered, mut paths) = (Gathered::default(), Vec::new());
        if dir.exists() {
            list(dir, "", &mut paths, &mut 0).map_err(|error| error.in_file(dir))?;
        }
        paths.sort();
        let built_in = picture_names(wants.rom).collect();
        for (name, path) in paths {
            if let Err(problem) = gathered.add(&name, &path, wants, &built_in) {
                gathered.content.problems.push(problem.in_file(&path));
            }
            if gathered.bytes > ROM_BYTES {
                let message = "the folder comes to over 2 MiB once converted; take some files out";
                return Err(Error::new(message).in_file(dir));
            }
        }
        gathered.finish(wants.rom).map_err(|error| error.in_file(dir))
    }
}

/// Links are not followed, so that nothing outside the folder is reached.
fn list(
    dir: &Path,
    within: &str,
    found: &mut Vec<(String, PathBuf)>,
    seen: &mut usize,
) -> Result<()> {
    let unreadable = |error| Error::new(format!("cannot read the folder: {error}")).in_file(dir);
    for entry in fs::read_dir(dir).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let (own, kind) = (entry.file_name(), entry.file_type().map_err(unreadable)?);
        let own: String = own.to_string_lossy().nfc().filter(|c| !c.is_control()).collect();
        if own.starts_with('.') {
            continue;
        }
        *seen += if kind.is_dir() { 1 } else { 0 };
        if kind.is_file() {
            found.push((format!("{within}{own}"), entry.path()));
        }
        if found.len().max(*seen) > FILES {
            return Err(Error::new("the folder has over 4,096 files or folders; take some out"));
        } else if kind.is_dir() && within.matches('/').count() == DEPTH {
            return Err(Error::new("the folder is over 16 folders deep; move its files up"));
        } else if kind.is_dir() {
            list(&entry.path(), &format!("{within}{own}/"), found, seen)?;
        }
    }
    Ok(())
}

fn folded(name: &str) -> String {
    name.trim().chars().map(plain).collect()
}

impl Gathered {
    fn add(
        &mut self,
        name: &str,
        path: &Path,
        wants: Wants,
        built_in: &BTreeMap<&str, usize>,
    ) -> Result<()> {
        let own = name.rsplit('/').next().unwrap_or(name);
        let Some((stem, ending)) =
            own.rsplit_once('.').map(|(stem, end)| (folded(stem), folded(end)))
        else {
            return Ok(());
        };
        let hash = |bytes: &[u8]| xxh64(bytes, xxh64(name.as_bytes(), 0));
        if wants.endings.iter().any(|wanted| folded(wanted) == ending) {
            let bytes = file::read(path, FILE_BYTES)?;
            self.bytes += bytes.len();
            self.content.used.push((name.to_owned(), hash(&bytes)));
            self.files.push((name.to_owned(), bytes));
            return Ok(());
        }
        let named = |name| names::constant(name).unwrap_or_default().to_lowercase();
        let constant = Some(named(raster::role(&stem).0))
            .filter(|constant| built_in.contains_key(&**constant))
            .or_else(|| Some(named(raster::size_in_name(&stem)?.0)))
            .unwrap_or_default();
        let original = built_in.get(&*constant).copied();
        let is_offered =
            wants.picture_size.0.min(wants.picture_size.1) > 0 && stem.len() <= NAME_BYTES;
        if !["png", "jpg", "jpeg"].contains(&&*ending) || original.is_none() && !is_offered {
            return Ok(());
        }
        if let Some(other) = self.taken.get(if original.is_some() { &constant } else { &stem }) {
            return Err(Error::new(format!(
                "{other} has the same name, and is used; rename one of them"
            )));
        }
        let pixels = raster::load(path)?.pixels;
        if let Some(index) = original {
            let replacement = replacement(&pixels, wants.rom.entries()[index])?;
            self.bytes += replacement.1.len();
            self.replacements.insert(index, replacement);
            self.content.replaced.insert(constant.clone(), name.to_owned());
            self.taken.insert(constant, name.to_owned());
        }
        if is_offered {
            let (width, height) = shrunk(pixels.dimensions(), wants.picture_size);
            let image =
                Image { pixels: scaled(&pixels, width, height, Edges::Hard), indexed: None };
            let before = self.offered.bytes();
            self.pictures
                .insert(stem.clone(), picture::add(&mut self.offered, &image, (width, height))?);
            self.bytes += self.offered.bytes() - before;
        }
        self.taken.insert(stem, name.to_owned());
        self.content.used.push((name.to_owned(), hash(pixels.as_raw())));
        Ok(())
    }

    fn finish(self, rom: Rom) -> Result<UserContent> {
        let mut cart_bank = RomBuilder::new();
        for (index, &entry) in
            rom.entries().iter().enumerate().filter(|_| !self.replacements.is_empty())
        {
            let own = rom.get(index, entry.kind).expect("the entry is of its own kind").data;
            let new = self.replacements.get(&index).map(|(entry, data)| (*entry, &data[..]));
            let (entry, data) = new.unwrap_or((entry, own));
            cart_bank.add(entry, data)?;
        }
        Ok(UserContent {
            cart_bank: (!self.replacements.is_empty()).then(|| cart_bank.finish()),
            directory: directory(&self.files, &self.pictures),
            user_bank: self.offered.finish(),
            ..self.content
        })
    }
}

fn directory(
    files: &[(String, Vec<u8>)],
    pictures: &BTreeMap<String, picture::Picture>,
) -> Vec<u8> {
    let header = Header { files: files.len() as u16, pictures: pictures.len() as u16 };
    let start = size_of::<Header>() + (files.len() + pictures.len()) * size_of::<Record>();
    let (mut records, mut heap) = (Vec::new(), Vec::new());
    let mut keep = |bytes: &[u8]| {
        heap.extend_from_slice(bytes);
        ((start + heap.len() - bytes.len()) as u32, bytes.len() as u32)
    };
    for (path, contents) in files {
        let name = &path[path.ceil_char_boundary(path.len().saturating_sub(NAME_BYTES))..];
        let ((name_at, name_len), (at, size)) = (keep(name.as_bytes()), keep(contents));
        records.push(Record { name_at, name_len, at, size });
    }
    for (name, picture) in pictures {
        let (name_at, name_len) = keep(name.as_bytes());
        let size = u32::from(picture.width) | u32::from(picture.height) << 16;
        records.push(Record { name_at, name_len, at: picture.index.into(), size });
    }
    [bytemuck::bytes_of(&header), bytemuck::cast_slice(&records), &heap].concat()
}

/// The size at which a picture fits in `room`, in proportion and never enlarged.
fn shrunk((width, height): (u32, u32), room: (u8, u8)) -> (u32, u32) {
    let (across, down) = (u32::from(room.0).min(width), u32::from(room.1).min(height));
    ((width * down / height).clamp(1, across), (height * across / width).clamp(1, down))
}

/// A player's picture is translucent only in place of one that is, so replays of other carts keep
/// their pictures.
#[derive(Clone, Copy)]
enum Edges {
    Hard,
    Soft,
}

/// Whole numbers only, so that every machine makes the same pixels of a file. Shrinking takes the
/// mean of the pixels under each, by how solid they are, and enlarging the nearest.
fn scaled(pixels: &RgbaImage, width: u32, height: u32, edges: Edges) -> RgbaImage {
    let span = |at: u32, from: u32, to: u32| {
        at * from / to..((at + 1) * from / to).max(at * from / to + 1)
    };
    RgbaImage::from_fn(width, height, |x, y| {
        let (columns, rows) = (span(x, pixels.width(), width), span(y, pixels.height(), height));
        let (area, mut sums) = (columns.len() * rows.len(), [0u64; 4]);
        for pixel in rows.flat_map(|y| columns.clone().map(move |x| pixels[(x, y)])) {
            let weight = match edges {
                Edges::Hard => u64::from(pixel[3] >= SOLID),
                Edges::Soft => u64::from(pixel[3]),
            };
            let parts = [pixel[0], pixel[1], pixel[2], 1];
            sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += u64::from(part) * weight);
        }
        let [red, green, blue, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
        let alpha = match edges {
            Edges::Hard => u8::MAX * u8::from(sums[3] * 2 >= area as u64),
            Edges::Soft => (sums[3] / area as u64) as u8,
        };
        Rgba([red, green, blue, alpha])
    })
}

/// The pixels in place of `original`. They are direct colour, since a palette that the cart swaps in
/// would make nonsense of any indices of ours.
fn replacement(pixels: &RgbaImage, original: Entry) -> Result<(Entry, Vec<u8>)> {
    let [width, height, frames] = [original.width, original.height, original.frames].map(u32::from);
    crate::rom::check_size(u64::from(width * height) * u64::from(frames) * 2)?;
    let (across, down) = pixels.dimensions();
    let is_sheet =
        across % width == 0 && down % height == 0 && across / width * (down / height) == frames;
    // Nearer in shape to a row of all the frames than to one of them.
    let is_row =
        u128::from(across * height).pow(2) > u128::from(down * width).pow(2) * u128::from(frames);
    let columns = if is_sheet {
        across / width
    } else if is_row {
        frames
    } else {
        1
    };
    let rows = if is_sheet { down / height } else { 1 };
    let edges =
        if original.len as usize > original.color_bytes() { Edges::Soft } else { Edges::Hard };
    let whole = scaled(pixels, columns * width, rows * height, edges);
    let pixels: Vec<_> = (0..frames)
        .flat_map(|frame| {
            (0..height).map(move |y| (frame % columns * width, frame / columns % rows * height + y))
        })
        .flat_map(|(left, y)| (left..left + width).map(move |x| (x, y)))
        .map(|place| whole[place])
        .collect();
    // One shade of magenta stands for clear, and gives way to its neighbour.
    const KEY: u16 = 0xf81f;
    let value = |color: Option<u16>| color.map_or(KEY, |color| color - u16::from(color == KEY));
    let mut data = pixels.iter().flat_map(|&pixel| value(color(pixel)).to_le_bytes()).collect();
    picture::add_levels(&mut data, &pixels, width as usize, 16);
    let Entry { frames, width, height, .. } = original;
    Ok((Entry { bits: 16, key: KEY.into(), frames, width, height, ..entry(Kind::PICTURE) }, data))
}
