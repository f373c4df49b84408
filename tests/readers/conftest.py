"""Runs the binary that PUZZLEFORGE names, or else the debug build, in an empty folder for each test."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import ROOT

BINARY = Path(os.environ.get("PUZZLEFORGE", ROOT / "target/debug/puzzleforge")).resolve()


class Forge:
    def run(self, *arguments):
        return subprocess.run([BINARY, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=120)

    def json(self, *arguments):
        result = self.run(*arguments)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    def make(self, *arguments, seed=7):
        """Runs a generating command, and returns its puzzles as they are saved."""
        self.json(*arguments, "--seed", seed, "--out", "saved.json")
        return json.loads(Path("saved.json").read_text(encoding="utf-8"))["puzzles"]

    def one(self, *arguments):
        (puzzle,) = self.make(*arguments, "--count", 1)
        return puzzle

    def refusal(self, *arguments):
        """Runs a command that must refuse and write nothing, and returns its message."""
        before = set(os.listdir())
        result = self.run(*arguments)
        assert (result.returncode, result.stdout) == (2, ""), result.stderr
        assert set(os.listdir()) == before
        return result.stderr


@pytest.fixture
def forge(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Forge()


def pytest_addoption(parser):
    parser.addoption("--skips-to", type=Path, help="list the skipped tests in this file, with what each needs")


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        for program in marker.args:
            if not shutil.which(program):
                pytest.skip("install qpdf" if program == "qpdf" else "install poppler (poppler-utils)")


def pytest_terminal_summary(terminalreporter, config):
    if path := config.getoption("--skips-to"):
        skips = terminalreporter.stats.get("skipped", [])
        lines = {f"{skip.nodeid.split('[')[0]}: {skip.longrepr[2].removeprefix('Skipped: ')}\n" for skip in skips}
        path.write_text("".join(sorted(lines)), encoding="utf-8")
