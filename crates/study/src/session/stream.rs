//! Reads a file's games one at a time. A whole file as a JSON tree would take 25 times the file's size in memory.

use std::fmt;
use std::marker::PhantomData;

use counteroffer_log::json::{self, BadFile};
use counteroffer_log::{AnyRecord, read as records};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

const GAMES: &str = "games";

/// One value of a file, which should be a session or a scenario.
pub(super) struct Item {
    /// The value, tidied, with null in place of its games.
    pub rest: Value,
    pub games: Result<Vec<AnyRecord>, BadFile>,
}

/// Gives the items that come before the first mistake of syntax, and that mistake. Each becomes a `T` as soon as it is
/// read. The file may hold one item, a list of them, or one after another.
pub(super) fn items<T: From<Item>>(text: &str) -> (Vec<T>, Option<BadFile>) {
    let mut items = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        match value {
            Ok(Streamed(OneOrList::One(item))) => items.push(item),
            Ok(Streamed(OneOrList::List(list))) if items.is_empty() => items = list,
            Ok(Streamed(OneOrList::List(list))) => items.extend(list),
            Err(fault) => return (items, Some(json::syntax(fault))),
        }
    }
    (items, None)
}

pub(super) fn game(place: usize, value: &Value) -> Result<AnyRecord, BadFile> {
    records::record_from(value, records::any_game).map_err(|fault| fault.within(&format!("{GAMES}[{place}]")))
}

pub(super) fn no_games() -> BadFile {
    BadFile::field(GAMES, "must be a list")
}

/// A parsed object or list has room to grow. That adds up, since each session of a study holds the study's whole file.
pub(super) fn without_spare_room(value: Value) -> Value {
    match value {
        Value::Object(fields) => {
            let mut fitted = Map::with_capacity(fields.len());
            for (key, field) in fields {
                fitted.insert(key, without_spare_room(field));
            }
            Value::Object(fitted)
        }
        Value::Array(items) => {
            let mut fitted = Vec::from_iter(items.into_iter().map(without_spare_room));
            fitted.shrink_to_fit();
            Value::Array(fitted)
        }
        single => single,
    }
}

/// What is read from any JSON value. A value of the wrong kind is no error here, so that it spoils no other item.
trait FromAnyValue: Sized {
    fn from_list<'de, A: SeqAccess<'de>>(list: A) -> Result<Self, A::Error>;
    fn from_object<'de, A: MapAccess<'de>>(object: A) -> Result<Self, A::Error>;
    fn from_other(value: Value) -> Self;
}

enum OneOrList<T> {
    One(T),
    List(Vec<T>),
}

impl<T: From<Item>> FromAnyValue for OneOrList<T> {
    fn from_list<'de, A: SeqAccess<'de>>(mut list: A) -> Result<Self, A::Error> {
        let mut items = Vec::new();
        while let Some(Streamed(element)) = list.next_element()? {
            items.push(match element {
                Self::One(item) => item,
                Self::List(_) => without_games(Value::Array(Vec::new())).into(),
            });
        }
        Ok(Self::List(items))
    }

    fn from_object<'de, A: MapAccess<'de>>(mut object: A) -> Result<Self, A::Error> {
        let mut rest = Map::new();
        let mut games = Err(no_games());
        while let Some(key) = object.next_key::<String>()? {
            if key.trim().eq_ignore_ascii_case(GAMES) {
                Streamed(Games(games)) = object.next_value()?;
                rest.insert(key, Value::Null);
            } else {
                rest.insert(key, object.next_value()?);
            }
        }
        Ok(Self::One(Item { rest: json::tidied(rest.into()), games }.into()))
    }

    fn from_other(value: Value) -> Self {
        Self::One(without_games(value).into())
    }
}

fn without_games(rest: Value) -> Item {
    Item { rest, games: Err(no_games()) }
}

/// All the games, or the first that cannot be read.
struct Games(Result<Vec<AnyRecord>, BadFile>);

impl FromAnyValue for Games {
    fn from_list<'de, A: SeqAccess<'de>>(mut list: A) -> Result<Self, A::Error> {
        let mut games = Vec::new();
        while let Some(value) = list.next_element()? {
            match game(games.len(), &json::tidied(value)) {
                Ok(record) => games.push(record),
                Err(fault) => {
                    while list.next_element::<Value>()?.is_some() {}
                    return Ok(Self(Err(fault)));
                }
            }
        }
        games.shrink_to_fit();
        Ok(Self(Ok(games)))
    }

    fn from_object<'de, A: MapAccess<'de>>(mut object: A) -> Result<Self, A::Error> {
        while object.next_entry::<String, Value>()?.is_some() {}
        Ok(Self(Err(no_games())))
    }

    fn from_other(_: Value) -> Self {
        Self(Err(no_games()))
    }
}

/// Lets serde read whatever is [`FromAnyValue`].
struct Streamed<T>(T);

impl<'de, T: FromAnyValue> Deserialize<'de> for Streamed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValueVisitor(PhantomData)).map(Self)
    }
}

struct AnyValueVisitor<T>(PhantomData<T>);

impl<'de, T: FromAnyValue> Visitor<'de> for AnyValueVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<T, A::Error> {
        T::from_list(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<T, A::Error> {
        T::from_object(object)
    }

    fn visit_unit<E>(self) -> Result<T, E> {
        Ok(T::from_other(Value::Null))
    }

    fn visit_bool<E>(self, value: bool) -> Result<T, E> {
        Ok(T::from_other(value.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<T, E> {
        Ok(T::from_other(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<T, E> {
        Ok(T::from_other(value.into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<T, E> {
        Ok(T::from_other(value.into()))
    }

    fn visit_str<E>(self, value: &str) -> Result<T, E> {
        Ok(T::from_other(value.into()))
    }
}
