#include "ui/pages/jobs/JobTables.h"

#include "core/advice/sizing/CoreSteps.h"
#include "core/readers/common/Secrets.h"
#include "ui/models/Terms.h"
#include <algorithm>

namespace plumbline::ui {
namespace {

void addRow(std::vector<Row>& rows, std::vector<Cell> cells) {
    rows.push_back({std::ssize(rows), std::move(cells)});
}

/// In the order of `JobTables::withTotals`.
void addRow(std::vector<Row>& rows, std::vector<Cell> cells, const Totals& totals, const Wording& wording) {
    cells.push_back(figureCell(wording, totals.taskAttempts, Unit::Count));
    cells.push_back(figureCell(wording, totals.failedAttempts, Unit::Count));
    if (totals.failedAttempts > 0)
        cells.back().tone = Tone::Fail;
    for (const Figure bytes : {totals.inputBytes, totals.shuffleReadBytes, totals.outputBytes, totals.spilledBytes,
                               totals.shuffleWriteBytes})
        cells.push_back(figureCell(wording, bytes, Unit::Bytes));
    cells.push_back(figureCell(wording, totals.taskMs, Unit::Millis));
    cells.push_back(figureCell(wording, totals.gcMs, Unit::Millis));
    addRow(rows, std::move(cells));
}

Cell findingsCell(const std::vector<Verdict>& flagged, const Wording& wording) {
    if (flagged.empty())
        return {};
    Cell cell = cellOf(std::ranges::max(flagged, {}, &Verdict::result).result);
    QStringList titles;
    QStringList messages;
    for (const Verdict& verdict : flagged) {
        titles += titleOfCheck(wording, verdict.check);
        messages += wording(verdict.message);
    }
    cell.text = titles.join(", ");
    cell.tip = messages.join("\n\n");
    cell.number = static_cast<double>(flagged.front().impactMs.value_or(0));
    return cell;
}

Cell peakMemoryCell(const Executor& executor, const Wording& wording) {
    Cell cell = figureCell(wording, executor.peaks.heapBytes, Unit::Bytes);
    QStringList lines;
    if (executor.heapBytes)
        lines += JobTables::tr("Size of the heap: %1").arg(wording.figure(executor.heapBytes, Unit::Bytes));
    if (executor.peaks.processBytes)
        lines += JobTables::tr("Peak of the whole process: %1")
                     .arg(wording.figure(executor.peaks.processBytes, Unit::Bytes));
    cell.tip = lines.join(u'\n');
    return cell;
}

/// Marks a stage that failed, or that a check blames.
Cell stageCell(const ShownJob& shown, std::size_t position, const Wording& wording) {
    const Stage& stage = shown.stages[position];
    Cell cell = stage.status == JobStatus::Succeeded ? Cell() : cellOf(stage.status);
    QStringList notes{cell.text, wording.name(NameKind::Error, stage.error)};
    for (const Verdict& verdict : shown.verdicts) {
        if (!isFlagged(verdict.result) || verdict.evidence.stage != stage.id ||
            verdict.evidence.stageAttempt.value_or(stage.attempt) != stage.attempt)
            continue;
        if (cell.tone != Tone::Fail)
            cell = cellOf(verdict.result);
        notes += QString("%1: %2").arg(cellOf(verdict.result).text, titleOfCheck(wording, verdict.check));
    }
    notes.removeAll(QString());
    cell.text = shown.stageTitleAndName(position, wording);
    cell.number = static_cast<double>(position);
    if (!notes.isEmpty())
        cell.tip = cell.text + u'\n' + notes.join(u'\n');
    return cell;
}

} // namespace

std::vector<Column> JobTables::withTotals(std::vector<Column> columns) {
    columns.push_back({.title = tr("Attempts"), .unit = Unit::Count});
    columns.push_back({.title = tr("Failed"), .unit = Unit::Count, .width = 3});
    for (const QString& title : {tr("Input"), tr("Shuffle read"), tr("Output"), tr("Spilled"), tr("Shuffle write")})
        columns.push_back({.title = title, .unit = Unit::Bytes, .bar = true, .optional = true});
    for (const QString& title : {tr("Task time"), tr("GC time")})
        columns.push_back({.title = title, .unit = Unit::Millis, .bar = true, .optional = true});
    return columns;
}

std::vector<Column> JobTables::stageColumns() {
    return withTotals({{.title = tr("Stage"), .width = 20, .stretch = true},
                       {.title = tr("Duration"), .unit = Unit::Millis, .bar = true}});
}

std::vector<Row> JobTables::stageRows(const ShownJob& shown, const Wording& wording) {
    std::vector<Row> rows;
    for (const Stage& stage : shown.stages)
        addRow(rows, {stageCell(shown, rows.size(), wording), figureCell(wording, stage.durationMs(), Unit::Millis)},
               stage.totals, wording);
    return rows;
}

std::vector<Column> JobTables::queryColumns() {
    return {{.title = tr("Query"), .width = 16, .stretch = true},
            {.title = tr("Duration"), .unit = Unit::Millis, .bar = true},
            {.title = tr("Findings"), .width = 12, .stretch = true, .worstFirst = true},
            {.title = tr("Task time"), .unit = Unit::Millis, .bar = true, .optional = true},
            {.title = tr("Status"), .width = 7, .optional = true},
            {.title = tr("Start"), .unit = Unit::Time, .optional = true}};
}

std::vector<Row> JobTables::queryRows(const ShownJob& shown, const Wording& wording) {
    std::vector<Row> rows;
    for (const JobQuery& query : shown.queries) {
        if (query.isCommand)
            continue;
        rows.push_back({&query - shown.queries.data(),
                        {{.text = ShownJob::queryTitle(query, wording)},
                         figureCell(wording, query.durationMs, Unit::Millis),
                         findingsCell(query.flagged, wording),
                         figureCell(wording, query.taskMs, Unit::Millis),
                         query.status ? cellOf(*query.status) : Cell(),
                         figureCell(wording, query.startMs, Unit::Time)}});
    }
    return rows;
}

std::vector<Column> JobTables::failureColumns() {
    return {{.title = tr("Cause"), .width = 10, .stretch = true},
            {.title = tr("Host"), .width = 10, .stretch = true},
            {.title = tr("Attempts"), .unit = Unit::Count, .bar = true},
            {.title = tr("First stage"), .width = 6},
            {.title = tr("First error"), .width = 16, .stretch = true}};
}

std::vector<Row> JobTables::failureRows(const ShownJob& shown, const Wording& wording) {
    std::vector<Row> rows;
    for (const FailureGroup& group : shown.job.detail.failures)
        addRow(rows, {nameCell(wording, NameKind::Error, group.cause), nameCell(wording, NameKind::Host, group.host),
                      figureCell(wording, group.attempts, Unit::Count), nameCell(wording, NameKind::Job, group.stage),
                      nameCell(wording, NameKind::Error, group.error)});
    return rows;
}

std::vector<Column> JobTables::executorColumns() {
    return withTotals({{.title = tr("Executor"), .width = 4},
                       {.title = tr("Host"), .width = 9, .stretch = true},
                       {.title = tr("Ended"), .width = 6.5, .stretch = true},
                       {.title = tr("Cores"), .unit = Unit::Count, .width = 3},
                       {.title = tr("Idle"), .unit = Unit::Share, .bar = true, .width = 4},
                       {.title = tr("Peak heap"), .unit = Unit::Bytes, .bar = true}});
}

std::vector<Row> JobTables::executorRows(const ShownJob& shown, const Wording& wording) {
    std::vector<Row> rows;
    for (const Executor& executor : shown.job.detail.executors) {
        const QString reason = wording.name(NameKind::Error, executor.removedReason);
        const Cell ended = executor.lost ? Cell{.text = tr("Lost"), .tone = Tone::Fail, .icon = "fail", .tip = reason}
                           : executor.removedMs ? Cell{.text = tr("Released"), .tone = Tone::Muted, .tip = reason}
                                                : Cell{.text = tr("With the job"), .tone = Tone::Muted};
        addRow(rows,
               {nameCell(wording, NameKind::Job, executor.id), nameCell(wording, NameKind::Host, executor.host), ended,
                figureCell(wording, executor.cores, Unit::Count),
                numberCell(wording, advice::idleShareOf(executor, shown.job), Unit::Share),
                peakMemoryCell(executor, wording)},
               executor.totals, wording);
    }
    return rows;
}

std::vector<Column> JobTables::counterColumns() {
    return {{.title = tr("Counter"), .width = 16, .stretch = true},
            {.title = tr("Group"), .width = 14, .stretch = true},
            {.title = tr("Of"), .width = 8},
            {.title = tr("Value"), .unit = Unit::Count, .width = 9}};
}

std::vector<Row> JobTables::counterRows(const ShownJob& shown, const Wording& wording) {
    std::vector<Row> rows;
    const auto addAll = [&](const std::vector<Counter>& counters, const QString& owner) {
        for (const Counter& counter : counters) {
            // Programs add groups of their own, and Hive names counters after tables.
            const bool engines =
                counter.group.starts_with("org.apache.hadoop.mapred") || counter.group.starts_with("org.apache.tez.");
            const NameKind kind = engines ? NameKind::Public : NameKind::Job;
            const std::string_view group =
                std::string_view(counter.group).substr(engines ? counter.group.rfind('.') + 1 : 0);
            Cell value = figureCell(wording, counter.value, Unit::Count);
            if (counter.name.contains("BYTES"))
                value.tip = wording.figure(counter.value, Unit::Bytes);
            addRow(rows, {nameCell(wording, kind, counter.name),
                          {.text = wording.name(kind, group), .tone = Tone::Muted},
                          {.text = owner},
                          value});
        }
    };
    addAll(shown.job.detail.counters, tr("Whole job"));
    for (std::size_t position = 0; position < shown.stages.size(); ++position)
        addAll(shown.stages[position].counters, shown.stageTitle(position, wording));
    return rows;
}

std::vector<Column> JobTables::settingColumns() {
    return {{.title = tr("Setting"), .width = 18, .stretch = true},
            {.title = tr("Value"), .width = 14, .stretch = true}};
}

std::vector<Row> JobTables::settingRows(const ShownJob& shown, const Wording& wording) {
    std::vector<Row> rows;
    for (const Setting& setting : shown.job.detail.settings)
        addRow(rows,
               {{.text = toQString(setting.name)},
                nameCell(wording, isHarmlessSetting(setting.name, setting.value) ? NameKind::Public : NameKind::Path,
                         setting.value)});
    return rows;
}

} // namespace plumbline::ui
