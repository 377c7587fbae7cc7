#include "ui/pages/tables/TableTab.h"

#include "core/report/TableWords.h"

namespace plumbline::ui {

QString formatTitle(std::optional<TableFormat> format) {
    if (!format)
        return {};
    switch (*format) {
    case TableFormat::Kudu: return "Kudu";
    case TableFormat::Iceberg: return "Iceberg";
    case TableFormat::Delta: return "Delta";
    case TableFormat::Acid: return "Hive ACID";
    case TableFormat::Other: break;
    }
    return TableTab::tr("Files");
}

Cell versionCell(std::int64_t version) {
    return {.text = QString::number(version), .number = static_cast<double>(version)};
}

Cell commitTimeCell(Figure timeMs) {
    return {.text = commitTimeWords(timeMs), .number = timeMs};
}

} // namespace plumbline::ui
