//! The payoff table that a link or a study carries as a setting.
//!
//! Whatever such a text once dealt, it must always deal. So its headings and its special rows are fixed lists, and
//! nothing is judged by likeness. The page turns a person's table into this form with [`write`].

use super::columns::{self, EXACT_NAME, NAME, SETTING_COLUMNS};
use super::rounds::Rounds;
use super::{BadPayoffTable, Limits, Round, check_size, open_spiel, read};
use crate::column::words;

pub(super) const BATNA_NAMES: [&str; 3] = ["batna", "batnas", "nodeal"];
const TOTAL_NAMES: [&str; 3] = ["total", "totals", "sum"];

pub fn read_setting(text: &str, limits: &Limits) -> Result<Vec<Round>, BadPayoffTable> {
    check_size(text)?;
    if let Some(instances) = open_spiel::read(text, limits) {
        return instances;
    }
    let table = columns::find(text, &SETTING_COLUMNS)?;
    let mut rounds = Rounds::new(&table, limits);
    for row in table.rows() {
        let name = table.cell(&row, NAME);
        let plain_name = words(name).concat();
        let is_total = TOTAL_NAMES.contains(&plain_name.as_str()) && !table.has_exact_names();
        if is_total || row.cells == table.headings.cells {
            continue;
        }
        table.check_length(&row)?;
        let round = rounds.round_of(&row)?;
        if BATNA_NAMES.contains(&plain_name.as_str()) {
            rounds.add_batnas(round, &row)?;
        } else {
            rounds.add_issue(round, &row, name)?;
        }
    }
    rounds.finish()
}

/// Writes a short text that both [`read`] and [`read_setting`] turn into these rounds.
pub fn write(rounds: &[Round], limits: &Limits) -> String {
    let text = write_under("issue", rounds);
    let is_clear = read(&text, limits).is_ok_and(|(read, _)| read == rounds)
        && read_setting(&text, limits).is_ok_and(|read| read == rounds);
    if is_clear { text } else { write_under(EXACT_NAME, rounds) }
}

fn write_under(name_heading: &str, rounds: &[Round]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut write_row = |cells: [&str; 6]| writer.write_record(cells).expect("every row has six cells");
    write_row(["round", name_heading, "icon", "units", "you", "them"]);
    for (place, round) in rounds.iter().enumerate() {
        let number = (place + 1).to_string();
        for issue in &round.issues {
            let icon = issue.icon.as_deref().unwrap_or_default();
            let [yours, theirs] = issue.values.map(|value| value.to_string());
            write_row([&number, &issue.name, icon, &issue.units.to_string(), &yours, &theirs]);
        }
        let [yours, theirs] = round.batnas.map(|batna| batna.to_string());
        write_row([&number, "BATNA", "", "", &yours, &theirs]);
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).trim_end().into()
}
