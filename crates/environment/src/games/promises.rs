//! Promises in numbers. Offers and transfers are put together a chip at a time.
//!
//! Seats are counted around the table from the learner's own, so that one policy suits every seat.

use counteroffer_engine::promises::{Account, Action, Deal, MOST_PROMISED, Phase, Promises, View};
use counteroffer_engine::trails::{COLORS, Chips, Color, Square};
use counteroffer_engine::{Millis, Seat};

use super::trails::{Grid, scaled};
use crate::features::share;
use crate::{Encoding, Features, Learnable};

const MOST_PARTNERS: usize = 3;
/// Counts of chips are divided by this, and rounds by the next.
const MANY_CHIPS: u16 = 10;
const MANY_ROUNDS: u16 = 40;
const DIRECTIONS: [(&str, [i8; 2]); 4] = [("up", [-1, 0]), ("down", [1, 0]), ("left", [0, -1]), ("right", [0, 1])];

/// A partner is given by its place after the learner, from 0.
#[derive(Clone, Copy)]
enum Choice {
    Done,
    Accept,
    Reject,
    Ignore,
    Give(Color),
    Get(Color),
    Offer(usize),
    Counter,
    Add(usize, Color),
    Send,
    SendPromised,
    Step(usize),
    Pass,
}

#[derive(Default)]
pub struct Draft {
    give: Chips,
    get: Chips,
    parcels: [Chips; MOST_PARTNERS],
}

pub struct Numbers {
    grid: Grid,
    partners: usize,
    choices: Vec<Choice>,
}

impl Learnable for Promises {
    type Encoding = Numbers;
}

fn partner(view: &View, place: usize) -> Seat {
    Seat(((view.seat.index() + 1 + place) % view.pieces.len()) as u8)
}

fn neighbour(view: &View, direction: usize) -> Option<Square> {
    let (Square { row, column }, [down, right]) = (view.piece().square, DIRECTIONS[direction].1);
    Some(Square::new(row.checked_add_signed(down)?, column.checked_add_signed(right)?))
}

impl Encoding<Promises> for Numbers {
    type Draft = Draft;

    fn fitting(views: &[View]) -> Self {
        let partners = views[0].pieces.len() - 1;
        let mut choices = vec![Choice::Done, Choice::Accept, Choice::Reject, Choice::Ignore];
        choices.extend(Color::ALL.map(Choice::Give).into_iter().chain(Color::ALL.map(Choice::Get)));
        choices.extend((0..partners).map(Choice::Offer).chain([Choice::Counter]));
        choices.extend((0..partners).flat_map(|place| Color::ALL.map(|color| Choice::Add(place, color))));
        choices.extend([Choice::Send, Choice::SendPromised]);
        choices.extend((0..DIRECTIONS.len()).map(Choice::Step).chain([Choice::Pass]));
        Self { grid: Grid::fitting(views.iter().map(|view| &view.setup.board)), partners, choices }
    }

    fn fits(&self, view: &View) -> bool {
        self.grid.fits(&view.setup.board) && view.pieces.len() == self.partners + 1
    }

    fn choice_names(&self) -> Vec<String> {
        let name = |choice: &Choice| match *choice {
            Choice::Done => "end the turn".into(),
            Choice::Accept => "accept".into(),
            Choice::Reject => "reject".into(),
            Choice::Ignore => "ignore".into(),
            Choice::Give(Color(color)) => format!("promise a chip of color {color}"),
            Choice::Get(Color(color)) => format!("ask for a chip of color {color}"),
            Choice::Offer(place) => format!("make that offer to partner {}", place + 1),
            Choice::Counter => "counter with that offer".into(),
            Choice::Add(place, Color(color)) => format!("set aside a chip of color {color} for partner {}", place + 1),
            Choice::Send => "send what is set aside".into(),
            Choice::SendPromised => "send what was promised".into(),
            Choice::Step(direction) => format!("step {}", DIRECTIONS[direction].0),
            Choice::Pass => "pass".into(),
        };
        self.choices.iter().map(name).collect()
    }

    fn allow(&self, view: &View, draft: &Draft, mask: &mut [bool]) {
        let may_approach = |place| view.has_the_floor() && view.approachable().any(|it| it == partner(view, place));
        let may_draft = view.may_counter() || (0..self.partners).any(may_approach);
        let names_a_chip = !(draft.give + draft.get).is_empty();
        let set_aside: Chips = draft.parcels.into_iter().sum();
        for (allowed, choice) in mask.iter_mut().zip(&self.choices) {
            *allowed = match *choice {
                Choice::Done => view.has_the_floor(),
                Choice::Accept | Choice::Reject => view.to_answer().is_some(),
                Choice::Ignore => view.may_counter(),
                Choice::Give(color) => may_draft && draft.give[color] < MOST_PROMISED,
                Choice::Get(color) => may_draft && draft.get[color] < MOST_PROMISED,
                Choice::Offer(place) => names_a_chip && may_approach(place),
                Choice::Counter => names_a_chip && view.may_counter(),
                Choice::Add(_, color) => view.phase == Phase::Transfer && set_aside[color] < view.hand()[color],
                Choice::Send => view.phase == Phase::Transfer,
                Choice::SendPromised => view.phase == Phase::Transfer && set_aside.is_empty(),
                Choice::Step(direction) => {
                    view.phase == Phase::Move
                        && view.steps(view.hand()).any(|it| Some(it) == neighbour(view, direction))
                }
                Choice::Pass => view.phase == Phase::Move,
            };
        }
    }

