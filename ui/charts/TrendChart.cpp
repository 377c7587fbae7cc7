#include "ui/charts/TrendChart.h"

#include "core/model/Calendar.h"
#include "ui/charts/ChartParts.h"
#include "ui/models/Terms.h"
#include "ui/theme/PlainTip.h"

#include <QAreaSeries>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace plumbline::ui {
namespace {

/// A shape for each verdict, so that colour is not all that tells them apart.
void paintPoint(QPainter& painter, QPointF centre, Result result, double radius) {
    painter.setPen(QPen(theme().surface, 1));
    painter.setBrush(theme().fill(toneOf(result)));
    const double reach = radius * 1.45;
    if (result == Result::Fail)
        painter.drawPolygon(QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(centre));
    else if (result == Result::Warn)
        painter.drawPolygon(QPolygonF({{0, -reach}, {reach, radius}, {-reach, radius}}).translated(centre));
    else if (result == Result::Pass)
        painter.drawEllipse(centre, radius, radius);
    if (result != Result::Unknown)
        return;
    painter.setPen(QPen(theme().ink(Tone::Muted), 1.2));
    painter.setBrush(theme().surface);
    painter.drawEllipse(centre, radius * 0.8, radius * 0.8);
}

void paintFailure(QPainter& painter, QPointF centre, double radius) {
    const double reach = std::max<double>(radius * 1.2, em(0.22));
    for (const QPen& pen : {QPen(theme().surface, 4.5), QPen(theme().fill(Tone::Fail), 2.2)}) {
        painter.setPen(pen);
        for (const double side : {-reach, reach})
            painter.drawLine(centre + QPointF(-side, -reach), centre + QPointF(side, reach));
    }
}

std::vector<LegendEntry> trendLegendOf(const TrendPlot& plot) {
    std::vector<LegendEntry> legend;
    if (std::ranges::any_of(plot.points, [](const TrendPlot::Point& point) { return point.median.has_value(); }))
        legend = {{TrendChart::tr("Baseline"), theme().fill(Tone::Pass)},
                  {TrendChart::tr("Healthy band"), blend(theme().surface, theme().fill(Tone::Pass), 0.25)}};
    if (std::ranges::any_of(plot.points, &TrendPlot::Point::failed))
        legend.insert(legend.begin(), {TrendChart::tr("Did not succeed (×)"), theme().fill(Tone::Fail)});
    return legend;
}

QCategoryAxis* makeAxis(double from, double to, bool grid) {
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setRange(from, to);
    axis->setStartValue(from);
    axis->setLabelsFont(chartFont());
    axis->setLabelsColor(theme().ink(Tone::Muted));
    axis->setTruncateLabels(false);
    axis->setGridLineColor(theme().raised);
    axis->setGridLineVisible(grid);
    axis->setLinePenColor(theme().border);
    axis->setLineVisible(!grid);
    return axis;
}

/// Labels are read as markup, and must all differ.
void addTick(QCategoryAxis& axis, const QString& label, double value) {
    QString unique = label.toHtmlEscaped();
    while (axis.categoriesLabels().contains(unique))
        unique += QChar(0x200b);
    axis.append(unique, value);
}

/// A long series is thinned to the lowest and highest of each stretch, which looks the same.
QLineSeries* makeLine(const TrendPlot& plot,
                      const std::function<std::optional<double>(const TrendPlot::Point&)>& valueOf) {
    const std::size_t stretch = plot.points.size() / 500 + 1;
    QList<QPointF> line;
    for (std::size_t first = 0; first < plot.points.size(); first += stretch) {
        QList<QPointF> part;
        for (const TrendPlot::Point& point :
             std::span(plot.points).subspan(first, std::min(stretch, plot.points.size() - first)))
            if (const std::optional<double> value = valueOf(point))
                part += QPointF(static_cast<double>(point.timeMs), *value);
        if (part.isEmpty())
            continue;
        const auto [low, high] = std::ranges::minmax_element(part, {}, &QPointF::y);
        line += *std::min(low, high);
        if (low != high)
            line += *std::max(low, high);
    }
    auto* series = new QLineSeries;
    series->replace(line);
    return series;
}

} // namespace

