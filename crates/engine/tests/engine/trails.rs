use counteroffer_engine::Points;
use counteroffer_engine::trails::{Board, Chips, Color, PathRanker, Scoring, Splits, Square, Stop, Trip};
use proptest::prelude::*;

const BROK: Scoring = Scoring { per_step_nearer: 100, per_step_short: 0, goal: 500, per_chip: 50 };

fn board(rows: &[&str]) -> Board {
    let rows: Vec<Vec<Color>> = rows.iter().map(|row| row.bytes().map(|digit| Color(digit - b'0')).collect()).collect();
    rows.try_into().unwrap()
}

/// The slow twin: every walk, revisits included.
fn best_of_all_walks(trip: Trip, at: Square, chips: Chips, scoring: Scoring) -> Points {
    let staying = scoring.score(trip.start.distance(trip.goal), at.distance(trip.goal), chips.total()).total();
    let payable = |&next: &Square| at != trip.goal && chips.each().any(|color| color == trip.board.color(next));
    let onward =
        |next| best_of_all_walks(trip, next, chips.without(Chips::from_iter([trip.board.color(next)])), scoring);
    trip.board.neighbors(at).filter(payable).map(onward).fold(staying, Points::max)
}

/// The slow twin: missing chips and length of the best of all paths that never cross themselves.
fn best_of_all_paths(trip: Trip, path: &mut Vec<Square>, chips: Chips) -> Option<(u16, usize)> {
    let at = *path.last().unwrap();
    if at == trip.goal {
        return Some((cost(trip.board, path).without(chips).total(), path.len()));
    }
    let open: Vec<_> = trip
        .board
        .neighbors(at)
        .filter(|next| !path.contains(next) && trip.board.color(*next) != Color::CHIPLESS)
        .collect();
    let onward = |next| {
        path.push(next);
        let best = best_of_all_paths(trip, path, chips);
        path.pop();
        best
    };
    open.into_iter().filter_map(onward).min()
}

fn cost(board: &Board, path: &[Square]) -> Chips {
    assert!(path.windows(2).all(|step| step[0].distance(step[1]) == 1));
    path[1..].iter().map(|&square| board.color(square)).collect()
}

fn any_case() -> impl Strategy<Value = (Board, Square, Square, Chips)> {
    (1..=4_u8, 1..=5_u8).prop_flat_map(|(rows, columns)| {
        let colors = prop::collection::vec(
            prop::collection::vec((0..6_u8).prop_map(Color), usize::from(columns)),
            usize::from(rows),
        );
        let square = || (0..rows, 0..columns).prop_map(|(row, column)| Square::new(row, column));
        let chips = prop::collection::vec((0..5_u8).prop_map(Color), 0..9).prop_map(Chips::from_iter);
        (colors.prop_map(|rows| Board::try_from(rows).unwrap()), square(), square(), chips)
    })
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn walks_and_the_score_table_match_brute_force((board, start, goal, chips) in any_case(), weights in [0..60_u16, 0..60, 0..60, 0..60]) {
        let scoring = Scoring { per_step_nearer: weights[0], per_step_short: weights[1], goal: weights[2], per_chip: weights[3] };
        let trip = Trip { board: &board, start, goal };
        let walk = trip.best_walk(chips, scoring);
        prop_assert_eq!(walk.score.total(), best_of_all_walks(trip, start, chips, scoring));
        prop_assert_eq!(walk.squares[0], start);
        prop_assert!(chips.covers(cost(&board, &walk.squares)));
        prop_assert_eq!(walk.score.chips_left, chips.without(cost(&board, &walk.squares)).total());

        let splits = Splits::of(chips);
        for (split, (&bundle, [score])) in splits.bundles().iter().zip(splits.scores(&board, start, [goal], scoring)).enumerate() {
            prop_assert_eq!(score, best_of_all_walks(trip, start, bundle, scoring));
            prop_assert_eq!(splits.number(bundle), split);
            prop_assert_eq!(splits.bundles()[splits.rest(split)] + bundle, chips);
        }
    }

    #[test]
    fn the_table_of_stops_matches_each_best_walk((board, start, goal, chips) in any_case(), weights in [0..4_u16, 0..4, 0..4, 0..4]) {
        // Small weights make many ties.
        let scoring = Scoring { per_step_nearer: weights[0], per_step_short: weights[1], goal: weights[2], per_chip: weights[3] };
        let trip = Trip { board: &board, start, goal };
        let splits = Splits::of(chips);
        for (&bundle, stop) in splits.bundles().iter().zip(splits.stops(trip, scoring)) {
            let walk = trip.best_walk(bundle, scoring);
            prop_assert_eq!(stop, Stop { steps_short: walk.score.steps_short, steps: walk.squares.len() as u16 - 1 });
        }
    }

    #[test]
    fn plans_match_brute_force((board, start, goal, chips) in any_case()) {
        let trip = Trip { board: &board, start, goal };
        let plan = trip.plan(chips);
        let found = plan.as_ref().map(|plan| (plan.missing.total(), plan.squares.len()));
        prop_assert_eq!(found, best_of_all_paths(trip, &mut vec![start], chips));
        prop_assert_eq!(trip.is_affordable(chips), matches!(found, Some((0, _))));
        if let Some(plan) = plan {
            prop_assert_eq!(plan.missing, cost(&board, &plan.squares).without(chips));
            prop_assert_eq!(plan.spare, chips.without(cost(&board, &plan.squares)));
        }
    }
}

