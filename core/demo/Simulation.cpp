#include "core/demo/Simulation.h"

#include "core/demo/Story.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>

namespace plumbline::demo {

std::int64_t Dice::between(std::int64_t low, std::int64_t high) {
    m_state = m_state * 6364136223846793005U + 1442695040888963407U;
    return low + static_cast<std::int64_t>((m_state >> 24) % static_cast<std::uint64_t>(high - low + 1));
}

std::int64_t Dice::around(std::int64_t value, std::int64_t percent, std::int64_t most) {
    const std::int64_t spread = std::min(value * percent / 100, most);
    return value + between(-spread, spread);
}

std::string Dice::hex(int digits) {
    std::string text;
    for (int i = 0; i < digits; ++i)
        text += "0123456789abcdef"[between(0, 15)];
    return text;
}

std::string Dice::uuid() {
    return fill("$-$-4$-a$-$", {hex(8), hex(4), hex(3), hex(3), hex(12)});
}

std::string fill(std::string_view pattern, std::initializer_list<Filling> values) {
    std::string text;
    text.reserve(2 * pattern.size());
    for (const Filling& value : values) {
        const std::size_t place = pattern.find('$');
        text.append(pattern.substr(0, place)).append(value.text);
        pattern = pattern.substr(place == std::string_view::npos ? pattern.size() : place + 1);
    }
    return text.append(pattern);
}

std::string zeroPadded(std::int64_t number, std::size_t digits) {
    std::string text = std::to_string(number);
    return text.insert(0, digits - std::min(digits, text.size()), '0');
}

std::string formatTime(std::int64_t epochMs, const char* format) {
    return QDateTime::fromMSecsSinceEpoch(epochMs, QTimeZone::utc())
        .toString(QString::fromLatin1(format))
        .toStdString();
}

std::string hostName(std::int64_t index) {
    return fill("worker-$.example.net", {zeroPadded(index % hostCount + 1, 2)});
}

std::string yarnId(std::int64_t startMs, int engine) {
    return fill("$_$", {clusterStartMs, zeroPadded((startMs - clusterStartMs) / (15 * minuteMs) * 4 + engine, 4)});
}

std::vector<Task> simulate(Dice& dice, const Work& work, std::int64_t startMs, std::int64_t cores) {
    std::vector<std::int64_t> freeAtMs(static_cast<std::size_t>(cores), startMs);
    const std::int64_t hotTask = work.tasks * 5 / 8;
    const std::int64_t stageTaskMs = dice.around(work.taskMs, 4);
    std::vector<Task> tasks;
    tasks.reserve(static_cast<std::size_t>(work.tasks));
    for (std::int64_t index = 0; index < work.tasks; ++index) {
        const std::int64_t factor = index == hotTask ? work.hotFactor : 1;
        const auto share = [&](std::int64_t bytes) {
            return dice.around(bytes / work.tasks, 5, 6 * megabyte) * factor;
        };
        const auto slot = std::ranges::min_element(freeAtMs);
        const std::int64_t launchMs = *slot + dice.between(20, 400);
        const std::int64_t runMs = dice.around(stageTaskMs, 18, 16 * secondMs) * factor;
        *slot = launchMs + runMs + dice.between(30, 200);
        tasks.push_back({.index = index,
                         .executor = static_cast<std::uint32_t>(slot - freeAtMs.begin()),
                         .startMs = launchMs,
                         .endMs = *slot,
                         .runMs = runMs,
                         .gcMs = dice.around(runMs * work.gcPerMille / 1000, 30),
                         .inputBytes = share(work.inputBytes),
                         .outputBytes = share(work.outputBytes),
                         .shuffleReadBytes = share(work.shuffleReadBytes),
                         .shuffleWriteBytes = share(work.shuffleWriteBytes),
                         .spilledBytes = share(work.spilledBytes)});
    }
    return tasks;
}

std::int64_t lastEndMs(const std::vector<Task>& tasks) {
    return *std::ranges::max(tasks, {}, &Task::endMs).endMs;
}

} // namespace plumbline::demo
