#pragma once

#include "core/analysis/statements/StatementReviewer.h"
#include "ui/pages/queries/SqlView.h"
#include "ui/widgets/FindingCard.h"

#include <QCoreApplication>

namespace plumbline::ui {

/// All that the issue panel shows for one statement or a script, in words. It is made on a worker.
struct IssueSheet {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::IssueSheet)
public:
    /// The statements that have the same filter, subquery, view or CASE.
    struct Sharing {
        SharedItem item;
        std::vector<std::pair<EntityId, QString>> first;
    };
    /// A syntax error or an issue.
    struct Card {
        CardText text;
        std::vector<TextSpan> spans;
        std::vector<Sharing> sharing;
    };

    ShownSql sql;
    std::vector<Card> cards;
    std::int64_t cardsLeftOut = 0;
    QStringList missingFacts;

    /// `reviews` are of the statements in `text`.
    static IssueSheet of(Database& database, const Wording& wording, std::string_view text,
                         const std::vector<ScriptReview>& reviews);
};

} // namespace plumbline::ui
