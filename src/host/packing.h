#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <new>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "host/fields.h"

// Plain values as bytes, for a worker that shares no memory with the window. Both ends run the very
// same program, so the bytes need no version and no checks.
//
// Plain are:
// - numbers, enums and whatever else can be copied byte for byte. A pointer or a view among these
//   may only point to a constant of the program, such as a string literal;
// - strings, paths, and the standard containers, optionals, variants and shared pointers of plain
//   values. A vector of the first kind is copied in one piece;
// - structs of plain fields, with no constructor;
// - a class T with `P to_plain(const T&)` and `T from_plain(P)`, as in core/plain.h.
namespace sokoscope::host {

struct Packed {
    std::string bytes;
    std::vector<std::filesystem::path> paths;  // The host sends what they name along.
};

template <typename T, template <typename...> typename Template>
inline constexpr bool is_a = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <typename T>
concept Bytewise = std::is_trivially_copyable_v<T> && !is_a<T, std::pair>;
template <typename T>
concept OnePiece = (is_a<T, std::vector> || is_a<T, std::basic_string>) &&
                   std::ranges::contiguous_range<T> && Bytewise<typename T::value_type>;
template <typename T>
concept MayBeEmpty = is_a<T, std::optional> || is_a<T, std::shared_ptr>;
template <typename T>
concept TupleLike = requires { std::tuple_size<T>::value; };

template <typename T>
void pack(const T& value, Packed& out) {
    const auto pack_each = [&](const auto&... parts) { (pack(parts, out), ...); };
    if constexpr (Bytewise<T>) {
        out.bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (OnePiece<T>) {
        pack(value.size(), out);
        out.bytes.append(reinterpret_cast<const char*>(value.data()),
                         value.size() * sizeof(typename T::value_type));
    } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
        pack(value.native(), out);
        out.paths.push_back(value);
    } else if constexpr (MayBeEmpty<T>) {
        pack(static_cast<bool>(value), out);
        if (value) {
            pack(*value, out);
        }
    } else if constexpr (is_a<T, std::variant>) {
        pack(value.index(), out);
        std::visit(pack_each, value);
    } else if constexpr (requires { to_plain(value); }) {
        pack(to_plain(value), out);
    } else if constexpr (TupleLike<T>) {
        std::apply(pack_each, value);
    } else if constexpr (std::is_aggregate_v<T>) {
        std::apply(pack_each, fields_of(value));
    } else {
        static_assert(std::ranges::range<T>, "no plain value: does it need core/plain.h?");
        pack(value.size(), out);
        for (const auto& element : value) {
            pack(element, out);
        }
    }
}

template <typename T>
T unpack(std::string_view& in);

template <typename T, typename Parts, std::size_t... Index>
T unpack_parts(std::string_view& in, std::index_sequence<Index...> /*parts*/) {
    return T{unpack<std::remove_cvref_t<std::tuple_element_t<Index, Parts>>>(in)...};
}

template <typename T, typename Parts>
T unpack_parts(std::string_view& in) {
    return unpack_parts<T, Parts>(in, std::make_index_sequence<std::tuple_size_v<Parts>>());
}

template <typename Variant, std::size_t Index = 0>
Variant unpack_alternative(std::size_t index, std::string_view& in) {
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (index != Index) {
            return unpack_alternative<Variant, Index + 1>(index, in);
        }
    }
    return Variant(std::in_place_index<Index>,
                   unpack<std::variant_alternative_t<Index, Variant>>(in));
}

inline void unpack_bytes(void* to, std::size_t count, std::string_view& in) {
    in.remove_prefix(in.copy(static_cast<char*>(to), count));
}

// Takes one value from the front of `in`.
template <typename T>
T unpack(std::string_view& in) {
    if constexpr (Bytewise<T>) {
        alignas(T) std::byte bytes[sizeof(T)];
        unpack_bytes(bytes, sizeof bytes, in);
        return *std::launder(reinterpret_cast<T*>(bytes));
    } else if constexpr (OnePiece<T>) {
        T value(unpack<std::size_t>(in), typename T::value_type{});
        unpack_bytes(value.data(), value.size() * sizeof(typename T::value_type), in);
        return value;
    } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
        return unpack<typename T::string_type>(in);
    } else if constexpr (is_a<T, std::optional>) {
        return unpack<bool>(in) ? T(unpack<typename T::value_type>(in)) : T();
    } else if constexpr (is_a<T, std::shared_ptr>) {
        using Target = std::remove_const_t<typename T::element_type>;
        return unpack<bool>(in) ? std::make_shared<Target>(unpack<Target>(in)) : nullptr;
    } else if constexpr (is_a<T, std::variant>) {
        return unpack_alternative<T>(unpack<std::size_t>(in), in);
    } else if constexpr (requires(const T& value) { to_plain(value); }) {
        return from_plain(unpack<decltype(to_plain(std::declval<const T&>()))>(in));
    } else if constexpr (TupleLike<T>) {
        return unpack_parts<T, T>(in);
    } else if constexpr (std::is_aggregate_v<T>) {
        return unpack_parts<T, decltype(fields_of(std::declval<const T&>()))>(in);
    } else {
        T value;
        for (auto left = unpack<std::size_t>(in); left > 0; --left) {
            value.insert(value.end(), unpack<typename T::value_type>(in));
        }
        return value;
    }
}

}  // namespace sokoscope::host
