#pragma once

#include "ui/state/Workspace.h"
#include <QWidget>

namespace plumbline::ui {

/// One entry of the sidebar. A page is made when it is first shown, and only the page in view is kept up to date.
class Page : public QWidget {
    Q_OBJECT
public:
    explicit Page(Workspace& workspace) : m_workspace(workspace) {}

    /// For the shell: brings the page in line with the case and the place.
    void follow();
    /// For the shell: the next `follow` reloads.
    void markStale() { m_shown.reset(); }

protected:
    /// The case's contents, the wording or the theme changed. This is called about
    /// once a second during an import, so keep the user's scroll position and tab.
    virtual void reload() = 0;
    /// Only the filter or the comparison changed.
    virtual void refilter(const Filter& /*before*/) { reload(); }
    /// `place().selection` or its focus changed. It also follows every `reload`.
    virtual void showSelection() {}

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] OpenCase& openCase() const { return m_workspace.openCase; }
    [[nodiscard]] Navigator& navigator() const { return m_workspace.navigator; }
    [[nodiscard]] const Place& place() const { return m_workspace.navigator.place(); }
    [[nodiscard]] const Wording& wording() const { return m_workspace.openCase.wording(); }

private:
    Workspace& m_workspace;
    std::optional<Place> m_shown;
};

} // namespace plumbline::ui
