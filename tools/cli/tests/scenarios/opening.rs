//! A `.cart` that is opened from a file manager.

use std::fs;

use crate::rigs::console::Desk;
use crate::rigs::{signal, wait_for};

const CART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/cart-2/timed.cart");

#[test]
fn after_associate_the_desktop_opens_a_cart_and_it_plays() {
    let mut desk = Desk::new();
    let name = "my ゲーム (2).CART";
    fs::copy(CART, desk.path(name)).unwrap();
    assert!(desk.command("associate").env("PATH", "/usr/bin").status().unwrap().success());

    // What GNOME's file manager calls. It ends, and leaves the console running.
    let mut gio = desk.program("gio");
    assert!(gio.args(["open", name]).env("PATH", "/usr/bin").status().unwrap().success());
    desk.focus();
    let console = desk.display.xdotool(&format!("getwindowpid {}", desk.window)).parse().unwrap();
    let has_played = || desk.read(".local/share/kyotai/habits.toml").contains("timed");
    let class = desk.display.client("xprop", &format!("-id {} WM_CLASS", desk.window));
    wait_for("the cart to start", has_played);
    signal(console, "TERM");
    assert!(String::from_utf8(class).unwrap().contains("\"kyotai\""));
}

#[test]
fn a_damaged_cart_opens_the_launcher_with_the_reason() {
    let mut desk = Desk::new();
    fs::write(desk.path("cut.cart"), &fs::read(CART).unwrap()[..99]).unwrap();
    desk.launch(desk.command("cut.cart --data-dir data"));
    wait_for("the reason", || desk.read("stderr").contains("cut.cart: this cart is damaged"));
    desk.assert_running();
}
