#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <new>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "host/fields.h"

// Turns plain values into bytes and back, for a worker that shares no memory with the window. Both
// ends run the very same program, so the bytes need no version and no checks.
//
// These values are plain:
// - numbers, enums, and any other type that can be copied byte for byte and holds no address;
// - strings, paths, and the standard containers, optionals, variants and shared pointers of plain
//   values;
// - structs of plain fields, with no constructor;
// - a class T with `P to_plain(const T&)` and `T from_plain(P)`, as in core/plain.h.
//
// A pointer, a reference or a view is not plain, since what it points to would stay behind.
namespace sokoscope::host {

struct Serialized {
    std::string bytes;
    std::vector<std::filesystem::path> paths;  // The host also sends the files that these name.
};

template <typename T, template <typename...> typename Template>
inline constexpr bool is_a = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

// The language refuses std::bit_cast at compile time if there is a pointer, a reference or a union
// anywhere inside T, even in a private member. g++ 12 fails to look inside arrays, but clang does.
template <typename T>
concept HoldsNoAddress = requires {
    typename std::bool_constant<(
        static_cast<void>(std::bit_cast<T>(std::array<std::byte, sizeof(T)>{})), true)>;
};
template <typename T>
concept Bytewise = std::is_trivially_copyable_v<T> && !is_a<T, std::pair> && HoldsNoAddress<T>;
template <typename T>
concept OnePiece = (is_a<T, std::vector> || is_a<T, std::basic_string>) &&
                   std::ranges::contiguous_range<T> && Bytewise<typename T::value_type>;
template <typename T>
concept MayBeEmpty = is_a<T, std::optional> || is_a<T, std::shared_ptr>;
template <typename T>
concept TupleLike = requires { std::tuple_size<T>::value; };

// Whether the value itself refers to something that it does not own. Its parts are checked when
// serialize() comes to them. A struct with a reference in it cannot be assigned to.
template <typename T>
inline constexpr bool borrows =
    std::is_pointer_v<T> || std::is_reference_v<T> || std::ranges::borrowed_range<T> ||
    is_a<T, std::reference_wrapper> || (std::is_aggregate_v<T> && !std::is_move_assignable_v<T>);
template <typename... Parts>
inline constexpr bool borrows<std::tuple<Parts...>> = (std::is_reference_v<Parts> || ...);
template <typename First, typename Second>
inline constexpr bool borrows<std::pair<First, Second>> = borrows<std::tuple<First, Second>>;

template <typename T>
void serialize(const T& value, Serialized& out) {
    static_assert(!borrows<T>, "a job cannot carry a pointer, a reference or a view");
    const auto serialize_each = [&](const auto&... parts) { (serialize(parts, out), ...); };
    if constexpr (Bytewise<T>) {
        out.bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (OnePiece<T>) {
        serialize(value.size(), out);
        out.bytes.append(reinterpret_cast<const char*>(value.data()),
                         value.size() * sizeof(typename T::value_type));
    } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
        serialize(value.native(), out);
        out.paths.push_back(value);
    } else if constexpr (MayBeEmpty<T>) {
        serialize(static_cast<bool>(value), out);
        if (value) {
            serialize(*value, out);
        }
    } else if constexpr (is_a<T, std::variant>) {
        serialize(value.index(), out);
        std::visit(serialize_each, value);
    } else if constexpr (requires { to_plain(value); }) {
        serialize(to_plain(value), out);
    } else if constexpr (TupleLike<T>) {
        std::apply(serialize_each, value);
    } else if constexpr (std::is_aggregate_v<T>) {
        std::apply(serialize_each, fields_of(value));
    } else {
        static_assert(std::ranges::range<T>,
                      "this is not a plain value: does it need core/plain.h?");
        serialize(value.size(), out);
        for (const auto& element : value) {
            serialize(element, out);
        }
    }
}

template <typename T>
T deserialize(std::string_view& in);

template <typename T, typename Parts, std::size_t... Index>
T deserialize_parts(std::string_view& in, std::index_sequence<Index...> /*parts*/) {
    return T{deserialize<std::remove_cvref_t<std::tuple_element_t<Index, Parts>>>(in)...};
}

template <typename T, typename Parts>
T deserialize_parts(std::string_view& in) {
    return deserialize_parts<T, Parts>(in, std::make_index_sequence<std::tuple_size_v<Parts>>());
}

template <typename Variant, std::size_t Index = 0>
Variant deserialize_alternative(std::size_t index, std::string_view& in) {
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (index != Index) {
            return deserialize_alternative<Variant, Index + 1>(index, in);
        }
    }
    return Variant(std::in_place_index<Index>,
                   deserialize<std::variant_alternative_t<Index, Variant>>(in));
}

inline void deserialize_bytes(void* to, std::size_t count, std::string_view& in) {
    in.remove_prefix(in.copy(static_cast<char*>(to), count));
}

// Takes one value from the front of `in`.
template <typename T>
T deserialize(std::string_view& in) {
    if constexpr (Bytewise<T>) {
        alignas(T) std::byte bytes[sizeof(T)];
        deserialize_bytes(bytes, sizeof bytes, in);
        return *std::launder(reinterpret_cast<T*>(bytes));
    } else if constexpr (OnePiece<T>) {
        T value(deserialize<std::size_t>(in), typename T::value_type{});
        deserialize_bytes(value.data(), value.size() * sizeof(typename T::value_type), in);
        return value;
    } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
        return deserialize<typename T::string_type>(in);
    } else if constexpr (is_a<T, std::optional>) {
        return deserialize<bool>(in) ? T(deserialize<typename T::value_type>(in)) : T();
    } else if constexpr (is_a<T, std::shared_ptr>) {
        using Target = std::remove_const_t<typename T::element_type>;
        return deserialize<bool>(in) ? std::make_shared<Target>(deserialize<Target>(in)) : nullptr;
    } else if constexpr (is_a<T, std::variant>) {
        return deserialize_alternative<T>(deserialize<std::size_t>(in), in);
    } else if constexpr (requires(const T& value) { to_plain(value); }) {
        return from_plain(deserialize<decltype(to_plain(std::declval<const T&>()))>(in));
    } else if constexpr (TupleLike<T>) {
        return deserialize_parts<T, T>(in);
    } else if constexpr (std::is_aggregate_v<T>) {
        return deserialize_parts<T, decltype(fields_of(std::declval<const T&>()))>(in);
    } else {
        T value;
        for (auto left = deserialize<std::size_t>(in); left > 0; --left) {
            value.insert(value.end(), deserialize<typename T::value_type>(in));
        }
        return value;
    }
}

}  // namespace sokoscope::host
