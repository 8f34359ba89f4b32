// The part of LLVM's IR that lower.js was written for. A later Clang may write something else, whose
// meaning depends on a pointer's width. Passed on unchanged, that could give a wrong program.

/** @param {string} words */
const oneOf = (words) => `(?:${words.trim().split(/\s+/).join("|")})`;

const OUTSIDE_FUNCTIONS = new RegExp(
  String.raw`^(?:$|[;!]|\}$|[-\w$.]+:|${oneOf("source_filename define declare attributes")} |` +
    String.raw`[$%@](?:"[^"]*"|\S+) = (?:[\w() ]+ )?${oneOf("comdat type global constant alias")} )`,
);

const INSTRUCTIONS = oneOf(`ret br switch unreachable phi select call tail musttail notail freeze
  add sub mul udiv sdiv urem srem shl lshr ashr and or xor fneg fadd fsub fmul fdiv frem icmp fcmp
  trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr bitcast
  alloca load store getelementptr extractvalue insertvalue extractelement insertelement
  shufflevector fence atomicrmw cmpxchg indirectbr`);
const SWITCH_CASE = String.raw`i\d+ \S+, label |\]`;
const INSIDE_FUNCTIONS = new RegExp(
  String.raw`^ +(?:(?:%\S+ = )?${INSTRUCTIONS}\b|${SWITCH_CASE})`,
);

/** Pointers in a vector, in another address space, or changed by one atomic instruction. */
const UNUSUAL_POINTER = /<\d+ x ptr>|addrspace|\b(?:atomicrmw|cmpxchg) [^,]*, ptr /;

/** Of the intrinsics that take or give a pointer, those that work at either width. */
const POINTER_INTRINSICS = new RegExp(
  String.raw`@llvm\.${oneOf(`memcpy memmove memset lifetime invariant launder va_start va_end va_copy
    stacksave stackrestore ptrmask objectsize is.constant prefetch threadlocal frameaddress
    returnaddress`)}\b`,
);

/** @param {string} line */
export const notUnderstood = (line) => new Error(`unknown IR: ${line.trim().slice(0, 120)}`);

/**
 * @param {string} line Of IR for 64 bits, other than the target's.
 * @throws If lower.js might get it wrong.
 */
export function requireUnderstood(line) {
  if (!(line.startsWith(" ") ? INSIDE_FUNCTIONS : OUTSIDE_FUNCTIONS).test(line)) {
    throw notUnderstood(line);
  }
  if (/^[;!]/.test(line)) return;
  const code = line.includes('"') ? line.replace(/"[^"]*"/g, '""') : line;
  const isPointerIntrinsic = /^declare .*@llvm\./.test(code) && /\bptr\b/.test(code);
  if (UNUSUAL_POINTER.test(code) || (isPointerIntrinsic && !POINTER_INTRINSICS.test(code))) {
    throw notUnderstood(line);
  }
}
