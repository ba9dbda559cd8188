//! Compiles the assets.

fn main() {
    kyotai_assets::build();
}
