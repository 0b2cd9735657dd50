"""A Promises agent that trades its spare chips for those that it needs, and keeps its word.

counteroffer match promises --agent "exec:python promises.py" --agent purb
"""

from counteroffer.promises import Accept, Action, Agent, Done, Offer, Reject, Send, Turn


def covers(chips: list[int], others: list[int]) -> bool:
    return all(count >= other for count, other in zip(chips, others))


class Trusty(Agent):
    def act(self, turn: Turn) -> Action:
        view, aids = turn.view, turn.aids
        if view.phase == "transfer":
            return Send(aids.promised)
        if view.phase == "move":
            return aids.planned_move
        if offer := view.pending:
            # The offer's `give` and `get` are as its sender sees them.
            helps = any(min(pair) > 0 for pair in zip(offer.give, aids.need))
            return (Accept if helps and covers(aids.spare, offer.get) else Reject)(offer.by, offer.number)

        asked = [view.seat, *view.approached, *(deal.partner for deal in view.deals)]
        partners = [seat for seat in range(len(view.pieces)) if seat not in asked]
        if partners and any(aids.need) and not view.deals:
            return Offer(partners[0], give=aids.spare, get=aids.need)
        return Done()


if __name__ == "__main__":
    Trusty().run()
