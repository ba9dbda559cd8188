//! The crates as `cargo package` leaves them.

/// A packaged crate names its neighbours without their paths, and a registry may hold someone
/// else's crate under a plain word such as `greed`.
#[test]
fn crates_that_others_use_carry_the_consoles_name() {
    let workspace = cargo_metadata::MetadataCommand::new().no_deps().exec().unwrap();
    let used: Vec<_> = (workspace.packages.iter())
        .flat_map(|package| &package.dependencies)
        .filter(|dependency| dependency.path.is_some())
        .map(|dependency| dependency.name.as_str())
        .collect();
    assert!(used.contains(&"kyotai"));
    let plain: Vec<_> = used.iter().filter(|name| !name.starts_with("kyotai")).collect();
    assert!(plain.is_empty(), "name these kyotai-…: {plain:?}");
}
