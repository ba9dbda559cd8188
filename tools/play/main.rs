//! `kyotai` without its tools.

fn main() -> std::process::ExitCode {
    kyotai_play::main()
}
