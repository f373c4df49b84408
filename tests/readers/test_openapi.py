"""schemathesis holds a running server to its OpenAPI document: no 5xx, and no status, type or body outside it.

For a longer run, OPENAPI_EXAMPLES sets the count of random requests for each route, and OPENAPI_SEED their seed.
"""

import copy
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

import hypothesis
import pytest
import requests
import schemathesis
from conftest import BINARY
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)
from support import ANIMALS, CLUES, ROOT

EXAMPLES = int(os.environ.get("OPENAPI_EXAMPLES", 15))
SEED = int(os.environ.get("OPENAPI_SEED", 7))
SETTINGS = hypothesis.settings(
    max_examples=EXAMPLES, deadline=None, database=None, suppress_health_check=list(hypothesis.HealthCheck)
)
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
PATIENCE = 120
ADMIN_TOKEN = "correct-horse-battery"
PLAYER = {"headers": {"X-Player-Token": "a-player-with-a-long-name"}}
OPERATOR = {"headers": {"Authorization": f"Bearer {ADMIN_TOKEN}"}}

# Between them, these give every shape of puzzle that a reply can hold.
SECTIONS = [
    {"kind": "crossword", "theme": "space", "effort": "fast"},
    {"kind": "crossword", "words": [{"word": word, "clue": "A clue"} for word in ("otter", "heron", "zzz")]},
    {"kind": "wordsearch", "words": ["otter", "polar bear", "hippopotamus"], "size": 9, "message": "well done"},
    {"kind": "wordsearch", "theme": "ocean", "mask": "heart", "size": 19},
    *({"kind": "maze", "shape": shape, "size": 6} for shape in ("rect", "hex", "triangle", "circle")),
    {"kind": "maze", "mask": "heart"},
    {"kind": "sudoku", "difficulty": "expert"},
    {"kind": "sudoku", "size": 4, "difficulty": "easy"},
    {"kind": "crossword", "grid_style": "american", "size": 7},
    {"kind": "scramble", "theme": "food", "message": "well done"},
    {"kind": "codeword"},
    {"kind": "fillin", "theme": "ocean", "effort": "fast"},
    *({"kind": "sudoku", "variant": variant} for variant in ("killer", "diagonal", "jigsaw")),
    {"kind": "cryptogram", "quotes": ["Well begun is half done, or so they say. — Anonymous"]},
    *({"kind": kind} for kind in ("kakuro", "calcudoku", "nonogram", "starbattle")),
]
BOOK = {"title": "Rainy Days", "seed": 7, "section": [section | {"count": 1} for section in SECTIONS]}
SMALL_BOOK = {"title": "Mazes", "author": "A. Puzzler", "section": [{"kind": "maze", "count": 1, "size": 6}]}
GRID = json.loads((ROOT / "samples/valentine.json").read_text(encoding="utf-8"))
PICTURES = [{}, {"key": "true"}, {"bare": "true"}, {"bare": "true", "key": "true"}, {"trim": "a4"}]
RECIPE_FILE = b'title = "Mazes"\n[[section]]\nkind = "maze"\ndifficulty = ["easy", "hard"]\n'


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    command = [BINARY, "serve", "--port", "0", "--data-dir", folder, "--rate-limit", "off", "--log-level", "warn"]
    # With a model, each random topic would take seconds, and a random experiment would ask the hub for random names.
    command += ["--admin-token", ADMIN_TOKEN, "--embedding-model", "off"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PUZZLEFORGE_")}
    environment["HF_HUB_OFFLINE"] = "1"
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            greeting = server.stdout.readline()
            assert greeting.startswith("Listening on ")
            yield greeting.split()[-1]
            assert server.poll() is None, "the server died"
        finally:
            server.kill()


@pytest.fixture(scope="module")
def schema(url):
    # Hypothesis would keep its tables in the current folder.
    with tempfile.TemporaryDirectory() as folder:
        hypothesis.configuration.set_hypothesis_home_dir(Path(folder))
        yield schemathesis.openapi.from_url(f"{url}/api/openapi.json")


def send(schema, route, **parts):
    """Sends one request, and checks its reply against the document."""
    method, path = route.split()
    if "body" in parts:
        parts["media_type"] = "application/octet-stream" if isinstance(parts["body"], bytes) else "application/json"
    return schema[path][method].Case(**parts).call_and_validate(checks=CHECKS, timeout=PATIENCE)


def by_id(id):
    return {"path_parameters": {"id": id}}


def finished_job(schema, recipe, ending):
    id = send(schema, "POST /api/books", body=recipe).json()["id"]
    deadline = time.monotonic() + PATIENCE
    while (job := send(schema, "GET /api/jobs/{id}", **by_id(id)).json())["state"] in ("queued", "running"):
        assert time.monotonic() < deadline, job
        time.sleep(0.1)
    assert job["state"] == ending, job
    return id


@pytest.fixture(scope="module")
def good_requests(schema):
    """For each route, requests that must succeed, with ids that exist."""
    sections = [section | {"seed": 7} for section in SECTIONS]
    puzzles = [send(schema, "POST /api/puzzles", body=section).json() for section in sections]
    entry = puzzles[0]["puzzle"]["entries"][0]
    answers = {"id": puzzles[0]["id"], "answers": {f"{entry['number']}-{entry['dir']}": entry["word"]}}
    stored = [by_id(puzzle["id"]) for puzzle in puzzles]
    book = by_id(finished_job(schema, BOOK, "done"))
    # One of these words crosses no other, which only the search finds out.
    failure = by_id(finished_job(schema, {"strict": True, "section": [SECTIONS[1] | {"count": 1}]}, "failed"))
    picture = (ROOT / "docs/images/heart.png").read_bytes()
    saved = send(schema, "GET /api/books/{id}/puzzles.json", **book).content
    uploads = {"list": ANIMALS.read_bytes(), "mask": picture, "cover": picture, "puzzles": saved}
    actions = [
        {"type": "finished", "solved": True, "seconds": 60, "errors": 1, "reveals": 0},
        {"type": "rated", "stars": 4},
        {"type": "marked", "word": entry["word"], "about": "clue", "mark": "wrong"},
        {"type": "rated", "stars": 9},
    ]
    events = [{"id": f"event-{n:03}", "puzzle": puzzles[0]["id"], "action": action} for n, action in enumerate(actions)]
    ruling = {"word": entry["word"], "clue": entry["clue"], "action": "keep"}
    arms = {"name": "Clues", "arms": [{"name": "As now"}, {"name": "Plain", "clue_source": "definition"}]}
    experiment = by_id(send(schema, "POST /api/admin/experiments", body=arms, **OPERATOR).json()["id"])
    plays = [{"kind": "maze", "mode": "daily"}, {"kind": "crossword", "mode": "for-you", "topics": ["food"]}]
    spare_puzzle = by_id(send(schema, "POST /api/puzzles", body={"kind": "maze"}).json()["id"])
    spare_book = by_id(send(schema, "POST /api/books", body=SMALL_BOOK).json()["id"])
    renders = [{"body": saved}, {"body": saved, "query": {"trim": "8.5x11", "title": "Again", "font": ""}}]
    return {
        "DELETE /api/puzzles/{id}": [OPERATOR | spare_puzzle],
        "DELETE /api/books/{id}": [OPERATOR | spare_book],
        "GET /api/library": [{}, {"query": {"search": "hockey"}}],
        "POST /api/play": [PLAYER | {"body": play} for play in plays],
        "POST /api/events": [PLAYER | {"body": {"events": events}}],
        "POST /api/player/combinations": [PLAYER | {"body": {"name": "Wild", "topics": ["animals", "bees"]}}],
        "GET /api/player": [PLAYER],
        "GET /api/player/export": [PLAYER],
        "GET /api/topics/suggestions": [{"query": {"q": "b"}}],
        "GET /api/topics/trending": [{}],
        "POST /api/topics/prepare": [{"body": {"topics": ["baseball"]}}],
        "GET /api/admin/overview": [OPERATOR],
        "GET /api/admin/flags": [OPERATOR],
        "POST /api/admin/flags": [OPERATOR | {"body": ruling}],
        "GET /api/admin/experiments": [OPERATOR],
        "DELETE /api/admin/experiments/{id}": [OPERATOR | experiment],
        "POST /api/admin/experiments": [OPERATOR | {"body": arms}],
        "DELETE /api/player/combinations/{name}": [PLAYER | {"path_parameters": {"name": "Wild"}}],
        "DELETE /api/player": [PLAYER],
        "GET /api/health": [{}],
        "GET /api/options": [{}],
        "GET /api/kinds": [{}],
        "GET /api/openapi.json": [{}],
        "GET /api/topics": [{}],
        "GET /api/words/{topic}": [{"path_parameters": {"topic": "animals"}}],
        "POST /api/generate": [{"body": {"topics": ["animals", "Space"], "difficulty": "easy", "seed": 7}}],
        "POST /api/validate": [{"body": answers}],
        "POST /api/grid": [{"body": GRID}],
        "POST /api/puzzles": [{"body": section} for section in sections],
        "GET /api/puzzles/{id}": stored,
        "GET /api/puzzles/{id}/aids": stored,
        "GET /api/puzzles/{id}/puzzle.pdf": stored,
        "GET /api/puzzles/{id}/puzzle.svg": [puzzle | {"query": query} for puzzle in stored for query in PICTURES],
        "GET /api/puzzles/{id}/puzzle.png": [stored[0] | {"query": {"bare": "true", "key": "true"}}],
        "GET /api/puzzles/{id}/puzzle.html": stored,
        "POST /api/lists": [{"body": ANIMALS.read_bytes()}, {"body": CLUES.read_bytes(), "query": {"clues": "true"}}],
        "POST /api/uploads": [{"body": file, "query": {"kind": kind}} for kind, file in uploads.items()],
        "POST /api/recipes": [{"body": RECIPE_FILE}],
        "POST /api/preflight": [{"body": SMALL_BOOK}, {"body": BOOK}],
        "POST /api/preview": [{"body": SMALL_BOOK, "query": {"page": page}} for page in ("1", "cover")],
        "POST /api/books": [{"body": SMALL_BOOK}],
        "POST /api/render/interior.pdf": renders,
        "POST /api/render/cover.pdf": renders,
        **{f"POST /api/render/{file}": renders for file in ("keys.pdf", "interior.pptx", "puzzles.json")},
        **{f"GET /api/books/{{id}}/{file}": [book] for file in ("keys.pdf", "interior.pptx")},
        "GET /api/books/{id}/interior.pdf": [book],
        "GET /api/books/{id}/cover.pdf": [book],
        "GET /api/books/{id}/puzzles.json": [book],
        "GET /api/books/{id}/recipe.toml": [book, failure],
        "GET /api/jobs/{id}": [book, failure],
        "GET /api/jobs/{id}/events": [book, failure],
        "DELETE /api/jobs/{id}": [book, failure],
        "POST /api/jobs/{id}/retry": [book, failure],
    }


def test_every_route_answers_good_requests_as_documented(url, schema, good_requests):
    paths = schema.raw_schema["paths"]
    assert set(good_requests) == {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    has_web_app = requests.get(f"{url}/api/health", timeout=PATIENCE).json()["parts"]["web_app"] == "ok"
    for route, cases in good_requests.items():
        statuses = (200, 201, 202, 204) if has_web_app or not route.endswith(".html") else (404,)
        for parts in cases:
            reply = send(schema, route, **parts)
            assert reply.status_code in statuses, f"{route}: {reply.text}"


def test_the_defaults_that_kinds_lists_are_taken(schema):
    kinds = send(schema, "GET /api/kinds").json()["kinds"]
    assert {kind["kind"] for kind in kinds} == {section["kind"] for section in SECTIONS}
    for kind in kinds:
        defaults = {key["name"]: key["default"] for key in kind["keys"] if key.get("default") is not None}
        assert defaults, kind
        section = defaults | next(section for section in SECTIONS if section["kind"] == kind["kind"]) | {"count": 1}
        reply = send(schema, "POST /api/preflight", body={"seed": 7, "section": [section]})
        assert reply.status_code == 200, reply.text


def test_pictures_open_and_follow_their_query(schema):
    puzzle = by_id(send(schema, "POST /api/puzzles", body={"kind": "sudoku", "size": 4, "seed": 7}).json()["id"])
    drawings = {send(schema, "GET /api/puzzles/{id}/puzzle.svg", **puzzle, query=query).content for query in PICTURES}
    assert len(drawings) == len(PICTURES)
    assert {ElementTree.fromstring(drawing).tag for drawing in drawings} == {"{http://www.w3.org/2000/svg}svg"}
    picture = Image.open(io.BytesIO(send(schema, "GET /api/puzzles/{id}/puzzle.png", **puzzle).content))
    picture.load()
    assert (picture.format, picture.size) == ("PNG", (8.5 * 300, 11 * 300))


@pytest.mark.parametrize("file", ["interior.pdf", "cover.pdf"])
def test_saved_puzzles_render_as_their_book_unless_told(schema, file):
    book = by_id(finished_job(schema, SMALL_BOOK, "done"))
    route, saved = f"POST /api/render/{file}", send(schema, "GET /api/books/{id}/puzzles.json", **book).content
    assert send(schema, route, body=saved).content == send(schema, f"GET /api/books/{{id}}/{file}", **book).content
    changed = send(schema, route, body=saved, query={"trim": "7x10", "title": "Again"})
    page = PdfReader(io.BytesIO(changed.content)).pages[0]
    bleed = 0.25 if file == "cover.pdf" else 0
    assert page.mediabox.height == (10 + bleed) * 72
    assert "again" in page.extract_text().lower()


def test_problems_say_what_is_at_fault(schema, good_requests):
    saved = good_requests["POST /api/render/interior.pdf"][0]
    too_tall = {"section": [{"kind": "sudoku", "count": 1}, {"kind": "maze", "rows": 201}]}
    for route, parts, status, fault in [
        ("POST /api/preflight", {"body": too_tall}, 400, ("invalid-value", "rows", 1)),
        ("POST /api/render/interior.pdf", saved | {"query": {"seed": "3"}}, 400, ("unknown-key", "seed", None)),
        ("POST /api/render/cover.pdf", {"body": b"{}"}, 400, ("unreadable-file", None, None)),
        ("GET /api/puzzles/{id}/puzzle.svg", by_id("none"), 404, ("not-found", None, None)),
        ("GET /api/puzzles/{id}/puzzle.png", by_id("none"), 404, ("not-found", None, None)),
    ]:
        reply = send(schema, route, **parts)
        problem = reply.json()
        assert (reply.status_code, (problem["code"], problem.get("key"), problem.get("section"))) == (status, fault)
        assert problem["parts"], problem
        assert all(part in problem["detail"] for part in problem["parts"] if isinstance(part, str)), problem


def test_each_fix_of_a_problem_mends_it(schema):
    sections = [{"kind": "maze", "size": 6}, {"kind": "wordsearch", "theme": "ocean", "size": 26}]
    crowded = {"seed": 7, "keys_per_page": 6, "section": [section | {"count": 1} for section in sections]}
    problem = send(schema, "POST /api/preflight", body=crowded).json()
    assert (problem["code"], problem["key"], problem["section"]) == ("does-not-fit-page", "keys_per_page", 1)
    assert {fix["key"] for fix in problem["fixes"]} == {"size", "keys_per_page"}
    for fix in problem["fixes"]:
        recipe = copy.deepcopy(crowded)
        table = recipe if fix["key"] in recipe else recipe["section"][problem["section"]]
        table[fix["key"]] = fix["value"]
        reply = send(schema, "POST /api/preflight", body=recipe)
        assert reply.status_code == 200, reply.text


@pytest.mark.parametrize("path", ["generate", "validate", "grid", "puzzles", "preflight", "preview", "books"])
def test_good_requests_with_random_keys_changed(schema, good_requests, path):
    """A wholly random body is refused at its first fault. One that is nearly right gets as far as the generators."""
    route = f"POST /api/{path}"
    random_bodies = schema[f"/api/{path}"]["POST"].as_strategy().map(lambda case: case.body)
    statuses = set()

    @hypothesis.seed(SEED)
    @SETTINGS
    @hypothesis.given(st.sampled_from(good_requests[route]), random_bodies, st.data())
    def check(parts, random_body, data):
        keys = data.draw(st.permutations(sorted(random_body)))[:2]
        reply = send(schema, route, **parts | {"body": parts["body"] | {key: random_body[key] for key in keys}})
        statuses.add(reply.status_code)
        if reply.status_code == 202:
            # A full queue of books would be a rightful 503.
            send(schema, "DELETE /api/jobs/{id}", **by_id(reply.json()["id"]))

    check()
    # A random `id` is never a puzzle's, and a grid's three keys must suit each other.
    assert min(statuses) < 300 or path in ("validate", "grid"), "no request got past the checks on its input"


@pytest.mark.parametrize("file", ["interior.pdf", "cover.pdf"])
def test_saved_puzzles_with_random_settings(schema, file):
    """Random bytes are never saved puzzles, so only a real file lets the settings reach the pages."""
    path, book = f"/api/render/{file}", by_id(finished_job(schema, SMALL_BOOK, "done"))
    saved = send(schema, "GET /api/books/{id}/puzzles.json", **book).content
    statuses = set()

    @hypothesis.seed(SEED)
    @SETTINGS
    @hypothesis.given(schema[path]["POST"].as_strategy().map(lambda case: case.query or {}), st.data())
    def check(query, data):
        keys = data.draw(st.permutations(sorted(query)))[:2]
        statuses.add(send(schema, f"POST {path}", body=saved, query={key: query[key] for key in keys}).status_code)

    check()
    assert 200 in statuses, "no request got past the checks on its input"


def test_random_requests_valid_and_not(url, tmp_path):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{url}/api/openapi.json", "--no-color"]
    command += ["--checks", ",".join(check.__name__ for check in CHECKS), "--phases", "examples,coverage,fuzzing"]
    command += ["--seed", str(SEED), "--max-examples", str(EXAMPLES), "--request-timeout", str(PATIENCE)]
    command += ["--suppress-health-check", "all", "--generation-database", "none"]
    command += ["--header", f"Authorization: Bearer {ADMIN_TOKEN}"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    print(result.stdout, result.stderr)
    assert result.returncode == 0
    assert "generated" in result.stdout, "schemathesis sent nothing"
