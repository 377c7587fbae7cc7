#include "ui/state/Navigator.h"

#include "core/store/fields/TermMatching.h"

namespace plumbline::ui {
namespace {

Filter carriedTo(PageId page, const Filter& filter) {
    Filter carried = filter.portable();
    std::erase_if(carried.terms, [page](const FieldTerm& term) {
        return !takesTerms(page) || (page == PageId::Jobs && !appliesTo(term, Subject::Job)) ||
               (page == PageId::Queries && !appliesTo(term, Subject::Query));
    });
    return carried;
}

} // namespace

void Navigator::go(const Place& place) {
    constexpr std::size_t mostSteps = 200;
    if (place == this->place())
        return;
    Place next = place; // it may be one of the steps that are about to go
    m_history.resize(m_position + 1);
    if (m_history.size() == mostSteps)
        m_history.erase(m_history.begin());
    m_history.push_back(std::move(next));
    m_position = m_history.size() - 1;
    m_selecting = false;
    emit moved();
}

void Navigator::replace(const Place& place) {
    if (place == this->place())
        return;
    m_history[m_position] = place;
    emit moved();
}

void Navigator::restart(PageId page) {
    m_history = {Place{.page = page}};
    m_position = 0;
    m_selecting = false;
    emit moved();
}

void Navigator::turnTo(PageId page) {
    if (page == place().page)
        return;
    Place next{.page = page, .filter = carriedTo(page, place().filter)};
    // A page is found as it was left, unless the search, the terms or the time range have changed since.
    for (std::size_t step = m_position; step-- > 0;) {
        if (m_history[step].page != page)
            continue;
        if (carriedTo(place().page, m_history[step].filter) == next.filter)
            next = m_history[step];
        break;
    }
    go(next);
}

void Navigator::setFilter(const Filter& filter) {
    if (filter != place().filter)
        go({.page = place().page,
            .filter = filter,
            .comparison = place().comparison,
            .focus = {.drill = place().focus.drill}});
}

void Navigator::select(std::optional<EntityId> id) {
    if (id == place().selection)
        return;
    Place next = place();
    next.selection = id;
    next.focus = {};
    if (m_selecting && id)
        replace(next);
    else
        go(next);
    m_selecting = id.has_value();
}

void Navigator::list(PageId page, const Filter& filter) {
    go({.page = page, .filter = filter});
}

void Navigator::open(PageId page, EntityId id) {
    go({.page = page,
        .filter = page == place().page ? place().filter : Filter{.time = place().filter.time},
        .selection = id});
}

void Navigator::openStage(EntityId job, const std::string& stage) {
    go({.page = PageId::Jobs,
        .filter = {.time = place().filter.time},
        .selection = job,
        .focus = {.stage = stage, .link = ++m_links}});
}

void Navigator::openOperator(EntityId query, Figure operatorId) {
    go({.page = PageId::Queries,
        .filter = {.time = place().filter.time},
        .selection = query,
        .focus = {.operatorId = operatorId, .link = ++m_links}});
}

void Navigator::compare(const Comparison& comparison) {
    go({.page = PageId::Compare, .filter = carriedTo(PageId::Compare, place().filter), .comparison = comparison});
}

void Navigator::back() {
    if (!canGoBack())
        return;
    --m_position;
    m_selecting = false;
    emit moved();
}

void Navigator::forward() {
    if (!canGoForward())
        return;
    ++m_position;
    m_selecting = false;
    emit moved();
}

} // namespace plumbline::ui
