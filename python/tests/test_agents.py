import json
import random
import runpy
import subprocess
import sys

import msgspec
import numpy as np
import pytest
from support import EXAMPLES, actions, as_program, command

import counteroffer
from counteroffer import contract, hidden_goals, promises
from counteroffer.agent import Conversation

EXAMPLE_AGENTS = [
    ("hidden-goals", "Honest", ["tom1-honest"], {}),
    ("one-shot", "Fair", ["social"], {}),
    ("promises", "Trusty", ["purb"], {}),
    ("promises", "Trusty", ["peer-a", "personality-hh", "random"], {}),
    ("multi-issue", "Stepwise", ["builder"], {}),
    ("contract", "Patient", ["linear"], {"case": "random"}),
]


@pytest.mark.parametrize(("game", "name", "others", "settings"), EXAMPLE_AGENTS)
@pytest.mark.parametrize("seat", [0, 1])
def test_an_example_gains_and_plays_alike_here_and_as_a_program(game, name, others, settings, seat):
    path = EXAMPLES / "agents" / f"{game.replace('-', '_')}.py"
    here, apart = (
        counteroffer.match(game, [*others[:seat], agent, *others[seat:]], games=20, seed=3, **settings)
        for agent in (runpy.run_path(path)[name], as_program(path))
    )
    assert actions(here) == actions(apart)
    assert here.seats[seat].agent == f"python:name={name}"
    assert here.seats[seat].mean_gain > 0 and not any(game.forfeit for game in here.games)


def test_a_match_is_the_one_that_the_command_plays():
    line = "match hidden-goals --agents tom2-lying,tom0 --games 30 --seed 5 --warm-up 4 --set offer-cost=3 --json"
    expected = json.loads(command(*line.split()).stdout)
    result = counteroffer.match("hidden-goals", ["tom2-lying", "tom0"], games=30, seed=5, warm_up=4, offer_cost=3)
    assert [vars(seat) for seat in result.seats] == expected["seats"]
    assert (result.agreement_rate, result.pareto_rate) == (expected["agreement_rate"], expected["pareto_rate"])


@pytest.mark.parametrize(
    ("game", "agents", "settings"),
    [
        ("hidden-goals", ["skeptic", "random"], {"call_out_reward": 50, "turn_seconds": 60}),
        ("one-shot", ["social", "random"], {}),
        ("promises", ["multi-personality", "random", "peer-c", "trickster"], {"social_weight": 0.5, "re_offers": 1}),
        ("multi-issue", ["favor-trader", "bluffer"], {}),
        ("multi-issue", ["draft", "random"], {}),
        ("contract", ["diplomat", "random"], {"case": "used-car", "seconds": 60}),
        ("contract", ["trickster:trick=lie", "diplomat"], {"rounds": 10}),
    ],
)
def test_the_types_lose_nothing_that_the_protocol_sends(game, agents, settings, monkeypatch):
    def without_nulls(value):
        if isinstance(value, dict):
            return {key: without_nulls(item) for key, item in value.items() if item is not None}
        return [without_nulls(item) for item in value] if isinstance(value, list) else value

    lines, receive = [], Conversation.receive
    monkeypatch.setattr(Conversation, "receive", lambda self, line: (lines.append(line), receive(self, line))[1])
    counteroffer.match(game, [counteroffer.Shipped(agent) for agent in agents], games=3, **settings)
    module = getattr(counteroffer, game.replace("-", "_"))
    checked = 0
    for message in map(json.loads, lines):
        for key, kind in {"event": module.Event, "view": module.View, "aids": module.Aids}.items():
            if key in message:
                typed = msgspec.convert(message[key], kind)
                assert without_nulls(msgspec.to_builtins(typed)) == without_nulls(message[key])
                checked += 1
    assert checked > 20


class AnyLegalMove(counteroffer.Agent):
    def act(self, turn):
        moves = turn.legal_moves()
        if moves is None:
            offer = turn.view.pending
            return promises.Accept(offer.by, offer.number) if offer else promises.Done()
        return random.Random(turn.seed).choice(moves)


@pytest.mark.parametrize(
    ("game", "other", "settings"),
    [
        ("hidden-goals", "tom2-lying", {"call_out_reward": 9}),
        ("one-shot", "random", {}),
        ("promises", "purb", {}),
        ("multi-issue", "builder", {"series": "random", "issues": 2, "units": 2}),
        ("contract", "conceder", {"case": "random", "issues": 2, "rounds": 3}),
    ],
)
def test_the_rules_take_the_listed_moves(game, other, settings):
    for agents in ([AnyLegalMove, other], [other, AnyLegalMove]):
        assert not any(played.forfeit for played in counteroffer.match(game, agents, games=30, **settings).games)


def test_legal_moves_are_all_listed_or_none_are():
    counts = []

    class Counter(contract.Agent):
        def act(self, turn):
            moves = turn.legal_moves()
            counts.append(moves and len(moves))
            return contract.Withdraw()

    for issues in (3, 12):
        counteroffer.match("contract", ["boulware", Counter], games=1, case="random", issues=issues, options=4)
    assert counts == [4**3 + 2, None]


def test_an_agent_hears_a_game_in_order_and_then_its_scores():
    heard = []

    class Listener(hidden_goals.Agent):
        def greet(self, hello):
            heard.append(hello.game)

        def begin(self, seated):
            heard.append(seated.game)

        def observe(self, event, at):
            heard.append(type(event))

        def act(self, turn):
            return counteroffer.Reply([hidden_goals.Withdraw()], notes=["no deal today"])

        def finish(self, result):
            heard.append(result)

    result = counteroffer.match("hidden-goals", [Listener, "tom0"], games=2)
    each = [[number, hidden_goals.Dealt, hidden_goals.Ended, game.result] for number, game in enumerate(result.games)]
    assert heard == ["hidden-goals", *each[0], *each[1]]
    assert result.games[0].result.scores == result.games[0].result.no_deal
    assert list(result.tables().notes.note) == ["no deal today"] * 2


