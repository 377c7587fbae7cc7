#include "ui/profile/GraphView.h"

#include "ui/charts/ChartParts.h"
#include "ui/profile/Minimap.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Layouts.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QGraphicsItem>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace plumbline::ui {
namespace {

constexpr double zoomStep = 1.25;
constexpr double readableZoom = 0.8;

} // namespace

GraphView::GraphView(const QString& name, const QString& title)
    : m_tools(new QWidget(this)), m_minimap(new Minimap(*this)) {
    setObjectName(name);
    setAccessibleName(title);
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate);
    offerImageExport(this);

    QBoxLayout* going = makeRow(nullptr, 2);
    going->addWidget(makeIconButton("clock", tr("Go to the costliest"), [this] { selectCostliest(); }));
    going->addWidget(makeIconButton("fit", tr("Fit"), [this] { fit(); }));
    QBoxLayout* zooming = makeRow(nullptr, 2);
    zooming->addWidget(makeIconButton("minus", tr("Zoom out"), [this] { zoomBy(1 / zoomStep); }));
    zooming->addWidget(makeIconButton("plus", tr("Zoom in"), [this] { zoomBy(zoomStep); }));
    QBoxLayout* tools = makeColumn(m_tools, 2);
    tools->setContentsMargins(6, 6, 0, 6);
    tools->addLayout(going);
    tools->addLayout(zooming);
    tools->addWidget(m_minimap, 1);
    placeTools();

    connect(m_minimap, &Minimap::pointed, this, [this](QPointF inScene) {
        m_moved = true;
        centerOn(inScene);
    });
    for (const QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        connect(bar, &QScrollBar::actionTriggered, this, [this] { m_moved = true; });
}

void GraphView::setGraph(Graph graph) {
    const bool same = std::ranges::equal(graph, m_graph, [](const GraphNode& a, const GraphNode& b) {
        return a.key == b.key && a.title == b.title && a.subtitle == b.subtitle;
    });
    if (!same) {
        m_moved = false;
        selectNode(std::nullopt);
    }
    changeGraph(std::move(graph));
}

void GraphView::changeGraph(Graph graph) {
    if (graph == m_graph)
        return;
    const GraphCard* selected = cardOf(m_selected);
    const QRectF wasAt = selected ? selected->rect : QRectF();
    m_graph = std::move(graph);
    buildScene();
    selected = cardOf(m_selected);
    if (m_selected && !selected)
        selectNode(std::nullopt);
    else if (selected && selected->rect != wasAt)
        centerOn(selected->rect.center());
    frameFirstView();
}

int GraphView::usableWidth() const {
    return width() - m_tools->width() - verticalScrollBar()->sizeHint().width() - 4;
}

void GraphView::buildScene() {
    // A small graph is drawn larger, if all of it then still fits.
    constexpr std::size_t fewNodes = 30;
    m_drawnSize = {usableWidth(), height()};
    for (const double scale : {1.5, 1.25, 1.0}) {
        if (scale > 1 && m_graph.size() > fewNodes)
            continue;
        m_cards.clear();
        scene()->clear();
        m_cards = drawGraph(*scene(), m_graph, usableWidth() / scale);
        m_fullZoom = scale;
        if (sceneRect().width() * scale <= usableWidth() + 1 && sceneRect().height() * scale < height() - 2)
            break;
    }
    if (const GraphCard* card = cardOf(m_selected))
        card->item->setSelected(true);
    m_minimap->update();
}

/// All of it if it can then be read, and otherwise the part that matters most.
void GraphView::frameFirstView() {
    if (m_moved || m_cards.empty())
        return;
    constexpr double nearlyWhole = 0.9;
    const double fittingWidth = std::clamp(usableWidth() / sceneRect().width(), readableZoom, 1.0);
    setZoom(fittingZoom() >= nearlyWhole * fittingWidth ? std::max(fittingZoom(), readableZoom) : fittingWidth);
    // Costs gather at the leaves, and what reads them is above.
    const QRectF card = cardOf(m_selected.value_or(costliest().value_or(m_graph.front().key)))->rect;
    centerOn(card.center() - QPointF(0, viewport()->height() / zoom() / 6));
}

const GraphCard* GraphView::cardOf(std::optional<std::int64_t> key) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(m_graph, key, &GraphNode::key) - m_graph.begin());
    return index < m_cards.size() ? &m_cards[index] : nullptr;
}

void GraphView::selectNode(std::optional<std::int64_t> key) {
    const GraphCard* card = cardOf(key);
    scene()->clearSelection();
    m_selected = card ? key : std::nullopt;
    setAccessibleDescription(card ? m_graph[card - m_cards.data()].tip : QString());
    if (card) {
        card->item->setSelected(true);
        ensureVisible(card->rect, em(1), em(2));
    }
    m_minimap->update();
    emit nodeSelected();
}

