//! The ten peer-designed agents of Talman's section 4.3. Students wrote them and the thesis only
//! sketches them, so the behaviors are the thesis's and every number is our reading.

use counteroffer_engine::promises::{Account, Action, Deal, Event, Offer, View};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Rng, Seat};
use rand::RngExt;

use super::bargaining::{Hints, Rate, Stock, is_desperate};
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
struct Case {
    /// These three count the chips given, the chips got, and the needed chips got.
    g: u16,
    t: u16,
    u: u16,
    account: Account,
    passes: u16,
    is_dependent: bool,
    is_desperate: bool,
    /// The partner has passed, and can still move.
    is_stuck: bool,
    numbers: PeerNumbers,
}

impl Case {
    fn trust(&self) -> f64 {
        trust(self.account)
    }

    fn is_trusted(&self) -> bool {
        self.trust() >= self.numbers.wary_below
    }

    fn pays_off(&self) -> bool {
        self.trust() * (5.0 * f64::from(self.t) + self.numbers.need_points * f64::from(self.u))
            > 5.0 * f64::from(self.g)
    }

    fn is_ransom(&self) -> bool {
        f64::from(self.t) >= self.numbers.ransom * f64::from(self.g)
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
struct Manner {
    /// If this is false, the peer makes no offer and ignores every offer.
    deals: fn(&Case) -> bool,
    offers: fn(&Case) -> Option<Rate>,
    accepts: fn(&Case) -> bool,
    /// If this is true, the peer accepts even without the chips to spare.
    bluffs: fn(&Case) -> bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Design {
    independent: Manner,
    dependent: Manner,
    /// This gives the chance that the peer sends what it promised.
    sends: fn(&Case) -> f64,
    forgets: bool,
}

const QUIET: Manner = Manner { deals: |_| true, offers: |_| None, accepts: |case| case.t > case.g, bluffs: |_| false };
const SILENT: Manner = Manner { deals: |_| false, ..QUIET };
const TAKES_ANYTHING: Manner = Manner { accepts: |case| case.t > 0, bluffs: |_| true, ..QUIET };
const SEEKING: Manner = Manner { offers: |_| Some((1, 1)), accepts: |case| case.u > 0, ..QUIET };
const WARY: Manner = Manner { deals: Case::is_trusted, ..SEEKING };
const WARY_BLUFFER: Manner = Manner { bluffs: |_| true, ..WARY };
const CALCULATING: Manner = Manner { accepts: Case::pays_off, ..QUIET };
const STRICT: Manner =
    Manner { deals: |case| case.account.owed == 0, accepts: |case| case.pays_off() && case.t >= case.g, ..QUIET };

const fn design(independent: Manner, dependent: Manner, sends: fn(&Case) -> f64) -> Design {
    Design { independent, dependent, sends, forgets: false }
}

fn if_it_gains(case: &Case) -> f64 {
    (case.u > 0 || case.t > case.g).into()
}

/// These are the designs of peers A to J.
pub(crate) const DESIGNS: [Design; 10] = [
    design(SILENT, Manner { accepts: |case| case.u > 0 && case.t == case.g, bluffs: |_| true, ..SEEKING }, |case| {
        (case.account.kept == case.account.promises).into()
    }),
    Design {
        independent: TAKES_ANYTHING,
        dependent: Manner {
            offers: |case| Some((1 + case.passes, 1)),
            accepts: |case| case.u > 0 && f64::from(case.g) <= case.numbers.most_for_need * f64::from(case.u),
            ..WARY_BLUFFER
        },
        sends: |case| case.is_dependent.into(),
        forgets: true,
    },
    design(SILENT, WARY_BLUFFER, |_| 1.0),
    design(CALCULATING, Manner { offers: SEEKING.offers, ..CALCULATING }, if_it_gains),
    design(STRICT, Manner { offers: SEEKING.offers, ..STRICT }, if_it_gains),
    design(
        Manner { deals: |case| case.is_stuck, offers: Case::ransom, accepts: Case::is_ransom, bluffs: |_| true },
        Manner {
            deals: |_| true,
            offers: |case| if case.is_stuck { case.ransom() } else { Some((1, 1)) },
            accepts: |case| if case.is_stuck { case.is_ransom() } else { case.u > 0 },
            bluffs: |case| case.is_stuck,
        },
        |case| if case.is_stuck { case.numbers.ransom_honored } else { 1.0 },
    ),
    Design {
        independent: TAKES_ANYTHING,
        dependent: WARY_BLUFFER,
        sends: |case| (case.is_dependent && case.t >= case.g).into(),
        forgets: true,
    },
    design(
        Manner { bluffs: |_| true, ..QUIET },
        Manner {
            deals: |_| true,
            offers: |case| Some((1, if case.is_desperate { 1 } else { 2 })),
            accepts: |case| case.u > 0 || case.t > case.g,
            bluffs: |_| true,
        },
        |case| (case.u > 0 && case.account.promises > 0 && case.trust() >= case.numbers.trusted_from).into(),
    ),
    design(SILENT, Manner { offers: |case| Some((if case.is_desperate { 2 } else { 1 }, 1)), ..SEEKING }, |case| {
        (!case.account.broke_latest).into()
    }),
    design(QUIET, WARY, |_| 1.0),
];

pub(crate) struct Peer {
    pub design: Design,
    pub numbers: PeerNumbers,
}

impl Peer {
    fn case(&self, accounts: &[Account], view: &View, need: Chips, deal: Deal) -> (Case, Manner) {
        let theirs = view.pieces[deal.partner.index()];
        let case = Case {
            g: deal.give.total(),
            t: deal.get.total(),
            u: deal.get.common(need).total(),
            account: accounts[deal.partner.index()],
            passes: view.piece().passes,
            is_dependent: !need.is_empty(),
            is_desperate: is_desperate(view, self.numbers.desperate_after),
            is_stuck: theirs.passes > 0 && !view.setup.is_frozen(theirs),
            numbers: self.numbers,
        };
        (case, if need.is_empty() { self.design.independent } else { self.design.dependent })
    }
}

impl Strategy for Peer {
    type Dossier = Account;

    fn stranger(&self, _: u8) -> Account {
        Account::default()
    }

    fn forgets_between_games(&self) -> bool {
        self.design.forgets
    }

    fn learn(&self, accounts: &mut [Account], _: &View, event: &Event) {
        event.receipts().iter().for_each(|receipt| accounts[receipt.partner.index()].add(receipt.theirs));
    }

    fn opinion(&self, accounts: &[Account], _: &View, of: Seat) -> Opinion {
        Opinion { of, cooperation: None, reliability: trust(accounts[of.index()]), read_as: None, shown: None }
    }

    fn speak(&self, accounts: &[Account], view: &View, _: &mut Rng) -> Vec<Action> {
        let stock = Stock::of(view, |_| true);
        let offer = |partner: Seat| {
            let (case, manner) =
                self.case(accounts, view, stock.needs.need, Deal { partner, give: Chips::NONE, get: Chips::NONE });
            let rate = (manner.offers)(&case).filter(|_| (manner.deals)(&case))?;
            let hints = Hints::of(view, partner);
            Some((case.trust() / f64::from(1 + hints.refusals), hints.offer(partner, stock, rate)?))
        };
        let best = view.approachable().filter_map(offer).min_by(|a, b| b.0.total_cmp(&a.0));
        vec![best.map_or(Action::Done, |(_, deal)| deal.offer())]
    }

    fn answer(&self, accounts: &[Account], view: &View, offer: Offer) -> Action {
        let (stock, deal) = (Stock::of(view, |_| true), Deal::of(offer, view.seat));
        let (case, manner) = self.case(accounts, view, stock.needs.need, deal);
        let (to, offer, deals) = (offer.by, offer.number, (manner.deals)(&case));
        if deals && (manner.accepts)(&case) && (stock.free.covers(deal.give) || (manner.bluffs)(&case)) {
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
            let (case, _) = self.case(accounts, view, needs.need, deal);
            if rng.random_bool((self.design.sends)(&case)) { deal.give } else { Chips::NONE }
        })
    }
}
