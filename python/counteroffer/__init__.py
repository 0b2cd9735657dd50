"""Negotiation games with published agents: write an agent, train one, and let it play people."""

import importlib
from typing import TYPE_CHECKING

from . import _native, contract, hidden_goals, messages, multi_issue, one_shot, promises
from .agent import Agent, Reply, Turn
from .game import Game
from .matches import MatchResult, match
from .shipped import Shipped

if TYPE_CHECKING:
    from .environments import Policy, env, gym_env, vector_env
    from .tables import Tables, read

__version__ = _native.VERSION
GAMES = tuple(_native.games())
"""The ids of the games."""

__all__ = [
    "GAMES",
    "Agent",
    "Game",
    "MatchResult",
    "Policy",
    "Reply",
    "Shipped",
    "Tables",
    "Turn",
    "contract",
    "env",
    "gym_env",
    "hidden_goals",
    "match",
    "messages",
    "multi_issue",
    "one_shot",
    "promises",
    "read",
    "vector_env",
]

# NumPy and pandas take most of a second to import, which a connected agent would spend on its first move.
_IMPORTED_LATE = {
    **dict.fromkeys(["Policy", "env", "gym_env", "vector_env"], ".environments"),
    **dict.fromkeys(["Tables", "read"], ".tables"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _IMPORTED_LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(_IMPORTED_LATE[name], __name__), name)


def __dir__() -> list[str]:
    return __all__
