"""The protocol's messages that are the same in every game.

`cargo xtask reference` generates this file from the Rust types.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct


class Hello(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="hello"):
    """This begins a series."""

    protocol: int
    """This is the version of the protocol, which is 1."""
    game: str
    """This is the game's id, such as `hidden-goals`."""
    text_consent: TextConsent


class Seated(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="seated"):
    """This begins each game."""

    seat: Seat
    players: list[int]
    """This holds the player in each seat. A player keeps its number through a series."""
    game: int
    """Games are counted from 0."""
    games: int | None = None
    """The series has this many games, if its length is disclosed."""


class Text(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="text"):
    """On a host, another seat has typed a line."""

    at: int
    seat: Seat
    text: str


class Result(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="result"):
    """This follows the last event of each game. Its lists are by seat."""

    ending: Ending
    scores: list[int]
    """Each seat ends with this score, after any cost of offers."""
    no_deal: list[int]
    """Each seat would have had this score without bargaining."""
    gains: list[int]
    """A gain is measured against no deal, and before any cost of offers."""
    ended_by: Seat | None = None
    """This seat accepted, walked away or forfeited."""


TextConsent: TypeAlias = Literal["given", "not-given", "not-asked"]
"""This says whether people have agreed that what they type may go on to another service, such as a language model. With
`given`, a study's consent names one. With `not-given`, it names none, so their text must go no further. With
`not-asked` there is no consent step, so a program that passes text on should tell them."""

Seat: TypeAlias = int
"""Seats are counted from 0."""

Ending: TypeAlias = Literal["agreement", "withdrawal", "forfeit", "limit"]
