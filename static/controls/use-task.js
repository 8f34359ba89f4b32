import { useEffect, useRef, useState } from "preact/hooks";
import { explain } from "../language.js";

/** @import { Text } from "../language.js" */

/** Work that a button starts. It is abandoned by `stop`, by the next run, or with its component. */
export function useTask() {
  const [state, setState] = useState({ busy: false, error: /** @type {Text | null} */ (null) });
  const latest = useRef(new AbortController());
  useEffect(() => () => latest.current.abort(), []);

  /** @param {(signal: AbortSignal) => unknown} work */
  async function run(work) {
    latest.current.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setState({ busy: true, error: null });
    try {
      await work(signal);
      if (!signal.aborted) setState({ busy: false, error: null });
    } catch (error) {
      if (!signal.aborted) setState({ busy: false, error: explain(error) });
    }
  }

  function stop() {
    latest.current.abort();
    setState({ busy: false, error: null });
  }

  return { ...state, run, stop };
}
