// Tez's events, the events of Hive's hook and Tez's index of DAGs share a container, and differ in their first field.

#include "core/base/Strings.h"
#include "core/readers/hadoop/KeptText.h"
#include "core/readers/hive/HiveQueries.h"
#include "core/readers/hive/SequenceFile.h"

#include <protozero/pbf_reader.hpp>

#include <algorithm>

namespace plumbline::hive {
namespace {

enum class TezField : std::uint8_t {
    Time = 2,
    User,
    Application,
    ApplicationAttempt,
    Dag,
    Vertex,
    Task,
    Attempt,
    Pair
};
enum class HookField : std::uint8_t { Query = 2, Time, Mode, Asker, Queue, User, Operation, Written, Read, Pair = 50 };

struct ProtoField {
    protozero::pbf_tag_type tag = 0;
    std::string_view text;
    Figure number;

    bool is(auto field) const { return tag == std::to_underlying(field); }
};

/// Throws if the message is damaged.
void splitFields(std::string_view message, std::vector<ProtoField>& fields) {
    constexpr std::size_t maxFields = 100'000;
    fields.clear();
    for (protozero::pbf_reader reader(message.data(), message.size()); fields.size() < maxFields && reader.next();) {
        const protozero::pbf_tag_type tag = reader.tag();
        if (reader.has_wire_type(protozero::pbf_wire_type::varint)) {
            fields.push_back({.tag = tag, .number = reader.get_int64()});
        } else if (reader.has_wire_type(protozero::pbf_wire_type::length_delimited)) {
            const protozero::data_view view = reader.get_view();
            fields.push_back({.tag = tag, .text = {view.data(), view.size()}});
        } else {
            reader.skip();
        }
    }
}

const ProtoField& fieldOf(const std::vector<ProtoField>& fields, auto wanted) {
    static const ProtoField missing;
    const auto field = std::ranges::find(fields, static_cast<protozero::pbf_tag_type>(wanted), &ProtoField::tag);
    return field == fields.end() ? missing : *field;
}

class ProtobufEvents {
public:
    explicit ProtobufEvents(FragmentSink& sink) : m_sink(sink) {}

    bool read(std::string_view value) {
        try {
            const char* start = value.data();
            const char* end = start + value.size();
            if (protozero::decode_varint(&start, end) != static_cast<std::uint64_t>(end - start))
                return false;
            splitFields({start, end}, m_fields);
            m_said.clear();
            const std::string_view type = fieldOf(m_fields, 1).text;
            if (type.starts_with("QUERY_"))
                readHookEvent(type);
            else if (type.starts_with("dag_"))
                m_sawIndex = true;
            else
                readTezEvent(type);
            return true;
        } catch (const protozero::exception&) {
            return false;
        }
    }

    ReadSummary finish(ReadSummary summary) {
        m_entities.flushAll(m_sink, Form::Protobuf);
        if (m_sawIndex)
            return {FileStatus::Skipped,
                    Message::tr("Only an index of DAGs. Their events are in the dag_data folder.")};
        if (summary.status == FileStatus::Imported && !m_sawQuery && !m_entities.sawDag() && !m_entities.sawSession())
            return {FileStatus::Skipped, Message::tr("It holds no event of a query, DAG or session.")};
        return summary;
    }

private:
    void addPairs(auto pairField) {
        for (const ProtoField& field : m_fields) {
            if (!field.is(pairField))
                continue;
            splitFields(field.text, m_pair);
            m_said.addPair(fieldOf(m_pair, 1).text, fieldOf(m_pair, 2).text);
        }
    }

    void readTezEvent(std::string_view type) {
        m_said.addEvent(type, fieldOf(m_fields, TezField::Time).number);
        m_said.addPair("user", fieldOf(m_fields, TezField::User).text);
        addPairs(TezField::Pair);
        std::string_view id = type == "APP_LAUNCHED" ? fieldOf(m_fields, TezField::Application).text : "";
        for (const TezField level : {TezField::Dag, TezField::Vertex, TezField::Task, TezField::Attempt})
            if (const std::string_view inner = fieldOf(m_fields, level).text; !inner.empty())
                id = inner;
        m_entities.add(id, m_said);
        if (type == "DAG_FINISHED")
            m_entities.flushFinished(m_sink, Form::Protobuf);
    }

    void readHookEvent(std::string_view type) {
        const std::string_view id = fieldOf(m_fields, HookField::Query).text;
        if (id.empty())
            return;
        m_said.addEvent(type, fieldOf(m_fields, HookField::Time).number);
        m_said.addPair("requestuser", fieldOf(m_fields, HookField::Asker).text);
        m_said.addPair("user", fieldOf(m_fields, HookField::User).text);
        m_said.addPair("queue", fieldOf(m_fields, HookField::Queue).text);
        addPairs(HookField::Pair);
        std::vector<TableAccess> tables;
        for (const ProtoField& field : m_fields) {
            // Hive reads and writes this stand-in where a statement has no real table.
            if ((field.is(HookField::Read) || field.is(HookField::Written)) && !field.text.empty() &&
                !field.text.starts_with("_dummy_database."))
                tables.push_back({.table = lowered(hadoop::keptWord(field.text)),
                                  .written = field.is(HookField::Written),
                                  .scans = field.is(HookField::Read)});
        }
        addHookedQuery(m_sink, Form::Protobuf, id, m_said, std::move(tables));
        m_sawQuery = true;
    }

    FragmentSink& m_sink;
    TezEntities m_entities;
    Statement m_said;
    std::vector<ProtoField> m_fields;
    std::vector<ProtoField> m_pair;
    bool m_sawQuery = false;
    bool m_sawIndex = false;
};

} // namespace

bool isProtobufLog(std::string_view head, std::string_view /*path*/) {
    return head.starts_with("SEQ\x06");
}

ReadResult readProtobufLog(InputFile& file, ReadContext& context) {
    ProtobufEvents events(context.sink);
    ReadResult result = readProtobufSequence(file, [&](std::string_view value) { return events.read(value); });
    return result ? events.finish(std::move(*result)) : result;
}

} // namespace plumbline::hive
