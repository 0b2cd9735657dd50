//! Multi-Issue in numbers. An offer gives out every unit, and is named by the units that the learner keeps.

use counteroffer_engine::multi_issue::{Action, Division, Good, MultiIssue, Preference, Relation, View};
use counteroffer_engine::{Millis, Seat};

use super::offers::{Draft, Offers};
use crate::features::share;
use crate::{Encoding, Features, Learnable};

const MOVES: [&str; 4] = ["sign", "accept", "reject", "withdraw"];

struct Talk {
    action: Action,
    name: String,
    /// A game must have this many issues for it.
    issues: usize,
}

pub struct Numbers {
    talk: Vec<Talk>,
    offers: Offers,
    most_units: u8,
}

impl Learnable for MultiIssue {
    type Encoding = Numbers;
}

fn value_counts(view: &View) -> impl ExactSizeIterator<Item = usize> {
    view.brief.goods.iter().map(|good| usize::from(good.units) + 1)
}

fn talk(issues: usize) -> Vec<Talk> {
    let mut all = Vec::new();
    let mut add = |verb: &str, say: fn(Preference) -> Action, relation: Relation, about: &[usize]| {
        let name = about.iter().fold(format!("{verb} {}", relation.id()), |name, issue| format!("{name} {issue}"));
        let issues = about.iter().max().map_or(0, |last| last + 1);
        all.push(Talk { action: say(Preference::new(relation, about)), name, issues });
    };
    for relation in [Relation::Best, Relation::Worst] {
        add("ask", Action::Ask, relation, &[]);
        (0..issues).for_each(|issue| add("tell", Action::Tell, relation, &[issue]));
    }
    for [one, other] in (0..issues).flat_map(|other| (0..other).map(move |one| [one, other])) {
        add("ask", Action::Ask, Relation::More, &[one, other]);
        add("tell", Action::Tell, Relation::More, &[one, other]);
        add("tell", Action::Tell, Relation::More, &[other, one]);
    }
    all
}

impl Encoding<MultiIssue> for Numbers {
    type Draft = Draft;
    const MAY_WAIT: bool = true;

    fn fitting(views: &[View]) -> Self {
        let offers = Offers::fitting(views.iter().map(|view| value_counts(view).collect()));
        let most_units = views.iter().flat_map(|view| &view.brief.goods).map(|good| good.units).max().unwrap_or(0);
        Self { talk: talk(offers.issues()), offers, most_units }
    }

    fn fits(&self, view: &View) -> bool {
        self.offers.fits(value_counts(view))
    }

    fn choice_names(&self) -> Vec<String> {
        let offers = self.offers.names("offer to keep", "of the next issue keep");
        MOVES
            .map(String::from)
            .into_iter()
            .chain(self.talk.iter().map(|talk| talk.name.clone()))
            .chain(offers)
            .collect()
    }

    fn allow(&self, view: &View, draft: &Draft, mask: &mut [bool]) {
        let goods = &view.brief.goods;
        let (moves, rest) = mask.split_at_mut(MOVES.len());
        let (talk, offers) = rest.split_at_mut(self.talk.len());
        self.offers.allow(draft, &|issue| goods.get(issue).map_or(1, |good| usize::from(good.units) + 1), offers);
        if draft.next_issue == 0 {
            let partners = view.table.as_ref().filter(|offer| offer.by != view.brief.seat);
            let may_accept = partners.is_some_and(|offer| !offer.accepted);
            moves.copy_from_slice(&[view.signable().is_some(), may_accept, partners.is_some(), true]);
            talk.iter_mut().zip(&self.talk).for_each(|(allowed, talk)| *allowed = talk.issues <= goods.len());
        }
    }

