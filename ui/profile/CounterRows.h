#pragma once

#include "core/model/CounterTree.h"
#include "core/model/Verdict.h"
#include "core/report/Wording.h"

namespace plumbline::ui {

/// The rows of a profile that match a search: under each node its texts, events, counters and nodes.
/// It is made on a worker, and never changes.
class CounterRows {
public:
    struct Entry {
        enum class Kind : std::uint8_t { Info, Event, Counter, Node };
        Kind kind = Kind::Node;
        std::uint32_t index = 0; ///< in its node, or of the node that it is
        std::uint32_t timeline = 0;
    };
    /// A row: the profile's node that it is under, and its place there.
    struct Place {
        std::size_t node = 0;
        int row = 0;
    };

    /// A row matches if each word of `search` is in its name, its text, or the name of a node above it.
    CounterRows(std::shared_ptr<const CounterTree> profile, Wording wording, const QString& search);

    [[nodiscard]] const std::vector<Entry>& rowsUnder(std::size_t node) const { return m_rows.at(node); }
    [[nodiscard]] const Entry& at(Place place) const {
        return rowsUnder(place.node).at(static_cast<std::size_t>(place.row));
    }
    /// The row of any node but the root.
    [[nodiscard]] Place placeOf(std::size_t node) const { return m_places.at(node); }
    [[nodiscard]] std::size_t matches() const { return m_matches; }

    [[nodiscard]] QString name(Place place) const;
    [[nodiscard]] QString value(Place place) const;
    /// The range behind a mean, or the exact figure.
    [[nodiscard]] QString remark(Place place) const;

    /// The evidence's counter in its operator: on its host, and where it is largest. Without one, the operator.
    [[nodiscard]] std::optional<Place> find(const Evidence& evidence) const;

private:
    using Words = std::vector<std::string>;

    /// `wanted` are the words still to be found, and `wantedAbove` those before the node's own name.
    void addRows(std::size_t node, const Words& wanted, const Words& wantedAbove);
    [[nodiscard]] std::string_view rawName(Place place) const;
    [[nodiscard]] QString nodeName(std::size_t node) const;
    [[nodiscard]] QString infoValue(const InfoString& info) const;
    [[nodiscard]] QString figure(std::int64_t value, CounterUnit unit) const;

    std::shared_ptr<const CounterTree> m_profile;
    Wording m_wording;
    std::vector<std::vector<Entry>> m_rows;
    std::vector<Place> m_places;
    std::size_t m_matches = 0;
};

QString eventLabelOf(const TimelineEvent& event, const Wording& wording);

} // namespace plumbline::ui
