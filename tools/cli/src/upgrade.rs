//! `kyotai upgrade`: gives a cart the console's sources that this program carries.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kyotai_host::tell;

use crate::c::CCart;
use crate::carried::{self, SDK_FOLDER};

#[derive(clap::Args)]
pub(crate) struct Upgrade {
    /// The cart's folder, with its .kyotai
    #[arg(default_value = ".")]
    dir: PathBuf,
}

impl Upgrade {
    pub(crate) fn run(self) -> Result<()> {
        if let Some(cart) = CCart::find(&self.dir) {
            cart.write_headers()?;
            tell(
                "The headers are up to date. A cart in C always builds with this program's sources",
            );
            return Ok(());
        }
        let sdk = self.dir.join(SDK_FOLDER);
        let shown = sdk.display();
        ensure!(!sdk.is_symlink(), "{shown} is a link; update the sources that it leads to");
        ensure!(sdk.is_dir(), "there is no {shown}: name a folder that `kyotai new` made");
        if carried::is_current(&sdk, "") {
            tell(format_args!("{shown} is up to date"));
            return Ok(());
        }

        // The author may have changed or added anything in there, so all of it is kept.
        let old = unused_name(&self.dir);
        replace(&self.dir, &sdk, &old).with_context(|| format!("cannot replace {shown}"))?;
        tell(format_args!(
            "Upgraded {shown}. What it held is now in {}:\n\
             copy over any changes of your own, and then delete that folder.",
            old.display()
        ));
        Ok(())
    }
}

fn unused_name(cart: &Path) -> PathBuf {
    let mut names = (1u32..).map(|number| cart.join(format!("{SDK_FOLDER}-old-{number}")));
    names.find(|name| name.symlink_metadata().is_err()).expect("a folder has an end")
}

/// By way of a draft, so that a full disk leaves the cart as it was.
fn replace(cart: &Path, sdk: &Path, old: &Path) -> Result<()> {
    let draft = tempfile::tempdir_in(cart)?;
    let new = draft.path().join(SDK_FOLDER);
    carried::write_sdk(&new)?;
    fs::rename(sdk, old)?;
    if let Err(error) = fs::rename(new, sdk) {
        fs::rename(old, sdk).with_context(|| format!("it was left as {}", old.display()))?;
        return Err(error.into());
    }
    Ok(())
}
