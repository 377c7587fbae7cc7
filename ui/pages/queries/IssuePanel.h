#pragma once

#include "ui/pages/Page.h"
#include "ui/pages/queries/IssueSheet.h"

class QBoxLayout;
class QScrollArea;

namespace plumbline::ui {

/// Highlighted SQL with each culprit underlined, beside a card for each issue. Each leads to the other.
class IssuePanel : public QWidget {
    Q_OBJECT
public:
    IssuePanel(Workspace& workspace, const QString& name);

    [[nodiscard]] SqlView& sqlView() const { return *m_sql; }
    /// Above the issues, for the owner's own cards.
    [[nodiscard]] QBoxLayout* lead() const { return m_lead; }

    /// `ifNone` is said when there is no card.
    void setSheet(IssueSheet sheet, const QString& ifNone);
    void scrollToTop();

private:
    FindingCard* makeCard(const IssueSheet::Card& card);
    QWidget* makeSharing(const IssueSheet::Sharing& sharing);
    QWidget* makeMissingFacts(const QStringList& lines);
    void listSharers(const SharedItem& item);

    Workspace& m_workspace;
    SqlView* m_sql;
    QScrollArea* m_scroll;
    QBoxLayout* m_lead;
    QBoxLayout* m_cardColumn;
    std::vector<FindingCard*> m_cards;
    CaseReader m_sharers;
};

} // namespace plumbline::ui
