// Runs precompile.py in Pyodide, since bytecode suits only the Python that made it.
// node scripts/precompile.js SOURCES OUTPUT

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { RAPIDFUZZ_IMPLEMENTATION: "python" } });
pyodide.mountNodeFS("/sources", process.argv[2]);
pyodide.mountNodeFS("/output", process.argv[3]);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
