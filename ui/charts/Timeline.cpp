#include "ui/charts/Timeline.h"

#include "core/report/Wording.h"
#include "ui/charts/ChartParts.h"
#include "ui/theme/Eliding.h"
#include "ui/theme/PlainTip.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace plumbline::ui {

Timeline::Timeline(const QString& name) {
    setObjectName(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    offerImageExport(this);
}

void Timeline::setPlot(TimelinePlot plot) {
    constexpr std::size_t mostMeasured = 200;
    m_plot = std::move(plot);
    if (!m_plot.spans.empty())
        m_plot.originMs = std::min(m_plot.originMs.value_or(INT64_MAX),
                                   std::ranges::min(m_plot.spans, {}, &TimelinePlot::Span::beginMs).beginMs);
    m_labelWidth = 0;
    const QFontMetrics metrics(chartFont());
    for (std::size_t band = 0; band < std::min(m_plot.bands.size(), mostMeasured); ++band)
        m_labelWidth = std::max(m_labelWidth, metrics.horizontalAdvance(m_plot.bands[band].label));
    setAccessibleName(m_plot.title);
    updateGeometry();
    zoomOut();
}

void Timeline::zoomOut() {
    m_fromMs = static_cast<double>(m_plot.originMs.value_or(0));
    m_toMs = std::max(m_fromMs + 1, static_cast<double>(m_plot.endMs.value_or(INT64_MIN)));
    for (const TimelinePlot::Span& span : m_plot.spans)
        m_toMs = std::max(m_toMs, static_cast<double>(span.endMs));
    m_lastMs = m_toMs;
    layOut();
    update();
    emit viewChanged();
}

void Timeline::shiftView(double scale, double move) {
    const auto firstMs = static_cast<double>(m_plot.originMs.value_or(0));
    const double length = std::max(std::min((m_toMs - m_fromMs) * scale, m_lastMs - firstMs), 1.0);
    m_fromMs = std::max(std::min((m_fromMs + m_toMs - length) / 2 + move * length, m_lastMs - length), firstMs);
    m_toMs = m_fromMs + length;
    update();
    emit viewChanged();
}

QSize Timeline::minimumSizeHint() const {
    return {em(14), m_plot.roomy ? em(3) + m_plot.lanes * em(1.35) : em(9)};
}

void Timeline::layOut() {
    m_area = rect().adjusted(std::min(m_labelWidth + em(0.8), width() * 2 / 5), em(2.8), -2, -2);
    m_laneHeight = std::min<double>(static_cast<double>(m_area.height()) / std::max(m_plot.lanes, 1), em(1.5));
    m_area.setHeight(qCeil(m_laneHeight * m_plot.lanes));
}

double Timeline::xOf(double timeMs) const {
    return m_area.left() +
           std::clamp((timeMs - m_fromMs) / std::max(m_toMs - m_fromMs, 1.0), -1.0, 2.0) * m_area.width();
}

double Timeline::timeAt(int x) const {
    return m_fromMs +
           (m_toMs - m_fromMs) * std::clamp(static_cast<double>(x - m_area.left()) / m_area.width(), 0.0, 1.0);
}

QRect Timeline::rectOf(const TimelinePlot::Span& span) const {
    const int left = qRound(xOf(static_cast<double>(span.beginMs)));
    const int length = qRound(xOf(static_cast<double>(span.endMs))) - left;
    const int gap = m_laneHeight >= 3 ? qCeil(m_laneHeight / 4) : 0;
    const int top = qRound(span.lane * m_laneHeight);
    const int thickness = qRound((span.lane + 1) * m_laneHeight) - top - gap;
    return {left, m_area.top() + top + gap / 2, std::max(length - (length > 3 ? 1 : 0), 2),
            std::max(thickness, span.kind > 0 ? 2 : 1)};
}

QRect Timeline::headRect() const {
    const int scrolled = m_plot.roomy ? visibleRegion().boundingRect().top() : 0;
    return {0, std::clamp(scrolled, 0, m_area.height()), width(), m_area.top()};
}

const TimelinePlot::Span* Timeline::spanAt(QPoint position) const {
    if (headRect().contains(position))
        return nullptr;
    for (auto span = m_plot.spans.rbegin(); span != m_plot.spans.rend(); ++span) {
        const QRect drawn = rectOf(*span).adjusted(-2, -1, 2, 1);
        if (drawn.contains(m_plot.roomy ? QPoint(drawn.left(), position.y()) : position))
            return &*span;
    }
    return nullptr;
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        layOut();
    if (event->type() == QEvent::Move)
        update();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const TimelinePlot::Span* span = spanAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainTip(span && m_plot.describe
                                    ? m_plot.describe(span->key)
                                    : tr("Drag or press + to zoom in; double-click or press Esc to zoom out.")),
                       this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    std::vector<QColor> colours;
    std::vector<LegendEntry> legend;
    for (const TimelinePlot::Kind& kind : m_plot.kinds) {
        if (std::ranges::find(m_plot.spans, colours.size(), &TimelinePlot::Span::kind) != m_plot.spans.end())
            legend.push_back({kind.name, theme().fill(kind.tone)});
        colours.push_back(theme().fill(kind.tone));
    }
    painter.setPen(theme().ink(Tone::Muted));
    if (m_plot.spans.empty()) {
        paintChartHeading(painter, QRectF(0, 0, width(), em(1.3)), m_plot.title, legend);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("The log has no times to show here."));
        return;
    }
    painter.setFont(chartFont());
    paintBands(painter, event->rect());
    paintAxis(painter, m_area.top(), m_area.height());
    if (m_drag)
        painter.fillRect(
            QRect(QPoint(m_drag->first, m_area.top()), QPoint(m_drag->second, m_area.bottom())).normalized() & m_area,
            theme().selection);
    const QRect visible = m_area.adjusted(0, 0, 2, 2) & event->rect();
    for (const TimelinePlot::Span& span : m_plot.spans)
        if (const QRect drawn = rectOf(span) & visible; !drawn.isEmpty())
            painter.fillRect(drawn, colours.at(span.kind));
    // A picture of the whole chart has its head at the top only.
    QRect head = headRect();
    if (event->rect().top() < head.top())
        head.moveTop(0);
    if (head.top() > 0) {
        painter.fillRect(head, theme().surface);
        painter.fillRect(head.adjusted(0, head.height() - 1, 0, 0), theme().border);
        paintAxis(painter, head.bottom() + 1, 0);
    }
    paintChartHeading(painter, QRectF(0, head.top(), width(), em(1.3)), m_plot.title, legend);
}

