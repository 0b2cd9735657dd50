"""Agents with a language model, for Contract and Multi-Issue. `docs/language-models.md` describes them."""

from .model import Model
from .player import Player
from .voice import Voice

__all__ = ["Model", "Player", "Voice"]
