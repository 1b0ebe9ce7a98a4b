//! The `train` program.

fn main() -> std::process::ExitCode {
    inarow::run_trainer()
}
