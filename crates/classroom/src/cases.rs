//! A class's results in Contract, where students have different roles.

use counteroffer_engine::contract::{Contract, Scenario, Values};
use counteroffer_engine::{GameKind, Points, Seat, Seed};
use counteroffer_fieldwork::StepPlan;
use counteroffer_log::{AnyRecord, DealSpace, Recorded};
use counteroffer_study::code::{ContractResult, GameResult, ResultCode};
use counteroffer_study::design::{Arm, Study, Subjects};
use counteroffer_study::text;
use serde::{Deserialize, Serialize};

use super::{Debrief, distinct_names};

/// The case of one game, with the student's seat in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatedCase {
    pub scenario: Scenario,
    pub seat: Seat,
}

impl SeatedCase {
    /// Only a person's game of Contract has one.
    pub(crate) fn of(record: &AnyRecord) -> Option<Self> {
        Some(Self { scenario: Contract::recover(record)?.scenario.clone(), seat: record.person()? })
    }

    /// Says whether a result has only points, prices and issues that the case has.
    pub(crate) fn allows(&self, game: &GameResult) -> bool {
        let Some(details) = game.contract else { return false };
        let sheets = [self.seat, self.seat.other()].map(|seat| self.scenario.sheet(seat));
        let is_score = |side: usize, score: Points| (sheets[side].minimum()..=sheets[side].maximum()).contains(&score);
        let score_of = |side: usize| sheets[side].no_deal.checked_add(game.gains[side]);
        let is_deal = (0..2).all(|side| score_of(side).is_some_and(|score| is_score(side, score)));
        let issues = &sheets[0].issues;
        let is_price_of = |price: Option<u16>, score: Option<Points>| {
            price.is_none_or(|price| {
                sheets[0].is_price_only() && price < issues[0].values.count() && Some(issues[0].worth(price)) == score
            })
        };
        score_of(0) == Some(game.score)
            && (if game.is_deal { is_deal } else { game.gains == [0; 2] && details.found == 0 })
            && is_price_of(details.price, game.is_deal.then_some(game.score))
            && is_price_of(details.first_price, details.first_offer)
            && details.first_offer.is_none_or(|score| is_score(0, score))
            && details.their_top_issue.is_none_or(|issue| usize::from(issue) < issues.len())
    }

    /// Gives the cells under [`CASE_HEADINGS`].
    pub(crate) fn cells(&self, game: &GameResult) -> Option<[String; 9]> {
        let details = game.contract.filter(|_| self.allows(game))?;
        let issues = &self.scenario.issues;
        let number = |number: Option<i32>| number.map(|number| number.to_string());
        let price = |price: Option<u16>| Some(issues[0].values.scale()?.number(price?).to_string());
        let found =
            (0..issues.len()).filter(|&issue| details.has_found(issue)).map(|issue| issues[issue].name.as_str());
        let cells = [
            Some(text::inert(self.scenario.roles[self.seat.index()].name.clone())),
            number(details.first_offer),
            price(details.first_price),
            price(details.price),
            Some(text::inert(Vec::from_iter(found).join("|"))),
            number(details.target),
            number(details.limit),
            details.their_top_issue.map(|issue| text::inert(issues[usize::from(issue)].name.clone())),
            number(details.their_limit),
        ];
        Some(cells.map(Option::unwrap_or_default))
    }
}

/// A class's results have these further columns if it played Contract.
pub(crate) const CASE_HEADINGS: [&str; 9] =
    ["role", "first_offer", "first_price", "price", "found", "target", "limit", "their_top_issue", "their_limit"];

/// Gives the case of each of an arm's counted games that is one of Contract. A class deals the same to everyone.
pub(crate) fn cases_of_games(study: &Study, arm: &Arm) -> Vec<Option<SeatedCase>> {
    let schedule = study.design.schedule(arm);
    let counted = schedule.iter().filter(|scheduled| scheduled.step.kind.step_type().counts_games());
    let cases = |plan: StepPlan| {
        let series = plan.series(Seed(0), 0);
        (0..plan.count).map(move |game| {
            let dealt = (plan.game == GameKind::Contract).then(|| series.deal::<Contract>(game).ok())??;
            Some(SeatedCase { scenario: dealt.scenario, seat: series.first_players_seat(game) })
        })
    };
    counted.filter_map(|scheduled| StepPlan::at(scheduled)?.ok()).flat_map(cases).collect()
}

/// All who played one case, in either role.
pub struct CaseResults<'a> {
    /// Games are counted from 1.
    pub number: usize,
    pub scenario: &'a Scenario,
    /// Its payoffs are by seat.
    pub space: Option<DealSpace>,
    pub students: Vec<CaseStudent<'a>>,
}

pub struct CaseStudent<'a> {
    /// This is the nickname as [`distinct_names`] gives it.
    pub name: String,
    pub seat: Seat,
    pub game: &'a GameResult,
    pub details: ContractResult,
    /// There is no answer without a deal, or in a case that is too large to analyze.
    pub is_optimal: Option<bool>,
}

