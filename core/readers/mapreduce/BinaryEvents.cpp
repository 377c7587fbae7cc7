// A history in Avro's binary encoding: a line with the schema, and then the events.

#include "core/readers/common/AvroDecoder.h"
#include "core/readers/mapreduce/History.h"

#include <algorithm>

namespace plumbline::mapreduce {
namespace {

using avro::AvroSchema;
using avro::AvroType;
using avro::maxSchemaBytes;

class EventDecoder {
public:
    using Result = avro::AvroDecoder::State;

    EventDecoder(const AvroSchema& schema, Event& event) : m_in(schema, hadoop::maxEventBytes), m_event(event) {}

    /// Takes an event off `bytes`, if they hold a whole one.
    Result decode(std::string_view& bytes) {
        m_event.clear();
        m_in.start(bytes);
        value(m_in.begin(0), Field::Unused, 0);
        if (m_in.position() == 0)
            m_in.fail();
        if (m_in.good())
            bytes.remove_prefix(m_in.position());
        return m_in.state();
    }

private:
    // In every version a group's name comes before its counts, and a counter's before its value.
    void record(const AvroType& type, int depth) {
        for (const auto& [index, label] : type.parts) {
            const auto field = static_cast<Field>(label);
            if (holdsCounters(field))
                m_counters = field;
            else if (field == Field::Counts)
                m_group = m_event.text(Field::Name);
            value(m_in.begin(index), field, depth + 1);
            if (!m_in.good())
                return;
        }
    }

    void items(const AvroType& type, int depth) {
        m_in.forEachItem([&] {
            if (type.kind == AvroType::Kind::Map)
                m_in.string();
            value(m_in.begin(type.parts.front().type), Field::Unused, depth + 1);
        });
    }

    void value(const AvroType& type, Field field, int depth) {
        if (depth > avro::maxAvroDepth) {
            m_in.fail();
            return;
        }
        switch (type.kind) {
        case AvroType::Kind::String:
        case AvroType::Kind::Bytes: m_event.text(field) = m_in.string(); break;
        case AvroType::Kind::Record: record(type, depth); break;
        case AvroType::Kind::Array:
        case AvroType::Kind::Map: items(type, depth); break;
        case AvroType::Kind::Long:
            m_event.number(field) = m_in.number();
            if (field == Field::Value && m_event.counts.size() < maxCounts)
                m_event.counts.push_back({m_counters, m_group, m_event.text(Field::Name), *m_event.number(field)});
            break;
        case AvroType::Kind::Enum:
            if (const std::string* symbol = m_in.oneOf(type.symbols))
                m_event.text(field) = *symbol;
            break;
        default: m_in.skip(type);
        }
    }

    static constexpr std::size_t maxCounts = 100'000;
    avro::AvroDecoder m_in;
    Event& m_event;
    Field m_counters = Field::Counters;
    std::string_view m_group;
};

std::expected<AvroSchema, Message> readSchemaLine(InputFile& file) {
    const std::string_view head = file.peek(maxSchemaBytes);
    const std::string_view line = head.substr(0, head.find('\n'));
    if (line.size() == maxSchemaBytes)
        return std::unexpected(Message::tr("Its Avro schema is larger than the limit of %1.").bytes(maxSchemaBytes));
    auto schema = avro::parseAvroSchema(
        line, [](std::string_view name, Figure) -> avro::Label { return std::to_underlying(fieldNamed(name)); });
    hadoop::skipBytes(file, line.size() + 1);
    return schema;
}

/// Nothing marks where an event ends, so damage ends the read.
ReadSummary decodeEvents(InputFile& file, const AvroSchema& schema, History& history) {
    Event event;
    EventDecoder decoder(schema, event);
    std::size_t offset = 0;
    for (std::size_t windowBytes = megabyte;;) {
        const std::string_view window = file.peek(windowBytes);
        std::string_view rest = window;
        EventDecoder::Result result = EventDecoder::Result::Good;
        while (!rest.empty() && result == EventDecoder::Result::Good) {
            result = decoder.decode(rest);
            if (result == EventDecoder::Result::Good)
                history.apply(event);
        }
        const std::size_t used = window.size() - rest.size();
        const bool atEnd = window.size() < windowBytes;
        offset += used;
        if (atEnd && rest.empty())
            return {};
        if (atEnd || result == EventDecoder::Result::Damaged)
            return {FileStatus::Partial, Message::tr("It is cut off or damaged after %1 of events.").bytes(offset)};
        if (used == 0 && windowBytes >= hadoop::maxEventBytes)
            return {FileStatus::Partial,
                    Message::tr("An event is larger than the limit of %1.").bytes(hadoop::maxEventBytes)};
        hadoop::skipBytes(file, used);
        windowBytes = used == 0 ? 2 * windowBytes : megabyte;
    }
}

} // namespace

ReadResult readBinaryEvents(InputFile& file, const std::function<void(History&)>& done) {
    const auto schema = readSchemaLine(file);
    if (!schema)
        return std::unexpected(schema.error());
    History history;
    ReadSummary summary = decodeEvents(file, *schema, history);
    done(history);
    return summary;
}

} // namespace plumbline::mapreduce
