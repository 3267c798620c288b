"""Assembles the site. `python -m tools.site.assemble` writes it to dist/."""

import argparse
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.files import ROOT, SCRIPTS, WEB, announce, cached, files_in, fingerprint, gzipped_size
from tools.node import PACKAGE_LOCK, install_packages, node
from tools.site import offline, python
from tools.site.link_preview import LINK_PICTURE, public_url
from tools.site.pages import write_pages
from tools.text.languages import Language, translations


def _art() -> Path:
    def make(folder: Path) -> None:
        announce("Drawing the pictures")
        node(SCRIPTS / "art.js", folder)
        node(SCRIPTS / "link-picture.js", folder / LINK_PICTURE.name, str(LINK_PICTURE.width))

    scripts = [SCRIPTS / "art.js", SCRIPTS / "link-picture.js"]
    return cached("art", [PACKAGE_LOCK, *scripts, WEB / "icon.svg"], make)


def _publish(parent: Path, *files: Path) -> Path:
    """Copy files into a folder whose name changes only when they do."""
    folder = parent / fingerprint(files)
    folder.mkdir(parents=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
    return folder


def build_site(site: Path, languages: list[Language] | None = None, url: str = "") -> None:
    """`languages` stand in for those in web/locales. `url` is where the site will be published."""
    install_packages()
    python.locked_wheels("compiler")  # once, for the two steps that need it
    with ThreadPoolExecutor() as pool:
        steps = [pool.submit(step) for step in (python.libraries, python.wheel, _art)]
    *_, art = (step.result() for step in steps)
    archives = python.archives()
    announce("Writing the site")
    shutil.rmtree(site, ignore_errors=True)
    runtime = _publish(site / "runtime", *files_in(python.interpreter()))
    names = json.loads(node(SCRIPTS / "bundle.js", site / "assets", art))
    assets = {entry: f"assets/{name}" for entry, name in names.items()}
    shutil.copyfile(WEB / "icon.svg", site / "icon.svg")
    shutil.copytree(art / "icons", site / "icons")

    def alone(parent: str, archive: Path) -> Path:
        """In a folder of its own, so that a change to one file moves no other."""
        file = python.packed(archive)
        return _publish(site / parent, file) / file.name

    def described(**files: Path) -> dict[str, object]:
        return {
            role: offline.describe(site, file) | {"gzipped": gzipped_size(file)}
            for role, file in files.items()
        }

    engine: dict[str, object] = {
        "info": python.pyodide_info(),
        "scripts": described(
            worker=site / assets["worker"],
            loader=runtime / "pyodide.js",
            interpreter=runtime / "pyodide.asm.js",
        ),
        "downloads": described(
            wasm=runtime / "pyodide.asm.wasm",
            stdlib=alone("runtime", archives.stdlib),
            micropip=alone("runtime", archives.micropip),
            wheel=alone("wheel", archives.wheel),
        ),
    }
    write_pages(site, assets, engine, translations() if languages is None else languages, url)
    offline.write_service_worker(site, site / assets["service-worker"])
    # After the service worker has its list, since no player needs to download these.
    offline.write_install_pictures(site)
    shutil.copyfile(art / LINK_PICTURE.name, site / LINK_PICTURE.name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py build")
    parser.add_argument("--url", type=public_url, help="where the site will be published")
    build_site(ROOT / "dist", url=parser.parse_args().url or "")
    announce("The site is in dist/")


if __name__ == "__main__":
    main()
