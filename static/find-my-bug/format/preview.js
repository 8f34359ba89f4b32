// What Python makes of the format, as it is typed.

import { computed } from "@preact/signals";
import { follow, pause } from "../../session/follow.js";
import { myProblem, myProblemId } from "../../session/my-problems.js";
import { callTools } from "../python.js";

const typed = computed(() => myProblem.value.format);
const samples = computed(() => myProblem.value.samples);

const described = follow(
  () => {
    const inputs = samples.value.map(({ input }) => input);
    return typed.value.trim() ? { id: myProblemId.value, format: typed.value, inputs } : null;
  },
  async ({ format, inputs }, signal) => {
    await pause();
    return callTools("describe_format", { format, samples: inputs }, { signal });
  },
).state;

/** The last reply about this problem stands in until the next, so that nothing flickers. */
export const preview = computed(() => {
  const { last, current, stopped, error } = described.value;
  const hasFormat = typed.value.trim() !== "";
  const reply = hasFormat && !error && last?.request.id === myProblemId.value ? last : null;
  const isReading = hasFormat && !current && !stopped && !error;
  return { ...reply?.value, format: reply?.request.format ?? "", isReading, error };
});
