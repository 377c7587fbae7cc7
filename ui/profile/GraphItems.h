#pragma once

#include "ui/profile/Graph.h"

#include <QRectF>

class QGraphicsItem;

namespace plumbline::ui {

/// Where the card in that cell of the grid is. Sizes follow the application's font.
QRectF cardRectAt(QPoint cell);

/// `heat` is from 0 to 1. The card shows whether its item is selected.
QGraphicsItem* makeCardItem(const GraphNode& node, QPoint cell, double heat);
/// A frame behind the cards of a column, from one cell down to another.
QGraphicsItem* makeFrameItem(QPoint top, QPoint bottom);
/// An arrow from the card of an input to that of its reader. `weight` is from 0 to 1.
QGraphicsItem* makeEdgeItem(QPoint from, QPoint to, double weight, bool straightIsClear);

} // namespace plumbline::ui
