//! Published figures beside ours, as a Markdown table. Points on two different scales are never set side by side.

use counteroffer_engine::GameKind;

use super::{Finding, Group, Report, Results};

/// The points that are 0 and 100 on a common scale.
#[derive(Clone, Copy)]
pub(super) struct Anchors {
    ours: [f64; 2],
    published: [f64; 2],
}

impl Anchors {
    fn of(finding: &Finding) -> Option<Self> {
        let named = |label: &String| finding.groups.iter().find(|group| group.label == *label);
        let [low, high] = finding.anchors.as_ref()?.each_ref().map(named);
        let [low, high] = [low?, high?];
        Some(Self { ours: [low.summary.mean, high.summary.mean], published: [low.published?, high.published?] })
    }
}

fn scaled(value: f64, [low, high]: [f64; 2]) -> String {
    format!("{:.1}", 100.0 * (value - low) / (high - low))
}

/// Writes a value's place among all, from the highest.
pub(super) fn place(value: f64, all: impl Iterator<Item = f64>) -> String {
    format!("no. {}", 1 + all.filter(|&other| other > value).count())
}

/// Writes a row for each group that has a published figure.
pub(super) fn rows(finding: &Finding, anchors: Option<Anchors>) -> Vec<String> {
    let with_figures = || finding.groups.iter().filter(|group| group.published.is_some());
    let row = |group: &Group| {
        let [label, mut ours, mut interval, count, mut published] = finding.cells(group);
        let mut name =
            if finding.groups.len() > 1 { format!("{}: {label}", finding.title) } else { finding.title.clone() };
        match anchors {
            _ if !finding.has_other_scale => {}
            Some(anchors) => {
                name += " (scaled)";
                published = scaled(group.published?, anchors.published);
                ours = scaled(group.summary.mean, anchors.ours);
                let ends = group.summary.interval.map(|ends| ends.map(|end| scaled(end, anchors.ours)));
                interval = ends.map(|ends| ends.join(" to ")).unwrap_or_default();
            }
            None => {
                ours = format!("{} ({ours})", place(group.summary.mean, with_figures().map(|own| own.summary.mean)))
            }
        }
        Some(format!("| {} | {published} | {ours} | {interval} | {count} |", name.replace('|', "\\|")))
    };
    with_figures().filter_map(row).collect()
}

/// Writes the lines of one table for all these results. If one of them has anchors, they scale the points of all that are
/// of its game.
pub fn published_table(all: &[Results]) -> Vec<String> {
    let reports = Vec::from_iter(all.iter().map(|results| (results.experiment(), Report::of(results))));
    let anchors_of = |game: GameKind| {
        let of_game = reports.iter().filter(|(experiment, _)| experiment.game() == game);
        of_game.flat_map(|(_, report)| &report.findings).find_map(Anchors::of)
    };
    let mut lines = vec!["| Figure | Published | Ours | 95% CI | n |".into(), "|---|---|---|---|---|".into()];
    for (experiment, report) in &reports {
        let anchors = anchors_of(experiment.game());
        lines.push(format!("| **{}** {} | | | | |", experiment.design().title, report.size()));
        lines.extend(report.findings.iter().flat_map(|finding| rows(finding, anchors)));
    }
    lines
}
