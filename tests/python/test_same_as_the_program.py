import dataclasses
import re
from pathlib import Path

import pytest

import bokgi

GAMES = [f"samples/records/{name}.txt" for name in ("othello", "omok", "alkkagi")]


@pytest.mark.parametrize("path", GAMES)
def test_replay(path, program_json):
    assert bokgi.replay(next(bokgi.load(path))) == program_json("replay", path)


@pytest.mark.parametrize("path", GAMES)
def test_analyze(path, program_json):
    assert bokgi.analyze(path).positions == program_json("analyze", path)


@pytest.mark.parametrize("path", GAMES)
def test_render(path, program):
    options = ["--step", "2,3", "--no-coordinates", "--mark", "circle c3"]
    program("render", path, *options, "-o", "a.png")
    game = next(bokgi.load(path))
    bokgi.render(game, "b.png", step=[2, 3], coordinates=False, mark=["circle c3"])
    assert Path("a.png").read_bytes() == Path("b.png").read_bytes()


def test_validate(program_json):
    [expected] = program_json("validate", "samples/records")
    del expected["skipped"]
    assert dataclasses.asdict(bokgi.validate("samples/records")) == expected


def test_save(program):
    program("convert", "samples/records", "--game", "omok", "--result", "white", "-o", "a.sgf")
    assert bokgi.save(bokgi.load("samples/records", game="omok", result="white"), "b.sgf") > 0
    assert Path("a.sgf").read_bytes() == Path("b.sgf").read_bytes()


def test_score(program_json):
    path = "samples/records/tournament.txt"
    [expected] = program_json("score", path, "--tiebreak", "wins", "--points", "3,1")
    for source in (path, list(bokgi.load(path))):
        assert bokgi.score(source, tiebreaks=["wins"], points=(3, 1)).rows == expected["standings"]


def test_pair(program_json):
    [expected] = program_json("pair", "samples/school-swiss/round1.xlsx")
    pairing = bokgi.pair("samples/school-swiss/round1.xlsx")
    assert (pairing.round, pairing.pairings) == (2, expected["pairings"])


def test_explore(program_json):
    words = ["samples/records", "--position", "f5", "--depth", "3", "--player", "Sample A"]
    found = bokgi.explore(bokgi.load("samples/records", player="Sample A"), "f5", depth=3)
    assert found.trees == program_json("explore", *words)


def test_calibrate(program, program_json):
    path = "samples/shot-logs/league.jsonl"
    [expected] = program_json("calibrate", path)
    assert dataclasses.asdict(bokgi.calibrate(path)) == {"friction": None, **expected}
    assert bokgi.calibrate(path).text == program("calibrate", path).decode()


@pytest.mark.filterwarnings("error::bokgi.RecordWarning")
def test_the_manuals_recipes(root):
    recipes = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.S)
    assert len(recipes) >= 6
    exec("\n".join(recipes), {})
