//! What `kyotai watch` asks of its window.

use std::sync::mpsc::channel;

use kyotai_console::Controls;
use kyotai_host::{Build, Console, Home, HomeConsole, SoftwareChip};
use tempfile::tempdir;

use crate::toy::{carts, data};

#[test]
fn only_the_wait_for_a_first_cart_may_be_drawn_seldom() {
    let (folder, (compiler, builds)) = (tempdir().unwrap(), channel());
    let home = Home::open(data(folder.path())).unwrap();
    let mut console = HomeConsole::watch(home, builds).unwrap();
    let (failed, done) = (Build::Failed("no".into()), Build::Done(carts().remove(0)));
    let is_waiting = [Build::Started, failed, Build::Started, done, Build::Started].map(|news| {
        compiler.send(news).unwrap();
        console.update(&Controls::default(), &mut SoftwareChip::default()).unwrap().is_waiting
    });
    assert_eq!(is_waiting, [true, false, true, false, false]);
}
