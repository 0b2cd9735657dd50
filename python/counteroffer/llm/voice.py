"""One of our agents decides, and a model listens and speaks for it."""

from typing import Any

import msgspec

from .. import _json, contract, multi_issue
from ..agent import Reply, Turn
from ..messages import Hello, Seated
from ..shipped import Shipped
from . import rewording, understanding
from .model import Model
from .talker import MOST_LINE_LETTERS, UNSPOKEN, Talker, Words, words_of

NOTHING_NEW = "I hear you. Let us settle it with offers."
LONG_MESSAGE = "Please look at my offer."
OFFERS = (contract.Offer, multi_issue.Offer)


class Voice(Talker):
    """The model is shown the issues, what was typed, and what the agent has said in public. It is shown no secret.

    `agent` is the id of the agent that decides. `persona` ends the sentence "You are the voice of a negotiator, who is".
    """

    def __init__(self, model: Model, agent: str = "diplomat", *, persona: str = "polite and brief") -> None:
        super().__init__(model)
        self.persona = persona
        self._agent = Shipped(agent, faces_a_person=True)

    def greet(self, hello: Hello) -> None:
        super().greet(hello)
        self._agent.greet(hello)
        self._has_decided = False

    def begin(self, seated: Seated) -> None:
        super().begin(seated)
        self._agent.begin(seated)
        self._history: list[Any] = []
        """The agent has been told of these events, which are the real ones and those that the model understood."""
        self._unworded: list[Any] = []
        self._unanswered: list[str] = []

    def observe(self, event: Any, at: int) -> None:
        self._agent.observe(event, at)
        if not isinstance(event, contract.Dealt | multi_issue.Dealt):
            self._history.append(event)
        # A process that takes over is first told the game so far, which has been put into words already.
        is_own = isinstance(event, contract.Acted | multi_issue.Acted) and event.by == self._seat and self._has_decided
        if is_own and not isinstance(event.action, UNSPOKEN):
            is_replaced = isinstance(event.action, OFFERS)
            self._unworded = [action for action in self._unworded if not (is_replaced and isinstance(action, OFFERS))]
            self._unworded.append(event.action)

    def _decide(self, turn: Turn) -> Reply:
        """It words only moves that the referee has taken, once the agent has no more to make."""
        public, deadline = words_of(turn), self.model.deadline()
        self._has_decided = True
        if lines := self._take_typed_lines():
            self._unanswered = lines
            for action in self._logged(self.model.ask(understanding.question(public, lines), deadline)) or []:
                self.observe(_json.type_of(turn.game, "Acted")(1 - self._seat, action), turn.now)
                self._notes.append(_json.encode({"purpose": "heard", "action": action}))

        view = msgspec.structs.replace(turn.view, history=self._history)
        decision = self._agent.advise(msgspec.structs.replace(turn, view=view))
        if decision.actions or not (self._unworded or self._unanswered):
            return decision
        return Reply([], decision.wake_at, self._line(public, deadline))

    def _line(self, public: Words, deadline: float) -> str:
        message = " ".join(public.sentence(action, self._seat) for action in self._unworded) or NOTHING_NEW
        question = rewording.question(public, self.persona, message, self._unanswered)
        self._unworded, self._unanswered = [], []
        line: str | None = self._logged(self.model.ask(question, deadline))
        return line or (message if len(message) <= MOST_LINE_LETTERS else LONG_MESSAGE)
