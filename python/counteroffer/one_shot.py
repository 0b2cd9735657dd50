"""The actions, views and events of One Shot.

`cargo xtask reference` generates this file from the Rust types.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct

from . import agent


class Offer(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="offer"):
    """The proposer, in seat 0, offers a trade. A color that is on both sides cancels."""

    give: Chips
    get: Chips


class Withdraw(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="withdraw"):
    """The proposer makes no offer."""


class Accept(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="accept"):
    """The responder, in seat 1, takes the trade."""


class Reject(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="reject"):
    """The responder refuses it, and there is no deal."""


class View(Struct, frozen=True, omit_defaults=True):
    """Nothing is secret."""

    seat: Seat
    scenario: Scenario
    offer: Trade | None = None
    turn: Seat | None = None
    """The turn is `None` once the game is over."""
    deadline: int | None = None
    """The turn ends at this time, if turns have a limit."""


class Scenario(Struct, frozen=True, omit_defaults=True):
    """The lists are by seat: the proposer, then the responder."""

    board: Board
    goal: Square
    starts: list[Square]
    chips: list[Chips]
    shuffle: Seed
    """This seed orders the cells of the `table` presentation."""
    terms: Terms


class Terms(Struct, frozen=True, omit_defaults=True):
    """The numbers in the rules."""

    presentation: Presentation
    seconds: int
    goal_points: int
    miss_points: int
    chip_points: int
    distance_cost: int


class Trade(Struct, frozen=True, omit_defaults=True):
    """A trade is stated as the proposer sees it."""

    give: Chips
    get: Chips


class Aids(Struct, frozen=True, omit_defaults=True):
    no_deal: list[int]
    """These are the scores without a trade, by seat."""
    offers: list[ScoredTrade]
    """These are all the offers that the proposer could make."""
    on_table: ScoredTrade | None = None
    """The proposer has made this offer."""


class ScoredTrade(Struct, frozen=True, omit_defaults=True):
    """A trade is stated as the proposer sees it."""

    give: Chips
    get: Chips
    payoffs: list[int]
    """These are the scores after the trade, by seat."""


class Dealt(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="dealt"):
    """The lists are by seat: the proposer, then the responder."""

    board: Board
    goal: Square
    starts: list[Square]
    chips: list[Chips]
    shuffle: Seed
    """This seed orders the cells of the `table` presentation."""
    terms: Terms


class Offered(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="offered"):
    give: Chips
    get: Chips


class Ended(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="ended"):
    ending: Ending
    by: Seat | None = None


Action: TypeAlias = Offer | Withdraw | Accept | Reject

Chips: TypeAlias = list[int]
"""A bundle of chips holds a count for each of the five colors."""

Seat: TypeAlias = int
"""Seats are counted from 0."""

Color: TypeAlias = int
"""Colors are numbered from 0. A square of color 5, which has no chips, cannot be entered."""

Board: TypeAlias = list[list[Color]]
"""A file holds a board as a list of rows, each with the color of every square."""

Square: TypeAlias = list[int]
"""A file holds a square as `[row, column]`, from 0 at the top left. A screen shows a column letter and a row number."""

Seed: TypeAlias = str
"""A file holds a seed as a string, since JavaScript and R round integers above 2^53."""

Presentation: TypeAlias = Literal["task", "payoffs", "table"]
"""It changes what a person is shown, and nothing in the rules."""

Event: TypeAlias = Dealt | Offered | Ended

Ending: TypeAlias = Literal["agreement", "withdrawal", "forfeit", "limit"]


class Turn(agent.Turn[View, Aids, Action], frozen=True):
    """All that one decision in One Shot is made from."""

    game = "one-shot"


class Agent(agent.Agent[Turn, Action, Event]):
    """An agent that plays One Shot."""

    game = "one-shot"
