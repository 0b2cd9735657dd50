"""A Contract agent that concedes late, and gives the partner what it has asked for where that costs least.

counteroffer match contract --agent "exec:python contract.py" --agent linear --set case=random
"""

from counteroffer.contract import Accept, Action, Agent, Offer, Turn, Withdraw


class Patient(Agent):
    def act(self, turn: Turn) -> Action:
        view, aids = turn.view, turn.aids
        package = [points.index(max(points)) for points in aids.points]
        best = sum(max(points) for points in aids.points)
        aim = best - (best - aids.no_deal) * 0.6 * (aids.round / view.sheet.rounds) ** 3

        if aids.on_table and aids.on_table.worth >= (aim if aids.may_offer else aids.no_deal):
            return Accept(aids.on_table.offer)
        if not aids.may_offer:
            return Withdraw()
        if view.table:
            asked, spare = view.table.package, best - aim
            costs = [max(points) - points[value] for points, value in zip(aids.points, asked)]
            for cost, issue in sorted(zip(costs, range(len(costs)))):
                if cost <= spare:
                    package[issue], spare = asked[issue], spare - cost
        return Offer(package)


if __name__ == "__main__":
    Patient().run()
