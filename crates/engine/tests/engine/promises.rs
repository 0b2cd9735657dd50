use std::ops::RangeInclusive;

use counteroffer_engine::promises::{
    Action, Benefits, Condition, Event, Exchanges, FixedBoard, Form, Formula, PALETTE, Phase, Piece, Promises,
    Scenario, Settings, Terms, View,
};
use counteroffer_engine::talk::Mood;
use counteroffer_engine::trails::{Board, Chips, Color, Splits, Square};
use counteroffer_engine::{Ending, Game, Referee, Refusal, Rng, Seat, Seating, Seed, Stream, pareto};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::every_game::Subject;

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);
const D: Seat = Seat(3);

impl Subject for Promises {
    const READABLE: RangeInclusive<usize> = 12..=110;

    fn any_action(view: &View, rng: &mut Rng) -> Action {
        let seats = view.pieces.len() as u8;
        let some_chips = |rng: &mut Rng| Chips::from_iter((0..rng.random_range(0..3)).map(|_| Color::random(5, rng)));
        let (give, get) = (some_chips(rng), some_chips(rng));
        let stranger = (Seat(rng.random_range(0..=seats)), 1);
        let (to, offer) = view.to_answer().map_or(stranger, |offer| (offer.by, offer.number));
        let fitting = match view.phase {
            Phase::Talk { .. } if view.pending.is_some() => 0..4,
            Phase::Talk { .. } => 4..7,
            Phase::Transfer => 7..8,
            _ => 8..11,
        };
        let kinds = if rng.random_bool(0.85) { fitting } else { 0..13 };
        match rng.random_range(kinds) {
            0 => Action::Accept { to, offer },
            1 => Action::Reject { to, offer },
            2 => Action::Ignore { to, offer },
            3 => Action::Counter { to, offer, give, get },
            4 | 5 => Action::Offer { to, give, get },
            6 => Action::Done,
            7 => Action::Send {
                chips: Seat::all(seats.into()).map(|seat| if seat == to { give } else { Chips::NONE }).collect(),
            },
            8 => Action::Step { square: view.setup.board.neighbors(view.piece().square).choose(rng).unwrap() },
            9 | 10 => Action::Pass,
            11 => Action::Accuse { to, liar: Seat(rng.random_range(0..=seats)) },
            _ => Action::Mood { to, mood: Mood::Sad },
        }
    }

    fn with_other_secrets(scenario: &Scenario, seat: Seat) -> Option<Scenario> {
        let mut other = scenario.clone();
        other.chips[seat.index()] = other.chips[seat.index()] + chips("RGBYP");
        Some(other)
    }

    fn discreet_settings() -> Settings {
        settings(4, &[("pass-limit", "2"), ("talk-seconds", "4"), ("transfer-seconds", "1"), ("move-seconds", "1")])
    }

    fn assert_nothing_is_created_or_lost(view: &View) {
        let (sent, got) = view
            .receipts()
            .fold((0, 0), |(sent, got), receipt| (sent + receipt.mine.sent.total(), got + receipt.theirs.sent.total()));
        assert_eq!(view.hand().total() + view.piece().steps + sent, 10 + got);
    }
}

fn chips(letters: &str) -> Chips {
    Chips::spelled(letters, PALETTE)
}

fn settings(seats: usize, pairs: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    settings.seats = seats;
    pairs.iter().for_each(|(key, value)| Promises::set(&mut settings, key, value).unwrap());
    settings
}

fn deal(seats: usize, pairs: &[(&str, &str)], game: u32) -> Scenario {
    Promises::deal(&settings(seats, pairs), game, &mut Seed(1).rng(Stream::Deal { game })).unwrap()
}

fn fixed(board: FixedBoard) -> Scenario {
    let form = if board.seats() == 2 { Form::Duel } else { Form::Group };
    board.scenario(Terms { form, ..Terms::default() }, A)
}

struct Table(Referee<Promises>);

