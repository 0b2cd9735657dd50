"""Times the environments beside OpenSpiel's `bargaining`, on its instances. `cargo xtask bench python` runs it.

Both sides read an observation and the legal actions, and take one of those at random, all within the timed loop. A step
of ours is one action of the learner, and the opponent's answer is not counted. In OpenSpiel both players' actions are.
OpenSpiel gives lists, so it is timed again with those made into the arrays that we give.
"""

import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyspiel

import counteroffer

# The count is odd, so that the median is one of the runs.
RUNS = 5
STEPS = 200_000
GAMES_AT_ONCE = 256
OPPONENT = "random"


def open_spiel(instances: Path, with_arrays: bool) -> Callable[[], int]:
    game = pyspiel.load_game("bargaining", {"instances_file": str(instances)})
    count = game.max_chance_outcomes() - 2

    def run() -> int:
        steps = 0
        while steps < STEPS:
            state = game.new_initial_state()
            state.apply_action(random.randrange(count))
            while not state.is_terminal():
                if with_arrays:
                    np.array(state.observation_tensor(), np.float32)
                    state.apply_action(random.choice(np.array(state.legal_actions_mask(), np.int8).nonzero()[0]))
                else:
                    state.observation_tensor()
                    state.apply_action(random.choice(state.legal_actions()))
                steps += 1
            state.returns()
        return steps

    return run


def single(instances: Path) -> Callable[[], int]:
    env = counteroffer.gym_env("multi-issue", OPPONENT, scenarios=instances)

    def run() -> int:
        _, info = env.reset()
        for _ in range(STEPS):
            _, _, is_over, _, info = env.step(random.choice(info["action_mask"].nonzero()[0]))
            if is_over:
                _, info = env.reset()
        return STEPS

    return run


def vector(instances: Path, threads: int) -> Callable[[], int]:
    envs = counteroffer.vector_env("multi-issue", GAMES_AT_ONCE, OPPONENT, scenarios=instances, threads=threads)

    def run() -> int:
        """A step that only begins the next game takes its time, and is not counted."""
        envs.reset()
        steps, beginning = 0, 0
        while steps < 10 * STEPS:
            _, _, endings, _, _ = envs.step(envs.random_actions())
            steps, beginning = steps + GAMES_AT_ONCE - beginning, int(np.count_nonzero(endings))
        return steps

    return run


def rate(run: Callable[[], int]) -> float:
    began = time.perf_counter()
    return run() / (time.perf_counter() - began)


def main() -> None:
    listed = pyspiel.load_game("bargaining").all_instances()
    lines = [" ".join(",".join(map(str, numbers)) for numbers in [it.pool, *it.values]) for it in listed]
    threads = os.cpu_count() or 1
    with tempfile.TemporaryDirectory() as folder:
        instances = Path(folder, "instances.txt")
        instances.write_text("\n".join(lines) + "\n")
        sides = {
            "OpenSpiel, with lists": open_spiel(instances, with_arrays=False),
            "OpenSpiel, with arrays": open_spiel(instances, with_arrays=True),
            "gym_env": single(instances),
            "vector_env, 1 thread": vector(instances, 1),
            f"vector_env, {threads} threads": vector(instances, threads),
        }
    runs = [[rate(run) for run in sides.values()] for _ in range(RUNS)]
    print(f"Steps a second on {len(lines):,} instances. Medians of {RUNS} runs, in which the sides take turns")
    for place, name in enumerate(sides):
        ratios = [sorted(rates[place] / rates[base] for rates in runs) for base in (0, 1)]
        times = [f"{it[RUNS // 2]:.2f} ({it[0]:.2f} to {it[-1]:.2f})" for it in ratios]
        median = statistics.median(rates[place] for rates in runs)
        print(f"  {name:<24}{median:>10,.0f}  {times[0]} times the first row, {times[1]} times the second")


if __name__ == "__main__":
    main()
