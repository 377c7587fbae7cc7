#pragma once

#include "core/checks/Catalogue.h"
#include "ui/state/Workspace.h"

#include <QWidget>

class QPushButton;
class QTabWidget;

namespace plumbline::ui {

class AwaitedRanks;
class CountList;
class GroupView;
class PagedModel;
class TableView;

/// What Jobs and Queries share: the table of runs, the same rows in groups, and the list of counts.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    /// `ifNone` is what the table says in a case without such runs.
    RunsPanel(Workspace& workspace, Subject subject, QString ifNone);

    /// The page's whole layout: the counts at the left, and this panel over `detail`. Call it once.
    QWidget* arrangeWith(QWidget* detail);
    void reload();
    /// Only the filter changed.
    void refilter();
    void showSelection();
    [[nodiscard]] QTabWidget& tabs() const { return *m_tabs; }

private:
    QWidget* makeTools();
    QWidget* makeFoldButton();
    void followTable();
    void rankTitles();
    void offerCommands(std::int64_t commands);
    [[nodiscard]] const Place& place() const { return m_workspace.navigator.place(); }
    [[nodiscard]] QString name() const { return m_subject == Subject::Job ? "jobs" : "queries"; }

    Workspace& m_workspace;
    Subject m_subject;
    QString m_ifNone;
    CountList* m_counts;
    PagedModel* m_model;
    TableView* m_table;
    GroupView* m_groups;
    QTabWidget* m_tabs;
    QPushButton* m_compare = nullptr;
    QPushButton* m_commands = nullptr;
    CaseReader m_counter;
    std::shared_ptr<AwaitedRanks> m_titles;
    CaseReader m_ranker;
};

} // namespace plumbline::ui
