"""What the voice and the player share: the games that they know, and the care of what people type."""

from typing import Any

from .. import contract, multi_issue, words
from ..agent import Agent, Reply, Turn
from ..messages import Hello, Seated, Text
from .model import Answer, BadAnswer, Model

GAMES = ("contract", "multi-issue")
MOST_LINE_LETTERS = 300
# A person who types faster than the model reads has only this many of the latest lines read.
MOST_UNREAD_LINES = 5
MOST_LISTED_VALUES = 20
# This matches a number in digits, such as 9,500 or 2.5.
NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
UNSPOKEN = (contract.Mood, multi_issue.Mood, multi_issue.Preparing)

Words = words.ContractWords | words.MultiIssueWords


def words_of(turn: Turn) -> Words:
    return (words.ContractWords if turn.game == "contract" else words.MultiIssueWords).of(turn.view)


def public_case(public: Words) -> str:
    """Describes the issues, with nobody's points."""
    if isinstance(public, words.MultiIssueWords):
        return (
            "The goods to divide are " + ", ".join(f"{n} {name}" for n, name in zip(public.units, public.names)) + "."
        )
    return "The issues are:\n" + "\n".join(
        f"- {name}: {listed(labels)}" for name, labels in zip(public.names, public.labels)
    )


def listed(labels: list[str], most: int = MOST_LISTED_VALUES) -> str:
    return " | ".join(labels if len(labels) <= most else [*labels[:3], "...", labels[-1]])


def one_line(text: str) -> str:
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    if len(line) > MOST_LINE_LETTERS:
        raise BadAnswer(f"the text must have at most {MOST_LINE_LETTERS} characters")
    return line


def find(wanted: object, among: list[str], what: str) -> int:
    """Finds a name or a value as a model may write it: in any letter case, and a number with or without its unit."""
    for plain in (str.casefold, lambda text: "".join(it for it in text.replace("−", "-") if it in "-.0123456789")):
        keys = [plain(label) for label in among]
        key = plain(str(wanted).strip())
        if key and keys.count(key) == 1 and (plain is str.casefold or all(keys)):
            return keys.index(key)
    raise BadAnswer(f"{what} must be one of: {listed(among)}")


class Talker(Agent):
    def __init__(self, model: Model) -> None:
        self.model = model
        self._unread: list[str] = []
        self._notes: list[str] = []

    def greet(self, hello: Hello) -> None:
        if hello.game not in GAMES:
            raise ValueError(f"a language model plays {' and '.join(GAMES)}, and not {hello.game}")
        self._may_pass_text_on = hello.text_consent != "not-given"
        self._must_say_where = hello.text_consent == "not-asked"

    def begin(self, seated: Seated) -> None:
        self._seat = seated.seat
        self._unread.clear()

    def hear(self, line: Text) -> None:
        self._unread.append(line.text)

    def act(self, turn: Turn) -> Reply:
        reply = self._decide(turn)
        where = (
            f"What you type here is read by a language model at {self.model.host[:100]}."
            if self._must_say_where
            else None
        )
        text = " ".join(filter(None, [where, reply.text])) or None
        notes, self._notes, self._must_say_where = self._notes, [], False
        return Reply(reply.actions, reply.wake_at, text, notes)

    def react(self, turn: Turn) -> Reply:
        return self.act(turn)

    def _decide(self, turn: Turn) -> Reply:
        raise NotImplementedError

    def _take_typed_lines(self) -> list[str]:
        """Gives what has been typed since the last call, unless the study has no consent to pass that on."""
        lines, self._unread = self._unread[-MOST_UNREAD_LINES:], []
        if lines and not self._may_pass_text_on:
            self._logged(Answer[Any]("understand", self.model.name, faults=["no-consent"]))
            return []
        return lines

    def _logged(self, answer: Answer[Any]) -> Any:
        self._notes.append(answer.note())
        return answer.value
