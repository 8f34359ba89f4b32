// What programs take from GCC's library, which libc++ lacks.
#pragma once

#define __int64 long long
#define LONG_LONG_MAX LLONG_MAX
#define LONG_LONG_MIN LLONG_MIN
#define ULONG_LONG_MAX ULLONG_MAX
#define M_PIl 3.141592653589793238462643383279502884L
#define M_El 2.718281828459045235360287471352662498L

extern "C" char *gets(char *);

namespace __gnu_cxx {}

_LIBCPP_BEGIN_NAMESPACE_STD

template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd(b, T(a % b)); }

template <class T> constexpr T __lg(T n) { return T(bit_width(make_unsigned_t<T>(n))) - 1; }

// A template, so that a program's own is preferred.
template <same_as<__int128> T> constexpr T abs(T x) { return x < 0 ? -x : x; }

// For `cin >> (s + 1)`, which C++20 removed. An array still goes to the library's own operator.
struct __Characters {
  char *start;
  __Characters(char *start) : start(start) {}
};
istream &operator>>(istream &from, __Characters to);

using _Bit_reference = vector<bool>::reference;

template <class T, class... Of> concept __one_of = (is_same_v<T, Of> || ...);

// basic_string<int> serves as a vector with `+=`, and libc++ has it only for characters.
template <class T> requires(!__one_of<T, char, wchar_t, char8_t, char16_t, char32_t>)
class basic_string<T, char_traits<T>, allocator<T>> : public vector<T> {
  using Self = basic_string;

public:
  using vector<T>::vector;

  size_t length() const { return this->size(); }
  Self &operator+=(const T &item) { return this->push_back(item), *this; }
  Self &operator+=(Self more) { return this->insert(this->end(), more.begin(), more.end()), *this; }
  friend Self operator+(Self left, const Self &right) { return left += right; }
  friend Self operator+(Self left, const T &right) { return left += right; }
};

_LIBCPP_END_NAMESPACE_STD

// For `int a[n] = {-1}`, which Clang refuses: see adapt.js. A constructor has done its own work.
template <class T>
void __initialise(T *array, size_t bytes, std::initializer_list<std::type_identity_t<T>> values) {
  if constexpr (std::is_trivially_default_constructible_v<T>) memset(array, 0, bytes);
  std::copy(values.begin(), values.end(), array);
}
