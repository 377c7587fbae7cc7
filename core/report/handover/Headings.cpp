#include "core/report/CostWords.h"
#include "core/report/TerminalText.h"
#include "core/report/handover/Sections.h"

#include <algorithm>
#include <utility>

namespace plumbline {
namespace {

Message queryByItsTables(Database& database, EntityId query) {
    constexpr std::size_t mostTables = 2;
    std::vector<std::string> tables = loadTablesNamedBy(database, query);
    if (tables.empty())
        return Message::tr("a recurring query");
    const bool more = tables.size() > mostTables;
    tables.resize(std::min(tables.size(), mostTables));
    return (more ? Message::tr("a query on %1 and other tables") : Message::tr("a query on %1"))
        .names(NameKind::Table, tables);
}

void replaceSql(Message& message, Database& database, EntityId query) {
    for (Message::Argument& argument : message.arguments) {
        if (argument.kind == Message::Argument::Kind::Name && argument.nameKind == NameKind::Sql) {
            argument = {.kind = Message::Argument::Kind::Sentences, .parts = {queryByItsTables(database, query)}};
            continue;
        }
        for (Message& part : argument.parts)
            replaceSql(part, database, query);
    }
}

} // namespace

Message headingOf(Database& database, const Finding& finding) {
    Message heading = finding.title;
    // The check's own title does not say which way the run differed.
    if (finding.example.check == baselineCheckId(Metric::Duration) && finding.impactMs > 0 &&
        !heading.arguments.empty())
        for (Message& part : heading.arguments.front().parts)
            if (const CheckInfo* check = findCheck(finding.example.check); check && part.pattern == check->title)
                part = Message::tr("Slower than usual");
    replaceSql(heading, database, finding.worst);
    return heading;
}

Message nameOfSeries(Database& database, const Change& change) {
    Message name = change.series.label();
    replaceSql(name, database, change.first);
    return name;
}

Message headingOf(Database& database, const Change& change) {
    const bool rose = change.after > change.before;
    Message heading;
    if (change.metric == Metric::Duration)
        heading = rose ? Message::tr("Slower: %1") : Message::tr("Faster: %1");
    else if (change.metric == Metric::Input)
        heading = rose ? Message::tr("More input: %1") : Message::tr("Less input: %1");
    else
        heading = rose ? Message::tr("More output: %1") : Message::tr("Less output: %1");
    return std::move(heading).message(nameOfSeries(database, change));
}

QString shortHeading(const QString& heading) {
    constexpr qsizetype mostCharacters = 90;
    QString line = inertLine(heading, 2 * mostCharacters);
    if (line.size() <= mostCharacters)
        return line;
    line.truncate(mostCharacters);
    if (const qsizetype end = std::max(line.lastIndexOf(". "), line.lastIndexOf(": ")); end > mostCharacters / 3)
        return line.left(end);
    const qsizetype space = line.lastIndexOf(u' ');
    return (space > mostCharacters / 3 ? line.left(space) : line) + u'…';
}

QStringList gainsOf(const Finding& finding, const Wording& wording) {
    // Less than this is true, but no reason to act.
    constexpr std::int64_t leastHeldMs = 6 * minuteMs;
    QStringList gains;
    if ((finding.kind == Finding::Kind::Failure && !finding.lacksError) || finding.kind == Finding::Kind::Timeout)
        gains += wording(finding.items.size() == 1 ? Message::tr("1 failure avoided")
                                                   : Message::tr("%1 failures avoided").count(finding.items.size()));
    if (finding.impactMs >= secondMs)
        gains += wording(Message::tr("%1 of run time").millis(*finding.impactMs));
    if (finding.wasteCoreMs >= (gains.isEmpty() ? secondMs : leastHeldMs))
        gains += wording(Message::tr("up to %1").message(coreTimeInWords(*finding.wasteCoreMs)));
    else if (finding.wasteMemoryMbMs >= 1024 * (gains.isEmpty() ? secondMs : leastHeldMs))
        gains += wording(Message::tr("%1 of memory").message(memoryTimeInWords(*finding.wasteMemoryMbMs)));
    return gains;
}

bool hasRemedy(const Finding& finding) {
    const Verdict& example = finding.example;
    return !example.fix.empty() || (!example.advice.empty() && roleOf(example.check).shows != Symptom::SlowRun);
}

Message remedyInBrief(const Finding& finding) {
    std::vector<Message> settings;
    settings.reserve(finding.example.settings.size());
    for (const Setting& setting : finding.example.settings)
        settings.push_back(Message::verbatim("%1=%2").text(setting.name).text(setting.value));
    return settings.empty() ? finding.example.advice
                            : Message::tr("Set %1.").message(Message::list(std::move(settings)));
}

} // namespace plumbline
