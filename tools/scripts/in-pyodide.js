// Runs a Python script in Pyodide, with the current folder mounted as its own.

import { loadPyodide } from "pyodide";

const { PYTHONOPTIMIZE = "", PYTHONNODEBUGRANGES = "", SOURCE_DATE_EPOCH = "" } = process.env;
const env = { PYTHONOPTIMIZE, PYTHONNODEBUGRANGES, SOURCE_DATE_EPOCH };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/project", process.cwd());
pyodide.runPython(`
import json, os, runpy, sys
os.chdir("/project")
sys.dont_write_bytecode = True
sys.argv = json.loads(${JSON.stringify(JSON.stringify(process.argv.slice(2)))})
runpy.run_path(sys.argv[0], run_name="__main__")
`);