/// Qt Charts draws the axes, the band and the lines. Points are drawn on top, as it would make an item of each.
class TrendChart::View : public QChartView {
public:
    explicit View(TrendChart* owner) : QChartView(owner), m_owner(owner) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFocusPolicy(Qt::NoFocus);
        setFrameShape(NoFrame);
        setRenderHint(QPainter::Antialiasing);
        setStyleSheet("background: transparent");
        chart()->setBackgroundVisible(false);
        chart()->legend()->hide();
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
    }

    [[nodiscard]] QPointF placeOf(std::int64_t timeMs, double value) const {
        return chart()->mapToPosition({static_cast<double>(timeMs), value});
    }

protected:
    void drawForeground(QPainter* painter, const QRectF&) override {
        const TrendPlot& plot = m_owner->m_plot;
        paintChartHeading(*painter, QRectF(0, 0, width() - 4, em(1.3)), plot.title, trendLegendOf(plot));
        if (plot.points.empty()) {
            painter->setPen(theme().ink(Tone::Muted));
            painter->drawText(rect(), Qt::AlignCenter, TrendChart::tr("Nothing to show"));
            return;
        }
        painter->setPen(QPen(theme().ink(Tone::Text), 1.3, Qt::DotLine));
        for (const EarlierLevel& level : plot.earlierLevels)
            painter->drawLine(lineOf(level));
        paintNotes(*painter, plot);
        QRectF lastTag;
        QRegion tags;
        for (const TrendPlot::Marker& marker : plot.markers) {
            lastTag = paintMarker(*painter, marker, lastTag);
            tags += lastTag.toRect();
        }
        for (const EarlierLevel& level : plot.earlierLevels)
            labelLevel(*painter, level, tags);
        const double room = chart()->plotArea().width() / static_cast<double>(plot.points.size());
        const double radius = std::clamp<double>(room * 0.42, em(0.14), em(0.25));
        QPoint last;
        for (std::size_t i = 0; i < plot.points.size(); ++i) {
            const TrendPlot::Point& point = plot.points[i];
            const QPointF centre = placeOf(point.timeMs, point.value);
            if (!point.failed && (std::exchange(last, centre.toPoint()) != centre.toPoint() || isFlagged(point.result)))
                paintPoint(*painter, centre, point.result, radius);
            if (point.key != plot.currentKey && i != m_owner->m_pointed)
                continue;
            painter->setPen(QPen(theme().ink(point.key == plot.currentKey ? Tone::Accent : Tone::Muted), 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawEllipse(centre, radius + 5, radius + 5);
        }
        // Failures come last, so that no crowd of good runs hides one.
        for (const TrendPlot::Point& point : plot.points)
            if (point.failed)
                paintFailure(*painter, placeOf(point.timeMs, point.value), radius);
    }

private:
    [[nodiscard]] QLineF lineOf(const EarlierLevel& level) const {
        return {placeOf(level.fromMs, level.value), placeOf(level.untilMs, level.value)};
    }

    /// The label gives way to the changes' tags, which have the same figure.
    void labelLevel(QPainter& painter, const EarlierLevel& level, const QRegion& tags) const {
        const QLineF line = lineOf(level);
        painter.setPen(theme().ink(Tone::Text));
        painter.setFont(chartFont());
        const QString label =
            TrendChart::tr("Before: %1").arg(m_owner->m_wording.number(level.value, m_owner->m_plot.unit));
        QRect place = painter.fontMetrics().boundingRect(label);
        place.moveBottomRight(line.p2().toPoint() - QPoint(0, 2));
        if (place.width() < line.length() && !tags.intersects(place))
            painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, label);
    }

    /// Labels go along the top, in a lower row where they would overlap.
    void paintNotes(QPainter& painter, const TrendPlot& plot) const {
        const QRectF area = chart()->plotArea();
        painter.setFont(chartFont());
        QRectF lastTag;
        for (const DateNote& note : plot.notes) {
            if (note.day < dayOf(plot.points.front().timeMs) || note.day > dayOf(plot.points.back().timeMs))
                continue;
            const double x = std::max(placeOf(startOfDay(note.day), 0).x(), area.left());
            painter.setPen(QPen(theme().ink(Tone::Muted), 1, Qt::DotLine));
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
            const QString label = painter.fontMetrics().elidedText(m_owner->m_wording(note.words()), Qt::ElideRight,
                                                                   qRound(area.width() / 3));
            QRectF tag(x, area.top() - em(0.4), painter.fontMetrics().horizontalAdvance(label) + 10, em(1.1));
            if (tag.right() > area.right())
                tag.moveRight(x);
            if (tag.left() < lastTag.right() && lastTag.bottom() + tag.height() < area.center().y())
                tag.moveTop(lastTag.bottom() + 2);
            painter.setPen(theme().border);
            painter.setBrush(theme().raised);
            painter.drawRoundedRect(tag, 4, 4);
            painter.setPen(theme().ink(Tone::Text));
            painter.drawText(tag, Qt::AlignCenter, label);
            lastTag = tag;
        }
    }

    /// Returns where its label went, which is above the last one if they would overlap.
    QRectF paintMarker(QPainter& painter, const TrendPlot::Marker& marker, const QRectF& lastTag) const {
        const QRectF area = chart()->plotArea();
        const double x = placeOf(marker.timeMs, 0).x();
        painter.setPen(QPen(theme().ink(Tone::Accent), 1, Qt::DashLine));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        painter.setFont(chartFont());
        const QString label = painter.fontMetrics().elidedText(marker.label, Qt::ElideRight, qRound(area.width() / 2));
        QRectF tag(x + 3, area.bottom() - em(1.3), painter.fontMetrics().horizontalAdvance(label) + 10, em(1.1));
        if (tag.right() > area.right())
            tag.moveRight(x - 3);
        if (tag.left() < lastTag.right() && lastTag.top() - tag.height() > area.top())
            tag.moveBottom(lastTag.top() - 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().wash(Tone::Accent));
        painter.drawRoundedRect(tag, 4, 4);
        painter.setPen(theme().ink(Tone::Accent));
        painter.drawText(tag, Qt::AlignCenter, label);
        return tag;
    }

    TrendChart* m_owner;
};

