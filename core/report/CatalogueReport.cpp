#include "core/report/CatalogueReport.h"

#include "core/report/TerminalText.h"
#include "core/report/VerdictJson.h"

#include <QJsonDocument>

namespace plumbline {
namespace {

QJsonObject checkInfoJson(Subject subject, const CheckInfo& check, const Limits& limits, const Wording& wording) {
    QJsonObject values;
    QJsonObject details;
    for (const Limit& limit : check.limits) {
        values.insert(toQString(limit.key), limits[limit]);
        details.insert(toQString(limit.key), QJsonObject{{"default", limit.byDefault},
                                                         {"unit", enumJson(limit.unit)},
                                                         {"description", wording(limit.label)}});
    }
    return {{"id", toQString(check.id)},
            {"subject", enumJson(subject)},
            {"title", wording(check.title)},
            {"description", wording(check.description)},
            {"advice", wording(check.advice)},
            {"impact", textJson(wording(check.impact))},
            {"limits", values},
            {"limit_details", details}};
}

QString checkMarkdown(const CheckInfo& check, const Wording& wording) {
    const auto prose = [&](Text text) { return wording(text).replace(u'<', "\\<").replace(u'*', "\\*"); };
    QString page = QString("\n### %1\n\n`%2`: %3\n\n**Advice.** %4\n")
                       .arg(prose(check.title), toQString(check.id), prose(check.description), prose(check.advice));
    if (!check.impact.english.empty())
        page += "\n**Time lost.** " + prose(check.impact) + u'\n';
    if (!check.limits.empty())
        page += "\n| limit | meaning | default | in a thresholds file |\n| --- | --- | ---: | ---: |\n";
    for (const Limit& limit : check.limits)
        page += QString("| `%1` | %2 | %3 | %4 |\n")
                    .arg(toQString(limit.key), prose(limit.label), wording.number(limit.byDefault, limit.unit),
                         wording.number(limit.byDefault, Unit::Plain));
    return page;
}

} // namespace

Text titleOf(Subject subject) {
    switch (subject) {
    case Subject::Job: return Text::tr("Job checks");
    case Subject::Query: return Text::tr("Query checks");
    case Subject::Sql: return Text::tr("SQL issues");
    case Subject::Table: return Text::tr("Table checks");
    }
    return {};
}

QByteArray catalogueJson(const Thresholds& thresholds) {
    QJsonArray checks;
    for (const Subject subject : valuesOf<Subject>())
        for (const CheckInfo& check : catalogue(subject))
            checks.append(checkInfoJson(subject, check, thresholds.limitsOf(check.id), Wording::forPrograms()));
    return QJsonDocument(QJsonObject{{"schema", 1}, {"checks", checks}}).toJson();
}

QString catalogueText(const Thresholds& thresholds, const Wording& wording) {
    QString text;
    for (const Subject subject : valuesOf<Subject>()) {
        text += wording(titleOf(subject)).toUpper() + "\n\n";
        for (const CheckInfo& check : catalogue(subject)) {
            text +=
                QString("%1  (%2)\n  %3\n  %4\n")
                    .arg(toQString(check.id), wording(check.title), wording(check.description), wording(check.advice));
            QList<QStringList> rows;
            for (const Limit& limit : check.limits)
                rows +=
                    QStringList{"", toQString(limit.key),
                                wording.number(thresholds.limitsOf(check.id)[limit], limit.unit), wording(limit.label)};
            text += alignedColumns(rows, {2}) + u'\n';
        }
    }
    return text;
}

QString catalogueMarkdown() {
    const Wording wording = Wording::forPrograms();
    QString page = "# Checks\n\nMade from the catalogue by `./dev docs`. [Verdicts](verdicts.md) explains results, "
                   "strict mode and how to change a limit.\n";
    for (const Subject subject : valuesOf<Subject>()) {
        page += "\n## " + wording(titleOf(subject)) + u'\n';
        for (const CheckInfo& check : catalogue(subject))
            page += checkMarkdown(check, wording);
    }
    return page;
}

} // namespace plumbline
