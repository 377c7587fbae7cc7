#include "ui/models/CapacityCells.h"

namespace plumbline::ui {

std::vector<Column> withCapacityColumns(std::vector<Column> columns, Subject subject, const Wording& wording) {
    for (const ColumnId column : capacityColumns)
        if (column->existsIn(subject))
            columns.push_back({.title = wording(column->in(subject).title),
                               .unit = column->unit,
                               .bar = column->bar,
                               .width = column->width,
                               .optional = true,
                               .id = toQString(column->id)});
    return columns;
}

void addCapacityCells(Row& row, const RunGroup& group, Subject subject, const Wording& wording) {
    for (std::size_t i = 0; i < capacityColumns.size(); ++i) {
        if (!capacityColumns[i]->existsIn(subject))
            continue;
        Cell& cell = row.cells.emplace_back(figureCell(wording, group.capacity[i], capacityColumns[i]->unit));
        if (const std::int64_t known = group.runsWithCapacity[i]; known > 0 && known < group.count) {
            cell.text.prepend(QStringLiteral("≥ "));
            cell.tip = wording(Message::tr("Known for %1 of %2 runs").count(known).count(group.count));
        }
    }
}

} // namespace plumbline::ui
