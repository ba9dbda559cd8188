//! Games shared between consoles: the real program on loopback, and every multiplayer cart over a
//! simulated bad network.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use kyotai_console::About;
use kyotai_format::input::{Input, Language, View};
use kyotai_host::{
    Capture, CaptureFiles, CartImage, DataDir, Guess, Home, Hosting, Invitation, Joining, Meeting,
    Session, Setup, SoftwareChip, Source,
};
use kyotai_machine::Monkey;
use kyotai_net::{Simulated, Weather};
use tempfile::{TempDir, tempdir};

use crate::program::{assert_same_trace, kyotai, program};

const FRAMES: u32 = 300;

fn multiplayer_carts() -> Vec<CartImage> {
    Vec::from_iter(kyotai_cli::bundled::all().into_iter().filter(|cart| cart.info.players() > 1))
}

fn tracing(source: Source, trace: &Path, frames: u32) -> Setup {
    let (mut setup, mut files) = (Setup::new(source), CaptureFiles::default());
    (files.trace, files.headless, files.least_frames) = (Some(trace.into()), true, frames);
    setup.capture = Capture::open(files).unwrap();
    setup
}

/// A host and its guests on a bad network. Each has random input, and traces and records in the
/// folder, under the number of its side.
struct Party {
    folder: TempDir,
    network: Simulated,
    meetings: Vec<Meeting>,
    sessions: Vec<Session>,
    video: SoftwareChip,
    seed: u64,
    frames: u32,
}

impl Party {
    fn gather(cart: &CartImage, players: u8, seed: u64, frames: u32) -> Self {
        let (folder, network) = (tempdir().unwrap(), Simulated::new(Weather::BAD, seed));
        let setup = |side: u8| {
            let path = folder.path().join(side.to_string());
            let mut setup = tracing(Source::monkey(seed * 4 + u64::from(side)), &path, frames);
            (setup.seed, setup.record) = (seed, Some(path.with_extension("replay")));
            setup
        };
        let invitation = Invitation::new("1".into(), players, Language::ALL[seed as usize % 2]);
        let hosting = Hosting::open(&network, &invitation, cart, setup(0)).unwrap();
        let host = (hosting.room().address(), "1");
        let joining = |side| {
            let (computer, carts) = (network.computer(side + 1), vec![cart.clone().into()]);
            let call = Joining::call(&computer, host, carts, false, setup(side));
            Meeting::Joining(Box::new(call.unwrap()))
        };
        let mut meetings = Vec::from_iter((1..players).map(joining));
        meetings.push(Meeting::Hosting(Box::new(hosting)));
        let (sessions, video) = Default::default();
        Self { folder, network, meetings, sessions, video, seed, frames }
    }

    /// That of the side that is furthest behind.
    fn frame(&self) -> u32 {
        let slowest = self.sessions.iter().map(Session::frame).min();
        slowest.filter(|_| self.meetings.is_empty()).unwrap_or(0)
    }

    fn update(&mut self) {
        self.network.pass();
        let begun = self.meetings.extract_if(.., |it| it.poll(|news| panic!("{news}")).unwrap());
        self.sessions.extend(begun.map(|it| it.begin().unwrap()));
        for session in &mut self.sessions {
            if session.frame() < self.frames {
                session.step(Input::IDLE, View::DEFAULT, &mut self.video).unwrap();
                assert!(session.frame() == 0 || session.picture(View::DEFAULT).is_some());
            }
            session.keep_in_touch(false);
            assert_eq!((session.parting(), session.fault()), (None, None), "seed {}", self.seed);
        }
    }

    /// Gives the folder.
    fn disperse(mut self) -> TempDir {
        let data = DataDir::new(Some(self.folder.path().join("data"))).unwrap();
        let mut home = Home::open(data).unwrap();
        for mut session in self.sessions {
            home.part_from(&mut session);
            session.finish(&mut self.video).unwrap();
        }
        for _ in 0..150 {
            self.network.pass();
            home.pass(None);
        }
        self.folder
    }
}

