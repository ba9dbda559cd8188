//! `kyotai build`: from a cart's folder to a `.cart` file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kyotai_host::{CartImage, Source, read_bytes, read_text};
use kyotai_sandbox::CartFile;

use crate::toolchain::{CartCrate, Product, Wrapper};

/// Twice the machine's, since WebAssembly lays its frames out differently.
const STACK_BYTES: usize = 2 * kyotai_format::limits::STACK_BYTES;

#[derive(clap::Args)]
pub(crate) struct Build {
    /// The cart's folder, with its Cargo.toml, or a cart.toml for a cart in another language
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The file to write [default: ID.cart in that folder]
    #[arg(short, long, value_name = "F.cart")]
    output: Option<PathBuf>,
}

impl Build {
    pub(crate) fn run(self) -> Result<()> {
        let (bytes, cart) = Sources::find(&self.dir)?.build(Product::Module)?;
        let path = self.output.unwrap_or_else(|| self.dir.join(format!("{}.cart", cart.info.id)));
        fs::write(&path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
        eprintln!("Built {} ({} KiB)", path.display(), bytes.len().div_ceil(1024));
        Ok(())
    }
}

/// What a cart is made from.
pub(crate) enum Sources {
    Rust(CartCrate),
    /// A folder with a `cart.toml`, and a `cart.wasm` or `cart.wat`.
    Other(PathBuf),
}

struct Parts {
    manifest: String,
    code: Vec<u8>,
    rom: Vec<u8>,
}

impl Sources {
    pub(crate) fn find(folder: &Path) -> Result<Self> {
        match folder.join("cart.toml").is_file() {
            true => Ok(Self::Other(folder.to_owned())),
            false => CartCrate::find(folder).map(Self::Rust),
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        match self {
            Self::Rust(cart) => &cart.folder,
            Self::Other(folder) => folder,
        }
    }

    /// The file, and the cart in it, which has passed every check that a console makes.
    pub(crate) fn build(&self, product: Product) -> Result<(Vec<u8>, CartImage)> {
        let Parts { manifest, code, rom } = match self {
            Self::Rust(cart) => compile(cart, product)?,
            Self::Other(folder) => gather(folder)?,
        };
        let demo_path = self.folder().join("demo.replay");
        let demo = if demo_path.exists() { read_text(&demo_path, 4)? } else { String::new() };
        // The file is the same whichever line endings a checkout has.
        let [manifest, demo] = [manifest, demo].map(|text| text.replace("\r\n", "\n"));
        let file = CartFile { manifest: &manifest, code: &code, rom: &rom, demo: &demo };
        let bytes = file.to_bytes()?;
        let cart =
            file.open().with_context(|| format!("the cart in {}", self.folder().display()))?;
        if !demo.is_empty() {
            Source::file(&demo_path, &cart.info)?;
        }
        Ok((bytes, cart))
    }
}

fn compile(cart: &CartCrate, product: Product) -> Result<Parts> {
    let built = cart.build(&Wrapper {
        name: if product == Product::DraftModule { "draft" } else { "wasm" },
        target: "wasm32v1-none",
        product,
        dependencies: &[("kyotai", cart.sdk.join("runtime/api"))],
        source: "#![no_std]\nkyotai::__sandbox!(cart::__Cart);\n",
        rustc_arguments: &[format!("-Clink-arg=-zstack-size={STACK_BYTES}")],
    })?;
    let (code, manifest) = kyotai_sandbox::take_manifest(&fs::read(&built.artifact)?)?;
    Ok(Parts { manifest, code, rom: fs::read(built.out_dir.join("rom.bin"))? })
}

fn gather(folder: &Path) -> Result<Parts> {
    let [binary, text] = ["cart.wasm", "cart.wat"].map(|name| folder.join(name));
    let code = match (binary.exists(), text.exists()) {
        (true, false) => read_bytes(&binary, 4)?,
        (false, true) => wat::Parser::new()
            .parse_str(Some(&text), read_text(&text, 32)?.trim_start_matches('\u{feff}'))?,
        _ => bail!(
            "{}: beside cart.toml there must be one of cart.wasm and cart.wat",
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
    kyotai_sandbox::check_manifest(&manifest)
        .with_context(|| folder.join("cart.toml").display().to_string())?;
    Ok(Parts { manifest: label + &manifest, code, rom: assets.bank().bytes().to_vec() })
}
