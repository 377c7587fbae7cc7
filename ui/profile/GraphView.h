#pragma once

#include "ui/profile/Graph.h"

#include <QGraphicsView>

#include <map>

namespace plumbline::ui {

/// Draws a plan, a job's stages or a DAG's vertices, coloured by cost, with its own buttons to zoom, fit and go to
/// the slowest node. The wheel scrolls, Ctrl and the wheel zoom, and the arrow keys move between nodes.
class GraphView : public QGraphicsView {
    Q_OBJECT
public:
    /// `name` is the object's name, and `title` is for screen readers.
    GraphView(const QString& name, const QString& title);

    /// The zoom, the scroll position and the selection stay if the nodes have the same keys and titles as before.
    void setGraph(Graph graph);
    [[nodiscard]] const Graph& graph() const { return m_graph; }

    /// Selects a node and scrolls to it, or selects none. Both this and the user's choice emit `nodeSelected`.
    void selectNode(std::optional<std::int64_t> key);
    [[nodiscard]] std::optional<std::int64_t> selectedNode() const { return m_selected; }
    /// Where the node is in the viewport.
    [[nodiscard]] QRect rectOf(std::int64_t key) const;

    void selectSlowest();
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
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    void buildScene();
    void frameFirstView();
    void setZoom(double zoom);
    void placeButtons();
    void step(QPointF direction);
    [[nodiscard]] double fittingZoom() const;
    [[nodiscard]] std::optional<std::int64_t> slowest() const;
    [[nodiscard]] std::optional<std::int64_t> nodeAt(QPoint position) const;

    Graph m_graph;
    std::map<std::int64_t, QGraphicsItem*> m_items;
    std::optional<std::int64_t> m_selected;
    QWidget* m_buttons;
    bool m_framed = false; ///< the first view of this graph has been chosen
};

} // namespace plumbline::ui
