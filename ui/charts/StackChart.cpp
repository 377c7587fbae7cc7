#include "ui/charts/StackChart.h"

#include "core/report/Wording.h"
#include "ui/charts/ChartParts.h"

#include <QPainter>

#include <algorithm>
#include <set>

namespace plumbline::ui {

StackChart::StackChart(const QString& name, Timeline* axis) : m_axis(axis) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    offerImageExport(this);
    connect(axis, &Timeline::viewChanged, this, qOverload<>(&QWidget::update));
}

QSize StackChart::minimumSizeHint() const {
    return {em(14), em(6)};
}

void StackChart::setPlot(StackPlot plot) {
    m_plot = std::move(plot);
    m_slabs.clear();
    m_peak = 0;
    std::set<std::int64_t> times;
    for (const StackPlot::Block& block : m_plot.blocks)
        times.insert({block.beginMs, block.endMs});
    const std::vector<std::int64_t> edges(times.begin(), times.end());
    for (std::size_t i = 1; i < edges.size(); ++i) {
        double base = 0;
        for (const StackPlot::Block& block : m_plot.blocks) {
            if (block.beginMs > edges[i - 1] || block.endMs < edges[i])
                continue;
            m_slabs.push_back({{edges[i - 1], edges[i], block.size, block.tone}, base});
            base += block.size;
        }
        m_peak = std::max(m_peak, base);
    }
    setAccessibleName(m_plot.title);
    update();
}

void StackChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintChartHeading(painter, QRectF(0, 0, width(), em(1.3)), m_plot.title, {});
    const double top = std::max(m_peak, m_plot.limit.value_or(0));
    if (top <= 0)
        return;
    const QRect area(QPoint(m_axis->area().left(), em(1.9)), QPoint(m_axis->area().right(), height() - 2));
    const auto yOf = [&](double value) { return area.bottom() - qRound(value / top * area.height()); };
    painter.setFont(chartFont());
    painter.setPen(theme().ink(Tone::Muted));
    const double marked = m_plot.limit.value_or(top);
    const QString amount = Wording::forPeople().number(marked, m_plot.unit);
    painter.drawText(QRect(0, yOf(marked) - em(0.6), area.left() - 6, em(1.2)), Qt::AlignRight | Qt::AlignVCenter,
                     m_plot.limit ? tr("Limit: %1").arg(amount) : amount);
    painter.setClipRect(area.adjusted(0, -2, 0, 2));
    painter.fillRect(area.left(), area.bottom(), area.width(), 1, theme().border);
    for (const auto& [block, base] : m_slabs) {
        const int left = qRound(m_axis->xOf(static_cast<double>(block.beginMs)));
        const int thickness = yOf(base) - yOf(base + block.size);
        painter.fillRect(left, yOf(base + block.size), qRound(m_axis->xOf(static_cast<double>(block.endMs))) - left,
                         thickness - (thickness > 2 ? 1 : 0), theme().fill(block.tone));
    }
    if (m_plot.limit) {
        painter.setPen(QPen(theme().ink(Tone::Text), 1, Qt::DashLine));
        painter.drawLine(area.left(), yOf(marked), area.right(), yOf(marked));
    }
}

} // namespace plumbline::ui
