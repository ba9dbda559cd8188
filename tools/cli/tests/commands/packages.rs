//! How the crates depend on each other, and which are published.

use cargo_metadata::{DependencyKind, Metadata, MetadataCommand};

fn workspace() -> Metadata {
    MetadataCommand::new().no_deps().exec().unwrap()
}

/// A packaged crate names its neighbours without their paths, and a registry may hold someone
/// else's crate under a plain word such as `greed`.
#[test]
fn crates_that_others_use_carry_the_consoles_name() {
    let workspace = workspace();
    let used: Vec<_> = (workspace.packages.iter())
        .flat_map(|package| &package.dependencies)
        .filter(|dependency| dependency.path.is_some())
        .map(|dependency| dependency.name.as_str())
        .collect();
    assert!(used.contains(&"kyotai"));
    let plain: Vec<_> = used.iter().filter(|name| !name.starts_with("kyotai")).collect();
    assert!(plain.is_empty(), "name these kyotai-…: {plain:?}");
}

#[test]
fn nothing_in_the_runtime_links_a_tool() {
    let workspace = workspace();
    let [runtime, tools] = ["runtime", "tools"].map(|name| workspace.workspace_root.join(name));
    let linked: Vec<_> = (workspace.packages.iter())
        .filter(|package| package.manifest_path.starts_with(&runtime))
        .flat_map(|package| package.dependencies.iter().map(move |used| (&package.name, used)))
        .filter(|(_, used)| used.kind == DependencyKind::Normal)
        .filter_map(|(user, used)| Some((user, used.path.as_ref()?)))
        .collect();
    assert!(!linked.is_empty());
    for (user, used) in linked {
        assert!(!used.starts_with(&tools), "{user} links {used}");
    }
}
