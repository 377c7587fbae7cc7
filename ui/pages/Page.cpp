#include "ui/pages/Page.h"

namespace plumbline::ui {

void Page::follow() {
    const bool stale = !m_shown || m_shown->filter != place().filter || m_shown->comparison != place().comparison;
    const bool reselected = stale || m_shown->selection != place().selection;
    m_shown = place();
    if (stale)
        reload();
    if (reselected)
        showSelection();
}

} // namespace plumbline::ui
