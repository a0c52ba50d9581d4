//! Every flag of every release, as `cargo xtask flags` took them from the real JDKs.

use std::sync::LazyLock;

use heapspec_spec::Profile;

use super::value::Value;

static ROWS: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("table.txt").lines().collect());

/// What one release says of one flag.
pub(super) struct Entry {
    pub(super) name: &'static str,
    pub(super) default: Option<Value>,
}

pub(super) fn find(profile: Profile, name: &str) -> Option<Entry> {
    let first = ROWS.partition_point(|row| row.split(' ').next() < Some(name));
    let rows = ROWS[first..].iter().map(|row| row.split(' ').collect::<Vec<_>>());
    let mut rows = rows.take_while(|row| row[0] == name);
    let row = rows.find(|row| Profile::span(row[1]).is_ok_and(|span| span.contains(&profile)))?;
    let default = match row[3] {
        "bool" => row[4].parse().ok().map(Value::Switch),
        "real" => row[4].parse().ok().map(Value::Real),
        "text" => Some(Value::Text),
        _ => row[4].parse().ok().map(Value::Integer),
    };
    Some(Entry { name: row[0], default })
}
