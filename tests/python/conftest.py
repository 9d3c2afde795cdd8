import json
import os
import subprocess
from pathlib import Path

import pytest

import bokgi

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def beside_the_samples(tmp_path, monkeypatch):
    (tmp_path / "samples").symlink_to(ROOT / "samples")
    monkeypatch.chdir(tmp_path)
    bokgi.set_language("en")


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def program():
    def run(*words):
        command = [ROOT / "build/bokgi", *words, "--lang", "en"]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout

    return run


@pytest.fixture
def program_json(program):
    return lambda *words: [json.loads(line) for line in program(*words, "--json").splitlines()]


@pytest.fixture
def wthor():
    if "BOKGI_CORPUS" not in os.environ:
        pytest.skip("BOKGI_CORPUS names no folder of real games")
    return Path(os.environ["BOKGI_CORPUS"]) / "othello/wthor"
