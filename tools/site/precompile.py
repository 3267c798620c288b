"""Runs `pyodide py-compile` on a folder of archives, so that no device has to compile them.

Runs inside Pyodide, since bytecode belongs to one version of Python. The arguments are the folder
of the compiler's wheels, and the folder to compile.
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    compiler, folder = sys.argv[1:]
    sys.path += map(str, Path(compiler).glob("*.whl"))
    from pyodide_build.cli.py_compile import main  # type: ignore[import-not-found]

    main(["--silent", "--compression-level=9", folder], standalone_mode=False)
