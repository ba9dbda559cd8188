//! Writes the inputs that fuzzing starts from, in a folder for each target.

fn main() -> std::io::Result<()> {
    let corpus = std::path::PathBuf::from(std::env::args_os().nth(1).expect("name a folder"));
    for (name, _, seeds) in kyotai_fuzz::targets() {
        std::fs::create_dir_all(corpus.join(name))?;
        for (number, seed) in seeds.iter().enumerate() {
            std::fs::write(corpus.join(name).join(format!("seed-{number}")), seed)?;
        }
    }
    Ok(())
}
