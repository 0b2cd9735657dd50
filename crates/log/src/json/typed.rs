//! Turns a JSON value into one of our types, and names the place of whatever does not fit.
//!
//! serde_json with serde_path_to_error does the same in about twice the code for each type, which a player downloads.
//! This reader offers a type only the one form in which that type is written.

use std::fmt::Display;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Error, Expected, Unexpected, Visitor};
use serde_json::{Value, map};

use super::BadFile;

pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, BadFile> {
    T::deserialize(Reader(value)).map_err(Misfit::into_fault)
}

/// The place, which grows outward as the error rises, and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.1)]
struct Misfit(Box<(String, String)>);

type Fit<T> = Result<T, Misfit>;

impl Misfit {
    #[inline(never)]
    fn new(cause: &dyn Display) -> Self {
        Self(Box::new((String::new(), cause.to_string())))
    }

    #[inline(never)]
    fn in_field(mut self, key: &str) -> Self {
        self.0.0.insert_str(0, &format!(".{key}"));
        self
    }

    #[inline(never)]
    fn in_item(mut self, place: usize) -> Self {
        self.0.0.insert_str(0, &format!("[{place}]"));
        self
    }

    fn into_fault(self) -> BadFile {
        let (place, cause) = *self.0;
        BadFile::Field { place: place.trim_start_matches('.').into(), cause }
    }
}

impl Error for Misfit {
    fn custom<T: Display>(cause: T) -> Self {
        Self::new(&cause)
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

impl<'a> Reader<'a> {
    #[inline(never)]
    fn is_not(self, expected: &dyn Expected) -> Misfit {
        let found = match self.0 {
            Value::Null => Unexpected::Other("null"),
            Value::Bool(switch) => Unexpected::Bool(*switch),
            Value::Number(number) => {
                number.as_i64().map_or(Unexpected::Float(number.as_f64().unwrap_or_default()), Unexpected::Signed)
            }
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        Misfit::invalid_type(found, expected)
    }

    #[inline(never)]
    fn fields(self, expected: &dyn Expected) -> Fit<Fields<'a>> {
        let rest = self.0.as_object().ok_or_else(|| self.is_not(expected))?.iter();
        Ok(Fields { rest, key: "", value: &Value::Null })
    }

    /// A variant is its name, or an object with that one key.
    #[inline(never)]
    fn variant(self) -> Fit<Variant<'a>> {
        match (self.0, self.0.as_object().and_then(|fields| fields.iter().next().filter(|_| fields.len() == 1))) {
            (Value::String(name), _) => Ok(Variant { name, contents: None }),
            (_, Some((name, contents))) => Ok(Variant { name, contents: Some(contents) }),
            _ => Err(self.is_not(&"a word, or an object with one key")),
        }
    }

    #[inline(never)]
    fn items(self, expected: &dyn Expected) -> Fit<Items<'a>> {
        Ok(Items { all: self.0.as_array().ok_or_else(|| self.is_not(expected))?, read: 0 })
    }
}

macro_rules! forward {
    ($to:ident: $($method:ident($($ignored:ty),*))*) => {$(
        fn $method<V: Visitor<'a>>(self, $(_: $ignored,)* visitor: V) -> Fit<V::Value> {
            self.$to(visitor)
        }
    )*};
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Number(number) if number.is_f64() => self.deserialize_f64(visitor),
            Value::Number(_) => self.deserialize_i64(visitor),
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        let switch = self.0.as_bool().ok_or_else(|| self.is_not(&visitor))?;
        visitor.visit_bool(switch)
    }

    fn deserialize_i64<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        match (self.0.as_u64(), self.0.as_i64()) {
            (Some(number), _) => visitor.visit_u64(number),
            (_, Some(number)) => visitor.visit_i64(number),
            _ => Err(self.is_not(&visitor)),
        }
    }

    fn deserialize_f64<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        let number = self.0.as_f64().ok_or_else(|| self.is_not(&visitor))?;
        visitor.visit_f64(number)
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        let text = self.0.as_str().ok_or_else(|| self.is_not(&visitor))?;
        visitor.visit_str(text)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Fit<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        self.items(&visitor).and_then(|items| visitor.visit_seq(items))
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Fit<V::Value> {
        match self.items(&visitor)? {
            items if items.all.len() == length => visitor.visit_seq(items),
            items => Err(Misfit::invalid_length(items.all.len(), &visitor)),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, length: usize, visitor: V) -> Fit<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        let fields = self.fields(&visitor)?;
        visitor.visit_map(fields)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Fit<V::Value> {
        visitor.visit_enum(self.variant()?)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Fit<V::Value> {
        visitor.visit_unit()
    }

    forward!(deserialize_i64: deserialize_i8() deserialize_i16() deserialize_i32());
    forward!(deserialize_i64: deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64());
    forward!(deserialize_f64: deserialize_f32());
    forward!(deserialize_str: deserialize_char() deserialize_string() deserialize_identifier());
    forward!(deserialize_map: deserialize_struct(&str, &[&str]));
    forward!(deserialize_any: deserialize_bytes() deserialize_byte_buf() deserialize_unit() deserialize_unit_struct(&str));
}

struct Items<'a> {
    all: &'a [Value],
    read: usize,
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Fit<Option<S::Value>> {
        let Some(item) = self.all.get(self.read) else { return Ok(None) };
        self.read += 1;
        seed.deserialize(Reader(item)).map(Some).map_err(|misfit| misfit.in_item(self.read - 1))
    }
}

