"""Trains a policy for Multi-Issue with MaskablePPO, and compares it with the agent `random` on fresh seeds.

pip install sb3-contrib
python train.py

Afterwards `python train.py --play` is that policy as a program, for `exec:` and `counteroffer connect`. Play it
with the settings of its training, `series=random` and `issues=3`.
"""

import argparse
import statistics
import time
from pathlib import Path
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import counteroffer
from counteroffer.environments import SingleAgentEnv

GAME = "multi-issue"
OPPONENT = "builder"
# Each game has three goods, with new values for both sides.
SERIES, ISSUES = "random", 3
ENVIRONMENTS = 16
# A gain is some tens of points, and PPO learns best from rewards near 1.
POINTS_FOR_A_REWARD = 20
TEST_GAMES = 1_000
# Training uses the seeds from 0 to 15.
TEST_SEED = 1_000


def environment() -> SingleAgentEnv:
    return counteroffer.gym_env(GAME, opponent=OPPONENT, series=SERIES, issues=ISSUES)


def train(steps: int) -> MaskablePPO:
    def scaled() -> gymnasium.Env[Any, Any]:
        return gymnasium.wrappers.TransformReward(environment(), lambda points: float(points) / POINTS_FOR_A_REWARD)

    model = MaskablePPO(
        "MlpPolicy",
        DummyVecEnv([scaled] * ENVIRONMENTS),
        n_steps=128,
        batch_size=512,
        gamma=1,
        learning_rate=1e-3,
        seed=0,
    )
    return model.learn(steps)


def as_agent(model: MaskablePPO) -> counteroffer.Agent:
    return counteroffer.Policy(
        environment(), lambda observation, mask: model.predict(observation, action_masks=mask)[0]
    )


def report(name: str, agent: counteroffer.Agent | str) -> None:
    result = counteroffer.match(GAME, [agent, OPPONENT], games=TEST_GAMES, seed=TEST_SEED, series=SERIES, issues=ISSUES)
    gains = [game.result.gains[0] for game in result.games]
    margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
    print(f"{name:<8} gains {statistics.mean(gains):.1f} ± {margin:.1f}, with deals in {result.agreement_rate:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a policy for Multi-Issue.")
    parser.add_argument("--steps", type=int, default=300_000)
    parser.add_argument("--file", type=Path, default=Path("policy.zip"), help="where the policy is kept")
    parser.add_argument("--play", action="store_true", help="play by the saved policy, in place of training one")
    options = parser.parse_args()
    # The network is so small that more threads only slow it down.
    torch.set_num_threads(1)
    if options.play:
        return as_agent(MaskablePPO.load(options.file)).run()

    began = time.monotonic()
    model = train(options.steps)
    model.save(options.file)
    print(f"Trained for {options.steps:,} steps in {time.monotonic() - began:.0f} s, and wrote {options.file}")
    print(f"Against {OPPONENT}, in {TEST_GAMES:,} new games:", flush=True)
    report("policy", as_agent(model))
    report("random", "random")


if __name__ == "__main__":
    main()
