//! The `kyotai` program.

fn main() -> std::process::ExitCode {
    kyotai_cli::main()
}
