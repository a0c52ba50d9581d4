//! The `heapspec` command.

fn main() -> std::process::ExitCode {
    heapspec::main()
}
