#pragma once

#include "ui/profile/Graph.h"

#include <QRectF>

class QGraphicsScene;
class QGraphicsItem;

namespace plumbline::ui {

/// A node as it is drawn.
struct GraphCard {
    QGraphicsItem* item = nullptr; ///< shows whether it is selected
    QRectF rect;                   ///< with its note
    double heat = 0;               ///< from -1 for the largest gain to 1 for the largest cost
};

/// Draws the graph so that it fills `width`, or is as narrow as it can be. Gives a card for each node, and sets the
/// scene's rectangle. Sizes follow the application's font.
std::vector<GraphCard> drawGraph(QGraphicsScene& scene, const Graph& graph, double width);

QColor colourOfHeat(double heat);

} // namespace plumbline::ui
