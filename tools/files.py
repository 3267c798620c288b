"""Where the build reads and writes, and how it avoids doing slow work twice."""

import gzip
import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
SCRIPTS = ROOT / "tools" / "scripts"
PACKAGES = ROOT / "node_modules"
CACHE = ROOT / ".cache"


def announce(step: str) -> None:
    print(f"* {step}", flush=True)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def gzipped_size(file: Path) -> int:
    """As a host that compresses would send it."""
    return len(gzip.compress(file.read_bytes(), 6))


def fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.name.encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:12]


def cached(name: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """A folder filled by `make`, which runs again only when one of `inputs` has changed."""
    folder = CACHE / f"{name}-{fingerprint(inputs)}"
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            make(draft)
            if not folder.exists():  # a parallel build may have got there first
                for outdated in CACHE.glob(f"{name}-*"):
                    shutil.rmtree(outdated)
                draft.rename(folder)
    return folder
