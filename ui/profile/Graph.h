#pragma once

#include "core/model/Verdict.h"

#include <QPoint>
#include <QString>

namespace plumbline::ui {

/// An operator, a stage or a vertex. All text is plain.
struct GraphNode {
    std::int64_t key = 0;
    std::vector<std::int64_t> inputs; ///< keys of the nodes that feed it, the main one first
    QString title;
    QString subtitle;
    QString figures;            ///< such as its rows
    QString remark;             ///< follows `figures`, such as the estimate
    bool doubtful = false;      ///< the remark is in amber
    std::optional<double> cost; ///< colours it against the costliest node
    QString costText;
    std::optional<double> volume; ///< of its output, which thickens its edges
    Result badge = Result::Pass;  ///< a warning or a failure is marked
    QString tip;
    Figure frame; ///< neighbours with the same number are drawn in one frame
    bool operator==(const GraphNode&) const = default;
};

using Graph = std::vector<GraphNode>;

/// A cell of a grid for each node, no two the same. A node's first input stands below it and the others to its
/// right, so that long chains of joins stay narrow. Any graph will do: with shared inputs, cycles or unknown keys.
std::vector<QPoint> layOutGraph(const Graph& graph);

} // namespace plumbline::ui
