"""Asks a model for JSON, and trusts nothing that comes back."""

import hashlib
import json
import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from concurrent.futures import TimeoutError as TimedOut
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar
from urllib.parse import urlsplit

import msgspec

from .. import _plan
from .._plan import Path
from . import call_counter

try:
    import openai
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError('language models need an extra package: pip install "counteroffer[llm]"') from missing

T = TypeVar("T")

MOST_TOKENS = 300
MOST_ATTEMPTS = 10
# A note may have 500 characters.
MOST_NAME_LETTERS = 100
FIRST_PAUSE_SECONDS = 0.25
RETRIED_STATUSES = {408, 409, 429}
REFUSED_REQUEST = {400, 422}


class BadAnswer(ValueError):
    """The message tells the model what to mend. It is never logged, since it may quote a secret."""


@dataclass(frozen=True)
class Question(Generic[T]):
    purpose: str
    """This is one word for the log."""
    instructions: str
    situation: str
    schema: Mapping[str, Any]
    read: Callable[[str], T]
    """It takes a JSON object, and raises `BadAnswer` or msgspec's error if that will not do."""


@dataclass
class Answer(Generic[T]):
    """With no value, the caller falls back on a stock line or move."""

    purpose: str
    model: str
    prompt: str | None = None
    """This is the SHA-256 of the first attempt's messages."""
    value: T | None = None
    calls: int = 0
    faults: list[str] = field(default_factory=list)

    def note(self) -> str:
        facts = {"purpose": self.purpose, "model": self.model[:MOST_NAME_LETTERS], "prompt": self.prompt}
        return json.dumps(
            facts | {"calls": self.calls, "faults": self.faults, "fallback": self.value is None}, ensure_ascii=False
        )


def strict_object(**properties: Mapping[str, Any]) -> dict[str, Any]:
    """Makes a schema in the form that OpenAI's strict mode demands."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


class Model:
    """A language model at any address that speaks OpenAI's chat completions."""

    def __init__(
        self,
        name: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        seconds: float = 7,
        attempts: int = 3,
        most_calls_a_day: int = 1_000,
        counter: Path = "counteroffer-calls.sqlite",
        options: Mapping[str, Any] | None = None,
    ) -> None:
        """The address and the key default to `OPENAI_BASE_URL` and `OPENAI_API_KEY`.

        One decision takes at most `seconds`, of the ten that a host allows, and a question at most `attempts` calls.
        All the processes that share the file `counter` make `most_calls_a_day` calls at most. `options`, such as a
        temperature, are added to each request, and one that is `None` is left out of it.
        """
        self.name = name
        self.seconds = seconds
        self._attempts = _plan.whole_number("attempts", attempts, 1, MOST_ATTEMPTS)
        self._most_calls = _plan.whole_number("most_calls_a_day", most_calls_a_day, 0, 10**9)
        self._counter = counter
        self._options = {
            key: it for key, it in {"max_completion_tokens": MOST_TOKENS, **(options or {})}.items() if it is not None
        }
        self._client = openai.OpenAI(base_url=base_url, api_key=api_key, max_retries=0)
        self._takes_schemas = True
        self._warned: set[str] = set()

    @property
    def host(self) -> str:
        """Prompts go to this computer."""
        return urlsplit(str(self._client.base_url)).hostname or ""

    def deadline(self) -> float:
        return time.monotonic() + self.seconds

    def ask(self, question: Question[T], deadline: float) -> Answer[T]:
        """It raises nothing, and returns by the deadline."""
        # The schema is in the prompt too, since many servers drop the one in the request without a word.
        rules = f"{question.instructions}\nAnswer with one JSON object of this schema, and nothing else:\n{json.dumps(question.schema)}"
        first = [{"role": "system", "content": rules}, {"role": "user", "content": question.situation}]
        answer = Answer[T](question.purpose, self.name, hashlib.sha256(json.dumps(first).encode()).hexdigest())
        messages = first
        while answer.calls < self._attempts and self._may_call(answer, deadline):
            answer.calls += 1
            try:
                text = self._complete(messages, question, deadline)
                answer.value = question.read(text[text.find("{") : text.rfind("}") + 1])
                break
            except (BadAnswer, msgspec.DecodeError, RecursionError) as fault:
                self._record(answer, "bad-answer", "an answer failed its checks")
                messages = [
                    first[0],
                    {"role": "user", "content": f"{question.situation}\n\nYour last answer will not do: {fault}"},
                ]
            except (TimedOut, openai.APITimeoutError):
                self._record(answer, "timeout", f"it gave no answer within {self.seconds} s")
                break
            except openai.OpenAIError as fault:
                if not self._may_retry(answer, fault, deadline):
                    break
        return answer

    def _may_call(self, answer: Answer[T], deadline: float) -> bool:
        if time.monotonic() >= deadline:
            self._record(answer, "timeout", f"a decision has used its {self.seconds} s")
            return False
        try:
            if call_counter.take_call(self._counter, self._most_calls):
                return True
            self._record(answer, "cap", f"today's {self._most_calls} calls are used up")
        except sqlite3.Error as fault:
            self._record(answer, "cap", f"its calls cannot be counted in {self._counter}: {fault}")
        return False

    def _may_retry(self, answer: Answer[T], fault: Exception, deadline: float) -> bool:
        """It also waits for as long as a retry should."""
        pause = FIRST_PAUSE_SECONDS * 2 ** (answer.calls - 1)
        if isinstance(fault, openai.APIStatusError):
            status = fault.status_code
            self._record(answer, f"http-{status}", fault.message)
            if status in REFUSED_REQUEST and self._takes_schemas:
                self._takes_schemas = False
                return True
            if status < 500 and status not in RETRIED_STATUSES:
                return False
            asked = fault.response.headers.get("retry-after", "")
            pause = float(asked) if asked.isdecimal() else pause
        else:
            self._record(answer, "unreachable", f"{self.host} cannot be reached")
        if answer.calls == self._attempts or time.monotonic() + pause >= deadline:
            return False
        time.sleep(pause)
        return True

    def _complete(self, messages: Any, question: Question[T], deadline: float) -> str:
        """The client's timeout begins anew with each byte, so the call runs on a thread that can be left behind."""
        body = dict(self._options)
        if self._takes_schemas:
            schema = {"name": question.purpose, "strict": True, "schema": question.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        seconds, done = max(deadline - time.monotonic(), 0), Future[bytes]()

        def call() -> None:
            try:
                create = self._client.chat.completions.with_raw_response.create
                done.set_result(create(model=self.name, messages=messages, extra_body=body, timeout=seconds).content)
            except Exception as fault:  # noqa: BLE001
                done.set_exception(fault if isinstance(fault, openai.OpenAIError) else openai.OpenAIError(fault))

        threading.Thread(target=call, daemon=True).start()
        choices = msgspec.json.decode(done.result(seconds), type=_Completion).choices
        return (choices[0].message.content if choices else None) or ""

    def _record(self, answer: Answer[T], fault: str, cause: str) -> None:
        answer.faults.append(fault)
        if fault not in self._warned:
            self._warned.add(fault)
            print(f"warning: {self.name}: {cause}. The games' notes list each such fault.", file=sys.stderr)


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message


class _Completion(msgspec.Struct):
    choices: list[_Choice]
