"""Runs commands and measures them."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
MIB = 1024 * 1024

T = TypeVar("T")
Puzzle = dict[str, Any]
"""One puzzle as `--out FILE.json` saves it."""


class CommandFailed(Exception):
    """A command that a section needs ended in an error."""


@dataclass(frozen=True)
class Run:
    """One finished command. Times are in seconds."""

    cpu: float
    wall: float
    peak_bytes: int
    stdout: str

    @property
    def ms(self) -> float:
        return self.cpu * 1000

    @property
    def mib(self) -> float:
        return self.peak_bytes / MIB


@dataclass(frozen=True)
class Bench:
    """What every section needs: the binary, a folder for its files, and how thorough to be."""

    binary: Path
    scratch: Path
    is_quick: bool

    def pick(self, full: T, quick: T) -> T:
        return quick if self.is_quick else full

    def write(self, name: str, lines: Iterable[str]) -> Path:
        path = self.scratch / name
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return path

    def measure(self, *command: object, all_cores: bool = False) -> Run:
        """Run a program, given by its full path."""
        words = [str(word) for word in command]
        usage = self.scratch / "usage"
        done = subprocess.run(
            [sys.executable, "-I", "-S", HERE / "launch.py", usage, *words],
            # To rayon, no threads means one for each core.
            env=os.environ | {"RAYON_NUM_THREADS": "0" if all_cores else "1"},
            cwd=self.scratch,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode != 0:
            raise CommandFailed(f"`{shlex.join(words)}` exited with {done.returncode}: {done.stderr[-500:].strip()}")
        cpu, wall, peak = usage.read_text().split()
        return Run(float(cpu), float(wall), int(peak), done.stdout)

    def run(self, *arguments: object, all_cores: bool = False) -> Run:
        """Run PuzzleForge."""
        return self.measure(self.binary, *arguments, all_cores=all_cores)

    def median_run(self, *arguments: object, all_cores: bool = False) -> Run:
        """The middle of three runs, for figures that rest on one command and so have nothing to average over."""
        runs = [self.run(*arguments, all_cores=all_cores) for _ in range(self.pick(3, 1))]
        return sorted(runs, key=lambda run: run.wall if all_cores else run.cpu)[len(runs) // 2]

    def generate(
        self, *arguments: object, count: int, seed: int = 1, all_cores: bool = False
    ) -> tuple[list[Puzzle], Run]:
        """Make puzzles and read them back from the saved JSON."""
        saved = self.scratch / "puzzles.json"
        run = self.run(*arguments, "--count", count, "--seed", seed, "--out", saved, all_cores=all_cores)
        return json.loads(saved.read_bytes())["puzzles"], run
