//! The layout of a `.cart` file: a header, then four parts.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use bytemuck::{Pod, Zeroable};
use kyotai_format::limits::CART_FILE_BYTES;
use kyotai_format::rom::Rom;
use kyotai_sandbox::Code;
use xxhash_rust::xxh64::xxh64;

use super::manifest::Manifest;
use super::{CartImage, Form, Info};

pub(super) const MOST_MIB: u64 = CART_FILE_BYTES as u64 >> 20;
const DAMAGED: &str = "this cart is damaged or cut short; copy or download it again";
const MAGIC: [u8; 4] = *b"KCRT";
/// The version of the layout, the manifest and the ABI together. Each has only added to the last.
const VERSION: u32 = 3;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 4],
    version: u32,
    /// XXH64 of all that follows it.
    checksum: u64,
    lengths: [u32; 4],
}

const CHECKED_FROM: usize = std::mem::offset_of!(Header, lengths);

impl Header {
    fn parse(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.starts_with(&MAGIC), "this is not a Kyotai cart; `kyotai build` makes one");
        let header: Self =
            bytemuck::pod_read_unaligned(bytes.get(..size_of::<Self>()).context(DAMAGED)?);
        let version = header.version;
        ensure!(version <= VERSION, "this cart is of version {version}, and needs a newer Kyotai");
        ensure!(version > 0, DAMAGED);
        Ok(header)
    }
}

/// What a file says of itself, from its start alone.
pub(super) fn read_info(path: &Path) -> Result<Info> {
    let mut file = File::open(path)?;
    let size = file.metadata()?.len();
    ensure!(size <= MOST_MIB << 20, "the file is over the limit of {MOST_MIB} MiB");
    let mut read = |len: u64| {
        let mut bytes = Vec::new();
        file.by_ref().take(len).read_to_end(&mut bytes).map(|_| bytes)
    };
    let lengths = Header::parse(&read(size_of::<Header>() as u64)?)?.lengths.map(u64::from);
    ensure!(size_of::<Header>() as u64 + lengths.iter().sum::<u64>() == size, DAMAGED);
    let manifest = String::from_utf8(read(lengths[0])?).ok().context(DAMAGED)?;
    Manifest::parse(&manifest).context("its manifest").map(|manifest| manifest.into_info(0))
}

/// The parts of a `.cart` file, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CartFile<'a> {
    /// What the cart declares, as TOML.
    pub manifest: &'a str,
    /// Its WebAssembly module.
    pub code: &'a [u8],
    /// Its ROM bank.
    pub rom: &'a [u8],
    /// Its attract demo, or nothing.
    pub demo: &'a str,
}

impl<'a> CartFile<'a> {
    /// Splits a file that is whole.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let Header { checksum, lengths, .. } = Header::parse(bytes)?;
        ensure!(checksum == xxh64(&bytes[CHECKED_FROM..], 0), DAMAGED);
        let mut rest = &bytes[size_of::<Header>()..];
        let [Some(manifest), Some(code), Some(rom), Some(demo)] =
            lengths.map(|length| rest.split_off(..length as usize))
        else {
            anyhow::bail!(DAMAGED);
        };
        ensure!(rest.is_empty(), DAMAGED);
        let text = |bytes| str::from_utf8(bytes).ok().context(DAMAGED);
        Ok(Self { manifest: text(manifest)?, code, rom, demo: text(demo)? })
    }

    /// The file. The same parts always give the same bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let parts = [self.manifest.as_bytes(), self.code, self.rom, self.demo.as_bytes()];
        let [_, code, rom, demo] = parts.map(|part| part.len().div_ceil(1024));
        let body = parts.concat();
        ensure!(
            (size_of::<Header>() + body.len()) as u64 <= MOST_MIB << 20,
            "a cart holds {MOST_MIB} MiB, and this has {code} KiB of code, {rom} KiB of ROM and \
             {demo} KiB of demo; make one of them smaller"
        );
        let lengths = parts.map(|part| part.len() as u32);
        let checked = [bytemuck::bytes_of(&lengths), &body].concat();
        let header =
            Header { magic: MAGIC, version: VERSION, checksum: xxh64(&checked, 0), lengths };
        Ok([&bytemuck::bytes_of(&header)[..CHECKED_FROM], &checked].concat())
    }

    /// A hash of its code and its ROM.
    pub fn build(&self) -> u64 {
        xxh64(self.code, xxh64(self.rom, 0))
    }

    /// Its bank, aligned and checked.
    pub(super) fn bank(&self) -> Result<Arc<[u32]>> {
        let mut words = vec![0u32; self.rom.len().div_ceil(4)];
        bytemuck::cast_slice_mut(&mut words)[..self.rom.len()].copy_from_slice(self.rom);
        Rom::parse(&bytemuck::cast_slice(&words)[..self.rom.len()])?;
        Ok(words.into())
    }

    /// Checks every part, and compiles the code. None of it runs yet.
    pub fn open(&self) -> Result<CartImage> {
        let manifest = Manifest::parse(self.manifest).context("its manifest")?;
        let (rom, code) = (self.bank()?, Code::compile(self.code).context("its code")?);
        let (build, demo) = (self.build(), self.demo.to_owned());
        let form = Form::File { code, rom, demo, bytes: self.to_bytes()? };
        Ok(CartImage { info: Arc::new(manifest.into_info(build)), build, form: Arc::new(form) })
    }
}
