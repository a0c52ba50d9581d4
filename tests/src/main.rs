//! The `heapspec` command, for the tests to run.

fn main() -> std::process::ExitCode {
    heapspec::main()
}
