#pragma once

#include "ui/pages/Page.h"
#include "ui/pages/queries/MergeView.h"

#include <QTimer>

class QComboBox;

namespace plumbline::ui {

class IssuePanel;

/// SQL that the user types or pastes, with its issues as they type. It uses the case's facts and writes nothing.
class CheckSqlBox : public QWidget {
    Q_OBJECT
public:
    explicit CheckSqlBox(Workspace& workspace);

    void check();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Answer;
    void present(Answer answer);
    void showMergeAtCursor();

    Workspace& m_workspace;
    IssuePanel* m_panel;
    MergeView* m_merge;
    QComboBox* m_dialect;
    QLabel* m_summary;
    QTimer m_pause;
    std::vector<std::pair<int, ShownMerge>> m_merges; ///< with the position at which each starts
    CaseReader m_reader;
};

} // namespace plumbline::ui
