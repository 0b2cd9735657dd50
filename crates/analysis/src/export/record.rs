//! The file `export.json`, which says what was found and what was excluded.

use std::collections::BTreeMap;

use counteroffer_stats::statistics::Test;
use serde_json::{Map, Value, json};

use super::{FORMAT, relation_plot_name};
use crate::comparison::{Comparison, Group};
use crate::factorial::NamedEffect;
use crate::input::UnreadableInput;
use crate::relation::Relation;
use crate::{Dataset, Flag};

pub(super) fn compared(
    Comparison { measure, groups, is_paired, counts_groups, test, factorial, relations }: &Comparison,
    plot: &str,
) -> Value {
    let group = |Group { name, summary, .. }: &Group| {
        json!({
            "condition": name, "n": summary.count,
            "mean": summary.mean, "sd": summary.deviation, "interval": summary.interval,
        })
    };
    let test = test.map(|Test { name, statistic, freedom, p, effect, difference, .. }| {
        let (difference, interval) = difference.unzip();
        json!({
            "name": name, "statistic": statistic, "df": freedom, "p": p,
            "effect": effect.0, "effect_size": effect.1, "difference": difference, "interval": interval,
        })
    });
    let groups = Vec::from_iter(groups.iter().map(group));
    let relation = |(place, Relation { against, points, line, .. }): (usize, &Relation)| {
        let (slope, interval) = line.and_then(|line| line.test.difference).unzip();
        json!({
            "measure": against.name, "n": points.len(), "intercept": line.map(|line| line.intercept), "slope": slope,
            "interval": interval, "p": line.map(|line| line.test.p), "r_squared": line.map(|line| line.test.effect.1),
            "plot": relation_plot_name(plot, place),
        })
    };
    let against = Vec::from_iter(relations.iter().enumerate().map(relation));
    let effect = |NamedEffect { name, effect }: &NamedEffect| {
        json!({
            "effect": name, "f": effect.f, "df": effect.freedom, "p": effect.p,
            "partial_eta_squared": effect.partial_eta_squared,
        })
    };
    let effects = Vec::from_iter(factorial.iter().flat_map(|factorial| &factorial.effects).map(effect));
    json!({
        "measure": measure.name, "paired": is_paired, "groups": groups, "test": test, "plot": plot, "against": against,
        "effects": effects, "unit": if *counts_groups { "group" } else { "participant" },
    })
}

/// Records what was found, and what was excluded by which rule.
pub(super) fn record(set: &Dataset, rejects: &[UnreadableInput]) -> Value {
    let arm = |(arm, counts): (String, crate::ArmCounts)| {
        let mut dropouts: BTreeMap<String, usize> = BTreeMap::new();
        counts.dropouts.into_iter().for_each(|((_, step), count)| *dropouts.entry(step).or_default() += count);
        json!({
            "arm": arm, "started": counts.started, "completed": counts.completed, "excluded": counts.excluded,
            "dropouts": dropouts,
        })
    };
    // A file's name may hold an id.
    let reject = |UnreadableInput { file, cause }: &UnreadableInput| {
        if set.options.pseudonyms { json!({}) } else { json!({ "file": file, "cause": cause }) }
    };
    json!({
        "format": FORMAT,
        "version": 1,
        "software": env!("CARGO_PKG_VERSION"),
        "study": set.study.as_ref().map(|study| json!({ "name": study.design.name, "hash": study.hash })),
        "pseudonyms": set.options.pseudonyms,
        "exclusions": {
            "flags": Vec::from_iter(set.exclusions.iter().map(|flag| flag.id())),
            "least_seconds": set.options.least_seconds,
            "most_hidden_seconds": set.options.most_hidden_seconds,
        },
        "sessions": set.members.len() + set.withdrawn.len(),
        "analyzed": set.analyzed().count(),
        "flagged": Map::from_iter(Flag::ALL.map(|(flag, id, _)| (id.into(), set.flagged(flag).into()))),
        "not_checked": set.not_checked(),
        "arms": Vec::from_iter(set.tallies().into_iter().map(arm)),
        "unreadable": Vec::from_iter(set.still_unread(rejects).into_iter().map(reject)),
    })
}
