// Runs precompile.py in Pyodide, since bytecode suits only the Python that made it.
// node scripts/precompile.js SOURCES OUTPUT

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const env = { RAPIDFUZZ_IMPLEMENTATION: "python", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/sources", process.argv[2]);
pyodide.mountNodeFS("/output", process.argv[3]);
await pyodide
  .runPythonAsync(readFileSync(new URL("precompile.py", import.meta.url), "utf8"))
  .catch(({ message }) => {
    console.error(message); // Left to Node, it would come with a megabyte of Pyodide's source.
    process.exitCode = 1;
  });
