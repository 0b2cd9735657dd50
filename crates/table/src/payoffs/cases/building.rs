//! Gathers a table's rows into a case, once it is known what each row is.

use super::notation::{self, Notation, split_unit};
use super::{Case, Issue, MOST_DECIMALS, Values};
use crate::column::words;
use crate::payoffs::BadPayoffTable;
use crate::payoffs::columns::{NAME, one_line, whole_number};
use crate::{Column, Row, Table};

pub const OPTION: usize = 1;
pub const STEP: usize = 2;
/// These are found by their places, and join the table's columns afterwards.
pub const ROLES: [usize; 2] = [3, 4];

/// A setting knows only these headings, because another could change what a link or a study deals.
pub const SETTING_COLUMNS: [Column; 3] = [
    Column::needed("issue", &["issue", "issues"]),
    Column::needed("option", &["option", "options"]),
    Column::optional("step", &["step", "steps"]),
];

pub const TITLE: &str = "Title";
pub const BRIEF: &str = "Brief";
pub const DECIMALS: &str = "Decimals";

pub fn find<'a>(text: &'a str, columns: &[Column]) -> Result<Table<'a>, BadPayoffTable> {
    Table::find(text, columns).map_err(|fault| BadPayoffTable::NoCaseHeader(fault.remark()))
}

/// Takes the last two of these places as the roles' columns.
pub fn add_roles(table: &mut Table, places: &[usize]) -> Result<(), BadPayoffTable> {
    let Some(roles) = places.last_chunk::<2>() else {
        let cause = "the last two columns must hold the roles' points, under the roles' names";
        return Err(table.fault_at(&table.headings, table.headings.cells.len() - 1, cause));
    };
    roles.iter().for_each(|&place| table.add_column(place));
    Ok(())
}

/// The rows of one issue.
struct Group {
    name: String,
    first_row: Row,
    rows: Vec<Row>,
}

pub struct Builder<'a> {
    table: &'a Table<'a>,
    most_issues: usize,
    groups: Vec<Group>,
    /// A row with no name belongs to this group.
    latest: Option<usize>,
    title: Option<Row>,
    briefs: Option<Row>,
    decimals: Option<Row>,
    no_deal: Option<Row>,
}

impl<'a> Builder<'a> {
    pub fn new(table: &'a Table<'a>, most_issues: usize) -> Self {
        let groups = Vec::new();
        Self { table, most_issues, groups, latest: None, title: None, briefs: None, decimals: None, no_deal: None }
    }

    /// Takes a row that gives the title, the briefs or the decimals, and returns whether it is one. An issue may have
    /// one of those names too, since its rows have both an option and points.
    pub fn add_if_about_the_case(&mut self, row: &Row) -> Result<bool, BadPayoffTable> {
        let table = self.table;
        let name = words(table.cell(row, NAME)).concat();
        let has_option = !table.cell(row, OPTION).is_empty();
        let has_roles = ROLES.iter().any(|&role| !table.cell(row, role).is_empty());
        let (wanted, slot) = match (has_option, has_roles) {
            (true, false) if name.eq_ignore_ascii_case(DECIMALS) => (DECIMALS, &mut self.decimals),
            (true, false) => (TITLE, &mut self.title),
            (false, true) => (BRIEF, &mut self.briefs),
            _ => return Ok(false),
        };
        if !name.eq_ignore_ascii_case(wanted) {
            return Ok(false);
        }
        table.check_length(row)?;
        fill_once(table, slot, row.clone(), &format!("a row \"{wanted}\""))?;
        Ok(true)
    }

    pub fn add_no_deal(&mut self, row: Row) -> Result<(), BadPayoffTable> {
        self.latest = None;
        fill_once(self.table, &mut self.no_deal, row, "a row with the points for no deal")
    }

    pub fn has_no_deal(&self) -> bool {
        self.no_deal.is_some()
    }

    /// Takes an option or an end of a number. A row with only a name begins an issue, and a row with no name goes on
    /// with the issue above.
    pub fn add_value(&mut self, row: Row) -> Result<(), BadPayoffTable> {
        let table = self.table;
        let name = one_line(table.cell(&row, NAME));
        if !name.is_empty() {
            self.latest = self.groups.iter().position(|group| group.name.to_lowercase() == name.to_lowercase());
            if self.latest.is_none() {
                if self.groups.len() == self.most_issues {
                    return Err(table.fault(&row, NAME, &format!("a case may have {} issues", self.most_issues)));
                }
                self.latest = Some(self.groups.len());
                self.groups.push(Group { name, first_row: row.clone(), rows: Vec::new() });
            }
        }
        let group = self.latest.ok_or_else(|| table.fault(&row, NAME, "it must name an issue"))?;
        if [OPTION, STEP, ROLES[0], ROLES[1]].iter().all(|&column| table.cell(&row, column).is_empty()) {
            return Ok(());
        }
        if table.cell(&row, OPTION).is_empty() {
            return Err(table.fault(&row, OPTION, "it must name an option, or give an end of a number"));
        }
        self.groups[group].rows.push(row);
        Ok(())
    }

