#pragma once

#include "ui/profile/GraphItems.h"

#include <QGraphicsView>

namespace plumbline::ui {

class Minimap;

/// Draws a plan, a job's stages or a DAG's vertices across its width, coloured by cost, with a minimap and buttons to
/// zoom, fit and go to the costliest node. The wheel scrolls, Ctrl and the wheel zoom, and the arrow keys move between
/// nodes.
class GraphView : public QGraphicsView {
    Q_OBJECT
public:
    /// `name` is the object's name, and `title` is for screen readers.
    GraphView(const QString& name, const QString& title);

    /// The zoom, the scroll position and the selection stay if the nodes have the same keys and titles as before.
    void setGraph(Graph graph);
    /// For another look at the same thing: the zoom stays, and so does the selection if its node does.
    void changeGraph(Graph graph);
    [[nodiscard]] const Graph& graph() const { return m_graph; }
    [[nodiscard]] const std::vector<GraphCard>& cards() const { return m_cards; }

    /// Selects a node and scrolls to it, or selects none. Both this and the user's choice emit `nodeSelected`.
    void selectNode(std::optional<std::int64_t> key);
    [[nodiscard]] std::optional<std::int64_t> selectedNode() const { return m_selected; }
    /// Where the node is in the viewport.
    [[nodiscard]] QRect rectOf(std::int64_t key) const;

    void selectCostliest();
    void fit();
    [[nodiscard]] double zoom() const { return transform().m11(); }

signals:
    void nodeSelected();
    /// By a double click or Enter.
    void nodeActivated(std::int64_t key);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    void buildScene();
    void frameFirstView();
    void setZoom(double zoom);
    void zoomBy(double factor);
    void placeTools();
    void step(QPointF direction);
    [[nodiscard]] double fittingZoom() const;
    [[nodiscard]] int usableWidth() const;
    [[nodiscard]] const GraphCard* cardOf(std::optional<std::int64_t> key) const;
    [[nodiscard]] std::optional<std::int64_t> costliest() const;
    [[nodiscard]] std::optional<std::int64_t> nodeAt(QPoint position) const;

    Graph m_graph;
    std::vector<GraphCard> m_cards; ///< by node
    std::optional<std::int64_t> m_selected;
    QWidget* m_tools;
    Minimap* m_minimap;
    QSize m_drawnSize;
    double m_fullZoom = 1; ///< at which the scene fills the width
    bool m_moved = false;  ///< the user has chosen what is in view, so a new size does not choose it again
};

} // namespace plumbline::ui
