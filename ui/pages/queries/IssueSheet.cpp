#include "ui/pages/queries/IssueSheet.h"

#include "core/store/statements/Statements.h"
#include "ui/models/RunList.h"

namespace plumbline::ui {
namespace {

constexpr std::size_t mostIssueCards = 30;
constexpr std::size_t mostSharedItems = 5;
constexpr std::int64_t namedSharers = 3;

IssueSheet::Sharing sharingOf(Database& database, const Wording& wording, const SharedItem& item) {
    IssueSheet::Sharing sharing{.item = item};
    for (const RunRow& row : loadRunRows(database, Subject::Query, queriesSharing(database, item.key, namedSharers)))
        sharing.first.emplace_back(row.id(), statementLine(wording, row.text("sql")));
    return sharing;
}

} // namespace

IssueSheet IssueSheet::of(Database& database, const Wording& wording, std::string_view text,
                          const std::vector<ScriptReview>& reviews) {
    IssueSheet sheet;
    sheet.sql = ShownSql(text, reviews.empty() ? Dialect::Hive : reviews.front().review.dialect, wording);
    const auto addCard = [&](CardText words, std::vector<TextSpan> spans,
                             const sql::ScriptStatement& statement) -> Card* {
        if (sheet.cards.size() == mostIssueCards) {
            ++sheet.cardsLeftOut;
            return nullptr;
        }
        for (TextSpan& span : spans)
            span = statement.inScript(span);
        if (!spans.empty()) {
            const sql::TextPosition position = sql::positionOf(text, spans.front().begin);
            words.where = tr("Line %1, column %2").arg(position.line).arg(position.column);
        }
        return &sheet.cards.emplace_back(Card{.text = std::move(words), .spans = std::move(spans)});
    };

    for (const auto& [statement, review, merge] : reviews)
        if (review.error)
            addCard({.result = Result::Fail,
                     .title = tr("Syntax error"),
                     .message = wording(review.error->message),
                     .badge = tr("Error")},
                    {review.error->span}, statement);
    for (const auto& [statement, review, merge] : reviews) {
        for (const SqlIssue& issue : review.issues) {
            Card* card = addCard(cardTextOf(issue.verdict, wording), issue.verdict.evidence.spans, statement);
            for (std::size_t i = 0; card && i < std::min(issue.items.size(), mostSharedItems); ++i)
                card->sharing.push_back(sharingOf(database, wording, issue.items[i]));
        }
        for (const MissingFact& fact : review.missingFacts)
            if (const QString line = wording(fact.message);
                std::cmp_less(sheet.missingFacts.size(), mostIssueCards) && !sheet.missingFacts.contains(line))
                sheet.missingFacts += line;
    }
    return sheet;
}

} // namespace plumbline::ui
