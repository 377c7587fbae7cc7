#include "core/analysis/tables/UpdatePairs.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>

namespace plumbline {
namespace {

/// For each row before, the place of its row after, if the column has the same distinct values on both sides.
std::optional<std::vector<std::size_t>> partnersBy(std::size_t column, std::span<const ChangeRow> before,
                                                   std::span<const ChangeRow> after) {
    std::map<ChangeValue, std::size_t> places;
    for (std::size_t i = 0; i < after.size(); ++i)
        places.emplace(after[i].values.at(column), i);
    std::vector<std::size_t> partners;
    for (const ChangeRow& row : before) {
        const auto partner = places.extract(row.values.at(column));
        if (!partner)
            return std::nullopt;
        partners.push_back(partner.mapped());
    }
    return partners;
}

void pairWithinCommit(std::span<ChangeRow> rows) {
    std::ranges::stable_sort(rows, {}, &ChangeRow::type);
    const auto before = std::ranges::equal_range(rows, ChangeType::UpdatePreimage, {}, &ChangeRow::type);
    const auto after = std::ranges::equal_range(rows, ChangeType::UpdatePostimage, {}, &ChangeRow::type);
    std::optional<std::vector<std::size_t>> partners;
    for (std::size_t column = 0; !partners && column < rows.front().values.size(); ++column)
        partners = partnersBy(column, before, after);
    if (!partners) {
        partners.emplace(std::min(before.size(), after.size()));
        std::iota(partners->begin(), partners->end(), 0);
    }
    const std::span<ChangeRow> beforeRows = before;
    const std::span<ChangeRow> afterRows = after;
    std::vector<ChangeRow> paired;
    std::vector<bool> taken(after.size());
    for (std::size_t i = 0; i < before.size(); ++i) {
        paired.push_back(std::move(beforeRows[i]));
        if (i < partners->size()) {
            paired.push_back(std::move(afterRows[(*partners)[i]]));
            taken[(*partners)[i]] = true;
        }
    }
    for (std::size_t i = 0; i < after.size(); ++i)
        if (!taken[i])
            paired.push_back(std::move(afterRows[i]));
    std::ranges::move(paired, before.begin());
}

} // namespace

void pairUpdates(std::vector<ChangeRow>& rows) {
    for (auto first = rows.begin(); first != rows.end();) {
        const auto last = std::ranges::upper_bound(first, rows.end(), first->version, {}, &ChangeRow::version);
        pairWithinCommit({first, last});
        first = last;
    }
}

} // namespace plumbline
