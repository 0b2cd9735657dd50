//! The lessons that ship.
//!
//! A class's link names a lesson, so a released study must never change. To correct one, add an edition.

use serde_json::Value;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    /// Each edition is a study file, and the newest is last.
    editions: &'static [&'static str],
    /// The guide is in Markdown. The page's own build has it only as [`Self::whole_guide`].
    pub guide: &'static str,
}

macro_rules! lesson {
    ($id:literal $(, $later_edition:literal)*) => {
        Lesson {
            id: $id,
            editions: &[
                include_str!(concat!("../../../examples/lessons/", $id, ".json")),
                $(include_str!(concat!("../../../examples/lessons/", $later_edition, ".json")),)*
            ],
            guide: if cfg!(feature = "small-download") { "" } else { include_str!(concat!("../../../examples/lessons/", $id, ".md")) },
        }
    };
}

pub const LESSONS: &[Lesson] = &[
    lesson!("liar"),
    lesson!("fairness"),
    lesson!("trust", "trust-2"),
    lesson!("pie", "pie-2"),
    lesson!("car"),
    lesson!("job"),
];

/// Takes in a file of each lesson, in their order, by the end of its name.
macro_rules! of_each_lesson {
    ($ending:literal) => { of_each_lesson!($ending: "liar", "fairness", "trust", "pie", "car", "job") };
    ($ending:literal: $($id:literal),+) => { [$(include_str!(concat!("../../../examples/lessons/", $id, $ending))),+] };
}

/// These are the studies in which students play each other on a host, in the order of the lessons. A room keeps its own
/// copy, so they may change. They stand apart so that no participant downloads them.
const IN_PAIRS: [&str; LESSONS.len()] = of_each_lesson!("-pairs.json");
const GUIDES: [&str; LESSONS.len()] = of_each_lesson!(".md");

fn read(edition: &str) -> Value {
    serde_json::from_str(edition).expect("a test reads every lesson")
}

fn groups_of(source: &Value) -> &[Value] {
    source["conditions"].as_array().map_or(&[], Vec::as_slice)
}

fn with_one_group(source: &Value, group: &Value) -> Value {
    let mut source = source.clone();
    source["conditions"] = Value::Array(vec![group.clone()]);
    source
}

fn with_groups(source: Value, only_group: Option<&str>) -> Value {
    match groups_of(&source).iter().find(|group| group["name"].as_str() == only_group) {
        Some(group) => with_one_group(&source, group),
        None => source,
    }
}

impl Lesson {
    pub fn called(id: &str) -> Result<&'static Self, String> {
        LESSONS.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
            format!(
                "there is no lesson \"{id}\"; choose from {}",
                Vec::from_iter(LESSONS.iter().map(|lesson| lesson.id)).join(", ")
            )
        })
    }

    /// Gives the first edition, which a link's changes are applied to.
    pub fn source(&self) -> Value {
        read(self.editions[0])
    }

    /// Gives the newest edition, for a new class. With a group's name, everyone is in that group.
    pub fn newest(&self, only_group: Option<&str>) -> Value {
        with_groups(read(self.editions[self.editions.len() - 1]), only_group)
    }

    /// Gives the lesson for students in pairs. A group that was about the agent or the role does not exist in it.
    pub fn in_pairs(&self, only_group: Option<&str>) -> Value {
        with_groups(read(IN_PAIRS[self.place()]), only_group)
    }

    pub fn whole_guide(&self) -> &'static str {
        GUIDES[self.place()]
    }

    fn place(&self) -> usize {
        LESSONS.iter().position(|lesson| lesson.id == self.id).expect("every lesson is in the list")
    }

    /// Lists the studies that a class's name can stand for: each edition, with all its groups or with one.
    pub(crate) fn variants(&self) -> Vec<Value> {
        let mut variants = Vec::new();
        for edition in self.editions {
            let source = read(edition);
            variants.extend(groups_of(&source).iter().map(|group| with_one_group(&source, group)));
            variants.push(source);
        }
        variants
    }

    /// Gives the text under one heading of the guide.
    pub fn section(&self, heading: &str) -> &'static str {
        self.whole_guide().split("\n## ").find_map(|section| section.strip_prefix(heading)).unwrap_or_default().trim()
    }
}
