//! The Draft Agent's rivals. Each is a tactic with the same conduct: it talks with the shared
//! voice, follows a draft when asked, opens after a silence, settles in the endgame, and never
//! offers or signs less than its BATNA. A firm one has a floor above that.

mod bluffer;
mod builder;
mod competitor;
mod diplomat;
mod favor_trader;
mod firm;

pub(super) use bluffer::Bluffer;
pub(super) use builder::Builder;
pub(super) use competitor::Competitor;
pub(super) use diplomat::{Diplomat, DiplomatParameters};
pub(super) use favor_trader::{FavorTrader, Repayment};
pub(super) use firm::Firm;

use counteroffer_engine::multi_issue::{Action, Division, Offer, Remark};
use counteroffer_engine::talk::Mood;
use counteroffer_engine::{Millis, Points};

use super::agenda::Agenda;
use super::follower::Follower;
use super::model::Thought;
use super::negotiator::Strategy;
use super::situation::Situation;
use super::voice::{Claims, Voice};

/// What a tactic may read and do at one moment.
pub(super) struct TacticContext<'a> {
    situation: &'a Situation,
    voice: &'a mut Voice,
    agenda: &'a mut Agenda,
    firm: Option<Firm>,
}

pub(super) trait Tactic: Clone {
    /// This is the id of the message that says how the agent makes its offers.
    const PRINCIPLE: &'static str;

    fn begin(&mut self, context: &mut TacticContext);
    /// Returns how the agent feels about the partner's offer. It accepts one that makes it happy.
    fn judge(&mut self, offered: &Division, situation: &Situation) -> Mood;
    /// Returns the agent's next offer. `offered` is the partner's offer, if that is what it answers.
    fn propose(&mut self, offered: Option<&Division>, context: &mut TacticContext) -> Division;

    fn claims(&self, situation: &Situation) -> Claims {
        Claims { values: Some(situation.brief.values()), batna: situation.brief.batna }
    }

    /// Handles talk that the tactic treats in its own way, or returns `None`. `Some(true)` has the agent follow with an
    /// offer.
    fn overhear(&mut self, _action: &Action, _scene: &mut TacticContext) -> Option<bool> {
        None
    }

    fn end(&mut self, _agreed: bool) {}