void Timeline::paintAxis(QPainter& painter, int baseline, int gridHeight) const {
    const auto paintTick = [&](double timeMs, const QString& label) {
        const int x = qRound(xOf(timeMs));
        if (x <= m_area.right())
            painter.fillRect(x, baseline - em(1.1), 1, gridHeight + em(1.1), theme().border);
        if (x + 4 + painter.fontMetrics().horizontalAdvance(label) <= width())
            painter.drawText(x + 4, baseline - em(0.35), label);
    };
    const int count = std::max(m_area.width() / em(m_plot.calendar ? 4 : 5.5), 1);
    if (m_plot.calendar) {
        for (const TimeTick& tick : timeTicks(qRound64(m_fromMs), qRound64(m_toMs), count))
            paintTick(static_cast<double>(tick.timeMs), tick.label);
        return;
    }
    const auto origin = static_cast<double>(*m_plot.originMs);
    const double step = valueTicks(m_toMs - m_fromMs, Unit::Millis, count).at(1);
    const double first = std::ceil((m_fromMs - origin) / step);
    const Wording wording = Wording::forPeople();
    for (int tick = 0; tick <= static_cast<int>((m_toMs - m_fromMs) / step); ++tick) {
        const double elapsed = (first + tick) * step;
        paintTick(origin + elapsed, elapsed == 0 ? "0" : wording.number(elapsed, Unit::Millis));
    }
}

void Timeline::paintBands(QPainter& painter, const QRect& exposed) const {
    for (std::size_t i = 0; i < m_plot.bands.size(); ++i) {
        const int endLane = i + 1 < m_plot.bands.size() ? m_plot.bands[i + 1].firstLane : m_plot.lanes;
        const int top = qRound(m_plot.bands[i].firstLane * m_laneHeight);
        const QRect band(0, m_area.top() + top, width(), qRound(endLane * m_laneHeight) - top);
        if (!band.intersects(exposed))
            continue;
        if (i % 2 == 0)
            painter.fillRect(band, blend(theme().surface, theme().raised, 0.6));
        if (band.height() >= painter.fontMetrics().ascent())
            painter.drawText(band.adjusted(4, -3, 0, 3), Qt::AlignVCenter | Qt::TextSingleLine,
                             elidedLine(painter.fontMetrics(), m_plot.bands[i].label, m_area.left() - 8));
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_drag.emplace(event->pos().x(), event->pos().x());
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag)
        return;
    m_drag->second = event->pos().x();
    update();
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    constexpr int leastDrag = 6;
    const auto drag = std::exchange(m_drag, std::nullopt);
    update();
    if (!drag)
        return;
    const double fromMs = timeAt(std::min(drag->first, drag->second));
    const double toMs = timeAt(std::max(drag->first, drag->second));
    if (std::abs(drag->second - drag->first) < leastDrag) {
        if (const TimelinePlot::Span* span = spanAt(event->pos()))
            emit spanClicked(span->key);
    } else if (toMs - fromMs >= 1) {
        m_fromMs = fromMs;
        m_toMs = toMs;
        emit viewChanged();
    }
}

void Timeline::mouseDoubleClickEvent(QMouseEvent*) {
    zoomOut();
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Escape: zoomOut(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: shiftView(0.5, 0); break;
    case Qt::Key_Minus: shiftView(2, 0); break;
    case Qt::Key_Left: shiftView(1, -0.25); break;
    case Qt::Key_Right: shiftView(1, 0.25); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace plumbline::ui
