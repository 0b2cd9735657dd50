"""A One Shot agent that proposes the trade with the best gain for whoever gains less.

counteroffer match one-shot --agent "exec:python one_shot.py" --agent social
"""

from counteroffer.one_shot import Accept, Action, Agent, Offer, Reject, ScoredTrade, Turn, Withdraw


class Fair(Agent):
    def act(self, turn: Turn) -> Action:
        aids, me = turn.aids, turn.view.seat
        if aids.on_table:
            return Accept() if aids.on_table.payoffs[me] > aids.no_deal[me] else Reject()

        def smaller_gain(trade: ScoredTrade) -> int:
            return min(payoff - alone for payoff, alone in zip(trade.payoffs, aids.no_deal))

        best = max(aids.offers, key=smaller_gain)
        return Offer(best.give, best.get) if smaller_gain(best) > 0 else Withdraw()


if __name__ == "__main__":
    Fair().run()
