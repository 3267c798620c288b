"""The Python side of the site: the Pyodide runtime, the libraries, and the game's wheel."""

import json
import lzma
import shutil
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from hatchling.builders.wheel import WheelBuilder

from tools.files import PACKAGES, ROOT, SCRIPTS, WEB, announce, cached, files_in
from tools.node import PACKAGE_LOCK, in_pyodide, node

PYODIDE = PACKAGES / "pyodide"
_PRECOMPILE = Path(__file__).with_name("precompile.py")
_LOCKS = ROOT / ".locks"
_RECIPE = [PACKAGE_LOCK, _LOCKS / "compiler.txt", _PRECOMPILE, Path(__file__)]
AS_A_WORKER = SCRIPTS / "as-a-worker.js"
_USED_MODULES = Path(__file__).with_name("used_modules.py")
_STDLIB = "python_stdlib.zip"


class Archives(NamedTuple):
    """What Python imports from, in the order that `AS_A_WORKER` takes."""

    stdlib: Path
    micropip: Path
    wheel: Path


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
        # Drops the columns from tracebacks, which have no source to point into. Lines stay.
        PYTHONNODEBUGRANGES="1",
        # With a fixed date, the same source gives the same bytes. Zip dates start in 1980.
        SOURCE_DATE_EPOCH="315532800",
    )


def build_bare_wheel(folder: Path) -> Path:
    """The wheel without the site inside it: the one that goes inside the site."""
    builder = WheelBuilder(str(ROOT))
    builder.config.target_config.pop("hooks")
    # The command line and the rating of deals never run in a browser, so no one downloads them.
    unused = ["__main__.py", "cli", "coach/simple_player.py"]
    builder.config.target_config["exclude"] = [f"game/{part}" for part in unused]
    return Path(next(iter(builder.build(directory=str(folder), versions=["standard"]))))


def interpreter() -> Path:
    """Pyodide's own files, which change only with its version."""

    def make(folder: Path) -> None:
        # Many hosts serve .mjs with a type that browsers refuse to run; none gets .js wrong.
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
            shutil.copyfile(PYODIDE / name, folder / name.replace(".mjs", ".js"))

    return cached("interpreter", _RECIPE, make)


def libraries() -> Path:
    """The whole standard library, and the wheels of the `browser` group."""

    def make(folder: Path) -> None:
        announce("Precompiling the standard library and the other libraries")
        shutil.copyfile(PYODIDE / _STDLIB, folder / _STDLIB)
        shutil.copytree(locked_wheels("browser"), folder, dirs_exist_ok=True)
        _precompile(folder)

    return cached("libraries", [*_RECIPE, _LOCKS / "browser.txt"], make)


def wheel() -> Path:
    def make(folder: Path) -> None:
        announce("Building the game's wheel")
        build_bare_wheel(folder)
        _precompile(folder)

    sources = [file for file in files_in(ROOT / "game") if file.suffix != ".pyc"]
    return cached("wheel", [*_RECIPE, ROOT / "pyproject.toml", *sources], make)


def write_used_library(whole: Archives, path: Path) -> None:
    """The same files always give the same bytes, so an update seldom has to fetch this again."""
    used = node(AS_A_WORKER, _USED_MODULES, *whole).split()
    with zipfile.ZipFile(whole.stdlib) as source, zipfile.ZipFile(path, "w") as trimmed:
        for name in used:
            trimmed.writestr(source.getinfo(name), source.read(name), compresslevel=9)


def archives() -> Archives:
    """As the site has them, with only the part of the standard library that is used."""
    folder = libraries()
    whole = Archives(
        stdlib=folder / _STDLIB,
        micropip=next(folder.glob("micropip-*.whl")),
        wheel=next(wheel().iterdir()),
    )

    def make(folder: Path) -> None:
        announce("Finding what the game uses of the standard library")
        write_used_library(whole, folder / _STDLIB)

    scripts = [AS_A_WORKER, _USED_MODULES, WEB / "scripts" / "worker" / "install.js"]
    return whole._replace(stdlib=cached("stdlib", [*_RECIPE, *scripts, *whole], make) / _STDLIB)


def packed(archive: Path) -> Path:
    """A zip compresses each file alone. As one xz stream, the same files take a third less."""

    def make(folder: Path) -> None:
        stored = BytesIO()
        with zipfile.ZipFile(archive) as source, zipfile.ZipFile(stored, "w") as plain:
            for entry in source.infolist():
                plain.writestr(entry, source.read(entry), zipfile.ZIP_STORED)
        # The worker needs as much memory as the dictionary.
        settings = {"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 1 << 22, "pb": 0, "lc": 4}
        data = lzma.compress(stored.getvalue(), check=lzma.CHECK_CRC32, filters=[settings])
        (folder / f"{archive.name}.xz").write_bytes(data)

    name = f"packed_{archive.stem.partition('-')[0]}"
    return cached(name, [archive, Path(__file__)], make) / f"{archive.name}.xz"
