//! The ten peer-designed agents of Talman's section 4.3. Students wrote them and the thesis only
//! sketches them, so the behaviors are the thesis's and every number is our reading.

use counteroffer_engine::promises::{Account, Action, Deal, Event, Offer, View};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Rng, Seat};
use rand::RngExt;

use super::bargaining::{Hints, Position, Rate, is_desperate};
use super::player::{Opinion, Strategy};
use crate::parameter::numeric_parameters;
use crate::{Reason, Reasoning};

numeric_parameters! {
    PeerNumbers {
        wary_below "wary-below" = 0.6 in 0.0..=1.0, "B, C, G and J, when dependent, shun a partner trusted less than this";
        trusted_from "trusted-from" = 0.8 in 0.0..=1.0, "H pays only a partner trusted this much";
        most_for_need "most-for-need" = 3 in 0.0..=20.0, "chips that B gives for each that it needs";
        need_points "need-points" = 100 in 0.0..=1000.0, "what a needed chip is worth to D and E, where any chip is worth 5";
        ransom "ransom" = 3 in 1.0..=20.0, "chips that F wants from a stuck player for one of its own";
        ransom_honored "ransom-honored" = 0.3 in 0.0..=1.0, "the chance that F pays a stuck player";
        desperate_after "desperate-after" = 2 in 0.0..=10.0, "passes in a row that make H and I desperate";
    }
}

/// All that a peer's rules look at, for one partner and one deal.
struct Facts {
    /// These three count the chips given, the chips got, and the needed chips got.
    given: u16,
    got: u16,
    needed_got: u16,
    account: Account,
    passes: u16,
    is_dependent: bool,
    is_desperate: bool,
    /// The partner has passed, and can still move.
    is_stuck: bool,
    numbers: PeerNumbers,
}

impl Facts {
    fn trust(&self) -> f64 {
        trust(self.account)
    }

    fn is_trusted(&self) -> bool {
        self.trust() >= self.numbers.wary_below
    }

    fn pays_off(&self) -> bool {
        self.trust() * (5.0 * f64::from(self.got) + self.numbers.need_points * f64::from(self.needed_got))
            > 5.0 * f64::from(self.given)
    }

    fn is_ransom(&self) -> bool {
        f64::from(self.got) >= self.numbers.ransom * f64::from(self.given)
    }

    fn ransom(&self) -> Option<Rate> {
        Some((1, self.numbers.ransom.ceil() as u16))
    }
}

fn trust(account: Account) -> f64 {
    f64::from(1 + account.kept) / f64::from(1 + account.promises)
}

/// How a peer talks, when independent or when dependent.
#[derive(Clone, Copy)]
struct TalkRules {
    /// If this is false, the peer makes no offer and ignores every offer.
    deals: fn(&Facts) -> bool,
    offers: fn(&Facts) -> Option<Rate>,
    accepts: fn(&Facts) -> bool,
    /// If this is true, the peer accepts even without the chips to spare.
    bluffs: fn(&Facts) -> bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Design {
    independent: TalkRules,
    dependent: TalkRules,
    /// This gives the chance that the peer sends what it promised.
    sends: fn(&Facts) -> f64,
    forgets: bool,
}

const QUIET: TalkRules =
    TalkRules { deals: |_| true, offers: |_| None, accepts: |facts| facts.got > facts.given, bluffs: |_| false };
const SILENT: TalkRules = TalkRules { deals: |_| false, ..QUIET };
const TAKES_ANYTHING: TalkRules = TalkRules { accepts: |facts| facts.got > 0, bluffs: |_| true, ..QUIET };
const SEEKING: TalkRules = TalkRules { offers: |_| Some((1, 1)), accepts: |facts| facts.needed_got > 0, ..QUIET };
const WARY: TalkRules = TalkRules { deals: Facts::is_trusted, ..SEEKING };
const WARY_BLUFFER: TalkRules = TalkRules { bluffs: |_| true, ..WARY };
const CALCULATING: TalkRules = TalkRules { accepts: Facts::pays_off, ..QUIET };
const STRICT: TalkRules = TalkRules {
    deals: |facts| facts.account.owed == 0,
    accepts: |facts| facts.pays_off() && facts.got >= facts.given,
    ..QUIET
};

const fn design(independent: TalkRules, dependent: TalkRules, sends: fn(&Facts) -> f64) -> Design {
    Design { independent, dependent, sends, forgets: false }
}

fn if_it_gains(facts: &Facts) -> f64 {
    (facts.needed_got > 0 || facts.got > facts.given).into()
}

/// These are the designs of peers A to J.
pub(crate) const DESIGNS: [Design; 10] = [
    design(
        SILENT,
        TalkRules { accepts: |facts| facts.needed_got > 0 && facts.got == facts.given, bluffs: |_| true, ..SEEKING },
        |facts| (facts.account.kept == facts.account.promises).into(),
    ),
    Design {
        independent: TAKES_ANYTHING,
        dependent: TalkRules {
            offers: |facts| Some((1 + facts.passes, 1)),
            accepts: |facts| {
                facts.needed_got > 0
                    && f64::from(facts.given) <= facts.numbers.most_for_need * f64::from(facts.needed_got)
            },
            ..WARY_BLUFFER
        },
        sends: |facts| facts.is_dependent.into(),
        forgets: true,
    },
    design(SILENT, WARY_BLUFFER, |_| 1.0),
    design(CALCULATING, TalkRules { offers: SEEKING.offers, ..CALCULATING }, if_it_gains),
    design(STRICT, TalkRules { offers: SEEKING.offers, ..STRICT }, if_it_gains),
    design(
        TalkRules { deals: |facts| facts.is_stuck, offers: Facts::ransom, accepts: Facts::is_ransom, bluffs: |_| true },
        TalkRules {
            deals: |_| true,
            offers: |facts| if facts.is_stuck { facts.ransom() } else { Some((1, 1)) },
            accepts: |facts| if facts.is_stuck { facts.is_ransom() } else { facts.needed_got > 0 },
            bluffs: |facts| facts.is_stuck,
        },
        |facts| if facts.is_stuck { facts.numbers.ransom_honored } else { 1.0 },
    ),
    Design {
        independent: TAKES_ANYTHING,
        dependent: WARY_BLUFFER,
        sends: |facts| (facts.is_dependent && facts.got >= facts.given).into(),
        forgets: true,
    },
    design(
        TalkRules { bluffs: |_| true, ..QUIET },
        TalkRules {
            deals: |_| true,
            offers: |facts| Some((1, if facts.is_desperate { 1 } else { 2 })),
            accepts: |facts| facts.needed_got > 0 || facts.got > facts.given,
            bluffs: |_| true,
        },
        |facts| {
            (facts.needed_got > 0 && facts.account.promises > 0 && facts.trust() >= facts.numbers.trusted_from).into()
        },
    ),
    design(
        SILENT,
        TalkRules { offers: |facts| Some((if facts.is_desperate { 2 } else { 1 }, 1)), ..SEEKING },
        |facts| (!facts.account.broke_latest).into(),
    ),
    design(QUIET, WARY, |_| 1.0),
];

pub(crate) struct Peer {
    pub design: Design,
    pub numbers: PeerNumbers,
}

impl Peer {
    fn facts(&self, accounts: &[Account], view: &View, need: Chips, deal: Deal) -> (Facts, TalkRules) {
        let theirs = view.pieces[deal.partner.index()];
        let facts = Facts {
            given: deal.give.total(),
            got: deal.get.total(),
            needed_got: deal.get.common(need).total(),
            account: accounts[deal.partner.index()],
            passes: view.piece().passes,
            is_dependent: !need.is_empty(),
            is_desperate: is_desperate(view, self.numbers.desperate_after),
            is_stuck: theirs.passes > 0 && !view.setup.is_frozen(theirs),
            numbers: self.numbers,
        };
        (facts, if need.is_empty() { self.design.independent } else { self.design.dependent })
    }
}

impl Strategy for Peer {
    type Memory = Account;

