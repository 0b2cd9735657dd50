use counteroffer_engine::hidden_goals::{
    Action, Boards, Event, GOALS, HiddenGoals, START, Scenario, Settings, Terms, View, goal_number,
};
use counteroffer_engine::talk::{Mood, Talk};
use counteroffer_engine::trails::{Chips, Square};
use counteroffer_engine::{Ending, Game, Referee, Refusal, Rng, Seat, Seating, Seed, Stream};
use rand::RngExt;

use crate::every_game::Subject;

const SMILE: Action = Action::Talk(Talk::Mood(Mood::Happy));
const D1: Square = Square::new(0, 3);
const A4: Square = Square::new(3, 0);

impl Subject for HiddenGoals {
    fn any_action(view: &View, rng: &mut Rng) -> Action {
        match rng.random_range(0..20) {
            0 => Action::Withdraw,
            1..=4 => Action::Accept { offer: rng.random_range(0..5) },
            5..=7 => SMILE,
            too_many => Action::Offer {
                keep: Chips(view.setup.pool().0.map(|count| rng.random_range(0..=count + u8::from(too_many == 8)))),
                message: rng.random_bool(0.3).then(|| Square::new(rng.random_range(0..6), rng.random_range(0..6))),
            },
        }
    }

    fn with_other_secrets(scenario: &Scenario, seat: Seat) -> Option<Scenario> {
        let mut other = scenario.clone();
        let goal = &mut other.goals[seat.index()];
        *goal = GOALS[(goal_number(*goal).unwrap() + 5) % GOALS.len()];
        Some(other)
    }

    fn discreet_settings() -> Settings {
        Settings { terms: Terms { goals_afterwards: false, offer_limit: 8, ..Terms::default() }, boards: Boards::Any }
    }

    fn assert_nothing_is_created_or_lost(view: &View) {
        if let Some(Event::Ended { hands, .. }) = view.history.last() {
            assert_eq!(hands[0] + hands[1], view.setup.pool());
        }
    }
}

/// Seat 0 lacks color 2 for D1, and seat 1 lacks color 4 for A4. Each has what the other lacks.
fn scenario() -> Scenario {
    serde_json::from_str(
        r#"{"board": [[0,1,3,2,4],[2,4,0,1,3],[1,3,2,4,0],[4,0,1,3,2],[3,2,4,0,1]],
            "chips": [[1,1,0,1,1],[1,1,1,1,0]], "goals": [[0,3],[3,0]]}"#,
    )
    .unwrap()
}

fn start(terms: Terms) -> Referee<HiddenGoals> {
    Referee::start(Scenario { terms, ..scenario() }, &Seating::in_order(2, 0)).unwrap()
}

fn offer(keep: [u8; 5], message: Option<Square>) -> Action {
    Action::Offer { keep: Chips(keep), message }
}

fn play(terms: Terms, moves: &[Action]) -> Referee<HiddenGoals> {
    let mut referee = start(terms);
    for (action, seat) in moves.iter().zip(Seat::BOTH.into_iter().cycle()) {
        referee.submit(0, seat, action).unwrap();
    }
    referee
}

#[test]
fn the_goals_are_the_squares_three_or_four_steps_from_the_start() {
    let far: Vec<_> = scenario().board.squares().filter(|square| square.distance(START) >= 3).collect();
    assert_eq!(far, GOALS);
}

#[test]
fn a_deal_is_scored_and_every_offer_costs_both_a_point() {
    let moves = [offer([2, 2, 1, 2, 1], None), offer([1, 1, 0, 1, 1], None), Action::Accept { offer: 2 }];
    let outcome = play(Terms::default(), &moves).outcome().unwrap();
    assert_eq!((outcome.ending, outcome.ended_by), (Ending::Agreement, Some(Seat::FIRST)));
    assert_eq!(outcome.no_deal, [300, 300]);
    assert_eq!(outcome.gains, [550, 550]);
    assert_eq!(outcome.scores, [848, 848]);
}

#[test]
fn the_weights_and_the_cost_are_settings() {
    let mut settings = Settings::default();
    for (key, value) in [("step-points", "10"), ("goal-points", "70"), ("chip-points", "1"), ("offer-cost", "5")] {
        HiddenGoals::set(&mut settings, key, value).unwrap();
    }
    let outcome = play(settings.terms, &[offer([1, 1, 1, 1, 0], None), Action::Accept { offer: 1 }]).outcome().unwrap();
    assert_eq!((outcome.no_deal, outcome.scores), (vec![22, 22], vec![96, 96]));
}

