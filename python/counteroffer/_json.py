"""Turns the games' types into JSON and back."""

import functools
import importlib
from typing import Any

import msgspec


def _plain(value: Any) -> Any:
    """Lets an action hold NumPy's numbers and arrays."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{value!r} is not an action, or a part of one")


_ENCODER = msgspec.json.Encoder(enc_hook=_plain)


def encode(value: object) -> str:
    return _ENCODER.encode(value).decode()


@functools.cache
def type_of(game: str, name: str) -> Any:
    """Finds a type, such as `Action`, in the module of the game with this id."""
    return getattr(importlib.import_module("." + game.replace("-", "_"), __package__), name)


def actions(game: str, plain: list[Any]) -> list[Any]:
    return [msgspec.convert(action, type_of(game, "Action")) for action in plain]
