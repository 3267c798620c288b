"""Zips the built site for hosts that take an upload. `python -m tools.site.archive` does dist/."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.files import ROOT, announce, files_in

ARCHIVE = ROOT / "demilune-site.zip"


def write_archive(site: Path, archive: Path) -> None:
    """With no folder around the files, since hosts look for index.html at the root."""
    # A zip cannot hold a date before 1980, which some package managers give their files.
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for file in files_in(site):
            zipped.write(file, file.relative_to(site))


if __name__ == "__main__":
    write_archive(ROOT / "dist", ARCHIVE)
    announce(f"The archive is {ARCHIVE.name}")
