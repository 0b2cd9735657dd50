//! Reads OpenSpiel's bargaining instances.

use std::ops::RangeInclusive;

use super::columns::whole_number;
use super::{BadPayoffTable, Issue, Limits, Round};
use crate::table::with_plain_line_ends;

/// Reads a round from each line, or gives `None` if the text does not begin with an instance.
pub fn read(text: &str, limits: &Limits) -> Option<Result<Vec<Round>, BadPayoffTable>> {
    let text = with_plain_line_ends(text.trim_start_matches('\u{FEFF}'));
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let (_, first) = lines().next()?;
    is_instance(first).then(|| lines().map(|(row, line)| instance(row, line, limits)).collect())
}

fn is_instance(line: &str) -> bool {
    let is_list = |field: &str| field.contains(',') && field.split(',').all(|number| number.parse::<i64>().is_ok());
    line.split_whitespace().count() == 3 && line.split_whitespace().all(is_list)
}

/// Reads a line of counts, the first seat's values and the second's, as in `1,2,3 8,1,0 4,0,2`. No deal is worth 0.
fn instance(row: usize, line: &str, limits: &Limits) -> Result<Round, BadPayoffTable> {
    let fields = Vec::from_iter(line.split_whitespace());
    let count = fields[0].split(',').count();
    let list = |place: usize, heading: &str, range: &RangeInclusive<u32>| {
        let field = fields.get(place).copied().unwrap_or_default();
        let numbers = if field.split(',').count() == count && count <= limits.most_issues && fields.len() == 3 {
            field.split(',').map(|number| whole_number(number, range)).collect::<Result<Vec<_>, _>>()
        } else {
            Err(format!("a line needs three lists of the same length, up to {}", limits.most_issues))
        };
        numbers.map_err(|cause| BadPayoffTable::Cell { row, column: place + 1, heading: heading.into(), cause })
    };
    let units = list(0, "counts", &limits.units)?;
    let first = list(1, "first values", &limits.values)?;
    let second = list(2, "second values", &limits.values)?;
    let issue = |place: usize| Issue {
        name: format!("Item {}", place + 1),
        icon: None,
        units: units[place],
        values: [first[place], second[place]],
    };
    Ok(Round { issues: (0..count).map(issue).collect(), batnas: [0; 2] })
}
