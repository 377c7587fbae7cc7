#include "ui/pages/Page.h"

namespace plumbline::ui {

void Page::follow() {
    const std::optional<Place> before = std::exchange(m_shown, place());
    const bool stale = !before || before->filter != place().filter || before->comparison != place().comparison;
    const bool reselected = stale || before->selection != place().selection || before->focus != place().focus;
    if (!before)
        reload();
    else if (stale)
        refilter(before->filter);
    if (reselected)
        showSelection();
}

} // namespace plumbline::ui
