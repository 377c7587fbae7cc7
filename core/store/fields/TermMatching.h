#pragma once

#include "core/store/columns/Column.h"
#include "core/store/columns/RunColumns.h"

#include <span>
#include <string_view>

// What the terms of a filter let through.

namespace plumbline {

/// A term on a column of numbers. An absent value passes neither a term nor its negation.
class NumberTest {
public:
    explicit NumberTest(const FieldTerm& term);
    bool operator()(std::int64_t value) const {
        return value != StoredColumn::absent && (value >= m_least && value <= m_most) != m_outside;
    }

private:
    std::int64_t m_least = INT64_MIN;
    std::int64_t m_most = INT64_MAX;
    bool m_outside = false;
};

/// Without regard to case, and with `*` for any text. A table or a pool may go by its last parts, a host by its
/// first, and a job by any part of its name. The status "failed" stands for every way in which a query can fail.
bool isLike(ColumnId column, std::string_view pattern, std::string_view name);

/// Whether a run that has these names in a column of texts passes the term.
bool passesTerm(const FieldTerm& term, ColumnId column, std::span<const std::string_view> names);

/// Whether the list of jobs, or of queries, has the term's field.
bool appliesTo(const FieldTerm& term, Subject subject);

} // namespace plumbline
