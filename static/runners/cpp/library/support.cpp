// What libc++'s headers leave to its compiled library, which exists only for 32 bits.
// This is as much of it as contest programs use. One that needs more cannot run here.

#include <any>
#include <charconv>
#include <cxxabi.h>
#include <variant>

// Nothing can catch an exception, so checks.js ends a program that throws one.
namespace __cxxabiv1 {
extern "C" {

[[noreturn]] void __thrown(const char *type);

void *__cxa_allocate_exception(size_t size) throw() { return malloc(size); }

void __cxa_throw(void *, std::type_info *type, void *(*)(void *)) { __thrown(type->name()); }

void __cxa_pure_virtual() { abort(); }
}

#define TYPE_INFO(name) \
  struct name : std::type_info { ~name() override; }; \
  name::~name() {}

TYPE_INFO(__class_type_info)
TYPE_INFO(__si_class_type_info)
TYPE_INFO(__vmi_class_type_info)
TYPE_INFO(__enum_type_info)
TYPE_INFO(__function_type_info)
TYPE_INFO(__fundamental_type_info)
TYPE_INFO(__pointer_type_info)

} // namespace __cxxabiv1

static void *unless_null(void *block) { return block ? block : throw std::bad_alloc(); }

// Weak, since a program may have its own.
#define ALLOCATION(new, delete) \
  [[gnu::weak]] void *operator new(size_t size) { return unless_null(malloc(size)); } \
  [[gnu::weak]] void *operator new(size_t size, const std::nothrow_t &) noexcept { \
    return malloc(size); \
  } \
  [[gnu::weak]] void *operator new(size_t size, std::align_val_t to) { \
    return unless_null(aligned_alloc(size_t(to), size)); \
  } \
  [[gnu::weak]] void operator delete(void *block) noexcept { free(block); } \
  [[gnu::weak]] void operator delete(void *block, size_t) noexcept { operator delete(block); } \
  [[gnu::weak]] void operator delete(void *block, std::align_val_t) noexcept { free(block); } \
  [[gnu::weak]] void operator delete(void *block, size_t, std::align_val_t) noexcept { free(block); }

ALLOCATION(new, delete)
ALLOCATION(new[], delete[])

namespace std {

const nothrow_t nothrow{};

type_info::~type_info() {}
void terminate() noexcept { abort(); }
int uncaught_exceptions() noexcept { return 0; }
void __throw_bad_alloc() { throw bad_alloc(); }

#define WHAT(type) const char *type::what() const noexcept { return #type; }
#define ENDS(type) type::~type() noexcept {}
#define WITH_MESSAGE(type) \
  type::type(const char *message) : __imp_(message) {} \
  type::type(const string &message) : __imp_(message.c_str()) {} \
  type::type(const type &other) noexcept : __imp_(other.what()) {} \
  const char *type::what() const noexcept { return __imp_.c_str(); } \
  ENDS(type)

bad_alloc::bad_alloc() noexcept {}
bad_array_new_length::bad_array_new_length() noexcept {}
bad_cast::bad_cast() noexcept {}
ENDS(exception) WHAT(exception)
ENDS(bad_alloc) WHAT(bad_alloc)
ENDS(bad_array_new_length) WHAT(bad_array_new_length)
ENDS(bad_cast) WHAT(bad_cast)
ENDS(bad_optional_access) WHAT(bad_optional_access)
WHAT(bad_any_cast) WHAT(bad_variant_access)
WITH_MESSAGE(logic_error) ENDS(domain_error) ENDS(invalid_argument) ENDS(length_error)
ENDS(out_of_range)
WITH_MESSAGE(runtime_error) ENDS(overflow_error) ENDS(range_error) ENDS(underflow_error)

} // namespace std

_LIBCPP_BEGIN_NAMESPACE_STD

ENDS(bad_function_call) WHAT(bad_function_call)
ENDS(bad_weak_ptr) WHAT(bad_weak_ptr)

__libcpp_refstring::__libcpp_refstring(const char *message) : __imp_(strdup(message)) {}
__libcpp_refstring::~__libcpp_refstring() {}
void __throw_runtime_error(const char *message) { throw runtime_error(message); }
void __throw_system_error(int, const char *message) { throw runtime_error(message); }
void __libcpp_verbose_abort(const char *, ...) noexcept { abort(); }

// Smart pointers.

__shared_count::~__shared_count() {}
__shared_weak_count::~__shared_weak_count() {}
const void *__shared_weak_count::__get_deleter(const type_info &) const noexcept { return nullptr; }

void __shared_weak_count::__release_weak() noexcept {
  if (__shared_weak_owners_-- == 0) __on_zero_shared_weak();
}

__shared_weak_count *__shared_weak_count::lock() noexcept {
  return use_count() ? __add_shared(), this : nullptr;
}

