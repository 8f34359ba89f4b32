// The module worker that holds Python. It is handed its files, and fetches nothing.

import { expose } from "comlink";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { install } from "./install.js";

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {{ request(name: string, request: string): string }} */
let bridge;
/** @type {Blob | null} */
let input = null;
/** @type {ReturnType<typeof captureOutput> | undefined} */
let printed;

/**
 * Pyodide takes its files only by fetching them, so answer its requests from memory.
 * @param {Record<string, Blob>} files
 */
function serve(files) {
  self.fetch = async (url) => {
    const name = String(url).split("/").pop() ?? "";
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/zip";
    return new Response(files[name], { headers: { "Content-Type": type } });
  };
}

/** Pyodide only logs a WebAssembly file that will not load, and then waits for ever. */
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instantiated = instantiate(source, imports);
      instantiated.catch(reject);
      return instantiated;
    };
  });
}

/** Once only: an open file descriptor stays tied to the handler that it was opened with. */
function captureOutput() {
  const decoder = new TextDecoder();
  const captured = { text: "", room: 0 };
  pyodide.setStderr({ write: (bytes) => bytes.length });
  pyodide.setStdout({
    write(bytes) {
      if (captured.room >= 0) {
        captured.room -= bytes.length;
        if (captured.room < 0) postMessage({ flooded: true });
        else captured.text += decoder.decode(bytes, { stream: true });
      }
      return bytes.length;
    },
  });
  return captured;
}

/** @type {import("./protocol").WorkerApi} */
const api = {
  async start(files) {
    serve(files);
    const failure = wasmFailure();
    const loading = loadPyodide({
      indexURL: "memory://runtime/",
      packageBaseUrl: "memory://runtime/",
      lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
      createPyodideModule,
    });
    pyodide = await Promise.race([loading, failure]);

    const [[name, wheel]] = Object.entries(files).filter(([name]) => name.endsWith(".whl"));
    const { Bridge } = await install(pyodide, name, new Uint8Array(await wheel.arrayBuffer()));
    // The solvers make many small objects and no cycles, so frequent collection only costs time.
    pyodide.pyimport("gc").set_threshold(200_000);
    bridge = Bridge(
      () => input && new Uint8Array(new FileReaderSync().readAsArrayBuffer(input)),
      (/** @type {string} */ progress) => postMessage({ progress }),
    );
  },

  ping() {},

  // Synchronous, since a fatal error under an asynchronous call would never be reported.
  call(name, request, blob) {
    input = blob;
    return bridge.request(name, request);
  },

  runScript(source, text, outputBytes) {
    printed ??= captureOutput();
    Object.assign(printed, { text: "", room: outputBytes });
    const { value } = JSON.parse(api.call("run_script", JSON.stringify({ source, text }), null));
    return { ...value, output: printed.text };
  },
};

expose(api);
