//! The `curvegen` command.

fn main() -> std::process::ExitCode {
    curvegen::internal::run()
}
