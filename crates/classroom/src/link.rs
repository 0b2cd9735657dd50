//! A class's link names a lesson and holds only what the teacher changed, so that its QR code is
//! coarse enough to scan from the back of a room.

use counteroffer_fieldwork::StepPlan;
use counteroffer_study::design::{MOST_BYTES, Problem, Study};
use counteroffer_study::packed;
use serde_json::{Map, Value};

use super::{LESSONS, Lesson, tag};

const MOST_TAG_LETTERS: usize = 12;
/// This leaves room for the largest study, however badly it packs.
const MOST_QUERY_BYTES: usize = 2 * MOST_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassLink {
    pub lesson: &'static Lesson,
    /// The tag tells this class from every other that has the lesson.
    pub tag: String,
    /// The changes are a packed [`difference`].
    changes: Option<String>,
}

/// Makes a merge patch (RFC 7396), in which an object may also change a list of the same length, by its places.
fn difference(old: &Value, new: &Value) -> Option<Value> {
    let changes: Map<String, Value> = match (old, new) {
        _ if old == new => return None,
        (Value::Object(old), Value::Object(new)) => {
            let removed = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Null));
            let changed = |(key, value): (&String, &Value)| {
                Some((key.clone(), difference(old.get(key).unwrap_or(&Value::Null), value)?))
            };
            new.iter().filter_map(changed).chain(removed).collect()
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => (0..old.len())
            .filter_map(|place| Some((place.to_string(), difference(&old[place], &new[place])?)))
            .collect(),
        _ => return Some(new.clone()),
    };
    Some(changes.into())
}

fn apply(value: &mut Value, patch: Value) {
    match (value, patch) {
        (Value::Object(fields), Value::Object(changes)) => changes.into_iter().for_each(|(key, change)| match change {
            Value::Null => drop(fields.shift_remove(&key)),
            _ => apply(fields.entry(key).or_insert(Value::Null), change),
        }),
        (Value::Array(items), Value::Object(changes)) => {
            for (key, change) in changes {
                if let Some(item) = key.parse().ok().and_then(|place: usize| items.get_mut(place)) {
                    apply(item, change);
                }
            }
        }
        (value, patch) => *value = patch,
    }
}

impl ClassLink {
    /// Makes the link of a new class, whose name has a checksum. Its tag and any missing seed come from `random`.
    pub fn start(source: Value, random: u64) -> Self {
        let mut link = Self::of(source, &tag::random_part(random >> 32), random as u32);
        if let Ok(study) = link.unchecked_study() {
            link.tag += &tag::checksum(&study);
        }
        // The checksum tells a lesson's variants apart, so the link of one of those needs no changes.
        let hash = |link: &Self| link.unchecked_study().map(|study| study.hash);
        let by_name = Self { changes: None, ..link.clone() };
        if hash(&by_name) == hash(&link) { by_name } else { link }
    }

    /// Links any study that ends with a result code. A step of games with no seed gets `seed`, so that
    /// everyone has the same scenarios.
    pub fn of(mut source: Value, tag: &str, seed: u32) -> Self {
        for step in source["steps"].as_array_mut().into_iter().flatten() {
            if ["games", "practice"].iter().any(|kind| step["type"] == *kind) && step["setup"]["seed"].is_null() {
                step["setup"]["seed"] = seed.into();
            }
        }
        let link = |lesson: &'static Lesson| {
            // The class's name replaces the study's, so a link need not hold that.
            source["name"] = lesson.id.into();
            let changes = difference(&lesson.source(), &source).map(|patch| packed::pack(&patch.to_string()));
            Self { lesson, tag: tag.into(), changes }
        };
        LESSONS.iter().map(link).min_by_key(|link| link.changes.as_ref().map(String::len)).expect("there are lessons")
    }

    /// Reads a link's query. Other keys are passed over.
    pub fn parse(query: &str) -> Result<Self, String> {
        if query.len() > MOST_QUERY_BYTES {
            return Err(format!("it is longer than the limit of {} KiB", MOST_QUERY_BYTES / 1024));
        }
        let given = |wanted: &str| {
            form_urlencoded::parse(query.as_bytes())
                .find(|(key, _)| key.eq_ignore_ascii_case(wanted))
                .map(|(_, value)| value.trim().to_owned())
        };
        let name = given("class").unwrap_or_default().to_ascii_lowercase();
        let is_tag = |tag: &str| {
            (1..=MOST_TAG_LETTERS).contains(&tag.len()) && tag.chars().all(|letter| letter.is_ascii_alphanumeric())
        };
        let (lesson, tag) =
            name.split_once('-').filter(|(_, tag)| is_tag(tag)).ok_or("a class's name is like liar-k3f9m2x7")?;
        Ok(Self { lesson: Lesson::called(lesson)?, tag: tag.into(), changes: given("changes") })
    }

    /// Reads what a student has typed or pasted, which is a class's name or its whole link.
    pub fn typed(text: &str) -> Result<Self, String> {
        if let Some((_, query)) = text.rsplit_once('?') {
            return Self::parse(query);
        }
        let mut words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let lesson = words.next().unwrap_or_default();
        Self::parse(&format!("class={lesson}-{}", String::from_iter(words)))
    }

    pub fn name(&self) -> String {
        format!("{}-{}", self.lesson.id, self.tag)
    }

    pub fn is_adapted(&self) -> bool {
        self.changes.is_some()
    }

    /// An adapted class has no name to join by, since only its link holds the changes.
    pub fn name_to_join_by(&self) -> Option<String> {
        (!self.is_adapted()).then(|| self.name())
    }

    pub fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query
            .append_pair("class", &self.name())
            .extend_pairs(self.changes.iter().map(|changes| ("changes", changes)))
            .finish()
    }

    pub fn study(&self) -> Result<Study, Vec<Problem>> {
        counteroffer_fieldwork::check(self.unchecked_study()?, StepPlan::at)
    }

    /// The study has yet to pass [`counteroffer_fieldwork::check`].
    pub fn unchecked_study(&self) -> Result<Study, Vec<Problem>> {
        let fault = |cause: String| vec![Problem::at("", format!("the link {cause}"))];
        let mut source = self.lesson.source();
        if let Some(changes) = &self.changes {
            let text = packed::unpack(changes, MOST_BYTES).map_err(|cause| fault(cause.to_string()))?;
            let patch: Value = serde_json::from_str(&text)
                .map_err(|cause| fault(format!("has a change that {}", counteroffer_log::json::syntax(cause))))?;
            apply(&mut source, patch);
        } else if let Some(variant) = self.named_variant() {
            source = variant;
        }
        if !source.is_object() {
            return Err(fault("has changes that are not an object".into()));
        }
        source["name"] = self.name().into();
        // The study is read as a file, so that it is tidied as its own download would be.
        let study = Study::read(&source.to_string())?;
        if study.design.is_lesson() {
            Ok(study)
        } else {
            Err(vec![Problem::at("/sinks", "a class needs a result code among them")])
        }
    }

    fn named_variant(&self) -> Option<Value> {
        let name = Some(self.name()).filter(|name| tag::has_checksum(name))?;
        self.lesson.variants().into_iter().find(|variant| tag::fits(&name, variant))
    }
}
