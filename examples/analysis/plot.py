"""Plots each participant's mean gain by condition: python plot.py EXPORT_FOLDER"""

import sys
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd


def main(folder: Path) -> None:
    games = pd.read_csv(folder / "games.csv", dtype={"session": str})
    own = games.query("player == 'person' and step_type == 'games' and not excluded")
    # The participant is the unit of analysis, not the game.
    people = own.groupby(["condition", "session"])[["gain"]].mean().reset_index()
    print(people.groupby("condition")["gain"].agg(["count", "mean", "std"]))

    figure, axes = plt.subplots()
    people[["condition", "gain"]].boxplot(by="condition", ax=axes)
    axes.set(title="", ylabel="Mean gain (points)")
    figure.suptitle("")
    figure.savefig(folder / "gain-pandas.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
