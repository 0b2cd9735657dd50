//! The case that a link or a study carries as a setting.
//!
//! Whatever such a text once dealt, it must always deal. So its headings and its special rows are fixed lists, and no
//! name is judged by likeness.

use super::building::{self, BRIEF, Builder, DECIMALS, OPTION, SETTING_COLUMNS, STEP, TITLE};
use super::{Case, Values, notation};
use crate::column::words;
use crate::number::CURRENCIES;
use crate::payoffs::columns::NAME;
use crate::payoffs::setting::BATNA_NAMES;
use crate::payoffs::{BadPayoffTable, check_size};

pub fn read_setting(text: &str, most_issues: usize) -> Result<Case, BadPayoffTable> {
    check_size(text)?;
    let mut table = building::find(text, &SETTING_COLUMNS)?;
    let is_role = |&place: &usize| {
        !table.headings.cells[place].is_empty()
            && [NAME, OPTION, STEP].iter().all(|&known| table.place(known) != Some(place))
    };
    let roles = Vec::from_iter((0..table.headings.cells.len()).filter(is_role));
    if let [spare, _, _, ..] = roles[..] {
        let cause = "a setting has only the columns issue, option and step, and one for each of two roles";
        return Err(table.fault_at(&table.headings, spare, cause));
    }
    building::add_roles(&mut table, &roles)?;
    let mut builder = Builder::new(&table, most_issues);
    for row in table.rows() {
        table.check_length(&row)?;
        if builder.add_if_about_the_case(&row)? {
            continue;
        }
        let names = [NAME, OPTION].map(|column| table.cell(&row, column));
        if names.contains(&"") && BATNA_NAMES.contains(&words(&names.concat()).concat().as_str()) {
            builder.add_no_deal(row)?;
        } else {
            builder.add_value(row)?;
        }
    }
    builder.finish()
}

/// Writes a text that [`read_setting`] turns into this case.
pub fn write(case: &Case) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut write_row = |cells: [&str; 5]| writer.write_record(cells).expect("every row has five cells");
    let written = |points: i32| notation::write(points.into(), case.decimals);
    write_row(["issue", "option", "step", &case.roles[0], &case.roles[1]]);
    if !case.title.is_empty() {
        write_row([TITLE, &case.title, "", "", ""]);
    }
    for issue in &case.issues {
        let (options, mut step) = match &issue.values {
            Values::Options(options) => (options.clone(), String::new()),
            &Values::Number { first, last, step, decimals, ref unit } => {
                let ends = [first, last].map(|end| with_unit(&notation::write(end, decimals), unit));
                (ends.into(), notation::write(step, decimals))
            }
        };
        for (option, (&first, &second)) in options.iter().zip(issue.points[0].iter().zip(&issue.points[1])) {
            write_row([&issue.name, option, &std::mem::take(&mut step), &written(first), &written(second)]);
        }
    }
    write_row(["No deal", "", "", &written(case.no_deal[0]), &written(case.no_deal[1])]);
    let mut all_points = case.issues.iter().flat_map(|issue| issue.points.iter().flatten()).chain(&case.no_deal);
    if case.decimals > 0 && all_points.all(|points| points % 10 == 0) {
        write_row([DECIMALS, &case.decimals.to_string(), "", "", ""]);
    }
    if case.briefs.iter().any(|brief| !brief.is_empty()) {
        write_row([BRIEF, "", "", &case.briefs[0], &case.briefs[1]]);
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).trim_end().into()
}

fn with_unit(number: &str, unit: &str) -> String {
    match unit.trim_start_matches(CURRENCIES) {
        after if after.len() < unit.len() => format!("{}{number}{after}", &unit[..unit.len() - after.len()]),
        _ => format!("{number} {unit}").trim_end().into(),
    }
}
