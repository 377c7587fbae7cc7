#include "ui/charts/CoreChart.h"

#include "core/report/Wording.h"
#include "ui/charts/ChartParts.h"
#include "ui/theme/PlainTip.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace plumbline::ui {

CoreChart::CoreChart(const QString& name, Timeline* axis) : m_axis(axis) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(axis, &Timeline::viewChanged, this, qOverload<>(&QWidget::update));
    offerImageExport(this);
}

void CoreChart::setPlot(CorePlot plot) {
    m_plot = std::move(plot);
    m_peak = (m_plot.held.empty() ? m_plot.busy : m_plot.held).most();
    setAccessibleName(m_plot.title);
    update();
}

QSize CoreChart::minimumSizeHint() const {
    return {em(14), em(6.5)};
}

CoreChart::Sample CoreChart::sampleAt(int x) const {
    const Interval window{m_axis->timeAt(x), m_axis->timeAt(x + 1)};
    const double lengthMs = window.endMs - window.beginMs;
    if (lengthMs <= 0)
        return {};
    const Sample sample{m_plot.held.coreMs(window) / lengthMs, m_plot.busy.coreMs(window) / lengthMs};
    // Spark logs a task's end after its core has the next one, so short tasks seem to overlap.
    return m_plot.held.empty() ? sample : Sample{sample.held, std::min(sample.busy, sample.held)};
}

bool CoreChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int x = help->pos().x();
    if (x < m_axis->area().left() || x > m_axis->area().right()) {
        QToolTip::hideText();
        return true;
    }
    const Wording wording = Wording::forPeople();
    const Sample sample = sampleAt(x);
    const QString after =
        wording.number(m_axis->timeAt(x) - static_cast<double>(m_axis->plot().originMs.value_or(0)), Unit::Millis);
    const QString busy = wording.figure(wholeOf(sample.busy), Unit::Count);
    QToolTip::showText(help->globalPos(),
                       plainTip(m_plot.held.empty()
                                    ? tr("After %1: %2 running").arg(after, busy)
                                    : tr("After %1: %2 of %3 cores busy")
                                          .arg(after, busy, wording.figure(wholeOf(sample.held), Unit::Count))),
                       this);
    return true;
}

void CoreChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor idle = blend(theme().surface, theme().fill(Tone::Warn), 0.35);
    const QColor busy = theme().fill(Tone::Accent);
    std::vector<LegendEntry> legend;
    if (!m_plot.held.empty())
        legend = {{tr("Busy"), busy}, {tr("Held and idle"), idle}};
    paintChartHeading(painter, QRectF(0, 0, m_axis->width(), em(1.3)), m_plot.title, legend);
    if (m_peak <= 0)
        return;
    const QRect area(QPoint(m_axis->area().left(), em(2.1)), QPoint(m_axis->area().right(), height() - em(0.6)));
    const std::vector<double> ticks = valueTicks(m_peak, Unit::Count, std::clamp(area.height() / em(1.8), 2, 5));
    const auto yOf = [&](double cores) { return area.bottom() - qRound(cores / ticks.back() * area.height()); };
    painter.setFont(chartFont());
    painter.setPen(theme().ink(Tone::Muted));
    for (const double tick : ticks) {
        painter.fillRect(area.left(), yOf(tick), area.width(), 1, theme().border);
        painter.drawText(QRect(0, yOf(tick) - em(0.6), area.left() - 6, em(1.2)), Qt::AlignRight | Qt::AlignVCenter,
                         Wording::forPeople().number(tick, Unit::Count));
    }
    for (int x = area.left(); x <= area.right(); ++x) {
        const Sample sample = sampleAt(x);
        painter.fillRect(x, yOf(sample.held), 1, area.bottom() - yOf(sample.held), idle);
        const int top = sample.busy > 0 ? std::min(yOf(sample.busy), area.bottom() - 1) : area.bottom();
        painter.fillRect(x, top, 1, area.bottom() - top, busy);
    }
}

} // namespace plumbline::ui
