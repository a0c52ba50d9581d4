//! Every type that was asked for, laid out in every setting.

use anyhow::{Context, Result, ensure};
use heapspec_classes::{Category, Error, LayoutId, Layouts, Library};
use heapspec_spec::{Bytes, Kind};
use rayon::prelude::*;

use super::{omissions::Omissions, settings::Setting, shape::Shape, types::Type};
use crate::output;

pub(super) struct Survey<'a> {
    pub(super) library: &'a Library,
    pub(super) settings: &'a [Setting],
    pub(super) rows: Vec<Row>,
    /// One for each setting.
    layouts: Vec<Layouts<'a>>,
}

pub(super) struct Row {
    pub(super) name: String,
    /// One for each setting: none where the type has no layout.
    cells: Vec<Option<Object>>,
}

#[derive(Clone, Copy)]
enum Object {
    Instance(LayoutId),
    Mirror { of: LayoutId, java_lang_class: LayoutId },
    Array(Kind, u32),
}

impl<'a> Survey<'a> {
    /// With `statics`, each class that has static fields is followed by its mirror.
    pub(super) fn new(
        library: &'a Library,
        settings: &'a [Setting],
        types: &[Type],
        statics: bool,
    ) -> Result<(Self, Omissions)> {
        let names: Vec<_> = types.iter().filter_map(Type::compiled_name).collect();
        library.preload(&names, &settings.iter().map(|it| it.profile).collect::<Vec<_>>());
        let column = |setting: &Setting| {
            let mut layouts = Layouts::new(library, setting.profile, setting.model);
            let objects = types.iter().map(|it| match lay_out(it, &mut layouts) {
                Err(error @ Error::TooMany(_)) => Err(error),
                object => Ok(object.map_err(Box::new)),
            });
            let objects = objects.collect::<Result<Vec<_>, _>>()?;
            Ok((layouts, objects.into_iter()))
        };
        let columns = settings.par_iter().map(column).collect::<Result<Vec<_>, Error>>()?;
        let (layouts, mut columns): (_, Vec<_>) = columns.into_iter().unzip();

        let mut survey = Self { library, settings, rows: Vec::new(), layouts };
        let mut omissions = Omissions::default();
        for subject in types {
            let name = subject.name(library);
            let cells: Vec<_> = columns.iter_mut().filter_map(Iterator::next).collect();
            let is_named = !matches!(subject, Type::Matched(_));
            omissions.note(
                &name,
                is_named,
                cells.iter().map(|it| it.as_ref().err().map(|it| &**it)),
            );
            survey.add(
                Row { name, cells: cells.into_iter().map(Result::ok).collect() },
                is_named,
                statics,
            )?;
        }
        Ok((survey, omissions))
    }

    fn add(&mut self, row: Row, is_named: bool, statics: bool) -> Result<()> {
        let (mut instance, mut mirror) = (row, Vec::new());
        let name = &instance.name;
        let columns = self.layouts.iter_mut().zip(self.settings).zip(&mut instance.cells);
        let mut is_interface = false;
        for ((layouts, setting), cell) in columns {
            mirror.push(None);
            match *cell {
                Some(Object::Array(element, length)) => {
                    let longest = setting.model.array(element).max_length();
                    let profile = setting.profile;
                    ensure!(
                        length <= longest,
                        "{name} is too long for {profile}: no array has more than {longest} elements"
                    );
                }
                Some(Object::Instance(of)) => {
                    if statics {
                        let java_lang_class =
                            layouts.find("java.lang.Class").context("static fields")?;
                        let has_statics =
                            !layouts.mirror_with(java_lang_class, of).fields.is_empty();
                        mirror.pop();
                        mirror.push(has_statics.then_some(Object::Mirror { of, java_lang_class }));
                    }
                    if layouts[of].declaration().category == Category::Interface {
                        (is_interface, *cell) = (true, None);
                    }
                }
                _ => {}
            }
        }
        if is_interface && is_named && !statics {
            output::warn(format_args!("{name} is an interface, so it has no instances"));
        }
        let mirror = Row { name: format!("{name}.class"), cells: mirror };
        self.rows.extend(
            [instance, mirror].into_iter().filter(|it| it.cells.iter().any(Option::is_some)),
        );
        Ok(())
    }

    /// The row's layouts, each with its setting.
    pub(super) fn shapes(&self, row: &Row) -> Vec<(&'a Setting, Shape<'_>)> {
        let shape =
            |column: usize| Some((&self.settings[column], self.shape(column, row.cells[column]?)));
        (0..self.settings.len()).filter_map(shape).collect()
    }

    fn shape(&self, column: usize, object: Object) -> Shape<'_> {
        let (model, layouts) = (&self.settings[column].model, &self.layouts[column]);
        match object {
            Object::Instance(id) => Shape::of_instance(model, layouts, id),
            Object::Mirror { of, java_lang_class } => {
                Shape::of_mirror(model, layouts.mirror_with(java_lang_class, of))
            }
            Object::Array(element, length) => Shape::of_array(model, element, length),
        }
    }

    /// The size of the row's object in one setting, and how much of it is unused. Unlike a shape,
    /// this costs nothing for each inherited field.
    pub(super) fn size(&self, row: &Row, column: usize) -> Option<(Bytes, Bytes)> {
        Some(match row.cells[column]? {
            Object::Instance(id) => {
                (self.layouts[column][id].size(), self.layouts[column][id].unused())
            }
            object => {
                let shape = self.shape(column, object);
                (shape.size, shape.unused)
            }
        })
    }

    /// Roughly how many bytes it takes to write out the row's shapes.
    pub(super) fn text_size(&self, row: &Row) -> Bytes {
        let size = |(layouts, cell): (&Layouts, &Option<Object>)| match *cell {
            Some(Object::Instance(id) | Object::Mirror { of: id, .. }) => layouts[id].text_size(),
            _ => Bytes::ZERO,
        };
        self.layouts.iter().zip(&row.cells).map(size).sum()
    }
}

fn lay_out(subject: &Type, layouts: &mut Layouts) -> Result<Object, Error> {
    match subject {
        Type::Written(class) => layouts.written(*class).map(Object::Instance),
        Type::Named(name) | Type::Matched(name) => layouts.find(name).map(Object::Instance),
        &Type::Array(element, length) => Ok(Object::Array(element, length)),
    }
}

impl Type {
    fn compiled_name(&self) -> Option<&str> {
        match self {
            Self::Named(name) | Self::Matched(name) => Some(name),
            _ => None,
        }
    }

    fn name(&self, library: &Library) -> String {
        match self {
            Self::Written(class) => library.declaration(*class).name.clone(),
            Self::Named(name) | Self::Matched(name) => name.clone(),
            Self::Array(element, length) => format!("{element}[{length}]"),
        }
    }
}
