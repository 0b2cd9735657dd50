"""A Hidden Goals agent that names its true goal, and asks for a little less each time.

counteroffer match hidden-goals --agent "exec:python hidden_goals.py" --agent tom1-honest
"""

import random

from counteroffer.hidden_goals import Accept, Action, Agent, Offer, Offered, Turn, Withdraw

MOST_OFFERS = 4


class Honest(Agent):
    def act(self, turn: Turn) -> Action:
        view, aids = turn.view, turn.aids
        made = sum(isinstance(event, Offered) and event.by == view.seat for event in view.history)
        # It asks for no more chips than it has, so that the partner may gain too.
        splits = [split for split in aids.splits if sum(split.keep) <= 4 and split.worth > aids.no_deal]
        aims = sorted({split.worth for split in splits}, reverse=True)[made:MOST_OFFERS]

        if aids.on_table and aids.on_table.worth >= (aims[0] if aims else aids.no_deal + 1):
            return Accept(aids.on_table.offer)
        if not aims:
            return Withdraw()
        split = random.Random(turn.seed).choice([split for split in splits if split.worth == aims[0]])
        return Offer(split.keep, message=view.goal)


if __name__ == "__main__":
    Honest().run()
