//! Reads JSON Schema, as schemars writes it for our types, into classes and aliases.

use serde_json::{Map, Value};

/// An enum's variants are told apart by one of these fields.
const TAGS: [&str; 2] = ["type", "event"];

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Any,
    Integer,
    Number,
    Truth,
    Text,
    Named(String),
    List(Box<Type>),
    Optional(Box<Type>),
    Words(Vec<String>),
    Union(Vec<Type>),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub of: Type,
    pub doc: String,
    /// A field that is left out is null, or 0 if it cannot be null.
    pub is_required: bool,
}

#[derive(Clone, Debug)]
pub enum Body {
    /// The tag is a field's name and its fixed value.
    Class {
        tag: Option<(String, String)>,
        fields: Vec<Field>,
    },
    Alias(Type),
}

#[derive(Clone, Debug)]
pub struct Definition {
    pub name: String,
    pub doc: String,
    pub body: Body,
}

/// `roots` refer to the schemas that are wanted, with all that those name.
pub fn definitions(schemas: &Map<String, Value>, roots: &[Value]) -> Vec<Definition> {
    let variants = schemas.values().flat_map(variants).filter_map(tag);
    let mut reader =
        Reader { schemas, variants: variants.map(|(_, word)| class_name(&word)).collect(), all: Vec::new() };
    schemas.iter().for_each(|(name, schema)| reader.define(reader.name_of(name), schema));
    let mut used = Vec::from_iter(roots.iter().filter_map(|root| Some(reader.target(root)?.0.clone())));
    let mut followed = 0;
    while let Some(name) = used.get(followed).cloned() {
        followed += 1;
        let types = reader.all.iter().filter(|definition| definition.name == name).flat_map(Definition::types);
        for named in types.flat_map(Type::names).map(String::from) {
            used.extend(Some(named).filter(|named| !used.contains(named)));
        }
    }
    reader.all.into_iter().filter(|definition| used.contains(&definition.name)).collect()
}

impl Definition {
    pub fn types(&self) -> Vec<&Type> {
        match &self.body {
            Body::Class { fields, .. } => fields.iter().map(|field| &field.of).collect(),
            Body::Alias(of) => vec![of],
        }
    }
}

struct Reader<'a> {
    schemas: &'a Map<String, Value>,
    /// These are the class names that variants take.
    variants: Vec<String>,
    all: Vec<Definition>,
}

