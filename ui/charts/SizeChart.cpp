#include "ui/charts/SizeChart.h"

#include "core/report/Wording.h"
#include "ui/charts/ChartParts.h"
#include "ui/theme/PlainTip.h"
#include "ui/theme/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace plumbline::ui {

SizeChart::SizeChart(const QString& name) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    offerImageExport(this);
}

void SizeChart::setPlot(SizePlot plot) {
    m_plot = std::move(plot);
    setAccessibleName(m_plot.title);
    layOut();
    update();
}

QSize SizeChart::minimumSizeHint() const {
    return {em(12), em(10)};
}

void SizeChart::layOut() {
    if (m_plot.points.empty())
        return;
    const double largest = std::ranges::max_element(m_plot.points, {}, &SizePlot::Point::value)->value;
    m_ticks = valueTicks(largest, m_plot.unit, std::clamp(height() / em(2.6), 2, 6));
    const QFontMetrics metrics(chartFont());
    int labelWidth = 0;
    for (const double tick : m_ticks)
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(m_plot.wordsOf(tick)));
    m_area = QRectF(rect()).adjusted(labelWidth + 8, em(2.1), -2, -em(2.4));
}

double SizeChart::yOf(double value) const {
    return m_area.bottom() - value / m_ticks.back() * m_area.height();
}

QPointF SizeChart::placeOf(const SizePlot::Point& point) const {
    const auto doublings = [this](std::int64_t cores) {
        return std::log2(static_cast<double>(cores) / static_cast<double>(m_plot.points.front().cores));
    };
    const double share = doublings(point.cores) / std::max(1.0, doublings(m_plot.points.back().cores));
    return {m_area.left() + em(0.8) + share * (m_area.width() - em(1.8)), yOf(point.value)};
}

bool SizeChart::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        layOut();
    if (event->type() != QEvent::ToolTip || m_plot.points.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto nearest = std::ranges::min_element(m_plot.points, {}, [&](const SizePlot::Point& point) {
        return std::abs(placeOf(point).x() - help->pos().x());
    });
    QToolTip::showText(help->globalPos(), plainTip(nearest->tip), this);
    return true;
}

void SizeChart::paintAxes(QPainter& painter) const {
    painter.setFont(chartFont());
    painter.setPen(theme().ink(Tone::Muted));
    for (const double tick : m_ticks) {
        painter.fillRect(QRectF(m_area.left(), std::round(yOf(tick)), m_area.width(), 1),
                         tick > 0 ? theme().raised : theme().border);
        painter.drawText(QRectF(0, yOf(tick) - em(0.6), m_area.left() - 6, em(1.2)), Qt::AlignRight | Qt::AlignVCenter,
                         m_plot.wordsOf(tick));
    }
    painter.drawText(QRectF(m_area.left(), height() - em(1.2), m_area.width(), em(1.2)), Qt::AlignCenter, tr("Cores"));
    // The marked sizes get their labels first, and the others where there is room.
    std::vector<QRectF> taken;
    for (const bool marked : {true, false}) {
        for (const SizePlot::Point& point : m_plot.points) {
            const QString label = Wording::forPeople().figure(point.cores, Unit::Count);
            const double length = painter.fontMetrics().horizontalAdvance(label) + 6;
            const QRectF place(placeOf(point).x() - length / 2, m_area.bottom() + 3, length, em(1.1));
            if (marked != (point.mark != SizePlot::Mark::None) ||
                std::ranges::any_of(taken, [&place](const QRectF& other) { return other.intersects(place); }))
                continue;
            painter.setPen(theme().ink(marked ? Tone::Text : Tone::Muted));
            painter.drawText(taken.emplace_back(place), Qt::AlignCenter, label);
        }
    }
}

void SizeChart::paintEvent(QPaintEvent* /*event*/) {
    using enum SizePlot::Mark;
    QPainter painter(this);
    std::vector<LegendEntry> legend{{tr("This run"), theme().fill(Tone::Accent)}};
    if (std::ranges::find(m_plot.points, Recommended, &SizePlot::Point::mark) != m_plot.points.end())
        legend.push_back({tr("Recommended"), theme().fill(Tone::Pass)});
    paintChartHeading(painter, QRectF(0, 0, width(), em(1.3)), m_plot.title, legend);
    if (m_plot.points.empty())
        return;
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF line;
    for (const SizePlot::Point& point : m_plot.points)
        line += placeOf(point);
    painter.setPen(QPen(theme().fill(Tone::Muted), 1.6));
    painter.drawPolyline(line);
    painter.setPen(QPen(theme().surface, 1.2));
    for (const SizePlot::Point& point : m_plot.points) {
        const double reach = em(point.mark == None ? 0.18 : 0.36);
        painter.setBrush(theme().fill(point.mark == None     ? Tone::Muted
                                      : point.mark == Actual ? Tone::Accent
                                                             : Tone::Pass));
        if (point.mark == Recommended)
            painter.drawRect(QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(placeOf(point)));
        else
            painter.drawEllipse(placeOf(point), reach, reach);
    }
}

} // namespace plumbline::ui
