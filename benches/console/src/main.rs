//! Times the whole console on each bundled cart's demo. Run it from the top of the checkout, with
//! the path of a release build of `kyotai`.
//!
//! A demo is the same every time, so each frame counts with its best time over several passes.

mod rollback;

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use kyotai_format::input::View;
use kyotai_format::limits::SAVE_BYTES;
use kyotai_host::{CartFile, CartImage, black_frame};
use kyotai_machine::Canvas;
use kyotai_machine::replay::Replay;

const PASSES: usize = 5;

fn micros(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

/// The time of each frame, shortest first: of its update alone, or with its picture and sound.
fn frame_times(cart: &CartImage, is_whole: bool) -> Result<Vec<f64>> {
    let (mut replay, mut machine, mut pixels) =
        (Replay::parse(cart.demo())?, cart.machine(None, 0)?, black_frame());
    let mut canvas = Box::new(Canvas::BLANK);
    let mut best = vec![f64::INFINITY; replay.header().frames as usize];
    for _ in 0..PASSES {
        replay.rewind();
        machine.reset(&replay.boot(&mut [0; SAVE_BYTES]))?;
        for best in &mut best {
            let input = replay.next_step().context("the demo ended early")?.input;
            *best = best.min(micros(|| {
                black_box(machine.update(&input).expect("a demo does not crash"));
                if is_whole {
                    black_box(machine.mix());
                    machine
                        .draw(View::DEFAULT, &mut canvas)
                        .expect("a demo does not crash")
                        .render(black_box(&mut pixels), None);
                }
            }));
        }
    }
    best.sort_by(f64::total_cmp);
    Ok(best)
}

fn per_second(times: &[f64]) -> f64 {
    1e6 * times.len() as f64 / times.iter().sum::<f64>()
}

/// The slower of a snapshot and a restore, with the sound chip.
fn snapshot_micros(cart: &CartImage) -> Result<f64> {
    let mut machine = cart.machine(None, 1)?;
    let mut sound = machine.sound.clone();
    let (mut store, mut restore) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..200 {
        store = store.min(micros(|| {
            machine.program.store(black_box(0));
            black_box(&mut sound).clone_from(&machine.sound);
        }));
        restore = restore.min(micros(|| {
            machine.program.restore(black_box(0));
            machine.sound.clone_from(black_box(&sound));
        }));
    }
    Ok(store.max(restore))
}

fn run(command: &mut Command) -> Result<String> {
    let ran = command.stdout(Stdio::null()).output()?;
    let errors = String::from_utf8(ran.stderr)?;
    ensure!(ran.status.success(), "{command:?} failed: {errors}");
    Ok(errors)
}

fn headless(id: &str, frames: usize) -> impl Iterator<Item = String> {
    let arguments = format!("run {id} --headless --demo --trace - --frames {frames}");
    arguments.split(' ').map(String::from).collect::<Vec<_>>().into_iter()
}

fn resident_mib(kyotai: &Path, id: &str, frames: usize) -> Result<f64> {
    let said = run(Command::new("time").arg("--format=%M").arg(kyotai).args(headless(id, frames)))?;
    Ok(said.lines().last().unwrap_or("").parse::<f64>().context("GNU time gave no figure")?
        / 1024.0)
}

/// Lists a carts folder that is full of copies of a large game, each with an id of its own.
fn time_a_long_shelf(kyotai: &Path, data: &Path) -> Result<()> {
    const CARTS: usize = 500;
    let (sample, folder) = (data.join("sample.cart"), data.join("carts"));
    run(Command::new(kyotai).args(["build", "carts/daigoro", "-o"]).arg(&sample))?;
    let bytes = std::fs::read(sample)?;
    let file = CartFile::parse(&bytes)?;
    std::fs::create_dir(&folder)?;
    for number in 0..CARTS {
        let manifest = file.manifest.replacen("daigoro", &format!("copy-{number}"), 1);
        let copy = CartFile { manifest: &manifest, ..file }.to_bytes()?;
        std::fs::write(folder.join(format!("{number}.cart")), copy)?;
    }
    let mut list = Command::new("time");
    list.arg("--format=%e s, %M KiB resident").arg(kyotai).args(["list", "--data-dir"]).arg(data);
    println!("{CARTS} carts of {} KiB listed: {}", bytes.len() / 1024, run(&mut list)?);
    Ok(())
}

fn main() -> Result<()> {
    let kyotai =
        std::path::PathBuf::from(std::env::args_os().nth(1).context("name the kyotai program")?);
    let folder = tempfile::tempdir()?;
    time_a_long_shelf(&kyotai, folder.path())?;
    println!(
        "| cart | updates a second | frames a second | `.cart` frame, 99th percentile | snapshot | launch to first frame | resident; after 10× the frames |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let mut shared = Vec::new();
    for cart in kyotai_cli::bundled::all() {
        let (id, file) = (&cart.info.id, folder.path().join("it.cart"));
        run(Command::new(&kyotai)
            .arg("build")
            .arg(Path::new("carts").join(id))
            .arg("-o")
            .arg(&file))?;
        let (updates, frames) = (frame_times(&cart, false)?, frame_times(&cart, true)?);
        let sandboxed = frame_times(&CartImage::load(&file)?, true)?;
        let mut launch = f64::INFINITY;
        for _ in 0..PASSES {
            let start = Instant::now();
            run(Command::new(&kyotai).args(headless(id, 1)))?;
            launch = launch.min(start.elapsed().as_secs_f64() * 1e3);
        }
        println!(
            "| {id} | {:.0} | {:.0} | {:.2} ms | {:.1} µs | {launch:.1} ms | {:.1}; {:.1} MiB |",
            per_second(&updates),
            per_second(&frames),
            sandboxed[sandboxed.len() * 99 / 100] / 1e3,
            snapshot_micros(&cart)?,
            resident_mib(&kyotai, id, frames.len())?,
            resident_mib(&kyotai, id, 10 * frames.len())?,
        );
        shared.push((cart, CartImage::load(&file)?));
    }
    rollback::print(&shared)
}
