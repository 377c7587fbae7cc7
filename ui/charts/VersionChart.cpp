#include "ui/charts/VersionChart.h"

#include "ui/charts/ChartParts.h"
#include "ui/theme/PlainTip.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace plumbline::ui {
namespace {

using VersionMark = VersionPlot::Mark;

QString titleOfMark(VersionMark mark) {
    return mark == VersionMark::Checkpoint ? VersionChart::tr("Checkpoint")
           : mark == VersionMark::Optimize ? QString("OPTIMIZE")
                                           : QString("VACUUM");
}

/// A shape for each, so that colour is not all that tells them apart.
void paintVersionMark(QPainter& painter, QPointF centre, VersionMark mark) {
    const double reach = em(0.27);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mark == VersionMark::Checkpoint ? theme().ink(Tone::Muted)
                                                     : theme().category(mark == VersionMark::Optimize ? 2 : 1));
    if (mark == VersionMark::Checkpoint)
        painter.drawEllipse(centre, reach * 0.6, reach * 0.6);
    else if (mark == VersionMark::Optimize)
        painter.drawPolygon(QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(centre));
    else
        painter.drawPolygon(QPolygonF({{-reach, -reach}, {reach, -reach}, {0, reach}}).translated(centre));
}

QColor pastRetentionColour() {
    return blend(theme().surface, theme().ink(Tone::Muted), 0.16);
}

} // namespace

