//! Ways to build an offer. The first three are the Draft Agent's (Xu et al. 2020, section 4.3).

use counteroffer_engine::Points;
use counteroffer_engine::multi_issue::Division;

use super::situation::Situation;

impl Situation {
    /// Halves an issue. An odd unit goes to the partner, or else to this agent.
    fn halve(&self, shares: &mut Division, issue: usize, odd_to_partner: bool) {
        let theirs = (self.units(issue) + u8::from(odd_to_partner)) / 2;
        *shares.share_mut(issue, self.them) = theirs;
        *shares.share_mut(issue, self.me) = self.units(issue) - theirs;
    }

    /// This is the paper's Algorithm 1. Each side gets its best remaining issue, and one that both want is halved. The
    /// odd units go to each in turn, the partner first.
    pub fn ranked_offer(&self, their_ranking: &[usize]) -> Division {
        let mut shares = self.nothing();
        let mut odd_to_partner = true;
        let best_free =
            |ranking: &[usize], shares: &Division| ranking.iter().copied().find(|&issue| shares.assigned(issue) == 0);
        while let Some((theirs, mine)) = best_free(their_ranking, &shares).zip(best_free(&self.ranking(), &shares)) {
            if theirs == mine {
                self.halve(&mut shares, mine, odd_to_partner);
                odd_to_partner ^= self.units(mine) % 2 == 1;
            } else {
                shares = self.brief.with_whole(&self.brief.with_whole(&shares, theirs, self.them), mine, self.me);
            }
        }
        shares
    }

    /// The agent keeps its better half of the issues, gives the worse half, and halves any middle one.
    pub fn blind_offer(&self) -> Division {
        let mut shares = self.nothing();
        for (place, issue) in self.ranking().into_iter().enumerate() {
            match (2 * place + 1).cmp(&self.issues()) {
                std::cmp::Ordering::Less => *shares.share_mut(issue, self.me) = self.units(issue),
                std::cmp::Ordering::Equal => self.halve(&mut shares, issue, true),
                std::cmp::Ordering::Greater => *shares.share_mut(issue, self.them) = self.units(issue),
            }
        }
        shares
    }

    /// This is the loop of the paper's Algorithm 2. It takes units back from the partner, issue by issue in this order,
    /// until the agent's share is worth `target`.
    pub fn reclaimed(&self, mut shares: Division, target: Points, order: &[usize]) -> Division {
        for &issue in order {
            let loss = target - self.worth(&shares);
            let value = Points::from(self.brief.goods[issue].value);
            if loss > 0 && value > 0 {
                let units = Points::from(shares.share(issue, self.them)).min((loss + value - 1) / value) as u8;
                *shares.share_mut(issue, self.them) -= units;
                *shares.share_mut(issue, self.me) += units;
            }
        }
        shares
    }

    /// Gives the partner undecided units up to its share in `last`, and keeps the rest.
    pub fn completed(&self, mut shares: Division, last: &Division) -> Division {
        for issue in 0..self.issues() {
            let wanting = last.share(issue, self.them).saturating_sub(shares.share(issue, self.them));
            *shares.share_mut(issue, self.them) += wanting.min(self.brief.undecided(&shares, issue));
            *shares.share_mut(issue, self.me) += self.brief.undecided(&shares, issue);
        }
        shares
    }

    /// In Pinocchio's step each side gets one more unit of its best undecided issue. If they want the same last unit,
    /// the partner gets it.
    pub fn stepped(&self, mut shares: Division) -> Division {
        let best_open =
            |ranking: Vec<usize>| ranking.into_iter().find(|&issue| self.brief.undecided(&shares, issue) > 0);
        for (seat, issue) in [(self.them, best_open(self.model.ranking())), (self.me, best_open(self.ranking()))] {
            if let Some(issue) = issue.filter(|&issue| self.brief.undecided(&shares, issue) > 0) {
                *shares.share_mut(issue, seat) += 1;
            }
        }
        shares
    }

    /// The issues come first that are worth most to the agent, for what they are thought to be worth to the partner.
    pub fn best_bargains(&self) -> Vec<usize> {
        let bargain = |issue: usize| f64::from(self.brief.goods[issue].value) / f64::from(self.model.values()[issue]);
        let mut issues = self.ranking();
        issues.sort_by(|&a, &b| bargain(b).total_cmp(&bargain(a)));
        issues
    }

    /// The issues that the partner is thought to mind losing least come first.
    pub fn cheapest_to_partner(&self) -> Vec<usize> {
        self.model.ranking().into_iter().rev().collect()
    }
}
