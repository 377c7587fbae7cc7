#pragma once

#include "core/store/window/SavedViews.h"
#include "ui/pages/Page.h"

class QAbstractButton;
class QLabel;
class QMenu;
class QPushButton;

namespace plumbline::ui {

class SearchBox;

/// Above every page: Back and Forward, the search, the active filters, the time range and the saved views.
class FilterBar : public QWidget {
    Q_OBJECT
public:
    explicit FilterBar(Workspace& workspace);

    void focusSearch();

private:
    void follow();
    void setRange(const TimeRange& range);
    void fillRangeMenu(QMenu& menu);
    void askForRange();
    void fillViewMenu(QMenu& menu);
    void askToSaveView();
    [[nodiscard]] const Place& place() const { return m_workspace.navigator.place(); }
    [[nodiscard]] Subject subject() const { return place().page == PageId::Queries ? Subject::Query : Subject::Job; }

    Workspace& m_workspace;
    QAbstractButton* m_back;
    QAbstractButton* m_forward;
    SearchBox* m_search;
    QLabel* m_hint;
    QLayout* m_chips;
    QPushButton* m_range;
    std::vector<SavedView> m_views;
    CaseReader m_viewReader;
};

} // namespace plumbline::ui
