#!/usr/bin/env python3
"""Build, serve and test Demilune. Needs only Python 3.11 or later; it sets up the rest itself."""

import argparse
import hashlib
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMMANDS = {
    "build": "write the site to dist/ (the default); --url gives its public address",
    "archive": "build, then zip the site for uploading; takes --url as build does",
    "serve": "build, then play on this computer; takes --port N and --no-browser",
    "test": "run every test; further arguments go to pytest",
    "lint": "run the linters and the type checkers",
    "check": "lint while the site builds",
    "benchmark": "measure the solvers and the app; name parts to run only those",
    "screenshots": "take the README's pictures again",
    "browsers": "play, reload and go offline in Debian's WebKit and Firefox",
    "tune": "train a solver's or a planner's weights; takes a game and options",
    "dailies": "fix the older games' daily deals for the years or months that are named",
    "winnable": "solve and rate the deals that New game picks from, in every game or those named",
    "puzzles": "find the puzzles that a game's file still lacks, in every game or those named",
    "measure": "play each game, or those named, for what Games says of its length and luck",
    "generate": "write the catalogue and the page's types again, and pin a new variant's deals",
    "lock": "write .locks/ again after a change to the dependencies in pyproject.toml",
}


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def python(*arguments: str) -> None:
    run(PYTHON, "-m", *arguments)


def install(group: str) -> None:
    """Make the virtual environment hold a locked group of packages."""
    lock = ROOT / ".locks" / f"{group}.txt"
    stamp = VENV / f"{group}-{hashlib.sha256(lock.read_bytes()).hexdigest()[:12]}.installed"
    if not (PYTHON.exists() and any(VENV.glob("*.installed"))):
        print("* Creating a virtual environment in .venv", flush=True)
        run(sys.executable, "-m", "venv", "--clear", VENV)
    if not stamp.exists():
        print(f"* Installing the locked {group} packages, Node among them", flush=True)
        # Little of what is installed is ever imported, so compiling it all would waste time.
        flags = ["--disable-pip-version-check", "--no-compile", "--require-hashes"]
        python("pip", "install", *flags, "-r", str(lock))
        for outdated in VENV.glob(f"{group}-*.installed"):
            outdated.unlink()
        stamp.touch()


def lint() -> None:
    python("ruff", "check")
    python("ruff", "format", "--check")
    with ThreadPoolExecutor() as pool:
        types = pool.submit(python, "mypy")  # the slowest, so the others run beside it
        python("tools.node", "@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
        for project in [*ROOT.glob("web/**/tsconfig.json"), ROOT / "tools" / "scripts"]:
            python("tools.node", "typescript/bin/tsc", "--project", str(project))
        types.result()


def lint_and_build() -> None:
    """Needs only the `site` group at first, and installs the rest while the site builds."""
    with ThreadPoolExecutor(max_workers=1) as in_order:
        npm_packages = in_order.submit(python, "tools.node")
        site = in_order.submit(python, "tools.site.assemble")
        install("dev")
        npm_packages.result()
        lint()
        site.result()


def lock() -> None:
    flags = ["--quiet", "--universal", "--generate-hashes", "--no-header", "--no-annotate"]
    here, in_pyodide = ["--python-version=3.11"], ["--python-version=3.14", "--no-deps"]
    groups = {"site": here, "dev": here, "browser": in_pyodide, "compiler": in_pyodide}
    for group, target in groups.items():
        python("uv", "pip", "compile", *flags, *target, "--group", group, f"-o.locks/{group}.txt")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(f"{name:12} {purpose}" for name, purpose in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", nargs="?", default="build", choices=COMMANDS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    args = parser.parse_args()
    install("site" if args.command in ("build", "archive", "serve", "check") else "dev")
    if args.command == "lint":
        lint()
    elif args.command == "check":
        lint_and_build()
    elif args.command == "lock":
        lock()
    elif args.command == "generate":
        python("tools.generate")
        python("tests.rules.golden_deals")
        python("tests.rules.walks")
    elif args.command == "tune":
        python("tools.trainer", *args.arguments)
    elif args.command in ("dailies", "winnable", "puzzles", "measure"):
        python(f"tools.{args.command}", *args.arguments)
    else:
        is_for_a_host = args.command in ("build", "archive")
        python("tools.site.assemble", *(args.arguments if is_for_a_host else ()))
    if args.command == "archive":
        python("tools.site.archive")
    elif args.command == "serve":
        serve = [str(PYTHON), "-m", "game", "play", "--site", "dist", *args.arguments]
        if os.name == "posix":
            # Become the server, so that stopping this process stops it.
            os.chdir(ROOT)
            os.execv(PYTHON, serve)
        run(*serve)
    elif args.command in ("benchmark", "screenshots"):
        python("tools.browser.browsers")
        module = "benchmark" if args.command == "benchmark" else "browser.screenshots"
        python(f"tools.{module}", *args.arguments)
    elif args.command == "browsers":
        python("tools.browser.other_browsers")
    elif args.command == "test":
        python("tools.browser.browsers")
        # One more than the cores, since a browser test spends part of its time waiting.
        workers = min(4, (os.cpu_count() or 1) + 1)
        python("pytest", f"--numprocesses={workers}", "--dist=worksteal", *args.arguments)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Demilune needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        # A shell stops its loop only if the signal itself ended the command.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)