/// Every side's trace is that of the host's recording, played alone.
fn plays_alike_on_a_bad_network(cart: &CartImage, seed: u64, frames: u32) {
    let players = 2 + seed as u8 % (cart.info.players() - 1);
    let mut party = Party::gather(cart, players, seed, frames);
    let mut updates = 0;
    while party.frame() < frames {
        party.update();
        updates += u32::from(party.sessions.iter().any(|session| session.frame() > 0));
    }
    assert!(updates < frames * 11 / 10 + 90, "seed {seed}: {updates} updates for {frames} frames");
    let (folder, mut video) = (party.disperse(), SoftwareChip::default());
    let path = |name: &str| folder.path().join(name);

    let source = Source::file(&path("0.replay"), &cart.info).unwrap();
    let mut alone = Session::start(cart, tracing(source, &path("alone"), frames)).unwrap();
    (0..frames).for_each(|_| alone.step(Input::IDLE, View::DEFAULT, &mut video).unwrap());
    alone.finish(&mut video).unwrap();
    let read = |name: &str| fs::read_to_string(path(name)).unwrap();
    assert!(read("0.replay").contains(&format!(" {players}:")));
    for side in 0..players {
        assert_same_trace(&read(&side.to_string()), &read("alone"));
        assert!(read(&format!("{side}.replay")) == read("0.replay"), "seed {seed}");
    }
}

#[test]
fn each_multiplayer_cart_plays_alike_on_a_bad_network() {
    for cart in multiplayer_carts() {
        plays_alike_on_a_bad_network(&cart, 2, 120);
    }
}

#[test]
#[ignore = "takes minutes"]
fn soak_a_thousand_games_play_alike_on_a_bad_network() {
    let carts = multiplayer_carts();
    for (seed, cart) in (0..1000).zip(carts.iter().cycle()) {
        // So that each cart meets each number of players.
        plays_alike_on_a_bad_network(cart, seed + seed / 12, 900);
    }
}

/// In real time, since ggrs keeps the consoles in step by the computer's clock.
#[test]
#[ignore = "a benchmark"]
fn bench_frames_a_second_on_a_bad_network() {
    const UPDATES: u32 = 30 * 60;
    for cart in multiplayer_carts() {
        for players in 2..=cart.info.players() {
            let mut party = Party::gather(&cart, players, 1, UPDATES);
            let (start, mut reached) = (Instant::now(), Vec::new());
            for updates in 1.. {
                party.update();
                reached.push(party.frame());
                if party.frame() == UPDATES {
                    break;
                }
                let next = start + Duration::from_secs(updates) / 60;
                std::thread::sleep(next.saturating_duration_since(Instant::now()));
            }
            party.disperse();
            reached.retain(|&frame| frame > 0);
            let mean = f64::from(60 * UPDATES) / reached.len() as f64;
            let worst = reached.windows(61).map(|second| second[60] - second[0]).min().unwrap();
            let id = &cart.info.id;
            eprintln!("{id}, {players} players: {mean:.1} frames a second, and {worst} at worst");
        }
    }
}

#[test]
fn a_guess_runs_again_only_what_was_wrong_and_within_its_budget() {
    let cart =
        CartImage::load(&crate::program::root().join("fixtures/cart-1/starter.cart")).unwrap();
    let (mut guess, mut monkey) =
        (Guess::start(&cart, &Default::default()).unwrap(), Monkey::new(1));
    let mut inputs = Vec::from_iter((0..10).map(|_| monkey.next_input()));
    let mut follow = |sure: &[Input], guesses: &[Input], budget| {
        guess.follow(sure, guesses.iter().copied(), budget)
    };
    assert_eq!(follow(&[], &inputs[..8], Duration::MAX), 8);
    assert_eq!(follow(&inputs[..1], &inputs[1..9], Duration::MAX), 1);
    inputs[6].pads[1].buttons ^= 1;
    assert_eq!(follow(&inputs[1..2], &inputs[2..], Duration::MAX), 4);
    inputs[2].pads[1].buttons ^= 1;
    assert_eq!(follow(&inputs[2..3], &inputs[3..], Duration::ZERO), 1);
}