    pub fn finish(self) -> Result<Case, BadPayoffTable> {
        let table = self.table;
        if self.groups.is_empty() {
            return Err(BadPayoffTable::Empty);
        }
        let with_points = || self.groups.iter().flat_map(|group| &group.rows).chain(&self.no_deal);
        let point_cells = || with_points().flat_map(|row| ROLES.map(|role| table.cell(row, role)));
        let ends = self.groups.iter().filter(|group| self.step_row(group).is_some()).flat_map(|group| &group.rows);
        let scale_cells = ends.flat_map(|row| [OPTION, STEP].map(|column| split_unit(table.cell(row, column)).0));
        let notation = Notation::of(point_cells().chain(scale_cells), table.delimiter);

        let needed = point_cells().filter_map(|cell| notation.read(cell).ok()).map(notation::decimals).max();
        let decimals = self.stated_decimals()?.max(needed.unwrap_or(0));
        let points = |row: &Row, role: usize| {
            let number = notation.read(table.cell(row, role)).map_err(|cause| table.fault(row, role, &cause))?;
            i32::try_from(notation::digits(number, decimals)).map_err(|_| {
                table.fault(row, role, "the number has too many digits; use smaller numbers, or fewer decimals")
            })
        };
        let mut issues = Vec::new();
        for group in &self.groups {
            let mut listed = [Vec::new(), Vec::new()];
            for row in &group.rows {
                listed[0].push(points(row, ROLES[0])?);
                listed[1].push(points(row, ROLES[1])?);
            }
            let values = self.values(group, &notation, &mut listed)?;
            issues.push(Issue { row: group.first_row.number, name: group.name.clone(), values, points: listed });
        }
        let text = |row: &Option<Row>, column| row.as_ref().map_or("", |row| table.cell(row, column)).to_owned();
        Ok(Case {
            title: one_line(&text(&self.title, OPTION)),
            roles: ROLES.map(|role| one_line(table.cell(&table.headings, role))),
            briefs: ROLES.map(|role| text(&self.briefs, role)),
            issues,
            no_deal: match &self.no_deal {
                Some(row) => [points(row, ROLES[0])?, points(row, ROLES[1])?],
                None => [0; 2],
            },
            decimals,
        })
    }

    fn stated_decimals(&self) -> Result<u8, BadPayoffTable> {
        let Some(row) = &self.decimals else { return Ok(0) };
        let decimals = whole_number(self.table.cell(row, OPTION), &(0..=MOST_DECIMALS.into()));
        decimals.map(|decimals| decimals as u8).map_err(|cause| self.table.fault(row, OPTION, &cause))
    }

    fn step_row<'g>(&self, group: &'g Group) -> Option<&'g Row> {
        group.rows.iter().find(|row| !self.table.cell(row, STEP).is_empty())
    }

    /// If a number's larger end is written first, the ends change places, and so do their `points`.
    fn values(&self, group: &Group, notation: &Notation, points: &mut [Vec<i32>; 2]) -> Result<Values, BadPayoffTable> {
        let table = self.table;
        let Some(step_row) = self.step_row(group) else {
            return Ok(Values::Options(group.rows.iter().map(|row| one_line(table.cell(row, OPTION))).collect()));
        };
        let [upper, lower] = &group.rows[..] else {
            let cause =
                format!("an issue with a step has two rows, its ends, but \"{}\" has {}", group.name, group.rows.len());
            return Err(table.fault(step_row, STEP, &cause));
        };
        let quantity = |row: &Row, column: usize| {
            let (number, unit) = split_unit(table.cell(row, column));
            notation.read(number).map(|number| (number, unit)).map_err(|cause| table.fault(row, column, &cause))
        };
        let (mut first, first_unit) = quantity(upper, OPTION)?;
        let (mut last, last_unit) = quantity(lower, OPTION)?;
        let (step, step_unit) = quantity(step_row, STEP)?;
        if !table.cell(lower, STEP).is_empty() && quantity(lower, STEP)?.0 != step {
            return Err(table.fault(lower, STEP, "the two ends have different steps"));
        }
        let unit = common_unit(&first_unit, &last_unit)
            .ok_or_else(|| table.fault(lower, OPTION, "the two ends have different units"))?;
        let unit = common_unit(unit, &step_unit)
            .ok_or_else(|| table.fault(step_row, STEP, "the step and the ends have different units"))?;
        if first > last {
            (first, last) = (last, first);
            points.iter_mut().for_each(|points| points.reverse());
        }
        let decimals = [first, last, step].map(notation::decimals).into_iter().max().unwrap_or(0);
        let [first, last, step] = [first, last, step.abs()].map(|number| notation::digits(number, decimals));
        Ok(Values::Number { first, last, step, decimals, unit: unit.into() })
    }
}

/// One unit may be left out, or lack the other's ending, as in `1 day` and `30 days`. But `$` is not `$k`.
fn common_unit<'u>(one: &'u str, other: &'u str) -> Option<&'u str> {
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    let rest = long.strip_prefix(short)?;
    let is_alike = short.is_empty() || ["", "s", "es"].contains(&rest) || rest.starts_with([' ', '/']);
    is_alike.then_some(long)
}

fn fill_once(table: &Table, slot: &mut Option<Row>, row: Row, what: &str) -> Result<(), BadPayoffTable> {
    if let Some(earlier) = slot {
        return Err(table.fault(&row, NAME, &format!("there is already {what}, in row {}", earlier.number)));
    }
    *slot = Some(row);
    Ok(())
}
