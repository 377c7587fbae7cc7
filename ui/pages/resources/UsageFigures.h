#pragma once

#include "core/analysis/resources/Breakdown.h"
#include "core/store/analysis/DateNotes.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/Icicle.h"
#include "ui/models/CellModel.h"

#include <QCoreApplication>

namespace plumbline::ui {

/// Turns a breakdown into what the Resources page shows. Both arguments must outlive it.
class UsageFigures {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::UsageFigures)
public:
    UsageFigures(const UsageBreakdown& usage, const Wording& wording) : m_usage(usage), m_wording(wording) {}

    [[nodiscard]] QString amount(std::optional<double> value, UsageMeasure measure) const;
    /// "36% used · 64% wasted"
    [[nodiscard]] QString shares(const UsageTotal& total) const;
    [[nodiscard]] BarPlot trend(const std::vector<DateNote>& notes) const;
    [[nodiscard]] BarPlot causes() const;
    [[nodiscard]] IciclePlot icicle() const;

    static std::vector<Column> columns(UsageLevel level, UsageMeasure measure, const Wording& wording);
    /// A row's key is its place among the root's children.
    [[nodiscard]] std::vector<Row> rows() const;

private:
    [[nodiscard]] QString emptyText() const;
    [[nodiscard]] std::vector<IciclePlot::Block> blocksOf(const UsageNode& parent) const;
    [[nodiscard]] Cell amountCell(std::optional<double> value) const;

    const UsageBreakdown& m_usage;
    const Wording& m_wording;
};

} // namespace plumbline::ui
