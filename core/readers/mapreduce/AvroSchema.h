#pragma once

#include "core/readers/mapreduce/History.h"

namespace plumbline::mapreduce {

/// Of a schema, and of a value under a schema that refers to itself.
inline constexpr int maxAvroDepth = 32;
inline constexpr std::size_t maxSchemaBytes = megabyte;

struct AvroType {
    enum class Kind : std::uint8_t { Fixed, Long, String, Enum, Record, Union, Array, Map };
    struct Part {
        std::size_t type = 0; ///< into the schema
        Field field = Field::Unused;
    };

    Kind kind = Kind::Fixed;
    std::size_t bytes = 0; ///< if fixed, as null, boolean, float and double are too
    std::vector<std::string> symbols;
    std::vector<Part> parts; ///< a record's fields, a union's branches, or the items' type
};

/// The types of a schema, the outermost first.
using AvroSchema = std::vector<AvroType>;
std::expected<AvroSchema, Message> parseAvroSchema(std::string_view text);

} // namespace plumbline::mapreduce
