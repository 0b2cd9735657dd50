//! Turns an experiment's sums into estimates and tests.

use std::collections::BTreeMap;

use counteroffer_stats::statistics::{self, Summary, Test};

use super::measures::Measure;
use super::results::{ComparisonSums, Results, Sample};

/// More groups than this are not tested pair by pair.
const MOST_PAIRED_OFF: usize = 30;

/// A finding is one comparison, at one value of its `for_each`.
pub struct Finding {
    pub title: String,
    pub note: Option<String>,
    pub measure: &'static Measure,
    pub groups: Vec<Group>,
    /// This tests whether any of the groups differ.
    pub test: Option<Test>,
    /// Each entry has the places of two groups, and the test of the first less the second.
    pub pairs: Vec<([usize; 2], Test)>,
    /// The published figures are points on another scale.
    pub(super) has_other_scale: bool,
    pub(super) anchors: Option<[String; 2]>,
}

pub struct Group {
    pub label: String,
    pub summary: Summary,
    pub published: Option<f64>,
    /// Each unit has a value. Their mean is the ratio of the sums, and their variance is that ratio's by the
    /// delta method. Where all units have the same size, they are the units' own means.
    values: BTreeMap<(u32, u32), f64>,
    sums: [f64; 2],
}

impl Results {
    pub fn findings(&self) -> Vec<Finding> {
        self.findings_and_unmatched().0
    }

    /// The findings come with a sentence for each part of the file's comparisons that no row has matched.
    pub(super) fn findings_and_unmatched(&self) -> (Vec<Finding>, Vec<String>) {
        let all = Vec::from_iter(self.tallies.iter().map(|tally| self.findings_of(tally)));
        let of_sums = |(place, ComparisonSums { comparison, .. }): (usize, &ComparisonSums)| {
            let findings = &all[place];
            let groups = || findings.iter().flat_map(|finding| &finding.groups);
            let unused =
                comparison.published.len().saturating_sub(groups().filter(|group| group.published.is_some()).count());
            match groups().next() {
                None => Some(format!(
                    "compare[{place}] has no data: no row both passes its \"only\" and has a value for {}.",
                    comparison.measure
                )),
                Some(_) => {
                    (unused > 0).then(|| format!("compare[{place}].published: {unused} of its keys name no group."))
                }
            }
        };
        let unmatched = self.tallies.iter().enumerate().filter_map(of_sums).collect();
        (all.into_iter().flatten().collect(), unmatched)
    }

    fn findings_of(&self, sums: &ComparisonSums) -> Vec<Finding> {
        let ComparisonSums { comparison, measure, .. } = sums;
        let finding = |(part, samples): (&Vec<String>, &BTreeMap<Vec<String>, Sample>)| {
            let group = |(values, sample): (&Vec<String>, &Sample)| {
                let label = if values.is_empty() { "all".into() } else { values.join(", ") };
                let key = Vec::from_iter(part.iter().cloned().chain([label.clone()])).join(", ");
                let published = comparison.published.iter().find(|(known, _)| known.eq_ignore_ascii_case(&key));
                let label = if values.is_empty() { label } else { named(&comparison.by, values) };
                Group::new(label, sample, measure, published.map(|(_, &value)| value))
            };
            let groups = Vec::from_iter(self.sorted(&comparison.by, samples).into_iter().filter_map(group));
            let mut title = comparison.title.clone().unwrap_or_else(|| match &comparison.by[..] {
                [] => measure.title.into(),
                by => format!("{}, by {}", measure.title, by.join(" and ")),
            });
            if !part.is_empty() {
                title = format!("{title} ({})", named(&comparison.for_each, part));
            }
            let is_paired = self.experiment.design.paired;
            let test = any_differ(&groups, measure, is_paired);
            let pairs = pairs(&groups, is_paired);
            Finding {
                title,
                note: comparison.note.clone(),
                measure,
                groups,
                test,
                pairs,
                has_other_scale: comparison.other_scale,
                anchors: comparison.anchors.clone(),
            }
        };
        self.sorted(&comparison.for_each, &self.groups_of(sums)).into_iter().map(finding).collect()
    }

