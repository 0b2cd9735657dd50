"""Seats any NegMAS negotiator in Contract. It runs as a separate program, since NegMAS is under the AGPL.

pip install negmas negmas-genius-agents
counteroffer match contract --agent diplomat --agent "exec:python negmas_agent.py negmas_genius_agents.Atlas3"

The negotiator plays in NegMAS's own mechanism, against a proxy that repeats the moves of its real partner.
"""

import argparse
import importlib
import random
from typing import Any

import negmas
import numpy as np

from counteroffer.contract import Accept, Action, Agent, Offer, Turn, Withdraw
from counteroffer.messages import Result, Seated


class Proxy(negmas.SAOCallNegotiator):  # type: ignore[misc]
    response: Any = None

    def __call__(self, state: Any, dest: str | None = None) -> Any:
        return self.response


def utility_function(points: list[list[int]], no_deal: int, space: Any) -> Any:
    """The best package has the utility 1. Points below zero are shifted, so that no utility is."""
    lows = [min(0, *issue) for issue in points]
    ranges = [max(issue) - low for issue, low in zip(points, lows)]
    total = sum(ranges) or 1
    values = [
        {str(value): (worth - low) / (size or 1) for value, worth in enumerate(issue)}
        for issue, low, size in zip(points, lows, ranges)
    ]
    weights = [size / total for size in ranges]
    reserved = (no_deal - sum(lows)) / total
    return negmas.LinearAdditiveUtilityFunction(values, weights=weights, outcome_space=space, reserved_value=reserved)


class NegmasAgent(Agent):
    def __init__(self, negotiator: type) -> None:
        self.negotiator = negotiator
        self.mechanism: Any = None

    def begin(self, seated: Seated) -> None:
        self.mechanism = None

    def open_mechanism(self, turn: Turn) -> None:
        random.seed(turn.seed)
        np.random.seed(turn.seed)
        sheet, points = turn.view.sheet, turn.aids.points
        issues = [negmas.make_issue(list(map(str, range(len(own)))), it.name) for it, own in zip(sheet.issues, points)]
        space = negmas.make_os(issues)
        # A step is one move. The negotiator's last decision is the mechanism's last step, whichever side opens.
        opens = sheet.opener == sheet.seat
        self.mechanism = negmas.SAOMechanism(
            outcome_space=space, n_steps=2 * sheet.rounds + opens, one_offer_per_step=True
        )
        self.proxy = Proxy()
        own = self.negotiator(ufun=utility_function(points, sheet.no_deal, space))
        for negotiator in [own, self.proxy] if opens else [self.proxy, own]:
            if not self.mechanism.add(negotiator):
                raise ValueError(f"NegMAS does not let {self.negotiator.__name__} join this negotiation")

    def repeat(self, response: Any, offer: Any) -> None:
        self.proxy.response = negmas.SAOResponse(response, offer)
        self.mechanism.step()

    def act(self, turn: Turn) -> Action:
        if self.mechanism is None:
            self.open_mechanism(turn)
        if turn.view.table:
            self.repeat(negmas.ResponseType.REJECT_OFFER, tuple(map(str, turn.view.table.package)))
        state = self.mechanism.step()
        if state.has_error:
            raise RuntimeError(state.error_details)
        if state.agreement is not None and turn.aids.on_table:
            return Accept(turn.aids.on_table.offer)
        if state.broken or state.current_offer is None or not turn.aids.may_offer:
            return Withdraw()
        return Offer([int(value) for value in state.current_offer])

    def finish(self, result: Result) -> None:
        """A negotiator that learns between games is told how this one ended."""
        if self.mechanism is not None and self.mechanism.state.running:
            ending = "ACCEPT_OFFER" if result.ending == "agreement" else "END_NEGOTIATION"
            self.repeat(negmas.ResponseType[ending], self.mechanism.state.current_offer)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Seats a NegMAS negotiator in Contract.")
    parser.add_argument("negotiator", help="its module and class, such as negmas.AspirationNegotiator")
    module, _, name = parser.parse_args().negotiator.rpartition(".")
    NegmasAgent(getattr(importlib.import_module(module or "negmas"), name)).run()
