"""What docs/architecture.md says of the source."""

import ast
import re

from game.games import GAMES
from tools.files import ROOT, WEB, files_in
from tools.generate import generated

# A part of `game` imports only from its own layer and those before it.
LAYERS = [
    {"core", "errors"},
    {"rules"},
    {"look"},
    {"games"},
    {"weights"},
    {"formats", "deals", "solvers"},
    {"storage", "coach"},
    {"table"},
    {"api", "cli", "__main__", "__init__"},
]


def imports():
    """Each part of `game`, with every part that it imports."""
    for path in (ROOT / "game").rglob("*.py"):
        part = path.relative_to(ROOT / "game").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("game."):
                yield part, node.module.split(".")[1]


def test_imports_go_one_way():
    layer = {part: number for number, parts in enumerate(LAYERS) for part in parts}
    found = set(imports())
    assert {(part, other) for part, other in found if layer[part] < layer[other]} == set()
    apart = {
        ("storage", "coach"),
        ("storage", "solvers"),
        ("coach", "storage"),
    }
    assert found & apart == set()


def test_the_scripts_name_no_game_and_no_games_pieces():
    names = re.compile(rf"{'|'.join(GAMES)}|\b(?:peg|disc|tower)s?\b", re.IGNORECASE)
    for script in files_in(WEB / "scripts"):
        assert names.findall(script.read_text("utf-8")) == [], script


def test_generated_files_are_current():
    for path, text in generated().items():
        assert path.read_text("utf-8") == text, "python3 build.py generate"


def packages_imported_by(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_no_other_folder_imports_a_test_suite():
    for folder in ("game", "tools", "tests", "e2e"):
        other_suites = {"tests", "e2e"} - {folder}
        assert other_suites.isdisjoint(packages_imported_by(folder)), folder


def test_the_manual_is_short_and_its_links_lead_somewhere():
    pages = list((ROOT / "docs").glob("*.md"))
    assert len(pages) <= 12
    assert sum(len(page.read_text("utf-8").split()) for page in pages) <= 13_000
    for page in (*pages, ROOT / "README.md", ROOT / "CHANGELOG.md"):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
