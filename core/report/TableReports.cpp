#include "core/report/TableReports.h"

#include "core/base/JsonText.h"
#include "core/report/Csv.h"
#include "core/report/TableJson.h"
#include "core/report/TableWords.h"
#include "core/report/TerminalText.h"
#include "core/report/VerdictJson.h"

#include <QJsonDocument>

namespace plumbline {
namespace {

QStringList changeHeadings(const ChangeFeed& feed, const Wording& wording) {
    QStringList headings;
    for (const TableColumn& column : feed.columns)
        headings += wording.name(NameKind::Column, column.name);
    return headings + QStringList{"_change_type", "_commit_version", "_commit_timestamp"};
}

ChangesWritten forEachChange(const ChangeFeed& feed, const std::function<void(const ChangeRow&)>& write) {
    auto read = feed.read([&write](const ChangeRow& row) {
        write(row);
        return true;
    });
    return read ? ChangesWritten() : std::unexpected(std::move(read.error()));
}

void writeCountsText(const ChangeFeed& feed, const Wording& wording, QIODevice& out) {
    QList<QStringList> rows{{wording(Text::tr("Version")), wording(Text::tr("Time (%1)")).arg(wording.zoneName()),
                             wording(Text::tr("Operation")), wording(Text::tr("Inserted")),
                             wording(Text::tr("Updated")), wording(Text::tr("Deleted")), QString()}};
    for (const Version& version : feed.versions) {
        const ChangeCounts& counts = version.changes;
        if (feed.hasOnlyCounts || !feed.hasRows(version.number))
            rows.append({QString::number(version.number), commitTimeWords(version.timeMs),
                         inertLine(operationWords(version, wording)), wording.figure(counts.inserted, Unit::Count),
                         wording.figure(counts.updated, Unit::Count), wording.figure(counts.deleted, Unit::Count),
                         counts.net ? wording(Text::tr("net")) : QString()});
    }
    if (rows.size() > 1)
        out.write(alignedColumns(rows, {0, 3, 4, 5}).toUtf8());
}

QJsonArray changeCountsJson(const ChangeFeed& feed) {
    QJsonArray counts;
    for (const Version& version : feed.versions)
        counts.append(QJsonObject{{"version", figureJson(version.number)},
                                  {"timestamp_ms", figureJson(version.timeMs)},
                                  {"operation", textJson(toQString(version.commit.operation))},
                                  {"inserted", figureJson(version.changes.inserted)},
                                  {"updated", figureJson(version.changes.updated)},
                                  {"deleted", figureJson(version.changes.deleted)},
                                  {"net", version.changes.net},
                                  {"has_rows", feed.hasRows(version.number)}});
    return counts;
}

// Written by hand, as QJsonObject would sort the columns and round long numbers.
std::string changeValueJson(const ChangeValue& value, const Wording& wording) {
    if (wording.hidesNames() || value.kind == ChangeValue::Kind::Text)
        return jsonString(changeValueWords(value, wording).toStdString());
    return value.kind == ChangeValue::Kind::Null ? "null" : value.text;
}

} // namespace

void writeHistoryText(const std::vector<Version>& history, const Wording& wording, QIODevice& out) {
    QList<QStringList> rows{
        {wording(Text::tr("Version")), wording(Text::tr("Time (%1)")).arg(wording.zoneName()),
         wording(Text::tr("Operation")), wording(Text::tr("Files")), wording(Text::tr("Size")),
         wording(Text::tr("Rows")),
         !history.empty() && history.front().snapshotId ? wording(Text::tr("Snapshot")) : QString()}};
    for (const Version& version : history)
        rows.append({QString::number(version.number), commitTimeWords(version.timeMs),
                     inertLine(operationWords(version, wording)), wording.figure(version.files, Unit::Count),
                     wording.figure(version.bytes, Unit::Bytes), wording.figure(version.rows, Unit::Count),
                     version.snapshotId            ? QString::number(*version.snapshotId)
                     : version.delta.hasCheckpoint ? wording(Text::tr("checkpoint"))
                                                   : QString()});
    out.write(alignedColumns(rows, {0, 3, 4, 5}).toUtf8());
}

void writeHistoryJson(const std::vector<Version>& history, const Wording& wording, QIODevice& out) {
    QJsonArray versions;
    for (const Version& version : history)
        versions.append(QJsonObject{{"version", figureJson(version.number)},
                                    {"timestamp_ms", figureJson(version.timeMs)},
                                    {"operation", textJson(toQString(version.commit.operation))},
                                    {"files", figureJson(version.files)},
                                    {"bytes", figureJson(version.bytes)},
                                    {"rows", figureJson(version.rows)},
                                    {"snapshot_id", snapshotIdJson(version.snapshotId)},
                                    {"checkpoint", version.delta.hasCheckpoint},
                                    {"missing_through", figureJson(version.holeEnd)},
                                    {"user", textJson(wording.name(NameKind::User, version.commit.user))},
                                    {"engine", textJson(toQString(version.commit.engine))},
                                    {"parameters", tableSettingsJson(version.commit.parameters, wording)},
                                    {"metrics", tableSettingsJson(version.commit.metrics, wording)}});
    out.write(QJsonDocument(QJsonObject{{"versions", versions}}).toJson());
}

ChangesWritten writeChangesText(const ChangeFeed& feed, const Wording& wording, QIODevice& out) {
    // Columns are aligned a page at a time, so that memory stays small.
    constexpr qsizetype pageRows = 1000;
    QStringList headings = changeHeadings(feed, wording);
    for (QString& heading : headings)
        heading = inertLine(heading);
    QList<QStringList> page{headings};
    const auto endPage = [&] {
        if (page.size() > 1)
            out.write(alignedColumns(std::exchange(page, {headings})).toUtf8() + '\n');
    };
    ChangesWritten written = forEachChange(feed, [&](const ChangeRow& row) {
        QStringList& cells = page.emplace_back();
        for (const ChangeValue& value : row.values)
            cells += inertLine(changeValueWords(value, wording), 60);
        cells += {toQString(nameOf(row.type)), QString::number(row.version), commitTimeWords(row.timeMs)};
        if (page.size() > pageRows)
            endPage();
    });
    endPage();
    writeCountsText(feed, wording, out);
    return written;
}

ChangesWritten writeChangesJson(const ChangeFeed& feed, const Wording& wording, QIODevice& out) {
    std::vector<std::string> keys;
    for (const QString& heading : changeHeadings(feed, wording))
        keys.push_back((keys.empty() ? "{" : ",") + jsonString(heading.toStdString()) + ':');
    out.write("{\"rows\":[");
    const char* separator = "\n";
    ChangesWritten written = forEachChange(feed, [&](const ChangeRow& row) {
        std::string line = std::exchange(separator, ",\n");
        auto key = keys.begin();
        for (const ChangeValue& value : row.values)
            line.append(*key++).append(changeValueJson(value, wording));
        line.append(*key++).append(jsonString(nameOf(row.type)));
        line.append(*key++).append(std::to_string(row.version));
        line.append(*key).append(row.timeMs ? std::to_string(*row.timeMs) : "null").append("}");
        out.write(line.data(), std::ssize(line));
    });
    const QJsonObject rest{{"counts", changeCountsJson(feed)},
                           {"message", textJson(wording(written ? feed.whatIsMissing() : written.error()))}};
    out.write("\n]," + QJsonDocument(rest).toJson().sliced(1));
    return written;
}

ChangesWritten writeChangesCsv(const ChangeFeed& feed, const Wording& wording, QIODevice& out) {
    CsvWriter csv(out, CsvWriter::Audience::Script);
    if (feed.hasOnlyCounts) {
        csv.row({"_commit_version", "_commit_timestamp", "inserted", "updated", "deleted"});
        for (const Version& version : feed.versions) {
            const ChangeCounts& counts = version.changes;
            csv.figure(version.number)
                .figure(version.timeMs)
                .figure(counts.inserted)
                .figure(counts.updated)
                .figure(counts.deleted)
                .endRow();
        }
        return {};
    }
    csv.row(changeHeadings(feed, wording));
    return forEachChange(feed, [&](const ChangeRow& row) {
        for (const ChangeValue& value : row.values) {
            if (wording.hidesNames() || value.kind == ChangeValue::Kind::Text)
                csv.text(changeValueWords(value, wording));
            else
                csv.numeral(toQString(value.text));
        }
        csv.text(toQString(nameOf(row.type))).figure(row.version).figure(row.timeMs).endRow();
    });
}

} // namespace plumbline
