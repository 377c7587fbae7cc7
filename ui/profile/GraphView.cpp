#include "ui/profile/GraphView.h"

#include "ui/charts/ChartParts.h"
#include "ui/profile/GraphItems.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Layouts.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QGraphicsItem>
#include <QKeyEvent>

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline::ui {
namespace {

constexpr double zoomStep = 1.25;
constexpr double readableZoom = 0.8;

double largestOf(const Graph& graph, std::optional<double> GraphNode::* figure) {
    double largest = 0;
    for (const GraphNode& node : graph)
        largest = std::max(largest, (node.*figure).value_or(0));
    return largest;
}

/// The root lets the small ones show too.
double weightOf(std::optional<double> figure, double largest, double power) {
    return figure > 0 ? std::pow(*figure / largest, power) : 0;
}

/// A frame for each run of cards that stand one above the other and belong to the same one.
void addFrames(QGraphicsScene& scene, const Graph& graph, const std::vector<QPoint>& cells) {
    std::map<std::pair<int, int>, std::int64_t> frames;
    for (std::size_t i = 0; i < graph.size(); ++i)
        if (graph[i].frame)
            frames.emplace(std::pair(cells[i].x(), cells[i].y()), *graph[i].frame);
    for (auto card = frames.begin(); card != frames.end();) {
        const QPoint top(card->first.first, card->first.second);
        const std::int64_t frame = card->second;
        QPoint bottom = top;
        while (++card != frames.end() && card->first == std::pair(top.x(), bottom.y() + 1) && card->second == frame)
            ++bottom.ry();
        scene.addItem(makeFrameItem(top, bottom));
    }
}

} // namespace

GraphView::GraphView(const QString& name, const QString& title) : m_buttons(new QWidget(this)) {
    setObjectName(name);
    setAccessibleName(title);
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate);
    offerImageExport(this);

    QBoxLayout* buttons = makeColumn(m_buttons, 2);
    buttons->addWidget(makeIconButton("clock", tr("Go to the slowest"), [this] { selectSlowest(); }));
    buttons->addWidget(makeIconButton("fit", tr("Fit"), [this] { fit(); }));
    buttons->addWidget(makeIconButton("plus", tr("Zoom in"), [this] { setZoom(zoom() * zoomStep); }));
    buttons->addWidget(makeIconButton("minus", tr("Zoom out"), [this] { setZoom(zoom() / zoomStep); }));
    placeButtons();
}

void GraphView::setGraph(Graph graph) {
    if (graph == m_graph)
        return;
    const bool same = std::ranges::equal(graph, m_graph, [](const GraphNode& a, const GraphNode& b) {
        return a.key == b.key && a.title == b.title && a.subtitle == b.subtitle;
    });
    m_graph = std::move(graph);
    buildScene();
    if (same)
        return;
    m_framed = false;
    selectNode(std::nullopt);
    frameFirstView();
}

void GraphView::buildScene() {
    scene()->clear();
    m_items.clear();
    const std::vector<QPoint> cells = layOutGraph(m_graph);
    const double costliest = largestOf(m_graph, &GraphNode::cost);
    const double fullest = largestOf(m_graph, &GraphNode::volume);
    std::map<std::int64_t, std::size_t> indexOf;
    std::set<std::pair<int, int>> taken;
    QRectF bounds;
    for (std::size_t i = 0; i < m_graph.size(); ++i) {
        QGraphicsItem* card = makeCardItem(m_graph[i], cells[i], weightOf(m_graph[i].cost, costliest, 0.7));
        scene()->addItem(card);
        card->setSelected(m_graph[i].key == m_selected);
        m_items.emplace(m_graph[i].key, card);
        indexOf.emplace(m_graph[i].key, i);
        taken.emplace(cells[i].x(), cells[i].y());
        bounds |= cardRectAt(cells[i]);
    }
    for (std::size_t i = 0; i < m_graph.size(); ++i) {
        for (const std::int64_t key : m_graph[i].inputs) {
            const auto input = indexOf.find(key);
            if (input == indexOf.end() || input->second == i)
                continue;
            const QPoint from = cells[input->second];
            const auto below = taken.upper_bound({cells[i].x(), cells[i].y()});
            const bool clear = below != taken.end() && *below == std::pair(from.x(), from.y());
            scene()->addItem(
                makeEdgeItem(from, cells[i], weightOf(m_graph[input->second].volume, fullest, 0.4), clear));
        }
    }
    addFrames(*scene(), m_graph, cells);
    setSceneRect(bounds.marginsAdded(QMarginsF(1, 1, 1.5, 1) * em(0.8)));
}

