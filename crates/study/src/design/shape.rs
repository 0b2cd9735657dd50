//! The shape of a study file. One description gives the checks, the JSON Schema and the builder's forms.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

#[derive(Debug)]
pub enum Shape {
    Text(Text),
    Whole(RangeInclusive<i64>),
    Number(RangeInclusive<f64>),
    Switch,
    /// Each word with its label.
    Word(&'static [(&'static str, &'static str)]),
    /// `noun` names one item.
    List {
        noun: &'static str,
        item: &'static Shape,
        count: RangeInclusive<usize>,
    },
    Record(&'static [Field]),
    /// A record whose `type` picks its further fields.
    Tagged {
        common: &'static [Field],
        variants: &'static [Variant],
    },
    /// Names with text, numbers or switches.
    Settings,
    /// Ids of messages, with their words.
    Wording,
    /// An object that is checked elsewhere.
    Object,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Text {
    Line,
    /// Safe in a file's name, a link or a column's heading.
    Name,
    Markdown,
    Address,
    Agent,
    Face,
    Seed,
    /// A cell of a table, which may be blank or a number.
    Cell,
    /// A picture as a `data:` address, or the name of its file beside the site.
    Picture,
}

#[derive(Debug)]
pub struct Field {
    pub key: &'static str,
    pub shape: &'static Shape,
    pub label: &'static str,
    pub help: &'static str,
    /// `None` if it is required. Null if it may be left out.
    pub default: Option<fn() -> Value>,
}

#[derive(Debug)]
pub struct Variant {
    pub tag: &'static str,
    pub label: &'static str,
    pub fields: &'static [Field],
}

/// Defines a struct together with its [`Field`]s. The members under `derived` are in no file, and are worked out later.
macro_rules! record {
    (
        $(#[$doc:meta])* $name:ident $([$(#[$rest_attribute:meta])* $rest:ident: $rest_type:ty])? {
            $($key:ident: $type:ty $(= $default:tt)? => $shape:expr, $label:literal, $help:literal;)*
        }
        $(derived { $($(#[$derived_doc:meta])* $derived:ident: $derived_type:ty,)* })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $(#[doc = concat!($label, ". ", $help)] pub $key: $type,)*
            $($(#[$rest_attribute])* pub $rest: $rest_type,)?
            $($($(#[$derived_doc])* pub $derived: $derived_type,)*)?
        }

        impl $name {
            pub const FIELDS: &[$crate::design::shape::Field] = &[$($crate::design::shape::Field {
                key: stringify!($key),
                shape: &$shape,
                label: $label,
                help: $help,
                default: record!(@default $($default)?),
            }),*];

            fn from_members(mut members: serde_json::Map<String, serde_json::Value>) -> serde_json::Result<Self> {
                Ok(Self {
                    $($key: serde_json::from_value($crate::design::shape::take(&mut members, Self::FIELDS, stringify!($key)))?,)*
                    $($rest: serde_json::from_value(members.into())?,)?
                    $($($derived: Default::default(),)*)?
                })
            }
        }

        // A derived reader would be compiled again for each kind of input, and every participant downloads these.
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                Self::from_members(serde_json::Map::deserialize(input)?).map_err(serde::de::Error::custom)
            }
        }
    };
    (@default) => { None };
    (@default $default:tt) => { Some(|| serde_json::json!($default)) };
}
pub(super) use record;

/// Takes a member out of an object. One that is missing has its field's default.
pub(super) fn take(members: &mut Map<String, Value>, fields: &[Field], key: &str) -> Value {
    let default = || Some(fields.iter().find(|field| field.key == key)?.default?());
    members.get_mut(key).map(Value::take).or_else(default).unwrap_or_default()
}

impl Text {
    /// The longest that such a text may be, in characters.
    pub fn limit(self) -> usize {
        match self {
            Self::Name | Self::Face | Self::Seed => 40,
            Self::Line | Self::Cell => 500,
            Self::Address | Self::Agent => 2_000,
            Self::Markdown => 20_000,
            Self::Picture => 200_000,
        }
    }
}

impl Shape {
    /// A record's fields. For a tagged one, those of the `type` that the value has.
    pub fn fields(&self, value: &Value) -> Vec<&'static Field> {
        match *self {
            Self::Record(fields) => fields.iter().collect(),
            Self::Tagged { common, variants } => {
                let own = variants
                    .iter()
                    .find(|variant| value["type"] == variant.tag)
                    .map_or(&[][..], |variant| variant.fields);
                common.iter().chain(own).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The least that a form starts a new value with.
    pub fn blank(&self) -> Value {
        match self {
            Self::Text(_) => json!(""),
            Self::Whole(range) => json!(range.start()),
            Self::Number(range) => json!(range.start()),
            Self::Switch => json!(false),
            Self::Word(words) => json!(words[0].0),
            Self::List { item, count, .. } => vec![item.blank(); *count.start()].into(),
            Self::Tagged { variants, .. } => self.completed(json!({ "type": variants[0].tag })),
            Self::Record(_) | Self::Settings | Self::Wording | Self::Object => self.completed(json!({})),
        }
    }

    /// Gives the record a blank for each required field that it lacks.
    pub fn completed(&self, mut record: Value) -> Value {
        for field in self.fields(&record).into_iter().filter(|field| field.default.is_none()) {
            if record.get(field.key).is_none() {
                record[field.key] = field.shape.blank();
            }
        }
        record
    }

    /// JSON Schema, draft 2020-12.
    pub fn schema(&self) -> Value {
        match self {
            Self::Text(Text::Name) => {
                json!({ "type": "string", "pattern": "^[a-z][a-z0-9-]*$", "maxLength": Text::Name.limit() })
            }
            Self::Text(Text::Seed) => json!({ "type": ["string", "integer"], "pattern": "^[0-9]+$", "minimum": 0 }),
            Self::Text(Text::Cell) => json!({ "type": ["string", "number"], "maxLength": Text::Cell.limit() }),
            Self::Text(text) => json!({ "type": "string", "minLength": 1, "maxLength": text.limit() }),
            Self::Whole(range) => json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() }),
            Self::Number(range) => json!({ "type": "number", "minimum": range.start(), "maximum": range.end() }),
            Self::Switch => json!({ "type": "boolean" }),
            Self::Word(words) => json!({ "enum": Vec::from_iter(words.iter().map(|(word, _)| word)) }),
            Self::List { item, count, .. } => {
                json!({ "type": "array", "items": item.schema(), "minItems": count.start(), "maxItems": count.end() })
            }
            Self::Record(fields) => record_schema(None, fields.iter()),
            Self::Tagged { common, variants } => {
                json!({ "oneOf": Vec::from_iter(variants.iter().map(|variant| record_schema(Some(variant.tag), common.iter().chain(variant.fields)))) })
            }
            Self::Settings => {
                json!({ "type": "object", "additionalProperties": { "type": ["string", "number", "boolean"] } })
            }
            Self::Wording => json!({ "type": "object", "additionalProperties": { "type": "string" } }),
            Self::Object => json!({ "type": "object" }),
        }
    }
}

fn record_schema<'a>(tag: Option<&str>, fields: impl Iterator<Item = &'a Field>) -> Value {
    let mut properties = Map::from_iter(tag.map(|tag| ("type".into(), json!({ "const": tag }))));
    let mut required = Vec::from_iter(tag.map(|_| "type"));
    for field in fields {
        let mut schema = field.shape.schema();
        schema["title"] = field.label.into();
        if !field.help.is_empty() {
            schema["description"] = field.help.into();
        }
        match field.default.map(|default| default()) {
            None => required.push(field.key),
            Some(Value::Null) => {}
            Some(default) => schema["default"] = default,
        }
        properties.insert(field.key.into(), schema);
    }
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}
