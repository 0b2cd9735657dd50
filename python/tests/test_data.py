import json
import re
import signal
import subprocess
import urllib.request
import zipfile

import pandas as pd
import pytest
from support import FIXTURES, PROGRAM, command, scenario_file

import counteroffer


def test_read_gives_the_tables_of_the_export(tmp_path):
    assert (
        command(
            "study", "simulate", FIXTURES / "study-v1.json", "--participants", 6, "--out", tmp_path / "in"
        ).returncode
        == 0
    )
    assert command("export", tmp_path / "in", "--out", tmp_path / "out", "--include", "simulated").returncode == 0
    tables = counteroffer.read(tmp_path / "in", include=["simulated"])
    assert list(tables) == ["sessions", "games", "actions", "answers", "participants"]
    for name, frame in tables.items():
        exported = pd.read_csv(tmp_path / "out" / f"{name}.csv", dtype=frame.dtypes.to_dict())
        pd.testing.assert_frame_equal(frame, exported)
    assert [str(tables.games[column].dtype) for column in ["game", "score", "excluded"]] == [
        "string",
        "Int64",
        "boolean",
    ]
    assert len(tables.sessions) == 6 and not tables.sessions.excluded.any()


def test_text_that_looks_like_a_number_or_a_gap_stays_text(tmp_path):
    session = json.loads((FIXTURES / "study-session-v1.json").read_text())
    session["study"]["participant"] = "00123"
    session["study"]["answers"][0]["value"] = "NA"
    (tmp_path / "session.json").write_text(json.dumps(session))
    tables = counteroffer.read(tmp_path)
    assert tables.sessions.participant[0] == "00123" and tables.answers.value[0] == "NA"


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "torn.json").write_text('{"format": "counteroffer-session", ')
    with pytest.warns(UserWarning, match="left out .*torn.json"):
        assert len(counteroffer.read([tmp_path, FIXTURES / "session-v1.json"]).sessions) == 1
    with pytest.raises(ValueError, match="no session could be read\nleft out .*torn.json"):
        counteroffer.read(tmp_path)
    with pytest.raises(ValueError, match="withdrawn data cannot be included"):
        counteroffer.read(tmp_path, include=["withdrawn"])


def test_a_saved_match_replays_and_replaces_no_session_of_a_person(tmp_path):
    result = counteroffer.match("promises", [counteroffer.Shipped("purb"), "purb"], games=3)
    result.save(tmp_path / "match.json")
    assert command("verify", tmp_path / "match.json").returncode == 0
    scores = [score for game in result.games for score in game.result.scores]
    assert list(counteroffer.read(tmp_path).games.score) == list(result.tables().games.score) == scores
    played_by_a_person = (FIXTURES / "session-v1.json").read_text()
    (tmp_path / "person.json").write_text(played_by_a_person)
    with pytest.raises(ValueError, match="person.json"):
        result.save(tmp_path / "person.json")
    assert (tmp_path / "person.json").read_text() == played_by_a_person


@pytest.mark.parametrize("game", counteroffer.GAMES)
def test_a_game_shows_every_move_in_a_notebook(game):
    for played in counteroffer.match(game, ["random", "trickster"], games=5).games:
        page = played._repr_html_()
        assert all(move.words for move in played.moves) and len(str(played).splitlines()) == len(played.moves) + 1
        assert page.split('class="moves"')[-1].count("<tr>") == len(played.moves) + 1
        assert game == "promises" or "<svg" in page


def test_a_notebook_numbers_the_rounds_of_promises():
    for played in counteroffer.match("promises", ["purb", "random"], games=5).games:
        last_row = played._repr_html_().split("<tr>")[-1]
        sendings = sum(isinstance(move.action, counteroffer.promises.Send) for move in played.moves if move.seat == 0)
        assert sendings > 1 and last_row.startswith(f"<td>{sendings}</td>")


def test_a_notebook_shows_a_name_as_text(tmp_path):
    issues = [{"name": "<img src=x>", "units": 2, "values": [3, 1]}]
    scenarios = scenario_file(tmp_path, {"issues": issues, "batnas": [0, 0]})
    page = counteroffer.match("multi-issue", ["random", "random"], scenarios=scenarios).games[0]._repr_html_()
    assert "&lt;img src=x&gt;" in page and "<img" not in page


def test_the_command_packs_a_study_with_the_site_in_the_wheel(tmp_path):
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist" / "index.html").write_text("Another project's page")
    run = command("study", "pack", FIXTURES / "study-v1.json", "--out", "study.zip", folder=tmp_path)
    assert run.returncode == 0, run.stderr
    assert b"Counteroffer" in zipfile.ZipFile(tmp_path / "study.zip").read("index.html")
    assert (command("verify", "nowhere").returncode, command("dance").returncode) == (1, 2)


def test_the_command_hosts_the_site_until_it_is_interrupted(tmp_path):
    with subprocess.Popen([PROGRAM, "host", "--port", "0"], cwd=tmp_path, stdout=subprocess.PIPE, text=True) as host:
        try:
            address = re.search(r"http://\S+", host.stdout.readline())[0]
            assert (
                b"counteroffer-host"
                in urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address).read()
            )
            host.send_signal(signal.SIGINT)
            assert host.wait(30) == -signal.SIGINT
        finally:
            host.kill()
