"""Makes an agent of a trained policy."""

import json
from collections.abc import Callable
from typing import Any, SupportsInt

import numpy as np
from numpy.typing import NDArray

from .. import _json
from ..agent import Agent, Turn
from ..messages import Hello
from .base import Arrays, Observation


class Policy(Agent):
    """Plays by a function from an observation and its mask to an action's number, in a match or against people.

    `env` is an environment with the settings that the function was trained with, and may be wrapped.
    """

    def __init__(self, env: Any, choose: Callable[[Observation, NDArray[np.int8]], SupportsInt]) -> None:
        arrays: Arrays = env.unwrapped
        self._game_id = arrays._game_id
        self._native = arrays._native.policy()
        self._choose = choose

    def greet(self, hello: Hello) -> None:
        if hello.game != self._game_id:
            raise ValueError(f"the policy plays {self._game_id}, and not {hello.game}")

    def act(self, turn: Turn) -> list[Any]:
        view = _json.encode(turn.view)
        actions = self._native.decide(
            turn.now, view, lambda observation, mask: int(self._choose(observation, mask.view(np.int8)))
        )
        return _json.actions(turn.game, json.loads(actions))
