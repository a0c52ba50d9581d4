//! A whole heap, from a dump or a histogram: what the same objects would take in each setting.

mod dump;
mod hierarchy;
mod histogram;
mod origin;
mod report;
mod table;

use std::{fs::File, io, path::Path, process::ExitCode};

use anyhow::{Context, Result, ensure};
use heapspec_classes::Library;
use heapspec_dumps::Heap;
use heapspec_spec::Profile;

use self::origin::Fit;
use self::report::{Report, Row};
use super::settings::Setting;
use crate::output::{self, Format};

const STANDARD_INPUT: &str = "-";

/// The class of mirrors: the objects that stand for classes, and hold their static fields.
const CLASS: &str = "java.lang.Class";

/// What histograms call the arrays that fill unused space. Until JDK 17 they are plain `int[]`.
const FILLERS: [&str; 2] = ["[Ljdk.internal.vm.FillerElement;", "jdk.internal.vm.FillerArray"];

/// A heap's objects, as one kind of file describes them.
trait Objects {
    /// The release nearest to the one that wrote the file.
    fn release(&self) -> Option<Profile>;

    /// Whether `setting` gives the commonest classes the sizes that the file shows.
    fn fit(&self, setting: &Setting) -> Fit;

    /// The classes, with their bytes in each of `settings`. The file is taken to come from the one
    /// at `baseline`.
    fn rows(&self, settings: &[&Setting], baseline: usize) -> Result<Vec<Row>>;
}

/// The argument that is a dump or a histogram, if one is.
pub(super) fn among(arguments: &[String]) -> Result<Option<&str>> {
    let Some(heap) = arguments.iter().find(|argument| is_heap(argument)) else { return Ok(None) };
    ensure!(
        arguments.len() == 1,
        "{heap} is a whole heap, so it must be the only argument: give its classes with --class-path"
    );
    Ok(Some(heap))
}

/// A pipe can be read only once, so it is not looked into.
fn is_heap(argument: &str) -> bool {
    let path = Path::new(argument);
    argument == STANDARD_INPUT
        || [".hprof", ".hprof.gz"].iter().any(|suffix| argument.ends_with(suffix))
        || path.is_file() && File::open(path).and_then(Heap::is_in).unwrap_or(false)
}

pub(super) fn run(
    file: &str,
    library: &Library,
    settings: &[Setting],
    format: Format,
) -> Result<ExitCode> {
    let report = match read(file).with_context(|| format!("cannot read {file}"))? {
        Heap::Dump(dump) => {
            Report::new(file, "dump", &dump::Objects::new(dump, library)?, settings)
        }
        Heap::Histogram(histogram) => {
            Report::new(file, "histogram", &histogram::Objects::new(histogram, library)?, settings)
        }
    }?;
    match format {
        Format::Text => output::print(table::draw(&report)),
        Format::Json => output::print_json(&report),
    }?;
    Ok(ExitCode::SUCCESS)
}

fn read(file: &str) -> Result<Heap> {
    Ok(if file == STANDARD_INPUT {
        Heap::read(io::stdin())
    } else {
        Heap::read(File::open(file)?)
    }?)
}
