import copy
import sys
import threading
import time
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from support import actions, scenario_file

import counteroffer

KINDS = [
    ("hidden-goals", {}),
    ("hidden-goals", {"call_out_reward": 20, "offer_limit": 6}),
    ("one-shot", {}),
    ("one-shot", {"hand": 6, "colors": 5}),
    ("promises", {}),
    ("promises", {"boards": "generated", "size": 8, "re_offers": 2}),
    ("multi-issue", {}),
    ("multi-issue", {"series": "camping", "seconds": 0}),
    ("contract", {}),
    ("contract", {"case": "used-car", "rounds": 3}),
    ("contract", {"case": "lease"}),
    ("contract", {"case": "random", "issues": 12, "options": 100, "rounds": 2}),
]


def any_allowed(mask, rng):
    return rng.choice(np.flatnonzero(mask))


@pytest.mark.parametrize(("game", "settings"), [*KINDS, ("promises", {"players": 4})])
def test_pettingzoo_finds_no_fault(game, settings):
    with warnings.catch_warnings():
        # It gives these for every observation with a mask, unless the game is one of its own.
        warnings.filterwarnings("error")
        warnings.filterwarnings("ignore", "Observation is not a NumPy array|Observation space for each agent probably")
        api_test(counteroffer.env(game, **settings), num_cycles=300)
    seed_test(lambda: counteroffer.env(game, **settings), num_cycles=200)


@pytest.mark.parametrize(("game", "settings"), KINDS)
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.filterwarnings("error")
def test_gymnasium_finds_no_fault(game, settings, seat):
    check_env(counteroffer.gym_env(game, seat=seat, **settings))


@pytest.mark.parametrize(("game", "settings"), [*KINDS, ("promises", {"players": 3})])
def test_the_rules_take_every_action_that_a_mask_allows(game, settings):
    env, rng = counteroffer.env(game, **settings), np.random.default_rng(1)
    for number in range(30):
        env.reset(seed=7 if number == 0 else None)
        rewards = {}
        for agent in env.agent_iter():
            observed, rewards[agent], is_over, _, info = env.last()
            assert env.observation_space(agent).contains(observed) and "forfeit" not in info
            env.step(None if is_over else any_allowed(observed["action_mask"], rng))
        result = env.game.result
        assert [rewards[agent] for agent in env.possible_agents] == list(np.subtract(result.scores, result.no_deal))


def with_other_secrets(game, scenario, seat):
    changed = copy.deepcopy(scenario)
    if game == "hidden-goals":
        changed["goals"][seat] = [4 - place for place in scenario["goals"][seat]]
    elif game == "promises":
        changed["chips"][seat] = [count + 1 for count in scenario["chips"][seat]]
    elif game == "multi-issue":
        changed["batnas"][seat] += 3
        for place, issue in enumerate(changed["issues"]):
            issue["values"][seat] += 1 + place
    else:
        changed["roles"][seat]["no_deal"] += 100
        for issue in changed["issues"]:
            issue["points"][seat].reverse()
    return changed


# One Shot has no secrets.
@pytest.mark.parametrize("game", ["hidden-goals", "promises", "multi-issue", "contract"])
@pytest.mark.parametrize("seat", [0, 1])
def test_an_observation_holds_only_what_its_seat_knows(game, seat, tmp_path):
    """Two games differ in one seat's secrets, and have the same actions. Only that seat may see any difference."""
    rng, steps = np.random.default_rng(2), 0
    for dealt in counteroffer.match(game, ["random", "random"], games=10).games:
        scenario = dealt.record["scenario"]
        pair = [scenario, with_other_secrets(game, scenario, seat)]
        envs = [counteroffer.env(game, scenarios=scenario_file(tmp_path, it)) for it in pair]
        for env in envs:
            env.reset(seed=0)
        assert not np.array_equal(*(env.observe(f"player_{seat}")["observation"] for env in envs))
        while not any(envs[0].terminations.values()):
            masks = [env.observe(env.agent_selection)["action_mask"] for env in envs]
            # These two actions say or send what depends on the secrets, so they would not be the same.
            is_alike = [not name.startswith(("tell best value", "send what was")) for name in envs[0].action_names]
            action = any_allowed(masks[0] & masks[1] & is_alike, rng)
            for env in envs:
                env.step(action)
            one, other = (env.observe(f"player_{1 - seat}") for env in envs)
            assert all(np.array_equal(one[key], other[key]) for key in one)
            steps += 1
    assert steps > 40


