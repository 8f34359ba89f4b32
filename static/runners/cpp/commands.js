// The command lines of the compiler and the linker. Each writes its result to standard output.
// They are the driver's own (`clang++ -###`), since under WASI it cannot start another tool.

/** @import { Adaptation, Mode } from "./types" */

export const SOURCE = "program.cpp";
export const STACK_BYTES = 256 * 2 ** 20;
export const MEMORY_BYTES = 2 ** 31;
export const LIBRARY = "/usr/include/judge";
export const PRECOMPILED = "lib/prelude.pch";
export const NAMES = "lib/names.json";
export const RUNTIME = ["libc.c", "support.cpp", "streams.cpp"];

// Without bulk memory, each large `memset` is a call, which library/libc.c tells memory.js of.
const CLANG = `clang++ -cc1 -o - -disable-free -disable-llvm-verifier -Wno-everything
  -target-feature -bulk-memory -target-feature -bulk-memory-opt -target-feature +exception-handling`;

/** For every source. Loops that never end, and casts out of range, behave as with GCC. */
const FRONT = `${CLANG} -resource-dir /usr -fgnuc-version=4.2.1 -fvisibility=hidden -ferror-limit 20
  -fno-finite-loops -fstrict-flex-arrays=2 -fno-strict-float-cast-overflow -DONLINE_JUDGE
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN
  -D_WASI_EMULATED_GETPID`;

const C_HEADERS = "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1";
/** For all but library/libc.c: 64 bits, as on a judge. */
const WIDE = `${FRONT} -triple wasm64-unknown-wasip1`;

const CPP = `${WIDE} -internal-isystem ${LIBRARY} -internal-isystem /usr/include/c++/v1 ${C_HEADERS}
  -mconstructor-aliases -fno-threadsafe-statics -fcxx-exceptions -fexceptions -fignore-exceptions
  -D_GNU_SOURCE -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
  -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -D_LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS -D_LIBCPP_ENABLE_CXX20_REMOVED_BINDER_TYPEDEFS`;

const DIALECTS = {
  "c++20": `${CPP} -std=gnu++20 -include-pch /usr/${PRECOMPILED} -fno-validate-pch`,
  "c++23": `${CPP} -std=gnu++23 -include prelude.h`,
  // With only the headers that the program includes, so that it may have its own `max` or `pow`.
  "c++14": `${CPP} -std=gnu++14`,
  c: `${WIDE} ${C_HEADERS} -x c -std=gnu11 -fgnu89-inline`,
};

/** The checks after which a program goes on, as it would on a judge. */
const RECOVERABLE =
  "array-bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,null";
const CHECKS = `-fsanitize=return,${RECOVERABLE} -fsanitize-recover=${RECOVERABLE}
  -fsanitize-ignorelist=${LIBRARY}/unchecked.txt`;
const WARNINGS = `-Wformat -Wno-format-invalid-specifier -Wno-format-extra-args -Wreturn-type
  -Wuninitialized -Wunsequenced -Warray-bounds -Winteger-overflow -Wconstant-conversion
  -Wshift-count-overflow -Wreturn-stack-address -Wno-error=return-type -Wno-error=return-mismatch`;

/** Without vectors, a loop that GCC gives to AVX2 takes 18 times as long here. */
const VECTORS = "-target-feature +simd128 -vectorize-loops";

const LEVELS = { quick: "-O0", checked: "-O1", judged: "-O2" };
const MODES = {
  quick: `${CHECKS} ${WARNINGS}`,
  checked: CHECKS,
  judged: `-include ${LIBRARY}/unchecked.h ${VECTORS}`,
};

/** Unoptimised, since the optimiser must run after lower.js. */
const TO_IR = "-emit-llvm -disable-llvm-passes";

/** @param {string} line */
const words = (line) => line.trim().split(/\s+/);

export const precompile = words(`${CPP} -std=gnu++20 -emit-pch -fno-pch-timestamp
  -fpch-instantiate-templates -x c++-header ${LIBRARY}/prelude.h`);

export const compileBridge = words(`${FRONT} -triple wasm32-unknown-wasip1 ${C_HEADERS} -x c
  -std=gnu23 -D_GNU_SOURCE -O2 -fno-builtin -emit-obj ${LIBRARY}/libc.c`);

/** @param {string} name */
export const translateRuntime = (name) =>
  words(`${DIALECTS["c++20"]} ${TO_IR} -O2 -fno-access-control -include unchecked.h
    ${LIBRARY}/${name}`);

/**
 * From the source to IR for 64 bits. No call becomes a jump, so endless recursion overflows.
 * @param {Adaptation} adaptation
 * @param {Mode} mode
 */
export const translate = ({ dialect, flags }, mode) => [
  ...words(`${DIALECTS[dialect]} ${TO_IR} ${LEVELS[mode]} ${MODES[mode]}
    -fno-optimize-sibling-calls -debug-info-kind=line-tables-only -dwarf-version=4`),
  ...flags.flatMap((flag) => flag.split(" ")),
  SOURCE,
];

/** `longjmp` is made of WebAssembly's exceptions. */
const JUMPS = "-mllvm -wasm-enable-sjlj -exception-model=wasm";

/**
 * From lowered IR to an object file.
 * @param {Mode} mode
 */
export const assemble = (mode, jumps = false) =>
  words(`${CLANG} -triple wasm32-unknown-wasip1 -emit-obj ${LEVELS[mode]} ${jumps ? JUMPS : ""}
    ${mode === "judged" ? VECTORS : ""} -x ir program.ll`);

/** @param {number} arrayBytes Left free between the stack and the other data: see arrays.js. */
export const link = (arrayBytes) =>
  words(`wasm-ld -m wasm32 -o - -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o
    program.o ${RUNTIME.map((name) => `/usr/lib/${name}.o`).join(" ")}
    -lc-printscan-long-double -lc -lsetjmp /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
    -lwasi-emulated-process-clocks -lwasi-emulated-mman -lwasi-emulated-signal
    -lwasi-emulated-getpid --allow-undefined-file=imports.txt --wrap=memset --wrap=memcpy
    --fatal-warnings --stack-first -z stack-size=${STACK_BYTES}
    --global-base=${STACK_BYTES + arrayBytes} --max-memory=${MEMORY_BYTES}
    --export=__stack_pointer --export=__heap_base --export=__heap_peak --export=__keep_hop
    --export=__speed_test`);

/** @param {number[]} addresses */
export const symbolize = (addresses) => [
  ...words("symbolizer --obj=program.wasm --functions=none"),
  ...addresses.map(String),
];
