#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

namespace plumbline {

/// A stable sort by a whole number of up to 64 bits. std::sort is too slow for a million rows on each click.
template <class Item, class Key = std::identity> void radixSort(std::span<Item> items, Key key = {}) {
    constexpr int digitBits = 11;
    constexpr std::size_t digits = 1U << digitBits;
    if (items.size() < digits) {
        std::ranges::stable_sort(items, {}, key);
        return;
    }
    if (std::ranges::is_sorted(items, {}, key))
        return;
    const auto least = static_cast<std::uint64_t>(std::invoke(key, std::ranges::min(items, {}, key)));
    const auto offsetOf = [&](const Item& item) { return static_cast<std::uint64_t>(std::invoke(key, item)) - least; };
    std::uint64_t usedBits = 0;
    for (const Item& item : items)
        usedBits |= offsetOf(item);

    std::vector<Item> spare(items.size());
    std::span<Item> from = items;
    std::span<Item> to = spare;
    for (int shift = 0; shift < 64; shift += digitBits) {
        if ((usedBits >> shift) % digits == 0)
            continue;
        std::array<std::size_t, digits> starts{};
        for (const Item& item : from)
            ++starts[(offsetOf(item) >> shift) % digits];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
        for (const Item& item : from)
            to[starts[(offsetOf(item) >> shift) % digits]++] = item;
        std::swap(from, to);
    }
    if (from.data() != items.data())
        std::ranges::copy(from, items.begin());
}

} // namespace plumbline