def test_a_seat_cannot_see_what_another_is_putting_together():
    env = counteroffer.env("contract")
    env.reset(seed=0)
    before = env.observe("player_1")["observation"]
    env.step(env.action_names.index("for the next issue offer value 1"))
    assert env.observe("player_0")["observation"][env.fields["draft"]].sum() == 1
    assert np.array_equal(env.observe("player_1")["observation"], before)


def test_a_worked_game_of_multi_issue(tmp_path):
    issues = [{"name": "A", "units": 2, "values": [3, 1]}, {"name": "B", "units": 1, "values": [2, 8]}]
    env = counteroffer.env("multi-issue", scenarios=scenario_file(tmp_path, {"issues": issues, "batnas": [2, 5]}))
    env.reset(seed=0)
    env.step(env.action_names.index("offer to keep [2, 0]"))
    seen = env.observe("player_1")["observation"]
    assert seen[env.fields["values"]] == pytest.approx([0.2, 0.8])
    assert seen[env.fields["own_share"]] == pytest.approx([0, 1])
    assert seen[env.fields["worths"]] == pytest.approx([0.5, 0.8, 0.8])
    for _ in env.agents:
        env.step(env.action_names.index("sign"))
    assert env.rewards == {"player_0": 6 - 2, "player_1": 8 - 5}


def by_the_observation(observation, mask):
    allowed = np.flatnonzero(mask)
    return allowed[int(observation.sum() * 1_000) % len(allowed)]


@pytest.mark.parametrize("game", counteroffer.GAMES)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_policy_plays_a_match_as_it_plays_its_environment(game, seat):
    opponent = {"hidden-goals": "tom1-honest", "promises": "purb", "multi-issue": "builder"}.get(game, "random")
    env, played = counteroffer.gym_env(game, opponent, seat=seat, remember=True), []
    for number in range(5):
        observation, info = env.reset(seed=11 if number == 0 else None)
        while "ending" not in info:
            observation, _, _, _, info = env.step(by_the_observation(observation, info["action_mask"]))
        played.append(env.game.record["actions"])
    agents = [opponent]
    agents.insert(seat, counteroffer.Policy(env, by_the_observation))
    assert actions(counteroffer.match(game, agents, games=5, seed=11)) == played


@pytest.mark.parametrize("game", counteroffer.GAMES)
def test_the_vector_form_plays_as_single_environments_do(game):
    batch = counteroffer.vector_env(game, 5, "random", seat=1, threads=2)
    singles = [counteroffer.gym_env(game, "random", seat=1) for _ in range(5)]
    observations, info = batch.reset(seed=40)
    assert np.array_equal(observations, [env.reset(seed=40 + place)[0] for place, env in enumerate(singles)])
    endings, games = [False] * 5, 0
    for _ in range(400):
        chosen = batch.random_actions()
        assert info["action_mask"][range(5), chosen].all()
        expected = [
            (env.reset()[0], 0, False) if has_ended else env.step(action)[:3]
            for env, action, has_ended in zip(singles, chosen, endings)
        ]
        observations, rewards, endings, _, info = batch.step(chosen)
        for got, wanted in zip([observations, rewards, endings], zip(*expected)):
            assert np.array_equal(got, wanted)
        assert np.array_equal(info["action_mask"], [env.action_masks() for env in singles])
        assert batch.observation_space.contains(observations) and not info["forfeit"].any()
        games += endings.sum()
    assert games >= 5


