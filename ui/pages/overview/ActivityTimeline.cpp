#include "ui/pages/overview/ActivityTimeline.h"

#include "ui/charts/ChartParts.h"
#include "ui/models/Terms.h"
#include "ui/theme/PlainTip.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace plumbline::ui {
namespace {

constexpr double timelineHeadingEms = 1.6;
constexpr double timelineAxisEms = 1.3;

QColor plainColour(bool isPool) {
    return isPool ? theme().fill(Tone::Muted) : theme().fill(Tone::Accent);
}

QColor troubleColour(bool isPool) {
    return theme().fill(isPool ? Tone::Warn : Tone::Fail);
}

PageId pageListing(Subject subject) {
    return subject == Subject::Job ? PageId::Jobs : PageId::Queries;
}

} // namespace

ActivityTimeline::ActivityTimeline() {
    setObjectName("activityTimeline");
    setAccessibleName(tr("Timeline"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    offerImageExport(this);
}

void ActivityTimeline::setActivity(const Activity& activity, const Wording& wording) {
    if (activity.slices.count != m_slices.count || activity.slices.firstMs != m_slices.firstMs)
        m_slice = m_anchor = -1;
    m_slices = activity.slices;
    m_poolsLeftOut = activity.poolsLeftOut;
    m_wording = wording;
    setChartSpan(this, {m_slices.firstMs, m_slices.endMs()}, wording);
    m_lanes.clear();
    for (const auto& [subject, engine, starts] : activity.engines) {
        Lane lane{.title = titleOf(engine), .page = pageListing(subject), .filter = {.engine = engine}};
        std::int64_t total = 0;
        for (const auto& [succeeded, failed, other] : starts) {
            lane.plain.push_back(succeeded + other);
            lane.trouble.push_back(failed);
            total += succeeded + failed + other;
        }
        lane.summary = wording(subject == Subject::Job
                                   ? (total == 1 ? Message::tr("1 job") : Message::tr("%1 jobs").count(total))
                                   : (total == 1 ? Message::tr("1 query") : Message::tr("%1 queries").count(total)));
        m_lanes.push_back(std::move(lane));
    }
    for (const auto& [subject, pool, running, queued] : activity.pools) {
        const QString unnamed = subject == Subject::Job ? tr("No queue") : tr("No pool");
        m_lanes.push_back({.title = pool.empty() ? unnamed : wording.name(NameKind::Job, pool),
                           .summary = tr("Peak: %1").arg(wording.figure(std::ranges::max(running), Unit::Count)),
                           .isPool = true,
                           .page = pageListing(subject),
                           .filter = {.pool = pool},
                           .plain = running,
                           .trouble = queued});
        if (const std::int64_t most = std::ranges::max(queued); most > 0)
            m_lanes.back().summary += tr(", %1 queued").arg(wording.figure(most, Unit::Count));
    }
    m_lane = std::clamp(m_lane, 0, std::max(static_cast<int>(m_lanes.size()) - 1, 0));
    m_titleWidth = std::max(widthFor(&Lane::title), em(8));
    m_summaryWidth = widthFor(&Lane::summary);
    updateGeometry();
    update();
}

void ActivityTimeline::setMarkers(std::vector<Marker> markers) {
    m_markers = std::move(markers);
    update();
}

int ActivityTimeline::widthFor(QString Lane::* text) const {
    const QFontMetrics metrics(chartFont());
    int widest = 0;
    for (const Lane& lane : m_lanes)
        widest = std::max(widest, metrics.horizontalAdvance(lane.*text));
    return std::min(widest + em(0.7), em(12));
}

int ActivityTimeline::laneHeight() const {
    const int roomy = window()->height() / 4 / std::max(static_cast<int>(m_lanes.size()), 1);
    return std::clamp(roomy - em(0.5), em(1), em(2.2));
}

QSize ActivityTimeline::sizeHint() const {
    const int lanes = std::max(static_cast<int>(m_lanes.size()), 1);
    return {em(30), em(timelineHeadingEms) + lanes * laneHeight() + em(0.4) + em(timelineAxisEms)};
}

QRectF ActivityTimeline::laneRect(int lane) const {
    const double room = height() - em(timelineHeadingEms) - em(0.4) - em(timelineAxisEms);
    const double each = room / std::max<double>(static_cast<double>(m_lanes.size()), 1);
    const bool isPool = lane < std::ssize(m_lanes) && m_lanes[lane].isPool;
    return {static_cast<double>(m_titleWidth), em(timelineHeadingEms) + lane * each + (isPool ? em(0.4) : 0),
            std::max(width() - m_titleWidth - m_summaryWidth - 0.0, 1.0), each};
}

double ActivityTimeline::xOf(std::int64_t timeMs) const {
    const QRectF area = laneRect(0);
    return area.left() + area.width() * static_cast<double>(timeMs - m_slices.firstMs) /
                             static_cast<double>(m_slices.endMs() - m_slices.firstMs);
}

QPoint ActivityTimeline::positionOf(int lane, std::int64_t timeMs) const {
    return {qRound(xOf(timeMs)), qRound(laneRect(lane).center().y())};
}

TimeRange ActivityTimeline::rangeOf(int first, int last) const {
    return {m_slices.startOf(std::min(first, last)), m_slices.startOf(std::max(first, last) + 1)};
}

void ActivityTimeline::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QString title = tr("Timeline");
    paintChartHeading(painter, QRectF(0, 0, width(), em(1.3)), title,
                      {{tr("Started"), plainColour(false)},
                       {tr("Failed"), troubleColour(false)},
                       {tr("Running at once"), plainColour(true)},
                       {tr("Queued"), troubleColour(true)}});
    painter.setFont(chartFont());
    painter.setPen(theme().ink(Tone::Muted));
    if (m_lanes.empty())
        return painter.drawText(laneRect(0), Qt::AlignCenter, tr("Nothing started in this time."));
    painter.drawText(QRectF(laneRect(0).left(), 0, width(), em(1.3)), Qt::AlignVCenter,
                     m_anchor >= 0 && m_anchor != m_slice ? titleOf(m_wording, rangeOf(m_anchor, m_slice))
                     : isExportingChart()                 ? QString()
                                                          : tr("Drag to set the time range."));
    if (m_slice >= 0) {
        const TimeRange range = rangeOf(m_anchor >= 0 ? m_anchor : m_slice, m_slice);
        painter.fillRect(QRectF(QPointF(xOf(*range.sinceMs), laneRect(0).top()),
                                QPointF(xOf(*range.untilMs), height() - em(timelineAxisEms))),
                         theme().selection);
    }
    paintAxis(painter);
    for (int lane = 0; lane < std::ssize(m_lanes); ++lane)
        paintLane(painter, lane);
    paintMarkers(painter);
}

void ActivityTimeline::paintLane(QPainter& painter, int index) const {
    const Lane& lane = m_lanes[index];
    const QRectF area = laneRect(index).adjusted(0, 2, 0, 0);
    const auto write = [&](const QString& text, double left, double room, Tone tone) {
        painter.setPen(theme().ink(tone));
        painter.drawText(QRectF(left, area.top() - 2, room, area.height() + 4), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(room)));
    };
    const bool pointed = index == m_lane && m_slice >= 0;
    write(lane.title, 0, area.left() - em(0.5), pointed ? Tone::Accent : Tone::Text);
    write(lane.summary, area.right() + em(0.5), m_summaryWidth - em(0.5), Tone::Muted);
    painter.fillRect(QRectF(area.left(), area.bottom() - 1, area.width(), 1), theme().border);

    std::int64_t largest = 1;
    for (std::size_t slice = 0; slice < m_slices.count; ++slice)
        largest = std::max(largest, lane.plain[slice] + lane.trouble[slice]);
    const auto lengthOf = [&](std::int64_t value) {
        return value == 0
                   ? 0
                   : std::max(qRound(area.height() * static_cast<double>(value) / static_cast<double>(largest)), 2);
    };
    for (std::size_t slice = 0; slice < m_slices.count; ++slice) {
        const int left = qRound(xOf(m_slices.startOf(slice)));
        const int room = qRound(xOf(m_slices.startOf(slice + 1))) - left;
        const int breadth = room > 3 && !lane.isPool ? room - 1 : room;
        const int plain = lengthOf(lane.plain[slice]);
        const int trouble = lengthOf(lane.trouble[slice]);
        const int bottom = qRound(area.bottom());
        painter.fillRect(left, bottom - plain, breadth, plain, plainColour(lane.isPool));
        painter.fillRect(left, bottom - plain - trouble, breadth, trouble, troubleColour(lane.isPool));
    }
}

