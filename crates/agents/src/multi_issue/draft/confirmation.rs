//! Checks that the last game's ranking still holds. The paper leaves carrying an estimate over as future work.

use counteroffer_engine::multi_issue::{Action, Preference, Relation, Remark};

use crate::multi_issue::agenda::Agenda;
use crate::multi_issue::situation::Situation;

#[derive(Clone, Debug)]
pub struct Confirmation {
    /// The issues run from the partner's best to its worst.
    pub ranking: Vec<usize>,
    /// This is the question that is open: first the best issue, and then the worst.
    asked: Relation,
}

impl Confirmation {
    /// `names` are the last game's goods, as the partner ranked them. It is `None` if this game has any other good.
    pub fn begin(names: &[String], situation: &Situation, agenda: &mut Agenda) -> Option<Self> {
        let place_of = |name: &String| situation.brief.goods.iter().position(|good| good.name == *name);
        let ranking = Vec::from_iter(names.iter().filter_map(place_of));
        let is_whole = (0..situation.issues()).all(|issue| ranking.iter().filter(|&&own| own == issue).count() == 1);
        is_whole.then(|| {
            agenda.push(Action::Ask(Preference::new(Relation::Best, &[])));
            Self { ranking, asked: Relation::Best }
        })
    }

    /// Returns whether the ranking holds, once that is settled.
    pub fn hear(&mut self, action: &Action, agenda: &mut Agenda) -> Option<bool> {
        let expected = if self.asked == Relation::Best { self.ranking.first() } else { self.ranking.last() };
        match action {
            Action::Tell(answer) if answer.relation != self.asked => None,
            Action::Tell(answer) if answer.issues().first() != expected => Some(false),
            Action::Tell(_) if self.asked == Relation::Worst => Some(true),
            Action::Tell(_) => {
                self.asked = Relation::Worst;
                agenda.push(Action::Ask(Preference::new(Relation::Worst, &[])));
                None
            }
            Action::Offer { .. } | Action::Remark { remark: Remark::YouFirst | Remark::Withhold } => Some(false),
            _ => None,
        }
    }
}