impl<'a> CaseResults<'a> {
    /// Lists the seats that some student had.
    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(|&seat| self.in_seat(seat).next().is_some())
    }

    pub fn in_seat(&self, seat: Seat) -> impl Iterator<Item = &CaseStudent<'a>> {
        self.students.iter().filter(move |student| student.seat == seat)
    }

    pub fn role(&self, seat: Seat) -> &'a str {
        &self.scenario.roles[seat.index()].name
    }

    /// Returns the values of the case's only issue, if that is a number.
    pub fn prices(&self) -> Option<&'a Values> {
        self.scenario.sheet(Seat::FIRST).is_price_only().then(|| &self.scenario.issues[0].values)
    }

    /// Pairs each first offer in a seat with the deal that followed: as prices if there are any, or else as points.
    pub fn first_and_final(&self, seat: Seat) -> Vec<[f64; 2]> {
        let scale = self.prices().and_then(Values::scale);
        let pair = |CaseStudent { game, details, .. }: &CaseStudent| match scale {
            Some(scale) => Some([details.first_price?, details.price?].map(|price| scale.number(price))),
            None => game.is_deal.then_some([details.first_offer?, game.score].map(f64::from)),
        };
        self.in_seat(seat).filter_map(pair).collect()
    }

    /// Counts the students in a seat who guessed the other side's limit, and those of them whose guess left them less
    /// room than they had.
    pub fn underestimates(&self, seat: Seat) -> Option<[usize; 2]> {
        let scale = self.prices()?.scale()?;
        let truth = scale.number(self.scenario.sheet(seat.other()).price_limit()?);
        let wants_low = self.scenario.sheet(seat).issues[0].best_value() == 0;
        let guesses =
            Vec::from_iter(self.in_seat(seat).filter_map(|student| student.details.their_limit).map(f64::from));
        let is_short = |&&guess: &&f64| if wants_low { guess > truth } else { guess < truth };
        Some([guesses.len(), guesses.iter().filter(is_short).count()])
    }
}

impl Debrief {
    /// Groups the games of Contract by their case, in the order of play.
    pub fn cases(&self) -> Vec<CaseResults<'_>> {
        let mut cases: Vec<CaseResults> = Vec::new();
        for (result, name) in self.slips.iter().zip(distinct_names(&self.slips)) {
            let games = self.reference.fields[usize::from(result.arm)].iter().zip(&result.games);
            for (number, (benchmark, game)) in (1..).zip(games) {
                let (Some(SeatedCase { scenario, seat }), Some(details)) = (&benchmark.case, game.contract) else {
                    continue;
                };
                // Who opens, and for how long they bargain, may differ by group.
                let is_same = |known: &CaseResults| {
                    (known.number, &known.scenario.roles, &known.scenario.issues)
                        == (number, &scenario.roles, &scenario.issues)
                };
                let place = cases.iter().position(is_same).unwrap_or_else(|| {
                    let space = benchmark.space.clone().map(|space| by_seat(space, *seat));
                    cases.push(CaseResults { number, scenario, space, students: Vec::new() });
                    cases.len() - 1
                });
                let is_optimal = benchmark.is_optimal(game);
                cases[place].students.push(CaseStudent { name: name.clone(), seat: *seat, game, details, is_optimal });
            }
        }
        cases.sort_by_key(|case| case.number);
        cases
    }

    /// Says whether there are groups to compare. Within one role, they are only those that its students were in.
    pub fn compares_groups(&self) -> bool {
        let has_roles = self.games().any(|(_, benchmark, _)| benchmark.case.is_some());
        let is_one_group = !self.is_within_subjects && self.slips.iter().all(|result| result.arm == self.slips[0].arm);
        self.groups.len() > 1 && !(has_roles && is_one_group)
    }

    /// Splits the class by its students' roles, since scores can be compared only within one. A lesson without
    /// Contract has no roles, and gives nothing.
    pub fn by_role(&self) -> Vec<(String, Self)> {
        let roles_of = |result: &ResultCode| {
            let cases = self.reference.fields[usize::from(result.arm)].iter().filter_map(|field| field.case.as_ref());
            Vec::from_iter(cases.map(|case| (case.seat, case.scenario.roles[case.seat.index()].name.as_str())))
        };
        let mut all_roles = Vec::from_iter(self.slips.iter().map(roles_of).filter(|roles| !roles.is_empty()));
        all_roles.sort();
        all_roles.dedup();
        let part = |mut roles: Vec<(Seat, &str)>| {
            let slips = self.slips.iter().filter(|result| roles_of(result) == roles).cloned().collect();
            roles.dedup();
            (Vec::from_iter(roles.iter().map(|&(_, name)| name)).join(", then "), Self { slips, ..self.clone() })
        };
        all_roles.into_iter().map(part).collect()
    }
}

/// Turns payoffs that have the student's points first into payoffs by seat.
fn by_seat(mut space: DealSpace, seat: Seat) -> DealSpace {
    if seat != Seat::FIRST {
        space.deals.iter_mut().chain(&mut space.frontier).for_each(|payoffs| payoffs.reverse());
        space.frontier.reverse();
    }
    space
}

/// Names a lesson's two groups if they have the two roles of Contract, so that a teacher can share the roles out.
pub fn role_groups(study: &Study) -> Option<[String; 2]> {
    let arms: [Arm; 2] = study.design.arms().try_into().ok().filter(|_| study.design.design == Subjects::Between)?;
    let seat_in = |arm: &Arm| cases_of_games(study, arm).into_iter().find_map(|case| Some(case?.seat));
    (seat_in(&arms[0])? != seat_in(&arms[1])?).then(|| arms.map(|arm| arm.name))
}
