//! Fields that no class file declares: the JVM adds them as it loads the class.

use heapspec_spec::Kind;

use super::model::{DataModel, HALF_WORD};
use super::{Declared, DeclaredField, FieldLayout};
use crate::profile::layout::Injected;

/// The instance fields that an event gains.
const TIMES: [&str; 2] = ["startTime", "duration"];

/// A field that the JVM added to a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AddedField {
    /// Its name.
    pub name: &'static str,
    /// Whether it lies in the class's mirror.
    pub is_static: bool,
    /// Whether it is for the JVM alone (`layout.injected`). Reflection shows the others.
    pub is_injected: bool,
    /// Where it is.
    pub layout: FieldLayout,
}

impl DataModel {
    /// `layout.injected`
    pub(super) fn injected_fields(&self, class: &Declared) -> Vec<DeclaredField<'static>> {
        let kind = |injected| match injected {
            Injected::Java(kind) => kind,
            Injected::Pointer if self.word() == HALF_WORD => Kind::Int,
            Injected::Pointer => Kind::Long,
        };
        let fields = class.boot_name().into_iter().flat_map(|name| self.release.injected(name));
        fields.map(|(name, injected)| DeclaredField::new(name, kind(injected))).collect()
    }

    /// Whether all of the flight recorder's events descend from this class.
    pub(super) fn is_root_of_events(&self, class: &Declared) -> bool {
        self.release.events.is_some_and(|events| class.boot_name() == Some(events.root))
    }

    /// What a subclass of the root of events gains (`layout.event-fields`).
    pub(super) fn event_fields(&self, class: &Declared) -> Vec<DeclaredField<'static>> {
        let Some(events) = self.release.events else { return Vec::new() };
        let fields = [
            DeclaredField { is_static: true, ..DeclaredField::new(events.static_field, Kind::Ref) },
            DeclaredField::new(TIMES[0], Kind::Long),
            DeclaredField::new(TIMES[1], Kind::Long),
        ];
        let clashes = |own: &DeclaredField| own.kind == Kind::Long && TIMES.contains(&own.name);
        if class.is_abstract || class.fields.iter().any(clashes) {
            Vec::new()
        } else {
            fields.into()
        }
    }
}
