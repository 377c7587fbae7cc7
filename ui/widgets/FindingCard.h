#pragma once

#include "core/model/Verdict.h"
#include "core/report/Wording.h"

#include <QFrame>

class QBoxLayout;

namespace plumbline::ui {

/// A finding in plain words. What is empty is left out.
struct CardText {
    Result result = Result::Warn;
    QString title;
    QString where;
    QString message;
    QString measurement;
    std::optional<double> overLimit; ///< the measurement as a multiple of its limit, drawn as a gauge
    QString impact;
    QString advice;
    QString fix;
    QString note;
    std::string check;   ///< for Help
    QString badge;       ///< a word to show instead of the result's
    QStringList remarks; ///< what stands around it: the run, the stage's task time, its symptoms

    [[nodiscard]] QString markdown() const;
};

CardText cardTextOf(const Verdict& verdict, const Wording& wording);

/// Presentation mode steps through the cards of the page in view.
class FindingCard : public QFrame {
    Q_OBJECT
public:
    explicit FindingCard(CardText text);

    [[nodiscard]] const CardText& text() const { return m_text; }
    /// Adds a link at the foot, such as to the evidence.
    void addLink(const QString& label, std::function<void()> follow);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* makeHeading();

    CardText m_text;
    QLayout* m_links;
};

/// The verdicts of one job, query or table: cards for those that fail or warn, worst first, and the rest folded.
/// It does not scroll by itself.
class VerdictList : public QWidget {
    Q_OBJECT
public:
    VerdictList();

    /// `hasEvidence` says which cards get the link "Show evidence"; by default all do. `makeCard` can add
    /// to a card's text and links.
    void setVerdicts(std::vector<Verdict> verdicts, const Wording& wording,
                     const std::function<bool(const Verdict&)>& hasEvidence = {},
                     const std::function<FindingCard*(CardText, const Verdict&)>& makeCard = {});

signals:
    void evidenceRequested(const plumbline::Verdict& verdict);

private:
    void addFolded(const QString& title, const std::vector<Verdict>& verdicts, Result result, const Wording& wording);

    QBoxLayout* m_layout;
    bool m_passesOpen = false;
    bool m_unknownsOpen = false;
};

} // namespace plumbline::ui
