//! The objects of a heap dump. It has every class's fields and every array's length, so nearly all
//! sizes are exact.

use std::{
    cmp::{Ordering, Reverse},
    collections::HashMap,
};

use anyhow::Result;
use heapspec_classes::{Category, Declaration, Field, Library, OBJECT};
use heapspec_dumps::Lengths;
use heapspec_dumps::hprof::{self, Dump, STACK_CHUNK};
use heapspec_reference::layout::DataModel;
use heapspec_spec::{Bytes, Kind, Loader, Profile};

use super::hierarchy::Hierarchy;
use super::origin::{Fit, SAMPLE};
use super::report::{Doubt, Row};
use super::{CLASS, FILLERS, Objects as _, Setting};

const INTS: &str = "[I";

pub(super) struct Objects<'a> {
    dump: Dump,
    release: Option<Profile>,
    /// The dump's classes in the dump's order.
    hierarchy: Hierarchy<'a>,
    /// The positions of the commonest classes whose spacing is known.
    sample: Vec<usize>,
}

impl<'a> Objects<'a> {
    pub(super) fn new(mut dump: Dump, library: &'a Library) -> Result<Self> {
        let release = release(&dump);
        let newest = *Profile::ALL.last().expect("there are profiles");
        let mut hierarchy = Hierarchy::new(library);
        for position in 0..dump.classes.len() {
            let superclass = dump.classes[position].superclass;
            let name = superclass.map(|it| dump.classes[it].name.clone()).filter(|it| it != OBJECT);
            let class = &mut dump.classes[position];
            let mut declaration = Declaration { superclass: name, ..declaration(class) };
            if let Some(known) = library.find(&class.name, release.unwrap_or(newest))? {
                annotate(&mut declaration, &known);
            }
            hierarchy.add(declaration, superclass);
        }

        let is_spaced = |&position: &usize| spacing(&dump.classes[position]).is_some();
        let mut sample: Vec<_> = (0..dump.classes.len()).filter(is_spaced).collect();
        sample.sort_by_key(|&position| Reverse(dump.classes[position].instances));
        sample.truncate(SAMPLE);
        Ok(Self { dump, release, hierarchy, sample })
    }

    fn instances(&self, settings: &[&Setting], baseline: usize) -> Result<Vec<Row>> {
        let classes = &self.dump.classes;
        let row = |class: &hprof::Class| {
            Row::new(&class.name, class.instances + self.hidden_instances(class))
        };
        let mut rows: Vec<_> = classes.iter().map(row).collect();
        let primitives: u64 =
            classes.iter().filter(|it| is(it, CLASS)).map(|it| it.instances).sum();
        let mut mirrors = Row::new(CLASS, classes.len() as u64 + primitives);
        mirrors.estimated = Some(Doubt::Mirrors);

        let is_spaced = self.fit(settings[baseline]).is_close();
        for (column, setting) in settings.iter().enumerate() {
            let mut sizes = self.hierarchy.sizes(setting);
            let mut mirror_bytes = sizes.bare_mirror()? * primitives;
            for (position, (class, row)) in classes.iter().zip(&mut rows).enumerate() {
                mirror_bytes += sizes.mirror(position)?;
                let size = sizes.instance(position);
                let mut bytes = size * row.instances;
                if is(class, STACK_CHUNK) {
                    bytes += self.dump.stacks.total(|words| stack(&setting.model, size, words));
                }
                row.bytes.push(bytes);
                if is_spaced && column == baseline && spacing(class).is_some_and(|it| it != size) {
                    row.estimated = Some(Doubt::Spacing);
                }
            }
            mirrors.bytes.push(mirror_bytes);
        }
        rows.retain(|row| row.name != CLASS);
        rows.push(mirrors);
        Ok(rows)
    }

    /// Until JDK 8 the JVM keeps an `Object` to mark deleted JNI handles with, and does not dump it.
    fn hidden_instances(&self, class: &hprof::Class) -> u64 {
        (is(class, OBJECT) && matches!(self.release, Some(Profile::Jdk7 | Profile::Jdk8))).into()
    }