#[test]
fn the_listed_defaults_are_the_real_ones() {
    let mut settings = Settings::default();
    for setting in HiddenGoals::SETTINGS {
        HiddenGoals::set(&mut settings, setting.key, setting.default).unwrap();
    }
    assert_eq!(settings, Settings::default());
}

#[test]
fn the_last_offer_is_paid_for_and_never_delivered() {
    let referee = play(Terms::default(), &[offer([0; 5], None); 100]);
    let outcome = referee.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.scores), (Ending::Limit, vec![200, 200]));
    assert_eq!(Seat::BOTH.map(|seat| referee.view(seat).offers().count()), [99, 100]);
}

#[test]
fn an_acceptance_names_its_offer_and_survives_a_smile() {
    assert_eq!(
        start(Terms::default()).submit(0, Seat::FIRST, &Action::Accept { offer: 0 }),
        Err(Refusal::StaleOffer(0))
    );
    let mut referee = play(Terms::default(), &[offer([0; 5], None); 3]);
    assert_eq!(referee.submit(0, Seat::FIRST, &Action::Accept { offer: 3 }), Err(Refusal::NotYourTurn));
    assert_eq!(referee.submit(0, Seat::SECOND, &Action::Accept { offer: 1 }), Err(Refusal::StaleOffer(1)));
    referee.submit(0, Seat::FIRST, &SMILE).unwrap();
    assert_eq!(referee.moves(), 3);
    assert_eq!(referee.submit(0, Seat::SECOND, &Action::Accept { offer: 3 }), Ok(()));
}

#[test]
fn talk_is_bounded_and_play_goes_on() {
    let mut referee = start(Terms::default());
    let taken = (0..1_000).take_while(|_| referee.submit(0, Seat::FIRST, &SMILE).is_ok()).count();
    assert_eq!(taken, 500);
    assert_eq!(referee.submit(0, Seat::FIRST, &Action::Withdraw), Ok(()));
}

#[test]
fn a_forfeit_leaves_the_starting_chips_and_tells_the_goals() {
    let mut referee = start(Terms::default());
    referee.forfeit(0, Seat::SECOND).unwrap();
    let ended = Event::Ended {
        ending: Ending::Forfeit,
        by: Some(Seat::SECOND),
        hands: scenario().chips,
        goals: Some([D1, A4]),
    };
    assert_eq!(referee.view(Seat::FIRST).history, [ended]);
}

#[test]
fn the_review_marks_claims_and_finds_the_deal_that_was_missed() {
    let referee = play(Terms::default(), &[offer([0; 5], Some(D1)), offer([0; 5], Some(D1)), Action::Withdraw]);
    let revealed = referee.finished().unwrap().reveal();
    assert_eq!(revealed.claims.iter().map(|claim| claim.is_true).collect::<Vec<_>>(), [true, false]);
    assert_eq!(revealed.possible.len(), 3 * 3 * 2 * 3 * 2);
    assert_eq!(revealed.best_missed(Seat::FIRST).unwrap().payoffs, [900, 800]);

    let best = revealed.best_missed(Seat::FIRST).unwrap().hands[0].0;
    let referee = play(Terms::default(), &[offer(best, None), Action::Accept { offer: 1 }]);
    assert_eq!(referee.finished().unwrap().reveal().best_missed(Seat::FIRST), None);
    assert!(referee.finished().unwrap().is_pareto_optimal());
}

#[test]
fn a_bad_scenario_names_its_fault() {
    let fault = |change: fn(&mut Scenario)| {
        let mut scenario = scenario();
        change(&mut scenario);
        Referee::<HiddenGoals>::start(scenario, &Seating::in_order(2, 0)).unwrap_err().to_string()
    };
    assert_eq!(fault(|scenario| scenario.chips[1] = Chips([255; 5])), "chips[1] must add up to 4, not 1275");
    assert_eq!(
        fault(|scenario| scenario.goals[0] = START),
        "goals[0] must be a square 3 or 4 steps from [2, 2], not [2, 2]"
    );
    assert_eq!(fault(|scenario| scenario.terms.offer_limit = 0), "terms.offer_limit must be from 1 to 1000, not 0");
}

/// Brok (2023), section 4.5. Three standard errors at this sample size are 2.4 points.
#[test]
fn the_share_of_boards_with_room_for_a_deal_is_as_published() {
    let deal = |game| HiddenGoals::deal(&Settings::default(), 0, &mut Seed(1).rng(Stream::Deal { game })).unwrap();
    let scenarios: Vec<Scenario> = (0..4_000).map(deal).collect();
    for (boards, published) in [(Boards::Scored, 100.0), (Boards::Pareto, 77.4), (Boards::BothGain, 55.1)] {
        let percent = scenarios.iter().filter(|scenario| boards.admits(scenario)).count() as f64 / 40.0;
        assert!((percent - published).abs() < 2.4, "{boards:?}: {percent}");
    }
}