fn class_name(words: &str) -> String {
    words.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// Only the first paragraph of a comment is for those who use the protocol.
fn doc(schema: &Value) -> String {
    schema["description"].as_str().and_then(|text| text.split("\n\n").next()).unwrap_or_default().replace('\n', " ")
}

fn variants(schema: &Value) -> &[Value] {
    schema["oneOf"].as_array().map_or(&[], Vec::as_slice)
}

fn tag(schema: &Value) -> Option<(String, String)> {
    TAGS.into_iter().find_map(|field| Some((field.into(), schema["properties"][field]["const"].as_str()?.into())))
}

fn words(schema: &Value) -> Vec<String> {
    let listed = schema["enum"].as_array().into_iter().flatten().chain([&schema["const"]]);
    listed.filter_map(Value::as_str).map(String::from).collect()
}

fn sentences(parts: [&str; 2]) -> String {
    parts.join(" ").trim().into()
}

impl<'a> Reader<'a> {
    /// A list of words gives way to an action of the same name, as `Mood` does.
    fn name_of(&self, schema_name: &str) -> String {
        if self.variants.iter().any(|name| name == schema_name) {
            format!("{schema_name}Word")
        } else {
            schema_name.into()
        }
    }

    fn target(&self, schema: &Value) -> Option<(&'a String, &'a Value)> {
        self.schemas.get_key_value(schema["$ref"].as_str()?.rsplit('/').next()?)
    }

    fn define(&mut self, name: String, schema: &Value) {
        let (place, listed) = (self.all.len(), variants(schema));
        let all_words = Vec::from_iter(listed.iter().flat_map(words));
        let objects = Vec::from_iter(listed.iter().filter(|variant| words(variant).is_empty()));
        let body = if !listed.is_empty() && listed.iter().all(|variant| tag(variant).is_some()) {
            let mut class = |variant| {
                let name = class_name(&tag(variant).unwrap_or_default().1);
                self.define(name.clone(), variant);
                Type::Named(name)
            };
            Body::Alias(Type::Union(listed.iter().map(&mut class).collect()))
        } else if let ([object], false) = (&objects[..], all_words.is_empty()) {
            let name = class_name(object["required"][0].as_str().unwrap_or_default()) + &name;
            self.define(name.clone(), object);
            Body::Alias(Type::Union(vec![Type::Words(all_words), Type::Named(name)]))
        } else if !all_words.is_empty() {
            Body::Alias(Type::Words(all_words))
        } else if schema.get("properties").is_some() || !objects.is_empty() {
            Body::Class { tag: tag(schema), fields: self.fields(schema) }
        } else {
            Body::Alias(self.type_of("", schema))
        };
        self.all.insert(place, Definition { name, doc: doc(schema), body });
    }

    /// An object may take its fields from another type, or from one of several variants. Those are all merged.
    fn fields(&mut self, schema: &Value) -> Vec<Field> {
        let own_tag = tag(schema).map(|(field, _)| field);
        let mut fields = Vec::new();
        for (name, property) in schema["properties"].as_object().into_iter().flatten() {
            let is_required = schema["required"].as_array().is_some_and(|names| names.contains(&name.as_str().into()));
            if Some(name) != own_tag.as_ref() {
                fields.push(Field {
                    name: name.clone(),
                    of: self.type_of(name, property),
                    doc: doc(property),
                    is_required,
                });
            }
        }
        if let Some((_, inner)) = self.target(schema) {
            fields.extend(self.fields(inner));
        }
        fields.extend(self.merged(variants(schema)));
        fields
    }

    fn merged(&mut self, variants: &[Value]) -> Vec<Field> {
        let mut merged: Vec<(Field, usize)> = Vec::new();
        for variant in variants {
            let fields = self.fields(variant);
            let names = Vec::from_iter(fields.iter().skip(1).map(|field| format!("`{}`", field.name)));
            for mut field in fields {
                if let Type::Words(word) = &field.of {
                    let has = if names.is_empty() { "no other field".into() } else { names.join(" and ") };
                    field.doc = sentences([&format!("`{}` has {has}.", word[0]), &doc(variant)]);
                }
                match merged.iter_mut().find(|(known, _)| known.name == field.name) {
                    Some((known, count)) => {
                        *count += 1;
                        known.doc = sentences([&known.doc, &field.doc]);
                        if let (Type::Words(all), Type::Words(more)) = (&mut known.of, field.of) {
                            all.extend(more);
                        }
                    }
                    None => merged.push((field, 1)),
                }
            }
        }
        let settled = |(field, count): (Field, usize)| match count == variants.len() {
            true => field,
            false => Field { of: Type::Optional(field.of.into()), is_required: false, ..field },
        };
        merged.into_iter().map(settled).collect()
    }

    fn type_of(&mut self, field: &str, schema: &Value) -> Type {
        if let Some((name, _)) = self.target(schema) {
            return Type::Named(self.name_of(name));
        }
        if let Some([some, _null]) = schema["anyOf"].as_array().map(Vec::as_slice) {
            return Type::Optional(self.type_of(field, some).into());
        }
        let plain = match schema["type"].as_str().or(schema["type"][0].as_str()) {
            _ if !words(schema).is_empty() => Type::Words(words(schema)),
            Some("integer") => Type::Integer,
            Some("number") => Type::Number,
            Some("boolean") => Type::Truth,
            Some("string") => Type::Text,
            Some("array") => Type::List(self.type_of(field, &schema["items"]).into()),
            Some("object") => {
                let name = class_name(field) + "Details";
                self.define(name.clone(), schema);
                Type::Named(name)
            }
            _ => Type::Any,
        };
        if schema["type"][1] == "null" { Type::Optional(plain.into()) } else { plain }
    }
}

impl Type {
    /// Lists the definitions that it names.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Named(name) => vec![name],
            Self::List(inner) | Self::Optional(inner) => inner.names(),
            Self::Union(types) => types.iter().flat_map(Self::names).collect(),
            _ => Vec::new(),
        }
    }
}
