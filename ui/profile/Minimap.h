#pragma once

#include <QWidget>

namespace plumbline::ui {

class GraphView;

/// The whole of a graph in small, with the part that is in view. It is blank while all of the graph is in view.
class Minimap : public QWidget {
    Q_OBJECT
public:
    explicit Minimap(const GraphView& view);

    /// Where a point of the graph's scene is on the map.
    [[nodiscard]] QPointF placeOf(QPointF inScene) const { return fromScene().map(inScene); }

signals:
    /// By a click or a drag.
    void pointed(QPointF inScene);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QTransform fromScene() const;

    const GraphView& m_view;
};

} // namespace plumbline::ui