void ActivityTimeline::paintAxis(QPainter& painter) const {
    const QRectF area = laneRect(0);
    const double bottom = height() - em(timelineAxisEms);
    const std::vector<Tag> tags = markerTags(painter.fontMetrics());
    painter.setPen(theme().ink(Tone::Muted));
    for (const auto& [timeMs, label] : timeTicks(m_slices.firstMs, m_slices.endMs(), qRound(area.width()) / em(3.5))) {
        painter.fillRect(QRectF(xOf(timeMs), area.top(), 1, bottom - area.top()), theme().raised);
        const QRectF place =
            painter.boundingRect(QRectF(xOf(timeMs), bottom, 0, em(timelineAxisEms)), Qt::AlignCenter, label);
        if (std::ranges::none_of(tags, [&place](const Tag& tag) { return tag.place.intersects(place); }))
            painter.drawText(place, Qt::AlignCenter, label);
    }
    if (m_poolsLeftOut > 0)
        painter.drawText(QRectF(0, bottom, area.left(), em(timelineAxisEms)), Qt::AlignVCenter,
                         tr("Other pools: %1").arg(m_poolsLeftOut));
}

std::vector<ActivityTimeline::Tag> ActivityTimeline::markerTags(const QFontMetrics& metrics) const {
    std::vector<Tag> tags;
    for (const auto& [timeMs, label] : m_markers) {
        QRectF place(0, height() - em(timelineAxisEms) + 1, metrics.horizontalAdvance(label) + em(0.8),
                     em(timelineAxisEms) - 2);
        place.moveLeft(xOf(timeMs) - place.width() / 2);
        if (timeMs >= m_slices.firstMs && timeMs < m_slices.endMs() &&
            std::ranges::none_of(tags, [&place](const Tag& other) { return other.place.intersects(place); }))
            tags.push_back({place, label});
    }
    return tags;
}

