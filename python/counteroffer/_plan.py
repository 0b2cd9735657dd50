"""Checks who plays and with what settings, and hands that to the native module."""

import operator
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, TypeAlias

from . import _native
from .agent import Agent, Conversation
from .shipped import Shipped

Path: TypeAlias = str | PathLike[str]
Player: TypeAlias = str | Agent[Any, Any, Any] | type[Agent[Any, Any, Any]]
"""This is an agent's id, `exec:COMMAND`, or an agent of your own or its class."""
Setting: TypeAlias = str | float | bool

EXEC_TIMEOUT = 10.0


def plan(
    game: str,
    players: Sequence[Player | None],
    settings: Mapping[str, Setting],
    scenarios: Path | None,
    exec_timeout: float = EXEC_TIMEOUT,
) -> _native.Plan:
    """A player that is `None` is the game's usual opponent."""
    objects = [id(player) for player in players if isinstance(player, Agent)]
    if len(set(objects)) < len(objects):
        raise ValueError("one agent is in two seats, and would know the secrets of both; make one for each")
    pairs = [(key, str(value).lower() if isinstance(value, bool) else str(value)) for key, value in settings.items()]
    return _native.Plan(game, [_seated(player) for player in players], pairs, scenarios, exec_timeout)


def _seated(player: object) -> str | tuple[str, Callable[[str], str | None]] | None:
    if isinstance(player, type) and issubclass(player, Agent):
        player = player()
    if isinstance(player, Agent):
        name = (player.id or "coach") if type(player) is Shipped else type(player).__name__
        return name, Conversation(player).receive
    if player is None or isinstance(player, str):
        return player
    raise TypeError(f"a player is an agent's id or a counteroffer.Agent, and not {player!r}")


def whole_number(name: str, value: int, least: int, most: int) -> int:
    if not least <= operator.index(value) <= most:
        raise ValueError(f"{name} must be from {least:,} to {most:,}, not {value:,}")
    return operator.index(value)


def seed(value: int) -> int:
    return whole_number("seed", value, 0, 2**64 - 1)


def warn(messages: Iterable[str]) -> None:
    """The warnings point at the code that called our caller."""
    for message in messages:
        warnings.warn(message, stacklevel=3)
