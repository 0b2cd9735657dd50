"""Our own agents as Python objects."""

import json
from typing import Any

from . import _json, _native
from .agent import Agent, Reply, Turn
from .messages import Hello, Seated


class Shipped(Agent):
    """One of our agents, to subclass or to ask for advice. It must be told all that your own agent is told.

    `id` may have parameters, as in `diplomat:floor=0.5`. Without one it is the game's coach, which alone is made to
    cope with moves of its seat that it did not choose. With `faces_a_person` it has the defaults of the site.
    """

    def __init__(self, id: str | None = None, *, faces_a_person: bool = False) -> None:
        self.id = id
        self.faces_a_person = faces_a_person

    def greet(self, hello: Hello) -> None:
        self._native = _native.Shipped(hello.game, self.id, self.faces_a_person)

    def begin(self, seated: Seated) -> None:
        self._native.seat(seated.seat, seated.players, seated.game, seated.games)

    def observe(self, event: Any, at: int) -> None:
        self._native.observe(at, _json.encode(event))

    def advise(self, turn: Turn) -> Reply:
        decision = json.loads(self._native.decide(turn.now, _json.encode(turn.view), turn.seed))
        return Reply(_json.actions(turn.game, decision["actions"]), decision["wake_at"])

    def act(self, turn: Turn) -> Reply:
        return self.advise(turn)

    def react(self, turn: Turn) -> Reply:
        return self.advise(turn)
