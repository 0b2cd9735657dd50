"""A Multi-Issue agent that keeps the goods that it likes best, and gives up a unit after each answer.

counteroffer match multi-issue --agent "exec:python multi_issue.py" --agent builder
"""

from counteroffer.multi_issue import Acted, Action, Agent, Offer, Sign, Turn

OPENING_SHARE = 0.8
STEP = 0.05


class Stepwise(Agent):
    def act(self, turn: Turn) -> Action | None:
        brief, on_table = turn.view.brief, turn.aids.on_table
        acted = [event for event in turn.view.history if isinstance(event, Acted)]
        made = sum(event.by == brief.seat and isinstance(event.action, Offer) for event in acted)
        best = sum(good.units * good.value for good in brief.goods)
        aim = max(brief.batna + 1, (OPENING_SHARE - STEP * made) * best)

        # A deal takes both signatures, so it also signs its own offer.
        if on_table and on_table.may_sign and on_table.worth >= aim:
            return Sign(on_table.offer)
        # The game has no turns. After its own move it lets time pass, until the partner does something.
        if acted and acted[-1].by == brief.seat:
            return None

        kept = [0] * len(brief.goods)
        for issue, good in sorted(enumerate(brief.goods), key=lambda pair: -pair[1].value):
            while kept[issue] < good.units and sum(n * it.value for n, it in zip(kept, brief.goods)) < aim:
                kept[issue] += 1
        shares = [[own, good.units - own] for own, good in zip(kept, brief.goods)]
        return Offer([pair if brief.seat == 0 else pair[::-1] for pair in shares])


if __name__ == "__main__":
    Stepwise().run()
