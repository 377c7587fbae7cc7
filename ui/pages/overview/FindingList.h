#pragma once

#include "core/analysis/findings/Findings.h"
#include "ui/pages/overview/RankedList.h"
#include "ui/widgets/FindingCard.h"

class QPushButton;

namespace plumbline::ui {

/// The findings, rolled up by cause, with the most time lost first.
class FindingList : public RankedList {
    Q_OBJECT
public:
    explicit FindingList(Workspace& workspace);

    void reload();

protected:
    QWidget* makeCard(std::size_t entry) override;

private:
    void present();
    [[nodiscard]] QString countOf(const Finding& finding) const;
    [[nodiscard]] CardText textOf(const Finding& finding) const;
    void askForNote(const std::string& findingId, const QString& note);
    void copyAll() const;

    RankedFindings m_ranked;
    std::vector<const Finding*> m_listed;
    bool m_showingMuted = false;
    QPushButton* m_mutedLink;
    QPushButton* m_copyLink;
    CaseReader m_reader;
};

} // namespace plumbline::ui
