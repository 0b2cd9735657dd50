//! The Draft Agent of Xu, Hale, Pritchard and Sen (2020), "An application of the INFINITE framework
//! in a human-agent negotiation competition", sections 4 and 5.
//!
//! Each game runs: draft, questions, opening offer, bargaining. As published, it never concedes,
//! and ignores its BATNA and the clock. `docs/multi-issue-agents.md` lists our readings of the gaps.

mod bargaining;
mod confirmation;
mod elicitation;

pub(super) use bargaining::{Response, respond};

use counteroffer_engine::Millis;
use counteroffer_engine::multi_issue::{Action, Division, Preference, Relation, Remark};

use self::confirmation::Confirmation;
use self::elicitation::{Elicitation, Progress};
use super::agenda::Agenda;
use super::follower::Follower;
use super::negotiator::Strategy;
use super::situation::Situation;

#[derive(Clone, Copy, Debug)]
pub(super) struct DraftParameters {
    /// The agent abandons the draft when the partner has deviated this often.
    pub deviations: u32,
    /// The agent reminds the partner after this much silence.
    pub idle: Millis,
    pub most_issues: usize,
    /// The agent carries the partner's ranking into the next game.
    pub remembers: bool,
}

#[derive(Clone, Debug)]
enum Phase {
    Confirming(Confirmation),
    Eliciting {
        elicitation: Elicitation,
        deviations: u32,
    },
    /// It holds to `opening` until it has made a full offer, and then to its latest.
    Bargaining {
        opening: Division,
        their_ranking: Option<Vec<usize>>,
    },
}

#[derive(Clone, Debug)]
pub(super) struct DraftAgent {
    parameters: DraftParameters,
    phase: Phase,
    follower: Follower,
    /// These are the goods of the last game, from the partner's best to its worst, if the agent remembers them.
    remembered: Vec<String>,
}

impl DraftAgent {
    pub fn new(parameters: DraftParameters) -> Self {
        Self {
            parameters,
            phase: Phase::Bargaining { opening: Division::default(), their_ranking: None },
            follower: Follower::default(),
            remembered: Vec::new(),
        }
    }

    fn invite(&mut self, situation: &Situation, agenda: &mut Agenda) {
        if (3..=self.parameters.most_issues).contains(&situation.issues()) {
            agenda.say(
                [Remark::DraftInvitation, Remark::SecondInvitation, Remark::ThirdInvitation]
                    [situation.game as usize % 3],
            );
            self.phase = Phase::Eliciting { elicitation: Elicitation::new(situation), deviations: 0 };
        } else {
            agenda.say(Remark::CannotDraft);
            self.open(None, situation, agenda);
        }
    }

    fn adopt(&mut self, ranking: Vec<usize>, situation: &mut Situation, agenda: &mut Agenda) {
        for pair in ranking.windows(2) {
            situation.model.hear(&Preference::new(Relation::More, pair));
        }
        if self.parameters.remembers {
            self.remembered = ranking.iter().map(|&issue| situation.brief.goods[issue].name.clone()).collect();
        }
        self.open(Some(ranking), situation, agenda);
    }

    /// The third game's opening is blind even when the ranking is known.
    fn open(&mut self, their_ranking: Option<Vec<usize>>, situation: &Situation, agenda: &mut Agenda) {
        let opening = match &their_ranking {
            Some(ranking) if situation.game % 3 != 2 => situation.ranked_offer(ranking),
            _ => situation.blind_offer(),
        };
        agenda.say(Remark::FullDeal);
        agenda.offer(opening.clone());
        self.phase = Phase::Bargaining { opening, their_ranking };
    }
}

impl Strategy for DraftAgent {
    const PRINCIPLE: &'static str = "why-draft";

    fn begin(&mut self, situation: &Situation, agenda: &mut Agenda) {
        self.follower = Follower::default();
        match Confirmation::begin(&std::mem::take(&mut self.remembered), situation, agenda) {
            Some(confirmation) => self.phase = Phase::Confirming(confirmation),
            None => self.invite(situation, agenda),
        }
    }

    fn hear(&mut self, action: &Action, situation: &mut Situation, agenda: &mut Agenda) {
        // Only another Draft Agent asks for a draft. The one that was asked first gives way.
        if self.follower.hear(action, situation, agenda) {
            self.phase = Phase::Bargaining { opening: situation.blind_offer(), their_ranking: None };
            return;
        }
        match &mut self.phase {
            Phase::Confirming(confirmation) => match confirmation.hear(action, agenda) {
                Some(true) => {
                    let ranking = std::mem::take(&mut confirmation.ranking);
                    self.adopt(ranking, situation, agenda);
                }
                Some(false) => self.invite(situation, agenda),
                None => {}
            },
            Phase::Eliciting { elicitation, deviations } => match elicitation.hear(action, situation, agenda) {
                Progress::Waiting => {}
                Progress::Deviation(correction) => {
                    *deviations += 1;
                    if *deviations < self.parameters.deviations {
                        agenda.push(correction);
                    } else {
                        agenda.clear();
                        self.open(None, situation, agenda);
                    }
                }
                Progress::Ranked(ranking) => self.adopt(ranking, situation, agenda),
            },
            Phase::Bargaining { opening, their_ranking } => {
                let last =
                    situation.my_last_offer.as_ref().filter(|last| situation.brief.is_full(last)).unwrap_or(opening);
                bargain(action, last, their_ranking.as_deref(), situation, agenda);
            }
        }
    }

    /// Its picks stand, whatever the partner sends before they are shown.
    fn keeps_its_plans(&self) -> bool {
        matches!(self.phase, Phase::Eliciting { .. })
    }

    fn impatient_at(&self, situation: &Situation) -> Millis {
        situation.now + self.parameters.idle
    }

    fn break_silence(&mut self, _: &Situation, agenda: &mut Agenda) {
        agenda.say(Remark::OverToYou);
    }
}

fn bargain(
    action: &Action,
    last: &Division,
    their_ranking: Option<&[usize]>,
    situation: &Situation,
    agenda: &mut Agenda,
) {
    match (action, &situation.standing_offer) {
        (Action::Offer { .. }, Some(offer)) => {
            let Response { accepts, counter } = respond(&offer.shares, last, their_ranking, situation);
            if accepts {
                agenda.agree(offer, situation);
            } else {
                agenda.say(Remark::CostsTooMuch);
            }
            counter.into_iter().for_each(|counter| agenda.offer(counter));
        }
        (Action::Accept { .. } | Action::Sign { .. }, Some(offer))
            if offer.by == situation.me && !agenda.has_an_offer() =>
        {
            agenda.agree(offer, situation);
        }
        (Action::Reject { .. }, _) => agenda.offer(last.clone()),
        (Action::Remark { remark }, _)
            if remark.asks_for_an_offer() && agenda.actions().is_empty() && !situation.has_signed() =>
        {
            agenda.offer(last.clone())
        }
        _ => {}
    }
}
