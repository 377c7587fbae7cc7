#pragma once

#include "core/readers/common/AvroSchema.h"

namespace plumbline::avro {

/// Reads Avro's binary encoding by a file's own schema, without allocating. After a fault every read gives nothing, so
/// callers need only ask `good` in their loops. Avro C is not used as it trusts the lengths that it reads.
class AvroDecoder {
public:
    enum class State : std::uint8_t { Good, NeedsMore, Damaged };
    using Kind = AvroType::Kind;

    /// A value that claims more than `maxValueBytes` is damaged, and not merely cut off.
    AvroDecoder(const AvroSchema& schema, std::size_t maxValueBytes) : m_schema(schema), m_maxBytes(maxValueBytes) {}

    void start(std::string_view bytes) {
        m_bytes = bytes;
        m_at = m_values = 0;
        m_state = State::Good;
    }
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool good() const { return m_state == State::Good; }
    [[nodiscard]] std::size_t position() const { return m_at; }
    [[nodiscard]] bool atEnd() const { return m_at == m_bytes.size(); }
    [[nodiscard]] std::string_view bytesSince(std::size_t from) const { return m_bytes.substr(from, m_at - from); }
    void fail(State why = State::Damaged) { m_state = good() ? why : m_state; }

    std::int64_t number() {
        std::uint64_t zigzag = 0;
        for (unsigned shift = 0; shift < 64 && !atEnd(); shift += 7) {
            const auto byte = static_cast<std::uint8_t>(m_bytes[m_at++]);
            zigzag |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80U)
                return static_cast<std::int64_t>((zigzag >> 1U) ^ (0 - (zigzag & 1U)));
        }
        fail(atEnd() ? State::NeedsMore : State::Damaged);
        return 0;
    }

    std::string_view take(std::uint64_t size) {
        if (size > m_bytes.size() - m_at) {
            fail(size > m_maxBytes ? State::Damaged : State::NeedsMore);
            return {};
        }
        m_at += size;
        return {m_bytes.data() + m_at - size, size};
    }

    std::string_view string() { return take(static_cast<std::uint64_t>(number())); }

    template <class T> const T* oneOf(const std::vector<T>& choices) {
        const auto index = static_cast<std::uint64_t>(number());
        if (index >= choices.size())
            fail();
        return good() ? &choices[index] : nullptr;
    }

    /// Begins a value of the schema's type `index`, and gives its type: of a union, the branch that was written.
    const AvroType& begin(std::size_t index) {
        // Nulls and empty records take no bytes, so a hostile schema could ask for endless work.
        constexpr std::size_t valuesPerByte = 4;
        if (++m_values > valuesPerByte * m_at + maxAvroDepth)
            fail();
        const AvroType* type = &m_schema[index];
        while (type->kind == Kind::Union && good())
            if (const AvroType::Part* branch = oneOf(type->parts))
                type = &m_schema[branch->type];
        return good() ? *type : m_nothing;
    }

    /// Calls `readItem` for each item of an array or a map. It must read the item, and first a map's key.
    template <class Read> void forEachItem(const Read& readItem) {
        for (std::int64_t count = number(); count != 0 && good(); count = number()) {
            if (count < 0)
                number(); // the block's size in bytes
            for (; count != 0 && good(); count += count < 0 ? 1 : -1)
                readItem();
        }
    }

    // These three read a value that was begun. One of another type is skipped, and gives nothing.

    Figure figure(const AvroType& type) {
        if (type.kind == Kind::Long)
            return number();
        skip(type);
        return std::nullopt;
    }

    std::string_view text(const AvroType& type) {
        if (type.kind == Kind::String || type.kind == Kind::Bytes)
            return string();
        skip(type);
        return {};
    }

    void skip(const AvroType& type, int depth = 0) {
        if (type.kind == Kind::Long)
            number();
        else if (type.kind != Kind::Null)
            skipOther(type, depth);
    }

private:
    void skipOther(const AvroType& type, int depth);

    const AvroSchema& m_schema;
    std::size_t m_maxBytes;
    AvroType m_nothing;
    std::string_view m_bytes;
    std::size_t m_at = 0;
    std::size_t m_values = 0;
    State m_state = State::Good;
};

} // namespace plumbline::avro