    fn arrays(&self, settings: &[&Setting]) -> Vec<Row> {
        let row = |name: &str, element, lengths: &Lengths, estimated| {
            let bytes =
                |it: &&Setting| lengths.total(|length| it.model.array(element).size(length));
            let bytes = settings.iter().map(bytes).collect();
            Row { bytes, estimated, ..Row::new(name, lengths.count()) }
        };
        let Dump { classes, arrays, fillers, .. } = &self.dump;
        let filler_class =
            FILLERS.into_iter().find(|name| classes.iter().any(|it| it.name == *name));
        let rows = arrays.iter().map(|it| {
            let may_hold_fillers = it.name == INTS && filler_class.is_some();
            let doubt = it.is_cut.then_some(Doubt::CutArrays);
            row(
                &it.name,
                it.element,
                &it.lengths,
                doubt.or(may_hold_fillers.then_some(Doubt::Fillers)),
            )
        });
        let fillers = row(filler_class.unwrap_or(INTS), Kind::Int, fillers, Some(Doubt::Fillers));
        let may_have_fillers = filler_class.is_some() || fillers.instances > 0;
        rows.chain(may_have_fillers.then_some(fillers)).collect()
    }
}

impl super::Objects for Objects<'_> {
    fn release(&self) -> Option<Profile> {
        self.release
    }

    fn fit(&self, setting: &Setting) -> Fit {
        let (mut sizes, mut fit) = (self.hierarchy.sizes(setting), Fit::default());
        for &class in &self.sample {
            match self.dump.classes[class].spacing.cmp(&Some(sizes.instance(class))) {
                Ordering::Less => fit.contradicting += 1,
                Ordering::Equal => fit.confirming += 1,
                Ordering::Greater => fit.undecided += 1,
            }
        }
        fit
    }

    fn rows(&self, settings: &[&Setting], baseline: usize) -> Result<Vec<Row>> {
        Ok(self.instances(settings, baseline)?.into_iter().chain(self.arrays(settings)).collect())
    }
}

fn is(class: &hprof::Class, name: &str) -> bool {
    class.is_boot && class.name == name
}

/// The spacing, where it should be the size of each instance. A lone object of the JDK's may come
/// from a CDS archive, in which it lies before a mirror that is not dumped.
fn spacing(class: &hprof::Class) -> Option<Bytes> {
    let is_lone = class.is_boot && class.instances == 1;
    class.spacing.filter(|_| !is_lone && !is(class, CLASS) && !is(class, STACK_CHUNK))
}

/// The release in which most of the JDK's classes have the fields that they have in the dump.
fn release(dump: &Dump) -> Option<Profile> {
    let jdk = Library::default();
    let matches = |class: &hprof::Class, profile| {
        let Ok(Some(known)) = jdk.find(&class.name, profile) else { return false };
        let fields = || known.fields.iter().filter(|field| !field.is_static);
        let is_known = |field: &hprof::Field| fields().any(|it| it.name == field.name);
        !class.fields.is_empty()
            && fields().count() == class.fields.len()
            && class.fields.iter().all(is_known)
    };
    let score =
        |profile| dump.classes.iter().filter(|it| it.is_boot && matches(it, profile)).count();
    let best = Profile::ALL.iter().map(|&profile| (score(profile), profile)).max();
    best.filter(|&(score, _)| score > 0).map(|(_, profile)| profile)
}

/// Takes the fields out of `class`.
fn declaration(class: &mut hprof::Class) -> Declaration {
    let fields = class.fields.drain(..).map(|it| Field::new(it.name, it.kind));
    let statics =
        class.statics.drain(..).map(|it| Field { is_static: true, ..Field::new(it.name, it.kind) });
    Declaration {
        // The dump has the fields that the flight recorder added to its events, which an abstract
        // class is not given again.
        category: Category::Abstract,
        loader: if class.is_boot { Loader::Boot } else { Loader::Application },
        fields: fields.chain(statics).collect(),
        ..Declaration::new(&class.name)
    }
}

/// Adds what a dump lacks: `@Contended`, whose effect depends on the loader and on the order of
/// the fields. No other size depends on that order.
fn annotate(dumped: &mut Declaration, known: &Declaration) {
    let positions: HashMap<_, _> = known.fields.iter().map(|it| &it.name).zip(0..).collect();
    dumped.fields.sort_by_key(|field| positions.get(&field.name).copied().unwrap_or(usize::MAX));
    for field in &mut dumped.fields {
        field.contended = positions.get(&field.name).and_then(|&it| known.fields[it].contended);
    }
    dumped.contended = known.contended;
    if dumped.loader == Loader::Application {
        dumped.loader = known.loader;
    }
}

/// What a stack of so many `words` adds to a chunk whose fields take `fields`: itself, and a bitmap
/// with a bit for each place in it where a reference could be.
fn stack(model: &DataModel, fields: Bytes, words: u32) -> Bytes {
    let stack = model.word() * u64::from(words);
    let bits = stack.0 / model.reference().0;
    let bitmap = model.word() * bits.div_ceil(8 * model.word().0);
    model.alignment().up(fields + stack + bitmap) - fields
}