QRect GraphView::rectOf(std::int64_t key) const {
    const GraphCard* card = cardOf(key);
    return card ? mapFromScene(card->rect).boundingRect() : QRect();
}

std::optional<std::int64_t> GraphView::costliest() const {
    const auto node = std::ranges::max_element(m_graph, {}, [](const GraphNode& each) {
        return each.cost.transform([](double cost) { return std::abs(cost); });
    });
    return node != m_graph.end() && node->cost ? std::optional(node->key) : std::nullopt;
}

void GraphView::selectCostliest() {
    const std::optional<std::int64_t> key = costliest();
    if (!key)
        return;
    m_moved = false;
    selectNode(key);
    frameFirstView();
}

double GraphView::fittingZoom() const {
    const QSizeF room = maximumViewportSize() - QSize(2, 2);
    return sceneRect().isEmpty()
               ? 1
               : std::min({room.width() / sceneRect().width(), room.height() / sceneRect().height(), m_fullZoom});
}

void GraphView::fit() {
    m_moved = true;
    setZoom(fittingZoom());
}

void GraphView::zoomBy(double factor) {
    m_moved = true;
    setZoom(zoom() * factor);
}

void GraphView::setZoom(double zoom) {
    constexpr double closest = 3;
    zoom = std::clamp(zoom, std::clamp(fittingZoom(), 0.01, 0.5), closest);
    setTransform(QTransform::fromScale(zoom, zoom));
    m_minimap->update();
}

std::optional<std::int64_t> GraphView::nodeAt(QPoint position) const {
    const QPointF point = mapToScene(position);
    for (std::size_t i = 0; i < m_cards.size(); ++i)
        if (m_cards[i].rect.contains(point))
            return m_graph[i].key;
    return std::nullopt;
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_moved = true;
    // The scene would drop the selection at the start of a drag.
    setInteractive(false);
    QGraphicsView::mousePressEvent(event);
    setInteractive(true);
    if (const auto key = nodeAt(event->pos()))
        selectNode(key);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    setInteractive(false);
    QGraphicsView::mouseReleaseEvent(event);
    setInteractive(true);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto key = nodeAt(event->pos()))
        emit nodeActivated(*key);
}

/// Selects the nearest node that way.
void GraphView::step(QPointF direction) {
    if (!m_selected) {
        selectNode(m_graph.empty() ? std::nullopt : std::optional(m_graph.front().key));
        return;
    }
    std::pair nearest(std::numeric_limits<double>::max(), *m_selected);
    const QPointF from = cardOf(m_selected)->rect.topLeft();
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        const QPointF offset = m_cards[i].rect.topLeft() - from;
        const double ahead = QPointF::dotProduct(offset, direction);
        constexpr double sidewaysCost = 8;
        if (ahead > 0)
            nearest = std::min(nearest, {ahead + sidewaysCost * (offset.manhattanLength() - ahead), m_graph[i].key});
    }
    selectNode(nearest.second);
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Up: step({0, -1}); break;
    case Qt::Key_Down: step({0, 1}); break;
    case Qt::Key_Left: step({-1, 0}); break;
    case Qt::Key_Right: step({1, 0}); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(zoomStep); break;
    case Qt::Key_Minus: zoomBy(1 / zoomStep); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_selected)
            emit nodeActivated(*m_selected);
        break;
    default: QGraphicsView::keyPressEvent(event);
    }
}

void GraphView::wheelEvent(QWheelEvent* event) {
    m_moved = true;
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    setTransformationAnchor(AnchorUnderMouse);
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
    setTransformationAnchor(AnchorViewCenter);
}

void GraphView::placeTools() {
    const int toolsWidth = std::max(m_tools->sizeHint().width(), em(4.4));
    m_tools->setGeometry(0, 0, toolsWidth, height());
    if (viewportMargins().left() != toolsWidth)
        setViewportMargins(toolsWidth, 0, 0, 0);
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    // A scroll bar that comes or goes resizes only the viewport.
    if (m_drawnSize == QSize(usableWidth(), height()))
        return;
    placeTools();
    buildScene();
    if (const GraphCard* card = cardOf(m_selected))
        ensureVisible(card->rect, 0, 0);
    frameFirstView();
}

void GraphView::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    // Layouts give it its size only after this.
    QMetaObject::invokeMethod(this, &GraphView::frameFirstView, Qt::QueuedConnection);
}

void GraphView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        placeTools();
        buildScene();
    }
}

void GraphView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    m_minimap->update();
}

void GraphView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, theme().surface);
}

} // namespace plumbline::ui
