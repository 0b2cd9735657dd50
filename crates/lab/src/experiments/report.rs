//! Writes findings as HTML, which is the same in a file and on the Lab page.

use std::fmt::{self, Write};

use counteroffer_stats::plot::{Escaped, Estimate, IntervalPlot};
use counteroffer_stats::statistics::{benjamini_hochberg, p_value};

use super::published::place;
use super::{Finding, Group, Results};

const STYLE: &str = include_str!("report.css");

pub struct Report<'a> {
    results: &'a Results,
    pub findings: Vec<Finding>,
    /// There is a sentence for each part of the comparisons that no row has matched.
    pub unmatched: Vec<String>,
}

/// Writes a number with commas between the thousands.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Says what a score means, if players are shown their points with decimals.
pub fn note_on_decimals(decimals: u8) -> Option<String> {
    let point = (decimals > 0).then(|| grouped(10_u64.pow(decimals.into())))?;
    Some(format!("Scores are whole numbers here, so 1 point on a player's screen is {point}."))
}

fn table(f: &mut impl Write, name: &str, headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> fmt::Result {
    write!(f, r#"<div class="scroller" tabindex="0" role="group" aria-label="{}"><table><thead><tr>"#, Escaped(name))?;
    headings.iter().try_for_each(|heading| write!(f, r#"<th scope="col">{heading}</th>"#))?;
    f.write_str("</tr></thead><tbody>")?;
    for row in rows {
        write!(f, r#"<tr><th scope="row">{}</th>"#, Escaped(&row[0]))?;
        row[1..headings.len()].iter().try_for_each(|cell| write!(f, "<td>{}</td>", Escaped(cell)))?;
        f.write_str("</tr>\n")?;
    }
    f.write_str("</tbody></table></div>\n")
}

impl Finding {
    fn range(&self, interval: Option<[f64; 2]>) -> String {
        interval.map(|ends| ends.map(|end| self.measure.shown(end)).join(" to ")).unwrap_or_default()
    }

    /// Gives the label, the estimate, its interval, the number of units, and the published figure. A figure on
    /// another scale is given as its place in the published order.
    pub fn cells(&self, Group { label, summary, published, .. }: &Group) -> [String; 5] {
        let published = published.map(|value| match self.has_other_scale {
            true => place(value, self.groups.iter().filter_map(|group| group.published)),
            false => self.measure.shown(value),
        });
        let published = published.unwrap_or_default();
        let count = grouped(summary.count as u64);
        [label.clone(), self.measure.shown(summary.mean), self.range(summary.interval), count, published]
    }

    fn plot(&self) -> IntervalPlot {
        let estimate = |Group { label, summary, published, .. }: &Group| Estimate {
            label: label.clone(),
            value: summary.mean,
            interval: summary.interval,
            published: published.filter(|_| !self.has_other_scale),
        };
        let axis = format!("{}{}", self.measure.title, if self.measure.is_share { " (%)" } else { "" });
        IntervalPlot { description: self.title.clone(), axis, estimates: self.groups.iter().map(estimate).collect() }
    }

    fn write_pairs(&self, f: &mut impl Write, is_paired: bool) -> fmt::Result {
        let family = self.pairs.len();
        let discoveries = benjamini_hochberg(&Vec::from_iter(self.pairs.iter().map(|(_, test)| test.p)));
        let rows = self.pairs.iter().zip(discoveries).map(|((places, test), discovery)| {
            let (adjusted, interval) = test.bonferroni(family);
            vec![
                places.map(|place| self.groups[place].label.as_str()).join(" − "),
                self.measure.shown(test.difference.map_or(0.0, |(difference, _)| difference)),
                self.range(interval),
                format!("{:.2}", test.statistic),
                format!("{:.0}", test.freedom),
                p_value(test.p),
                p_value(adjusted),
                p_value(discovery),
            ]
        });
        let name = if is_paired { "Paired t tests" } else { "Welch's t tests" };
        write!(f, "<details><summary>{name}, pair by pair ({family})</summary>")?;
        let headings =
            ["Pair", "Difference", "95% CI, Bonferroni", "t", "df", "p", "p, Bonferroni", "p, Benjamini-Hochberg"];
        table(f, name, &headings, rows)?;
        f.write_str("</details>\n")
    }
}

impl<'a> Report<'a> {
    pub fn of(results: &'a Results) -> Self {
        let (findings, unmatched) = results.findings_and_unmatched();
        Self { results, findings, unmatched }
    }

    /// Says how much was played, and in what unit if that is not a player's points.
    pub fn size(&self) -> String {
        let experiment = &self.results.experiment;
        let runs = u64::from(self.results.runs());
        let [done, all, scored, warm_up] = [
            runs,
            experiment.runs().into(),
            runs * u64::from(experiment.design.games),
            runs * u64::from(experiment.design.warm_up.unwrap_or(0)),
        ]
        .map(grouped);
        let unit = note_on_decimals(experiment.decimals).map(|note| format!(" {note}")).unwrap_or_default();
        format!("Runs: {done} of {all}. Scored games: {scored}. Warm-up games: {warm_up}.{unit}")
    }

    /// Writes an HTML page that needs no other file.
    pub fn page(&self) -> String {
        let design = &self.results.experiment.design;
        let title = Escaped(&design.title);
        let about = Escaped(&design.about);
        let size = self.size();
        format!(
            "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
             <meta name=\"color-scheme\" content=\"light dark\"><title>{title}</title>\n\
             <style>body {{ font: 16px/1.5 system-ui, sans-serif; max-width: 72rem; margin: auto; padding: 1rem }}\n{STYLE}</style></head>\n\
             <body><main class=\"report\"><h1>{title}</h1><p>{about}</p><p>{size}</p>\n{self}</main></body></html>\n"
        )
    }
}

/// Writes the body of the report, for an element of the class `report`.
impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_paired = self.results.experiment.design.paired;
        if self.results.forfeits().next().is_some() {
            f.write_str("<section><h2>Forfeits</h2><ul>")?;
            for (agent, reason, count) in self.results.forfeits() {
                write!(f, "<li>{} ({count}): {}</li>", Escaped(agent), Escaped(reason))?;
            }
            f.write_str("</ul></section>\n")?;
        }
        if self.results.runs() == self.results.experiment.runs() {
            self.unmatched
                .iter()
                .try_for_each(|warning| writeln!(f, "<p><strong>{}</strong></p>", Escaped(warning)))?;
        }
        for finding in &self.findings {
            write!(f, "<section><h2>{}</h2>", Escaped(&finding.title))?;
            finding.note.iter().try_for_each(|note| write!(f, "<p>{}</p>", Escaped(note)))?;
            write!(f, "<div class=\"beside\"><figure>{}</figure>", finding.plot())?;
            let has_published = finding.groups.iter().any(|group| group.published.is_some());
            let published = if finding.has_other_scale { "Published order" } else { "◇ Published" };
            let headings = &["Group", "Ours", "95% CI", "n", published][..4 + usize::from(has_published)];
            table(f, &finding.title, headings, finding.groups.iter().map(|group| finding.cells(group).into()))?;
            f.write_str("</div>")?;
            finding.test.iter().try_for_each(|test| write!(f, "<p>{}</p>", Escaped(&test.to_string())))?;
            if !finding.pairs.is_empty() {
                finding.write_pairs(f, is_paired)?;
            }
            f.write_str("</section>\n")?;
        }
        let unit = match is_paired {
            true => "one repetition, in which every cell has the same scenarios",
            false => "one agent in one run, or one run for a measure of the whole game",
        };
        write!(
            f,
            "<section><h2>Method</h2><p>A dot is our estimate, a bar its 95% interval, and a diamond a published figure. \
             The unit that n counts is {unit}. A rate is a sum over a sum, and its interval is by the delta method. \
             A chi-square test counts single games, offers or messages, and takes them as independent. \
             Tests are two-sided, and each table of pairs is one family.</p></section>"
        )
    }
}
