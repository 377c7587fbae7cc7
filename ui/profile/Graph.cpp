#include "ui/profile/Graph.h"

#include <QSize>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace plumbline::ui {
namespace {

/// Lays out a spanning forest. Parents are visited before their inputs, so sizes are added up in the reverse order.
class GridLayout {
public:
    explicit GridLayout(const Graph& graph) : m_graph(graph), m_places(graph.size()) {
        for (std::size_t i = 0; i < graph.size(); ++i)
            m_indexOf.emplace(graph[i].key, i);
    }

    std::vector<QPoint> cells() {
        std::vector<bool> isInput(m_graph.size());
        for (const GraphNode& node : m_graph)
            for (const std::int64_t key : node.inputs)
                if (const auto input = m_indexOf.find(key); input != m_indexOf.end())
                    isInput[input->second] = true;
        for (const bool inCycles : {false, true})
            for (std::size_t i = 0; i < m_graph.size(); ++i)
                if (!m_places[i].visited && (inCycles || !isInput[i]))
                    span(i);
        std::for_each(m_order.rbegin(), m_order.rend(), [this](std::size_t node) { measure(m_places[node]); });
        std::vector<QPoint> cells(m_graph.size());
        placeRoots(cells);
        for (const std::size_t node : m_order)
            for (const std::size_t input : m_places[node].inputs)
                cells[input] = cells[node] + m_places[input].offset;
        return cells;
    }

private:
    struct Place {
        bool visited = false;
        std::vector<std::size_t> inputs;
        int chainLength = 0; ///< if nothing branches below it; otherwise 0
        QSize size{1, 1};
        QPoint offset; ///< from the node that it feeds
    };

    void span(std::size_t root) {
        m_roots.push_back(root);
        m_places[root].visited = true;
        std::size_t next = m_order.size();
        for (m_order.push_back(root); next < m_order.size(); ++next) {
            const std::size_t node = m_order[next];
            for (const std::int64_t key : m_graph[node].inputs) {
                const auto input = m_indexOf.find(key);
                if (input == m_indexOf.end() || std::exchange(m_places[input->second].visited, true))
                    continue;
                m_places[node].inputs.push_back(input->second);
                m_order.push_back(input->second);
            }
        }
    }

    /// A short chain lies on one row.
    void flatten(Place& top, int longest) {
        if (top.chainLength == 0 || top.chainLength > longest)
            return;
        top.size = {top.chainLength, 1};
        for (const Place* link = &top; !link->inputs.empty(); link = &m_places[link->inputs.front()])
            m_places[link->inputs.front()].offset = {1, 0};
    }

    void measure(Place& place) {
        constexpr int longestSideChain = 3;
        if (place.inputs.empty()) {
            place.chainLength = 1;
            return;
        }
        int sideRows = 0;
        for (std::size_t i = 1; i < place.inputs.size(); ++i) {
            Place& side = m_places[place.inputs[i]];
            flatten(side, longestSideChain);
            side.offset = {1, sideRows};
            sideRows += side.size.height();
            place.size = place.size.expandedTo({1 + side.size.width(), sideRows});
        }
        Place& first = m_places[place.inputs.front()];
        first.offset = {0, first.chainLength > 0 ? 1 : std::max(sideRows, 1)};
        place.size = place.size.expandedTo({first.size.width(), first.offset.y() + first.size.height()});
        if (place.inputs.size() == 1 && first.chainLength > 0)
            place.chainLength = first.chainLength + 1;
    }

    /// Side by side, and on to further rows.
    void placeRoots(std::vector<QPoint>& cells) {
        constexpr int columns = 5;
        QPoint next;
        int bottom = 0;
        for (const std::size_t root : m_roots) {
            Place& place = m_places[root];
            if (m_roots.size() == 1)
                flatten(place, columns);
            if (next.x() > 0 && next.x() + place.size.width() > columns)
                next = {0, bottom};
            cells[root] = next;
            bottom = std::max(bottom, next.y() + place.size.height());
            next.rx() += place.size.width();
        }
    }

    const Graph& m_graph;
    std::unordered_map<std::int64_t, std::size_t> m_indexOf;
    std::vector<Place> m_places;
    std::vector<std::size_t> m_order;
    std::vector<std::size_t> m_roots;
};

} // namespace

std::vector<QPoint> layOutGraph(const Graph& graph) {
    return GridLayout(graph).cells();
}

} // namespace plumbline::ui
