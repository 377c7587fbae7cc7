#include "ui/profile/Graph.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

namespace plumbline::ui {
namespace {

/// Lays out a spanning forest. Readers are visited before their inputs, so sizes are added up in the reverse order.
/// A group is the nodes of one frame, or a node that has none.
class GridLayout {
public:
    GridLayout(const Graph& graph, int columns) : m_graph(graph), m_columns(columns), m_places(graph.size()) {
        for (std::size_t i = 0; i < graph.size(); ++i)
            m_indexOf.emplace(graph[i].key, i);
    }

    GraphLayout layOut() {
        spanForest();
        for (const std::size_t node : m_order)
            joinGroup(node);
        for (const std::size_t node : m_order)
            findLeastColumn(node);
        std::for_each(m_order.rbegin(), m_order.rend(), [this](std::size_t node) { measure(m_places[node]); });
        GraphLayout layout{.size = {0, 0}};
        layout.cells.resize(m_graph.size());
        layout.readers.resize(m_graph.size());
        placeRoots(layout.cells);
        std::map<std::size_t, QRect> frames;
        for (const std::size_t node : m_order) {
            const Place& place = m_places[node];
            if (place.reader)
                layout.cells[node] = layout.cells[*place.reader] + place.offset;
            layout.readers[node] = place.reader;
            layout.size = layout.size.expandedTo({layout.cells[node].x() + 1, layout.cells[node].y() + 1});
            if (m_graph[node].frame)
                frames[place.group] |= QRect(layout.cells[node], QSize(1, 1));
        }
        layout.frames.reserve(frames.size());
        for (const auto& [top, cells] : frames)
            layout.frames.push_back({top, cells});
        return layout;
    }

private:
    struct Place {
        bool visited = false;
        std::optional<std::size_t> reader;
        std::optional<std::size_t> main;
        std::vector<std::size_t> sides;
        std::size_t group = 0; ///< its top node
        int column = 0;        ///< in its group, like the next
        int depth = 0;
        int chainLength = 0; ///< if all below it is one chain in its group; otherwise 0
        QSize size{1, 1};
        int groupRows = 1; ///< the rows of `size` that its own group takes
        QPoint offset;     ///< from its reader

        // The rest is for the top node of a group.
        int groupWidth = 1;
        int leastColumn = 0;
        bool branches = false;
    };

    void spanForest() {
        std::vector<bool> isInput(m_graph.size());
        for (const GraphNode& node : m_graph)
            for (const std::int64_t key : node.inputs)
                if (const auto input = m_indexOf.find(key); input != m_indexOf.end())
                    isInput[input->second] = true;
        for (const bool inCycles : {false, true})
            for (std::size_t i = 0; i < m_graph.size(); ++i)
                if (!m_places[i].visited && (inCycles || !isInput[i]))
                    span(i);
    }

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
                m_places[input->second].reader = node;
                m_places[node].sides.push_back(input->second);
                m_order.push_back(input->second);
            }
        }
    }

    [[nodiscard]] bool shareFrame(std::size_t a, std::size_t b) const {
        return m_graph[a].frame && m_graph[b].frame && m_graph[a].frame->id == m_graph[b].frame->id;
    }

    void joinGroup(std::size_t node) {
        Place& place = m_places[node];
        place.group = node;
        if (place.reader && shareFrame(*place.reader, node)) {
            const Place& reader = m_places[*place.reader];
            place.group = reader.group;
            place.column = reader.column + (reader.main == node ? 0 : 1);
            place.depth = reader.depth + 1;
        }
        // Another group can stand below only the first column of this one.
        auto main = std::ranges::find_if(place.sides, [&](std::size_t input) { return shareFrame(node, input); });
        if (main == place.sides.end() && place.column == 0)
            main = place.sides.begin();
        if (main != place.sides.end()) {
            place.main = *main;
            place.sides.erase(main);
        }
        Place& top = m_places[place.group];
        top.groupWidth = std::max(top.groupWidth, place.column + 1);
        top.branches = top.branches || !place.sides.empty();
    }

    void findLeastColumn(std::size_t node) {
        Place& place = m_places[node];
        if (place.group != node || !place.reader)
            return;
        const Place& reader = m_places[*place.reader];
        const Place& above = m_places[reader.group];
        place.leastColumn = above.leastColumn + (reader.main == node ? 0 : above.groupWidth);
    }

    void flattenIfItFits(Place& top) {
        if (top.chainLength == 0 || top.leastColumn + top.chainLength > m_columns)
            return;
        top.size = {top.chainLength, 1};
        for (const Place* link = &top; link->main; link = &m_places[*link->main])
            m_places[*link->main].offset = {1, 0};
    }

    void measure(Place& place) {
        const Place& top = m_places[place.group];
        const auto take = [&place](Place& input, QPoint offset) {
            input.offset = offset;
            place.size = place.size.expandedTo({offset.x() + input.size.width(), offset.y() + input.size.height()});
        };
        int sideRows = 0;
        for (const std::size_t input : place.sides) {
            Place& side = m_places[input];
            const bool inside = side.group == place.group;
            if (!inside)
                flattenIfItFits(side);
            take(side, {inside ? 1 : top.groupWidth - place.column, sideRows});
            if (inside)
                place.groupRows = sideRows + side.groupRows;
            sideRows += side.size.height();
        }
        if (!place.main) {
            place.chainLength = place.sides.empty() ? 1 : 0;
            return;
        }
        Place& main = m_places[*place.main];
        const bool inside = main.group == place.group;
        if (!inside && !top.branches && top.leastColumn + 1 + main.size.width() <= m_columns)
            take(main, {1, -place.depth});
        else
            take(main, {0, main.size.width() == 1 ? place.groupRows : std::max(sideRows, 1)});
        if (inside)
            place.groupRows = main.offset.y() + main.groupRows;
        if (inside && place.sides.empty() && main.chainLength > 0)
            place.chainLength = main.chainLength + 1;
    }

    /// Side by side, and on to further rows.
    void placeRoots(std::vector<QPoint>& cells) {
        QPoint next;
        int bottom = 0;
        for (const std::size_t root : m_roots) {
            Place& place = m_places[root];
            if (m_roots.size() == 1)
                flattenIfItFits(place);
            if (next.x() > 0 && next.x() + place.size.width() > m_columns)
                next = {0, bottom};
            cells[root] = next;
            bottom = std::max(bottom, next.y() + place.size.height());
            next.rx() += place.size.width();
        }
    }

    const Graph& m_graph;
    int m_columns;
    std::unordered_map<std::int64_t, std::size_t> m_indexOf;
    std::vector<Place> m_places;
    std::vector<std::size_t> m_order;
    std::vector<std::size_t> m_roots;
};

} // namespace

GraphLayout layOutGraph(const Graph& graph, int columns) {
    return GridLayout(graph, columns).layOut();
}

} // namespace plumbline::ui