def test_an_exception_comes_out_of_the_match_with_its_frame():
    class Broken(counteroffer.Agent):
        def act(self, turn):
            return 1 / 0

    with pytest.raises(ZeroDivisionError) as raised:
        counteroffer.match("one-shot", [Broken, "social"])
    assert raised.traceback[-1].name == "act"


def test_a_breakpoint_stops_in_the_agent(tmp_path):
    script = tmp_path / "debugged.py"
    script.write_text(
        "import counteroffer\n"
        "class Mine(counteroffer.Agent):\n"
        "    def act(self, turn):\n"
        "        breakpoint()\n"
        "        return {'type': 'withdraw'}\n"
        "print(counteroffer.match('contract', [Mine, 'linear'], games=1))\n"
    )
    run = subprocess.run(
        [sys.executable, script], input="p turn.aids.round * 77\nc\n", capture_output=True, text=True, check=True
    )
    assert "(Pdb) 77" in run.stdout and "1 game: 0.0% ended in a deal" in run.stdout


@pytest.mark.parametrize(
    ("decision", "cause"),
    [
        (contract.Accept(9), "offer 9 is not on the table"),
        (None, "it made no move"),
        (contract.Offer([-1]), "cannot be read"),
        (counteroffer.Reply([contract.Withdraw()], notes=["x" * 501]), "its note will not do"),
    ],
)
def test_a_bad_move_forfeits_that_game_with_a_warning(decision, cause):
    class Wrong(contract.Agent):
        def begin(self, seated):
            self.is_first = seated.game == 0

        def act(self, turn):
            return decision if self.is_first else contract.Withdraw()

    with pytest.warns(UserWarning, match=f"games.0.: seat 0 forfeits: .*{cause}"):
        result = counteroffer.match("contract", [Wrong, "linear"], games=2)
    assert [game.result.ending for game in result.games] == ["forfeit", "withdrawal"]


@pytest.mark.parametrize(
    ("decision", "cause"),
    [
        ("withdraw", "it is of another type or game"),
        (hidden_goals.Withdraw(), "it is of another type or game"),
        (contract.Withdraw, "call its class"),
        (contract.Accept(None), "Expected `int`, got `null` - at `..offer`"),
        ({"type": "dance"}, "Invalid value 'dance'"),
    ],
)
def test_what_is_no_action_is_raised_with_its_value(decision, cause):
    class Wrong(contract.Agent):
        def act(self, turn):
            return decision

    with pytest.raises(TypeError, match=f"Wrong returned .*, which is not an action of contract: {cause}"):
        counteroffer.match("contract", [Wrong, "linear"])


def test_an_action_may_hold_numpy_numbers():
    class Arrays(contract.Agent):
        def act(self, turn):
            return contract.Offer(np.zeros(len(turn.aids.points), int)) if turn.aids.may_offer else contract.Withdraw()

    assert counteroffer.match("contract", [Arrays, "boulware"], games=1, rounds=2).games[0].forfeit is None


def test_a_program_may_print(tmp_path):
    script = tmp_path / "chatty.py"
    script.write_text(
        "import counteroffer\n"
        "class Mine(counteroffer.Agent):\n"
        "    def act(self, turn):\n"
        "        print('thinking')\n"
        "        return {'type': 'withdraw'}\n"
        "Mine().run()\n"
    )
    run = command("match", "contract", "--agent", as_program(script), "--agent", "linear", "--games", "2")
    assert run.stderr.split() == ["thinking", "thinking"]


TWICE = counteroffer.Shipped("linear")


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("chess", ["a", "b"]), {}, 'there is no game "chess"; choose from hidden-goals'),
        (("contract", ["linear", "nobody"]), {}, 'contract has no agent "nobody"'),
        (("contract", ["linear"]), {}, "contract needs 2 agents, not 1"),
        (("contract", ["linear"] * 2), {"round": 3}, "round"),
        (("contract", ["linear"] * 2), {"games": 0}, "games must be from 1 to 1,000,000"),
        (("contract", ["linear"] * 2), {"seed": -1}, "seed must be from 0"),
        (("contract", ["linear"] * 2), {"scenarios": "nowhere.csv"}, "nowhere.csv"),
        (("contract", [TWICE, TWICE]), {}, "one agent is in two seats"),
        (("contract", [hidden_goals.Agent, "linear"]), {}, "plays hidden-goals, and not contract"),
    ],
)
def test_bad_input_says_what_is_wrong(arguments, options, cause):
    with pytest.raises(ValueError, match=cause):
        counteroffer.match(*arguments, **options)


def test_a_negmas_negotiator_plays_either_role_and_repeats_its_games():
    adapter = EXAMPLES / "competition" / "negmas_agent.py"
    agents = [as_program(adapter, "negmas.LinearTBNegotiator"), as_program(adapter, "negmas_genius_agents.Atlas3")]
    first, second = (counteroffer.match("contract", agents, games=4, case="random", exec_timeout=120) for _ in "12")
    assert actions(first) == actions(second) and first.agreement_rate > 0.5
    for game in first.games:
        # A linear conceder opens with its best package, so the adapter has given it the right points.
        best = [issue.points.index(max(issue.points)) for issue in game.view(0).sheet.issues]
        assert game.moves[0].action == contract.Offer(best) and min(game.result.gains) >= 0
