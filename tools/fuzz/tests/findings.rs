//! The seeds reach the depths of their readers, and whatever fuzzing once found stays mended.

#[test]
fn seeds_are_accepted_and_no_finding_panics() {
    for (name, read, seeds) in kyotai_fuzz::targets() {
        assert!(seeds.iter().all(|seed| read(seed)) && !read(b"\xff\xff\xff\xff"), "{name}");
        for finding in std::fs::read_dir(format!("findings/{name}")).into_iter().flatten() {
            read(&std::fs::read(finding.unwrap().path()).unwrap());
        }
    }
}
