//! Holding firmware's trace to the one that the same sources give on this computer.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use super::emulator::Run;
use crate::toolchain::{CartCrate, Product, Wrapper, host_target};

const WIDE_USIZE: &str =
    "look for a `usize` that needs more than 32 bits, or code that depends on the target";

/// Fails if the firmware's trace is not the desktop's, or not the one in the demo's checks.
pub(super) fn compare(cart: &CartCrate, firmware: &Run) -> Result<()> {
    let printed = play(cart)?;
    let (demo, trace) = printed.split_once('\n').unwrap_or_default();
    // After the line of sizes, each starts with a line of the trace.
    let mut desktop = trace.lines().skip(1);
    let differs = |line: &str| desktop.next().is_none_or(|ours| !ours.starts_with(line));
    if let Some(frame) = firmware.trace.lines().position(differs) {
        bail!("from frame {frame} on, the firmware's trace is not the desktop's: {WIDE_USIZE}");
    }
    let mut desktop = desktop.skip(1);
    let differs = |line: &str| desktop.next().is_none_or(|ours| !ours.starts_with(line));
    if let Some(frame) = firmware.heaviest.as_ref().and_then(|it| it.lines().position(differs)) {
        bail!(
            "from frame {frame} of heaviest.replay on, the firmware's trace is not the desktop's: \
             {WIDE_USIZE}"
        );
    }
    let Some(frame) = firmware.differs else { return Ok(()) };
    let stale = format!(
        "from frame {frame} on, the trace is the desktop's, but not the one recorded in \
         demo.replay: record the demo again"
    );
    // Another revision's checks are no promise about this one.
    ensure!(demo == "other revision", stale);
    kyotai_host::warn(stale);
    Ok(())
}

fn play(cart: &CartCrate) -> Result<String> {
    let built = cart.build(&Wrapper {
        name: "desktop",
        target: &host_target(&cart.folder)?,
        product: Product::DraftProgram,
        dependencies: &[
            ("kyotai-boards", cart.sdk.join("runtime/boards")),
            ("kyotai-machine", cart.sdk.join("runtime/machine")),
        ],
        source: include_str!("desktop_player.rs"),
        rustc_arguments: &[],
    });
    let program = built.context("cannot build the cart for the desktop, to compare traces")?;
    let mut player = Command::new(&program.artifact);
    let played = player.stdin(Stdio::null()).output();
    let played = played.with_context(|| format!("cannot run {}", program.artifact.display()))?;
    ensure!(
        played.status.success(),
        "the cart stops on the desktop, though not as firmware: {}",
        String::from_utf8_lossy(&played.stderr).trim()
    );
    Ok(String::from_utf8(played.stdout)?)
}
