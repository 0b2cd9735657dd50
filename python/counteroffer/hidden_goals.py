"""The actions, views and events of Hidden Goals.

`cargo xtask reference` generates this file from the Rust types.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct

from . import agent


class Offer(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="offer"):
    """Proposes a split of all the chips. The partner would hold the rest."""

    keep: Chips
    """The sender would hold these chips."""
    message: Square | None = None
    """The sender claims this goal as its own."""


class Accept(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="accept"):
    """Takes the partner's latest offer, which ends the game."""

    offer: int
    """This is the `number` of the offer."""


class Withdraw(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="withdraw"):
    """Ends the game with no deal."""


class CallOut(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="call-out"):
    """Calls the partner's latest claim a lie, once in a game. The turn stays, and only the score tells who was
    right."""


class Talk(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="talk"):
    """Talk is allowed out of turn."""

    phrase: Phrase | None = None
    mood: Mood | None = None


class View(Struct, frozen=True, omit_defaults=True):
    seat: Seat
    setup: Setup
    goal: Square
    """This is the seat's own goal. Both players start on `[2, 2]`."""
    history: list[Event]
    """The history holds every event since the deal."""
    turn: Seat | None = None
    """The turn is `None` once the game is over."""
    deadline: int | None = None
    """The turn ends at this time, if turns have a limit."""


class Setup(Struct, frozen=True, omit_defaults=True):
    """The part of a scenario that both seats see."""

    board: Board
    chips: list[Chips]
    """Each seat is dealt these chips."""
    terms: Terms


class Terms(Struct, frozen=True, omit_defaults=True):
    """The numbers in the rules. The defaults are Brok's."""

    step_points: int
    goal_points: int
    chip_points: int
    offer_cost: int
    offer_limit: int
    goals_afterwards: bool
    message_cost: int = 0
    """This and the next three are from the thesis's future work, and are off at 0."""
    call_out_reward: int = 0
    call_out_penalty: int = 0
    caught_penalty: int = 0
    turn_seconds: int = 0


class Dealt(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="dealt"):
    """This is the first event of a game."""

    seat: Seat
    setup: Setup
    goal: Square


class Offered(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="offered"):
    number: int
    """Both seats' offers are counted together, from 1."""
    by: Seat
    keep: Chips
    """The sender would hold these chips."""
    message: Square | None = None
    """The sender claims this goal as its own."""


class CalledOut(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="called-out"):
    """A seat has called this claim of its partner's a lie."""

    by: Seat
    claim: Square


class Talked(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="talked"):
    by: Seat
    talk: SmallTalk


class Ended(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="ended"):
    ending: Ending
    hands: list[Chips]
    """Each seat ends with these chips."""
    by: Seat | None = None
    goals: list[Square] | None = None
    """The goals are told only under the setting `goals-afterwards`."""


class SmallTalk(Struct, frozen=True, omit_defaults=True):
    phrase: Phrase | None = None
    mood: Mood | None = None


class Aids(Struct, frozen=True, omit_defaults=True):
    """Each worth is to this seat, before any cost of offers."""

    no_deal: int
    """The seat's own chips are worth this."""
    splits: list[Split]
    """These are all the ways to divide the chips."""
    on_table: OnTable | None = None
    """The seat could accept this offer now."""


class OnTable(Struct, frozen=True, omit_defaults=True):
    offer: int
    """This is the offer's number."""
    worth: int


class Split(Struct, frozen=True, omit_defaults=True):
    keep: Chips
    """This seat would hold these chips."""
    worth: int


Action: TypeAlias = Offer | Accept | Withdraw | CallOut | Talk

Chips: TypeAlias = list[int]
"""A bundle of chips holds a count for each of the five colors."""

Square: TypeAlias = list[int]
"""A file holds a square as `[row, column]`, from 0 at the top left. A screen shows a column letter and a row number."""

Phrase: TypeAlias = Literal["both-win", "unfair", "doubt", "trust-me", "ask-goal", "no-good", "last-offer", "thanks"]

Mood: TypeAlias = Literal["happy", "neutral", "surprised", "sad", "angry"]
"""The five emoticons of IAGO (Mell and Gratch 2016)."""

Seat: TypeAlias = int
"""Seats are counted from 0."""

Color: TypeAlias = int
"""Colors are numbered from 0. A square of color 5, which has no chips, cannot be entered."""

Board: TypeAlias = list[list[Color]]
"""A file holds a board as a list of rows, each with the color of every square."""

Event: TypeAlias = Dealt | Offered | CalledOut | Talked | Ended

Ending: TypeAlias = Literal["agreement", "withdrawal", "forfeit", "limit"]


class Turn(agent.Turn[View, Aids, Action], frozen=True):
    """All that one decision in Hidden Goals is made from."""

    game = "hidden-goals"


class Agent(agent.Agent[Turn, Action, Event]):
    """An agent that plays Hidden Goals."""

    game = "hidden-goals"
