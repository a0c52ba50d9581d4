//! Every case of the suite as a test of the reference, with its verifier on.

use heapspec_adapter_reference::Reference;
use heapspec_harness::Tests;

fn main() -> std::process::ExitCode {
    Tests::default().option("verify").strict().run(|| Box::new(Reference::default()))
}
