//! Turns a JSON value into one of our types, and names the place of whatever does not fit.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::BadFile;

/// All JSON becomes typed here. Each other kind of deserializer would add a copy of every type's reader to the download.
pub fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, BadFile> {
    serde_path_to_error::deserialize(value).map_err(bad_field)
}

fn bad_field(error: serde_path_to_error::Error<serde_json::Error>) -> BadFile {
    let is_at_root = error.path().iter().next().is_none();
    let place = if is_at_root { String::new() } else { error.path().to_string() };
    BadFile::field(place, error.inner())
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
    fn a_wrong_value_is_named_by_its_place() {
        for (inner, fault) in [
            (json!({ "Pair": [1, 300] }), "Nest.inner[1].Pair[1]: invalid value: integer `300`, expected i8"),
            (json!({ "Pair": [1, 2, 3] }), "Nest.inner[1].Pair: invalid length 3, expected fewer elements"),
            (json!({ "Nest": { "iner": [] } }), "Nest.inner[1].Nest.iner: unknown field `iner`"),
            (json!("Pair"), "Nest.inner[1].Pair: invalid type: unit variant"),
            (json!(7), "Nest.inner[1]: invalid type: integer `7`"),
        ] {
            let found = typed::<Sample>(&json!({ "Nest": { "inner": [null, inner] } })).unwrap_err().to_string();
            assert!(found.starts_with(fault), "{found}");
        }
    }
}
