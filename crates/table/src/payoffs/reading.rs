//! Reads a payoff table as a person made it. A row that may be a total or the points for no deal is understood or
//! refused, and never becomes a good.

use super::columns::{self, COLUMNS, EXACT_NAME, ICON, NAME, NUMBERS, ROUND, UNITS, VALUES, is_number, whole_number};
use super::labels::{Label, Likeness};
use super::layout::{self, Layout, note, set_aside};
use super::rounds::Rounds;
use super::totals::{Numbers, Sums};
use super::{BadPayoffTable, Limits, Note, Round, check_size, open_spiel};
use crate::{Row, Table};

const LAYOUT: Layout = Layout { numbers: &NUMBERS, filled: UNITS, round: Some(ROUND), icon: Some(ICON) };

/// Returns the rounds, and a note for everything that did not become a good.
pub fn read(text: &str, limits: &Limits) -> Result<(Vec<Round>, Vec<Note>), BadPayoffTable> {
    check_size(text)?;
    if let Some(instances) = open_spiel::read(text, limits) {
        return Ok((instances?, Vec::new()));
    }
    let table = columns::find(text, &COLUMNS)?;
    let mut notes = Vec::new();
    let mut rounds = Rounds::new(&table, limits);
    let mut by_round: Vec<Vec<Entry>> = Vec::new();
    let mut round = 0;
    for mut row in layout::rows_of_numbers(&table, &LAYOUT, table.rows().collect(), &mut notes)? {
        let entry_name = name(&table, &mut row);
        if by_round.is_empty() || !table.cell(&row, ROUND).is_empty() {
            round = rounds.round_of(&row)?;
        }
        by_round.resize_with(by_round.len().max(round + 1), Vec::new);
        by_round[round].push(Entry::of(&table, row, entry_name));
    }

    let mut earlier_rounds = Sums::default();
    for (round, entries) in by_round.iter().enumerate() {
        let mut context = Context::of(&table, limits, entries, earlier_rounds);
        for entry in entries {
            match context.meaning(entry)? {
                Meaning::Good => {
                    rounds.add_issue(round, &entry.row, &entry.name)?;
                    context.goods_above.push(Sums::of_one(entry.numbers));
                }
                Meaning::Batnas => {
                    rounds.add_batnas(round, &entry.row)?;
                    if !entry.label.is_plain_batna() {
                        notes.push(note(&entry.row, "is read as the points for no deal"));
                    }
                }
                Meaning::Total => notes.push(set_aside(&entry.row, "it is a total")),
            }
        }
        earlier_rounds = context.goods_above.into_iter().fold(earlier_rounds, |sums, good| sums + good);
    }
    notes.sort_by_key(|note| note.row);
    Ok((rounds.finish()?, notes))
}

/// Returns the row's name on one line. The name of a total often stands in the first column, whichever that is, and is
/// taken from there.
fn name(table: &Table, row: &mut Row) -> String {
    let mut name = table.cell(row, NAME).to_owned();
    let first = layout::first_cell(row).to_owned();
    if name.is_empty() && Label::of(&first).total() != Likeness::None {
        if let Some(place) = table.place(ROUND).filter(|_| table.cell(row, ROUND) == first) {
            row.cells[place].clear();
        }
        name = first;
    }
    columns::one_line(&name)
}

struct Entry {
    row: Row,
    name: String,
    label: Label,
    numbers: Numbers,
}

impl Entry {
    fn of(table: &Table, row: Row, name: String) -> Self {
        let numbers = NUMBERS.map(|column| whole_number(table.cell(&row, column), &(0..=u32::MAX)).ok());
        Self { label: Label::of(&name), row, name, numbers }
    }

    fn may_be_a_good(&self) -> bool {
        self.numbers[0].is_some() && self.label.no_deal() != Likeness::Sure && self.label.total() != Likeness::Sure
    }
}

enum Meaning {
    Good,
    Batnas,
    Total,
}

/// What a row of one round is judged against.
struct Context<'a> {
    table: &'a Table<'a>,
    limits: &'a Limits,
    batnas: [u32; 2],
    goods_above: Vec<Sums>,
    /// These are the sums of all the round's rows that may be goods.
    whole_round: Sums,
    earlier_rounds: Sums,
    /// This is the number of the round's last row that may be a good.
    last_good: usize,
}