TrendChart::TrendChart(const QString& name) : m_view(new View(this)) {
    setObjectName(name);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    offerImageExport(this);
}

void TrendChart::setPlot(TrendPlot plot, const Wording& wording) {
    m_plot = std::move(plot);
    m_wording = wording;
    m_pointed.reset();
    setAccessibleName(m_plot.title);
    setChartSpan(this,
                 m_plot.points.empty() ? TimeRange()
                                       : TimeRange{m_plot.points.front().timeMs, m_plot.points.back().timeMs + 1},
                 wording);
    rebuild();
}

void TrendChart::rebuild() {
    QChart& chart = *m_view->chart();
    chart.removeAllSeries();
    for (QAbstractAxis* axis : chart.axes()) {
        chart.removeAxis(axis);
        delete axis;
    }
    m_view->viewport()->update();
    if (m_plot.points.empty() || !isVisible())
        return;
    chart.setMargins({0, em(1.7), em(0.5), 0});

    double largest = 0;
    for (const TrendPlot::Point& point : m_plot.points)
        largest = std::max({largest, point.value, std::min(point.high.value_or(0), 2 * point.median.value_or(0))});
    const std::vector<double> ticks = valueTicks(largest * 1.03, m_plot.unit, std::clamp(height() / em(2.6), 2, 6));
    QCategoryAxis* values = makeAxis(0, ticks.back(), true);
    values->setStartValue(-1);
    for (const double tick : ticks)
        addTick(*values, m_wording.number(tick, m_plot.unit), tick);

    const auto first = static_cast<double>(m_plot.points.front().timeMs);
    const auto last = static_cast<double>(m_plot.points.back().timeMs);
    const double padding = last > first ? (last - first) * 0.035 : hourMs;
    QCategoryAxis* times = makeAxis(first - padding, last + padding, false);
    for (const TimeTick& tick :
         timeTicks(qRound64(first - padding), qRound64(last + padding / 4), std::max(width() / em(5), 2)))
        addTick(*times, tick.label, static_cast<double>(tick.timeMs));
    chart.addAxis(times, Qt::AlignBottom);
    chart.addAxis(values, Qt::AlignLeft);

    using Point = TrendPlot::Point;
    QLineSeries* upper = makeLine(m_plot, &Point::high);
    QLineSeries* lower = makeLine(m_plot, &Point::low);
    auto* band = new QAreaSeries(upper, lower);
    upper->setParent(band);
    lower->setParent(band);
    QLineSeries* median = makeLine(m_plot, &Point::median);
    QLineSeries* runs =
        makeLine(m_plot, [](const Point& point) { return point.failed ? std::nullopt : std::optional(point.value); });
    for (QAbstractSeries* series : std::array<QAbstractSeries*, 3>{band, median, runs}) {
        chart.addSeries(series);
        series->attachAxis(times);
        series->attachAxis(values);
    }
    band->setPen(QPen(Qt::transparent));
    band->setBrush(theme().wash(Tone::Pass));
    median->setPen(QPen(theme().fill(Tone::Pass), 1.5, Qt::DashLine));
    runs->setPen(QPen(theme().fill(Tone::Muted), 1.2));
    chart.layout()->activate();
}