VersionChart::VersionChart(const QString& name) {
    setObjectName(name);
    setAccessibleName(tr("The table over its versions"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    offerImageExport(this);
}

void VersionChart::setPlot(VersionPlot plot, const Wording& wording) {
    m_plot = std::move(plot);
    m_wording = wording;
    m_pointed.reset();
    update();
}

QRectF VersionChart::area() const {
    return QRectF(rect()).adjusted(em(7.6), em(2.3), -em(0.8), -em(1.3));
}

double VersionChart::xOf(double version) const {
    const auto first = static_cast<double>(m_plot.points.front().version);
    const double count = static_cast<double>(m_plot.points.back().version) - first + 1;
    return area().left() + area().width() * (version - first + 0.5) / count;
}

QPoint VersionChart::positionOf(std::size_t point) const {
    return QPointF(xOf(static_cast<double>(m_plot.points.at(point).version)), area().center().y()).toPoint();
}

void VersionChart::paintEvent(QPaintEvent*) {
    if (m_plot.points.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(chartFont());
    const QRectF whole = area();
    if (m_plot.firstWithData > m_plot.points.front().version)
        painter.fillRect(
            QRectF(whole.topLeft(), QPointF(xOf(static_cast<double>(*m_plot.firstWithData) - 0.5), whole.bottom())),
            pastRetentionColour());
    for (std::size_t lane = 0; lane < m_plot.lanes.size(); ++lane)
        paintLane(painter, lane);
    paintLegend(painter);
    paintMarks(painter);
    paintAxis(painter);
    const auto paintCursor = [&](std::int64_t version, const QPen& pen) {
        const double x = xOf(static_cast<double>(version));
        painter.setPen(pen);
        painter.drawLine(QPointF(x, whole.top()), QPointF(x, whole.bottom()));
    };
    if (m_pointed)
        paintCursor(m_plot.points[*m_pointed].version, QPen(theme().ink(Tone::Muted), 1, Qt::DashLine));
    paintCursor(m_plot.current, QPen(theme().ink(Tone::Text), 1.5));
}

void VersionChart::paintLegend(QPainter& painter) const {
    double x = area().left();
    const auto paintName = [&](const QString& name) {
        const double room = painter.fontMetrics().horizontalAdvance(name);
        painter.setPen(theme().ink(Tone::Muted));
        painter.drawText(QRectF(x + em(0.8), 0, room + 2, em(1.2)), Qt::AlignVCenter, name);
        x += room + em(1.8);
    };
    for (const VersionMark mark : {VersionMark::Optimize, VersionMark::Vacuum, VersionMark::Checkpoint}) {
        if (std::ranges::none_of(m_plot.points,
                                 [mark](const auto& point) { return std::ranges::count(point.marks, mark) > 0; }))
            continue;
        paintVersionMark(painter, QPointF(x + em(0.3), em(0.6)), mark);
        paintName(titleOfMark(mark));
    }
    if (m_plot.firstWithData > m_plot.points.front().version) {
        painter.fillRect(QRectF(x, em(0.3), em(0.6), em(0.6)), pastRetentionColour());
        paintName(tr("Data may be gone"));
    }
}

void VersionChart::paintLane(QPainter& painter, std::size_t lane) const {
    const double step = area().height() / static_cast<double>(m_plot.lanes.size());
    const QRectF box(area().left(), area().top() + step * static_cast<double>(lane) + em(0.4), area().width(),
                     step - em(0.4));
    Figure largest;
    for (const VersionPlot::Point& point : m_plot.points)
        largest = std::max(largest, point.values.at(lane));
    const QRectF label(0, box.top(), box.left() - em(0.5), box.height());
    painter.setPen(theme().ink(Tone::Text));
    painter.drawText(label, Qt::AlignRight | Qt::AlignTop, m_plot.lanes[lane].title);
    painter.setPen(theme().ink(Tone::Muted));
    painter.drawText(label.translated(0, painter.fontMetrics().height()),
                     Qt::AlignRight | Qt::AlignTop | Qt::TextDontClip,
                     largest ? tr("max %1").arg(m_wording.figure(largest, m_plot.lanes[lane].unit)) : tr("unknown"));
    painter.setPen(theme().border);
    painter.drawLine(box.bottomLeft(), box.bottomRight());

    QPolygonF line;
    const auto paintLine = [&] {
        if (line.isEmpty())
            return;
        QColor wash = theme().fill(Tone::Accent);
        wash.setAlphaF(0.16F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(QPolygonF(line)
                            << QPointF(line.last().x(), box.bottom()) << QPointF(line.first().x(), box.bottom()));
        painter.setPen(QPen(theme().fill(Tone::Accent), 1.5));
        painter.drawPolyline(std::exchange(line, {}));
    };
    for (const VersionPlot::Point& point : m_plot.points) {
        if (!point.values[lane]) {
            paintLine();
            continue;
        }
        const double y = box.bottom() - box.height() * static_cast<double>(*point.values[lane]) /
                                            std::max(1.0, static_cast<double>(*largest));
        const double left = xOf(static_cast<double>(point.version) - 0.5);
        const double right = xOf(static_cast<double>(point.version) + 0.5);
        // Steps that cannot be seen are joined, which keeps a long history quick to draw.
        if (!line.isEmpty() && std::abs(line.last().y() - y) < 0.5)
            line.last().setX(right);
        else
            line << QPointF(left, y) << QPointF(right, y);
    }
    paintLine();
}

void VersionChart::paintMarks(QPainter& painter) const {
    for (const VersionMark mark : {VersionMark::Checkpoint, VersionMark::Optimize, VersionMark::Vacuum}) {
        double last = -1;
        for (const VersionPlot::Point& point : m_plot.points) {
            if (std::ranges::find(point.marks, mark) == point.marks.end())
                continue;
            const double x = xOf(static_cast<double>(point.version));
            if (x - last < 3)
                continue;
            paintVersionMark(painter, QPointF(x, area().top() - em(mark == VersionMark::Checkpoint ? 0.05 : 0.55)),
                             mark);
            last = x;
        }
    }
}

void VersionChart::paintAxis(QPainter& painter) const {
    const auto first = static_cast<double>(m_plot.points.front().version);
    const auto last = static_cast<double>(m_plot.points.back().version);
    const int room = painter.fontMetrics().horizontalAdvance(m_wording.number(last, Unit::Plain)) + em(3);
    const std::vector<double> ticks =
        valueTicks(std::max(last - first, 1.0), Unit::Count, std::max(qRound(area().width()) / room, 1));
    const double step = std::max(1.0, std::ceil(ticks.at(1)));
    painter.setPen(theme().ink(Tone::Muted));
    const QRectF strip(0, area().bottom() + 2, area().left() - em(0.5), em(1.2));
    painter.drawText(strip, Qt::AlignRight | Qt::AlignVCenter, tr("Version"));
    for (auto tick = static_cast<std::int64_t>(std::ceil(first / step)); static_cast<double>(tick) * step <= last;
         ++tick) {
        const double version = static_cast<double>(tick) * step;
        painter.drawText(QRectF(xOf(version) - room / 2.0, strip.top(), room, strip.height()), Qt::AlignCenter,
                         m_wording.number(version, Unit::Plain));
    }
}

std::optional<std::size_t> VersionChart::pointAt(QPointF position) const {
    if (m_plot.points.empty() || position.x() < area().left())
        return std::nullopt;
    const auto after =
        std::ranges::upper_bound(m_plot.points, position.x(), {}, [this](const VersionPlot::Point& point) {
            return xOf(static_cast<double>(point.version) - 0.5);
        });
    return std::max<std::ptrdiff_t>(after - m_plot.points.begin() - 1, 0);
}

void VersionChart::pointTo(std::optional<std::size_t> point) {
    if (point == std::exchange(m_pointed, point))
        return;
    update();
    setCursor(point ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!point) {
        QToolTip::hideText();
        return;
    }
    const VersionPlot::Point& shown = m_plot.points[*point];
    QStringList lines{tr("Version %1").arg(shown.version), shown.tip};
    for (std::size_t lane = 0; lane < m_plot.lanes.size(); ++lane)
        lines += m_plot.lanes[lane].title + ": " + m_wording.figure(shown.values[lane], m_plot.lanes[lane].unit);
    setAccessibleDescription(lines.join(u'\n'));
    QToolTip::showText(mapToGlobal(positionOf(*point)), plainTip(lines.join(u'\n')), this);
}

QSize VersionChart::sizeHint() const {
    return {em(30), em(13)};
}

QSize VersionChart::minimumSizeHint() const {
    return {em(16), em(10.5)};
}

void VersionChart::mouseMoveEvent(QMouseEvent* event) {
    pointTo(pointAt(event->position()));
}

void VersionChart::mousePressEvent(QMouseEvent* event) {
    if (const auto point = pointAt(event->position()); point && event->button() == Qt::LeftButton)
        emit versionChosen(m_plot.points[*point].version);
}

void VersionChart::leaveEvent(QEvent*) {
    pointTo(std::nullopt);
}

void VersionChart::keyPressEvent(QKeyEvent* event) {
    const std::size_t count = m_plot.points.size();
    if (event->key() == Qt::Key_Right && count > 0)
        pointTo(m_pointed ? std::min(*m_pointed + 1, count - 1) : 0);
    else if (event->key() == Qt::Key_Left && count > 0)
        pointTo(std::max<std::size_t>(m_pointed.value_or(count), 1) - 1);
    else if (event->key() == Qt::Key_Return && m_pointed)
        emit versionChosen(m_plot.points[*m_pointed].version);
    else
        QWidget::keyPressEvent(event);
}

} // namespace plumbline::ui
