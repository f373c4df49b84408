"""Words and clues for topics that nothing was tuned on, judged by model-labelled tables, and how long they take."""

import csv
import json
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from harness import HERE, ROOT, Bench, Run
from report import figure, heading, note, table, verdict
from server import Server, serving

LABELS = HERE / "topic_labels"
UNLABELLED = ROOT / "target/benchmark/unlabelled.tsv"
JUDGED = 20
TARGET = 0.9
TARGET_MIB = 1536
CACHE_SPEEDUP = 20
SOURCES = {
    "language-model": [],
    "embeddings": ["--language-model", "off"],
}

Item = tuple[str, ...]
"""A topic and a word, and for a clue the clue too."""


def labels() -> dict[Item, bool]:
    found = {}
    for name in ("words.tsv", "clues.tsv"):
        with (LABELS / name).open(encoding="utf-8", newline="") as file:
            for *item, label in list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]:
                found[tuple(item)] = label == "good"
    return found


def ask(bench: Bench, topic: str, source: str, data: Path) -> tuple[list[dict[str, Any]], Run]:
    """A topic's first words, if that source answered."""
    run = bench.run("words", "--topic", topic, "--json", "--data-dir", data, *SOURCES[source], all_cores=True)
    (found,) = json.loads(run.stdout)["lists"]
    return found["words"][:JUDGED] if found["source"] == source else [], run


def share(items: list[Item], known: dict[Item, bool], out_of: int) -> str:
    """What has no label counts as bad."""
    good = sum(known.get(item, False) for item in items)
    return f"{good} of {out_of}, {good / out_of:.0%} ({verdict(f'{TARGET:.0%}', good >= TARGET * out_of)})"


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def best_words(server: Server, topic: str, ordinary: list[float]) -> None:
    """Waits for the language model's job, and meanwhile times ordinary requests."""
    job = server.ask("topics/prepare", {"topics": [topic]})["id"]
    while server.ask(f"jobs/{job}")["state"] in ("queued", "running"):
        ordinary.append(timed(partial(server.ask, "generate", {"topics": ["animals"]})))
        time.sleep(0.1)


def report_serving(bench: Bench, topics: list[str]) -> None:
    with serving(bench, bench.scratch / "topics-served") as server:
        best_words(server, "chess", [])
        puzzles = [partial(server.ask, "generate", {"custom_topics": [topic]}) for topic in topics]
        ordinary = list[float]()
        times: list[tuple[str, list[float], float | None]] = [
            ("A first crossword on a new topic", [timed(puzzle) for puzzle in puzzles], 2),
            (
                "The language model's words, as a job",
                [timed(partial(best_words, server, t, ordinary)) for t in topics],
                10,
            ),
            ("A crossword on a theme, during that job", ordinary, None),
            ("A crossword on a cached topic", [timed(puzzle) for puzzle in puzzles], None),
        ]
        while server.ask("topics/suggestions?q=sea")["by"] != "meaning":
            time.sleep(0.1)
        typed = [topic[:length] for topic in topics for length in (2, 4, 6)]
        times.append(("Suggestions", [timed(partial(server.ask, f"topics/suggestions?q={t}")) for t in typed], 0.1))
        peak = server.peak_mib()
    note(f"On a server whose models are loaded. It peaked at {figure(peak)} MiB.")
    table(
        ["What", "Median s", "Slowest s", "Target"],
        [
            [
                what,
                figure(statistics.median(took)),
                figure(max(took)),
                verdict(f"{most} s", max(took) <= most) if most else "",
            ]
            for what, took, most in times
        ],
    )


def report(bench: Bench) -> None:
    heading("Topics")
    topics = (LABELS / "topics.txt").read_text(encoding="utf-8").splitlines()[: bench.pick(None, 1)]
    known, unlabelled, rows = labels(), list[Item](), []
    bench.run("models", "fetch")
    for source in SOURCES:
        words, clues, firsts, seconds = list[Item](), list[Item](), [], []
        for topic in topics:
            found, run = ask(bench, topic, source, bench.scratch / "topics")
            words += [(topic, word["word"]) for word in found]
            clues += [(topic, word["word"], word["clue"]) for word in found if word["clue"]]
            firsts.append(run)
            seconds.append(ask(bench, topic, source, bench.scratch / "topics")[1])
        unlabelled += [item for item in words + clues if item not in known]
        new, cached = (statistics.median(run.wall for run in runs) for runs in (firsts, seconds))
        peak = max(run.mib for run in firsts)
        rows.append(
            [
                source,
                share(words, known, JUDGED * len(topics)),
                f"{len(clues)}, {len(clues) / (JUDGED * len(topics)):.0%}",
                share(clues, known, len(clues) or 1),
                figure(new),
                f"{figure(cached)} ({verdict(f'{CACHE_SPEEDUP}× as fast', new >= CACHE_SPEEDUP * cached)})",
                f"{figure(peak)} ({verdict(f'under {TARGET_MIB}', peak < TARGET_MIB)})",
            ]
        )
    note(
        f"The first {JUDGED} words of {len(topics)} topics, model-labelled. A good word is on topic, familiar and "
        "distinct, and a good clue is true and fair. Times are medians on the clock, with loading the models."
    )
    table(["Source", "Good words", "With a clue", "Good clues", "New, s", "Cached, s", "Peak MiB"], rows)
    report_serving(bench, topics)
    if unlabelled:
        UNLABELLED.parent.mkdir(parents=True, exist_ok=True)
        UNLABELLED.write_text("".join("\t".join(item) + "\n" for item in dict.fromkeys(unlabelled)), encoding="utf-8")
        note(f"{len(unlabelled)} have no label, and count as bad. They are in `{UNLABELLED.relative_to(ROOT)}`.")