void ActivityTimeline::paintMarkers(QPainter& painter) const {
    for (const auto& [tag, label] : markerTags(painter.fontMetrics())) {
        painter.setPen(QPen(theme().ink(Tone::Text), 1, Qt::DashLine));
        painter.drawLine(QPointF(tag.center().x(), laneRect(0).top()), QPointF(tag.center().x(), tag.top()));
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().surface, 0));
        painter.setBrush(theme().ink(Tone::Text));
        painter.drawRoundedRect(tag, 4, 4);
        painter.drawText(tag, Qt::AlignCenter, label);
        painter.restore();
    }
}

void ActivityTimeline::pointAt(int lane, int slice) {
    if (m_lanes.empty())
        return;
    m_lane = std::clamp(lane, 0, static_cast<int>(m_lanes.size()) - 1);
    m_slice = std::clamp(slice, 0, static_cast<int>(m_slices.count) - 1);
    update();
    if (m_anchor >= 0)
        return QToolTip::hideText();
    const Lane& pointed = m_lanes[m_lane];
    const std::int64_t trouble = pointed.trouble[m_slice];
    const QString figures =
        (pointed.isPool ? tr("At most %1 running, %2 queued") : tr("%1 started, %2 failed"))
            .arg(m_wording.figure(pointed.plain[m_slice] + (pointed.isPool ? 0 : trouble), Unit::Count),
                 m_wording.figure(trouble, Unit::Count));
    setAccessibleDescription(
        QStringList{pointed.title, titleOf(m_wording, rangeOf(m_slice, m_slice)), figures}.join(u'\n'));
    QToolTip::showText(mapToGlobal(positionOf(m_lane, m_slices.startOf(m_slice))), plainTip(accessibleDescription()),
                       this);
}

void ActivityTimeline::pointAt(QPointF position) {
    int lane = 0;
    while (lane + 1 < std::ssize(m_lanes) && position.y() >= laneRect(lane).bottom())
        ++lane;
    const double share = (position.x() - laneRect(0).left()) / laneRect(0).width();
    pointAt(lane, static_cast<int>(std::clamp(share, 0.0, 1.0) * static_cast<double>(m_slices.count)));
}

void ActivityTimeline::choose() {
    const int anchor = std::exchange(m_anchor, -1);
    update();
    if (m_slice < 0 || m_lanes.empty())
        return;
    if (anchor >= 0 && anchor != m_slice) {
        emit rangeDragged(rangeOf(anchor, m_slice));
        return;
    }
    const Lane& lane = m_lanes[m_lane];
    const auto busy = [&lane](int slice) { return slice >= 0 && lane.plain[slice] + lane.trouble[slice] > 0; };
    if (!busy(m_slice))
        return;
    // What runs in a pool may have started earlier, but not before the pool was last idle.
    int first = m_slice;
    while (lane.isPool && busy(first - 1))
        --first;
    Filter filter = lane.filter;
    filter.time = rangeOf(first, m_slice);
    emit rowsRequested(lane.page, filter);
}

void ActivityTimeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    pointAt(event->position());
    m_anchor = m_slice;
}

void ActivityTimeline::mouseMoveEvent(QMouseEvent* event) {
    pointAt(event->position());
}

void ActivityTimeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || m_anchor < 0)
        return;
    pointAt(event->position());
    choose();
}

void ActivityTimeline::resizeEvent(QResizeEvent*) {
    updateGeometry(); // its height follows the window's
}

void ActivityTimeline::leaveEvent(QEvent*) {
    m_slice = m_anchor = -1;
    update();
}

void ActivityTimeline::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_anchor = !event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : m_anchor >= 0 ? m_anchor : m_slice;
        pointAt(m_lane, m_slice + (key == Qt::Key_Left ? -1 : 1));
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        pointAt(m_lane + (key == Qt::Key_Up ? -1 : 1), m_slice);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        choose();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace plumbline::ui
