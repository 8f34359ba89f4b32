// Takes large arrays of zeros out of a program's IR, and gives them room just above the stack.
// An object file would hold every byte of them, which takes a second for each 70 MB.

const LARGE_BYTES = 2_000_000;
/** Also the least gap between two arrays, so that one index too many harms no other. */
const ALIGNMENT = 64;

// @up = hidden global [200005 x [20 x i32]] zeroinitializer, align 16
const DEFINITION = /^(@[\w$.]+) = (?:hidden|internal) global (.+) zeroinitializer, align \d+$/gm;
// %struct.Edge = type { i32, i64 }
const NAMED_TYPE = /^(%(?:"[^"]*"|\S+)) = type (.*)/gm;
const TYPE_TOKEN = /%"[^"]*"|<\{|\}>|[\w$.%]+|[[\]{}<]/g;

/** @type {Record<string, number>} */
const SCALARS = { i8: 1, i16: 2, i32: 4, i64: 8, i128: 16, float: 4, double: 8, fp128: 16, ptr: 8 };

/** @type {(size: number, to: number) => number} */
const roundedUp = (size, to) => Math.ceil(size / to) * to;

/**
 * @param {string} ir For 64 bits.
 * @returns {{ ir: string, bytes: number }} The linker must leave so many bytes free.
 */
export function withoutLargeArrays(ir) {
  const types = new Map(Array.from(ir.matchAll(NAMED_TYPE), ([, name, type]) => [name, type]));
  /** @type {Map<string, string>} */
  const addresses = new Map();
  let bytes = 0;
  const rest = ir.replace(DEFINITION, (definition, name, type) => {
    const { size } = measure(type, types);
    if (Number.isNaN(size) || size < LARGE_BYTES) return definition;
    addresses.set(name, `getelementptr (i8, ptr @__stack_high, i64 ${bytes})`);
    bytes += roundedUp(size + ALIGNMENT, ALIGNMENT);
    return "";
  });
  if (!bytes) return { ir, bytes };
  const moved = rest.replace(/@[\w$.]+|"[^"]*"/g, (name) => addresses.get(name) ?? name);
  return { ir: `${moved}\n@__stack_high = external hidden global [0 x i8], align 64\n`, bytes };
}

/**
 * @param {string} type
 * @param {Map<string, string>} types By name.
 * @returns {{ size: number, alignment: number }} NaN for a type that is not known here.
 */
function measure(type, types) {
  const tokens = (type.match(TYPE_TOKEN) ?? []).reverse();

  /** @returns {ReturnType<typeof measure>} */
  function readType() {
    const token = tokens.pop() ?? "";
    if (token === "[") return readArray();
    if (token === "{" || token === "<{") return readStruct({ isPacked: token === "<{" });
    const named = types.get(token);
    const size = SCALARS[token] ?? NaN;
    return named ? measure(named, types) : { size, alignment: size };
  }

  function readArray() {
    const count = Number(tokens.pop());
    tokens.pop(); // x
    const { size, alignment } = readType();
    tokens.pop(); // ]
    return { size: count * size, alignment };
  }

  function readStruct({ isPacked = false }) {
    let [size, alignment] = [0, 1];
    while (tokens.length && !tokens.at(-1)?.startsWith("}")) {
      const member = readType();
      const boundary = isPacked ? 1 : member.alignment;
      size = roundedUp(size, boundary) + member.size;
      alignment = Math.max(alignment, boundary);
    }
    tokens.pop(); // }
    return { size: roundedUp(size, alignment), alignment };
  }

  return readType();
}
