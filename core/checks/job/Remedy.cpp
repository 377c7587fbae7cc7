#include "core/checks/job/Remedy.h"

#include "core/base/Statistics.h"
#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::jobchecks {
namespace {

constexpr std::int64_t defaultContainerMb = 1024;

/// Reads "4g", "512MB" or a bare number of `bareUnit`s.
std::optional<double> bytesOfSize(std::string_view text, std::int64_t bareUnit) {
    text = trimmed(text);
    const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
    const Figure number = parseFigure(text.substr(0, digits));
    if (!number || *number == 0)
        return std::nullopt;
    if (digits == text.size())
        return static_cast<double>(*number) * static_cast<double>(bareUnit);
    const std::size_t power = std::string_view("bkmgt").find(lowered(text[digits]));
    if (power == std::string_view::npos)
        return std::nullopt;
    return static_cast<double>(*number) * static_cast<double>(std::int64_t{1} << (10 * power));
}

std::string sparkSize(std::int64_t megabytes) {
    return megabytes % 1024 == 0 ? std::to_string(megabytes / 1024) + 'g' : std::to_string(megabytes) + 'm';
}

std::string phaseSetting(std::string_view stageId, std::string_view suffix) {
    return std::string(stageId == "reduce" ? "mapreduce.reduce." : "mapreduce.map.").append(suffix);
}

} // namespace

std::string_view settingOf(const Job& job, std::string_view name) {
    const auto found = std::ranges::find(job.detail.settings, name, &Setting::name);
    return found != job.detail.settings.end() ? std::string_view(found->value) : std::string_view();
}

bool blamesMemory(std::string_view error) {
    constexpr std::array signs{"outofmemory", "out of memory", "memory limit", "heap space", "oomkilled",
                               "code 137",    "code is 137",   "status: 137",  "code 52",    "gc overhead"};
    const std::string text = lowered(error);
    return std::ranges::any_of(signs, [&text](const char* sign) { return text.contains(sign); });
}

Remedy& Remedy::say(Message advice) {
    m_advice.push_back(std::move(advice));
    return *this;
}

Remedy& Remedy::set(std::string_view setting, std::string_view value) {
    const std::string_view current = settingOf(m_job, setting);
    if (!current.empty())
        m_current.push_back(Message::verbatim("%1=%2").text(setting).text(current));
    if (equalsIgnoringCase(current, value))
        return *this;
    const char* syntax = m_job.runtime == Engine::Spark ? "--conf %1=%2"
                         : m_job.engine == Engine::Hive ? "SET %1=%2;"
                                                        : "-D%1=%2";
    m_fix.push_back(Message::verbatim(syntax).text(setting).text(value));
    return *this;
}

Remedy& Remedy::set(std::string_view setting, std::int64_t value) {
    return set(setting, std::to_string(value));
}

std::int64_t Remedy::megabytes(std::string_view setting, std::int64_t byDefault) const {
    const auto bytes = bytesOfSize(settingOf(m_job, setting), megabyte);
    return bytes ? std::clamp<std::int64_t>(wholeOf(*bytes / megabyte), 1, INT32_MAX) : byDefault;
}

Remedy& Remedy::moreMemory(std::string_view stageId) {
    if (m_job.runtime == Engine::Spark)
        return set("spark.executor.memory", sparkSize(2 * megabytes("spark.executor.memory", defaultContainerMb)));
    if (m_job.runtime == Engine::Tez) {
        const char* size = m_job.engine == Engine::Hive ? "hive.tez.container.size" : "tez.task.resource.memory.mb";
        // The default differs by distribution, and 4 GB is the largest of the usual ones.
        return set(size, 2 * megabytes(size, 4 * defaultContainerMb));
    }
    const std::string size = phaseSetting(stageId, "memory.mb");
    const std::int64_t containerMb = 2 * megabytes(size, defaultContainerMb);
    set(size, containerMb);
    return set(phaseSetting(stageId, "java.opts"),
               std::string("-Xmx").append(std::to_string(containerMb * 4 / 5)) + 'm');
}

Remedy& Remedy::moreMemoryOverhead() {
    const std::int64_t byDefault =
        std::max<std::int64_t>(384, megabytes("spark.executor.memory", defaultContainerMb) / 10);
    return set("spark.executor.memoryOverhead", sparkSize(2 * megabytes("spark.executor.memoryOverhead", byDefault)));
}

Remedy& Remedy::largerSortBuffer() {
    constexpr std::int64_t largestBufferMb = 2047;
    const char* buffer = m_job.runtime == Engine::Tez ? "tez.runtime.io.sort.mb" : "mapreduce.task.io.sort.mb";
    const std::int64_t currentMb = megabytes(buffer, 100);
    set(buffer, std::max(currentMb, std::min(2 * currentMb, largestBufferMb)));
    if (m_job.runtime == Engine::Tez)
        return *this;
    const char* factor = "mapreduce.task.io.sort.factor";
    return set(factor, std::max<std::int64_t>(64, parseFigure(settingOf(m_job, factor)).value_or(0)));
}

Remedy& Remedy::smallerSplits(double bytes) {
    const char* setting = m_job.runtime == Engine::Spark ? "spark.sql.files.maxPartitionBytes"
                          : m_job.runtime == Engine::Tez ? "tez.grouping.max-size"
                                                         : "mapreduce.input.fileinputformat.split.maxsize";
    const double byDefault = m_job.runtime == Engine::Spark ? 128.0 * megabyte : 1.0 * gigabyte;
    const double wanted = std::min(bytes, bytesOfSize(settingOf(m_job, setting), 1).value_or(byDefault) / 2);
    // Tez refuses a largest split below its smallest, which is 50 MB unless set.
    const std::int64_t leastMb = m_job.runtime == Engine::Tez ? 64 : 16;
    return set(setting, std::max(leastMb, wholeOf(wanted / megabyte)) * megabyte);
}

Remedy& Remedy::speculate(std::string_view stageId) {
    if (m_job.runtime == Engine::MapReduce)
        return set(phaseSetting(stageId, "speculative"), "true");
    return set(m_job.runtime == Engine::Spark ? "spark.speculation" : "tez.am.speculation.enabled", "true");
}

Remedy& Remedy::splitFrequentKeys() {
    if (m_job.runtime == Engine::Spark)
        return set("spark.sql.adaptive.enabled", "true").set("spark.sql.adaptive.skewJoin.enabled", "true");
    if (m_job.engine != Engine::Hive)
        return *this;
    if (m_job.runtime == Engine::MapReduce)
        set("hive.optimize.skewjoin", "true");
    return set("hive.groupby.skewindata", "true");
}

void Remedy::applyTo(Verdict& verdict) {
    if (!m_current.empty())
        say(Message::tr("This run had %1.").message(Message::list(std::move(m_current))));
    verdict.advice = Message::sentences(std::move(m_advice));
    verdict.fix = Message::lines(std::move(m_fix));
}

} // namespace plumbline::jobchecks
