import assert from "node:assert/strict";
import { test } from "node:test";
import { adapt } from "../../static/runners/cpp/adapt.js";
import { withoutLargeArrays } from "../../static/runners/cpp/arrays.js";
import { readLog } from "../../static/runners/cpp/complaints.js";
import { lower } from "../../static/runners/cpp/lower.js";
import { callSites, Reader } from "../../static/runners/cpp/wasm.js";
import { detectLanguage } from "../../static/runners/detect.js";
import { ERRORS_KEPT, Errors } from "../../static/runners/streams.js";

test("a language is recognised from its source", () => {
  for (const [source, language] of [
    ["# include<bits/stdc++.h>", "cpp"],
    ["signed main()\n{\n}", "cpp"],
    ["# include the root\ndef main():\n    pass\nmain()\n{}", "python"],
    ["print(input())", "python"],
    ["class Main { public static void main(String[] a) {} }", "other"],
    ["package main\nfunc main() {}", "other"],
  ]) {
    assert.equal(detectLanguage(source), language, source);
  }
});

const lowered = (line) =>
  lower(line, new Set()).replaceAll(", i32 0, [0 x i64] zeroinitializer", "");

test("a pointer keeps its 64 bits wherever it lies in memory", () => {
  for (const [wide, narrow] of [
    ["%struct.A = type { ptr, [2 x ptr] }", "%struct.A = type { %slot, [2 x %slot] }"],
    ["  %p = alloca ptr, align 8", "  %p = alloca %slot, align 8"],
    [
      "  %q = getelementptr inbounds ptr, ptr %p, i64 1",
      "  %q = getelementptr inbounds %slot, ptr %p, i64 1",
    ],
    [
      "@_a = global [1 x ptr] [ptr getelementptr (i8, ptr @b, i64 4)], align 8",
      "@_a = global [1 x %slot] [%slot { ptr getelementptr (i8, ptr @b, i64 4) }], align 8",
    ],
  ]) {
    assert.equal(lowered(wide), narrow);
  }
});

test("operands and a program's strings are left alone", () => {
  for (const line of [
    "  %x = phi ptr [ %a, %then ], [ null, %else ]",
    "  %x = load ptr, ptr %p, align 8",
    '@.str = private constant [9 x i8] c"[ptr, @__main_argc_argv call i32 (ptr, ...) @f(ptr %a, i32 1)"',
  ]) {
    assert.equal(lowered(line), line);
  }
});

test("a pointer's upper half is cleared, however it is stored", () => {
  for (const store of ["store ptr %a, ptr %b", "store atomic volatile ptr %a, ptr %b seq_cst"]) {
    assert.match(lowered(`  ${store}, align 8`), /getelementptr i8, ptr %b, i32 4\nstore i32 0/);
  }
});

test("IR that was not foreseen is refused, and not passed on", () => {
  for (const line of [
    'target datalayout = "e-m:e-p:64:64"',
    "  %q = ptradd ptr %p, i64 8",
    "  %n = va_arg ptr %list, i32",
    "  %v = load <2 x ptr>, ptr %p, align 16",
    "  %old = atomicrmw xchg ptr %p, ptr %q seq_cst, align 8",
    "  store ptr %a, ptr %b",
    '  call void (ptr, ...) @f(ptr %a, i32 1) [ "bundle"(i32 0) ], !dbg !1',
    "declare ptr @llvm.structured.gep.p0(ptr, ...)",
    "@f = ifunc void (), ptr @choose",
    'module asm "nop"',
  ]) {
    assert.throws(() => lowered(line), /unknown IR/, line);
  }
});

test("calls are found past other instructions, unless one of those is unknown", () => {
  const calls = (...code) => callSites(new Reader(Uint8Array.from(code)), code.length);
  assert.deepEqual(calls(0x43, 0x10, 0x10, 0x10, 0x10, 0x10, 7), [{ at: 6, isDirect: true }]);
  assert.throws(() => calls(0x12, 0x10, 0x10, 7), /unknown WebAssembly instruction: 0x12/);
});

test("a large array of zeros gets the room that its type needs", () => {
  const types = '%"a<b>" = type { i8, [3 x i16], ptr }\n%packed = type <{ i8, %"a<b>" }>\n';
  for (const [type, bytes] of [
    ['[1000000 x %"a<b>"]', 16_000_064],
    ["[1000 x [1000 x %packed]]", 17_000_064],
    ["[1000 x i32]", 0],
    ["[1000000 x <4 x i32>]", 0],
  ]) {
    const moved = withoutLargeArrays(
      `${types}@a = hidden global ${type} zeroinitializer, align 16`,
    );
    assert.deepEqual([moved.bytes, moved.ir.includes("@a")], [bytes, !bytes]);
  }
});

const unadapted = (text) => ({ text, dialect: "c++20", flags: [] });
const errorAt = (column, message) =>
  readLog(`program.cpp:1:${column}: error: ${message}\n/usr/a.h:9:1: note: candidate`);

test("a source is changed only where Clang's error is", () => {
  for (const [text, column, message, adapted] of [
    [
      "/* 父 */ size[1] = v.size();",
      11,
      "reference to 'size' is ambiguous",
      "/* 父 */  ::size[1] = v.size();",
    ],
    ["int n; main() {}", 8, "a type specifier is required", "int n; signed main() {}"],
  ]) {
    assert.equal(adapt(unadapted(text), errorAt(column, message), {}).text, adapted);
    assert.equal(adapt(unadapted(text), errorAt(column, "expected ';'"), {}), null);
  }
});

test("an array's values are not moved to other elements", () => {
  const errors = errorAt(7, "variable-sized object may not be initialized");
  assert.equal(adapt(unadapted("int a[n][2] = {{1}, {2}};"), errors, {}), null);
});

test("a constexpr that GCC would refuse too is left as it is", () => {
  const errors = errorAt(15, "constexpr variable 'm' must be initialized by a constant expression");
  assert.equal(adapt(unadapted("constexpr int m = n;"), errors, {}), null);
});

test("a header is added for a name that the library has", () => {
  const names = { println: { header: "print", needsCpp23: true } };
  assert.deepEqual(
    adapt(unadapted("println();"), errorAt(1, "use of undeclared identifier 'println'"), names),
    {
      text: "println();",
      dialect: "c++23",
      flags: ["-include print"],
    },
  );
});

test("an error in a header is put on the line that led there", () => {
  const [error] = readLog("/usr/sort.h:7:2: error: no <\nprogram.cpp:12:3: note: here");
  assert.deepEqual([error.position, error.inLibrary], [{ line: 12, column: 3 }, true]);
});

test("only the end of standard error is kept", () => {
  const tail = new Errors(true);
  for (const piece of [...Array(9).fill("a".repeat(50_000)), "", "b", "c"])
    tail.add(Buffer.from(piece));
  assert.equal(tail.text, `${"a".repeat(ERRORS_KEPT - 2)}bc`);
});
