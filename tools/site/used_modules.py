"""Prints the files of the standard library that the game can come to need, one a line.

Runs inside Pyodide, once the game has been installed and imported as in a worker. Whatever this
script imports is listed too, so it keeps to what has been imported already.
"""

import dis
import json
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import resolve_name
from types import CodeType, ModuleType


def game_modules() -> Iterator[ModuleType]:
    """All of them, since solvers, planners and players are imported by name when first needed."""
    archive = import_module("game").__path__[0].removesuffix("/game")
    for file in zipfile.ZipFile(archive).namelist():
        if file.startswith("game/") and file.endswith((".py", ".pyc")):
            yield import_module(file.split(".")[0].removesuffix("/__init__").replace("/", "."))


def run_imports(code: CodeType, package: str | None) -> None:
    """Carry out every import statement, those inside functions included."""
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
        if step.opname == "IMPORT_NAME":
            name = resolve_name("." * level.argval + step.argval, package)
            __import__(name, fromlist=names.argval)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            run_imports(constant, package)


def read_files() -> None:
    """Codecs are imported by name. A file may be in any of these."""
    for encoding in (
        "utf_8_sig",
        "utf_16",
        "utf_16_le",
        "utf_16_be",
        "utf_32",
        "utf_32_le",
        "utf_32_be",
    ):
        json.loads("[]".encode(encoding))


def print_tracebacks() -> None:
    """A misspelt name makes the traceback look for the right one."""
    import traceback

    for fault in ("sys.pth", "prnt", "1 / 0"):
        try:
            eval(fault)
        except Exception:
            traceback.format_exc()


if __name__ == "__main__":
    for module in game_modules():
        run_imports(module.__loader__.get_code(module.__name__), module.__package__)  # type: ignore[union-attr]
    read_files()
    print_tracebacks()
    library = zipfile.__path__[0].removesuffix("zipfile")
    specs = (getattr(module, "__spec__", None) for module in sys.modules.copy().values())
    files = {spec.origin for spec in specs if spec and spec.origin}
    for file in sorted(files):
        if file.startswith(library):
            print(file.removeprefix(library))
