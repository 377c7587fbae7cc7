#pragma once

#include "core/store/Filter.h"
#include "core/store/columns/RunListing.h"
#include "ui/models/PagedModel.h"

#include <QCoreApplication>
#include <QVariantMap>

#include <atomic>
#include <memory>
#include <string_view>
#include <vector>

namespace plumbline::ui {

/// Ranks that one worker makes while others already list.
class AwaitedRanks {
public:
    /// Call it once.
    void make(Database& database, Subject subject) {
        m_ranks.emplace(database, subject);
        m_made = true;
    }
    /// Null until they are made.
    [[nodiscard]] const TitleRanks* ranks() const { return m_made ? &*m_ranks : nullptr; }

private:
    std::optional<TitleRanks> m_ranks;
    std::atomic<bool> m_made = false;
};

/// The table of the Jobs page, or of the Queries page, made from `runColumns`.
class RunList {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::RunList)

public:
    static std::vector<Column> columns(Subject subject, const Wording& wording);
    /// Sorting by title uses `titles`, once they are there.
    static RowSource rowSource(Subject subject, const Filter& filter, std::shared_ptr<const AwaitedRanks> titles = {});
    /// The place of a column in the table.
    static int placeOf(Subject subject, ColumnId column);
    /// The first release remembered columns' widths by their places. This gives them their columns' ids.
    static QVariantMap widthsById(Subject subject, const QVariantMap& widths);

    static Cell cell(Subject subject, const RunRow& run, ColumnId column, const Wording& wording);

private:
    static Cell titleCell(Subject subject, const RunRow& run, const Wording& wording);
    static Cell issuesCell(const RunRow& query, const Wording& wording);
};

/// The start of a statement on one line, without the comments before it.
QString statementLine(const Wording& wording, std::string_view sql);

} // namespace plumbline::ui
