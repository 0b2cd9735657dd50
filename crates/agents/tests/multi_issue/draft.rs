use counteroffer_engine::multi_issue::{Action, Division, Issue, Preference, Relation, Remark, Scenario};
use counteroffer_engine::talk::Mood;

use crate::{PERSON, Table, dealt, scenario};

/// Plays a truthful person up to the opening offer. Gives the person's picks and the questions.
fn cooperate(table: &mut Table) -> (String, Vec<String>) {
    let brief = table.referee.view(PERSON).brief;
    let letter = |issue: usize| char::from(b'A' + issue as u8);
    let (mut picks, mut questions) = (String::new(), Vec::new());
    while !table.said(Remark::FullDeal) {
        if let Some(Action::Ask(question)) = table.reply.last().cloned() {
            questions.push(question.issues().into_iter().map(letter).collect());
            let answer = question.answers(0).into_iter().find(|answer| answer.holds(&brief.values()));
            table.act(Action::Tell(answer.unwrap()));
        } else {
            let so_far =
                table.referee.view(PERSON).table.map_or(Division::undecided(brief.goods.len()), |offer| offer.shares);
            let pick = brief.untouched(&so_far).into_iter().max_by_key(|&issue| brief.goods[issue].value).unwrap();
            picks.push(letter(pick));
            table.act(Action::Offer { shares: brief.with_whole(&so_far, pick, PERSON) });
        }
    }
    (picks, questions)
}

fn ranking(table: &Table) -> String {
    table.agent.explain().unwrap().ranking.into_iter().map(|issue| char::from(b'A' + issue)).collect()
}

fn deviate(table: &mut Table, times: usize) {
    let everything = vec![5; table.referee.view(PERSON).brief.goods.len()];
    (0..times).for_each(|_| _ = table.offer(&everything));
}

#[test]
fn the_worked_series() {
    for (game, picks, questions, order, opening, scores) in [
        (0, "A", vec!["CB"], "ABC", vec![5, 3, 0], [42, 24]),
        (1, "DB", vec!["AB", "AC"], "DBCA", vec![0, 3, 2, 5], [33, 39]),
        (2, "BAAD", vec!["CD", "CE"], "BADEC", vec![5, 0, 0, 5, 3], [41, 63]),
    ] {
        let mut table = Table::new("draft", scenario("league", game), game);
        let (made, asked) = cooperate(&mut table);
        assert_eq!((made.as_str(), asked), (picks, questions.into_iter().map(String::from).collect()));
        assert_eq!((ranking(&table).as_str(), table.my_units()), (order, opening));
        assert_eq!(table.sign(), scores);
    }
}

#[test]
fn the_openings_that_the_worked_series_passes_over() {
    let mut blind = Table::new("draft", scenario("league", 1), 1);
    deviate(&mut blind, 6);
    assert_eq!((blind.my_units(), blind.sign()), (vec![0, 0, 5, 5], vec![30, 45]));

    let mut ranked = Table::new("draft", scenario("league", 2), 0);
    cooperate(&mut ranked);
    assert_eq!((ranked.my_units(), ranked.sign()), (vec![5, 3, 0, 5, 0], vec![50, 57]));

    for (game, scores) in [(0, [35, 60]), (1, [60, 35]), (2, [35, 35])] {
        let mut table = Table::new("draft", scenario("iago", game), game);
        cooperate(&mut table);
        assert_eq!(table.sign(), scores);
    }
}

#[test]
fn a_counter_offer_uses_the_ranking_that_the_draft_gave() {
    let mut table = Table::new("draft", scenario("league", 1), 1);
    cooperate(&mut table);
    table.offer(&[0, 5, 5, 5]);
    assert_eq!(table.my_units(), [0, 4, 0, 5]);
    assert!(matches!(table.offer(&[0, 2, 4, 5]), [Action::Accept { .. }, Action::Sign { .. }]));
    assert_eq!(table.sign(), [34, 39]);
}

fn permutations(count: u16) -> Vec<Vec<u16>> {
    let longer = |shorter: Vec<u16>| {
        (0..count as usize).map(move |place| [&shorter[..place], &[count], &shorter[place..]].concat())
    };
    if count == 0 { vec![vec![]] } else { permutations(count - 1).into_iter().flat_map(longer).collect() }
}

#[test]
fn every_ranking_is_recovered_against_every_ranking() {
    for (count, pairs, most_questions) in [(3, 36, 1), (4, 576, 2), (5, 14_400, 2)] {
        let all = permutations(count);
        let mut asked = Vec::new();
        for (theirs, mine) in all.iter().flat_map(|theirs| all.iter().map(move |mine| (theirs, mine))) {
            let issue = |(&theirs, &mine)| Issue { name: "x".into(), icon: None, units: 5, values: [theirs, mine] };
            let mut table = Table::new(
                "draft",
                Scenario { issues: theirs.iter().zip(mine).map(issue).collect(), ..scenario("league", 0) },
                0,
            );
            asked.push(cooperate(&mut table).1.len());
            let thought = table.agent.explain().unwrap();
            assert!(
                thought.ranking.iter().map(|&issue| theirs[usize::from(issue)]).eq((1..=count).rev()),
                "{theirs:?} {mine:?}"
            );
            assert_eq!(thought.rankings_left, 1);
        }
        assert_eq!((asked.len(), asked.into_iter().max()), (pairs, Some(most_questions)));
    }
}

