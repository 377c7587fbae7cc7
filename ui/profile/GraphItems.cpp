#include "ui/profile/GraphItems.h"

#include "ui/theme/PlainTip.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QGraphicsItem>
#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionGraphicsItem>

namespace plumbline::ui {
namespace {

constexpr double cardWidthEm = 13.4;
constexpr double cardHeightEm = 3.3;
constexpr double columnGapEm = 1.5;
constexpr double rowGapEm = 1.0;

class CardItem final : public QGraphicsItem {
public:
    CardItem(GraphNode node, QSizeF size, double heat) : m_node(std::move(node)), m_card({}, size), m_heat(heat) {
        setToolTip(plainTip(m_node.tip));
        setFlag(ItemIsSelectable);
        setAcceptedMouseButtons(Qt::NoButton); // the view selects, so that a drag can start anywhere
    }

    [[nodiscard]] QRectF boundingRect() const override { return m_card.marginsAdded(QMarginsF(1, 1, 1, 1) * em(0.7)); }
    [[nodiscard]] bool contains(const QPointF& point) const override { return m_card.contains(point); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        const Theme& colours = theme();
        const bool flagged = isFlagged(m_node.badge);
        if (isSelected()) {
            painter->setPen(QPen(colours.fill(Tone::Accent), 2.5));
            painter->drawRoundedRect(m_card.adjusted(-3, -3, 3, 3), 8, 8);
        }
        painter->setPen(flagged ? QPen(colours.fill(toneOf(m_node.badge)), 1.5)
                                : QPen(blend(colours.border, colours.ink(Tone::Muted), 0.3), 1));
        painter->setBrush(colours.heat(m_heat));
        painter->drawRoundedRect(m_card, 6, 6);
        constexpr double smallestReadable = 0.3;
        if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) >= smallestReadable)
            paintText(*painter);
        if (flagged)
            paintBadge(*painter);
    }

private:
    /// Draws at the left or right of `line`, and takes that room from it.
    static void write(QPainter& painter, QRectF& line, const QString& text, const QColor& ink, bool atRight = false,
                      Qt::TextElideMode elide = Qt::ElideRight) {
        const QFontMetricsF metrics(painter.font());
        const QString shown = metrics.elidedText(text.simplified(), elide, line.width());
        painter.setPen(ink);
        const Qt::Alignment alignment = (atRight ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
        painter.drawText(line, static_cast<int>(alignment.toInt()) | Qt::TextSingleLine, shown);
        const double taken = shown.isEmpty() ? 0 : metrics.horizontalAdvance(shown) + em(0.3);
        line.adjust(atRight ? 0 : taken, 0, atRight ? -taken : 0, 0);
    }

    void paintText(QPainter& painter) const {
        const Theme& colours = theme();
        const QColor ink = colours.ink(Tone::Text);
        const QColor faint = blend(colours.ink(Tone::Muted), ink, m_heat);
        const QRectF inside = m_card.adjusted(em(0.45), em(0.2), -em(0.45), -em(0.2));
        const auto lineAt = [&](int row) {
            return QRectF(inside.left(), inside.top() + row * inside.height() / 3, inside.width(), inside.height() / 3);
        };
        QFont font = QApplication::font();
        font.setPointSizeF(font.pointSizeF() * 0.9);
        font.setHintingPreference(QFont::PreferNoHinting);
        painter.setFont(font);
        QRectF line = lineAt(1);
        write(painter, line, m_node.subtitle, faint, false, Qt::ElideMiddle);
        line = lineAt(2);
        write(painter, line, m_node.costText, ink, true);
        write(painter, line, m_node.figures, ink);
        font.setBold(m_node.doubtful);
        painter.setFont(font);
        write(painter, line, m_node.remark, m_node.doubtful ? blend(colours.ink(Tone::Warn), ink, m_heat) : faint);
        font.setBold(true);
        painter.setFont(font);
        line = lineAt(0).adjusted(0, 0, isFlagged(m_node.badge) ? -em(0.4) : 0, 0);
        write(painter, line, m_node.title, ink);
    }

    void paintBadge(QPainter& painter) const {
        const double radius = em(0.62);
        const QPointF centre = m_card.topRight() + QPointF(-2, 2);
        painter.setPen(QPen(theme().fill(toneOf(m_node.badge)), 1));
        painter.setBrush(theme().surface);
        painter.drawEllipse(centre, radius, radius);
        const QPointF half = QPointF(radius, radius) * 0.75;
        const QPixmap picture = iconOf(m_node.badge).pixmap(em(3), em(3));
        painter.drawPixmap(QRectF(centre - half, centre + half), picture, picture.rect());
    }

    GraphNode m_node;
    QRectF m_card;
    double m_heat;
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

} // namespace

QRectF cardRectAt(QPoint cell) {
    const QSizeF size(em(cardWidthEm), em(cardHeightEm));
    return {QPointF(cell.x() * (size.width() + em(columnGapEm)), cell.y() * (size.height() + em(rowGapEm))), size};
}

QGraphicsItem* makeCardItem(const GraphNode& node, QPoint cell, double heat) {
    auto* item = new CardItem(node, cardRectAt(cell).size(), heat);
    item->setPos(cardRectAt(cell).topLeft());
    return item;
}

QGraphicsItem* makeFrameItem(QPoint top, QPoint bottom) {
    const double margin = em(0.3);
    QPainterPath outline;
    outline.addRoundedRect((cardRectAt(top) | cardRectAt(bottom)).adjusted(-margin, -margin, margin, margin),
                           2 * margin, 2 * margin);
    auto* item = new QGraphicsPathItem(outline);
    item->setPen(QPen(blend(theme().surface, theme().ink(Tone::Muted), 0.6), 1, Qt::DashLine));
    item->setAcceptedMouseButtons(Qt::NoButton);
    item->setZValue(-2);
    return item;
}

QGraphicsItem* makeEdgeItem(QPoint from, QPoint to, double weight, bool straightIsClear) {
    const QRectF source = cardRectAt(from);
    const QRectF target = cardRectAt(to);
    QPainterPath route;
    if (from.x() == to.x() && from.y() > to.y() && straightIsClear) {
        route.moveTo(source.center().x(), source.top());
        route.lineTo(target.center().x(), target.bottom());
        return new EdgeItem(route, {0, -1}, weight);
    }
    // Other edges keep to the gaps between the cards.
    const double gutter = target.right() + em(columnGapEm) * 0.7;
    if (from.x() == to.x() + 1) {
        route.moveTo(source.left(), source.center().y());
        route.lineTo(gutter, source.center().y());
    } else {
        const double lane = source.top() - em(rowGapEm) / 2.0;
        route.moveTo(source.left() + source.width() * 0.75, source.top());
        route.lineTo(route.currentPosition().x(), lane);
        route.lineTo(gutter, lane);
    }
    route.lineTo(gutter, target.center().y());
    route.lineTo(target.right(), target.center().y());
    return new EdgeItem(route, {-1, 0}, weight);
}

} // namespace plumbline::ui
