"""The actions, views and events of Promises.

`cargo xtask reference` generates this file from the Rust types.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct

from . import agent


class Offer(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="offer"):
    """An offer with nothing to give is a request."""

    to: Seat
    give: Chips
    get: Chips


class Accept(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="accept"):
    """Agrees to the offer from `to`. A deal binds nobody."""

    to: Seat
    offer: int


class Reject(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="reject"):
    to: Seat
    offer: int


class Ignore(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="ignore"):
    """Leaves an offer unanswered, in a group. Its sender may make no other to this seat in the round."""

    to: Seat
    offer: int


class Counter(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="counter"):
    """Answers a first offer with another, in a group."""

    to: Seat
    offer: int
    give: Chips
    get: Chips


class Done(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="done"):
    """Ends the seat's turn to talk."""


class Accuse(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="accuse"):
    """The sender says that a player is a liar. It may do so out of turn."""

    to: Seat
    liar: Seat


class Mood(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="mood"):
    to: Seat
    mood: MoodWord


class Send(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="send"):
    """Sends chips in secret, in the transfer phase. They are listed by the seat that is to get them."""

    chips: list[Chips]


class Step(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="step"):
    """Goes to a neighbouring square in the move phase, for a chip of its color."""

    square: Square


class Pass(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="pass"):
    """Stays where it is in the move phase."""


class View(Struct, frozen=True, omit_defaults=True):
    """The lists are by seat."""

    seat: Seat
    setup: Setup
    pieces: list[Piece]
    hands: list[Chips | None]
    """A hand is `None` if it is hidden from this seat."""
    round: int
    phase: Phase
    deals: list[Deal]
    """These are the deals of this round."""
    approached: list[Seat]
    """This lists the receiver of each offer that this seat has made in this round's turn."""
    has_sealed: bool
    """The seat has made this phase's secret choice."""
    history: list[Event]
    """The history holds every event since the deal."""
    deadline: int | None = None
    """The phase ends at this time, if it has a limit."""
    pending: NumberedOffer | None = None
    """This offer is from or to this seat, and has not been answered."""


class Setup(Struct, frozen=True, omit_defaults=True):
    """The part of a scenario that is public and never changes."""

    board: Board
    goal: Square
    terms: Terms


class Terms(Struct, frozen=True, omit_defaults=True):
    """The numbers in the rules."""

    form: Form
    scoring: Formula
    goal_points: int
    chip_points: int
    distance_cost: int
    move_cost: int
    pass_limit: int
    detour: int
    talk_seconds: int
    transfer_seconds: int
    move_seconds: int
    re_offers: int = 0
    social_weight: SocialWeight = 0


class Piece(Struct, frozen=True, omit_defaults=True):
    square: Square
    steps: int
    """The piece has taken this many steps so far."""
    passes: int
    """The piece has passed this many times in a row."""


class TalkPhase(Struct, frozen=True, omit_defaults=True):
    talk: TalkDetails


class TalkDetails(Struct, frozen=True, omit_defaults=True):
    turn: Seat


class NumberedOffer(Struct, frozen=True, omit_defaults=True):
    number: int
    """Each pair's offers are counted from 1, since a count of all offers would tell of other pairs' talk."""
    by: Seat
    to: Seat
    give: Chips
    get: Chips
    is_counter: bool


class Deal(Struct, frozen=True, omit_defaults=True):
    """An offer's terms, as one side sees them."""

    partner: Seat
    give: Chips
    get: Chips


class Dealt(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="dealt"):
    """A hand that the seat may not see is `None`."""

    seat: Seat
    setup: Setup
    pieces: list[Piece]
    hands: list[Chips | None]


class Began(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="began"):
    """A phase has begun, or the next seat's turn to talk. Rounds count from 1."""

    round: int
    phase: Phase
    deadline: int | None = None


class Offered(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="offered"):
    number: int
    """Each pair's offers are counted from 1, since a count of all offers would tell of other pairs' talk."""
    by: Seat
    to: Seat
    give: Chips
    get: Chips
    is_counter: bool


class Answered(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="answered"):
    offer: NumberedOffer
    answer: Answer


class Accused(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="accused"):
    by: Seat
    to: Seat
    liar: Seat


class Emoted(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="emoted"):
    by: Seat
    to: Seat
    mood: MoodWord


class Sealed(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="sealed"):
    """The seat's own secret choice has been taken."""


class TimedOut(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="timed-out"):
    """The phase was waiting for this seat when its time ran out."""

    phase: Phase


class Delivered(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="delivered"):
    """There is a receipt for each partner with whom the seat had a deal or traded chips."""

    receipts: list[Receipt]
    hands: list[Chips | None]


class Moved(Struct, frozen=True, omit_defaults=True, tag_field="event", tag="moved"):
    pieces: list[Piece]
    hands: list[Chips | None]


class Receipt(Struct, frozen=True, omit_defaults=True):
    """What passed between a seat and one partner in one round."""

    round: int
    partner: Seat
    mine: Pledge
    theirs: Pledge


class Pledge(Struct, frozen=True, omit_defaults=True):
    """One side of a receipt."""

    promised: Chips
    sent: Chips


class Aids(Struct, frozen=True, omit_defaults=True):
    need: Chips
    """The seat's best way to the goal lacks these chips."""
    spare: Chips
    """That way leaves these chips over."""
    promised: list[Chips]
    """This is what the seat has promised in this round, by seat, as far as its hand goes."""
    planned_move: Action
    """This is a step along that way if the seat can pay for it, and otherwise a pass."""


Action: TypeAlias = Offer | Accept | Reject | Ignore | Counter | Done | Accuse | Mood | Send | Step | Pass
"""`give` and `get` are as their sender sees them. `offer` is the `number` of the offer that is answered."""

Seat: TypeAlias = int
"""Seats are counted from 0."""

Chips: TypeAlias = list[int]
"""A bundle of chips holds a count for each of the five colors."""

MoodWord: TypeAlias = Literal["happy", "neutral", "surprised", "sad", "angry"]
"""The five emoticons of IAGO (Mell and Gratch 2016)."""

Square: TypeAlias = list[int]
"""A file holds a square as `[row, column]`, from 0 at the top left. A screen shows a column letter and a row number."""

Color: TypeAlias = int
"""Colors are numbered from 0. A square of color 5, which has no chips, cannot be entered."""

Board: TypeAlias = list[list[Color]]
"""A file holds a board as a list of rows, each with the color of every square."""

Form: TypeAlias = Literal["duel", "group"]

Formula: TypeAlias = Literal["gal", "talman"]
"""Says whether scores follow the formula of Gal et al. or that of Talman."""

SocialWeight: TypeAlias = float
"""A file holds it as a number from 0 to 1."""

Phase: TypeAlias = Literal["transfer", "move", "over"] | TalkPhase

Event: TypeAlias = Dealt | Began | Offered | Answered | Accused | Emoted | Sealed | TimedOut | Delivered | Moved

Answer: TypeAlias = Literal["accepted", "ignored", "rejected"]


class Turn(agent.Turn[View, Aids, Action], frozen=True):
    """All that one decision in Promises is made from."""

    game = "promises"


class Agent(agent.Agent[Turn, Action, Event]):
    """An agent that plays Promises."""

    game = "promises"
