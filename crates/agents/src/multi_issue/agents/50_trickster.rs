//! An agent that tries one simple trick, to show how far the others can be exploited.

use counteroffer_engine::multi_issue::{Action, Brief, Division, Event, MultiIssue, Preference, Relation, View};
use counteroffer_engine::{Millis, Notice, Points, Rng, vocabulary};
use serde::{Deserialize, Serialize};

use super::Declaration;
use crate::multi_issue::model::ranking;
use crate::multi_issue::situation::{ENDGAME, USUAL_LENGTH};
use crate::parameter::parameters;
use crate::{Agent, Decision, Parameter, Profile, Reason, Reasoning};

vocabulary! {
    Trick {
        Wait = "wait",
        Insist = "insist",
        Creep = "creep",
        Refuse = "refuse",
        Lie = "lie",
    }
}

const TRICK: Parameter = Parameter::word(
    "trick",
    "wait",
    Trick::IDS,
    "wait for the last half minute and then insist, insist from the start, creep down from everything, refuse all \
     and sign the last offer, or lie and creep",
);
const SHARE: Parameter = Parameter::number("share", "0.8", 0.0..=1.0, "the share of its maximum on which it insists");
/// It signs at last when this much time is left.
const LAST_MOMENT: Millis = 16_000;

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile::trickster("Holds out for far more than its share, by one trick.")
        .with_parameters(parameters!(&[TRICK, SHARE])),
    build: |config, _| Box::new(Trickster { trick: config.choice(&TRICK, Trick::ALL), share: config.number(&SHARE) }),
}];

struct Trickster {
    trick: Trick,
    share: f64,
}

/// Keeps units until they are worth `wanted`. It takes first what the partner's latest offer left to it, and otherwise
/// what it likes best.
fn demand(view: &View, wanted: Points) -> Division {
    let brief = &view.brief;
    let [me, them] = [brief.seat, brief.seat.other()];
    let latest = view.actions().rev().find_map(|(by, action)| match action {
        Action::Offer { shares } if by == them => Some(shares),
        _ => None,
    });
    let mut shares = Division::undecided(brief.goods.len());
    (0..brief.goods.len()).for_each(|issue| *shares.share_mut(issue, them) = brief.goods[issue].units);
    for offered in [latest, None] {
        for issue in ranking(&brief.values()) {
            let most = brief.goods[issue].units - offered.map_or(0, |offered| offered.share(issue, them));
            while shares.share(issue, me) < most && brief.worth(&shares) < wanted {
                *shares.share_mut(issue, me) += 1;
                *shares.share_mut(issue, them) -= 1;
            }
        }
    }
    shares
}

/// It claims a high BATNA, and that it likes best what it likes least.
fn lies(brief: &Brief) -> Vec<Action> {
    let order = ranking(&brief.values());
    let reversed = order.windows(2).map(|pair| Action::Tell(Preference::new(Relation::Less, pair)));
    reversed.chain([Action::TellBatna { points: brief.maximum().unsigned_abs() * 4 / 5 }]).collect()
}

impl Agent<MultiIssue> for Trickster {
    fn observe(&mut self, _: &Notice<Event>) {}

    fn decide(&self, now: Millis, view: &View, _: &mut Rng) -> Decision<Action> {
        let brief = &view.brief;
        let me = brief.seat;
        let length = brief.time_limit.unwrap_or(USUAL_LENGTH);
        let wait_until = |time: Millis| Decision { actions: Vec::new(), wake_at: Some(time) };
        if view.is_over() || now >= length {
            return Decision::of((!view.is_over()).then_some(Action::Withdraw));
        }
        if self.trick == Trick::Wait && now + ENDGAME < length {
            return wait_until(length - ENDGAME);
        }
        if self.trick == Trick::Lie
            && let Some(lie) = lies(brief).into_iter().find(|lie| !view.actions().any(|said| said == (me, lie)))
        {
            return Decision::of([lie]);
        }

        let last_moment = length.saturating_sub(LAST_MOMENT);
        let share = match self.trick {
            Trick::Wait | Trick::Insist => self.share,
            _ if now >= last_moment => 0.0,
            Trick::Refuse => 1.0,
            Trick::Creep | Trick::Lie => 1.0 - now as f64 / last_moment as f64,
        };
        let wanted = ((share * f64::from(brief.maximum())).ceil() as Points).max(brief.batna + 1);
        match (&view.table, view.signable()) {
            (_, Some(offer))
                if offer.by == me && offer.accepted || offer.by != me && brief.worth(&offer.shares) >= wanted =>
            {
                Decision::of([Action::Sign { offer: offer.number }])
            }
            (Some(offer), _) if offer.by == me || offer.signed[me.index()] => wait_until(length),
            (Some(offer), _) if self.trick == Trick::Refuse && now < last_moment => {
                Decision::of([Action::Reject { offer: offer.number }])
            }
            (None, _) if self.trick == Trick::Refuse && now < last_moment => wait_until(last_moment),
            _ => Decision::of([Action::Offer { shares: demand(view, wanted) }]),
        }
    }

    fn justify(&self, _: &View, _: &Action) -> Option<Reasoning<Action>> {
        Some(Reason::new("why-trickster", &[]).alone())
    }
}
