// Writes the files that Python starts from: runtime.js OUR_WHEEL MICROPIP_WHEEL FOLDER

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";
import { install } from "../../static/engine/install.js";

const [wheel, micropip, folder] = process.argv.slice(2);
const wheelName = basename(wheel);

// A rehearsal of the page's start shows which modules are worth compiling.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
const { path } = pyodide.pyimport("sys");
const stdlib = [...path].find((entry) => entry.endsWith(".zip"));
pyodide.FS.writeFile("/tmp/micropip.zip", readFileSync(micropip));
pyodide.FS.mkdir("/tmp/unpacked");
pyodide.pyimport("shutil").unpack_archive("/tmp/micropip.zip", "/tmp/unpacked");
path.append("/tmp/unpacked");
await install(pyodide, wheelName, readFileSync(wheel));
pyodide.pyimport("treejudge.page.tools"); // as Find my bug will

pyodide.FS.writeFile("precompile.py", readFileSync("py/build_scripts/precompile.py"));
const precompile = pyodide.pyimport("precompile");
precompile.compile_library(stdlib, "/tmp/micropip.zip", "/tmp/unpacked", "/tmp/library.zip");
precompile.compile_wheel(`/tmp/${wheelName}`, "/tmp/compiled.whl");

// Named .data, since download managers take over requests for archives.
writeFileSync(join(folder, "python_stdlib.data"), pyodide.FS.readFile("/tmp/library.zip"));
writeFileSync(join(folder, `${wheelName}.data`), pyodide.FS.readFile("/tmp/compiled.whl"));
copyFileSync("node_modules/pyodide/pyodide.asm.wasm", join(folder, "pyodide.asm.wasm"));
