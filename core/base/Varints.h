#pragma once

#include <protozero/buffer_string.hpp>
#include <protozero/exception.hpp>
#include <protozero/varint.hpp>

#include <string>
#include <string_view>
#include <utility>

// Packs columns of numbers for the case file. A step is the zigzag of a value's difference from the one before it.

namespace plumbline {

inline void appendVarint(std::string& out, std::uint64_t number) {
    protozero::add_varint_to_buffer(&out, number);
}

inline void appendSized(std::string& out, std::string_view bytes) {
    appendVarint(out, bytes.size());
    out += bytes;
}

/// `previous` starts at 0, and becomes `value`.
inline void appendStep(std::string& out, std::uint64_t& previous, std::int64_t value) {
    const auto bits = static_cast<std::uint64_t>(value);
    appendVarint(out, protozero::encode_zigzag64(static_cast<std::int64_t>(bits - std::exchange(previous, bits))));
}

/// Throws if the bytes are cut short, which the store reports as a damaged case file.
class VarintReader {
public:
    explicit VarintReader(std::string_view bytes) : m_at(bytes.data()), m_end(bytes.data() + bytes.size()) {}

    [[nodiscard]] bool atEnd() const { return m_at == m_end; }
    std::uint64_t number() { return protozero::decode_varint(&m_at, m_end); }
    /// A number of things that follow, each of which takes at least a byte.
    std::size_t count() { return available(number()); }
    std::string_view sized() { return bytes(number()); }

    std::string_view bytes(std::uint64_t size) {
        m_at += available(size);
        return {m_at - size, size};
    }

    std::int64_t step(std::uint64_t& previous) {
        previous += static_cast<std::uint64_t>(protozero::decode_zigzag64(number()));
        return static_cast<std::int64_t>(previous);
    }

private:
    [[nodiscard]] std::size_t available(std::uint64_t size) const {
        if (size > static_cast<std::uint64_t>(m_end - m_at))
            throw protozero::end_of_buffer_exception();
        return size;
    }

    const char* m_at;
    const char* m_end;
};

} // namespace plumbline
