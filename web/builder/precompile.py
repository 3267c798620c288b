"""Rewrites zip archives in place with bytecode for source, so that no device has to compile it.

Runs inside Pyodide, since bytecode belongs to one version of Python.
"""

import base64
import hashlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

TAG = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"
_UNCHECKED_HASH_FLAG = (1).to_bytes(4, "little")


def _bytecode(name: str, source: bytes) -> bytes:
    # Level 2 drops the docstrings, which no player would read but all would download.
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH_FLAG + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


def _mend_wheel_metadata(members: dict[str, bytes]) -> None:
    record = next(name for name in members if name.endswith(".dist-info/RECORD"))
    description = record.removesuffix("RECORD") + "WHEEL"
    members[description] = members[description].replace(b"py3-none-any", TAG.encode())
    del members[record]
    lines = []
    for name, data in members.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        lines.append(f"{name},sha256={digest},{len(data)}\n")
    members[record] = "".join([*lines, f"{record},,\n"]).encode()


def precompile(path: Path) -> None:
    members = {}
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.endswith(".py"):
                members[name + "c"] = _bytecode(name, archive.read(name))
            else:
                members[name] = archive.read(name)
    if path.suffix == ".whl":
        _mend_wheel_metadata(members)
    path.unlink()
    with zipfile.ZipFile(path.with_name(path.name.replace("py3-none-any", TAG)), "w") as archive:
        for name, data in members.items():
            # A bare ZipInfo has a fixed date, so the same source always gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        precompile(Path(argument))