/// All of it if it can then be read, and otherwise the part that matters most.
void GraphView::frameFirstView() {
    if (m_framed || !isVisible() || m_graph.empty())
        return;
    m_framed = true;
    const double fittingWidth = (maximumViewportSize().width() - em(1)) / sceneRect().width();
    setZoom(fittingZoom() >= readableZoom ? fittingZoom() : std::clamp(fittingWidth, readableZoom, 1.0));
    centerOn(m_items.at(m_selected.value_or(slowest().value_or(m_graph.front().key))));
}

void GraphView::selectNode(std::optional<std::int64_t> key) {
    const auto item = key ? m_items.find(*key) : m_items.end();
    scene()->clearSelection();
    m_selected = item != m_items.end() ? key : std::nullopt;
    setAccessibleDescription({});
    if (m_selected) {
        item->second->setSelected(true);
        setAccessibleDescription(std::ranges::find(m_graph, *key, &GraphNode::key)->tip);
        ensureVisible(item->second, em(1), em(2));
    }
    emit nodeSelected();
}

QRect GraphView::rectOf(std::int64_t key) const {
    return mapFromScene(m_items.at(key)->sceneBoundingRect()).boundingRect();
}

std::optional<std::int64_t> GraphView::slowest() const {
    const auto node = std::ranges::max_element(m_graph, {}, &GraphNode::cost);
    return node != m_graph.end() && node->cost ? std::optional(node->key) : std::nullopt;
}

void GraphView::selectSlowest() {
    if (!slowest())
        return;
    setZoom(std::max(zoom(), readableZoom));
    selectNode(slowest());
    centerOn(m_items.at(*m_selected));
}

double GraphView::fittingZoom() const {
    const QSizeF room = maximumViewportSize() - QSize(2, 2);
    return sceneRect().isEmpty()
               ? 1
               : std::min({room.width() / sceneRect().width(), room.height() / sceneRect().height(), 1.0});
}

void GraphView::fit() {
    setZoom(fittingZoom());
}

void GraphView::setZoom(double zoom) {
    constexpr double closest = 3;
    zoom = std::clamp(zoom, std::clamp(fittingZoom(), 0.01, 0.5), closest);
    setTransform(QTransform::fromScale(zoom, zoom));
}

std::optional<std::int64_t> GraphView::nodeAt(QPoint position) const {
    const QPointF point = mapToScene(position);
    for (const auto& [key, item] : m_items)
        if (item->contains(item->mapFromScene(point)))
            return key;
    return std::nullopt;
}

void GraphView::mousePressEvent(QMouseEvent* event) {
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
    for (const auto& [key, item] : m_items) {
        const QPointF offset = item->pos() - m_items.at(*m_selected)->pos();
        const double ahead = QPointF::dotProduct(offset, direction);
        constexpr double sidewaysCost = 8;
        if (ahead > 0)
            nearest = std::min(nearest, {ahead + sidewaysCost * (offset.manhattanLength() - ahead), key});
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
    case Qt::Key_Equal: setZoom(zoom() * zoomStep); break;
    case Qt::Key_Minus: setZoom(zoom() / zoomStep); break;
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
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QGraphicsView::wheelEvent(event);
        return;
    }
    setTransformationAnchor(AnchorUnderMouse);
    setZoom(zoom() * std::pow(zoomStep, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
    setTransformationAnchor(AnchorViewCenter);
}

void GraphView::placeButtons() {
    constexpr int margin = 6;
    m_buttons->setGeometry(QRect({margin, margin}, m_buttons->sizeHint()));
    setViewportMargins(m_buttons->width() + margin, 0, 0, 0);
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_selected)
        ensureVisible(m_items.at(*m_selected), 0, 0);
}

void GraphView::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    // Layouts give it its size only after this.
    QMetaObject::invokeMethod(this, &GraphView::frameFirstView, Qt::QueuedConnection);
}

void GraphView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        buildScene();
        placeButtons();
    }
}

void GraphView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, theme().surface);
}

} // namespace plumbline::ui
