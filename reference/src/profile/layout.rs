//! How releases differ in `layout`.

use std::ops::RangeInclusive;

use heapspec_spec::{
    Kind,
    Kind::{Boolean, Byte, Int, Long, Ref, Short},
    Profile::{self, Jdk7, Jdk8, Jdk11, Jdk17, Jdk21, Jdk25},
};

use self::Injected::{Java, Pointer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Behaviour {
    profile: Profile,
    /// Class pointers can be compressed while references are not (`layout.class-pointer`).
    pub(crate) class_pointers_stand_alone: bool,
    /// Fields take any gap that fits (`layout.first-fit`), not just the one before the widest
    /// group (`layout.groups`).
    pub(crate) fills_any_gap: bool,
    /// A class's references go first if its superclass ends in one (`layout.references-adjoin`).
    pub(crate) references_adjoin: bool,
    /// Array elements are aligned to their own width, not to a word (`layout.array-base`).
    pub(crate) packs_array_elements: bool,
    /// The annotation that asks for padding (`layout.contended-enabled`).
    pub(crate) contended_annotation: Option<&'static str>,
    /// The classes that keep the order of early releases (`layout.fixed-order`).
    pub(crate) fixed_order: &'static [&'static str],
    /// What the flight recorder does to event classes (`layout.event-fields`).
    pub(crate) events: Option<Events>,
}

/// The names by which the flight recorder knows and extends event classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Events {
    /// The class that all events descend from.
    pub(crate) root: &'static str,
    /// The static field that each event class gains.
    pub(crate) static_field: &'static str,
}

impl Behaviour {
    pub(super) fn of(profile: Profile) -> Self {
        let events = |root, static_field| Some(Events { root, static_field });
        Self {
            profile,
            class_pointers_stand_alone: profile >= Jdk17,
            fills_any_gap: profile >= Jdk17,
            references_adjoin: profile >= Jdk25,
            packs_array_elements: profile >= Jdk25,
            contended_annotation: match profile {
                Jdk7 => None,
                Jdk8 => Some("sun.misc.Contended"),
                _ => Some("jdk.internal.vm.annotation.Contended"),
            },
            fixed_order: if profile <= Jdk11 { FIXED_ORDER } else { &[] },
            events: match profile {
                Jdk7 => None,
                Jdk8 => events("jdk.jfr.Event", "eventHandler"),
                Jdk11 | Jdk17 => events("jdk.internal.event.Event", "eventHandler"),
                _ => events("jdk.internal.event.Event", "eventConfiguration"),
            },
        }
    }

    /// The fields that the JVM adds to one of its own classes, in order (`layout.injected`).
    pub(crate) fn injected(self, class: &str) -> impl Iterator<Item = (&'static str, Injected)> {
        let rows = INJECTED.iter().filter(move |(name, _)| *name == class);
        rows.flat_map(|(_, fields)| *fields)
            .filter(move |(.., profiles)| profiles.contains(&self.profile))
            .map(|&(name, injected, _)| (name, injected))
    }
}

const FIXED_ORDER: &[&str] = &[
    "java.lang.AssertionStatusDirectives",
    "java.lang.Boolean",
    "java.lang.Byte",
    "java.lang.Character",
    "java.lang.Class",
    "java.lang.ClassLoader",
    "java.lang.Double",
    "java.lang.Float",
    "java.lang.Integer",
    "java.lang.Long",
    "java.lang.Short",
    "java.lang.StackTraceElement",
    "java.lang.String",
    "java.lang.Throwable",
    "java.lang.ref.Reference",
    "java.lang.ref.SoftReference",
];

/// The type of an injected field.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Injected {
    Java(Kind),
    /// An address in the JVM's own memory: a word.
    Pointer,
}

type InjectedField = (&'static str, Injected, RangeInclusive<Profile>);

const INJECTED: &[(&str, &[InjectedField])] = &[
    (
        "java.lang.Class",
        &[
            ("klass", Java(Ref), Jdk7..=Jdk7),
            ("resolved_constructor", Java(Ref), Jdk7..=Jdk7),
            ("array_klass", Java(Ref), Jdk7..=Jdk7),
            ("klass", Pointer, Jdk8..=Jdk25),
            ("array_klass", Pointer, Jdk8..=Jdk25),
            ("oop_size", Java(Int), Jdk7..=Jdk25),
            ("static_oop_field_count", Java(Int), Jdk7..=Jdk25),
            ("protection_domain", Java(Ref), Jdk8..=Jdk21),
            ("init_lock", Java(Ref), Jdk8..=Jdk8),
            ("signers", Java(Ref), Jdk8..=Jdk21),
            ("source_file", Java(Ref), Jdk11..=Jdk25),
            ("init_lock", Java(Ref), Jdk21..=Jdk25),
        ],
    ),
    ("java.lang.ClassLoader", &[("loader_data", Pointer, Jdk8..=Jdk25)]),
    ("java.lang.InternalError", &[("during_unsafe_access", Java(Boolean), Jdk17..=Jdk25)]),
    ("java.lang.Module", &[("module_entry", Pointer, Jdk11..=Jdk25)]),
    ("java.lang.StackFrameInfo", &[("version", Java(Short), Jdk11..=Jdk25)]),
    ("java.lang.String", &[("flags", Java(Byte), Jdk17..=Jdk25)]),
    (
        "java.lang.Thread",
        &[
            ("jvmti_thread_state", Pointer, Jdk21..=Jdk25),
            ("jvmti_VTMS_transition_disable_count", Java(Int), Jdk21..=Jdk25),
            ("jvmti_is_in_VTMS_transition", Java(Boolean), Jdk21..=Jdk25),
            ("jfr_epoch", Java(Short), Jdk21..=Jdk25),
        ],
    ),
    ("java.lang.VirtualThread", &[("objectWaiter", Pointer, Jdk25..=Jdk25)]),
    (
        "java.lang.invoke.CallSite",
        &[("vmdependencies", Pointer, Jdk21..=Jdk25), ("last_cleanup", Java(Long), Jdk21..=Jdk25)],
    ),
    (
        "java.lang.invoke.MemberName",
        &[
            ("vmloader", Java(Ref), Jdk8..=Jdk8),
            ("vmindex", Pointer, Jdk7..=Jdk25),
            ("vmtarget", Java(Ref), Jdk7..=Jdk7),
            ("vmtarget", Pointer, Jdk8..=Jdk8),
        ],
    ),
    (
        "java.lang.invoke.MethodHandleNatives$CallSiteContext",
        &[("vmdependencies", Pointer, Jdk11..=Jdk17), ("last_cleanup", Java(Long), Jdk17..=Jdk17)],
    ),
    (
        "java.lang.invoke.ResolvedMethodName",
        &[("vmholder", Java(Ref), Jdk11..=Jdk21), ("vmtarget", Pointer, Jdk11..=Jdk25)],
    ),
    (
        "jdk.internal.vm.StackChunk",
        &[
            ("cont", Java(Ref), Jdk21..=Jdk25),
            ("flags", Java(Byte), Jdk21..=Jdk25),
            ("pc", Pointer, Jdk21..=Jdk25),
            ("maxThawingSize", Java(Int), Jdk21..=Jdk25),
            ("lockStackSize", Java(Byte), Jdk25..=Jdk25),
        ],
    ),
];
