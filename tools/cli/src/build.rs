//! `kyotai build`: from a cart's folder to a `.cart` file.

mod demo;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kyotai_host::{CartFile, CartImage, Info, OutputFile, Source, read_bytes, read_text, tell};
use kyotai_sandbox::UsesFloats;

use crate::c::CCart;
use crate::inputs::Inputs;
use crate::toolchain::{CartCrate, Product, Wrapper, compiled_files};

/// Twice the machine's, since WebAssembly lays its frames out differently.
const STACK_BYTES: usize = 2 * kyotai_format::limits::STACK_BYTES;

#[derive(clap::Args)]
pub(crate) struct Build {
    /// The cart's folder, with its Cargo.toml, or a cart.toml for a cart in C or another language
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The file to write [default: ID.cart in that folder]
    #[arg(short, long, value_name = "F.cart")]
    output: Option<PathBuf>,
}

impl Build {
    pub(crate) fn run(self) -> Result<()> {
        let sources = Sources::find(&self.dir)?;
        let mut inputs = sources.inputs();
        inputs.check(&self.output)?;
        let named = self.output.as_deref().map(OutputFile::create).transpose()?;

        let mut parts = sources.parts(Product::Module)?;
        inputs.add(parts.compiled_files.drain(..));
        let (bytes, cart) = sources.pack(parts)?;
        let path = self.output.unwrap_or_else(|| self.dir.join(format!("{}.cart", cart.info.id)));
        inputs.check([&path])?;
        named.map_or_else(|| OutputFile::create(&path), Ok)?.write(&bytes)?;
        tell(format_args!("Built {} ({} KiB)", path.display(), bytes.len().div_ceil(1024)));
        demo::check(&cart, sources.checked_demo_stamp().as_deref())
    }
}

/// What a cart is made from.
pub(crate) enum Sources {
    Rust(CartCrate),
    C(CCart),
    /// A folder with a `cart.toml`, and a `cart.wasm` or `cart.wat`.
    Other(PathBuf),
}

struct Parts {
    manifest: String,
    code: Vec<u8>,
    rom: Vec<u8>,
    compiled_files: Vec<PathBuf>,
}

impl Sources {
    pub(crate) fn find(folder: &Path) -> Result<Self> {
        match folder.join("cart.toml").is_file() {
            true => Ok(CCart::find(folder).map_or_else(|| Self::Other(folder.to_owned()), Self::C)),
            false => CartCrate::find(folder).map(Self::Rust),
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        match self {
            Self::Rust(cart) => &cart.folder,
            Self::C(cart) => &cart.folder,
            Self::Other(folder) => folder,
        }
    }

    fn checked_demo_stamp(&self) -> Option<PathBuf> {
        match self {
            Self::Rust(cart) => Some(cart.wrapper_folder("wasm").join("checked-demo")),
            Self::C(cart) => Some(cart.folder.join("target/c/checked-demo")),
            Self::Other(_) => None,
        }
    }

    /// As far as they are known before the build.
    fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::default();
        match self {
            Self::Rust(cart) => inputs.add(cart.sources()),
            Self::C(cart) => inputs.add(
                ["cart.toml", "src", "assets", "demo.replay", "heaviest.replay"]
                    .map(|name| cart.folder.join(name)),
            ),
            Self::Other(folder) => inputs.add(
                ["cart.toml", "cart.wasm", "cart.wat", "assets", "demo.replay"]
                    .map(|name| folder.join(name)),
            ),
        }
        inputs
    }

    /// The `.cart` file.
    pub(crate) fn build(&self) -> Result<Vec<u8>> {
        Ok(self.pack(self.parts(Product::Module)?)?.0)
    }

