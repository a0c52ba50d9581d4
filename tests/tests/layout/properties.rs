//! What holds for any class, and for any heap wherever it lies.

use heapspec_reference::layout::{DataModel, InstanceLayout};
use heapspec_reference::plan::Plan;
use heapspec_spec::{Bytes, Extent, Host, Kind, Profile};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

/// A release that lacks one of these ignores it.
const LAYOUT_FLAGS: &[&str] = &[
    "-XX:-UseCompressedOops",
    "-XX:-UseCompressedClassPointers",
    "-XX:+UseCompactObjectHeaders",
    "-XX:ObjectAlignmentInBytes=32",
    "-XX:-CompactFields",
    "-XX:FieldsAllocationStyle=0",
    "-XX:FieldsAllocationStyle=2",
    "-XX:-UseEmptySlotsInSupers",
];

prop_compose! {
    fn model()(
        profile in select(Profile::ALL),
        flags in subsequence(LAYOUT_FLAGS, 0..4),
        bits in select(&[64, 64, 64, 32][..]),
    ) -> DataModel {
        let mut host = Host::default();
        host.bits = bits;
        let flags = [&["-Xmx64m", "-XX:+IgnoreUnrecognizedVMOptions"], &flags[..]].concat();
        Plan::new(profile, &flags, &host).unwrap().model
    }
}

prop_compose! {
    /// A heap with narrow oops, on a host with some ranges taken.
    fn narrow_heap()(
        profile in select(Profile::ALL),
        shift in 3..=8u32,
        share in prop_oneof![0.0..0.01, 0.0..0.99],
        floor in prop::option::of(1..Bytes::gib(80).0),
        occupied in vec((0..Bytes::gib(130).0, 1..Bytes::gib(4).0), 0..6),
    ) -> Plan {
        let size = Bytes::mib(32).0.max(((Bytes::gib(4).0 << shift) as f64 * share) as u64);
        let mut flags = vec!["-Xms16m".to_owned(), format!("-Xmx{size}")];
        flags.push(format!("-XX:ObjectAlignmentInBytes={}", 1 << shift));
        flags.extend(floor.map(|floor| format!("-XX:HeapBaseMinAddress={floor}")));
        let mut host = Host::default();
        let extent = |(start, size)| Extent { start: Bytes(start), size: Bytes(size) };
        host.occupied = occupied.into_iter().map(extent).collect();
        Plan::new(profile, &flags, &host).unwrap()
    }
}

/// The fields that each class of a line of descent declares.
fn lineage() -> impl Strategy<Value = Vec<Vec<Kind>>> {
    vec(vec(select(Kind::ALL), 0..8), 1..6)
}

fn lay_out(model: &DataModel, lineage: &[Vec<Kind>]) -> Vec<InstanceLayout> {
    let mut layouts = Vec::new();
    for declared in lineage {
        layouts.push(model.instance(layouts.last(), declared.iter().copied()));
    }
    layouts
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn fields_are_aligned_and_never_overlap(model in model(), lineage in lineage()) {
        let mut fields = lay_out(&model, &lineage).pop().unwrap().fields().to_vec();
        fields.sort_by_key(|field| field.offset);
        let mut end = model.header();
        for field in fields {
            prop_assert!(field.offset >= end, "{field:?} starts before {end}");
            prop_assert_eq!(field.offset.0 % model.width(field.kind).0, 0);
            end = field.offset + model.width(field.kind);
        }
    }

    #[test]
    fn an_instance_is_the_least_aligned_size_that_holds_it(model in model(), lineage in lineage()) {
        let unit = model.alignment().bytes();
        for layout in lay_out(&model, &lineage) {
            let end = layout.fields().iter().map(|it| it.end()).fold(model.header(), Bytes::max);
            prop_assert_eq!(layout.size().0 % unit.0, 0);
            prop_assert!((end..end + unit).contains(&layout.size()));
        }
    }

    #[test]
    fn a_subclass_moves_no_inherited_field(model in model(), lineage in lineage()) {
        for pair in lay_out(&model, &lineage).windows(2) {
            prop_assert!(pair[1].fields().starts_with(pair[0].fields()));
        }
    }

    #[test]
    fn the_reference_map_lists_each_reference_in_order(model in model(), lineage in lineage()) {
        let layout = lay_out(&model, &lineage).pop().unwrap();
        let fields = lineage.concat().into_iter().zip(layout.fields());
        let mut offsets: Vec<_> =
            fields.filter(|(kind, _)| *kind == Kind::Ref).map(|(_, it)| it.offset).collect();
        offsets.sort();
        prop_assert_eq!(layout.references().collect::<Vec<_>>(), offsets);
    }

    #[test]
    fn an_array_is_aligned_and_holds_its_elements(
        model in model(),
        kind in select(Kind::ALL),
        length in prop_oneof![0..20u32, any::<u32>()],
    ) {
        let (array, width, unit) = (model.array(kind), model.width(kind), model.alignment().bytes());
        let length = length.min(array.max_length());
        let end = array.base() + width * u64::from(length);
        prop_assert!(array.base() >= model.length_offset() + Bytes(4));
        prop_assert_eq!(array.base().0 % width.0, 0);
        prop_assert_eq!(array.size(length).0 % unit.0, 0);
        prop_assert!((end..end + unit).contains(&array.size(length)));
    }

    #[test]
    fn every_object_round_trips_and_none_is_null(plan in narrow_heap(), at in any::<u64>()) {
        let (heap, objects) = (plan.placement, plan.model.alignment());
        let encoding = heap.encoding.unwrap();
        let (inside, last) = (Bytes(at % heap.size.0), heap.size - Bytes(1));
        for address in [Bytes::ZERO, inside, last].map(|it| heap.start + objects.down(it)) {
            let oop = encoding.encode(address);
            prop_assert!(!oop.is_null());
            prop_assert_eq!(encoding.decode(oop), address);
        }
    }

    #[test]
    fn a_heap_is_aligned_and_keeps_off_taken_ranges(plan in narrow_heap()) {
        let heap = plan.placement;
        prop_assert_eq!(plan.sizes.heap_alignment.floor(heap.start), heap.start);
        let (bottom, top) = ((heap.start - heap.prefix).0, heap.end().0);
        for Extent { start, size } in plan.host.occupied {
            prop_assert!(top <= start.0 || (start + size).0 <= bottom);
        }
    }
}
