/** Whole numbers below a bound, the same for a seed (the Lehmer generator). */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}
