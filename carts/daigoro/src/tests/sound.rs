//! Each tune is as loud as the others, and in stereo.

use kyotai::prelude::*;
use kyotai_test::Console;

use super::race;
use crate::Daigoro;
use crate::rules::Stage;

fn assert_even(seconds: u32) {
    let paused = Stage::ALL.map(|stage| {
        let mut console = race(stage);
        console.wait(2);
        console.press(Button::Start);
        (format!("{stage:?}"), console)
    });
    let mut uneven = Vec::new();
    for (name, mut console) in
        paused.into_iter().chain([("Title".into(), Console::<Daigoro>::new())])
    {
        let from = console.frame() + 20;
        console.wait(seconds * 60);
        let heard = console.loudness(from);
        println!("{name}: {heard:.1?}");
        if (heard.lufs + 18.0).abs() > 1.5 || heard.peak_db > -1.0 || heard.width_db < -14.0 {
            uneven.push(name);
        }
    }
    assert!(uneven.is_empty(), "{uneven:?}");
}

#[test]
fn each_tune_begins_at_an_even_loudness() {
    assert_even(4);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_each_whole_tune_is_of_an_even_loudness() {
    assert_even(75);
}
