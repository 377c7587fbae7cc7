#pragma once

#include "core/report/Csv.h"
#include "ui/models/CellModel.h"

#include <QSaveFile>

namespace plumbline::ui {

/// Writes a table's rows for a spreadsheet: figures raw, with their unit in the heading, and times in UTC.
/// An existing file is replaced only once all is written.
class CsvExport {
public:
    CsvExport(const QString& path, std::vector<Column> columns);

    void add(const Row& row);
    /// Why it failed; empty if it did not.
    [[nodiscard]] QString finish();

private:
    QSaveFile m_file;
    std::optional<CsvWriter> m_csv;
    std::vector<Column> m_columns;
};

} // namespace plumbline::ui