impl<'a> Context<'a> {
    fn of(table: &'a Table<'a>, limits: &'a Limits, entries: &[Entry], earlier_rounds: Sums) -> Self {
        let goods = Vec::from_iter(entries.iter().filter(|entry| entry.may_be_a_good()));
        let batnas = entries.iter().find(|entry| entry.label.no_deal() == Likeness::Sure);
        Self {
            table,
            limits,
            batnas: [1, 2].map(|side| batnas.and_then(|entry| entry.numbers[side]).unwrap_or(0)),
            goods_above: Vec::new(),
            whole_round: goods.iter().fold(Sums::default(), |sums, entry| sums + Sums::of_one(entry.numbers)),
            earlier_rounds,
            last_good: goods.last().map_or(0, |entry| entry.row.number),
        }
    }

    fn meaning(&self, entry: &Entry) -> Result<Meaning, BadPayoffTable> {
        if entry.name.contains(char::is_control) {
            return Err(self.table.fault(&entry.row, NAME, "the name has a control character in it; type it again"));
        }
        if entry.label.is_plain_batna() {
            return Ok(Meaning::Batnas);
        }
        if self.table.has_exact_names() {
            return Ok(Meaning::Good);
        }
        let has_units = is_number(self.table.cell(&entry.row, UNITS)) && entry.numbers[0] != Some(0);
        match entry.label.no_deal() {
            Likeness::None => self.good_or_total(entry, has_units),
            _ if !has_units => Ok(Meaning::Batnas),
            Likeness::Sure if entry.numbers[0] == Some(1) => Ok(Meaning::Batnas),
            Likeness::Sure | Likeness::Possible => {
                Err(self.ambiguous(entry, "the points for no deal", "name it BATNA"))
            }
        }
    }

    fn good_or_total(&self, entry: &Entry, has_units: bool) -> Result<Meaning, BadPayoffTable> {
        let ambiguous = || Err(self.ambiguous(entry, "a total", "remove it"));
        let matches = |least_goods: i64| {
            let candidates = self.sums_for(entry).filter(|sums| sums.goods >= least_goods);
            candidates.map(|sums| sums.matches(entry.numbers, self.batnas)).max().unwrap_or(0)
        };
        let is_sum = |least_goods: i64| matches(least_goods) == if has_units { 3 } else { 2 };
        let fits_a_good = self.table.number(&entry.row, UNITS, &self.limits.units).is_ok()
            && self.table.values(&entry.row, &self.limits.values).is_ok();
        match entry.label.total() {
            Likeness::Sure if is_sum(1) || !fits_a_good => Ok(Meaning::Total),
            Likeness::Sure => ambiguous(),
            Likeness::Possible if is_sum(2) => Ok(Meaning::Total),
            Likeness::Possible if matches(1) >= 2 => ambiguous(),
            Likeness::None if entry.name.is_empty() && is_sum(1) => Ok(Meaning::Total),
            Likeness::None if entry.row.number == self.last_good && self.sums_all_above(entry) => ambiguous(),
            Likeness::Possible | Likeness::None => Ok(Meaning::Good),
        }
    }

    /// A total adds up the goods directly above it, or the rest of its round, or the whole table.
    fn sums_for(&self, entry: &Entry) -> impl Iterator<Item = Sums> {
        let runs = self.goods_above.iter().rev().scan(Sums::default(), |sums, &good| {
            *sums = *sums + good;
            Some(*sums)
        });
        let own = if entry.may_be_a_good() { Sums::of_one(entry.numbers) } else { Sums::default() };
        let others = self.whole_round - own;
        runs.chain([others, self.earlier_rounds + others])
    }

    /// This finds a total that is named in a language that the lists of names lack. A person may have given it one unit.
    fn sums_all_above(&self, entry: &Entry) -> bool {
        let above = self.goods_above.iter().fold(Sums::default(), |sums, &good| sums + good);
        let needed = if entry.numbers[0] == Some(1) { VALUES.len() } else { NUMBERS.len() };
        above.goods >= 2 && above.matches(entry.numbers, self.batnas) == needed
    }

    fn ambiguous(&self, entry: &Entry, meaning: &str, remedy: &str) -> BadPayoffTable {
        let cause = format!(
            "\"{}\" may be {meaning} or a good. If it is {meaning}, {remedy}; if it is a good, change this column's \
             heading to \"{EXACT_NAME}\"",
            entry.name
        );
        self.table.fault(&entry.row, NAME, &cause)
    }
}
