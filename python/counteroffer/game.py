"""One game as it was played."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

import msgspec

from . import _json, _native, words
from .messages import Result


class Forfeit(NamedTuple):
    seat: int
    reason: str


class Move(NamedTuple):
    at: int
    """Game time, in milliseconds."""
    seat: int
    action: Any
    words: str
    worths: list[int] | None
    """What an offer is worth to each seat, before any cost of offers. Promises has none."""
    is_true: bool | None
    """Whether a claim about a secret is true."""


class Game:
    """A game with all its secrets. It shows itself in a notebook, and `print` lists its moves."""

    def __init__(self, record: _native.Record) -> None:
        self._record = record

    @property
    def id(self) -> str:
        """The id of the game's rules, such as `hidden-goals`."""
        return self._record.game

    @property
    def record(self) -> dict[str, Any]:
        """The game as a session file has it."""
        record: dict[str, Any] = json.loads(self._record.json())
        return record

    @property
    def result(self) -> Result:
        """The ending and the scores. A game of an environment has none while it is under way."""
        outcome = json.loads(self._record.outcome())
        if outcome is None:
            raise ValueError("the game is not over")
        return msgspec.convert(outcome, Result)

    @property
    def forfeit(self) -> Forfeit | None:
        forfeit = self._record.forfeit
        return None if forfeit is None else Forfeit(*forfeit)

    @property
    def moves(self) -> list[Move]:
        """Every seat's actions in order, with their talk."""
        entries, speaker = self.record["actions"], words.speaker(self.view(0))
        actions = _json.actions(self.id, [entry["action"] for entry in entries])
        moves = []
        for entry, action, (worths, is_true) in zip(entries, actions, self._record.facts(), strict=True):
            seat = entry["seat"]
            by_seat = worths[::-1] if worths and seat == 1 else worths
            moves.append(Move(entry["at"], seat, action, speaker.sentence(action, seat), by_seat, is_true))
        return moves

    def view(self, seat: int) -> Any:
        """All that a seat knew after the last move."""
        return msgspec.json.decode(self._record.view(seat), type=_json.type_of(self.id, "View"))

    def points(self, points: int) -> str:
        """Writes points as a person reads them, since some cases of Contract count in fractions of a point."""
        return _native.points_in_words(points, self._record.decimals)

    def ending(self) -> str:
        """Says in a sentence how the game ended."""
        if self.record["outcome"] is None:
            return "The game is under way."
        how = {"agreement": "in a deal", "withdrawal": "with no deal", "limit": "at its limit, with no deal"}
        ending = f"when seat {it.seat} forfeited ({it.reason})" if (it := self.forfeit) else how[self.result.ending]
        return f"The game ended {ending}. The scores are {' and '.join(map(self.points, self.result.scores))}."

    def __repr__(self) -> str:
        return f"<{self.id}: {self.ending()}>"

    def __str__(self) -> str:
        return "\n".join([*map(self._line, self.moves), self.ending()])

    def _line(self, move: Move) -> str:
        worths = f" [worth {' and '.join(map(self.points, move.worths))}]" if move.worths else ""
        return f"Seat {move.seat}: {move.words}{worths}"

    def _repr_html_(self) -> str:
        from .notebook import page

        return page(self)
