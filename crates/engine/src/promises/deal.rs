//! Drawing a scenario. Shared links depend on the order of these draws.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::settings::Boards;
use super::{Condition, FixedBoard, Form, Scenario, Settings, Setup, talman_scenarios};
use crate::trails::{Board, COLORS, Chips, Color, Square};
use crate::{BadScenario, Rng, Seat};

/// Dealing one scenario gives up after drawing this many hands. The rarest conditions need about a hundredth of them.
const HANDS: u32 = 200_000;
/// With more than two seats, whole draws would almost never fit. So each hand is drawn again, up to
/// this many times on one board, until it is dependent or not as wanted.
const REDRAWS: u32 = 40;

pub(super) fn deal(settings: &Settings, game: u32, rng: &mut Rng) -> Result<Scenario, BadScenario> {
    settings.check().map_err(BadScenario)?;
    let drawn = Seat(rng.random_range(0..settings.seats as u8));
    let first = settings.first.unwrap_or(drawn);
    let in_turn = |boards: [FixedBoard; 2]| boards[(game as usize + settings.first_board - 1) % 2];
    let board = match (settings.boards(), settings.terms.form, settings.seats) {
        (Boards::One(board), ..) => board,
        (Boards::Fixed, Form::Duel, _) => in_turn([FixedBoard::CoDependent, FixedBoard::Asymmetric]),
        (Boards::Fixed, Form::Group, 4) => in_turn([FixedBoard::AllDep, FixedBoard::OneSelf]),
        _ => return generate(settings, first, rng),
    };
    Ok(board.scenario(settings.terms, first))
}

/// The generator follows section 5.1 of Talman's thesis.
fn generate(settings: &Settings, first: Seat, rng: &mut Rng) -> Result<Scenario, BadScenario> {
    let &Settings { terms, seats, .. } = settings;
    let generator = match settings.generator.talman_scenario {
        0 => settings.generator.clone(),
        number => talman_scenarios::generator(number, rng),
    };
    let size = generator.size;
    let mut drawn = || Condition::ALL[usize::from(rng.random_range(0..3_u8))];
    let given = generator.conditions.iter().cycle().take(seats);
    let wanted: Vec<Condition> = given.map(|condition| condition.unwrap_or_else(&mut drawn)).collect();

    let goal = Square::new(size - 1, size - 1);
    let distance = u16::from(if generator.in_line { size - 1 } else { 2 * (size - 1) } - generator.nearer);
    let is_start = |square: &Square| {
        square.distance(goal) == distance
            && generator.in_line == (square.row == goal.row || square.column == goal.column)
    };
    let mut hands_drawn = 0;
    while hands_drawn < HANDS {
        let board = Board::random(size, size, COLORS as u8, rng);
        let squares: Vec<Square> = board.squares().filter(is_start).collect();
        let starts: Vec<Square> = (0..seats).filter_map(|_| squares.choose(rng).copied()).collect();
        let setup = Setup { board, goal, terms };
        let hand_for = |(&start, &condition): (&Square, &Condition)| {
            let hand = |_| {
                hands_drawn += 1;
                Chips::from_iter((0..distance + generator.extra_chips).map(|_| Color::random(COLORS as u8, rng)))
            };
            let fits = |&chips: &Chips| {
                setup.read_plan(start, chips, |plan| plan.missing.is_empty()) == (condition == Condition::Independent)
            };
            (0..if seats == 2 { 1 } else { REDRAWS }).map(hand).find(fits)
        };
        if let Some(chips) = starts.iter().zip(&wanted).map(hand_for).collect::<Option<Vec<Chips>>>()
            && setup.conditions(&starts, &chips) == wanted
        {
            return Ok(Scenario { board: setup.board, goal, starts, chips, first, terms });
        }
    }
    let conditions = Vec::from_iter(wanted.iter().map(|condition| condition.id())).join("+");
    Err(BadScenario(format!("no board in {HANDS} draws was {conditions}; change conditions or extra-chips")))
}
