//! What is sent for each frame, in one piece.
//!
//! The first word is the number of groups of opaque commands, with the number of all groups in its
//! high half. The groups follow: the opaque commands from the front, and then those that blend,
//! from the back. Each command is a word, with its place in the upload and, in the high half, its
//! place in drawing order, from 1; zeros fill a group up. Last comes the list.

use kyotai_format::command::{self, Blend, Command, Op};
use kyotai_format::list::LIST_WORDS;
use kyotai_format::rom::Kind;
use kyotai_machine::{Banks, Scene};

use crate::shader::{GROUP, GROUPS};

pub(crate) const UPLOAD_WORDS: usize = 1 + GROUPS * GROUP + LIST_WORDS;
const _: () = assert!(UPLOAD_WORDS * 4 <= 64 * 1024, "the budget for a frame's upload");

pub(crate) struct Upload(Vec<u32>);

impl Upload {
    pub(crate) fn new() -> Self {
        Self(Vec::with_capacity(UPLOAD_WORDS))
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }

    pub(crate) fn groups(&self) -> u32 {
        self.0[0] >> 16
    }

    /// No scene is a black one.
    pub(crate) fn lay_out(&mut self, scene: Option<Scene>) {
        self.0.clear();
        self.0.push(0);
        let Some(scene) = scene else { return };
        let numbered = (1..scene.order().len() as u32 + 1).zip(scene.order());
        let listed = numbered.map(|(depth, &place)| u32::from(place) | depth << 16);
        let command = |listed: u32| {
            Command::at(&scene.words()[usize::from(listed as u16)..]).expect("it was checked")
        };
        let is_opaque = |&listed: &u32| is_opaque(command(listed), scene.banks());
        let opaque_groups = self.add_groups(listed.clone().rev().filter(is_opaque));
        let groups = self.add_groups(listed.filter(|listed| !is_opaque(listed)));
        self.0[0] = opaque_groups | groups << 16;

        let list_start = self.0.len();
        self.0.extend_from_slice(scene.words());
        let (order, list) = self.0.split_at_mut(list_start);
        for listed in order[1..].iter_mut().filter(|listed| **listed != 0) {
            if let Some(swaps) = swaps_of(command(*listed)) {
                sort_swaps(&mut list[usize::from(*listed as u16)..][swaps]);
            }
            *listed += list_start as u32;
        }
    }

    /// Gives the number of groups so far.
    fn add_groups(&mut self, commands: impl Iterator<Item = u32>) -> u32 {
        self.0.extend(commands);
        let groups = (self.0.len() - 1).div_ceil(GROUP);
        self.0.resize(1 + groups * GROUP, 0);
        groups as u32
    }
}

fn is_opaque(command: Command, banks: &Banks) -> bool {
    let picture = || banks.get(command.source()?.picture, Kind::PICTURE);
    command.head.blend == Blend::OPAQUE && picture().is_none_or(|it| it.levels().is_empty())
}

/// Where among its words a command has swaps.
fn swaps_of(command: Command) -> Option<std::ops::Range<usize>> {
    let (count, tail) = match command.head.op {
        Op::TILES => command.body::<command::Tiles>().map(|(body, tail)| (body.swaps, tail))?,
        Op::PLANE => command.body::<command::Plane>().map(|(body, tail)| (body.swaps, tail))?,
        _ => return None,
    };
    let start = usize::from(command.head.words) - tail.len();
    Some(start..start + usize::from(count))
}

/// By tile, so that the shader can halve its search. The first of equal ones counts, and the
/// standard library's stable sort may allocate.
fn sort_swaps(swaps: &mut [u32]) {
    for next in 1..swaps.len() {
        let tile = swaps[next] as u16;
        let place = swaps[..next].partition_point(|&swap| swap as u16 <= tile);
        swaps[place..=next].rotate_right(1);
    }
}
