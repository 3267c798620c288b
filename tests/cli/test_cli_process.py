"""The command as a process among other Unix tools."""

import json
import signal
import subprocess
import sys

import pytest

from tools.files import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and ulimit -v")


def in_shell(line):
    script = f'demilune() {{ "{sys.executable}" -m game "$@"; }}; {line}'
    return subprocess.run(["bash", "-c", script], cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("command", ["solve freecell 1-32000", "play --port 0 --no-browser --site"])
def test_ctrl_c_ends_it_by_the_signal_so_that_a_shell_loop_stops(command, tmp_path):
    (tmp_path / "index.html").touch()
    site = [tmp_path] if command.endswith("--site") else []
    with subprocess.Popen(
        [sys.executable, "-m", "game", *command.split(), *site],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would pass on an order to ignore it.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", -signal.SIGINT)


def test_a_closed_pipe_ends_it_in_silence():
    ended = in_shell("set -o pipefail; demilune solve freecell 1-32000 | head -1")
    assert (ended.stderr, ended.returncode) == ("", 128 + signal.SIGPIPE)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("show freecell 1 >/dev/full", 1, "No space left"),
        ("solve freecell 1 >/dev/full", 1, "No space left"),
        ("--help >/dev/full", 1, "No space left"),
        ("show freecell 1 >&-", 1, "Bad file descriptor"),
        ("show freecell --board - <&-", 2, "Bad file descriptor"),
    ],
)
def test_a_stream_that_fails_is_named_in_one_line(line, status, cause):
    ended = in_shell(f"demilune {line}")
    (said,) = ended.stderr.splitlines()
    assert (ended.returncode, cause in said) == (status, True)


def test_it_works_with_no_standard_error():
    assert "solved" in in_shell("demilune solve freecell 1 2>&-").stdout
    ended = in_shell("demilune solve poker 1 2>&-")
    assert (ended.stdout, ended.returncode) == ("", 2)


def test_a_search_keeps_under_the_systems_cap_on_memory():
    ended = in_shell("ulimit -v 80000; demilune solve freecell-2 982-983 --json")
    statuses = [json.loads(line)["status"] for line in ended.stdout.splitlines()]
    assert (statuses, ended.stderr) == (["unknown", "solved"], "")
