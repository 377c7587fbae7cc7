#include "ui/models/TermWords.h"

#include "core/model/Calendar.h"
#include "core/report/Labels.h"
#include "core/store/fields/NumberTerms.h"

namespace plumbline::ui {
namespace {

Message describeNumber(ColumnId column, std::int64_t value) {
    if (column->computed == Computed::MinuteOfDay)
        return Message::verbatim("%1").text(clockTextOf(value));
    if (column->computed == Computed::Day)
        return Message::verbatim("%1").text(plainDate(value).toStdString());
    const std::int64_t parts = column->unit == Unit::Money ? moneyParts : 1;
    return Message::verbatim("%1").number(static_cast<double>(value) / static_cast<double>(parts), column->unit);
}

Message describeNumbers(ColumnId column, const FieldTerm& term) {
    const bool days = column->computed == Computed::Day;
    Message value = describeNumber(column, term.value);
    switch (term.relation) {
    case TermRelation::Like:
    case TermRelation::Equal: return value;
    case TermRelation::Less:
        return (days ? Message::tr("before %1") : Message::tr("under %1")).message(std::move(value));
    case TermRelation::AtMost: return Message::tr("up to %1").message(std::move(value));
    case TermRelation::Greater:
        return (days ? Message::tr("after %1") : Message::tr("over %1")).message(std::move(value));
    case TermRelation::AtLeast:
        return (days ? Message::tr("%1 or later") : Message::tr("%1 or more")).message(std::move(value));
    case TermRelation::Within: break;
    }
    // "1 s to 10 s" reads better than "1 s to 9.999 s", but counts and days are told by their last value.
    const bool byLast = column->unit == Unit::Count && column->computed != Computed::MinuteOfDay;
    return Message::tr("%1 to %2")
        .message(std::move(value))
        .message(describeNumber(column, byLast ? term.until - 1 : term.until));
}

} // namespace

Text titleOfField(ColumnId column, Subject subject) {
    if (column->type == ColumnType::Health)
        return Text::tr("Health check");
    if (column->existsIn(subject))
        return column->in(subject).title;
    return column->in(subject == Subject::Job ? Subject::Query : Subject::Job).title;
}

Message describeName(ColumnId column, std::string_view name) {
    if (const auto engine = fromName<Engine>(name); engine && column->type == ColumnType::Engine)
        return {.pattern = labelOf(*engine)};
    if (const auto status = fromName<JobStatus>(name); status && column->type == ColumnType::Status)
        return {.pattern = labelOf(*status)};
    if (const auto status = fromName<QueryStatus>(name); status && column->type == ColumnType::Status)
        return {.pattern = labelOf(*status)};
    if (column->type == ColumnType::Health || column->type == ColumnType::Issues)
        if (const CheckInfo* check = findCheck(name))
            return {.pattern = check->title};
    return Message::verbatim("%1").name(column->type == ColumnType::Name ? column->names : NameKind::Public, name);
}

Message describeValues(const FieldTerm& term) {
    const std::optional<ColumnId> column = columnWithId(term.column);
    if (!column)
        return {};
    std::vector<Message> values;
    values.reserve(term.names.size() + 1);
    if ((*column)->type == ColumnType::Number)
        values.push_back(describeNumbers(*column, term));
    for (const std::string& name : term.names)
        values.push_back(describeName(*column, name));
    Message all = Message::list(std::move(values));
    return term.negated ? Message::tr("not %1").message(std::move(all)) : all;
}

QString describeTerm(const FieldTerm& term, Subject subject, const Wording& wording) {
    const std::optional<ColumnId> column = columnWithId(term.column);
    if (!column)
        return toQString(term.column);
    const QString values = wording(describeValues(term));
    if ((*column)->computed == Computed::MinuteOfDay)
        return QString("%1 (%2)").arg(values, wording.zoneName());
    return QString("%1: %2").arg(wording(titleOfField(*column, subject)), values);
}

} // namespace plumbline::ui
