#include "core/base/Strings.h"
#include "core/store/fields/NumberTerms.h"
#include "ui/models/TermWords.h"
#include "ui/shell/SearchBox.h"

#include <QAction>

#include <algorithm>
#include <array>

// What the search box offers for the text in it.

namespace plumbline::ui {
namespace {

constexpr std::size_t mostValues = 12;
constexpr std::size_t mostOfEachKind = 3;

struct FoundThings {
    std::vector<KnownName> tables;
    std::vector<SeriesInfo> series;
    std::vector<KnownName> users;
    std::vector<KnownName> hosts;
};

/// The commonest questions first, then the rest in the order of the lists' columns.
std::vector<ColumnId> fieldsInOfferedOrder() {
    std::vector<ColumnId> fields{"duration", "user", "table", "host", "hour", "day", "status", "engine", "pool"};
    for (const RunColumn& column : runColumns)
        if (!column.field.empty() && std::ranges::count(fields, ColumnId(column)) == 0)
            fields.emplace_back(column);
    return fields;
}

QString usesOfName(const KnownName& known) {
    QStringList uses;
    if (known.jobs > 0)
        uses += known.jobs == 1 ? SearchBox::tr("1 job") : SearchBox::tr("%L1 jobs").arg(known.jobs);
    if (known.queries > 0)
        uses += known.queries == 1 ? SearchBox::tr("1 query") : SearchBox::tr("%L1 queries").arg(known.queries);
    return uses.join(", ");
}

} // namespace

void SearchBox::suggest() {
    m_finder.drop();
    if (!m_suggestions)
        m_suggestions = new SuggestionList(this);
    const std::string typed = text().toStdString();
    const std::string_view last = wordBeingTyped(typed);
    if (const std::optional<TermStart> start = termStartOf(last); start && start->column) {
        suggestValues(*start, last);
        return;
    }
    std::vector<Suggestion> first;
    if (!last.empty() || typed.empty())
        first = fieldSuggestions(last);
    suggestThings(std::move(first), parseFilterText(typed).words);
}

std::vector<Suggestion> SearchBox::fieldSuggestions(std::string_view word) {
    const Subject subject = place().page == PageId::Queries ? Subject::Query : Subject::Job;
    const std::string sign = word.starts_with('-') ? "-" : "";
    const std::string typed = lowered(word.substr(sign.size()));
    std::vector<Suggestion> found;
    for (const ColumnId column : fieldsInOfferedOrder()) {
        const std::vector<std::string_view> names = split(column->field, ' ');
        const auto name = std::ranges::find_if(names, [&](std::string_view each) { return each.starts_with(typed); });
        if (name == names.end())
            continue;
        const bool number = column->type == ColumnType::Number;
        const std::string after = number ? exampleTermOf(column).substr(column->fieldName().size()) : ":";
        const std::string start = sign + std::string(*name);
        found.push_back({.icon = "filter",
                         .text = toQString(start + after),
                         .remark = m_workspace.openCase.wording()(titleOfField(column, subject)),
                         .take =
                             [this, completed = start + after.front()] {
                                 replaceLastWord(completed);
                                 followEdit();
                             },
                         .completes = true});
    }
    return found;
}

void SearchBox::suggestValues(const TermStart& start, std::string_view word) {
    const ColumnId column = *start.column;
    if (column->type == ColumnType::Number || column == ColumnId("id")) {
        // It shows how the term was understood, or else an example.
        const bool understood = !parseFilterText(word).terms.empty();
        const std::string term = understood ? std::string(word) : exampleTermOf(column);
        std::vector<Suggestion> only;
        if (const std::vector<FieldTerm> terms = parseFilterText(term).terms; !terms.empty())
            only.push_back({.icon = "filter",
                            .text = understood ? toQString(term) : tr("For example, %1").arg(toQString(term)),
                            .remark = describeTerm(terms.front(), Subject::Job, m_workspace.openCase.wording()),
                            .take =
                                [this, term] {
                                    replaceLastWord(term);
                                    commit();
                                },
                            .completes = understood});
        m_suggestions->offer(std::move(only));
        return;
    }
    const std::size_t comma = start.value.rfind(',');
    std::string part(comma == std::string_view::npos ? start.value : start.value.substr(comma + 1));
    std::erase_if(part, [](char c) { return c == '"' || c == '*'; });
    FieldTerm term{.column = std::string(column->id), .relation = start.relation, .negated = start.negated};
    if (comma != std::string_view::npos)
        for (FieldTerm& earlier : parseFilterText(word.substr(0, word.rfind(','))).terms)
            term = std::move(earlier);
    // Until the names arrive, Tab must not take one that was offered for other text.
    m_suggestions->offer({});
    m_finder.ask([column, part](Database& database) { return findNames(database, column, part, mostValues); },
                 [this, column, term](const std::vector<KnownName>& names) {
                     std::vector<Suggestion> found;
                     found.reserve(names.size());
                     for (const KnownName& known : names) {
                         FieldTerm chosen = term;
                         chosen.names.push_back(known.name);
                         Suggestion& suggestion = found.emplace_back(nameSuggestion(column, known));
                         suggestion.completes = true;
                         suggestion.take = [this, typed = typedFormOf(chosen)] {
                             replaceLastWord(typed);
                             commit();
                         };
                     }
                     m_suggestions->offer(std::move(found));
                 });
}

void SearchBox::suggestThings(std::vector<Suggestion> first, const std::string& words) {
    if (words.size() >= 2)
        std::ranges::move(commandSuggestions(toQString(words)), std::back_inserter(first));
    m_suggestions->offer(first);
    if (words.size() < 2)
        return;
    const auto find = [words](Database& database) {
        return FoundThings{.tables = findTableNames(database, words, mostOfEachKind),
                           .series = findSeries(database, words, mostOfEachKind),
                           .users = findNames(database, "user", words, mostOfEachKind),
                           .hosts = findNames(database, "host", words, mostOfEachKind)};
    };
    m_finder.ask(find, [this, all = std::move(first)](const FoundThings& found) mutable {
        const Wording& wording = m_workspace.openCase.wording();
        for (const KnownName& table : found.tables) {
            all.push_back(placeSuggestion({"tables", wording.name(NameKind::Table, table.name), tr("Open the table")},
                                          PageId::Tables, {.table = table.name}));
            if (table.jobs + table.queries > 0)
                all.push_back(nameSuggestion("table", table));
        }
        for (const SeriesInfo& series : found.series) {
            const bool jobs = series.subject == Subject::Job;
            const QString where = wording.name(NameKind::Job, series.environment);
            all.push_back(placeSuggestion({"trend", wording(series.label()).simplified(),
                                           where.isEmpty() ? tr("Series") : tr("Series in %1").arg(where)},
                                          jobs ? PageId::Jobs : PageId::Queries,
                                          {.series = series.id, .label = series.label()}));
        }
        for (const KnownName& user : found.users)
            all.push_back(nameSuggestion("user", user));
        for (const KnownName& host : found.hosts)
            all.push_back(nameSuggestion("host", host));
        m_suggestions->offer(std::move(all));
    });
}

std::vector<Suggestion> SearchBox::commandSuggestions(const QString& words) {
    const QStringList wanted = words.split(u' ');
    std::vector<Suggestion> found;
    for (QAction* action : window()->actions()) {
        const QString title = action->text().remove(u'&');
        const auto startsWord = [spaced = QString(u' ' + title)](const QString& word) {
            return spaced.contains(u' ' + word, Qt::CaseInsensitive);
        };
        if (action->isEnabled() && std::ranges::all_of(wanted, startsWord))
            found.push_back({.icon = "chevron-right",
                             .text = title,
                             .remark = action->shortcut().toString(QKeySequence::NativeText),
                             .take = [this, action] {
                                 abandonTyping();
                                 action->trigger();
                             }});
    }
    return found;
}

Suggestion SearchBox::nameSuggestion(ColumnId column, const KnownName& known) {
    const Wording& wording = m_workspace.openCase.wording();
    const FieldTerm term{.column = std::string(column->id), .relation = TermRelation::Equal, .names = {known.name}};
    const QString name = wording.name(column->type == ColumnType::Name ? column->names : NameKind::Public, known.name);
    return {.icon = "filter",
            .text = toQString(column->fieldName()) + u':' + name,
            .remark = usesOfName(known),
            .take = [this, term] {
                abandonTyping();
                clear();
                apply({}, {term});
            }};
}

Suggestion SearchBox::placeSuggestion(Suggestion shown, PageId page, Filter filter) {
    filter.time = place().filter.time;
    shown.take = [this, page, filter = std::move(filter)] {
        abandonTyping();
        m_workspace.navigator.list(page, filter);
    };
    return shown;
}

void SearchBox::replaceLastWord(std::string_view word) {
    std::string typed = text().toStdString();
    typed.resize(typed.size() - wordBeingTyped(typed).size());
    setText(toQString(typed.append(word)));
}

} // namespace plumbline::ui
