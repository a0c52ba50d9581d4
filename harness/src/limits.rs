//! How much input the harness takes. `docs/limits.md` states these for users.

use heapspec_spec::Bytes;

/// The size of a file.
pub(crate) const FILE: Bytes = Bytes::mib(32);
/// The size of one document in it.
pub(crate) const DOCUMENT: Bytes = Bytes::mib(8);
/// How deep brackets may nest.
pub(crate) const BRACKETS: usize = 100;
/// How deep lists and maps may nest, with brackets or without.
pub(crate) const LEVELS: usize = 128;
/// The `%TAG` directives of a file.
pub(crate) const TAG_DIRECTIVES: usize = 100;
/// The values in all the files of a suite once aliases, rows and profiles are expanded.
pub(crate) const VALUES: usize = 8_000_000;
/// The warnings that are kept of one file.
pub(crate) const WARNINGS: usize = 100;
/// The fields of all a case's classes, inherited ones included.
pub(crate) const FIELDS: usize = 1_000_000;
/// A case's steps, allocations and stores once repeats and shapes are expanded.
pub(crate) const OPERATIONS: u64 = 10_000_000;
/// A case's operations together with the values so far: they are in memory at the same time.
pub(crate) const OPERATIONS_AND_VALUES: u64 = 12_000_000;
/// The operations of all the cases of a file, with the names that they look up.
pub(crate) const FILE_OPERATIONS: u64 = 50_000_000;
/// How many references the walks at `expect` and `threads` may follow for each operation, and how
/// many more in all.
pub(crate) const WALKING: u64 = 32;
pub(crate) const FREE_WALKING: u64 = 250_000;
/// The mutators of one `threads` step.
pub(crate) const THREADS: u64 = 256;
/// The operations of one `threads` step, which travel as a single request.
pub(crate) const THREAD_OPERATIONS: u64 = 1_000_000;
/// The fields and elements that are checked of the objects that one `threads` step allocates.
pub(crate) const THREAD_SLOTS: u64 = 6_000_000;
/// The allocations of a case that is run with a collection before each.
pub(crate) const STRESSED_ALLOCATIONS: usize = 5_000;
/// The length of an adapter's reply.
pub(crate) const REPLY: Bytes = Bytes::mib(32);
/// How much of an adapter's standard error is kept, from the end.
pub(crate) const STDERR: Bytes = Bytes::kib(8);

/// The milliseconds that the `wait` steps of a case come to.
pub(crate) const WAITING: u64 = 5000;

/// The numbers in one batch of replies.
pub(crate) const BATCH: usize = 1 << 20;
