//! The JSON Schema of a case, for editors.

use schemars::{Schema, generate::SchemaSettings, transform::transform_subschemas};
use serde_json::{Value, json};

use super::document::Document;

/// The JSON Schema of a case.
pub fn case_schema() -> Value {
    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<Document>();
    allow_abbreviations(&mut schema);
    let mut schema = schema.to_value();
    // A row has the keys of a case, and needs none of them.
    let keys = schema["properties"].as_object().into_iter().flatten();
    let keys = keys.map(|(key, _)| (key, json!({"$ref": format!("#/properties/{key}")})));
    let row = json!({"properties": keys.collect::<Value>(), "additionalProperties": false});
    schema["properties"]["rows"] = json!({"type": "object", "additionalProperties": row});
    schema["definitions"]["Abbreviation"] = json!({"anyOf": [
        {"type": "null"},
        {"type": "string", "pattern": "\\$"},
        {"type": "object", "minProperties": 1, "propertyNames": {"pattern": "^(jdk|else$)"}},
    ]});
    schema
}

/// Lets any value be a `$name` or a map by profile, and a list be its one item.
fn allow_abbreviations(schema: &mut Schema) {
    transform_subschemas(&mut allow_abbreviations, schema);
    let widen = |value: &mut Value| {
        let forms = [Some(&*value), value.get("items")].into_iter().flatten().cloned();
        let forms: Value = forms.chain([json!({"$ref": "#/definitions/Abbreviation"})]).collect();
        let description = value.get("description").cloned();
        *value = json!({"anyOf": forms});
        description.into_iter().for_each(|text| value["description"] = text);
    };
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    properties.into_iter().flat_map(|map| map.values_mut()).for_each(widen);
    for key in ["items", "additionalProperties"] {
        schema.get_mut(key).into_iter().filter(|value| value.is_object()).for_each(widen);
    }
}