#[test]
fn a_walk_detours_when_the_goal_pays_for_it() {
    let board = board(&["012", "333"]);
    let trip = Trip { board: &board, start: Square::new(0, 0), goal: Square::new(0, 2) };
    let walk = trip.best_walk(Chips([0, 0, 1, 3, 1]), BROK);
    assert_eq!(walk.squares.iter().map(Square::to_string).collect::<Vec<_>>(), ["A1", "A2", "B2", "C2", "C1"]);
    assert_eq!((walk.score.for_steps, walk.score.for_goal, walk.score.for_chips), (200, 500, 50));
}

#[test]
fn a_large_board_with_a_large_hand_is_searched() {
    let board =
        board(&["01234012", "23401234", "40123401", "12340123", "34012340", "01234012", "23401234", "40123401"]);
    let trip = Trip { board: &board, start: Square::new(0, 0), goal: Square::new(7, 7) };
    let walk = trip.best_walk(Chips([5, 5, 5, 4, 4]), BROK);
    assert_eq!((walk.score.reached_goal(), walk.score.chips_left), (true, 9));
}

#[test]
fn a_bad_board_names_its_fault() {
    let fault = |json| serde_json::from_str::<Board>(json).unwrap_err().to_string();
    assert!(fault("[[0,1],[2]]").starts_with("row 1 has 1 squares, but row 0 has 2"));
    assert!(fault("[[0,1],[2,9]]").starts_with("row 1, column 1: there is no color 9"));
    assert!(fault("[]").starts_with("a board has 1 to 64 squares, not 0"));
}

/// The slow twin: every path of at most so many steps that never crosses itself, in the order up, right, down, left.
fn all_paths(trip: Trip, path: Vec<Square>, most_steps: u16) -> Vec<Vec<Square>> {
    let at = *path.last().unwrap();
    if at == trip.goal {
        return vec![path];
    }
    let is_open = |next: &Square| !path.contains(next) && path.len() as u16 + next.distance(trip.goal) <= most_steps;
    let open = trip.board.exits(at).map(|(next, _)| next).filter(is_open);
    open.flat_map(|next| all_paths(trip, [&path[..], &[next]].concat(), most_steps)).collect()
}

fn check_ranked_plans(trip: Trip, hand: Chips, detour: u16, count: usize) {
    let board = trip.board;
    let mut paths = all_paths(trip, vec![trip.start], trip.start.distance(trip.goal) + detour);
    paths.sort_by_cached_key(|path| (cost(board, path).without(hand).total(), path.len()));
    let described = |path: Vec<Square>| (cost(board, &path).without(hand), hand.without(cost(board, &path)), path);
    let plans = PathRanker::new(board, trip.goal).ranked_plans(trip.start, hand, detour, count).into_iter();
    assert_eq!(
        Vec::from_iter(plans.map(|plan| (plan.missing, plan.spare, plan.squares))),
        Vec::from_iter(paths.into_iter().take(count).map(described))
    );
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn ranked_plans_are_the_first_of_all_paths_sorted(
        colors in prop::array::uniform4(prop::array::uniform4(0..6_u8)),
        hand in prop::array::uniform5(0..3_u8),
        ends in prop::array::uniform4(0..4_u8),
        detour in 0..16_u16,
        count in 0..12_usize,
    ) {
        let board: Board = Vec::from(colors.map(|row| row.map(Color).to_vec())).try_into().unwrap();
        let trip = Trip { board: &board, start: Square::new(ends[0], ends[1]), goal: Square::new(ends[2], ends[3]) };
        check_ranked_plans(trip, Chips(hand), detour, count);
    }

    #[test]
    fn so_they_are_on_the_largest_boards(
        colors in prop::array::uniform8(prop::array::uniform8(0..16_u8)),
        hand in prop::array::uniform5(0..6_u8),
        start in prop::array::uniform2(0..4_u8),
        goal in prop::array::uniform2(4..8_u8),
        is_reversed: bool,
        detour in 0..5_u16,
        count in 1..4_usize,
    ) {
        // One square in sixteen is a wall.
        let board: Board = Vec::from(colors.map(|row| row.map(|drawn| Color(drawn / 3)).to_vec())).try_into().unwrap();
        let [start, goal] = if is_reversed { [goal, start] } else { [start, goal] }.map(Square::from);
        check_ranked_plans(Trip { board: &board, start, goal }, Chips(hand), detour, count);
    }
}
