"""The Python side of the site: the Pyodide runtime, the libraries, and the game's wheel."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from web.builder.files import BUILDER, PACKAGES, ROOT, announce, cached, files_in
from web.builder.node import PACKAGE_LOCK, in_pyodide

PYODIDE = PACKAGES / "pyodide"
_PRECOMPILE = BUILDER / "precompile.py"
_LOCKS = ROOT / ".locks"
_RECIPE = [PACKAGE_LOCK, _LOCKS / "compiler.txt", _PRECOMPILE, Path(__file__)]
# Consoles, debugging, testing, servers and mail: Pyodide, micropip and the game import none of it.
_LEFT_OUT = {
    *("_pyrepl", "doctest", "pdb", "pickletools", "pydoc", "unittest", "wsgiref", "xmlrpc"),
    *("imaplib", "mailbox", "poplib", "smtplib"),
}


def pyodide_info() -> dict[str, str]:
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def locked_wheels(group: str) -> Path:
    """A folder with the pure-Python wheels of a dependency group that runs in Pyodide."""
    lock = _LOCKS / f"{group}.txt"

    def make(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        target = ["--python-version", pyodide_info()["python"], "--platform=any", "--no-deps"]
        wanted = ["--only-binary=:all:", "-r", str(lock), "--dest", str(folder)]
        subprocess.run([*pip, *target, *wanted], check=True)

    return cached(group, [lock], make)


def _precompile(folder: Path) -> None:
    in_pyodide(
        _PRECOMPILE,
        locked_wheels("compiler"),
        folder,
        # Drops the docstrings, which no player would read but all would download.
        PYTHONOPTIMIZE="2",
        # With a fixed date, the same source gives the same bytes. Zip dates start in 1980.
        SOURCE_DATE_EPOCH="315532800",
    )


def build_bare_wheel(folder: Path) -> Path:
    """The wheel without the site inside it: the one that goes inside the site."""
    builder = WheelBuilder(str(ROOT))
    builder.config.target_config.pop("hooks")
    # The command line never runs in a browser, so no player should download it.
    builder.config.target_config["exclude"] = ["game/__main__.py", "game/cli.py", "game/server.py"]
    return Path(next(iter(builder.build(directory=str(folder), versions=["standard"]))))


def _write_standard_library(path: Path) -> None:
    with zipfile.ZipFile(PYODIDE / path.name) as whole, zipfile.ZipFile(path, "w") as trimmed:
        for name in whole.namelist():
            if name.split("/")[0].removesuffix(".py") not in _LEFT_OUT:
                trimmed.writestr(name, whole.read(name))


def runtime() -> Path:
    def make(folder: Path) -> None:
        announce("Precompiling the standard library and the other libraries")
        # Many hosts serve .mjs with a type that browsers refuse to run; none gets .js wrong.
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
            shutil.copyfile(PYODIDE / name, folder / name.replace(".mjs", ".js"))
        _write_standard_library(folder / "python_stdlib.zip")
        shutil.copytree(locked_wheels("browser"), folder, dirs_exist_ok=True)
        _precompile(folder)

    return cached("runtime", [*_RECIPE, _LOCKS / "browser.txt"], make)


def wheel() -> Path:
    def make(folder: Path) -> None:
        announce("Building the game's wheel")
        build_bare_wheel(folder)
        _precompile(folder)

    sources = [file for file in files_in(ROOT / "game") if file.suffix != ".pyc"]
    return cached("wheel", [*_RECIPE, ROOT / "pyproject.toml", *sources], make)
