// How fast this browser runs C++, by timing the speed test in library/libc.c.

/** What a round takes when built by `g++ -O2`, on one core of an AMD EPYC. */
const NATIVE_SECONDS = 0.004;

/**
 * @param {WebAssembly.Module} module Any program: none of its own code is run.
 * @param {number} rounds
 * @returns {import("./types").Speed}
 */
export function measureSpeed(module, rounds) {
  /** @type {Record<string, Record<string, () => void>>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] = { ...imports[from], [name]: () => {} };
  }
  const { exports } = new WebAssembly.Instance(module, imports);
  const seconds = Array.from({ length: rounds }, () => {
    const began = performance.now();
    /** @type {() => void} */ (exports.__speed_test)();
    return (performance.now() - began) / 1000;
  });
  // A round is so short that the best one had the processor to itself.
  const best = Math.min(...seconds);
  const mean = seconds.reduce((sum, each) => sum + each) / rounds;
  return {
    ratio: best / NATIVE_SECONDS,
    // A browser that coarsens its clock may see a round take no time.
    load: Math.max(1, mean / Math.max(best, NATIVE_SECONDS / 2)),
  };
}
