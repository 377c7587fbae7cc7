#include "ui/charts/BarChart.h"

#include "ui/charts/ChartParts.h"
#include "ui/theme/Eliding.h"
#include "ui/theme/PlainTip.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace plumbline::ui {

BarChart::BarChart(const QString& name) {
    setObjectName(name);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    offerImageExport(this);
}

void BarChart::setPlot(BarPlot plot, const Wording& wording) {
    m_plot = std::move(plot);
    m_wording = wording;
    m_pointed = m_pressed = -1;
    m_largest = 0;
    for (int bar = 0; bar < m_plot.labels.size(); ++bar)
        m_largest = std::max(m_largest, totalOf(bar));
    setAccessibleName(m_plot.title);
    setChartSpan(this, m_plot.span, wording);
    updateGeometry();
    layOut();
    update();
}

double BarChart::valueOf(int bar, int series) const {
    const std::vector<double>& values = m_plot.series.at(series).values;
    return bar < std::ssize(values) && values[bar] > 0 ? values[bar] : 0;
}

double BarChart::sumBefore(int bar, int series) const {
    double sum = 0;
    for (int earlier = 0; earlier < series; ++earlier)
        sum += valueOf(bar, earlier);
    return sum;
}

double BarChart::totalOf(int bar) const {
    return sumBefore(bar, static_cast<int>(m_plot.series.size()));
}

QColor BarChart::colourOf(int series) const {
    const BarPlot::Series& shown = m_plot.series.at(series);
    return shown.tone ? theme().fill(*shown.tone) : theme().category(shown.category.value_or(series));
}

int BarChart::headingHeight() const {
    return m_plot.title.isEmpty() && m_plot.series.size() < 2 ? 0 : em(1.6);
}

QSize BarChart::sizeHint() const {
    return {em(22), horizontal() ? minimumSizeHint().height() : em(11)};
}

QSize BarChart::minimumSizeHint() const {
    const int rows = std::max(static_cast<int>(m_plot.labels.size()), 2);
    return {em(10), horizontal() ? headingHeight() + rows * em(1.45) : em(7)};
}

void BarChart::layOut() {
    m_area = QRectF(rect()).adjusted(0, headingHeight(), 0, 0);
    if (horizontal()) {
        int labels = 0;
        for (const QString& label : std::as_const(m_plot.labels))
            labels = std::max(labels, fontMetrics().horizontalAdvance(label));
        m_ticks = {0, m_largest > 0 ? m_largest : 1};
        m_area.adjust(std::min(labels + em(0.9), width() / 2), 0,
                      -fontMetrics().horizontalAdvance(m_wording.number(m_largest, m_plot.unit)) - em(1.2), 0);
        m_area.setHeight(std::min<double>(m_area.height(), static_cast<int>(m_plot.labels.size()) * em(1.7)));
        return;
    }
    m_ticks = valueTicks(m_largest, m_plot.unit, std::clamp(height() / em(3), 2, 5));
    int labels = 0;
    for (const double tick : m_ticks)
        labels = std::max(labels, QFontMetrics(chartFont()).horizontalAdvance(m_wording.number(tick, m_plot.unit)));
    m_area.adjust(labels + em(0.5), em(0.5), -2, -em(1.3));
}

QRectF BarChart::slotOf(int bar) const {
    const double bars = std::max<double>(static_cast<double>(m_plot.labels.size()), 1);
    if (horizontal())
        return {0, m_area.top() + bar * m_area.height() / bars, static_cast<double>(width()), m_area.height() / bars};
    return {m_area.left() + bar * m_area.width() / bars, m_area.top(), m_area.width() / bars, m_area.height()};
}

QRectF BarChart::rectOf(int bar, int series) const {
    const QRectF slot = slotOf(bar);
    const double scale = (horizontal() ? m_area.width() : m_area.height()) / m_ticks.back();
    const double from = sumBefore(bar, series) * scale;
    const double length = valueOf(bar, series) > 0 ? std::max(valueOf(bar, series) * scale, 2.0) : 0;
    if (horizontal())
        return {m_area.left() + from, slot.center().y() - em(0.42), length, 2.0 * em(0.42)};
    const double breadth = std::clamp<double>(slot.width() * 0.78, 1, em(3));
    return {slot.center().x() - breadth / 2, m_area.bottom() - from - length, breadth, length};
}

int BarChart::barAt(QPointF position) const {
    const double share = horizontal() ? (position.y() - m_area.top()) / m_area.height()
                                      : (position.x() - m_area.left()) / m_area.width();
    return share >= 0 && share < 1 ? static_cast<int>(share * static_cast<double>(m_plot.labels.size())) : -1;
}

void BarChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    std::vector<LegendEntry> legend;
    for (int series = 0; m_plot.series.size() > 1 && series < std::ssize(m_plot.series); ++series)
        legend.push_back({m_plot.series[series].name, colourOf(series)});
    paintChartHeading(painter, QRectF(0, 0, width(), em(1.3)), m_plot.title, legend);
    if (m_largest == 0) {
        painter.setPen(theme().ink(Tone::Muted));
        painter.drawText(rect().adjusted(0, headingHeight(), 0, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_plot.emptyText.isEmpty() ? tr("Nothing to show") : m_plot.emptyText);
        return;
    }
    if (m_pointed >= 0) {
        const bool dragging = m_pressed >= 0 && !horizontal();
        painter.fillRect(slotOf(m_pointed) | slotOf(dragging ? m_pressed : m_pointed),
                         dragging ? theme().selection : theme().raised);
    }
    if (horizontal())
        paintRowLabels(painter);
    else
        paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int series = 0; series < std::ssize(m_plot.series); ++series) {
        painter.setBrush(colourOf(series));
        for (int bar = 0; bar < m_plot.labels.size(); ++bar)
            if (valueOf(bar, series) > 0)
                painter.drawRoundedRect(rectOf(bar, series), 1.5, 1.5);
    }
    paintNotes(painter);
}

