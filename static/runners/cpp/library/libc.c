// Lets a program for 64 bits call the C library, which was built for 32. This file has 32 as well.
// lower.js sends each call of `name` to `__wide_name`, if that is defined here.

#include <limits.h>
#include <malloc.h>
#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

typedef unsigned long long Size;
typedef long long Long;
typedef const char *Text;

static size_t narrow(Size size) { return size > SIZE_MAX ? SIZE_MAX : size; }

// Memory. memory.js reads the peak, and is told of large writes, since zeros leave no trace.

static size_t heap_now;
size_t __heap_peak;
void __written(void *start, size_t size);
void *__real_memset(void *, int, size_t);
void *__real_memcpy(void *, const void *, size_t);

static void *taken(void *block) {
  heap_now += malloc_usable_size(block);
  if (heap_now > __heap_peak) __heap_peak = heap_now;
  return block;
}

static void *given_back(void *block) {
  size_t size = malloc_usable_size(block);
  heap_now -= size < heap_now ? size : heap_now;
  return block;
}

static void *written(void *start, size_t size) {
  if (size >= 2048) __written(start, size);
  return start;
}

void *__wrap_memset(void *to, int byte, size_t n) { return written(__real_memset(to, byte, n), n); }
void *__wrap_memcpy(void *to, void *from, size_t n) { return written(__real_memcpy(to, from, n), n); }

void *__wide_malloc(Size size) { return taken(malloc(narrow(size))); }
void *__wide_aligned_alloc(Size to, Size size) { return taken(aligned_alloc(to, narrow(size))); }
void *__wide_realloc(void *old, Size size) { return taken(realloc(given_back(old), narrow(size))); }
void __wide_free(void *block) { free(given_back(block)); }

// A judge's system hands out zeros without touching them.
void *__wide_calloc(Size count, Size size) {
  void *block = __wide_malloc(count * size);
  return block ? __real_memset(block, 0, count * size) : NULL;
}

// Functions that differ only in the width of a size or a `long`.

void *__wide_memset(void *to, int byte, Size n) { return memset(to, byte, n); }
void *__wide_memcpy(void *to, void *from, Size n) { return memcpy(to, from, n); }
void *__wide_memmove(void *to, void *from, Size n) { return memmove(to, from, n); }
void *__wide_memchr(void *in, int byte, Size n) { return memchr(in, byte, narrow(n)); }
void *__wide_wmemchr(int *in, int item, Size n) {
  for (; n; n--, in++)
    if (*in == item) return in;
  return NULL;
}
int __wide_memcmp(void *a, void *b, Size n) { return memcmp(a, b, n); }
Size __wide_strlen(Text text) { return strlen(text); }
Size __wide_strnlen(Text text, Size n) { return strnlen(text, narrow(n)); }
Size __wide_strspn(Text text, Text set) { return strspn(text, set); }
Size __wide_strcspn(Text text, Text set) { return strcspn(text, set); }
int __wide_strncmp(Text a, Text b, Size n) { return strncmp(a, b, narrow(n)); }
char *__wide_strncpy(char *to, Text from, Size n) { return strncpy(to, from, n); }
char *__wide_strncat(char *to, Text from, Size n) { return strncat(to, from, narrow(n)); }
Long __wide_atol(Text text) { return atoll(text); }
Long __wide_strtol(Text text, char **end, int base) { return strtoll(text, end, base); }
Size __wide_strtoul(Text text, char **end, int base) { return strtoull(text, end, base); }
Long __wide_labs(Long x) { return llabs(x); }
Long __wide_lround(double x) { return llround(x); }
Long __wide_lrint(double x) { return llrint(x); }
Long __wide_random(void) { return random(); }
Long __wide_lrand48(void) { return lrand48(); }
void __wide_srand48(Long seed) { srand48(seed); }
Size __wide_fread(void *to, Size size, Size n, FILE *file) { return fread(to, size, n, file); }
Size __wide_fwrite(void *from, Size size, Size n, FILE *file) { return fwrite(from, size, n, file); }
Size __wide_fread_unlocked(void *, Size, Size, FILE *) __attribute__((alias("__wide_fread")));
Size __wide_fwrite_unlocked(void *, Size, Size, FILE *) __attribute__((alias("__wide_fwrite")));
int __wide_setvbuf(FILE *file, char *to, int mode, Size n) { return setvbuf(file, to, mode, n); }
int __wide_fseek(FILE *file, Long offset, int from) { return fseeko(file, offset, from); }
Long __wide_ftell(FILE *file) { return ftello(file); }
Long __wide_read(int fd, void *to, Size n) { return read(fd, to, narrow(n)); }
Long __wide_write(int fd, void *from, Size n) { return write(fd, from, n); }

typedef int Compare(const void *, const void *);

void *__wide_bsearch(void *key, void *items, Size n, Size size, Compare *compare) {
  return bsearch(key, items, n, size, compare);
}

// glibc's qsort is a merge sort, which works even with a comparison that only returns `a > b`.
static void merge_sort(char *items, size_t n, size_t size, Compare *compare, char *spare) {
  if (n < 2) return;
  char *left = items, *middle = items + n / 2 * size, *right = middle, *to = spare;
  merge_sort(left, n / 2, size, compare, spare);
  merge_sort(right, n - n / 2, size, compare, spare);
  for (; left < middle; to += size) {
    char **from = right < items + n * size && compare(left, right) > 0 ? &right : &left;
    memcpy(to, *from, size);
    *from += size;
  }
  memcpy(items, spare, to - spare);
}

