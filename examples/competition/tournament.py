"""A Contract tournament between our diplomat and rewrites of ten winners of the negotiation competition, ANAC.

pip install negmas negmas-genius-agents
python tournament.py FOLDER-OF-DOMAINS --out results

The winners are the Python rewrites of `negmas-genius-agents`, and not their authors' programs. Every agent meets every
other in both roles of every domain. Each pairing is saved as it ends, and a second run plays only what is missing.
"""

import argparse
import itertools
import os
import re
import shlex
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pandas as pd

import counteroffer

WINNERS = {
    2010: "AgentK",
    2011: "HardHeaded",
    2012: "CUHKAgent",
    2013: "TheFawkes",
    2014: "AgentM",
    2015: "Atlas3",
    2016: "Caduceus",
    2017: "PonPokoAgent",
    2018: "AgreeableAgent2018",
    2019: "AgentGG",
}
ADAPTER = Path(__file__).with_name("negmas_agent.py")
# Some rewrites list every outcome before their first move.
SECONDS_FOR_A_MOVE = 300


def seated(name: str) -> str:
    if name not in WINNERS.values():
        return name
    return "exec:" + shlex.join([sys.executable, ADAPTER.as_posix(), f"negmas_genius_agents.{name}"])


def play(names: tuple[str, str], domains: Path, rounds: int, out: Path) -> pd.DataFrame:
    """Gives a row for each seat of each game, with its score as a player would see it."""
    path = out / (re.sub(r"[^\w.-]+", "_", "-v-".join(names)) + ".json")
    if not path.exists():
        agents = [seated(name) for name in names]
        counteroffer.match("contract", agents, scenarios=domains, rounds=rounds, exec_timeout=SECONDS_FOR_A_MOVE).save(
            path
        )
        print("played", *names, file=sys.stderr)
    games = counteroffer.read(path).games
    return games.assign(agent=[names[seat] for seat in games.seat], score=games.score / 10**games.decimals)


def standings(games: pd.DataFrame) -> pd.DataFrame:
    """The interval treats each domain as one observation, since its games have much in common."""
    by_domain = games.groupby(["agent", "game_number"]).score.mean().unstack("agent")
    by_agent = games.groupby("agent")
    table = pd.DataFrame({"score": by_domain.mean(), "95% ±": 1.96 * by_domain.sem()})
    behind = by_domain.rsub(by_domain[table.score.idxmax()], axis="index")
    table = table.assign(behind=behind.mean(), **{"its 95% ±": 1.96 * behind.sem()})
    table["deals"] = by_agent.ending.agg(lambda endings: (endings == "agreement").mean())
    table["forfeited games"] = by_agent.ending.agg(lambda endings: (endings == "forfeit").sum())
    return table.sort_values("score", ascending=False)


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays our agents against rewrites of ANAC's winners.")
    parser.add_argument("domains", type=Path, help="a folder of GeniusWeb or GENIUS domains, or a file of scenarios")
    parser.add_argument("--out", type=Path, required=True, help="a folder for the session files")
    parser.add_argument("--ours", nargs="+", default=["diplomat"], help="our agents' ids, or exec:COMMAND")
    parser.add_argument("--rounds", type=int, default=100)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    # Some rewrites walk through sets, whose order would otherwise change from run to run.
    os.environ["PYTHONHASHSEED"] = "0"

    pairings = itertools.permutations([*options.ours, *WINNERS.values()], 2)
    with ProcessPoolExecutor() as pool:
        played = [pool.submit(play, names, options.domains, options.rounds, options.out) for names in pairings]
    print(standings(pd.concat(pairing.result() for pairing in played)).round(2).to_string())


if __name__ == "__main__":
    main()