#[test]
fn each_kind_of_deviation_is_corrected_and_the_sixth_ends_the_draft() {
    let mut table = Table::new("draft", scenario("league", 1), 1);
    assert!(table.said(Remark::SecondInvitation));
    let mut claim =
        |mine: [u8; 4]| table.act(Action::Offer { shares: Division(mine.map(|units| [units, 0]).into()) }).to_vec();
    let line = |remark| vec![Action::Remark { remark }];
    assert_eq!(claim([0, 5, 0, 5]), line(Remark::OneAtATime));
    assert_eq!(claim([0, 0, 0, 0]), line(Remark::TakeItWhole));
    assert_eq!(claim([0, 0, 0, 4]), line(Remark::TakeItWhole));
    assert_eq!(claim([0, 0, 0, 5])[..1], line(Remark::MyPick));
    assert_eq!(claim([5, 0, 0, 5]), line(Remark::AlreadyTaken));
    let question = claim([0, 5, 0, 5]);
    assert_eq!(question, [Action::Ask(Preference::new(Relation::More, &[0, 1]))]);

    assert_eq!(table.act(Action::Mood { mood: Mood::Angry }), []);
    assert_eq!(table.tell(Relation::Best, &[3]), question);
    table.act(Action::AskBatna);
    assert!(table.said(Remark::FullDeal));
    assert_eq!(table.my_units(), [0, 0, 5, 5]);
}

#[test]
fn a_second_draft_that_contradicts_the_first_ends_it() {
    let mut table = Table::new("draft", scenario("league", 2), 2);
    let brief = table.referee.view(PERSON).brief;
    for (pick, is_first) in [(1, true), (0, false), (3, false)] {
        let so_far = if is_first { Division::undecided(5) } else { table.on_table() };
        table.act(Action::Offer { shares: brief.with_whole(&so_far, pick, PERSON) });
    }
    assert_eq!(ranking(&table), "BDACE");
}

#[test]
fn a_partial_offer_is_completed_and_a_rejection_brings_the_same_offer_again() {
    let mut table = Table::new("draft", scenario("league", 1), 1);
    cooperate(&mut table);
    let opening = table.on_table();
    assert_eq!(table.act(Action::Reject { offer: table.number() }), [Action::Offer { shares: opening.clone() }]);
    table.act(Action::Offer { shares: Division(vec![[0, 0], [0, 0], [0, 0], [5, 0]]) });
    assert_eq!((table.said(Remark::CostsTooMuch), table.on_table()), (true, opening));
    let generous = Action::Offer { shares: Division(vec![[0, 5], [0, 5], [0, 0], [0, 0]]) };
    assert!(matches!(table.act(generous), [Action::Accept { .. }, Action::Offer { .. }]));
    assert_eq!(table.my_units(), [0, 0, 2, 5]);
}

#[test]
fn it_reminds_an_idle_partner_and_cannot_draft_outside_three_to_five_issues() {
    let mut table = Table::new("draft", scenario("league", 0), 0);
    assert_eq!(table.wait(19), []);
    assert_eq!(table.wait(1), [Action::Remark { remark: Remark::OverToYou }]);

    let mut two = scenario("league", 0);
    two.issues.pop();
    let table = Table::new("draft", two, 0);
    assert_eq!((table.said(Remark::CannotDraft), table.my_units()), (true, vec![5, 0]));
}

#[test]
fn with_more_issues_allowed_it_learns_any_ranking_of_up_to_eight() {
    for (issues, game) in (6..=8).flat_map(|issues| (0..12).map(move |game| (issues, game))) {
        let scenario = dealt(&[("series", "random"), ("issues", &issues.to_string())], game);
        assert!(Table::new("draft", scenario.clone(), 0).said(Remark::CannotDraft));
        let mut table = Table::new("draft:most-issues=8", scenario.clone(), 0);
        let (_, questions) = cooperate(&mut table);
        let values = table
            .agent
            .explain()
            .unwrap()
            .ranking
            .into_iter()
            .map(|issue| scenario.issues[usize::from(issue)].values[0]);
        assert!(values.is_sorted_by(|a, b| a > b) && questions.len() <= 9, "{scenario:?}");
    }
}

#[test]
fn with_a_memory_it_skips_the_draft_if_two_answers_confirm_the_last_ranking() {
    let second_game = |spec: &str| {
        let mut first = Table::new(spec, scenario("league", 0), 0);
        cooperate(&mut first);
        let opening = first.my_units();
        first.sign();
        (Table::seat(first.agent, scenario("league", 0), 1), opening)
    };
    assert!(second_game("draft").0.said(Remark::SecondInvitation));

    let (mut same, opening) = second_game("draft:memory=series");
    assert_eq!(same.reply, [Action::Ask(Preference::new(Relation::Best, &[]))]);
    same.tell(Relation::Best, &[0]);
    same.tell(Relation::Worst, &[2]);
    assert_eq!(same.my_units(), opening);

    let (mut changed, _) = second_game("draft:memory=series");
    changed.tell(Relation::Best, &[0]);
    changed.tell(Relation::Worst, &[1]);
    assert!(changed.said(Remark::SecondInvitation));
}