// Hashing and sorting.

size_t __hash_memory(_LIBCPP_NOESCAPE const void *start, size_t size) noexcept {
  return __murmur2_or_cityhash<size_t>()(start, size);
}

size_t __next_prime(size_t n) {
  for (size_t divisor = 2; divisor * divisor <= n;) n % divisor ? divisor++ : (n++, divisor = 2);
  return n;
}

template <class Less, class Iterator> void __sort(Iterator first, Iterator last, Less) {
  ranges::less less;
  __sort_dispatch<_ClassicAlgPolicy, Iterator, ranges::less>(first, last, less);
}

#define SORT(T) template void __sort<__less<T> &, T *>(T *, T *, __less<T> &);
SORT(int) SORT(long long)

// Random numbers and clocks.

random_device::random_device(const string &) {}
random_device::~random_device() {}
unsigned random_device::operator()() { return arc4random(); }

__rs_default::__rs_default() {}
__rs_default::__rs_default(const __rs_default &) {}
__rs_default::~__rs_default() {}
__rs_default::result_type __rs_default::operator()() { return unsigned(rand()) << 16 ^ rand(); }
__rs_default __rs_get() { return {}; }

namespace chrono {

static nanoseconds time_by(clockid_t clock) {
  timespec now;
  clock_gettime(clock, &now);
  return seconds(now.tv_sec) + nanoseconds(now.tv_nsec);
}

steady_clock::time_point steady_clock::now() noexcept { return time_point(time_by(CLOCK_MONOTONIC)); }

system_clock::time_point system_clock::now() noexcept {
  return time_point(duration_cast<duration>(time_by(CLOCK_REALTIME)));
}

} // namespace chrono

// Strings and numbers.

#define INSTANTIATE(...) template __VA_ARGS__;
_LIBCPP_STRING_UNSTABLE_EXTERN_TEMPLATE_LIST(INSTANTIATE, char)
template string operator+ <char, char_traits<char>, allocator<char>>(const char *, const string &);

template <class T> static T parsed(const string &text, size_t *used, auto parse, auto... base) {
  char *end;
  errno = 0;
  auto value = parse(text.c_str(), &end, base...);
  if (end == text.c_str()) throw invalid_argument(text);
  if (errno == ERANGE || (is_integral_v<T> && T(value) != value)) throw out_of_range(text);
  if (used) *used = end - text.c_str();
  return value;
}

#define WHOLE(T, name, parse) \
  T name(const string &text, size_t *used, int base) { return parsed<T>(text, used, parse, base); }
WHOLE(int, stoi, strtoll)
WHOLE(long, stol, strtoll)
WHOLE(long long, stoll, strtoll)
WHOLE(unsigned long, stoul, strtoull)
WHOLE(unsigned long long, stoull, strtoull)

#define TO_STRING(T) \
  string to_string(T value) { \
    char digits[24]; \
    return {digits, to_chars(digits, end(digits), value).ptr}; \
  }
TO_STRING(int) TO_STRING(long) TO_STRING(long long)
TO_STRING(unsigned) TO_STRING(unsigned long) TO_STRING(unsigned long long)

static string printed(long double value, chars_format style, int precision) {
  char format[] = {'%', '.', '*', 'L', " efga"[int(style)], 0};
  string text(snprintf(nullptr, 0, format, precision, value), 0);
  sprintf(text.data(), format, precision, value);
  return text;
}

template <class T> static string shortest(T value, chars_format style) {
  for (int precision = 0;; precision++) {
    string text = printed(value, style, precision);
    if (!isfinite(value) || T(strtold(text.c_str(), nullptr)) == value) return text;
  }
}

static to_chars_result copied(const string &text, char *first, char *last) {
  if (ssize(text) > last - first) return {last, errc::value_too_large};
  return {copy(text.begin(), text.end(), first), errc()};
}

#define REAL(T, name, parse) \
  T name(const string &text, size_t *used) { return parsed<T>(text, used, parse); } \
  string to_string(T value) { return printed(value, chars_format::fixed, 6); } \
  to_chars_result to_chars(char *first, char *last, T value, chars_format style, int precision) { \
    return copied(printed(value, style, precision), first, last); \
  } \
  to_chars_result to_chars(char *first, char *last, T value, chars_format style) { \
    return copied(shortest(value, style), first, last); \
  } \
  to_chars_result to_chars(char *first, char *last, T value) { \
    string a = shortest(value, chars_format::fixed), b = shortest(value, chars_format::scientific); \
    return copied(a.size() <= b.size() ? a : b, first, last); \
  }
REAL(float, stof, strtof)
REAL(double, stod, strtod)
REAL(long double, stold, strtold)

_LIBCPP_END_NAMESPACE_STD