    /// Values go in the order of the file, and numbers by size.
    fn sorted<'a, T>(&self, factors: &[String], map: &'a BTreeMap<Vec<String>, T>) -> Vec<(&'a Vec<String>, &'a T)> {
        let rank = |(factor, value): (&String, &String)| -> Vec<Option<usize>> {
            if let Some(values) = self.experiment.design.grid.get(factor) {
                return vec![values.iter().position(|word| word.0 == *value)];
            }
            let place =
                |part: &str| part.parse().ok().or_else(|| self.experiment.every_role().position(|role| role == part));
            value.split(" v ").map(place).collect()
        };
        let mut entries = Vec::from_iter(map);
        entries.sort_by_cached_key(|(values, _)| Vec::from_iter(factors.iter().zip(*values).map(rank)));
        entries
    }
}

/// A value that does not speak for itself gets its factor's name.
fn named(factors: &[String], values: &[String]) -> String {
    let is_plain = |value: &str| value.parse::<f64>().is_ok() || value.parse::<bool>().is_ok();
    let words = factors.iter().zip(values).map(|(factor, value)| match factor.as_str() {
        "partners" => format!("against {value}"),
        "partner" | "partner-conduct" => format!("with {value}"),
        _ if is_plain(value) => format!("{} {value}", factor.trim_start_matches("parameter-")),
        _ => value.clone(),
    });
    Vec::from_iter(words).join(", ")
}

impl Group {
    fn new(label: String, sample: &Sample, measure: &Measure, published: Option<f64>) -> Option<Self> {
        let sums = [0, 1].map(|part| sample.units.values().map(|unit| unit[part]).sum::<f64>());
        let ratio = sums[0] / sums[1];
        let size = sums[1] / sample.units.len() as f64;
        let scale = if measure.is_share { 100.0 } else { 1.0 };
        // This is written so that units of the mean size keep their exact values, and ties stay ties.
        let value = |[sum, per]: [f64; 2]| scale * (sum / size + ratio * (1.0 - per / size));
        let values = BTreeMap::from_iter(sample.units.iter().map(|(&unit, &sums)| (unit, value(sums))));
        let mut summary =
            if size > 0.0 { statistics::summary(&Vec::from_iter(values.values().copied()))? } else { return None };
        if measure.is_share && summary.mean <= scale {
            summary.interval = summary.interval.map(|ends| ends.map(|end| end.clamp(0.0, scale)));
        }
        Some(Self { label, summary, published, values, sums })
    }

    /// Gives the values of all the group's units, or only of those that these groups all have.
    fn values(&self, shared_with: &[&Self]) -> Vec<f64> {
        let is_shared = |unit| shared_with.iter().all(|other| other.values.contains_key(unit));
        self.values.iter().filter(|(unit, _)| is_shared(*unit)).map(|(_, &value)| value).collect()
    }
}

fn any_differ(groups: &[Group], measure: &Measure, is_paired: bool) -> Option<Test> {
    let counts = Vec::from_iter(groups.iter().map(|group| group.sums));
    let is_count = |&[hits, tries]: &[f64; 2]| hits.fract() == 0.0 && hits <= tries;
    if measure.is_count && !is_paired && counts.iter().all(is_count) {
        return statistics::chi_square(&counts);
    }
    let all = if is_paired { Vec::from_iter(groups) } else { Vec::new() };
    let samples = Vec::from_iter(groups.iter().map(|group| group.values(&all)));
    let samples = Vec::from_iter(samples.iter().map(Vec::as_slice));
    if is_paired { statistics::friedman(&samples) } else { statistics::kruskal_wallis(&samples) }
}

fn pairs(groups: &[Group], is_paired: bool) -> Vec<([usize; 2], Test)> {
    let count = if groups.len() <= MOST_PAIRED_OFF { groups.len() } else { 0 };
    let test = |places: [usize; 2]| {
        let both = places.map(|place| &groups[place]);
        let [first, second] = both.map(|group| group.values(if is_paired { &both } else { &[] }));
        let test = if is_paired { statistics::paired(&first, &second) } else { statistics::welch(&first, &second) };
        Some((places, test?))
    };
    (0..count).flat_map(|first| (first + 1..count).map(move |second| [first, second])).filter_map(test).collect()
}
