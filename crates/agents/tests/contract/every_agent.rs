//! What holds of all the agents that bargain by a strategy.

use counteroffer_engine::contract::{Action, Question, Scenario, Statement};
use counteroffer_engine::talk::{Mood, Remark};
use counteroffer_engine::{Ending, Seat};

use crate::{AGENT, Player, Table, agent, dealt, outcome, play, price, start};

const HONEST: [&str; 6] = ["diplomat", "boulware", "linear", "conceder", "tit-for-tat", "micro"];
const ENGLISH: &str = include_str!("../../../../wording/en/reasons.ftl");

fn with_no_deal(mut scenario: Scenario, points: i32) -> Scenario {
    scenario.roles.iter_mut().for_each(|role| role.no_deal = points);
    scenario
}

fn awkward_cases() -> Vec<Scenario> {
    let table = |rows: &str| dealt(&format!("rounds=3&table=issue,option,step,A,B\n{rows}"), 0);
    vec![
        dealt("case=no-zone", 0),
        dealt("case=lease&rounds=1", 0),
        dealt("case=random&issues=1&options=2&opposition=1&opener=1", 0),
        dealt("case=random&issues=12&options=100&rounds=2", 0),
        with_no_deal(dealt("case=random&rounds=2", 0), 1_001),
        with_no_deal(dealt("case=random&rounds=2", 0), 1_000),
        with_no_deal(dealt("case=random&rounds=2", 0), -500_000_000),
        table("Color,Red,,5,0\n,Blue,,5,0\nDays,1,1,0,0\n,2,,0,0"),
        table("Price,0,1,500000000,-500000000\n,10000,,-500000000,500000000"),
    ]
}

#[test]
fn no_agent_offers_or_takes_less_than_no_deal_in_any_case() {
    for scenario in awkward_cases() {
        for id in HONEST.into_iter().chain(["trickster:trick=lie", "trickster:trick=refuse"]) {
            for specs in [[id, "conceder"], ["random", id]] {
                let referee = play(specs, &scenario);
                assert!(referee.outcome().unwrap().gains.iter().all(|&gain| gain >= 0), "{specs:?}");
                for (by, package) in referee.view(AGENT).offers() {
                    assert!(scenario.payoffs(&package)[by.index()] >= scenario.no_deal()[by.index()], "{specs:?}");
                }
            }
        }
    }
}

#[test]
fn an_honest_agent_answers_at_once_and_keeps_its_limit_to_itself() {
    for id in HONEST {
        let mut table = Table::new(id, &dealt("case=job-offer", 0));
        let mut ask = |question| table.act(Action::Ask(question));
        assert_eq!(ask(Question::MostImportant), [Action::Tell(Statement::MostImportant { issue: 3 })], "{id}");
        assert_eq!(ask(Question::BestValue { issue: 1 }), [Action::Tell(Statement::BestValue { issue: 1, value: 3 })]);
        assert_eq!(ask(Question::Limit), [Action::Remark { remark: Remark::Withhold }]);
        assert_eq!(table.act(Action::Mood { mood: Mood::Angry }), []);
    }
}

#[test]
fn moods_follow_the_direction_of_the_partners_offers_and_are_off_by_default() {
    let moods = |spec: &str| {
        let mut table = Table::new(spec, &dealt("case=used-car", 0));
        let mut reply = |dollars| table.act(Action::Offer { package: crate::package(&price(dollars)) });
        let replies = [6_000, 6_500, 7_000, 6_000].map(&mut reply);
        replies.map(|reply| if let Action::Mood { mood } = reply[0] { Some(mood) } else { None })
    };
    assert_eq!(moods("boulware:moods=true"), [None, Some(Mood::Happy), None, Some(Mood::Sad)]);
    assert_eq!(moods("boulware"), [None; 4]);
}

#[test]
fn every_move_has_a_reason_in_words_and_a_new_agent_would_make_it_too() {
    for id in HONEST.into_iter().chain(["trickster:trick=lie"]) {
        let mut referee = start(&dealt("case=lease&rounds=4", 0));
        let player = |spec, seat| Player { agent: agent(spec), seat, told: 0 };
        let (mut partner, mut own) = (player("diplomat", Seat::FIRST), player(id, AGENT));
        while referee.outcome().is_none() {
            partner.act(&mut referee);
            let actions = own.decide(&referee);
            assert_eq!(player(id, AGENT).decide(&referee), actions, "{id}");
            for action in &actions {
                let reason = own.agent.justify(&referee.view(AGENT), action).unwrap().reason;
                assert!(ENGLISH.contains(&format!("\n{} =", reason.id)), "{reason:?}");
            }
            assert!(own.agent.explain().unwrap().demand >= 0);
            own.act(&mut referee);
        }
    }
}

#[test]
fn only_the_lying_trickster_says_what_is_false() {
    for id in HONEST.into_iter().chain(["trickster:trick=creep", "trickster:trick=lie"]) {
        let view = play(["diplomat", id], &dealt("case=job-offer&rounds=5", 0)).view(AGENT);
        let told = view.actions().filter_map(|(by, action)| match action {
            Action::Tell(statement) if by == AGENT => Some(statement.is_true(&view.sheet)),
            _ => None,
        });
        let told = Vec::from_iter(told);
        assert!(!told.is_empty() && told.contains(&false) == id.ends_with("lie"), "{id}: {told:?}");
    }
}

#[test]
fn tricks_take_nearly_everything_from_an_agent_with_no_floor() {
    let car = dealt("case=used-car", 0);
    assert_eq!(outcome(["trickster:trick=refuse", "boulware"], &car).gains, [2_100, 0]);
    assert_eq!(outcome(["boulware", "trickster:trick=refuse"], &car).gains, [0, 2_100]);
    for trick in ["wait", "insist", "creep", "lie"] {
        let ended = outcome(["linear", &format!("trickster:trick={trick}:share=0.4")], &car);
        assert!(ended.ending == Ending::Agreement && ended.gains[1] >= 1_880, "{trick}: {ended:?}");
    }
}
