//! One measure by condition. The unit of analysis is the participant, or for a joint measure the group.

use std::collections::BTreeMap;

use counteroffer_stats::plot::{BoxPlot, Sample};
use counteroffer_stats::statistics::{self, Summary, Test};

use crate::Dataset;
use crate::dataset::NO_CONDITION;
use crate::factorial::Factorial;
use crate::measures::Measure;
use crate::relation::Relation;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub measure: Measure,
    /// The groups are in the study's order.
    pub groups: Vec<Group>,
    /// The groups hold the same people: those with a value in every condition.
    pub is_paired: bool,
    /// The people who played together count once, and the counts are of such groups.
    pub counts_groups: bool,
    /// There is no test with one group, too few people, or values that do not vary.
    pub test: Option<Test>,
    /// A study with factors has their effects in place of that test.
    pub factorial: Option<Factorial>,
    /// These set the measure against others, if that was asked for.
    pub relations: Vec<Relation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub name: String,
    pub values: Vec<f64>,
    pub summary: Summary,
}

impl Comparison {
    pub fn of(set: &Dataset, measure: &Measure) -> Self {
        let Some(factorial) = Factorial::of(set, measure) else { return Self::by_condition(set, measure) };
        Self {
            measure: measure.clone(),
            groups: factorial.cells.iter().filter_map(|(name, values)| Group::of(name, values.clone())).collect(),
            is_paired: factorial.is_all_within(),
            counts_groups: set.counts_groups(measure),
            test: None,
            factorial: Some(factorial),
            relations: Vec::new(),
        }
    }

    fn by_condition(set: &Dataset, measure: &Measure) -> Self {
        let people = Vec::from_iter(set.units(measure).into_iter().map(|unit| (unit.people[0], unit.means)));
        let conditions = set.study.iter().flat_map(|study| &study.design.conditions);
        let known = Vec::from_iter(conditions.map(|condition| condition.name.as_str()));
        let is_used = |name: &&str| people.iter().any(|(_, means)| means.contains_key(&Some(name)));
        let used = Vec::from_iter(known.iter().copied().filter(is_used));
        let is_paired = set.is_within() && !used.is_empty();

        let mut values: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
        for (flagged, means) in &people {
            let own: Option<Vec<(&str, f64)>> = if is_paired {
                used.iter().map(|&name| Some((name, *means.get(&Some(name))?))).collect()
            } else {
                let arm = flagged.case.arm().filter(|arm| !arm.is_empty()).unwrap_or(NO_CONDITION);
                means.values().next_back().map(|&mean| vec![(arm, mean)])
            };
            own.into_iter().flatten().for_each(|(name, value)| values.entry(name).or_default().push(value));
        }
        let mut groups = Vec::from_iter(values.into_iter().filter_map(|(name, values)| Group::of(name, values)));
        groups.sort_by_key(|group| known.iter().position(|name| *name == group.name));

        let samples = Vec::from_iter(groups.iter().map(|group| &group.values[..]));
        let test = statistics::compare(&samples, is_paired);
        let counts_groups = set.counts_groups(measure);
        Self {
            measure: measure.clone(),
            groups,
            is_paired,
            counts_groups,
            test,
            factorial: None,
            relations: Vec::new(),
        }
    }

    pub fn against<'a>(self, set: &Dataset, others: impl IntoIterator<Item = &'a Measure>) -> Self {
        Self { relations: others.into_iter().map(|other| Relation::of(set, &self.measure, other)).collect(), ..self }
    }

    /// Gives the test in a sentence, or says why there is none.
    pub fn verdict(&self) -> String {
        let verdict = match (&self.factorial, self.test) {
            (Some(factorial), _) => factorial.method().into(),
            (None, Some(test)) => test.to_string(),
            (None, None) => "No test: it needs two conditions with two people each, and values that vary.".into(),
        };
        if self.counts_groups { verdict + " People who played together count as one." } else { verdict }
    }

    pub fn file_name(&self) -> String {
        format!(
            "plot-{}.svg",
            String::from_iter(self.measure.name.chars().take(60))
                .replace(|letter: char| !letter.is_alphanumeric(), "_")
        )
    }

    /// Gives the interaction plot, if the study has two factors or more.
    pub fn interaction_svg(&self) -> Option<String> {
        self.factorial.as_ref()?.svg(&self.measure)
    }

    /// The plot needs no style sheet.
    pub fn svg(&self) -> String {
        let sample = |Group { name, values, summary }: &Group| Sample {
            label: name.clone(),
            values: values.clone(),
            quartiles: summary.quartiles,
            mean: summary.mean,
            interval: summary.interval,
        };
        let axis = format!("{} ({})", self.measure.name, self.measure.unit);
        BoxPlot { description: format!("{axis} by condition"), axis, samples: self.groups.iter().map(sample).collect() }
            .to_string()
    }
}

impl Group {
    pub const HEADINGS: [&str; 6] = ["Condition", "People", "Mean", "95% CI", "SD", "Median"];

    fn of(name: &str, values: Vec<f64>) -> Option<Self> {
        Some(Self { name: name.into(), summary: statistics::summary(&values)?, values })
    }

    pub fn cells(&self) -> [String; 6] {
        let Summary { count, mean, deviation, interval, quartiles } = self.summary;
        [
            self.name.clone(),
            count.to_string(),
            format!("{mean:.2}"),
            interval.map(|[low, high]| format!("{low:.2} to {high:.2}")).unwrap_or_default(),
            deviation.map(|deviation| format!("{deviation:.2}")).unwrap_or_default(),
            format!("{:.2}", quartiles[1]),
        ]
    }
}