impl Table {
    fn new(scenario: Scenario) -> Self {
        let seating = Seating::in_order(scenario.starts.len(), 0);
        Self(Referee::start(scenario, &seating).unwrap())
    }

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.0.submit(self.0.now(), seat, &action)
    }

    fn offer(&mut self, by: Seat, to: Seat, give: &str, get: &str) -> Result<(), Refusal> {
        self.act(by, Action::Offer { to, give: chips(give), get: chips(get) })
    }

    fn send(&mut self, by: Seat, to: Seat, letters: &str) {
        let mut parcels = vec![Chips::NONE; self.0.view(by).pieces.len()];
        parcels[to.index()] = chips(letters);
        self.act(by, Action::Send { chips: parcels }).unwrap();
    }

    /// Nobody offers or sends anything, and all follow their plans.
    fn idle_until(&mut self, is_there: impl Fn(&View) -> bool) -> &mut Self {
        while !is_there(&self.0.view(A)) {
            let view = self.0.view(self.0.awaited().iter().next().unwrap());
            let action = match view.phase {
                Phase::Talk { .. } => Action::Done,
                Phase::Transfer => Action::Send { chips: vec![Chips::NONE; view.pieces.len()] },
                _ => view.planned_move(),
            };
            self.act(view.seat, action).unwrap();
        }
        self
    }

    fn scores(&mut self) -> Vec<i32> {
        self.idle_until(|view| view.phase == Phase::Over).0.outcome().unwrap().scores
    }

    fn is_optimal(&self) -> bool {
        self.0.finished().unwrap().is_pareto_optimal()
    }
}

#[test]
fn the_deals_between_two_seats_are_each_split_s_best_walks() {
    for terms in [[("scoring", "gal"), ("move-cost", "0")], [("scoring", "talman"), ("move-cost", "3")]] {
        let mut scenario = Promises::deal(
            &Default::default(),
            0,
            &mut counteroffer_engine::Seed(1).rng(counteroffer_engine::Stream::WarmUp),
        )
        .unwrap();
        terms.iter().for_each(|(key, value)| Promises::amend(&mut scenario, key, value).unwrap());
        let (setup, pool) = (scenario.setup(), scenario.chips[1] + scenario.chips[3]);
        let worth =
            |seat: usize, chips| setup.worth(counteroffer_engine::promises::Piece::at(scenario.starts[seat]), chips);
        let splits = counteroffer_engine::trails::Splits::of(pool);
        let walked = splits.bundles().iter().map(|&kept| [worth(1, kept), worth(3, pool.without(kept))]);
        assert_eq!(scenario.deals_between([Seat(1), Seat(3)], 10_000), Some(walked.collect()));
        assert_eq!(scenario.deals_between([Seat(1), Seat(3)], 10), None);
    }
}

#[test]
fn duel_scores_are_those_of_example_1() {
    let after = |a_sends, b_sends| {
        let mut table = Table::new(fixed(FixedBoard::CoDependent));
        table.offer(A, B, "BBB", "GGG").unwrap();
        table.act(B, Action::Accept { to: A, offer: 1 }).unwrap();
        table.send(A, B, a_sends);
        table.send(B, A, b_sends);
        (table.scores(), table.is_optimal())
    };
    assert_eq!(after("", ""), (vec![50, 50], false));
    assert_eq!(after("BBB", "GGG"), (vec![170, 170], true));
    assert_eq!(after("", "GGG").0, [185, 35]);
    let mut alone = Table::new(fixed(FixedBoard::Asymmetric));
    assert_eq!((alone.scores(), alone.0.outcome().unwrap().ending), (vec![185, 50], Ending::Limit));
}

#[test]
fn the_group_boards_have_the_needs_and_scores_of_example_4() {
    for (board, needs, alone, helped) in [
        (FixedBoard::AllDep, ["Y", "B", "P", "G"], [5, 10, 20, 5], [130; 4]),
        (FixedBoard::OneSelf, ["", "BP", "RP", "GP"], [125, 15, 0, 5], [125, 135, 135, 135]),
    ] {
        let mut scenario = fixed(board);
        let setup = scenario.setup();
        assert_eq!(scenario.no_deal(), alone);
        for (seat, hand) in scenario.chips.iter_mut().enumerate() {
            assert_eq!(setup.plan(scenario.starts[seat], *hand).missing, chips(needs[seat]));
            *hand = *hand + chips(needs[seat]);
        }
        assert_eq!(scenario.no_deal(), helped);
    }
}

