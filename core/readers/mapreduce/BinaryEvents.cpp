// Avro's binary encoding, by the file's own schema. Avro C is not used as it trusts the lengths that it reads.

#include "core/readers/mapreduce/AvroSchema.h"

#include <algorithm>

namespace plumbline::mapreduce {
namespace {

class EventDecoder {
public:
    enum class Result : std::uint8_t { Whole, NeedsMore, Damaged };

    EventDecoder(const AvroSchema& schema, Event& event) : m_schema(schema), m_event(event) {}

    /// Takes an event off `bytes`, if they hold a whole one.
    Result decode(std::string_view& bytes) {
        m_event.clear();
        m_bytes = bytes;
        m_at = m_values = 0;
        m_result = Result::Whole;
        value(m_schema.front(), Field::Unused, 0);
        if (m_at == 0)
            fail(Result::Damaged);
        if (good())
            bytes.remove_prefix(m_at);
        return m_result;
    }

private:
    [[nodiscard]] bool good() const { return m_result == Result::Whole; }
    void fail(Result why) {
        if (good())
            m_result = why;
    }

    std::int64_t number() {
        std::uint64_t zigzag = 0;
        for (unsigned shift = 0; shift < 64 && m_at < m_bytes.size(); shift += 7) {
            const auto byte = static_cast<std::uint8_t>(m_bytes[m_at++]);
            zigzag |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80U)
                return static_cast<std::int64_t>((zigzag >> 1U) ^ (0 - (zigzag & 1U)));
        }
        fail(m_at == m_bytes.size() ? Result::NeedsMore : Result::Damaged);
        return 0;
    }

    std::string_view take(std::uint64_t size) {
        if (size > m_bytes.size() - m_at) {
            fail(size > hadoop::maxEventBytes ? Result::Damaged : Result::NeedsMore);
            return {};
        }
        m_at += size;
        return m_bytes.substr(m_at - size, size);
    }

    std::string_view string() { return take(static_cast<std::uint64_t>(number())); }

    template <class T> const T* oneOf(const std::vector<T>& choices) {
        const auto index = static_cast<std::uint64_t>(number());
        if (index >= choices.size())
            fail(Result::Damaged);
        return good() ? &choices[index] : nullptr;
    }

    void blocks(const AvroType& type, int depth) {
        const AvroType& itemType = m_schema[type.parts.front().type];
        for (std::int64_t count = number(); count != 0 && good(); count = number()) {
            if (count < 0)
                number(); // the block's size in bytes
            for (; count != 0 && good(); count += count < 0 ? 1 : -1) {
                if (type.kind == AvroType::Kind::Map)
                    string();
                value(itemType, Field::Unused, depth + 1);
            }
        }
    }

    // In every version a group's name comes before its counts, and a counter's before its value.
    void record(const AvroType& type, int depth) {
        for (const auto& [index, field] : type.parts) {
            if (holdsCounters(field))
                m_counters = field;
            else if (field == Field::Counts)
                m_group = m_event.text(Field::Name);
            value(m_schema[index], field, depth + 1);
            if (!good())
                return;
        }
    }

    void value(const AvroType& type, Field field, int depth) {
        // Nulls and empty records take no bytes, so a hostile schema could ask for endless work.
        constexpr std::size_t valuesPerByte = 4;
        if (depth > maxAvroDepth || ++m_values > valuesPerByte * m_at + maxAvroDepth) {
            fail(Result::Damaged);
            return;
        }
        switch (type.kind) {
        case AvroType::Kind::Fixed: take(type.bytes); break;
        case AvroType::Kind::String: m_event.text(field) = string(); break;
        case AvroType::Kind::Record: record(type, depth); break;
        case AvroType::Kind::Array:
        case AvroType::Kind::Map: blocks(type, depth); break;
        case AvroType::Kind::Long:
            m_event.number(field) = number();
            if (field == Field::Value && m_event.counts.size() < maxCounts)
                m_event.counts.push_back({m_counters, m_group, m_event.text(Field::Name), *m_event.number(field)});
            break;
        case AvroType::Kind::Enum:
            if (const std::string* symbol = oneOf(type.symbols))
                m_event.text(field) = *symbol;
            break;
        case AvroType::Kind::Union:
            if (const AvroType::Part* branch = oneOf(type.parts))
                value(m_schema[branch->type], field, depth + 1);
            break;
        }
    }

    static constexpr std::size_t maxCounts = 100'000;

    const AvroSchema& m_schema;
    Event& m_event;
    std::string_view m_bytes;
    std::size_t m_at = 0;
    std::size_t m_values = 0;
    Result m_result = Result::Whole;
    Field m_counters = Field::Counters;
    std::string_view m_group;
};

std::expected<AvroSchema, Message> readSchemaLine(InputFile& file) {
    const std::string_view head = file.peek(maxSchemaBytes);
    const std::string_view line = head.substr(0, head.find('\n'));
    if (line.size() == maxSchemaBytes)
        return std::unexpected(Message::tr("Its Avro schema is larger than the limit of %1.").bytes(maxSchemaBytes));
    auto schema = parseAvroSchema(line);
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
        EventDecoder::Result result = EventDecoder::Result::Whole;
        while (!rest.empty() && result == EventDecoder::Result::Whole) {
            result = decoder.decode(rest);
            if (result == EventDecoder::Result::Whole)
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
