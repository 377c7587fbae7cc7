#include "ui/profile/Minimap.h"

#include "ui/profile/GraphView.h"

#include <QMouseEvent>
#include <QPainter>

#include <QGraphicsItem>
#include <algorithm>
#include <cmath>

namespace plumbline::ui {

Minimap::Minimap(const GraphView& view) : m_view(view) {
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
}

/// The map is narrow, so it is stretched downwards as far as its cards still look like cards.
QTransform Minimap::fromScene() const {
    constexpr double mostStretch = 2.5;
    const QRectF scene = m_view.sceneRect();
    if (scene.isEmpty())
        return {};
    const double across = (width() - 2) / scene.width();
    const double down = std::min((height() - 2) / scene.height(), across * mostStretch);
    return QTransform::fromTranslate(1, 1).scale(across, down).translate(-scene.left(), -scene.top());
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const QRectF inView = m_view.mapToScene(m_view.viewport()->rect().adjusted(-2, -2, 2, 2)).boundingRect();
    if (m_view.cards().empty() || inView.contains(m_view.sceneRect()))
        return;
    const Theme& colours = theme();
    const QTransform map = fromScene();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(map.mapRect(m_view.sceneRect()), colours.raised);
    const QColor plain = blend(colours.raised, colours.ink(Tone::Muted), 0.35);
    const bool searched = std::ranges::any_of(m_view.graph(), &GraphNode::faded);
    for (std::size_t i = 0; i < m_view.cards().size(); ++i) {
        const GraphCard& card = m_view.cards()[i];
        const GraphNode& node = m_view.graph()[i];
        QColor colour = blend(plain, colours.fill(card.heat < 0 ? Tone::Pass : Tone::Warn), std::abs(card.heat));
        if (searched)
            colour = node.faded ? colours.border : colours.fill(Tone::Accent);
        QRectF rect = map.mapRect(card.rect);
        rect.setHeight(std::max(rect.height(), 1.5));
        painter.fillRect(rect, colour);
        if (isFlagged(node.badge) || card.item->isSelected()) {
            painter.setPen(QPen(colours.ink(isFlagged(node.badge) ? toneOf(node.badge) : Tone::Text), 1.2));
            painter.drawRect(rect);
        }
    }
    QColor veil = colours.fill(Tone::Accent);
    painter.setPen(QPen(veil, 1.2));
    veil.setAlphaF(0.1F);
    painter.setBrush(veil);
    painter.drawRoundedRect(map.mapRect(inView & m_view.sceneRect()), 2, 2);
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        emit pointed(fromScene().inverted().map(event->position()));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace plumbline::ui