    /// A cart that has passed every check that a console makes, and the files that the compiler read.
    pub(crate) fn draft(&self) -> Result<(CartImage, Vec<PathBuf>)> {
        let mut parts = self.parts(Product::DraftModule)?;
        let mut files = std::mem::take(&mut parts.compiled_files);
        if let Self::Rust(cart) = self {
            files.retain(|file| !file.starts_with(&cart.target_folder));
        }
        Ok((self.pack(parts)?.1, files))
    }

    fn parts(&self, product: Product) -> Result<Parts> {
        match self {
            Self::Rust(cart) => compile(cart, product),
            Self::C(cart) => {
                let (cart, compiled_files) = cart.translate()?;
                Ok(Parts { compiled_files, ..compile(&cart, product)? })
            }
            Self::Other(folder) => gather(folder),
        }
    }

    fn pack(&self, Parts { manifest, code, rom, .. }: Parts) -> Result<(Vec<u8>, CartImage)> {
        let demo_path = self.folder().join("demo.replay");
        let demo = if demo_path.exists() { read_text(&demo_path, 4)? } else { String::new() };
        // The file is the same whichever line endings a checkout has.
        let [manifest, demo] = [manifest, demo].map(|text| text.replace("\r\n", "\n"));
        let file = CartFile { manifest: &manifest, code: &code, rom: &rom, demo: &demo };
        let bytes = file.to_bytes()?;
        let cart = file
            .open()
            .map_err(|error| self.locate_floats(error))
            .with_context(|| format!("the cart in {}", self.folder().display()))?;
        if !demo.is_empty() {
            Source::file(&demo_path, &cart.info)?;
        }
        Ok((bytes, cart))
    }

    /// An optimised build has merged the function that uses them into its callers.
    fn locate_floats(&self, error: anyhow::Error) -> anyhow::Error {
        let plain = error.is::<UsesFloats>().then(|| self.parts(Product::PlainModule).ok());
        plain.flatten().and_then(|parts| UsesFloats::find(&parts.code)).map_or(error, Into::into)
    }
}

fn compile(cart: &CartCrate, product: Product) -> Result<Parts> {
    let built = cart.build(&Wrapper {
        name: match product {
            Product::DraftModule => "draft",
            Product::PlainModule => "plain",
            _ => "wasm",
        },
        target: "wasm32v1-none",
        product,
        dependencies: &[("kyotai", cart.sdk.join("runtime/api"))],
        source: "#![no_std]\nkyotai::__sandbox!(cart::__Cart);\n",
        rustc_arguments: &[format!("-Clink-arg=-zstack-size={STACK_BYTES}")],
    })?;
    let (code, manifest) = kyotai_sandbox::take_manifest(&fs::read(&built.artifact)?)?;
    let rom = fs::read(built.out_dir.join("rom.bin"))?;
    Ok(Parts { manifest, code, rom, compiled_files: compiled_files(&built.artifact) })
}

fn gather(folder: &Path) -> Result<Parts> {
    let [binary, text] = ["cart.wasm", "cart.wat"].map(|name| folder.join(name));
    let code = match (binary.exists(), text.exists()) {
        (true, false) => read_bytes(&binary, 4)?,
        (false, true) => wat::Parser::new()
            .parse_str(Some(&text), read_text(&text, 32)?.trim_start_matches('\u{feff}'))?,
        _ => bail!(
            "{}: beside cart.toml there must be one of cart.wasm and cart.wat, or C in src/",
            folder.display()
        ),
    };
    let assets = kyotai_assets::compile(folder.join("assets"))?;
    assets.warnings.iter().for_each(kyotai_host::warn);
    let manifest = read_text(&folder.join("cart.toml"), 1)?;
    let label = assets
        .asset("LABEL")
        .map(|label| format!("label = {}\n", label.index()))
        .unwrap_or_default();
    Info::check_manifest(&manifest)
        .with_context(|| folder.join("cart.toml").display().to_string())?;
    let rom = assets.bank().bytes().to_vec();
    Ok(Parts { manifest: label + &manifest, code, rom, compiled_files: Vec::new() })
}
