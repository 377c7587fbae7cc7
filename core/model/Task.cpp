#include "core/model/Task.h"

#include "core/base/Varints.h"

#include <stdexcept>

// The layout: the labels; the number of attempts; then columns until the bytes end, so new ones go last.
// A column is its kind, then each value as a step (base/Varints.h).
// In a column where only some attempts have a value, a byte before each says whether it does.

namespace plumbline {
namespace {

enum class ColumnKind : char { Absent, Full, Sparse };

template <class Visit> void forEachColumn(Visit visit) {
    visit(&Task::id);
    visit(&Task::index);
    visit(&Task::attempt);
    visit(&Task::outcome);
    visit(&Task::speculative);
    for (const auto label : {&Task::host, &Task::executor, &Task::cause})
        visit(label);
    for (const auto figure : {&Task::startMs,
                              &Task::endMs,
                              &Task::waitMs,
                              &Task::runMs,
                              &Task::gcMs,
                              &Task::inputBytes,
                              &Task::outputBytes,
                              &Task::shuffleReadBytes,
                              &Task::shuffleWriteBytes,
                              &Task::spilledBytes,
                              &Task::spilledRecords,
                              &Task::outputRecords,
                              &Task::shuffleEndMs,
                              &Task::cpuMs,
                              &Task::fetchWaitMs,
                              &Task::shuffleWriteMs,
                              &Task::deserializeMs,
                              &Task::resultBytes,
                              &Task::inputRows,
                              &Task::shuffleReadRows,
                              &Task::writtenRows,
                              &Task::peakMemoryBytes,
                              &Task::memorySpilledBytes})
        visit(figure);
}

template <class T> Figure asFigure(const T& value) {
    if constexpr (std::is_same_v<T, Figure>)
        return value;
    else
        return static_cast<std::int64_t>(value);
}

template <class T> void writeColumn(std::string& out, const std::vector<Task>& tasks, T Task::* column) {
    std::size_t present = 0;
    for (const Task& task : tasks)
        present += asFigure(task.*column) ? 1 : 0;
    const ColumnKind kind = present == 0              ? ColumnKind::Absent
                            : present == tasks.size() ? ColumnKind::Full
                                                      : ColumnKind::Sparse;
    out += static_cast<char>(kind);
    if (kind == ColumnKind::Absent)
        return;
    std::uint64_t previous = 0;
    for (const Task& task : tasks) {
        const Figure value = asFigure(task.*column);
        if (kind == ColumnKind::Sparse)
            out += static_cast<char>(value.has_value());
        if (value)
            appendStep(out, previous, *value);
    }
}

template <class T> void readColumn(VarintReader& in, std::vector<Task>& tasks, T Task::* column) {
    const auto kind = in.atEnd() ? ColumnKind::Absent : static_cast<ColumnKind>(in.number());
    if (kind == ColumnKind::Absent)
        return;
    std::uint64_t previous = 0;
    for (Task& task : tasks)
        if (kind != ColumnKind::Sparse || in.number() != 0)
            task.*column = static_cast<T>(in.step(previous));
}

} // namespace

[[gnu::flatten]] std::string encodeTasks(const StageTasks& stage) {
    constexpr std::size_t usualTaskBytes = 64;
    std::string out;
    out.reserve((stage.tasks.size() + 1) * usualTaskBytes);
    appendVarint(out, stage.labels.size());
    for (const std::string& label : stage.labels)
        appendSized(out, label);
    appendVarint(out, stage.tasks.size());
    forEachColumn([&](auto member) { writeColumn(out, stage.tasks, member); });
    return out;
}

std::size_t countTasks(std::string_view bytes) {
    VarintReader in(bytes);
    for (std::size_t labels = in.count(); labels > 0; --labels)
        in.sized();
    return in.count();
}

[[gnu::flatten]] StageTasks decodeTasks(std::string_view bytes) {
    VarintReader in(bytes);
    StageTasks stage;
    stage.labels.resize(in.count());
    for (std::string& label : stage.labels)
        label = in.sized();
    stage.tasks.resize(in.count());
    forEachColumn([&](auto member) { readColumn(in, stage.tasks, member); });
    const std::size_t labels = stage.labels.size();
    for (const Task& task : stage.tasks)
        if (task.host >= labels || task.executor >= labels || task.cause >= labels)
            throw std::runtime_error("a task names a label that its stage lacks");
    return stage;
}

} // namespace plumbline
