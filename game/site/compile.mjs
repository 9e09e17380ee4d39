// Runs compile_inside.py in the pinned Pyodide, since bytecode belongs to one version of Python.
// game/site/compiled.py puts both into a folder, with the runtime and the files to compile.
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // line numbers are enough
pyodide.mountNodeFS("/job", ".");
pyodide.runPython(readFileSync("compile_inside.py", "utf8"), { filename: "compile_inside.py" });
