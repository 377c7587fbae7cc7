#pragma once

#include "core/analysis/findings/Findings.h"
#include "ui/pages/overview/RankedList.h"
#include "ui/widgets/FindingCard.h"
#include <map>

class QPushButton;

namespace plumbline::ui {

/// The findings, rolled up by cause, the costliest first. Minor and muted ones are behind a link each.
class FindingList : public RankedList {
    Q_OBJECT
public:
    explicit FindingList(Workspace& workspace);

    void reload();
    [[nodiscard]] const std::vector<Finding>& findings() const { return m_ranked.findings; }

protected:
    QWidget* makeCard(std::size_t entry) override;

private:
    enum class Shelf : std::uint8_t { Main, Minor, Muted, Fixed }; ///< the last are shown by FixList

    static Shelf shelfOf(const Finding& finding);
    QPushButton* makeShelfLink(Shelf shelf);
    void present();
    void presentLinks();
    [[nodiscard]] QString summary() const;
    [[nodiscard]] CardText textOf(const Finding& finding) const;
    void askForNote(const std::string& findingId, const QString& note);
    void copyAll() const;

    RankedFindings m_ranked;
    std::vector<const Finding*> m_listed;
    Shelf m_shelf = Shelf::Main;
    std::map<std::string, std::vector<Message>> m_examples; ///< by the finding's id, for the cards opened so far
    QPushButton* m_minorLink;
    QPushButton* m_mutedLink;
    QPushButton* m_copyLink;
    CaseReader m_reader;
    CaseReader m_exampleReader;
};

} // namespace plumbline::ui
