"""The Python side of the site: the Pyodide runtime, micropip, and the game's wheel."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from web.builder.files import BUILDER, PACKAGES, ROOT, announce, cached
from web.builder.node import PACKAGE_LOCK, in_pyodide

PYODIDE = PACKAGES / "pyodide"
_PRECOMPILE = BUILDER / "precompile.py"
_MICROPIP_LOCK = ROOT / ".locks" / "browser.txt"
_RECIPE = [PACKAGE_LOCK, _PRECOMPILE, Path(__file__)]


def pyodide_info() -> dict[str, str]:
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def download_micropip(folder: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    target = ["--python-version", pyodide_info()["python"], "--only-binary=:all:", "--no-deps"]
    subprocess.run([*pip, *target, "-r", str(_MICROPIP_LOCK), "--dest", str(folder)], check=True)
    return next(folder.glob("micropip-*.whl"))


def build_bare_wheel(folder: Path) -> Path:
    """The wheel without the site inside it: the one that goes inside the site."""
    builder = WheelBuilder(str(ROOT))
    builder.config.target_config.pop("hooks")
    # The command line never runs in a browser, so no player should download it.
    builder.config.target_config["exclude"] = ["game/__main__.py", "game/cli.py", "game/server.py"]
    return Path(next(iter(builder.build(directory=str(folder), versions=["standard"]))))


def runtime() -> Path:
    def make(folder: Path) -> None:
        announce("Precompiling the standard library and micropip")
        # Many hosts serve .mjs with a type that browsers refuse to run; none gets .js wrong.
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"):
            shutil.copyfile(PYODIDE / name, folder / name.replace(".mjs", ".js"))
        in_pyodide(_PRECOMPILE, folder / "python_stdlib.zip", download_micropip(folder))

    return cached("runtime", [*_RECIPE, _MICROPIP_LOCK], make)


def wheel() -> Path:
    def make(folder: Path) -> None:
        announce("Building the game's wheel")
        in_pyodide(_PRECOMPILE, build_bare_wheel(folder))

    sources = sorted((ROOT / "game").rglob("*.py"))
    return cached("wheel", [*_RECIPE, ROOT / "pyproject.toml", *sources], make)