def test_python_runs_while_the_vector_form_steps():
    """With switching all but off, the other thread runs only if the step itself lets go of the GIL."""
    batch, ticks, stop = counteroffer.vector_env("hidden-goals", 300, "tom2-lying", seat=1), [], threading.Event()
    batch.reset(seed=0)
    chosen = batch.random_actions()

    def tick():
        while not stop.is_set():
            ticks.append(None)
            time.sleep(0)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1_000)
    try:
        threading.Thread(target=tick).start()
        before = len(ticks)
        batch._batch.step(chosen)
        assert len(ticks) > before
    finally:
        stop.set()
        sys.setswitchinterval(interval)


def test_a_masked_action_forfeits_and_a_wrong_call_is_an_error():
    env = counteroffer.gym_env("contract", "linear")
    with pytest.raises(RuntimeError, match="call reset first"):
        env.step(1)
    env.reset()
    with pytest.raises(ValueError, match="there is no action -1; they are numbered from 0 to 41"):
        env.step(-1)
    _, reward, is_over, _, info = env.step(env.action_names.index("accept"))
    assert (reward, is_over, info["forfeit"]) == (0, True, "the mask does not allow action 1, accept")
    with pytest.raises(RuntimeError, match="call reset first"):
        env.step(0)

    batch = counteroffer.vector_env("contract", 2, "linear")
    batch.reset(seed=0)
    for chosen, cause in [([1], "there are 2 environments, and 1 actions"), ([2, 99], "there is no action 99")]:
        with pytest.raises(ValueError, match=cause):
            batch.step(chosen)
    assert list(batch.step([1, 2])[4]["forfeit"]) == [True, False]


class Quitter(counteroffer.Agent):
    def act(self, turn):
        return {"type": "withdraw"}


def test_a_game_that_ends_before_the_learner_moves_has_one_step():
    env = counteroffer.gym_env("hidden-goals", Quitter(), seat=1)
    _, info = env.reset(seed=0)
    assert list(np.flatnonzero(info["action_mask"])) == [env.action_names.index("wait")]
    _, reward, is_over, _, info = env.step(0)
    assert (reward, is_over, info["ending"]) == (0, True, "withdrawal")


def test_opponents_forget_unless_they_are_to_remember():
    def series_begun(remember):
        class Counting(Quitter):
            count = 0

            def greet(self, hello):
                self.count += 1

        opponent = Counting()
        env = counteroffer.gym_env("contract", opponent, seat=1, remember=remember)
        env.reset(seed=0)
        before = opponent.count
        env.reset()
        env.reset()
        return opponent.count - before

    assert (series_begun(False), series_begun(True)) == (2, 0)


def test_a_policy_gets_the_mask_that_the_environment_gives():
    env = counteroffer.gym_env("one-shot")
    policy = counteroffer.Policy(env, lambda _, mask: env.action_space.sample(mask))
    assert not any(game.forfeit for game in counteroffer.match("one-shot", [policy, "social"], games=5).games)


def test_another_thread_gets_a_clear_error():
    env = counteroffer.gym_env("contract")
    with ThreadPoolExecutor() as pool, pytest.raises(RuntimeError, match="only on the thread that made them"):
        pool.submit(env.reset).result()
    assert env.reset()[1]["action_mask"].any()


def test_random_actions_are_drawn_evenly_from_the_allowed():
    batch = counteroffer.vector_env("multi-issue", 2_000, "random", series="random", issues=3, units=3)
    allowed = np.flatnonzero(batch.reset(seed=0)[1]["action_mask"][0])
    drawn, counts = np.unique([batch.random_actions() for _ in range(50)], return_counts=True)
    assert list(drawn) == list(allowed) and counts.max() < 1.3 * counts.min()
