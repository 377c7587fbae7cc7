#pragma once

#include "core/model/Message.h"

#include <expected>

namespace plumbline::avro {

/// Of a schema, and of a value under a schema that refers to itself.
inline constexpr int maxAvroDepth = 32;
inline constexpr std::size_t maxSchemaBytes = megabyte;

/// What a reader knows a record's field by, so that decoding compares no names.
using Label = std::int64_t;
using Labeller = Label (*)(std::string_view name, Figure fieldId);

struct AvroType {
    enum class Kind : std::uint8_t { Null, Boolean, Real, Fixed, Long, String, Bytes, Enum, Record, Union, Array, Map };
    struct Part {
        std::size_t type = 0; ///< into the schema
        Label label = 0;      ///< of a record's field
    };

    Kind kind = Kind::Null;
    std::size_t bytes = 0; ///< of the kinds up to `Fixed`
    std::vector<std::string> symbols;
    std::vector<Part> parts; ///< a record's fields, a union's branches, or the items' type
};

/// The types of a schema. The first is the outermost, and is a record.
using AvroSchema = std::vector<AvroType>;

std::expected<AvroSchema, Message> parseAvroSchema(std::string_view text, Labeller labelOf);

} // namespace plumbline::avro