void BarChart::paintNotes(QPainter& painter) const {
    painter.setFont(chartFont());
    int line = 0;
    for (const auto& [bar, note] : m_plot.notes) {
        const double x = slotOf(bar).left();
        painter.setPen(QPen(theme().ink(Tone::Muted), 1, Qt::DotLine));
        painter.drawLine(QLineF(x, m_area.top(), x, m_area.bottom()));
        const QString text = painter.fontMetrics().elidedText(note, Qt::ElideRight, qRound(m_area.width() / 3));
        QRectF room(x + 2, m_area.top() + line++ % 3 * em(1), painter.fontMetrics().horizontalAdvance(text) + 6, em(1));
        if (room.right() > m_area.right())
            room.moveRight(x - 2);
        painter.fillRect(room, theme().surface);
        painter.setPen(theme().ink(Tone::Text));
        painter.drawText(room, Qt::AlignCenter, text);
    }
}

void BarChart::paintAxes(QPainter& painter) const {
    painter.setFont(chartFont());
    painter.setPen(theme().ink(Tone::Muted));
    for (const double tick : m_ticks) {
        const int y = qRound(m_area.bottom() - tick / m_ticks.back() * m_area.height());
        painter.fillRect(QRectF(m_area.left(), y, m_area.width(), 1), tick == 0 ? theme().border : theme().raised);
        painter.drawText(QRectF(0, y - em(0.5), m_area.left() - em(0.4), em(1)), Qt::AlignRight | Qt::AlignVCenter,
                         m_wording.number(tick, m_plot.unit));
    }
    int widest = 1;
    for (const QString& label : m_plot.labels)
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(label));
    const int every = std::max(1, qCeil((widest + em(1)) / std::max(slotOf(0).width(), 0.01)));
    for (int bar = 0; bar < m_plot.labels.size(); bar += every) {
        QRectF room(0, m_area.bottom() + 3, painter.fontMetrics().horizontalAdvance(m_plot.labels[bar]) + 2, em(1.1));
        room.moveLeft(std::max(slotOf(bar).center().x() - room.width() / 2, 0.0));
        if (room.right() <= width())
            painter.drawText(room, Qt::AlignCenter, m_plot.labels[bar]);
    }
}

void BarChart::paintRowLabels(QPainter& painter) const {
    for (int bar = 0; bar < m_plot.labels.size(); ++bar) {
        const QRectF slot = slotOf(bar);
        painter.setPen(theme().ink(Tone::Text));
        painter.drawText(slot, Qt::AlignVCenter | Qt::TextSingleLine,
                         elidedLine(fontMetrics(), m_plot.labels[bar], qRound(m_area.left()) - em(0.5)));
        painter.setPen(theme().ink(Tone::Muted));
        painter.drawText(
            slot.adjusted(m_area.left() + totalOf(bar) / m_ticks.back() * m_area.width() + em(0.45), 0, 0, 0),
            Qt::AlignVCenter, m_wording.number(totalOf(bar), m_plot.unit));
    }
}

void BarChart::pointAt(int bar, QPoint tipPosition) {
    if (bar == std::exchange(m_pointed, bar))
        return;
    update();
    setCursor(bar >= 0 && totalOf(bar) > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QStringList lines;
    if (bar >= 0)
        lines += m_plot.labels[bar];
    for (int series = 0; bar >= 0 && series < std::ssize(m_plot.series); ++series) {
        const QString value = m_wording.number(valueOf(bar, series), m_plot.unit);
        const QString& name = m_plot.series[series].name;
        if (valueOf(bar, series) > 0)
            lines += name.isEmpty() ? value : QString("%1: %2").arg(name, value);
    }
    if (const auto note = m_plot.notes.find(bar); note != m_plot.notes.end())
        lines += note->second;
    setAccessibleDescription(lines.join(u'\n'));
    QToolTip::showText(mapToGlobal(tipPosition), plainTip(lines.join(u'\n')), this);
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->button() == Qt::LeftButton ? barAt(event->position()) : -1;
    m_pointed = m_pressed;
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
    const int bar = barAt(event->position());
    if (bar >= 0 || m_pressed < 0)
        pointAt(bar, event->pos());
}

void BarChart::mouseReleaseEvent(QMouseEvent* event) {
    const int first = std::exchange(m_pressed, -1);
    const int last = barAt(event->position()) >= 0 ? barAt(event->position()) : m_pointed;
    update();
    if (first < 0 || last < 0)
        return;
    if (first != last && !horizontal()) {
        emit barsDragged(std::min(first, last), std::max(first, last));
    } else if (first == last && totalOf(first) > 0) {
        int hit = -1;
        for (int series = 0; series < std::ssize(m_plot.series); ++series)
            if (rectOf(first, series).contains(event->position()))
                hit = series;
        emit barClicked(first, hit);
    }
}

void BarChart::leaveEvent(QEvent*) {
    m_pointed = -1;
    update();
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int step = key == Qt::Key_Right || key == Qt::Key_Down ? 1
                     : key == Qt::Key_Left || key == Qt::Key_Up  ? -1
                                                                 : 0;
    if (step != 0 && !m_plot.labels.isEmpty()) {
        const int bar = std::clamp(m_pointed + step, 0, static_cast<int>(m_plot.labels.size()) - 1);
        pointAt(bar, slotOf(bar).center().toPoint());
    } else if (key == Qt::Key_Return && m_pointed >= 0) {
        emit barClicked(m_pointed, -1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BarChart::resizeEvent(QResizeEvent*) {
    layOut();
}

} // namespace plumbline::ui