#[test]
fn talmans_formula_divides_all_but_the_goal_by_the_boards_sides() {
    let mut setup = fixed(FixedBoard::AllDep).setup();
    setup.terms = Terms { scoring: Formula::Talman, move_cost: 2, ..setup.terms };
    let piece = |row, steps| Piece { square: Square::new(row, 5), steps, passes: 0 };
    // 100 + (40 - 10) / 12 is 102.5, and (5 - 4 - 30) / 12 is -2.42.
    assert_eq!([setup.score(piece(5, 5), 8), setup.score(piece(2, 2), 1)], [103, -2]);
}

#[test]
fn a_duel_has_one_offer_a_round_from_each_side_in_turn_and_ends_on_a_third_pass() {
    let mut table = Table::new(fixed(FixedBoard::CoDependent));
    assert_eq!(table.offer(B, A, "G", "B"), Err(Refusal::NotYourTurn));
    table.offer(A, B, "PPP", "G").unwrap();
    assert!(table.act(B, Action::Ignore { to: A, offer: 1 }).is_err());
    assert!(table.act(B, Action::Counter { to: A, offer: 1, give: chips("G"), get: chips("B") }).is_err());
    table.act(B, Action::Reject { to: A, offer: 1 }).unwrap();
    assert_eq!(table.0.view(A).phase, Phase::Transfer);
    assert_eq!(table.idle_until(|view| view.round == 2).0.view(A).phase, Phase::Talk { turn: B });
    table.scores();
    assert_eq!(table.0.view(A).round, 5, "two steps, then three passes");
}

#[test]
fn a_pair_gets_one_offer_a_turn_one_counter_and_one_deal_a_round() {
    let mut table = Table::new(fixed(FixedBoard::AllDep));
    table.offer(A, B, "", "Y").unwrap();
    assert_eq!(table.offer(A, C, "B", "Y"), Err(Refusal::NotYourTurn));
    table.act(B, Action::Counter { to: A, offer: 1, give: chips("Y"), get: chips("B") }).unwrap();
    assert_eq!(table.act(A, Action::Accept { to: B, offer: 1 }), Err(Refusal::StaleOffer(1)));
    assert!(table.act(A, Action::Ignore { to: B, offer: 2 }).is_err());
    table.act(A, Action::Accept { to: B, offer: 2 }).unwrap();
    table.offer(A, C, "B", "Y").unwrap();
    table.act(C, Action::Ignore { to: A, offer: 1 }).unwrap();
    assert!(table.offer(A, C, "BB", "Y").is_err());
    table.act(A, Action::Done).unwrap();
    assert_eq!(Vec::from_iter(table.0.view(B).approachable()), [C, D]);
    assert_eq!(table.idle_until(|view| view.round == 2).0.view(A).phase, Phase::Talk { turn: B });

    let receipt = table.0.view(A).receipts().next().unwrap();
    assert_eq!((receipt.partner, receipt.mine.promised, receipt.theirs.is_kept()), (B, chips("B"), Some(false)));
}

#[test]
fn a_frozen_player_moves_no_more_but_still_trades() {
    let mut table = Table::new(fixed(FixedBoard::OneSelf));
    for round in 1..=3 {
        table.idle_until(|view| view.round == round && view.phase == Phase::Move).act(B, Action::Pass).unwrap();
    }
    table.idle_until(|view| view.round == 4).act(D, Action::Done).unwrap();
    table.act(A, Action::Done).unwrap();
    table.offer(B, A, "R", "P").unwrap();
    table.act(A, Action::Reject { to: B, offer: 1 }).unwrap();
    table.idle_until(|view| view.phase == Phase::Move);
    assert_eq!(table.act(B, Action::Pass), Err(Refusal::NotYourTurn));
    assert!(!table.0.view(B).needs(B, Chips::NONE).is_dependent());
    assert_eq!(table.scores()[..2], [125, 0]);
}