QPoint TrendChart::positionOf(std::size_t point) const {
    return m_view->placeOf(m_plot.points.at(point).timeMs, m_plot.points.at(point).value).toPoint();
}

std::optional<std::size_t> TrendChart::pointNear(QPoint position) const {
    std::optional<std::size_t> nearest;
    int least = em(1.2);
    for (std::size_t point = 0; point < m_plot.points.size(); ++point) {
        if (const int distance = (positionOf(point) - position).manhattanLength(); distance < least) {
            least = distance;
            nearest = point;
        }
    }
    return nearest;
}

void TrendChart::pointAt(std::optional<std::size_t> point) {
    if (point == std::exchange(m_pointed, point))
        return;
    m_view->viewport()->update();
    setCursor(point ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (!point) {
        QToolTip::hideText();
        return;
    }
    const TrendPlot::Point& shown = m_plot.points[*point];
    QStringList lines{m_wording.figure(shown.timeMs, Unit::Time), m_wording.number(shown.value, m_plot.unit)};
    if (shown.result != Result::Unknown)
        lines.last() += " · " + cellOf(shown.result).text;
    if (shown.median)
        lines += tr("Baseline: %1").arg(m_wording.number(*shown.median, m_plot.unit));
    for (const EarlierLevel& level : m_plot.earlierLevels)
        if (level.fromMs <= shown.timeMs && shown.timeMs <= level.untilMs)
            lines += tr("Before %1: %2")
                         .arg(m_wording.figure(level.fromMs, Unit::Time), m_wording.number(level.value, m_plot.unit));
    for (const DateNote& note : m_plot.notes)
        if (note.day == dayOf(shown.timeMs))
            lines += m_wording(note.words());
    if (!shown.tip.isEmpty())
        lines += shown.tip;
    setAccessibleDescription(lines.join(u'\n'));
    QToolTip::showText(mapToGlobal(positionOf(*point)), plainTip(lines.join(u'\n')), this);
}

QSize TrendChart::sizeHint() const {
    return {em(22), em(12)};
}

QSize TrendChart::minimumSizeHint() const {
    return {em(12), em(9)};
}

void TrendChart::mouseMoveEvent(QMouseEvent* event) {
    pointAt(pointNear(event->pos()));
}

void TrendChart::mousePressEvent(QMouseEvent* event) {
    if (const auto point = pointNear(event->pos()); point && event->button() == Qt::LeftButton)
        emit pointClicked(m_plot.points[*point].key);
}

void TrendChart::keyPressEvent(QKeyEvent* event) {
    const std::size_t count = m_plot.points.size();
    if (event->key() == Qt::Key_Right && count > 0)
        pointAt(m_pointed ? std::min(*m_pointed + 1, count - 1) : 0);
    else if (event->key() == Qt::Key_Left && count > 0)
        pointAt(std::max<std::size_t>(m_pointed.value_or(count), 1) - 1);
    else if (event->key() == Qt::Key_Return && m_pointed)
        emit pointClicked(m_plot.points[*m_pointed].key);
    else
        QWidget::keyPressEvent(event);
}

void TrendChart::resizeEvent(QResizeEvent*) {
    m_pointed.reset();
    m_view->resize(size());
    rebuild();
}

void TrendChart::showEvent(QShowEvent*) {
    rebuild();
}

} // namespace plumbline::ui
