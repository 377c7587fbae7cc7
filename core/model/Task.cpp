#include "core/model/Task.h"

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

#include <stdexcept>

// The layout: the labels; the number of attempts; then columns until the bytes end, so new ones go last.
// A column is its kind, then each value as a zigzag varint of its difference from the one before.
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
        if (!value)
            continue;
        const auto step = static_cast<std::int64_t>(static_cast<std::uint64_t>(*value) - previous);
        protozero::add_varint_to_buffer(&out, protozero::encode_zigzag64(step));
        previous = static_cast<std::uint64_t>(*value);
    }
}

class ColumnReader {
public:
    explicit ColumnReader(std::string_view bytes) : m_at(bytes.data()), m_end(bytes.data() + bytes.size()) {}

    std::uint64_t number() { return protozero::decode_varint(&m_at, m_end); }

    std::size_t length() {
        const std::uint64_t value = number();
        if (value > static_cast<std::uint64_t>(m_end - m_at))
            throw std::runtime_error("a stage's task columns are cut short");
        return value;
    }

    std::string text() {
        const std::size_t size = length();
        m_at += size;
        return {m_at - size, size};
    }

    template <class T> void column(std::vector<Task>& tasks, T Task::* member) {
        const auto kind = m_at == m_end ? ColumnKind::Absent : static_cast<ColumnKind>(number());
        if (kind == ColumnKind::Absent)
            return;
        std::uint64_t value = 0;
        for (Task& task : tasks) {
            if (kind == ColumnKind::Sparse && number() == 0)
                continue;
            value += static_cast<std::uint64_t>(protozero::decode_zigzag64(number()));
            task.*member = static_cast<T>(static_cast<std::int64_t>(value));
        }
    }

private:
    const char* m_at;
    const char* m_end;
};

} // namespace

std::string encodeTasks(const StageTasks& stage) {
    std::string out;
    protozero::add_varint_to_buffer(&out, stage.labels.size());
    for (const std::string& label : stage.labels) {
        protozero::add_varint_to_buffer(&out, label.size());
        out += label;
    }
    protozero::add_varint_to_buffer(&out, stage.tasks.size());
    forEachColumn([&](auto member) { writeColumn(out, stage.tasks, member); });
    return out;
}

StageTasks decodeTasks(std::string_view bytes) {
    ColumnReader in(bytes);
    StageTasks stage;
    stage.labels.resize(in.length());
    for (std::string& label : stage.labels)
        label = in.text();
    stage.tasks.resize(in.length());
    forEachColumn([&](auto member) { in.column(stage.tasks, member); });
    const std::size_t labels = stage.labels.size();
    for (const Task& task : stage.tasks)
        if (task.host >= labels || task.executor >= labels || task.cause >= labels)
            throw std::runtime_error("a task names a label that its stage lacks");
    return stage;
}

} // namespace plumbline