/// Starts a headless host on loopback, and gives its address.
fn host(folder: &Path, arguments: &str) -> (Child, String) {
    let mut command = program(folder);
    command.args(
        format!("run {arguments} --headless --monkey --host 127.0.0.1:0 --code 42").split(' '),
    );
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::with_capacity(1, child.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    (child, line.trim().strip_prefix("hosting at ").expect(&line).into())
}

fn ending(mut child: Child) -> (Option<i32>, String) {
    let mut errors = String::new();
    child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
    (child.wait().unwrap().code(), errors)
}

#[test]
fn three_programs_give_one_trace_and_the_same_seeds_give_the_same_game() {
    let folder = tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let run = format!("greed --frames {FRAMES} --trace");
    let (hosting, address) =
        host(folder.path(), &format!("{run} host --record replay --players 3 --seed 1"));
    let join = |name, more| {
        kyotai(&folder, &format!("run {run} {name} --headless --monkey --join {address} {more}"))
    };
    join("wrong", "--code 43").fails_with(&["not the host's code"]);
    let other = format!("run reversi --frames 9 --headless --join {address} --code 42");
    kyotai(&folder, &other).fails_with(&["GREED (greed)"]);
    std::thread::scope(|scope| {
        scope.spawn(|| join("second", "--code 42 --seed 2 --lang ja").succeeds());
        join("third", "--code 042 --seed 2").succeeds();
    });
    let (status, errors) = ending(hosting);
    assert!(
        status == Some(0) && errors.contains("wrong code") && errors.contains("build"),
        "{errors}"
    );
    kyotai(&folder, "run greed --headless --replay replay --trace alone").succeeds();
    ["host", "second", "third"]
        .iter()
        .for_each(|side| assert_same_trace(&read(side), &read("alone")));
    assert!(read("replay").contains("seed 1\n") && !folder.path().join("wrong").exists());

    let (hosting, address) = host(folder.path(), &format!("{run} again --players 3 --seed 1"));
    let join = || {
        kyotai(
            &folder,
            &format!(
                "run greed --frames {FRAMES} --headless --monkey --join {address} --code 42 --seed 2"
            ),
        )
    };
    std::thread::scope(|scope| {
        [scope.spawn(join), scope.spawn(join)].map(|it| it.join().unwrap().succeeds())
    });
    assert_eq!(ending(hosting).0, Some(0));
    assert_same_trace(&read("again"), &read("host"));
}

#[test]
fn a_run_that_is_left_early_fails_and_wrong_options_are_refused() {
    let folder = tempdir().unwrap();
    let (hosting, address) = host(folder.path(), "reversi --frames 900");
    kyotai(&folder, &format!("run reversi --frames 60 --headless --join {address} --code 42"))
        .succeeds();
    let (status, errors) = ending(hosting);
    assert!(status == Some(1) && errors.contains("Player 2 has left"), "{errors}");

    let run = |arguments| kyotai(&folder, &format!("run {arguments} --headless --frames 9"));
    for wrong in [
        "--host 127.0.0.1",
        "--code 1",
        "--join 127.0.0.1 --code 1 --demo",
        "--host 127.0.0.1 --code 1 --players 5",
    ] {
        run(format!("reversi {wrong}")).ends_with(2, &[]);
    }
    run("daigoro --host 127.0.0.1:0 --code 1".into()).fails_with(&["one player"]);
    run("reversi --host 127.0.0.1:0 --code 1 --players 3".into()).fails_with(&["at most 2"]);
}
