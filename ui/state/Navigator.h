#pragma once

#include "core/model/Usage.h"
#include "core/store/Filter.h"

#include <QObject>

namespace plumbline::ui {

enum class PageId : std::uint8_t { Overview, Jobs, Queries, Tables, Compare, Resources, Hosts, Console, Sources };

/// Whether the page follows a filter's terms.
constexpr bool takesTerms(PageId page) {
    return page == PageId::Jobs || page == PageId::Queries || page == PageId::Resources || page == PageId::Hosts;
}

/// What the Compare page shows: two runs, a run and its baseline, or two periods.
struct Comparison {
    std::optional<EntityId> first;
    std::optional<EntityId> second; ///< absent for the baseline of `first`
    std::optional<TimeRange> before;
    std::optional<TimeRange> after;
    bool operator==(const Comparison&) const = default;
};

/// The part of a job or query that a link opens its detail at.
struct Focus {
    std::string stage;
    Figure operatorId;
    int link = 0; ///< tells one click on a link from the next, so that each of them opens the part again
    std::vector<UsageStep> drill; ///< on Resources, the way down from the whole case

    bool operator==(const Focus&) const = default;
};

/// All that Back and Forward restore.
struct Place {
    PageId page = PageId::Overview;
    Filter filter;
    std::optional<EntityId> selection; ///< its detail is shown even if the filter leaves it out
    Comparison comparison;
    Focus focus;
    bool operator==(const Place&) const = default;
};

/// Pages never change what they show by themselves: they move here, and are then told to follow.
class Navigator : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const Place& place() const { return m_history[m_position]; }

    void go(const Place& place);
    /// Moves without a step in the history.
    void replace(const Place& place);
    /// Forgets the history, whose ids belong to another case.
    void restart(PageId page);

    /// Turns to a page, with the parts of the filter that mean the same there.
    void turnTo(PageId page);
    /// Stays on the page, and drops the selection.
    void setFilter(const Filter& filter);
    /// Walking down a list makes one step in the history, not one for each row.
    void select(std::optional<EntityId> id);
    /// Lists the rows behind a count, bar or point. `filter` replaces the current one.
    void list(PageId page, const Filter& filter);
    /// Opens the detail of a job, query or table.
    void open(PageId page, EntityId id);
    void openStage(EntityId job, const std::string& stage);
    void openOperator(EntityId query, Figure operatorId);
    void compare(const Comparison& comparison);

    [[nodiscard]] bool canGoBack() const { return m_position > 0; }
    [[nodiscard]] bool canGoForward() const { return m_position + 1 < m_history.size(); }
    void back();
    void forward();

signals:
    void moved();

private:
    std::vector<Place> m_history{Place{}};
    std::size_t m_position = 0;
    bool m_selecting = false;
    int m_links = 0;
};

} // namespace plumbline::ui
