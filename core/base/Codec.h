#pragma once

#include "core/base/Fields.h"
#include "core/base/TextIds.h"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

// Saves any struct that has PLUMBLINE_FIELDS in the protobuf wire format. Members may be integers,
// enums, bools, doubles, strings, Text, such structs, and optionals, vectors and maps of those.
// Unknown tags are skipped and missing ones keep their defaults, so records outlive releases.

namespace plumbline {
namespace codec {

using Tag = protozero::pbf_tag_type;

template <class T>
concept Whole = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept Record = requires(T record) { record.fields(); };

template <class Key, class Value> struct Entry {
    Key key;
    Value value;
    PLUMBLINE_FIELDS(key, value)
};

/// protozero's own nested writer drops a record with no fields, so a list would lose an item.
class Output : public protozero::pbf_writer {
public:
    explicit Output(std::string& bytes) : protozero::pbf_writer(bytes), m_bytes(bytes) {}

    /// Leaves one byte for the record's length, and gives the place of its fields.
    std::size_t beginRecord(Tag tag) {
        add_bytes(tag, "", 0);
        return m_bytes.size();
    }

    void endRecord(std::size_t begin) {
        std::array<char, protozero::max_varint_length> length;
        const int size = protozero::add_varint_to_buffer(length.data(), m_bytes.size() - begin);
        if (size == 1)
            m_bytes[begin - 1] = length[0];
        else
            m_bytes.replace(begin - 1, 1, length.data(), static_cast<std::size_t>(size));
    }

private:
    std::string& m_bytes;
};

template <Record T> void writeFields(Output& out, const T& record);
template <Record T> void readFields(protozero::pbf_reader in, T& record);

template <class T> void write(Output& out, Tag tag, const T& value) {
    if constexpr (Whole<T>) {
        out.add_sint64(tag, static_cast<std::int64_t>(value));
    } else if constexpr (std::is_same_v<T, double>) {
        out.add_double(tag, value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        out.add_string(tag, value);
    } else if constexpr (std::is_same_v<T, Text>) {
        if (!value.english.empty())
            out.add_fixed64(tag, static_cast<std::uint64_t>(internText(value.english)));
    } else {
        const std::size_t begin = out.beginRecord(tag);
        writeFields(out, value);
        out.endRecord(begin);
    }
}

template <class T> void write(Output& out, Tag tag, const std::optional<T>& value) {
    if (value)
        write(out, tag, *value);
}

template <class T> void write(Output& out, Tag tag, const std::vector<T>& values) {
    for (const T& value : values)
        write(out, tag, value);
}

template <class Key, class Value, class Less>
void write(Output& out, Tag tag, const std::map<Key, Value, Less>& values) {
    for (const auto& [key, value] : values)
        write(out, tag, Entry<const Key&, const Value&>{key, value});
}

inline void expect(const protozero::pbf_reader& in, protozero::pbf_wire_type type) {
    if (!in.has_wire_type(type))
        throw protozero::unknown_pbf_wire_type_exception();
}

template <class T> void read(protozero::pbf_reader& in, T& value) {
    using enum protozero::pbf_wire_type;
    if constexpr (Whole<T>) {
        expect(in, varint);
        value = static_cast<T>(in.get_sint64());
    } else if constexpr (std::is_same_v<T, double>) {
        expect(in, fixed64);
        value = in.get_double();
    } else if constexpr (std::is_same_v<T, std::string>) {
        expect(in, length_delimited);
        value = in.get_string();
    } else if constexpr (std::is_same_v<T, Text>) {
        expect(in, fixed64);
        value = textOf(TextId{in.get_fixed64()});
    } else {
        expect(in, length_delimited);
        readFields(in.get_message(), value);
    }
}

template <class T> void read(protozero::pbf_reader& in, std::optional<T>& value) {
    value = T{};
    read(in, *value);
}

template <class T> void read(protozero::pbf_reader& in, std::vector<T>& values) {
    read(in, values.emplace_back());
}

template <class Key, class Value, class Less> void read(protozero::pbf_reader& in, std::map<Key, Value, Less>& values) {
    Entry<Key, Value> entry{};
    read(in, entry);
    values.insert_or_assign(values.end(), std::move(entry.key), std::move(entry.value));
}

template <Record T> void writeFields(Output& out, const T& record) {
    Tag tag = 0;
    std::apply([&](const auto&... field) { (write(out, ++tag, field), ...); }, record.fields());
}

template <Record T> void readFields(protozero::pbf_reader in, T& record) {
    const auto readOne = [&in](auto&... field) {
        Tag tag = 0;
        if (!((++tag == in.tag() && (read(in, field), true)) || ...))
            in.skip();
    };
    while (in.next())
        std::apply(readOne, record.fields());
}

} // namespace codec

template <codec::Record T> std::string encode(const T& record) {
    std::string bytes;
    codec::Output out(bytes);
    codec::writeFields(out, record);
    return bytes;
}

/// Throws if the bytes are damaged, which the store reports as a damaged case file.
template <codec::Record T> T decode(std::string_view bytes) {
    T record{};
    codec::readFields(protozero::pbf_reader(bytes.data(), bytes.size()), record);
    return record;
}

} // namespace plumbline
