#pragma once

#include <cstddef>
#include <tuple>
#include <utility>

// The fields of a struct that has no constructors, as a tuple of references. C++20 has no
// reflection, but it can try how many values the struct's braces take.
namespace sokoscope::host {

inline constexpr std::size_t most_fields = 16;

template <std::size_t>
struct AnyValue {
    // A template that takes any argument, as one of std::optional's does, fits better than this.
    template <typename T>
    operator T() const&&;
};

template <typename Struct, std::size_t... Index>
constexpr bool takes_values(std::index_sequence<Index...> /*count*/) {
    return requires { Struct{AnyValue<Index>{}...}; };
}

// From the top down, because too few values leave out fields that may have no default.
template <typename Struct, std::size_t Count = most_fields + 1>
constexpr std::size_t field_count() {
    if constexpr (Count == 0 || takes_values<Struct>(std::make_index_sequence<Count>())) {
        return Count;
    } else {
        return field_count<Struct, Count - 1>();
    }
}

template <typename Struct>
auto fields_of(const Struct& value) {
    constexpr std::size_t count = field_count<Struct>();
    static_assert(count > 0 && count <= most_fields, "group some of the fields in a struct");
#define TIE_IF_THERE_ARE(number, ...)      \
    if constexpr (count == (number)) {     \
        const auto& [__VA_ARGS__] = value; \
        return std::tie(__VA_ARGS__);      \
    }
    TIE_IF_THERE_ARE(1, a)
    TIE_IF_THERE_ARE(2, a, b)
    TIE_IF_THERE_ARE(3, a, b, c)
    TIE_IF_THERE_ARE(4, a, b, c, d)
    TIE_IF_THERE_ARE(5, a, b, c, d, e)
    TIE_IF_THERE_ARE(6, a, b, c, d, e, f)
    TIE_IF_THERE_ARE(7, a, b, c, d, e, f, g)
    TIE_IF_THERE_ARE(8, a, b, c, d, e, f, g, h)
    TIE_IF_THERE_ARE(9, a, b, c, d, e, f, g, h, i)
    TIE_IF_THERE_ARE(10, a, b, c, d, e, f, g, h, i, j)
    TIE_IF_THERE_ARE(11, a, b, c, d, e, f, g, h, i, j, k)
    TIE_IF_THERE_ARE(12, a, b, c, d, e, f, g, h, i, j, k, l)
    TIE_IF_THERE_ARE(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    TIE_IF_THERE_ARE(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    TIE_IF_THERE_ARE(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    TIE_IF_THERE_ARE(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
#undef TIE_IF_THERE_ARE
}

}  // namespace sokoscope::host
