//! What is left undrawn and unsent on a board is never missed, in any bundled game.

use kyotai::host::Declared;
use kyotai_boards::{Board, Console, Controls, Language, Panel, Picture, Player, Strip, StripRoom};
use kyotai_machine::replay::Replay;

use super::image::pixels;

struct Narrow<'a> {
    pixels: &'a std::cell::RefCell<Vec<u16>>,
    clock: u32,
}

impl Board for Narrow<'_> {
    fn show(&mut self, Strip { left, top, width, pixels }: Strip) {
        for (row, pixels) in (usize::from(top)..).zip(pixels.chunks(width.into())) {
            self.pixels.borrow_mut()[row * 320 + usize::from(left)..][..pixels.len()]
                .copy_from_slice(pixels);
        }
    }

    fn paint(
        &mut self,
        picture: Picture,
        room: &mut StripRoom,
        _: &mut dyn FnMut(&mut Self) -> bool,
    ) {
        picture.for_each(|band| band.draw(room).into_iter().for_each(|strip| self.show(strip)));
    }

    fn controls(&mut self) -> Controls {
        Controls::default()
    }

    fn clock(&mut self) -> u32 {
        self.clock
    }

    /// As on a slow panel, two frames pass from one picture to the next.
    fn wait(&mut self) {
        self.clock += 2;
    }
}

fn shows_the_desktops_pictures<C: Declared>() {
    let (shown, mut room) = (vec![1; 320 * 240].into(), [0; kyotai::SAVE_BYTES]);
    let (mut console, mut board) =
        (Console::<C>::new(Panel::FULL, Language::English), Narrow { pixels: &shown, clock: 0 });
    let mut player = Player::new(&mut console, &mut board, 0);
    player.rehearse(0);
    let mut demo =
        Replay::parse(if C::INFO.heaviest.is_empty() { C::INFO.demo } else { C::INFO.heaviest })
            .unwrap();
    let mut desktop = kyotai_test::Console::<C>::booted(demo.boot(&mut room));
    for picture in 0..450 {
        player.turn();
        (0..2).for_each(|_| _ = desktop.step(demo.next_step().unwrap().input));
        assert!(
            picture % 15 != 0 || *shown.borrow() == pixels(&desktop.picture()),
            "{}, picture {picture}",
            C::INFO.id
        );
    }
}

#[test]
fn every_bundled_demo_shows_the_desktops_pictures() {
    macro_rules! each {
        ($($cart:ident)*) => { $(shows_the_desktops_pictures::<$cart::__Cart>();)* };
    }
    kyotai_cli::with_bundled_carts!(each);
}
