//! `boards100_scores.csv` with `boards100.txt`: OpenSpiel's Colored Trails scores.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use counteroffer_engine::Points;
use counteroffer_engine::trails::{Board, Color, Scoring, Square, Trip};
use counteroffer_study::text;

use crate::{Report, lines, scoring};

const SCORING: Scoring = Scoring { per_step_nearer: 0, per_step_short: 25, goal: 0, per_chip: 10 };
const COLUMNS: [&str; 5] = ["board", "seat", "chips", "best_score", "goal_reachable"];

struct Instance {
    board: Board,
    starts: Vec<Square>,
    goal: Square,
}

pub(crate) fn check(file: &Path) -> Result<Report> {
    let instances = lines(&file.with_file_name("boards100.txt"))
        .context("boards100.txt")?
        .into_iter()
        .map(|(number, line)| instance(&line).with_context(|| format!("boards100.txt, line {number}")))
        .collect::<Result<Vec<_>>>()?;

    let table = text::read(file)?;
    let mut reader = csv::ReaderBuilder::new().trim(csv::Trim::All).from_reader(table.as_bytes());
    if !reader.headers()?.iter().map(str::to_ascii_lowercase).eq(COLUMNS) {
        bail!("line 1 must be {}, as OpenSpiel's scores are published", COLUMNS.join(","));
    }
    let mut report = Report::new(file, "scores");
    for row in reader.records() {
        let row = row?;
        let line = row.position().map_or(0, |position| position.line() as usize);
        report.count(line, compare(&instances, &row));
    }
    Ok(report)
}

fn compare(instances: &[Instance], row: &csv::StringRecord) -> Result<()> {
    let (board, seat, chips, score, reachable): (usize, usize, String, Points, String) = row.deserialize(None)?;
    let instance = instances.get(board).with_context(|| format!("there is no board {board}"))?;
    let start = *instance.starts.get(seat).with_context(|| format!("there is no seat {seat}"))?;
    let reachable = match reachable.to_ascii_lowercase().as_str() {
        "1" | "true" => true,
        "0" | "false" => false,
        other => bail!("goal_reachable is \"{other}\", not 0 or 1"),
    };
    let trip = Trip { board: &instance.board, start, goal: instance.goal };
    scoring::compare(trip, colors(&chips)?.into_iter().collect(), SCORING, (score, reachable))
}

/// A line holds the side, the colors, the players, the squares, a hand for each player, a start for each, and the goal.
fn instance(line: &str) -> Result<Instance> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let [side, _, players, squares, rest @ .., goal] = fields.as_slice() else { bail!("too few fields") };
    let side = side.parse::<std::num::NonZeroU8>().context("the side")?.get();
    let players: usize = players.parse().context("the number of players")?;
    let square = |field: &&str| -> Result<Square> {
        let number: u8 = field.parse().with_context(|| format!("\"{field}\" is not a square"))?;
        Ok(Square::new(number / side, number % side))
    };
    let rows: Vec<Vec<Color>> = colors(squares)?.chunks(side.into()).map(<[Color]>::to_vec).collect();
    Ok(Instance {
        board: Board::try_from(rows).map_err(|cause| anyhow!(cause))?,
        starts: rest.iter().skip(players).map(square).collect::<Result<_>>()?,
        goal: square(goal)?,
    })
}

fn colors(letters: &str) -> Result<Vec<Color>> {
    let color = |letter: char| match letter.to_ascii_uppercase() {
        upper @ 'A'..='E' => Ok(Color(upper as u8 - b'A')),
        _ => bail!("\"{letter}\" is not a color from A to E"),
    };
    letters.chars().map(color).collect()
}