void __wide_qsort(void *items, Size n, Size size, Compare *compare) {
  char *spare = malloc(n * size);
  merge_sort(items, n, size, compare, spare);
  free(spare);
}

// Clocks. The upper half of `tv_nsec` is padding here.

int __wide_clock_gettime(clockid_t clock, struct timespec *now) {
  memset(now, 0, sizeof *now);
  return clock_gettime(clock, now);
}

Long __wide_clock(void) { return clock() / 1000; }

// printf and scanf. As on a judge, each argument arrives in 64 bits of its own, so "%d" may read
// part of a `long long`. The library wants them packed, and its "%ld" has 32 bits.

#define PUT(type, value) \
  (packed = __builtin_align_up(packed, sizeof(type)), *(type *)packed = value, packed += sizeof(type))

// Writes to `to` the format that the library needs, and to `packed` the arguments as it reads them.
static void repack(Text format, va_list given, char *to, char *packed, int scanning) {
  const Size *slot = given;
  while ((*to++ = *format)) {
    if (*format++ != '%') continue;
    int longs = 0, skipped = 0;
    for (; *format && strchr("0123456789.+-#' *h", *format); *to++ = *format++) {
      if (*format == '*' && !(skipped = scanning)) PUT(int, *slot++);
    }
    if (!strncmp(format, "I64", 3)) format += 3, longs = 2;
    for (; *format && strchr("lztjqL", *format); format++) longs += *format == 'l' ? 1 : 2;
    char conversion = *format;
    if (!conversion) continue;

    int real = !!strchr("aAeEfFgG", conversion), whole = !!strchr("diouxXn", conversion);
    if (longs) to = stpcpy(to, whole ? "ll" : real && longs > 1 ? "L" : "l");
    *to++ = *format++;
    if (conversion == '[') {
      for (Text first = format + (*format == '^'); *format && (format <= first || *format != ']');)
        *to++ = *format++;
    }
    if (conversion == '%' || skipped) continue;

    if (scanning || conversion == 'n' || !(real || (whole && longs))) PUT(int, *slot++);
    else if (whole || longs < 2) PUT(Size, *slot++);
    else slot = __builtin_align_up(slot, 16), PUT(long double, *(long double *)slot), slot += 2;
  }
}

// Defines `name` and `vname`. `parameters` come before the format, and the rest are their names.
#define FORMATTED(name, scanning, parameters, ...) \
  int __wide_v##name(EXPAND parameters Text wanted, va_list given) { \
    size_t room = strlen(wanted) + 1; \
    char format[2 * room]; \
    _Alignas(16) char packed[16 * room]; \
    repack(wanted, given, format, packed, scanning); \
    return v##name(__VA_ARGS__ __VA_OPT__(,) format, (va_list)packed); \
  } \
  int __wide_##name(EXPAND parameters Text wanted, ...) { \
    va_list given; \
    va_start(given, wanted); \
    return __wide_v##name(__VA_ARGS__ __VA_OPT__(,) wanted, given); \
  }
#define EXPAND(...) __VA_ARGS__ __VA_OPT__(,)

FORMATTED(printf, 0, ())
FORMATTED(fprintf, 0, (FILE *file), file)
FORMATTED(sprintf, 0, (char *text), text)
FORMATTED(snprintf, 0, (char *text, Size size), text, size)
FORMATTED(asprintf, 0, (char **text), text)
FORMATTED(scanf, 1, ())
FORMATTED(fscanf, 1, (FILE *file), file)
FORMATTED(sscanf, 1, (Text text), text)

// checks.js ends the program. A line of a header is given as 0.
void __assertion_failed(Text condition, int line);

void __wide___assert_fail(Text condition, Text file, int line, Text function) {
  __assertion_failed(condition, strcmp(file, "program.cpp") ? 0 : line);
}

// What WASI lacks.

char *__wide_gets(char *line) {
  if (!fgets(line, INT_MAX, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// For `system("pause")`. A judge has no such command either.
int __wide_system(Text command) { return 127 << 8; }

int __wide_main(int count, Size *arguments);

int __main_argc_argv(int count, char **arguments) {
  Size wide[count + 1];
  for (int i = 0; i <= count; i++) wide[i] = (size_t)arguments[i];
  return __wide_main(count, wide);
}

// deep.js adds calls of this import after linking, so the linker must not drop it.
void __hop(int function);
void __keep_hop(void) { __hop(0); }

// What speed.js times: sorting and chasing indexes, as a tree problem's solution would.
int __speed_test(void) {
  enum { N = 1 << 16 };
  int *heap = malloc(N * sizeof(int)), *next = malloc(N * sizeof(int));
  unsigned state = 1, sum = 0;
  for (int i = 0; i < N; i++) heap[i] = next[i] = (state = state * 1664525 + 1013904223) >> 16;
  for (int round = 0; round < N; round++) {
    int item = next[(sum + round) % N], at = 1;
    for (int child; (child = 2 * at) + 1 < N; at = child) {
      if (heap[child + 1] < heap[child]) child++;
      heap[at] = heap[child];
    }
    sum += heap[at] = item + heap[1] % 1000;
  }
  return sum;
}
