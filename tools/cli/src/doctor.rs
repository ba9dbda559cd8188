//! `kyotai doctor`.

use std::env::consts::{ARCH, OS};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use kyotai_desktop::doctor::{self, Findings, Layout, Pad};
use kyotai_host::{DataDir, Home, printable};
use serde::Serialize;

use crate::toolchain::Installed;

const CART_TARGET: &str = "wasm32v1-none";

#[derive(clap::Args)]
pub(crate) struct Doctor {
    /// Print it as JSON, for a bug report
    #[arg(long)]
    json: bool,
    /// The folder whose settings count, and where the GPU chip's trial is kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    kyotai: &'static str,
    os: &'static str,
    arch: &'static str,
    #[serde(flatten)]
    found: Findings,
    toolchain: Installed,
}

impl Doctor {
    pub(crate) fn run(self) -> Result<()> {
        let report = Report {
            kyotai: env!("CARGO_PKG_VERSION"),
            os: OS,
            arch: ARCH,
            found: doctor::examine(&Home::open(DataDir::new(self.data_dir)?)?),
            toolchain: Installed::find(Path::new(".")),
        };
        let mut out = io::stdout();
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&report)?)?);
        }
        let found = &report.found;
        let sections = [
            ("kyotai", vec![format!("{} on {OS}, {ARCH}", report.kyotai)]),
            ("adapter", vec![adapter(found)]),
            ("chips", chips(found)),
            ("display", vec![display(found)]),
            ("sound", sound(&found.sound)),
            ("pads", pads(found)),
            ("toolchain", toolchain(&report.toolchain)),
        ];
        for (mut label, lines) in sections {
            for line in lines {
                writeln!(out, "{:11}{}", std::mem::take(&mut label), printable(line))?;
            }
        }
        Ok(())
    }
}

fn adapter(found: &Findings) -> String {
    let Some(adapter) = &found.adapter else { return "none; the processor draws".into() };
    let emulated = if adapter.is_emulated { "; it runs on the processor" } else { "" };
    format!("{}, through {} ({}){emulated}", adapter.name, adapter.backend, adapter.driver)
}

fn chips(found: &Findings) -> Vec<String> {
    let chips = &found.chips;
    let time = |time: Option<f64>| time.map_or("not timed".into(), |it| format!("{it:.2} ms"));
    let gpu = match (&chips.failure, chips.agrees) {
        (Some(failure), _) => format!("cannot run: {failure}"),
        (None, true) => format!("{}, and its pixels agree", time(chips.gpu_milliseconds)),
        (None, false) => format!("{}, and its pixels DIFFER", time(chips.gpu_milliseconds)),
    };
    vec![
        format!("software: {} for a heavy frame, of 16.67 ms", time(chips.software_milliseconds)),
        format!("GPU: {gpu}"),
        format!("auto takes the {} chip", if found.auto == "gpu" { "GPU" } else { "software" }),
    ]
}

fn display(found: &Findings) -> String {
    let Some(display) = &found.display else {
        let trouble = found.display_trouble.as_deref().and_then(|it| it.lines().next());
        return trouble.unwrap_or_default().into();
    };
    let rate = display.hertz.map_or("a rate that it does not tell".into(), |it| format!("{it} Hz"));
    let taken = display.frames_per_second.unwrap_or(0);
    format!("{} at {rate}; the window took {taken} frames in a second", display.system)
}

fn sound(sound: &doctor::Sound) -> Vec<String> {
    let playing = sound.device.as_ref().map(|device| match sound.delay_milliseconds {
        Some(delay) => format!("{}, {delay} ms behind the game", device.name),
        None => format!("{}, which does not tell its delay", device.name),
    });
    let listed = sound.devices.iter().map(|it| format!("to choose: {} ({})", it.name, it.id));
    playing.into_iter().chain(sound.trouble.clone()).chain(listed).collect()
}

fn pads(found: &Findings) -> Vec<String> {
    match &found.pads_trouble {
        Some(trouble) => vec![format!("cannot be read: {trouble}")],
        None if found.pads.is_empty() => vec!["none".into()],
        None => found.pads.iter().flat_map(pad).collect(),
    }
}

fn pad(pad: &Pad) -> [String; 2] {
    let layout = match pad.layout {
        Layout::Database => format!("mapped as {}", pad.mapping.as_deref().unwrap_or_default()),
        Layout::Driver => "mapped by its driver".into(),
        Layout::Encoder => "unmapped, so taken for an arcade encoder".into(),
    };
    let remapped = if pad.is_remapped { ", with your own buttons" } else { "" };
    let controls = pad.controls.iter().map(|(name, codes)| format!("{name}={}", codes.join(",")));
    [
        format!("{} ({}), {layout}{remapped}", pad.name, pad.guid),
        format!("  {}", Vec::from_iter(controls).join(" ")),
    ]
}

fn toolchain(installed: &Installed) -> Vec<String> {
    let Some((rustc, cargo)) = installed.rustc.as_ref().zip(installed.cargo.as_ref()) else {
        return vec!["no Rust; playing needs none, and making carts does".into()];
    };
    let lacks = !installed.targets.iter().any(|target| target == CART_TARGET);
    let advice = lacks.then(|| format!("carts need `rustup target add {CART_TARGET}`"));
    let found = [format!("{rustc}; {cargo}"), format!("targets: {}", installed.targets.join(" "))];
    found.into_iter().chain(advice).collect()
}