    fn choose(&self, view: &View, draft: &mut Draft, choice: usize) -> Option<Action> {
        let Some(choice) = choice.checked_sub(MOVES.len()) else {
            let offer = view.table.as_ref().map_or(0, |offer| offer.number);
            let moves = [Action::Sign { offer }, Action::Accept { offer }, Action::Reject { offer }, Action::Withdraw];
            return moves.into_iter().nth(choice);
        };
        if let Some(talk) = self.talk.get(choice) {
            return Some(talk.action.clone());
        }
        let goods = &view.brief.goods;
        let shares = |(good, kept): (&Good, u16)| {
            let mut shares = [good.units - kept as u8; 2];
            shares[view.brief.seat.index()] = kept as u8;
            shares
        };
        let is_complete = self.offers.choose(draft, choice - self.talk.len(), goods.len());
        is_complete.then(|| Action::Offer { shares: Division(goods.iter().zip(draft.values).map(shares).collect()) })
    }

    fn observe(&self, view: &View, now: Millis, draft: &Draft, out: &mut Features) {
        let (brief, count, table) = (&view.brief, self.offers.issues(), view.table.as_ref());
        let (me, partner, goods, most) = (brief.seat, brief.seat.other(), &brief.goods, brief.maximum());
        let partners_actions = || view.actions().filter(|&(by, _)| by == partner).map(|(_, action)| action);
        let partners =
            partners_actions().rev().find_map(|it| if let Action::Offer { shares } = it { Some(shares) } else { None });
        let standing = table.map(|offer| &offer.shares);
        let worth = |division: Option<&Division>| share(division.map_or(0, |division| brief.worth(division)), most);

        out.flags("seat", "The seat is the second", [me == Seat::SECOND]);
        out.list(
            "units",
            "The units of each issue, over the most of any",
            count,
            goods.iter().map(|it| share(it.units, self.most_units)),
        );
        let values = goods.iter().map(|good| share(u32::from(good.value) * u32::from(good.units), most));
        out.list("values", "What all of each issue is worth to it, over its best score", count, values);
        for (name, meaning, division, seat) in [
            ("own_share", "Its share of each issue under the standing offer", standing, me),
            ("partners_share", "The partner's share under that offer", standing, partner),
            ("partners_demand", "The partner's share under its own latest offer", partners, partner),
        ] {
            let shares = division.into_iter().flat_map(|division| division.0.iter().zip(goods));
            out.list(name, meaning, count, shares.map(|(shares, good)| share(shares[seat.index()], good.units)));
        }
        let worths = [share(brief.batna, most), worth(standing), worth(partners)];
        out.numbers("worths", "What no deal and those two offers are worth to it, over its best score", worths);
        let state = table
            .map(|it| [it.by == me, it.by == partner, it.accepted, it.signed[me.index()], it.signed[partner.index()]]);
        let meaning = "The standing offer is its own; the partner's; accepted; signed by it; signed by the partner";
        out.flags("standing_offer", meaning, state.unwrap_or_default());
        out.numbers(
            "progress",
            "The time so far, over its limit",
            [share(now as f64, brief.time_limit.unwrap_or(0) as f64)],
        );

        let meaning =
            "The partner has said: this issue is best; this one is worst; a row's issue is worth more than a column's";
        let claims = out.field("partners_claims", meaning, (2 + count) * count);
        for action in partners_actions() {
            let Action::Tell(Preference { relation, issues }) = action else { continue };
            let issue = |place: usize| usize::from(issues[place]);
            match relation {
                Relation::Best => claims[issue(0)] = 1.0,
                Relation::Worst => claims[count + issue(0)] = 1.0,
                Relation::More => claims[(2 + issue(0)) * count + issue(1)] = 1.0,
                Relation::Less => claims[(2 + issue(1)) * count + issue(0)] = 1.0,
                Relation::Equal => {}
            }
        }
        let drafted = goods.iter().zip(draft.values).map(|(good, kept)| share(kept, good.units));
        out.list("draft", "Its share of each issue under the offer that it is making", count, drafted);
        out.marks("next_issue", "The issue whose share it chooses next", count, [draft.next_issue]);
    }
}
