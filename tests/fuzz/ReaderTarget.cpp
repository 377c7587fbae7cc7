// A reader, its assembler and the query checks, with memory in place of the case file so that each input is quick.

#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/checks/query/QueryChecks.h"
#include "core/checks/table/TableChecks.h"
#include "core/import/Formats.h"
#include "core/model/QueryRecord.h"
#include "core/model/TableFacts.h"
#include "core/model/Task.h"
#include "core/readers/TableLog.h"
#include "core/readers/common/QueryMerge.h"
#include "core/readers/common/Refusal.h"
#include "tests/fuzz/Fuzz.h"

#include <QString>

#include <algorithm>
#include <ranges>

namespace plumbline::fuzz {
namespace {

class MemoryCase final : public FragmentSink, public Assembly {
public:
    void add(Family family, std::string_view key, std::string_view part, std::string_view bytes) override {
        m_entities[{family, std::string(key)}].push_back(
            {.id = FragmentId(std::ssize(m_bytes)), .part = std::string(part), .hash = hashOf(bytes), .path = "input"});
        m_bytes.emplace_back(bytes);
    }

    /// An assembler only adds to later families, so these are met in turn.
    void assembleAll() {
        for (auto& [entity, fragments] : m_entities) {
            std::ranges::sort(fragments, {}, [](const Fragment& one) { return std::tie(one.part, one.hash); });
            m_key = entity.second;
            m_fragments = fragments;
            assemble(entity.first);
        }
    }

private:
    void assemble(Family family) {
        if (const Assembler* assembler = assemblerOf(family)) {
            assembler->assemble(*this);
        } else if (family == Family::Query) {
            const MergedQuery merged =
                mergeQueryRecords(m_fragments, [this](const Fragment& fragment) { return load(fragment); });
            if (merged.plan)
                checkQuery(merged.query, *merged.plan, {});
        }
    }

    [[nodiscard]] const std::string& key() const override { return m_key; }
    [[nodiscard]] std::span<const Fragment> fragments() const override { return m_fragments; }
    std::string load(const Fragment& fragment) override { return m_bytes.at(std::to_underlying(fragment.id)); }
    std::vector<Fragment> related(Family family, std::string_view key) override {
        const auto entity = m_entities.find({family, std::string(key)});
        return entity == m_entities.end() ? std::vector<Fragment>() : entity->second;
    }
    bool wasReplaced() override { return false; }
    void markFile(FileId, FileStatus, Message) override {}
    void addStage(Stage, StageTasks tasks) override {
        if (decodeTasks(encodeTasks(tasks)) != tasks)
            qFatal("Tasks changed when they were stored");
    }
    void setJob(const Job&) override {}
    void setTable(const Table& table) override {
        checkTable(table, {}, {});
        const Assembler* assembler = assemblerOf(table.summary.iceberg ? Family::IcebergTable : Family::DeltaTable);
        const auto log = assembler->openTableLog({m_fragments.begin(), m_fragments.end()},
                                                 [this](const Fragment& fragment) { return load(fragment); });
        std::ignore = log->open(table.summary.earliestVersion);
        std::ignore = log->columnRanges(table.summary.version);
        std::ignore = log->changes(table.history, {}, [](const TakeTableFile&) {});
    }
    void addQuery(QueryRecord record) override { FragmentSink::addQuery(record.query.id, record); }
    void addTableFacts(const TableFacts& facts) override { FragmentSink::addTableFacts(facts); }

    std::map<std::pair<Family, std::string>, std::vector<Fragment>> m_entities;
    std::vector<std::string> m_bytes;
    std::string m_key;
    std::span<const Fragment> m_fragments;
};

/// Unlike an import, this lets other exceptions than a refusal through: a reader should explain bad input itself.
void readAs(std::string_view format, const std::string& path, std::string_view bytes, FragmentSink& sink) {
    static Workers workers(1);
    for (const Reader& reader : inputFormats() | std::views::transform(&InputFormat::readers) | std::views::join) {
        if (reader.format != format)
            continue;
        MemorySource source(bytes);
        InputFile file(path, source);
        ReadContext context{.sink = sink, .workers = workers, .location = path};
        try {
            if (reader.recognizes(file.peek(recognitionBytes), path) ||
                (reader.recognizesLate && reader.recognizesLate(file)))
                std::ignore = reader.read(file, context);
        } catch (const Refusal&) {
            return;
        }
    }
}

} // namespace

void readAndAssemble(std::string_view format, std::string_view input) {
    MemoryCase memory;
    if (format == "delta-log") {
        int version = 0;
        for (const std::string_view commit : split(input, commitSeparator)) {
            const QString name = QString(commit.starts_with("{\"tableSizeBytes") ? "%1.crc" : "%1.json");
            readAs(format, "/table/_delta_log/" + name.arg(version++, 20, 10, QChar('0')).toStdString(), commit,
                   memory);
        }
    } else if (format == "iceberg-metadata") {
        while (!input.empty()) {
            const std::string_view file = input.substr(0, input.find(fileSeparator));
            const std::string_view name = file.substr(0, file.find('\n'));
            readAs(format, "/table/metadata/" + validName(name), file.substr(std::min(file.size(), name.size() + 1)),
                   memory);
            input.remove_prefix(std::min(input.size(), file.size() + fileSeparator.size()));
        }
    } else {
        readAs(format, format == "mapreduce-conf" ? "/job_1_0001_conf.xml" : "/input", input, memory);
    }
    memory.assembleAll();
}

} // namespace plumbline::fuzz
