#include "ui/models/FilterChips.h"

#include "ui/models/Terms.h"

#include "core/store/columns/RunColumns.h"
#include "ui/models/TermWords.h"
#include <QCoreApplication>

namespace plumbline::ui {
namespace {

class FilterChips {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::FilterChips)
};

} // namespace

std::vector<Chip> chipsOf(const Filter& filter, Subject subject, const Wording& wording) {
    std::vector<Chip> chips;
    const auto add = [&](const QString& text, auto... parts) {
        Chip& chip = chips.emplace_back(text, filter);
        ((chip.without.*parts = {}), ...);
    };
    const auto addName = [&](const QString& pattern, NameKind kind, std::string Filter::* part) {
        if (!(filter.*part).empty())
            add(pattern.arg(wording.name(kind, filter.*part)), part);
    };
    if (filter.health != Health::Any)
        add(titleOf(filter.health, subject), &Filter::health);
    if (filter.outcome)
        add(titleOf(*filter.outcome), &Filter::outcome);
    if (filter.jobStatus)
        add(cellOf(*filter.jobStatus).text, &Filter::jobStatus);
    if (filter.queryStatus)
        add(cellOf(*filter.queryStatus).text, &Filter::queryStatus);
    if (const QString title = titleOfCheck(wording, filter.check); !title.isEmpty())
        add(filter.checkResult ? QString("%1: %2").arg(cellOf(*filter.checkResult).text, title) : title, &Filter::check,
            &Filter::checkResult);
    if (!filter.issue.empty())
        add(titleOfCheck(wording, filter.issue), &Filter::issue);
    if (filter.engine)
        add(titleOf(*filter.engine), &Filter::engine);
    if (filter.series || !filter.ids.empty())
        add(!filter.label.empty() ? wording(filter.label)
            : filter.series       ? FilterChips::tr("One series")
                                  : FilterChips::tr("Chosen rows"),
            &Filter::series, &Filter::ids, &Filter::label);
    addName("%1", NameKind::Public, &Filter::statementClass);
    for (const ColumnId column : columnsOf(subject))
        if (column->filter)
            addName(wording(column->in(subject).title) + ": %1", column->names, column->filter);
    addName(FilterChips::tr("Table: %1"), NameKind::Table, &Filter::table);
    for (const FieldTerm& term : filter.terms)
        std::erase(chips.emplace_back(describeTerm(term, subject, wording), filter).without.terms, term);
    return chips;
}

} // namespace plumbline::ui
