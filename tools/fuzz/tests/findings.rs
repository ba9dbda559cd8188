//! The seeds reach the depths of their readers, and whatever fuzzing once found stays mended.

use std::collections::BTreeSet;

use kyotai_format::command::{Command, Op};

#[test]
fn seeds_are_accepted_and_no_finding_panics() {
    for (name, read, seeds) in kyotai_fuzz::targets() {
        assert_eq!(seeds.iter().position(|seed| !read(seed)), None, "{name}");
        assert!(!read(b"\xff\xff\xff\xff"), "{name}");
        for finding in std::fs::read_dir(format!("findings/{name}")).into_iter().flatten() {
            read(&std::fs::read(finding.unwrap().path()).unwrap());
        }
    }
}

#[test]
fn the_seeds_have_every_drawing_command() {
    let (.., seeds) = kyotai_fuzz::targets().into_iter().find(|it| it.0 == "list").unwrap();
    let mut ops = BTreeSet::new();
    for seed in seeds {
        let words: Vec<_> = seed.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        let mut rest = &words[..];
        while let Some(Command { head, .. }) = Command::at(rest) {
            ops.insert(head.op.0);
            rest = &rest[head.words.into()..];
        }
    }
    assert_eq!(ops, (Op::FILL.0..=Op::CARRY.0).filter(|&op| op != Op::INSET.0).collect());
}
