import shutil
import subprocess
import sys
import venv

from tools.browser.player import Player
from tools.files import ROOT


def test_the_wheel_serves_the_app_outside_the_checkout(tmp_path, page):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    build = ["wheel", "--no-build-isolation", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run([*pip, *build], check=True)
    builder = venv.EnvBuilder()
    builder.create(tmp_path / "env")
    env = builder.ensure_directories(tmp_path / "env")
    wheel = next(tmp_path.glob("demilune-*.whl"))
    install = ["install", "--no-index", wheel]
    subprocess.run([*pip, "--python", env.env_exe, *install], check=True)

    command = [shutil.which("demilune", path=env.bin_path), "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if "://" in word)
            player = Player(page, address).without_solver().go("?deal=1")
            player.click("1")
            player.has_moved(1)
        finally:
            server.terminate()
