#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

namespace plumbline::secrets {

/// The first two letters of a table's words. Every word of a log is held against such tables, and nearly all differ
/// from the start. It may say yes to a text that starts with none of the words, but never no to one that does.
class Openings {
public:
    template <class Table, class WordOf> consteval Openings(const Table& table, WordOf wordOf) {
        for (const auto& row : table) {
            const std::string_view word = std::invoke(wordOf, row);
            m_seconds[slot(word[0])] |= word.size() > 1 ? std::uint64_t{1} << slot(word[1]) : ~std::uint64_t{0};
        }
    }

    constexpr bool operator()(std::string_view text) const {
        return !text.empty() && ((m_seconds[slot(text[0])] >> slot(text.size() > 1 ? text[1] : '\0')) & 1U) != 0;
    }

private:
    static constexpr std::size_t slotCount = 64;
    static constexpr std::size_t slot(char c) { return static_cast<unsigned char>(c) % slotCount; }

    std::array<std::uint64_t, slotCount> m_seconds{};
};

} // namespace plumbline::secrets
