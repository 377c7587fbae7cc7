#pragma once

#include "ui/theme/Theme.h"

#include <QRect>
#include <QString>

namespace plumbline::ui {

/// A strip under a node's card, for a finding and its fix or for how the node has changed.
struct GraphNote {
    Tone tone = Tone::Text;
    QString icon;
    QString title; ///< empty if there is no note
    QString text;
    bool operator==(const GraphNote&) const = default;
};

/// Neighbours with the same id are drawn in one frame.
struct GraphFrame {
    std::int64_t id = 0;
    QString title;
    bool operator==(const GraphFrame&) const = default;
};

/// An operator, a stage or a vertex. All text is plain.
struct GraphNode {
    std::int64_t key = 0;
    std::vector<std::int64_t> inputs; ///< keys of the nodes that feed it, the main one first
    QString title;
    QString subtitle;
    QString figures;            ///< such as its rows
    QString remark;             ///< follows `figures`, such as the estimate
    bool doubtful = false;      ///< the remark is in amber
    std::optional<double> cost; ///< colours it against the costliest node; a negative one is a gain
    QString costText;
    std::optional<double> volume; ///< of its output, which thickens its edges
    Result badge = Result::Pass;  ///< a warning or a failure is marked
    QString tip;
    std::optional<GraphFrame> frame;
    GraphNote note;
    bool compared = false; ///< `figures` has both sides, and is shown before `costText` if only one fits
    bool gone = false;     ///< it is drawn as an outline
    bool faded = false;    ///< a search has left it out
    bool operator==(const GraphNode&) const = default;
};

using Graph = std::vector<GraphNode>;

struct GraphLayout {
    struct Framed {
        std::size_t top = 0; ///< the node that the others feed
        QRect cells;         ///< no node from outside the frame is in them
    };
    std::vector<QPoint> cells;                       ///< by node, no two the same
    std::vector<std::optional<std::size_t>> readers; ///< by node, the one that it was placed by
    std::vector<Framed> frames;
    QSize size;
};

/// Places the nodes on a grid. A node's main input stands below it and the others to its right, so that long chains of
/// joins stay narrow. Frames then move up side by side, and short ones lie flat, as far as `columns` has room.
/// Any graph will do: with shared inputs, cycles or unknown keys.
GraphLayout layOutGraph(const Graph& graph, int columns);

} // namespace plumbline::ui
