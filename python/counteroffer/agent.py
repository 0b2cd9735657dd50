"""What an agent is given, and what it does."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

import msgspec
from typing_extensions import TypeVar

from . import _json, _native
from .messages import Hello, Result, Seated, Text

ViewT = TypeVar("ViewT", default=Any)
AidsT = TypeVar("AidsT", default=Any)
ActionT = TypeVar("ActionT", default=Any)
EventT = TypeVar("EventT", default=Any)


class Turn(msgspec.Struct, Generic[ViewT, AidsT, ActionT], frozen=True):
    """All that one decision is made from."""

    game: ClassVar[str]
    """The game's id."""
    now: int
    """Game time, in milliseconds."""
    awaited: bool
    """The game is waiting for a move of this seat."""
    seed: int
    """An agent that takes its chance from `random.Random(turn.seed)` repeats its games."""
    view: ViewT
    """All that the seat knows."""
    aids: AidsT
    """What a person's screen works out from the view, such as what an offer is worth."""

    def legal_moves(self) -> list[ActionT] | None:
        """Lists the seat's moves, without talk. The result is `None` if there are more than 100,000."""
        moves = json.loads(_native.legal_moves(self.game, _json.encode(self.view)))
        return None if moves is None else _json.actions(self.game, moves)


class Reply(msgspec.Struct, Generic[ActionT], frozen=True, omit_defaults=True):
    """A decision that holds more than actions."""

    actions: Sequence[ActionT]
    wake_at: int | None = None
    """The agent is asked again at this game time, if nothing happens before."""
    text: str | None = None
    """On a host, this is typed to the group. It may have 500 characters."""
    notes: Sequence[str] = ()
    """These go into the game's record, and no seat is told of them. There may be 10, of 500 characters each."""


TurnT = TypeVar("TurnT", default=Turn)


class Agent(Generic[TurnT, ActionT, EventT]):
    """An agent plays one seat for a series of games. Only `act` must be written.

    For the types of one game, subclass the `Agent` of its module, such as `counteroffer.contract.Agent`.
    """

    game: ClassVar[str | None] = None
    """If this is set, the agent refuses a seat in any other game."""

    def greet(self, hello: Hello) -> None:
        """A series begins."""

    def begin(self, seated: Seated) -> None:
        """A game begins."""

    def observe(self, event: EventT, at: int) -> None:
        """The seat is told of an event, its own moves included. `at` is game time, in milliseconds."""

    def hear(self, line: Text) -> None:
        """On a host, another seat has typed a line."""

    def act(self, turn: TurnT) -> ActionT | Sequence[ActionT] | Reply[ActionT] | None:
        """The game is waiting for a move. Only Multi-Issue allows none, which lets time pass."""
        raise NotImplementedError(f"{type(self).__name__} needs a method act(self, turn)")

    def react(self, turn: TurnT) -> ActionT | Sequence[ActionT] | Reply[ActionT] | None:
        """There is news, but it is not this seat's turn. The agent may talk."""
        return None

    def finish(self, result: Result) -> None:
        """The game is over, with these scores."""

    def run(self) -> None:
        """Plays on standard input and output, for `exec:` and `counteroffer connect`.

        From now on, whatever is printed goes to standard error, where it is shown to you.
        """
        if sys.stdin.isatty():
            command = f'counteroffer match {self.game or "GAME"} --agent "exec:python {sys.argv[0]}" --agent random'
            sys.exit(f"This agent is started by a match or by `counteroffer connect`. Try:\n{command}")
        with os.fdopen(os.dup(sys.stdout.fileno()), "wb") as replies:
            os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
            sys.stdout.flush()
            sys.stdout = sys.stderr
            conversation = Conversation(self)
            for line in sys.stdin.buffer:
                if (reply := conversation.receive(line)) is not None:
                    replies.write(reply.encode() + b"\n")
                    replies.flush()


class _Message(msgspec.Struct):
    """This is as much of any message as says what to do with it."""

    type: str
    at: int = 0
    awaited: bool = False
    event: msgspec.Raw = msgspec.Raw()


class Conversation:
    """Passes the protocol's lines to an agent's methods."""

    def __init__(self, agent: Agent[Any, Any, Any]) -> None:
        self._agent = agent
        self._game = ""

    def receive(self, line: str | bytes) -> str | None:
        """Gives the line to send back, if the message asks for one."""
        agent, message = self._agent, msgspec.json.decode(line, type=_Message)
        match message.type:
            case "hello":
                self._greet(msgspec.json.decode(line, type=Hello))
            case "seated":
                agent.begin(msgspec.json.decode(line, type=Seated))
            case "event":
                agent.observe(msgspec.json.decode(message.event, type=_json.type_of(self._game, "Event")), message.at)
            case "text":
                agent.hear(msgspec.json.decode(line, type=Text))
            case "result":
                agent.finish(msgspec.json.decode(line, type=Result))
            case "decide":
                turn = msgspec.json.decode(line, type=_json.type_of(self._game, "Turn"))
                return self._checked(_as_reply(agent.act(turn) if message.awaited else agent.react(turn)))
        return None

    def _checked(self, reply: Reply) -> str:
        """An action of the wrong type is a fault in the agent's code, so it is raised and does not forfeit."""
        kind = _json.type_of(self._game, "Action")
        for action in reply.actions:
            try:
                if not isinstance(action, dict) and not isinstance(action, kind):
                    raise TypeError("call its class" if isinstance(action, type) else "it is of another type or game")
                msgspec.json.decode(_json.encode(action), type=kind)
            except (TypeError, msgspec.ValidationError) as fault:
                name = type(self._agent).__name__
                raise TypeError(
                    f"{name} returned {action!r}, which is not an action of {self._game}: {fault}"
                ) from None
        return _json.encode(reply)

    def _greet(self, hello: Hello) -> None:
        if self._agent.game not in (None, hello.game):
            raise ValueError(f"{type(self._agent).__name__} plays {self._agent.game}, and not {hello.game}")
        self._game = hello.game
        self._agent.greet(hello)


def _as_reply(decision: object) -> Reply:
    if isinstance(decision, Reply):
        return decision
    if isinstance(decision, list | tuple):
        return Reply(decision)
    return Reply([] if decision is None else [decision])
