extern crate std;

use std::string::{String, ToString};
use std::vec::Vec;

use kyotai_format::input::{Boot, Button, Input, Language, Prompts, Saved, View};
use kyotai_format::limits::SAVE_BYTES;

use super::*;
use crate::Monkey;

fn steps(text: &str) -> Vec<Step> {
    let mut replay = Replay::parse(text).unwrap();
    core::iter::from_fn(|| replay.next_step()).collect()
}

fn error(body: &str) -> String {
    Replay::parse(std::format!("kyotai-replay 1\n{body}")).err().expect(body).to_string()
}

#[test]
fn a_script_plays_as_written() {
    let steps = steps(
        "kyotai-replay 1\n2 right a # run\n0 b\nlang ja\n1 2:up stick=-5,9 pointer=3,4 click",
    );
    let mut last = Input::default();
    last.pads[1].buttons = Button::Up.bit();
    last.pads[0].left_stick = [-5, 9];
    (last.pointer.at, last.pointer.buttons, last.pointer.present) = ([3, 4], 1, 1);
    let run = Input::holding(&[Button::Right, Button::A]);
    assert_eq!(steps.iter().map(|step| step.input).collect::<Vec<_>>(), [run, run, last]);
    assert_eq!([steps[1].view.language, steps[2].view.language], Language::ALL);
}

#[test]
fn a_script_typed_in_other_ways_is_the_same() {
    let clean = "kyotai-replay 1\ncart hello\nseed 7\n12 right 2:a stick=-5,9\n";
    for typed in [
        "\u{feff}kyotai-replay 1\r\n\r\ncart hello\r\nseed 7\r\n12 right 2:a stick=-5,9",
        "# mine\r KYOTAI-REPLAY\t1 \rCart: Hello\rseed = 7\r12 Right+2 : A  stick = -5, 9 \r",
        "ｋｙｏｔａｉ－ｒｅｐｌａｙ　１\nｃａｒｔ：ｈｅｌｌｏ\nseed\u{a0}７\n１２　ＲＩＧＨＴ　２：ａ　stick＝ー５、９＃はしる",
    ] {
        assert_eq!(steps(typed), steps(clean), "{typed}");
        assert_eq!(Replay::parse(typed).unwrap().header(), Replay::parse(clean).unwrap().header());
    }
}

#[test]
fn mistakes_name_their_line_and_fix() {
    assert!(error("\n5 rihgt").starts_with("line 3: `rihgt` should be one of up, down"));
    assert!(error("right").starts_with("line 2: `right` should be a number of frames"));
    assert!(error("10 right 2 left").starts_with("line 2: `2` should be one of"));
    assert_eq!(error("1 5:a"), "line 2: `5` should be a pad from 1 to 4");
    assert_eq!(
        error("1 stick=3"),
        "line 2: the line ends where there should be a lean from -127 to 127"
    );
    assert_eq!(error("1 pointer=320,0"), "line 2: `320` should be a column from 0 to 319");
    assert!(error("1 click").contains("add pointer=X,Y"));
    assert!(error("1\nseed 3").contains("move it above the frames"));
    assert!(error("seed 3\nseed 4").contains("given already"));
    assert!(error("seed 1 000").starts_with("line 2: `000` should be left out"));
    assert!(error("save 1 abc").contains("pairs of hexadecimal digits"));
    assert!(error("5184000\n1").starts_with("line 3: the replay passes the limit of 24 hours"));
    assert!(error("99999999999").contains("24 hours"));
    let first_line = |text| Replay::parse(text).err().unwrap().to_string();
    assert_eq!(first_line(""), "line 1: a replay starts with the line `kyotai-replay 1`");
    assert_eq!(first_line("\n10 a"), "line 2: a replay starts with the line `kyotai-replay 1`");
    assert!(first_line("kyotai-replay 2\nwho knows").contains("needs a newer Kyotai"));
}

#[test]
fn what_is_written_is_read_back() {
    let boot = Boot {
        seed: u64::MAX,
        kiosk: true,
        save: Some(Saved { version: 3, bytes: &[0, 0xab, 255] }),
    };
    let (mut text, mut monkey) = (String::new(), Monkey::new(1));
    let mut writer = Writer::start(&mut text, "hello", Some(0xfeed), &boot).unwrap();
    let other = View { language: Language::Japanese, prompts: [Prompts::Keys1; 4], calm: true };
    let check = |frame: u32| (!(70..75).contains(&frame)).then_some(frame as u16 * 3);
    let written: Vec<_> = (0..1000)
        .map(|frame| {
            let view = if frame / 130 % 2 == 1 { other } else { View::default() };
            let step = Step { input: monkey.next_input(), view };
            writer.frame(&mut text, step, check(frame)).unwrap();
            step
        })
        .collect();
    writer.flush(&mut text).unwrap();

    let mut replay = Replay::parse(&text).unwrap();
    assert_eq!(replay.boot(&mut [0; SAVE_BYTES]), boot);
    assert_eq!((replay.header().revision, replay.header().frames), (Some(0xfeed), 1000));
    assert_eq!(steps(&text), written);
    for frame in 0..1000 {
        assert_eq!(replay.check(frame), check(frame), "frame {frame}");
    }
    assert_eq!(replay.check(1000), None);
}

#[test]
fn the_frames_left_count_down_and_take_a_line_only_when_they_jump() {
    let left = [0, 0, 9, 8, 7, 3, 2, 1, 1, 0];
    let mut text = heapless::String::<256>::new();
    let mut writer = Writer::start(&mut text, "toy", None, &Boot::default()).unwrap();
    for frames_left in left {
        let step = Step { input: Input { frames_left, ..Input::IDLE }, ..Step::default() };
        writer.frame(&mut text, step, None).unwrap();
    }
    writer.flush(&mut text).unwrap();
    assert!(text.ends_with("2\nframes-left 9\n3\nframes-left 3\n4\nframes-left 0\n1\n"), "{text}");
    let mut replay = Replay::parse(text).unwrap();
    assert_eq!(left.map(|_| replay.next_step().unwrap().input.frames_left), left);
}

#[test]
fn the_date_takes_a_line_only_when_it_changes() {
    let dates = [20261231, 20261231, 20270101, 0];
    let mut text = heapless::String::<256>::new();
    let mut writer = Writer::start(&mut text, "toy", None, &Boot::default()).unwrap();
    for date in dates {
        let step = Step { input: Input { date, ..Input::IDLE }, ..Step::default() };
        writer.frame(&mut text, step, None).unwrap();
    }
    writer.flush(&mut text).unwrap();
    assert!(text.ends_with("date 20261231\n2\ndate 20270101\n1\ndate 0\n1\n"), "{text}");
    let mut replay = Replay::parse(text).unwrap();
    assert_eq!(dates.map(|_| replay.next_step().unwrap().input.date), dates);
    assert!(Replay::parse("kyotai-replay 1\ndate 29122026").is_err());
}
