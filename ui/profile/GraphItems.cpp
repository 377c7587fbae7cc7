#include "ui/profile/GraphItems.h"

#include "ui/theme/Eliding.h"
#include "ui/theme/PlainTip.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QGraphicsScene>
#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionGraphicsItem>

#include <algorithm>
#include <cmath>
#include <map>

namespace plumbline::ui {
namespace {

constexpr double narrowestCardEm = 11.5;
constexpr double roomyCardEm = 14.5;
constexpr double widestCardEm = 28;
constexpr double cardHeightEm = 3.3;
constexpr double noteLineEm = 1.0;
constexpr double columnGapEm = 1.7;
constexpr double rowGapEm = 1.0;
constexpr double frameMarginEm = 0.35;
constexpr double frameTitleEm = 1.1;
constexpr double sceneMarginEm = 0.8;
/// Where an arrow from below meets a card, as a share of its width: to the right of a frame's title.
constexpr double arrowShare = 0.85;

QFont cardFont(double scale, bool bold = false) {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    return font;
}

bool isReadable(const QPainter& painter) {
    constexpr double smallestReadable = 0.3;
    return QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter.worldTransform()) >= smallestReadable;
}

/// Draws at the left or right of `line`, and takes that room from it.
void writeOnLine(QPainter& painter, QRectF& line, const QString& text, const QColor& ink, bool atRight = false) {
    const QFontMetrics metrics(painter.font());
    const QString shown = elidedLine(metrics, text.simplified(), static_cast<int>(line.width()));
    painter.setPen(ink);
    const Qt::Alignment alignment = (atRight ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
    painter.drawText(line, static_cast<int>(alignment.toInt()) | Qt::TextSingleLine, shown);
    const double taken = shown.isEmpty() ? 0 : metrics.horizontalAdvance(shown) + em(0.3);
    line.adjust(atRight ? 0 : taken, 0, atRight ? -taken : 0, 0);
}

void paintIcon(QPainter& painter, const QIcon& shown, const QRectF& place) {
    const QPixmap picture = shown.pixmap(em(3), em(3));
    painter.drawPixmap(place, picture, picture.rect());
}

double heightOfCard(const GraphNode& node) {
    const int noteLines = node.note.title.isEmpty() ? 0 : node.note.text.isEmpty() ? 1 : 2;
    return em(cardHeightEm) + (noteLines > 0 ? em(0.3) + noteLines * em(noteLineEm) : 0);
}

class CardItem final : public QGraphicsItem {
public:
    CardItem(GraphNode node, const QRectF& rect, double heat)
        : m_node(std::move(node)), m_card({}, rect.size()), m_heat(heat) {
        setPos(rect.topLeft());
        setToolTip(plainTip(m_node.tip));
        setFlag(ItemIsSelectable);
        setAcceptedMouseButtons(Qt::NoButton); // the view selects, so that a drag can start anywhere
        setOpacity(m_node.faded ? 0.3 : 1);
    }

    [[nodiscard]] QRectF boundingRect() const override { return m_card.marginsAdded(QMarginsF(1, 1, 1, 1) * em(0.7)); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        const Theme& colours = theme();
        QPainterPath outline;
        outline.addRoundedRect(m_card, 6, 6);
        painter->fillPath(outline, colourOfHeat(m_heat));
        if (!m_node.note.title.isEmpty())
            paintNote(*painter, outline);
        const bool flagged = isFlagged(m_node.badge);
        QPen pen = flagged ? QPen(colours.fill(toneOf(m_node.badge)), 1.5)
                           : QPen(blend(colours.border, colours.ink(Tone::Muted), m_node.gone ? 1 : 0.3), 1);
        pen.setStyle(m_node.gone ? Qt::DashLine : Qt::SolidLine);
        painter->strokePath(outline, pen);
        if (isSelected()) {
            painter->setPen(QPen(colours.fill(Tone::Accent), 2.5));
            painter->drawRoundedRect(m_card.adjusted(-2.5, -2.5, 2.5, 2.5), 8, 8);
        }
        if (isReadable(*painter))
            paintText(*painter);
        if (flagged && m_node.note.title.isEmpty())
            paintBadge(*painter);
    }

private:
    void paintText(QPainter& painter) const {
        const Theme& colours = theme();
        const QColor ink = colours.ink(Tone::Text);
        const double warmth = std::abs(m_heat);
        const QColor faint = blend(colours.ink(Tone::Muted), ink, warmth);
        const double lineHeight = (em(cardHeightEm) - 2 * em(0.2)) / 3.0;
        const auto lineAt = [&](int row) {
            return QRectF(em(0.45), em(0.2) + row * lineHeight, m_card.width() - 2 * em(0.45), lineHeight);
        };
        painter.setFont(cardFont(0.9));
        QRectF line = lineAt(1);
        // Of a long "database.table", the table says more.
        const bool isName = m_node.subtitle.contains(u'.') && !m_node.subtitle.contains(u' ');
        const int room = static_cast<int>(line.width());
        writeOnLine(painter, line,
                    isName ? painter.fontMetrics().elidedText(m_node.subtitle, Qt::ElideLeft, room - 2)
                           : m_node.subtitle,
                    m_node.gone ? faint : ink);
        line = lineAt(2);
        painter.setFont(cardFont(0.9, warmth > 0.4));
        if (!m_node.compared ||
            painter.fontMetrics().horizontalAdvance(m_node.figures + m_node.costText) + em(0.5) <= line.width())
            writeOnLine(painter, line, m_node.costText, ink, true);
        painter.setFont(cardFont(0.9));
        const bool crowded =
            m_node.doubtful &&
            painter.fontMetrics().horizontalAdvance(m_node.figures + m_node.remark) + em(1) > line.width();
        writeOnLine(painter, line, crowded ? m_node.figures.section(u' ', 0, -2) : m_node.figures, faint);
        painter.setFont(cardFont(0.9, m_node.doubtful));
        if (painter.fontMetrics().horizontalAdvance(m_node.remark) + 2 < line.width() || m_node.doubtful)
            writeOnLine(painter, line, m_node.remark,
                        m_node.doubtful ? blend(colours.ink(Tone::Warn), ink, warmth) : faint);
        QFont font = cardFont(0.9, true);
        font.setStrikeOut(m_node.gone);
        painter.setFont(font);
        line = lineAt(0);
        writeOnLine(painter, line, m_node.title, m_node.gone ? faint : ink);
    }

    void paintNote(QPainter& painter, const QPainterPath& outline) const {
        const GraphNote& note = m_node.note;
        const QRectF strip = m_card.adjusted(0, em(cardHeightEm), 0, 0);
        QPainterPath below;
        below.addRect(strip);
        painter.fillPath(outline & below, note.tone == Tone::Muted ? theme().raised : theme().wash(note.tone));
        QRectF line(em(0.45), strip.top() + em(0.15), strip.width() - 2 * em(0.45), em(noteLineEm));
        QRectF next = line.translated(0, line.height());
        paintIcon(painter, icon(note.icon, note.tone), QRectF(line.left(), line.top() + 1, em(0.85), em(0.85)));
        if (!isReadable(painter))
            return;
        line.adjust(em(1.1), 0, 0, 0);
        painter.setFont(cardFont(0.85, true));
        writeOnLine(painter, line, note.title, theme().ink(note.tone));
        painter.setFont(cardFont(0.85));
        writeOnLine(painter, next, note.text, theme().ink(Tone::Text));
    }

    void paintBadge(QPainter& painter) const {
        const double radius = em(0.62);
        const QPointF centre = m_card.topRight() + QPointF(-2, 2);
        painter.setPen(QPen(theme().fill(toneOf(m_node.badge)), 1));
        painter.setBrush(theme().surface);
        painter.drawEllipse(centre, radius, radius);
        const QPointF half = QPointF(radius, radius) * 0.75;
        paintIcon(painter, iconOf(m_node.badge), QRectF(centre - half, centre + half));
    }

    GraphNode m_node;
    QRectF m_card;
    double m_heat;
};

class FrameItem final : public QGraphicsItem {
public:
    FrameItem(QString title, const QRectF& cards, double titleWidth)
        : m_title(std::move(title)),
          m_frame(
              cards.marginsAdded(QMarginsF(1, 0, 1, 1) * em(frameMarginEm)).adjusted(0, -em(frameTitleEm) - 2, 0, 0)),
          m_titleWidth(titleWidth) {
        setAcceptedMouseButtons(Qt::NoButton);
        setZValue(-2);
    }

    [[nodiscard]] QRectF boundingRect() const override { return m_frame.adjusted(-1, -1, 1, 1); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        painter->setPen(QPen(theme().border, 1));
        painter->setBrush(theme().raised);
        painter->drawRoundedRect(m_frame, 8, 8);
        if (!isReadable(*painter))
            return;
        QRectF line(m_frame.left() + em(0.6), m_frame.top(), m_titleWidth, em(frameTitleEm));
        painter->setFont(cardFont(0.8));
        const bool fits = painter->fontMetrics().horizontalAdvance(m_title) < line.width();
        writeOnLine(*painter, line, fits ? m_title : m_title.section(" · ", 0, 0), theme().ink(Tone::Muted));
    }

private:
    QString m_title;
    QRectF m_frame;
    double m_titleWidth;
};

class EdgeItem final : public QGraphicsPathItem {
public:
    EdgeItem(const QPainterPath& route, QPointF direction, double weight) : m_width(1 + 3.5 * weight) {
        const QPointF tip = route.currentPosition();
        const QPointF along = direction * (4 + m_width);
        const QPointF across = QPointF(direction.y(), -direction.x()) * (2.5 + m_width * 0.75);
        m_head = {tip, tip - along + across, tip - along - across};
        QPainterPath line = route;
        line.setElementPositionAt(line.elementCount() - 1, (tip - along).x(), (tip - along).y());
        setPath(line);
        setZValue(-1);
    }

    [[nodiscard]] QRectF boundingRect() const override {
        return path().controlPointRect().united(m_head.boundingRect()).adjusted(-m_width, -m_width, m_width, m_width);
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        const QColor ink = blend(theme().surface, theme().ink(Tone::Muted), 0.75);
        painter->strokePath(path(), QPen(ink, m_width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter->setPen(Qt::NoPen);
        painter->setBrush(ink);
        painter->drawPolygon(m_head);
    }

private:
    double m_width;
    QPolygonF m_head;
};

/// `adjacent` says that the layout has left the direct way between the two clear.
QGraphicsItem* makeEdgeItem(const QRectF& source, const QRectF& target, double weight, bool adjacent) {
    QPainterPath route;
    const double arrowX = source.left() + source.width() * arrowShare;
    if (adjacent && source.left() < target.right()) {
        route.moveTo(arrowX, source.top());
        route.lineTo(arrowX, target.bottom());
        return new EdgeItem(route, {0, -1}, weight);
    }
    // Other edges keep to the gaps between the cards.
    const double gutter = target.right() + em(columnGapEm) * 0.6;
    const double middle = em(cardHeightEm) / 2.0;
    if (adjacent) {
        route.moveTo(source.left(), source.top() + middle);
    } else {
        route.moveTo(arrowX + em(0.6), source.top());
        route.lineTo(arrowX + em(0.6), source.top() - em(rowGapEm) / 2.0);
    }
    route.lineTo(gutter, route.currentPosition().y());
    route.lineTo(gutter, target.top() + middle);
    route.lineTo(target.right(), target.top() + middle);
    return new EdgeItem(route, {-1, 0}, weight);
}

/// From -1 to 1 for each node. The root lets the small ones show too.
std::vector<double> weightsOf(const Graph& graph, std::optional<double> GraphNode::* figure, double power) {
    double largest = 0;
    for (const GraphNode& node : graph)
        largest = std::max(largest, std::abs((node.*figure).value_or(0)));
    std::vector<double> weights(graph.size());
    for (std::size_t i = 0; largest > 0 && i < graph.size(); ++i) {
        const double value = (graph[i].*figure).value_or(0);
        weights[i] = std::copysign(std::pow(std::abs(value) / largest, power), value);
    }
    return weights;
}

/// A row has room above it if a frame begins there, and is as high as its highest card.
std::vector<QRectF> cardRectsOf(const Graph& graph, const GraphLayout& layout, double cardWidth) {
    std::vector<double> heights(layout.size.height());
    std::vector<double> tops(heights.size());
    for (std::size_t i = 0; i < graph.size(); ++i)
        heights[layout.cells[i].y()] = std::max(heights[layout.cells[i].y()], heightOfCard(graph[i]));
    for (const GraphLayout::Framed& frame : layout.frames)
        tops[frame.cells.top()] = em(frameTitleEm);
    for (std::size_t row = 1; row < tops.size(); ++row)
        tops[row] += tops[row - 1] + heights[row - 1] + em(rowGapEm);
    std::vector<QRectF> rects;
    rects.reserve(graph.size());
    for (std::size_t i = 0; i < graph.size(); ++i)
        rects.emplace_back(layout.cells[i].x() * (cardWidth + em(columnGapEm)), tops[layout.cells[i].y()], cardWidth,
                           heightOfCard(graph[i]));
    return rects;
}

void addFrameItems(QGraphicsScene& scene, const Graph& graph, const GraphLayout& layout,
                   const std::vector<QRectF>& rects) {
    std::map<int, double> bottoms;
    for (std::size_t i = 0; i < graph.size(); ++i)
        bottoms[layout.cells[i].y()] = std::max(bottoms[layout.cells[i].y()], rects[i].bottom());
    for (const GraphLayout::Framed& frame : layout.frames) {
        QRectF cards = rects[frame.top];
        const double titleWidth = cards.width() * arrowShare - em(0.6);
        cards.setWidth(frame.cells.width() * (cards.width() + em(columnGapEm)) - em(columnGapEm));
        cards.setBottom(bottoms[frame.cells.bottom()]);
        scene.addItem(new FrameItem(graph[frame.top].frame->title, cards, titleWidth));
    }
}

void addEdgeItems(QGraphicsScene& scene, const Graph& graph, const GraphLayout& layout,
                  const std::vector<QRectF>& rects) {
    const std::vector<double> weights = weightsOf(graph, &GraphNode::volume, 0.4);
    std::map<std::int64_t, std::size_t> indexOf;
    for (std::size_t i = 0; i < graph.size(); ++i)
        indexOf.emplace(graph[i].key, i);
    for (std::size_t i = 0; i < graph.size(); ++i)
        for (const std::int64_t key : graph[i].inputs)
            if (const auto input = indexOf.find(key); input != indexOf.end() && input->second != i)
                scene.addItem(makeEdgeItem(rects[input->second], rects[i], std::abs(weights[input->second]),
                                           layout.readers[input->second] == i));
}

} // namespace

QColor colourOfHeat(double heat) {
    return heat >= 0 ? theme().heat(heat) : blend(theme().surface, theme().fill(Tone::Pass), -heat * 0.45);
}

std::vector<GraphCard> drawGraph(QGraphicsScene& scene, const Graph& graph, double width) {
    constexpr int enoughColumns = 4;
    const double gap = em(columnGapEm);
    const double room = width - 2 * em(sceneMarginEm) + gap;
    const auto columnsOf = [&](double cardEm) { return static_cast<int>(room / (em(cardEm) + gap)); };
    const GraphLayout layout =
        layOutGraph(graph, std::max({columnsOf(roomyCardEm), std::min(columnsOf(narrowestCardEm), enoughColumns), 1}));
    const double cardWidth = std::clamp<double>(std::floor(room / std::max(layout.size.width(), 1) - gap),
                                                em(narrowestCardEm), em(widestCardEm));
    const std::vector<QRectF> rects = cardRectsOf(graph, layout, cardWidth);
    const std::vector<double> heats = weightsOf(graph, &GraphNode::cost, 0.7);
    std::vector<GraphCard> cards;
    cards.reserve(graph.size());
    QRectF bounds;
    for (std::size_t i = 0; i < graph.size(); ++i) {
        cards.push_back({new CardItem(graph[i], rects[i], heats[i]), rects[i], heats[i]});
        scene.addItem(cards.back().item);
        bounds |= rects[i];
    }
    addEdgeItems(scene, graph, layout, rects);
    addFrameItems(scene, graph, layout, rects);
    bounds.setTop(0);
    scene.setSceneRect(bounds.marginsAdded(QMarginsF(1, 1, 1, 1) * em(sceneMarginEm)));
    return cards;
}

} // namespace plumbline::ui
