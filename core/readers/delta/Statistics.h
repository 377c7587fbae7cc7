#pragma once

#include "core/readers/delta/Log.h"

#include <functional>

namespace plumbline::delta {

/// One statistic of one column for the actions of a block, as text. Actions without it take no room.
struct StatisticList {
    std::string bytes;
    PLUMBLINE_FIELDS(bytes)

    /// `gap` is the action's index less that of the one before it in this list.
    void append(std::uint32_t gap, std::string_view value);
    void forEach(const std::function<void(std::size_t action, std::string_view value)>& visit) const;
};

/// The column statistics of a FileBlock. Only the schema's ranges need them, so replay never loads them.
struct StatisticsBlock {
    struct Column {
        std::string physicalPath;
        StatisticList minima;
        StatisticList maxima;
        StatisticList nullCounts;
        PLUMBLINE_FIELDS(physicalPath, minima, maxima, nullCounts)
    };
    std::vector<Column> columns;
    PLUMBLINE_FIELDS(columns)
};

} // namespace plumbline::delta
