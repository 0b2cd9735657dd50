//! Factors, and the conditions that follow from crossing their levels.

use super::shape::{Shape, record};
use super::steps::NAME;
use super::{Condition, Design, MOST_CONDITIONS, Problem, Subjects};

pub(super) const MOST_FACTORS: usize = 4;

record! {
    Factor {
        name: String => NAME, "Name", "The exports have its level as factor.NAME.";
        design: Subjects = "between" => Shape::Word(&[("between", "Between subjects"), ("within", "Within subjects")]),
            "It varies", "Within subjects, each participant meets every level in the steps that repeat.";
        levels: Vec<Condition> => Shape::List { noun: "level", item: &Shape::Record(Condition::FIELDS), count: 2..=12 },
            "Levels", "";
    }
}

impl Factor {
    pub fn is_within(&self) -> bool {
        self.design == Subjects::Within
    }
}

impl Design {
    /// Lists the conditions or the levels as the file has them, each with its pointer.
    pub fn declared_conditions(&self) -> Vec<(String, &Condition)> {
        let mut declared = Vec::new();
        for (place, factor) in self.factors.iter().enumerate() {
            let levels = factor.levels.iter().enumerate();
            declared.extend(levels.map(|(index, level)| (format!("/factors/{place}/levels/{index}"), level)));
        }
        let own = self.conditions.iter().enumerate().filter(|(_, condition)| condition.levels.is_empty());
        declared.extend(own.map(|(place, condition)| (format!("/conditions/{place}"), condition)));
        declared
    }

    /// Finds a condition, or one of the `groups`.
    pub fn condition_called(&self, name: &str) -> Option<&Condition> {
        self.conditions.iter().chain(&self.groups).find(|condition| condition.name == name)
    }

    /// Joins the names of a condition's levels of those factors that vary within subjects.
    pub fn within_levels(&self, condition: &Condition) -> String {
        let within = self.levels_of(condition).filter(|(factor, _)| factor.is_within());
        Vec::from_iter(within.map(|(_, level)| level.name.as_str())).join("-")
    }

    /// Lists the factors of which a condition has a level, each with that level.
    pub fn levels_of<'a>(&'a self, condition: &'a Condition) -> impl Iterator<Item = (&'a Factor, &'a Condition)> {
        self.factors.iter().zip(&condition.levels).filter_map(|(factor, &level)| Some((factor, &factor.levels[level?])))
    }

    /// Works out the conditions of a design with factors, and notes where each change stands in the file.
    pub(super) fn cross_factors(&mut self) -> Result<(), Problem> {
        let pointers = Vec::from_iter(self.declared_conditions().into_iter().map(|(pointer, _)| pointer));
        let levels = self.factors.iter_mut().flat_map(|factor| &mut factor.levels);
        for (condition, pointer) in levels.chain(&mut self.conditions).zip(pointers) {
            for (index, change) in condition.changes.iter_mut().enumerate() {
                change.pointer = format!("{pointer}/changes/{index}");
            }
        }
        if self.factors.is_empty() {
            return Ok(());
        }
        if !self.conditions.is_empty() {
            return Err(Problem::at("/conditions", "the conditions follow from the factors, so remove these"));
        }
        let count: usize = self.factors.iter().map(|factor| factor.levels.len()).product();
        if count > MOST_CONDITIONS {
            return Err(Problem::at(
                "/factors",
                format!("they make {count} conditions, and the limit is {MOST_CONDITIONS}"),
            ));
        }
        self.conditions = self.crossed(|_| true);
        if self.factors.iter().any(Factor::is_within) {
            self.design = Subjects::Within;
            self.groups = self.crossed(|factor| !factor.is_within());
            self.groups.retain(|group| !group.name.is_empty());
        } else if self.design == Subjects::Within {
            return Err(Problem::at("/design", "none of the factors varies within subjects"));
        }
        Ok(())
    }

    /// The last factor changes fastest, and where two levels change the same thing, its level wins.
    fn crossed(&self, is_crossed: fn(&Factor) -> bool) -> Vec<Condition> {
        let (changes, values, wording, levels) = Default::default();
        let mut cells = vec![Condition { name: String::new(), changes, values, wording, levels }];
        for factor in &self.factors {
            if !is_crossed(factor) {
                cells.iter_mut().for_each(|cell| cell.levels.push(None));
                continue;
            }
            let mut longer = Vec::new();
            for cell in &cells {
                longer.extend(factor.levels.iter().enumerate().map(|(place, level)| cell.clone().with(place, level)));
            }
            cells = longer;
        }
        cells
    }
}

impl Condition {
    fn with(mut self, place: usize, level: &Self) -> Self {
        self.name = if self.name.is_empty() { level.name.clone() } else { format!("{}-{}", self.name, level.name) };
        self.changes.extend_from_slice(&level.changes);
        self.values.extend_from_slice(&level.values);
        self.wording.extend(level.wording.clone());
        self.levels.push(Some(place));
        self
    }
}
