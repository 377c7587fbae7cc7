#pragma once

#include "core/base/Strings.h"

namespace plumbline::sql {

/// Words, names and trees are compared by 64-bit hashes. Fingerprints are made of them, so they must stay the same
/// on every machine and in every release.
using Hash = std::uint64_t;

inline constexpr Hash emptyWordHash = 0xCBF29CE484222325U;

constexpr Hash withByte(Hash hash, char lowerCase) {
    return (hash ^ static_cast<unsigned char>(lowerCase)) * 0x100000001B3U;
}

/// FNV-1a, blind to the case of ASCII letters.
constexpr Hash wordHash(std::string_view word) {
    Hash hash = emptyWordHash;
    for (const char c : word)
        hash = withByte(hash, lowered(c));
    return hash;
}

consteval Hash operator""_w(const char* word, std::size_t size) {
    return wordHash({word, size});
}

/// The order of the two matters.
constexpr Hash mixed(Hash first, Hash second) {
    const Hash hash = (first * 0x9E3779B97F4A7C15U + second + 1) * 0xD6E8FEB86659FD93U;
    return hash ^ (hash >> 32U);
}

} // namespace plumbline::sql
