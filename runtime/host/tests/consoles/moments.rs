//! Quick saves and suspended games that outlast the console, and frames that are undone.

use std::fs;
use std::path::Path;

use kyotai::Button;
use kyotai_format::input::Input;
use kyotai_host::{CartImage, Console, Habits, HomeConsole, MomentFile, Session, Setup, Source};
use kyotai_machine::replay::Step;
use tempfile::tempdir;

use crate::counter::shelve;
use crate::driver::Driver;
use crate::system_menu::{QUICK_LOAD, QUICK_SAVE, RESTART, kept, playing};
use crate::toy::{carts, data, launcher_of};

fn close(mut player: Driver<HomeConsole>) {
    player.console.close(&mut player.video).unwrap();
}

fn moments(data: &Path) -> Vec<String> {
    let names = data.join("moments").read_dir().unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.retain(|name| !name.ends_with(".lock"));
    names.sort();
    names
}

#[test]
fn a_quick_save_and_the_game_in_play_survive_quitting() {
    let (mut player, folder) = playing();
    player.press(&format!("right {QUICK_SAVE} down"));
    let left = player.toy();
    close(player);

    let mut again = launcher_of(folder.path(), carts());
    again.press("a");
    assert_eq!((again.toy().score, again.toy().frame), (1001, left.frame + 1));
    again.press(QUICK_LOAD);
    assert_eq!(again.toy().score, 1);
}

#[test]
fn a_replaced_cart_is_kept_for_its_moment_until_a_restart() {
    let folder = tempdir().unwrap();
    shelve(folder.path(), "counter", 1);
    let mut player = launcher_of(folder.path(), carts());
    player.press("left a 40");
    close(player);

    shelve(folder.path(), "counter", 2);
    let mut again = launcher_of(folder.path(), carts());
    again.press("a");
    assert_eq!(again.counter(), Some((42, 1)));
    again.press(RESTART);
    assert_eq!(again.counter(), Some((1, 2)));
}

#[test]
fn a_changed_bundled_game_keeps_the_moment_and_offers_its_save() {
    let changed = || {
        carts().into_iter().map(|mut cart: CartImage| {
            cart.build += 1;
            cart
        })
    };
    for (answer, score) in [("a", 1001), ("down a", 1)] {
        let (mut player, folder) = playing();
        player.press(&format!("right select {QUICK_SAVE} down select"));
        close(player);
        let before = fs::read(folder.path().join("moments/toy.quick")).unwrap();

        let mut again = launcher_of(folder.path(), changed().collect());
        again.press(&format!("a a {QUICK_LOAD} {answer}"));
        assert_eq!(again.toy().score, score);
        again.press(QUICK_SAVE);
        assert_eq!(moments(folder.path()), ["toy-1.earlier", "toy-2.earlier", "toy.quick"]);
        assert_eq!(fs::read(folder.path().join("moments/toy-2.earlier")).unwrap(), before);
    }
}

#[test]
fn a_game_left_before_its_latest_save_is_gone_back_to_only_by_choice() {
    for (answer, score) in [("a", 1001), ("down a", 2)] {
        let (mut player, folder) = playing();
        player.press("right select right");
        close(player);
        let mut killed = launcher_of(folder.path(), carts());
        killed.press(&format!("a {RESTART} down select"));
        std::mem::forget(killed);

        let mut again = launcher_of(folder.path(), carts());
        again.press(&format!("a {answer}"));
        assert_eq!(again.toy().score, score);
    }
}

#[test]
fn a_damaged_moment_is_kept_and_the_game_starts_from_its_save() {
    let (mut player, folder) = playing();
    player.press("right select down");
    close(player);
    let path = folder.path().join("moments/toy.suspended");
    let mut bytes = fs::read(&path).unwrap();
    bytes[40] ^= 1;
    fs::write(&path, &bytes).unwrap();

    let mut again = launcher_of(folder.path(), carts());
    again.press("a");
    assert_eq!(again.toy().score, 1);
    assert_eq!(fs::read(folder.path().join("moments/toy-1.earlier")).unwrap(), bytes);
}

#[test]
fn a_frame_that_is_undone_saves_and_scores_nothing() {
    let folder = tempdir().unwrap();
    let mut setup = Setup::new(Source::live());
    (setup.saves, setup.history) = (Some(data(folder.path())), true);
    let mut session = Session::start(&carts()[0], setup).unwrap();
    let (mut game, save) = (session.game(), folder.path().join("saves/toy.save"));
    let step = |buttons| Step { input: Input::holding(buttons), view: Default::default() };
    game.advance(step(&[]), &mut || {});
    game.confirm();

    game.advance(step(&[Button::Down, Button::Select, Button::Y]), &mut || {});
    game.advance(step(&[]), &mut || {});
    game.undo();
    game.write_save().unwrap();
    assert!(!save.exists() && game.progress.ranked_result().is_none());

    game.advance(step(&[Button::Right, Button::Select, Button::Y]), &mut || {});
    game.confirm();
    assert_eq!(game.progress.ranked_result().map(|result| result.score), Some(1));
    assert!(save.exists() && game.progress.frame() == 2);
}

#[test]
fn the_samples_of_the_first_formats_open_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures");
    let file = MomentFile::read(&fixtures.join("moment-1/starter.moment")).unwrap();
    let cart = CartImage::load(&fixtures.join("cart-1/starter.cart")).unwrap();
    let start = || Session::start(&cart, Setup::new(Source::monkey(0))).unwrap();
    let (mut restored, mut played, mut video) =
        (start(), start(), kyotai_host::SoftwareChip::default());
    restored.take_up(&file.moment(), false).unwrap();
    assert_eq!(restored.frame(), 200);
    let pictures = [&mut restored, &mut played].map(|session| {
        while session.frame() < 300 {
            session.step(Default::default(), Default::default(), &mut video).unwrap();
        }
        let mut pixels = kyotai_host::black_frame();
        session.scene(Default::default()).unwrap().render(&mut pixels, None);
        (pixels, *session.samples())
    });
    assert!(pictures[0] == pictures[1]);

    let folder = tempdir().unwrap();
    fs::copy(fixtures.join("moment-1").join(Habits::FILE), folder.path().join(Habits::FILE))
        .unwrap();
    let habits = Habits { fullscreen: true, last_game: "starter".into(), ..Habits::default() };
    assert_eq!(kept::<Habits>(&folder, Habits::FILE), habits);
}
