import shutil

from tools.files import ROOT, files_in
from tools.site.archive import ARCHIVE, write_archive


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_in(folder)}


def test_the_archive_unpacks_to_exactly_the_site(site, tmp_path):
    archive = tmp_path / ARCHIVE.name
    archive.write_text("an earlier one")
    write_archive(site, archive)
    shutil.unpack_archive(archive, tmp_path / "host")
    unpacked = contents(tmp_path / "host")
    assert "index.html" in unpacked and unpacked == contents(site)


def test_the_pages_workflow_offers_the_file_that_the_command_writes():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text()
    assert f"path: {ARCHIVE.name}\n" in workflow.partition("build.py archive")[2]
