#pragma once

#include "core/store/Filter.h"
#include "core/store/columns/RunListing.h"
#include "ui/models/PagedModel.h"

#include <QCoreApplication>
#include <QVariantMap>

#include <string_view>
#include <vector>

namespace plumbline::ui {

/// The table of the Jobs page, or of the Queries page, made from `runColumns`.
class RunList {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::RunList)

public:
    static std::vector<Column> columns(Subject subject, const Wording& wording);
    static RowSource rowSource(Subject subject, const Filter& filter);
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
