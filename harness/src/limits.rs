//! How much input the harness takes. `docs/limits.md` states these for users.

use heapspec_spec::Bytes;

/// The size of a file.
pub(crate) const FILE: Bytes = Bytes::mib(32);
/// The size of one document in it.
pub(crate) const DOCUMENT: Bytes = Bytes::mib(8);
/// How deep brackets may nest.
pub(crate) const NESTING: usize = 100;
/// The values in a file once aliases, rows and profiles are expanded.
pub(crate) const VALUES: usize = 8_000_000;
/// The fields of all a case's classes, inherited ones included.
pub(crate) const FIELDS: usize = 1_000_000;
/// A case's steps, allocations and stores once repeats and shapes are expanded.
pub(crate) const OPERATIONS: u64 = 10_000_000;
/// The mutators of one `threads` step.
pub(crate) const THREADS: u64 = 256;
/// The operations of one `threads` step, which travel as a single request.
pub(crate) const THREAD_OPERATIONS: u64 = 1_000_000;
/// The allocations of a case that is run with a collection before each.
pub(crate) const STRESSED_ALLOCATIONS: usize = 5_000;
/// The length of an adapter's reply.
pub(crate) const REPLY: Bytes = Bytes::mib(32);
/// How much of an adapter's standard error is kept, from the end.
pub(crate) const STDERR: Bytes = Bytes::kib(8);
