#include "core/readers/hadoop/Series.h"

#include "core/base/Strings.h"
#include "core/readers/common/RunIds.h"
#include "core/sql/Fingerprint.h"

#include <algorithm>

namespace plumbline::hadoop {
namespace {

std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
    const std::size_t at = text.rfind(before);
    if (at == std::string_view::npos)
        return {};
    text.remove_prefix(at + before.size());
    return text.substr(0, text.find(after));
}

/// Which of its query's jobs this is. Tez gives all of them one name if the user set `hive.query.name`.
std::string positionInQuery(const Job& job, const RunRecord& run) {
    if (job.runtime == Engine::MapReduce) {
        const std::string_view number = between(run.name, "(Stage-", ")");
        return run.queryPart.empty() && !number.empty() ? "Stage-" + std::string(number) : run.queryPart;
    }
    std::vector<std::string> vertices;
    vertices.reserve(run.parents.size());
    for (const auto& [name, parents] : run.parents)
        vertices.push_back(name);
    return joined(vertices, ", ");
}

std::string sqlTitle(std::string_view sql) {
    constexpr std::size_t titleBytes = 70;
    std::string title;
    for (const char c : shortened(trimmed(sql), 20 * titleBytes))
        if (!isSpace(c) || !title.ends_with(' '))
            title += isSpace(c) ? ' ' : c;
    title = maskRunIds(title);
    return title.size() > titleBytes ? std::string(shortened(title, titleBytes)) + "…" : title;
}

void nameHiveSeries(Job& job, const RunRecord& run, const std::string& fingerprint) {
    const std::string position = positionInQuery(job, run);
    job.seriesKey = job.strictSeriesKey = fingerprint + ' ' + position;
    const auto given = run.settings.find("hive.query.name");
    job.seriesTitle = given == run.settings.end() ? sqlTitle(run.sql) : maskRunIds(given->second);
    if (!position.empty() && (job.runtime == Engine::MapReduce || position == "File Merge"))
        job.seriesTitle += " (" + position + ')';
}

bool isStreamingName(std::string_view name) {
    const std::string_view digits = between(name, "streamjob", ".jar");
    return name.starts_with("streamjob") && name.ends_with(".jar") && std::ranges::all_of(digits, isDigit);
}

/// Cascading starts a name with `[<hex id>/<hex id>] `.
std::string_view withoutFlowIds(std::string_view name) {
    constexpr std::size_t shortestId = 8;
    const std::size_t end = name.find("] ");
    if (!name.starts_with('[') || end == std::string_view::npos || end <= shortestId ||
        !std::ranges::all_of(name.substr(1, end - 1), [](char c) { return isHexDigit(c) || c == '/'; }))
        return name;
    return name.substr(end + 2);
}

} // namespace

void nameSeries(Job& job, const RunRecord& run) {
    const std::string_view name = run.name;
    job.group = run.group;
    job.strictSeriesKey = name;
    if (const std::string print = run.isHive ? sql::fingerprint(run.sql, Dialect::Hive) : ""; !print.empty()) {
        nameHiveSeries(job, run, print);
    } else if (name.starts_with("oozie:")) {
        job.seriesKey = maskRunIds(name.substr(0, name.rfind(":ID=")));
        if (const std::string_view workflow = between(name, ":W=", ":A="); !workflow.empty())
            job.group = maskRunIds(workflow);
    } else if (isStreamingName(name)) {
        job.seriesTitle = "streamjob.jar";
        job.seriesKey = job.seriesTitle + ' ' + run.mapperCommand;
    } else if (!run.queryId.empty() && name.starts_with(run.queryId)) {
        job.seriesKey = name; // masked, it would be the name of all that user's queries
    } else {
        job.seriesKey = maskRunIds(withoutFlowIds(name));
    }
}

} // namespace plumbline::hadoop