#[test]
fn when_time_runs_out_an_offer_is_rejected_nothing_is_sent_and_the_piece_passes() {
    let limits =
        [("form", "duel"), ("first", "0"), ("talk-seconds", "30"), ("transfer-seconds", "20"), ("move-seconds", "10")];
    let mut table = Table::new(deal(2, &limits, 0));
    table.offer(A, B, "B", "G").unwrap();
    table.0.advance(30_000);
    assert_eq!((table.0.view(A).phase, table.0.view(A).deals.len()), (Phase::Transfer, 0));
    table.send(A, B, "B");
    table.0.advance(60_000);
    let view = table.0.view(B);
    assert_eq!((view.round, view.deadline, view.piece().passes, view.hand().total()), (2, Some(90_000), 1, 21));
    table.0.advance(u64::MAX);
    assert_eq!((table.0.now(), table.0.outcome().unwrap().scores), (180_000, vec![45, 60]));
}

#[test]
fn another_pairs_talk_and_transfers_leave_no_trace() {
    let play = |do_deal: bool| {
        let mut table = Table::new(fixed(FixedBoard::AllDep));
        let mut seen = Vec::new();
        let mut look = |table: &mut Table| {
            let probes = [
                Action::Accept { to: B, offer: 1 },
                Action::Done,
                Action::Offer { to: C, give: chips("B"), get: chips("Y") },
            ];
            seen.push((table.0.view(A), probes.map(|probe| table.act(A, probe))));
        };
        table.act(A, Action::Done).unwrap();
        if do_deal {
            table.offer(B, C, "P", "B").unwrap();
            table.act(C, Action::Accuse { to: D, liar: A }).unwrap();
            table.act(C, Action::Mood { to: B, mood: Mood::Happy }).unwrap();
        }
        look(&mut table);
        if do_deal {
            table.act(C, Action::Accept { to: B, offer: 1 }).unwrap();
        }
        table.offer(B, A, "Y", "B").unwrap();
        table.act(A, Action::Reject { to: B, offer: 1 }).unwrap();
        table.idle_until(|view| view.phase == Phase::Transfer).send(B, C, if do_deal { "P" } else { "" });
        look(&mut table);
        table.idle_until(|view| view.phase == Phase::Move);
        (seen, table.0.notices(A).to_vec())
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn random_play_ends_in_every_form_and_every_chip_is_held_or_spent_on_a_step() {
    for game in 0..240 {
        let (seats, form) = [(2, "duel"), (2, "group"), (3, "group"), (4, "group")][game as usize / 2 % 4];
        let boards = if game % 16 < 8 { ("boards", "fixed") } else { ("conditions", "mixed") };
        let scenario = deal(seats, &[("form", form), boards], game);
        let mut table = Table::new(scenario.clone());
        let mut rng = Seed(game.into()).rng(Stream::Assignment);
        while let Some(seat) = table.0.awaited().iter().choose(&mut rng) {
            let _ = table.act(seat, Promises::any_action(&table.0.view(seat), &mut rng));
        }
        let (end, view) = (table.0.finished().unwrap(), table.0.view(A));
        let sum = |hands: &[Chips]| hands.iter().copied().sum::<Chips>();
        let steps: u16 = end.pieces().iter().map(|piece| piece.steps).sum();
        assert!(sum(&scenario.chips).covers(sum(end.hands())));
        assert_eq!(sum(end.hands()).total() + steps, sum(&scenario.chips).total());
        for event in &view.history {
            if let Event::Delivered { hands, .. } | Event::Moved { hands, .. } = event {
                assert_eq!(hands.iter().flatten().count(), if form == "duel" { 2 } else { 1 });
            }
        }
    }
}

#[test]
fn the_generator_deals_each_condition_that_is_asked_for() {
    let pairs = Condition::ALL.iter().flat_map(|&first| Condition::ALL.iter().map(move |&second| vec![first, second]));
    let larger = Condition::ALL.iter().flat_map(|&all| [vec![all; 3], vec![all; 4]]);
    for (game, wanted) in (0..).zip(pairs.chain(larger)) {
        let conditions = Vec::from_iter(wanted.iter().map(|condition| condition.id())).join("+");
        let scenario = deal(wanted.len(), &[("conditions", &conditions)], game);
        assert_eq!(scenario.conditions(), wanted);
        assert_eq!(
            (scenario.goal, scenario.starts[0], scenario.chips[0].total()),
            (Square::new(5, 5), Square::new(0, 0), 12)
        );
    }
    let near = deal(2, &[("size", "8"), ("in-line", "true"), ("nearer", "2"), ("extra-chips", "1")], 0);
    assert!(near.starts.iter().all(|start| [Square::new(2, 7), Square::new(7, 2)].contains(start)));
    assert_eq!(near.chips[1].total(), 6);
    insta::assert_snapshot!(serde_json::to_string(&deal(3, &[], 0)).unwrap());
}

#[test]
fn pareto_optimality_agrees_with_trying_every_split() {
    let mut optimal = 0;
    for seed in 0..200 {
        let mut rng = Seed(seed).rng(Stream::Deal { game: 0 });
        let hands = [(); 2].map(|()| Chips::from_iter((0..3).map(|_| Color::random(3, &mut rng))));
        let scenario = Scenario {
            board: Board::random(3, 3, 3, &mut rng),
            goal: Square::new(2, 2),
            starts: vec![Square::new(0, 1), Square::new(2, 0)],
            chips: hands.into(),
            first: A,
            terms: Terms { form: Form::Duel, detour: 4, ..Terms::default() },
        };
        let (setup, pool) = (scenario.setup(), hands[0] + hands[1]);
        let worth = |seat: usize, hand| setup.worth(Piece::at(scenario.starts[seat]), hand);
        let mut table = Table::new(scenario.clone());
        let scores = table.scores().try_into().unwrap();
        let is_beaten = Splits::of(pool)
            .bundles()
            .iter()
            .any(|&hand| pareto::dominates([worth(0, hand), worth(1, pool.without(hand))], scores));
        assert_eq!(table.is_optimal(), !is_beaten, "seed {seed}");
        optimal += usize::from(!is_beaten);
    }
    assert!((20..180).contains(&optimal));
}

#[test]
fn a_bad_scenario_or_setting_is_named() {
    type Spoil = fn(&mut Scenario);
    let spoilers: [(Spoil, &str); 7] = [
        (|scenario| scenario.chips.truncate(1), "starts lists 2 seats, but chips lists 1"),
        (|scenario| scenario.starts.push(Square::new(0, 1)), "a duel is for 2 players, not 3"),
        (|scenario| scenario.first = C, "first must be a seat from 0 to 1"),
        (|scenario| scenario.chips[0] = Chips([255; 5]), "chips may add up to 120"),
        (|scenario| scenario.goal = Square::new(9, 9), "goal must be a colored square"),
        (|scenario| scenario.starts[1] = Square::new(4, 0), "starts[1] must be a square of the board with a way"),
        (|scenario| scenario.terms.pass_limit = 0, "terms.pass_limit must be from 1 to 10"),
    ];
    for (spoil, cause) in spoilers {
        let mut scenario = fixed(FixedBoard::CoDependent);
        spoil(&mut scenario);
        let seating = Seating::in_order(scenario.starts.len(), 0);
        assert!(Referee::<Promises>::start(scenario, &seating).unwrap_err().0.starts_with(cause), "{cause}");
    }
    assert!(
        settings(4, &[("boards", "all-dep"), ("size", "7")]).check().unwrap_err().ends_with("need boards=generated")
    );
    assert_eq!(settings(3, &[("boards", "all-dep")]).check().unwrap_err(), "the all-dep board is for 4 players, not 3");
    assert_eq!(
        settings(3, &[("conditions", "mixed,helpable")]).check().unwrap_err(),
        "conditions lists 2 seats, but there are 3"
    );
}

fn with_terms(board: FixedBoard, key: &str, value: &str) -> Table {
    let mut scenario = fixed(board);
    Promises::amend(&mut scenario, key, value).unwrap();
    Table::new(scenario)
}

#[test]
fn a_refusal_may_be_answered_as_often_as_the_rules_say_and_being_ignored_may_not() {
    let offers_made = |board: FixedBoard, re_offers: &str, answer: fn(u16) -> Action| {
        let mut table = with_terms(board, "re-offers", re_offers);
        let is_made = |&number: &u16| table.offer(A, B, "B", "Y").and_then(|()| table.act(B, answer(number))).is_ok();
        (1..10).take_while(is_made).count()
    };
    for board in [FixedBoard::AllDep, FixedBoard::CoDependent] {
        let rejected =
            ["0", "2"].map(|re_offers| offers_made(board, re_offers, |offer| Action::Reject { to: A, offer }));
        assert_eq!(rejected, [1, 3]);
        assert_eq!(offers_made(board, "2", |offer| Action::Accept { to: A, offer }), 1);
    }
    assert_eq!(offers_made(FixedBoard::AllDep, "2", |offer| Action::Ignore { to: A, offer }), 1);
}

#[test]
fn a_social_weight_adds_the_others_mean_to_each_score_and_to_no_deal() {
    let mut table = with_terms(FixedBoard::OneSelf, "social-weight", "0.5");
    table.0.forfeit(0, A).unwrap();
    let outcome = table.0.outcome().unwrap();
    assert_eq!(table.0.finished().unwrap().own_scores(), [125, 15, 0, 5]);
    assert_eq!((outcome.scores, outcome.gains), (vec![128, 37, 24, 28], vec![0; 4]));

    for (value, cause) in [("0.125", "at most two decimals"), ("1.5", "from 0 to 1")] {
        let fault = Promises::set(&mut Settings::default(), "social-weight", value).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
    let terms = |json| serde_json::from_str::<Terms>(json).map(|terms| terms.social_weight.percent()).ok();
    assert_eq!([r#"{"social_weight":0.07}"#, "{}", r#"{"social_weight":-1}"#].map(terms), [Some(7), Some(0), None]);
}

#[test]
fn a_series_may_begin_on_the_second_board() {
    let board = |pairs: &[_], game| deal(4, pairs, game).board;
    assert_eq!([0, 1].map(|game| board(&[("first-board", "2")], game)), [1, 0].map(|game| board(&[], game)));
}

#[test]
fn the_thesis_s_scenarios_have_its_sizes_starts_and_conditions() {
    let all = Vec::from_iter((1..=30).map(|number| deal(2, &[("talman-scenario", &number.to_string())], 0)));
    assert_eq!(Vec::from_iter(all.iter().step_by(6).map(|scenario| scenario.board.rows())), [6, 6, 7, 7, 8]);
    assert_eq!(all[1].conditions(), [Condition::Independent, Condition::Helpable]);
    assert_eq!(all[1].starts, [Square::new(0, 0); 2]);
    assert_eq!(all[28].conditions(), [Condition::Independent, Condition::Helpable]);
    assert!(all[28].starts.iter().all(|start| start.row.max(start.column) == 7 && start.row.min(start.column) > 0));
    assert!(settings(4, &[("talman-scenario", "1")]).check().is_err());
    assert!(settings(2, &[("talman-scenario", "1"), ("size", "7")]).check().is_err());
}

#[test]
fn a_duel_measures_what_was_offered_and_what_was_delivered() {
    let scenario = fixed(FixedBoard::CoDependent);
    let mut table = Table::new(scenario.clone());
    table.offer(A, B, "BBB", "GGG").unwrap();
    table.act(B, Action::Accept { to: A, offer: 1 }).unwrap();
    table.send(A, B, "");
    table.send(B, A, "GGG");
    let benefits = Benefits { offers: 1, own: 120, other: 120, score_promised: 185, score_delivered: 50 };
    assert_eq!(table.0.view(A).benefits(&scenario), Some(benefits));
    let exchanges = Exchanges { rounds: 1, gave: 1, two_way: 0, idle: 0, offers_heard: 1, offers_accepted: 1 };
    assert_eq!(table.0.view(B).exchanges_with(A), exchanges);
}