#[test]
fn dealing_gives_up_when_no_board_can_qualify() {
    let terms = Terms { step_points: 0, goal_points: 0, ..Terms::default() };
    let dealt =
        HiddenGoals::deal(&Settings { terms, boards: Boards::BothGain }, 0, &mut Seed(1).rng(Stream::Deal { game: 0 }));
    assert!(dealt.unwrap_err().to_string().contains("raise step-points or goal-points"));
}

#[test]
fn messages_cost_and_a_call_out_pays_only_where_the_rules_say_so() {
    let play = |terms: Terms, lies: bool| {
        let dealt = HiddenGoals::deal(&Settings::default(), 0, &mut Seed(1).rng(Stream::Deal { game: 0 })).unwrap();
        let scenario = Scenario { goals: [D1, A4], terms, ..dealt };
        let offer = Action::Offer { keep: scenario.chips[0], message: Some(if lies { A4 } else { D1 }) };
        let mut referee = Referee::<HiddenGoals>::start(scenario, &Seating::in_order(2, 0)).unwrap();
        assert!(referee.submit(0, Seat::FIRST, &Action::CallOut).is_err(), "there is no claim yet");
        referee.submit(0, Seat::FIRST, &offer).unwrap();
        let calls = [(); 2].map(|()| referee.submit(0, Seat::SECOND, &Action::CallOut).is_ok());
        referee.submit(0, Seat::SECOND, &Action::Withdraw).unwrap();
        let outcome = referee.outcome().unwrap();
        assert_eq!(outcome.gains, [0, 0]);
        (calls, [0, 1].map(|seat| outcome.scores[seat] - outcome.no_deal[seat]))
    };
    let terms = Terms { message_cost: 10, call_out_reward: 50, call_out_penalty: 30, ..Terms::default() };
    assert_eq!(play(Terms::default(), true), ([false, false], [-1, -1]));
    assert_eq!(play(terms, true), ([true, false], [-11, 49]));
    assert_eq!(play(terms, false), ([true, false], [-11, -31]));
    let terms = Terms { caught_penalty: 70, ..Terms::default() };
    assert_eq!([play(terms, true).1, play(terms, false).1], [[-71, -1], [-1, -1]]);
}

#[test]
fn the_offer_that_meets_the_limit_is_never_heard_so_its_claim_is_no_lie() {
    let keep = [1, 1, 1, 1, 1];
    let moves = [offer(keep, Some(A4)), offer(keep, None), offer(keep, Some(A4))];
    let game = play(Terms { offer_limit: 3, ..Terms::default() }, &moves).finished().unwrap().reveal();
    assert_eq!(Vec::from_iter(game.claims.iter().map(|claim| (claim.offer, claim.is_true))), [(1, false)]);
    assert_eq!(Vec::from_iter(game.heard_offers(Seat::FIRST).map(|offer| offer.number)), [1]);
}

#[test]
fn a_seat_knows_what_walking_away_would_score_until_it_calls_out() {
    let terms = Terms { message_cost: 7, call_out_reward: 50, ..Terms::default() };
    let mut referee = play(terms, &[offer([1, 1, 1, 1, 1], Some(D1)), offer([1, 1, 1, 1, 1], Some(D1))]);
    let foreseen = Seat::BOTH.map(|seat| referee.view(seat).score_without_a_deal().unwrap());

    let mut after_calling_out = referee.clone();
    after_calling_out.submit(0, Seat::FIRST, &Action::CallOut).unwrap();
    assert_eq!(after_calling_out.view(Seat::FIRST).score_without_a_deal(), None);

    referee.submit(0, Seat::FIRST, &Action::Withdraw).unwrap();
    assert_eq!(referee.outcome().unwrap().scores, foreseen);
}

#[test]
fn each_turn_has_its_own_time_which_talk_does_not_extend() {
    let mut referee = start(Terms { turn_seconds: 30, ..Terms::default() });
    referee.submit(29_000, Seat::FIRST, &offer([1, 1, 1, 1, 0], None)).unwrap();
    referee.submit(40_000, Seat(1), &SMILE).unwrap();
    assert_eq!(referee.view(Seat(1)).deadline, Some(59_000));
    assert_eq!(referee.submit(59_000, Seat(1), &Action::Accept { offer: 1 }), Err(Refusal::GameOver));
    let outcome = referee.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.gains), (Ending::Limit, vec![0, 0]));
}