    fn thought(&self, situation: &Situation) -> Thought {
        situation.model.thought()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Rival<T> {
    tactic: T,
    voice: Voice,
    follower: Follower,
    /// The agent speaks up after this much silence.
    patience: Millis,
    has_warned: bool,
    firm: Option<Firm>,
}

impl<T: Tactic> Rival<T> {
    pub fn new(tactic: T, voice: Voice, patience: Millis, firm: Option<Firm>) -> Self {
        Self { tactic, voice, follower: Follower::default(), patience, has_warned: false, firm }
    }

    fn floor(&self, situation: &Situation) -> Points {
        self.firm.map_or(situation.brief.batna, |firm| firm.floor)
    }

    fn propose(&mut self, offered: Option<&Division>, situation: &Situation, agenda: &mut Agenda) {
        if situation.brief.maximum() < situation.brief.batna {
            return agenda.push(Action::Withdraw);
        }
        let mut shares = self
            .tactic
            .propose(offered, &mut TacticContext { situation, voice: &mut self.voice, agenda, firm: self.firm });
        if situation.is_endgame() {
            if !std::mem::replace(&mut self.has_warned, true) {
                agenda.say(Remark::TimeIsShort);
            }
            while !situation.brief.is_full(&shares) {
                shares = situation.stepped(shares);
            }
        }
        if situation.brief.is_full(&shares) {
            shares = match self.firm {
                Some(firm) => situation.reclaimed(shares, firm.demand(situation), &situation.best_bargains()),
                None => situation.reclaimed(shares, situation.brief.batna, &situation.cheapest_to_partner()),
            };
        }
        let was_just_rejected = situation.standing_offer.is_none() && situation.my_last_offer.as_ref() == Some(&shares);
        if was_just_rejected && !situation.brief.is_full(&shares) {
            return agenda.say(Remark::AskOffer);
        }
        agenda.push(Action::Preparing);
        agenda.offer(shares);
    }

    fn answer(&mut self, offer: &Offer, situation: &Situation, agenda: &mut Agenda) {
        let is_full = situation.brief.is_full(&offer.shares);
        let worth = situation.worth(&offer.shares);
        let surplus = worth - situation.brief.batna;
        if let Some(firm) = &mut self.firm {
            firm.hear_offer(&offer.shares, situation);
        }
        let mood = match self.tactic.judge(&offer.shares, situation) {
            _ if is_full && surplus < 0 => Mood::Sad,
            Mood::Happy if is_full && worth < self.floor(situation) => Mood::Neutral,
            mood if is_full && worth < self.floor(situation) => mood,
            _ if is_full && surplus > 0 && situation.is_endgame() => Mood::Happy,
            mood => mood,
        };
        self.voice.feel(mood, agenda);
        if mood != Mood::Happy {
            self.voice.introduce_counter(agenda);
            return self.propose(Some(&offer.shares), situation, agenda);
        }
        agenda.agree(offer, situation);
        if !is_full {
            let mut onward = situation.clone();
            onward.agreed = offer.shares.clone();
            self.propose(Some(&offer.shares), &onward, agenda);
        }
    }

    fn propose_afresh(&mut self, situation: &Situation, agenda: &mut Agenda) {
        let is_agreeing = agenda.actions().iter().any(|action| matches!(action, Action::Sign { .. }));
        if !is_agreeing && !situation.has_signed() {
            agenda.drop_moves();
            self.propose(None, situation, agenda);
        }
    }
}

impl<T: Tactic> Strategy for Rival<T> {
    const PRINCIPLE: &'static str = T::PRINCIPLE;

    fn begin(&mut self, situation: &Situation, agenda: &mut Agenda) {
        self.follower = Follower::default();
        self.has_warned = false;
        if let Some(firm) = &mut self.firm {
            firm.begin(situation);
        }
        self.voice.greet(agenda);
        self.tactic.begin(&mut TacticContext { situation, voice: &mut self.voice, agenda, firm: self.firm });
    }

    fn hear(&mut self, action: &Action, situation: &mut Situation, agenda: &mut Agenda) {
        if self.follower.hear(action, situation, agenda) {
            return;
        }
        if matches!(action, Action::Tell(statement) if situation.model.hear(statement)) {
            self.voice.feel(Mood::Surprised, agenda);
            agenda.say(Remark::Contradiction);
        }
        let situation = &*situation;
        let wants_to_offer = match (action, &situation.standing_offer) {
            (Action::Offer { .. }, Some(offer)) => return self.answer(offer, situation, agenda),
            (Action::Accept { .. } | Action::Sign { .. }, Some(offer)) if offer.by == situation.me => {
                self.voice.feel(Mood::Happy, agenda);
                agenda.drop_moves();
                agenda.agree(offer, situation);
                !situation.brief.is_full(&offer.shares)
            }
            (Action::Reject { .. }, _) => {
                self.voice.feel(Mood::Sad, agenda);
                true
            }
            _ => self
                .tactic
                .overhear(action, &mut TacticContext { situation, voice: &mut self.voice, agenda, firm: self.firm })
                .unwrap_or_else(|| {
                    self.voice.respond(action, &self.tactic.claims(situation), agenda);
                    matches!(action, Action::Remark { remark } if remark.asks_for_an_offer())
                }),
        };
        if wants_to_offer {
            self.propose_afresh(situation, agenda);
        }
    }

    fn impatient_at(&self, situation: &Situation) -> Millis {
        let has_full_offer =
            situation.standing_offer.as_ref().is_some_and(|offer| situation.brief.is_full(&offer.shares));
        if situation.is_endgame() && !has_full_offer {
            return situation.now;
        }
        // Once something is on the table, the partner gets longer to think about it.
        let patience = if situation.standing_offer.is_some() { 3 * self.patience } else { self.patience };
        let endgame = situation.endgame_begins().filter(|&begins| begins > situation.now);
        (situation.now + patience).min(endgame.unwrap_or(Millis::MAX))
    }

    fn break_silence(&mut self, situation: &Situation, agenda: &mut Agenda) {
        self.follower.give_up();
        let own_turn_is_done =
            |offer: &Offer| offer.signed[situation.me.index()] || (offer.by == situation.me && !situation.is_endgame());
        match &situation.standing_offer {
            Some(offer) if own_turn_is_done(offer) => {
                agenda.say(if self.voice.is_nasty { Remark::HurryUp } else { Remark::OverToYou })
            }
            _ => match situation.their_offer() {
                Some(offer) => self.answer(offer, situation, agenda),
                None => self.propose(None, situation, agenda),
            },
        }
    }

    fn end(&mut self, agreed: bool) {
        self.tactic.end(agreed);
    }

    fn thought(&self, situation: &Situation) -> Thought {
        Thought { floor: self.firm.map(|firm| firm.floor), ..self.tactic.thought(situation) }
    }
}
