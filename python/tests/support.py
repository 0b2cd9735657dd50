"""What several files of tests use."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
FIXTURES = ROOT / "tests" / "fixtures"
PROGRAM = Path(sys.executable).with_name("counteroffer")


def command(*arguments, folder=None):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, cwd=folder, check=False)


def as_program(*words):
    return "exec:" + shlex.join([sys.executable, *map(str, words)])


def actions(result):
    return [game.record["actions"] for game in result.games]


def scenario_file(folder, *scenarios):
    path = folder / "scenarios.json"
    path.write_text(json.dumps(scenarios))
    return path