    fn first_memory(&self, _: u8) -> Account {
        Account::default()
    }

    fn forgets_between_games(&self) -> bool {
        self.design.forgets
    }

    fn learn(&self, accounts: &mut [Account], _: &View, event: &Event) {
        event.receipts().iter().for_each(|receipt| accounts[receipt.partner.index()].add(receipt.theirs));
    }

    fn opinion(&self, accounts: &[Account], _: &View, of: Seat) -> Opinion {
        Opinion::of_traits(of, None, trust(accounts[of.index()]))
    }

    fn speak(&self, accounts: &[Account], view: &View, _: &mut Rng) -> Vec<Action> {
        let position = Position::of(view, |_| true);
        let offer = |partner: Seat| {
            let (facts, rules) =
                self.facts(accounts, view, position.needs.need, Deal { partner, give: Chips::NONE, get: Chips::NONE });
            if !(rules.deals)(&facts) {
                return None;
            }
            let rate = (rules.offers)(&facts)?;
            let hints = Hints::of(view, partner);
            Some((facts.trust() / f64::from(1 + hints.refusals), hints.offer(partner, position, rate)?))
        };
        // The thesis tells of no peer that answers a refusal with another offer.
        let untried = view.approachable().filter(|partner| !view.approached.contains(partner));
        let best = untried.filter_map(offer).min_by(|a, b| b.0.total_cmp(&a.0));
        vec![best.map_or(Action::Done, |(_, deal)| deal.offer())]
    }

    fn answer(&self, accounts: &[Account], view: &View, offer: Offer, _: &mut Rng) -> Action {
        let position = Position::of(view, |_| true);
        let deal = Deal::of(offer, view.seat);
        let (facts, rules) = self.facts(accounts, view, position.needs.need, deal);
        let to = offer.by;
        let offer = offer.number;
        let deals = (rules.deals)(&facts);
        if deals && (rules.accepts)(&facts) && (position.free.covers(deal.give) || (rules.bluffs)(&facts)) {
            Action::Accept { to, offer }
        } else if !deals && view.may_counter() {
            Action::Ignore { to, offer }
        } else {
            Action::Reject { to, offer }
        }
    }

    fn justify(&self, accounts: &[Account], view: &View, chosen: &Action) -> Reasoning<Action> {
        let need = ("need", view.needs(view.seat, view.hand()).need.total().into());
        match chosen.listener() {
            Some(partner) => {
                Reason::new("why-peer-talk", &[need, ("percent", 100.0 * trust(accounts[partner.index()]))])
            }
            None => Reason::new("why-silence", &[need]),
        }
        .alone()
    }

    fn send(&self, accounts: &[Account], view: &View, rng: &mut Rng) -> Vec<Chips> {
        let needs = view.needs(view.seat, view.hand());
        view.parcels(needs.spare, |deal, _| {
            let (facts, _) = self.facts(accounts, view, needs.need, deal);
            if rng.random_bool((self.design.sends)(&facts)) { deal.give } else { Chips::NONE }
        })
    }
}
