//! `kyotai doctor`, on a computer with everything and on one with nothing.

use std::process::Command;

use serde_json::Value;

use crate::rigs::console::Desk;
use crate::rigs::graphics_card::GraphicsCard;
use crate::rigs::pads::Model;
use crate::rigs::speakers::Speakers;

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_finds_each_device_and_keeps_its_trial() {
    let (mut desk, card) = (Desk::new(), GraphicsCard::install());
    let _speakers = Speakers::start(desk.folder.path());
    desk.pads.plug(&Model::xbox(), "usb1");
    desk.pads.plug(&Model::encoder(), "usb2");
    let mut doctor = card.attach(desk.command("doctor --json --data-dir data"));
    let report: Value = serde_json::from_str(&printed(&mut doctor)).unwrap();

    assert_eq!(report["adapter"]["backend"], "vulkan");
    assert_eq!(report["chips"]["agrees"], true);
    assert!(report["chips"]["software_milliseconds"].as_f64().unwrap() > 0.0);
    assert_eq!(report["display"]["system"], "x11");
    assert_eq!(report["sound"]["device"]["id"], "default", "{report:#}");
    assert!(report["sound"]["delay_milliseconds"].as_u64().unwrap() >= 20);
    let a_of = |layout: &str| {
        let mut pads = report["pads"].as_array().unwrap().iter();
        pads.find(|pad| pad["layout"] == layout).unwrap()["controls"]["a"][0].clone()
    };
    assert_eq!([a_of("database"), a_of("encoder")], ["10130", "10120"]);
    assert!(desk.read("data/graphics.toml").contains("agrees = true"));

    card.switch("blind", true);
    let text = printed(&mut card.attach(desk.command("doctor --data-dir data")));
    for words in ["pixels DIFFER", "auto takes the software chip", "arcade encoder", "ms behind"] {
        assert!(text.contains(words), "{text}");
    }
    assert!(desk.read("data/graphics.toml").contains("agrees = false"));
}

#[test]
fn it_says_what_is_missing() {
    let desk = Desk::new();
    let mut doctor = desk.command("doctor");
    let text = printed(doctor.env_remove("DISPLAY").env("WGPU_BACKEND", "none"));
    for words in ["none; the processor draws", "no display", "there is no sound", "no Rust"] {
        assert!(text.contains(words), "{text}");
    }

    // rustc hangs under umockdev.
    let rust = ["PATH", "RUSTUP_HOME"].map(|name| Some((name, std::env::var_os(name)?)));
    let text = printed(doctor.env_remove("LD_PRELOAD").envs(rust.into_iter().flatten()));
    assert!(text.contains("rustc 1.") && !text.contains("no Rust"), "{text}");
}