    fn choose(&self, view: &View, draft: &mut Draft, choice: usize) -> Option<Action> {
        let Draft { give, get, parcels } = *draft;
        let answered = view.to_answer().map(|offer| (offer.by, offer.number));
        match self.choices[choice] {
            Choice::Give(color) => draft.give[color] += 1,
            Choice::Get(color) => draft.get[color] += 1,
            Choice::Add(place, color) => draft.parcels[place][color] += 1,
            Choice::Done => return Some(Action::Done),
            Choice::Accept => return answered.map(|(to, offer)| Action::Accept { to, offer }),
            Choice::Reject => return answered.map(|(to, offer)| Action::Reject { to, offer }),
            Choice::Ignore => return answered.map(|(to, offer)| Action::Ignore { to, offer }),
            Choice::Counter => return answered.map(|(to, offer)| Action::Counter { to, offer, give, get }),
            Choice::Offer(place) => return Some(Action::Offer { to: partner(view, place), give, get }),
            Choice::Send => {
                let mut chips = vec![Chips::NONE; view.pieces.len()];
                (0..self.partners).for_each(|place| chips[partner(view, place).index()] = parcels[place]);
                return Some(Action::Send { chips });
            }
            Choice::SendPromised => return Some(Action::Send { chips: view.promised_parcels() }),
            Choice::Step(direction) => return neighbour(view, direction).map(|square| Action::Step { square }),
            Choice::Pass => return Some(Action::Pass),
        }
        None
    }

    fn observe(&self, view: &View, _: Millis, draft: &Draft, out: &mut Features) {
        let (grid, count, seats) = (self.grid, self.partners, self.partners + 1);
        let partners = || (0..count).map(|place| partner(view, place));
        let all = || [view.seat].into_iter().chain(partners());
        let chips = |chips: Chips| scaled(chips, MANY_CHIPS);
        let terms = |deal: Option<Deal>| {
            deal.map_or([Chips::NONE; 2], |deal| [deal.give, deal.get]).into_iter().flat_map(chips)
        };
        let record = |seat: Seat| {
            let account: Account = view.receipts().filter(|it| it.partner == seat).map(|it| it.theirs).collect();
            [f32::from(account.promises > 0), share(account.kept, account.promises), f32::from(account.broke_latest)]
        };
        let pieces = all().map(|seat| view.pieces[seat.index()]);
        let squares =
            pieces.clone().enumerate().map(|(place, piece)| place * grid.squares() + grid.number(piece.square));
        let passes = pieces.map(|piece| share(piece.passes, view.setup.terms.pass_limit));
        let hands = all().flat_map(|seat| chips(view.hands[seat.index()].unwrap_or_default()));
        let (needs, planned) = (view.needs(view.seat, view.hand()), view.planned_step(view.hand()));
        let planned =
            (0..DIRECTIONS.len()).filter(|&direction| planned.is_some() && planned == neighbour(view, direction));
        let phases =
            [matches!(view.phase, Phase::Talk { .. }), view.phase == Phase::Transfer, view.phase == Phase::Move];
        let pending = view.to_answer().map(|offer| Deal::of(offer, view.seat));
        let sender = partners().position(|seat| pending.is_some_and(|deal| deal.partner == seat));
        let deals = partners().flat_map(|seat| terms(view.deal_with(seat)));

        grid.observe(&view.setup.board, out);
        out.marks("goal", "The goal's square", grid.squares(), [grid.number(view.setup.goal)]);
        out.marks("pieces", "Its own square, and then each partner's", seats * grid.squares(), squares);
        out.list("passes", "Each one's passes in a row, over their limit", seats, passes);
        out.list("hands", "Each one's chips of each color, over 10. A hidden hand is zeros", seats * COLORS, hands);
        out.numbers("need", "The chips that its best way lacks", chips(needs.need));
        out.numbers("spare", "The chips that this way leaves over", chips(needs.spare));
        out.marks("planned_step", "That way goes up, down, left or right, if it can pay", DIRECTIONS.len(), planned);
        out.flags("phase", "The phase is talk, transfer or move", phases);
        out.numbers("round", "The round, over 40", [share(view.round, MANY_ROUNDS)]);
        out.marks("offered_by", "The partner whose offer it must answer", count, sender);
        out.list("offer", "What it would give and get under that offer", 2 * COLORS, terms(pending));
        out.list("deals", "The same for this round's deal with each partner", count * 2 * COLORS, deals);
        let meaning = "For each partner: it has promised; the share of promises that it kept; it broke its latest";
        out.list("reliability", meaning, count * 3, partners().flat_map(record));
        out.list(
            "draft",
            "The chips promised and asked for so far",
            2 * COLORS,
            [draft.give, draft.get].into_iter().flat_map(chips),
        );
        out.list(
            "set_aside",
            "The chips set aside for each partner",
            count * COLORS,
            draft.parcels.into_iter().flat_map(chips),
        );
    }
}
