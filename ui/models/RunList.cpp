#include "ui/models/RunList.h"

#include "core/sql/Lexer.h"
#include "ui/models/Terms.h"

#include <algorithm>

namespace plumbline::ui {
namespace {

Cell absentCell(const Wording& wording) {
    return figureCell(wording, {}, Unit::Count);
}

template <NamedEnum Status> Cell statusCell(std::string_view name, const Wording& wording) {
    const std::optional<Status> status = fromName<Status>(name);
    return status ? cellOf(*status) : absentCell(wording);
}

} // namespace

std::vector<Column> RunList::columns(Subject subject, const Wording& wording) {
    const std::vector<ColumnId> listed = listedColumnsOf(subject);
    std::vector<Column> all;
    all.reserve(listed.size());
    for (const ColumnId column : listed)
        all.push_back({.title = wording(column->in(subject).title),
                       .unit = column->type == ColumnType::Number ? std::optional(column->unit) : std::nullopt,
                       .bar = column->bar,
                       .width = column->width,
                       .stretch = column->type == ColumnType::Title,
                       .optional = column->shown == Shown::IfRoom,
                       .id = toQString(column->id),
                       .worstFirst = column->sortsDownFirst()});
    return all;
}

int RunList::placeOf(Subject subject, ColumnId column) {
    const std::vector<ColumnId> listed = listedColumnsOf(subject);
    return static_cast<int>(std::ranges::find(listed, column) - listed.begin());
}

QVariantMap RunList::widthsById(Subject subject, const QVariantMap& widths) {
    const std::vector<ColumnId> released =
        subject == Subject::Job
            ? std::vector<ColumnId>{"title",  "status",  "health",    "start", "duration", "input",       "output",
                                    "engine", "shuffle", "task-time", "user",  "pool",     "environment", "id"}
            : std::vector<ColumnId>{"title",       "status", "health",   "issues", "start", "duration",
                                    "user",        "pool",   "type",     "engine", "input", "rows",
                                    "peak-memory", "queued", "database", "id"};
    QVariantMap byId = widths;
    for (int place = 0; const ColumnId column : released)
        if (const QVariant width = byId.take(QString::number(place++)); width.isValid())
            byId[toQString(column->id)] = width;
    return byId;
}

RowSource RunList::rowSource(Subject subject, const Filter& filter, std::shared_ptr<const AwaitedRanks> titles) {
    const auto list = [subject, filter, titles = std::move(titles)](Database& database, SortOrder order) {
        const ColumnId column = order.column < 0 ? ColumnId("start") : listedColumnsOf(subject).at(order.column);
        RunListing runs =
            listRuns(database, subject, filter, {column, order.descending}, titles ? titles->ranks() : nullptr);
        Listing listing{.ids = std::move(runs.ids)};
        for (const auto& [measured, largest] : runs.largest)
            listing.largest[placeOf(subject, measured)] = static_cast<double>(largest);
        return listing;
    };
    const auto rows = [subject](Database& database, const Wording& wording, std::span<const EntityId> ids) {
        const std::vector<ColumnId> listed = listedColumnsOf(subject);
        std::vector<Row> page;
        page.reserve(ids.size());
        for (const RunRow& run : loadRunRows(database, subject, ids)) {
            Row& row = page.emplace_back(Row{.key = std::to_underlying(run.id())});
            for (const ColumnId column : listed)
                row.cells.push_back(cell(subject, run, column, wording));
        }
        return page;
    };
    return {.list = list, .rows = rows};
}

Cell RunList::cell(Subject subject, const RunRow& run, ColumnId column, const Wording& wording) {
    const std::string& text = run.text(column);
    switch (column->type) {
    case ColumnType::Number:
        if (const Figure parts = run.number(column); parts && column->unit == Unit::Money)
            return numberCell(wording, static_cast<double>(*parts) / moneyParts, Unit::Money);
        return figureCell(wording, run.number(column), column->unit);
    case ColumnType::Name: return {.text = wording.name(column->names, text), .tone = Tone::Muted};
    case ColumnType::Title: return titleCell(subject, run, wording);
    case ColumnType::Status:
        return subject == Subject::Job ? statusCell<JobStatus>(text, wording) : statusCell<QueryStatus>(text, wording);
    case ColumnType::Engine:
        return {.text = titleOf(fromName<Engine>(text).value_or(Engine::Sql)), .tone = Tone::Muted};
    case ColumnType::Health: return text.empty() ? absentCell(wording) : healthCell(wording, flaggedChecksOf(text));
    case ColumnType::Issues: break;
    }
    return issuesCell(run, wording);
}

Cell RunList::titleCell(Subject subject, const RunRow& run, const Wording& wording) {
    if (subject == Subject::Query)
        return run.text("sql").empty() ? nameCell(wording, NameKind::Job, run.text("label"))
                                       : Cell{.text = statementLine(wording, run.text("sql"))};
    Cell name = nameCell(wording, NameKind::Job, run.text("title"));
    if (const Figure attempt = run.number("attempt"); attempt > 1)
        name.text = tr("%1, attempt %2").arg(name.text, QString::number(*attempt));
    return name;
}

Cell RunList::issuesCell(const RunRow& query, const Wording& wording) {
    if (query.text("sql").empty() || !query.number("parsed"))
        return absentCell(wording);
    if (query.number("parsed") == 0)
        return {.text = tr("Not parsed"), .tone = Tone::Muted, .icon = "unknown"};
    const QStringList titles = titlesOfChecks(wording, CheckSet(query.text("issues")));
    if (titles.isEmpty())
        return {.text = tr("None"), .tone = Tone::Muted};
    return {.text = titles.size() == 1 ? tr("1 issue") : tr("%1 issues").arg(titles.size()),
            .tone = Tone::Warn,
            .icon = "warn",
            .tip = titles.join(u'\n')};
}

QString statementLine(const Wording& wording, std::string_view sql) {
    constexpr qsizetype longest = 300;
    const sql::Token first = sql::Lexer(sql, Dialect::Hive).nextSkippingComments();
    return wording.name(NameKind::Sql, sql.substr(first.kind == sql::TokenKind::End ? 0 : first.begin))
        .simplified()
        .left(longest);
}

} // namespace plumbline::ui