/// With the field whose key was read last.
struct Fields<'a> {
    rest: map::Iter<'a>,
    key: &'a str,
    value: &'a Value,
}

impl Fields<'_> {
    #[inline(never)]
    fn advance(&mut self) -> bool {
        self.rest.next().map(|(key, value)| (self.key, self.value) = (key, value)).is_some()
    }
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Fit<Option<S::Value>> {
        let key = self.advance().then(|| seed.deserialize(StrDeserializer::<Misfit>::new(self.key)));
        key.transpose().map_err(|misfit| misfit.in_field(self.key))
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Fit<S::Value> {
        seed.deserialize(Reader(self.value)).map_err(|misfit| misfit.in_field(self.key))
    }
}

/// `contents` is `None` where there is only the name.
struct Variant<'a> {
    name: &'a str,
    contents: Option<&'a Value>,
}

impl<'a> Variant<'a> {
    fn read<T>(self, read: impl FnOnce(Reader<'a>) -> Fit<T>) -> Fit<T> {
        read(Reader(self.contents.unwrap_or(&Value::Null))).map_err(|misfit| misfit.in_field(self.name))
    }
}

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Misfit;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Fit<(S::Value, Self)> {
        Ok((seed.deserialize(StrDeserializer::<Misfit>::new(self.name))?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Variant<'a> {
    type Error = Misfit;

    fn unit_variant(self) -> Fit<()> {
        self.read(de::Deserialize::deserialize)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Fit<S::Value> {
        self.read(|contents| seed.deserialize(contents))
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Fit<V::Value> {
        self.read(|contents| contents.deserialize_tuple(length, visitor))
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Fit<V::Value> {
        self.read(|contents| contents.deserialize_map(visitor))
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    enum Sample {
        Bare,
        Pair([i8; 2]),
        Nest { inner: Vec<Option<Sample>>, share: f64 },
    }

    #[test]
    fn it_reads_what_serde_json_reads() {
        let value = json!({ "Nest": { "share": 1, "inner": ["Bare", null, { "Pair": [-1, 2] }] } });
        assert_eq!(typed::<Sample>(&value).unwrap(), serde_json::from_value(value).unwrap());
    }

    #[test]
    fn a_misfit_is_named_by_its_place() {
        for (inner, fault) in [
            (json!({ "Pair": [1, 300] }), "Nest.inner[1].Pair[1]: invalid value: integer `300`, expected i8"),
            (json!({ "Pair": [1, 2, 3] }), "Nest.inner[1].Pair: invalid length 3, expected an array of length 2"),
            (json!({ "Nest": { "iner": [] } }), "Nest.inner[1].Nest.iner: unknown field `iner`"),
            (json!("Pair"), "Nest.inner[1].Pair: invalid type: null"),
            (json!(7), "Nest.inner[1]: invalid type: integer `7`"),
        ] {
            let found = typed::<Sample>(&json!({ "Nest": { "inner": [null, inner] } })).unwrap_err().to_string();
            assert!(found.starts_with(fault), "{found}");
        }
    }
}
