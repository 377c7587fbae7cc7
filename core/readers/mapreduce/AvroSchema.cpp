#include "core/readers/mapreduce/AvroSchema.h"

#include "core/readers/common/Json.h"

namespace plumbline::mapreduce {
namespace {

class SchemaParser {
public:
    std::expected<AvroSchema, Message> parse(const json::Value& root) {
        if (add(root, {}, 0) && !m_types.empty() && m_types.front().kind == Kind::Record)
            return std::move(m_types);
        if (m_tooDeep)
            return std::unexpected(
                Message::tr("Its Avro schema is nested deeper than the limit of %1.").count(maxAvroDepth));
        return std::unexpected(Message::tr("Its Avro schema is cut off or damaged."));
    }

private:
    using Kind = AvroType::Kind;
    using Index = std::optional<std::size_t>;

    std::size_t append(Kind kind, std::size_t bytes = 0) {
        m_types.push_back({kind, bytes});
        return m_types.size() - 1;
    }

    static std::string qualified(std::string_view name, std::string_view space) {
        return name.contains('.') || space.empty() ? std::string(name) : std::string(space) + '.' + std::string(name);
    }

    Index addByName(std::string_view name, std::string_view space) {
        if (name == "int" || name == "long")
            return append(Kind::Long);
        if (name == "string" || name == "bytes")
            return append(Kind::String);
        for (const auto& [primitive, bytes] : {std::pair("null", 0), {"boolean", 1}, {"float", 4}, {"double", 8}})
            if (name == primitive)
                return append(Kind::Fixed, bytes);
        const auto named = m_named.find(qualified(name, space));
        return named == m_named.end() ? Index() : named->second;
    }

    /// Gives `owner` back, or nothing if the part is bad.
    Index addPart(Index owner, const json::Value& type, Field field, std::string_view space, int depth) {
        const Index part = owner ? add(type, space, depth + 1) : Index();
        if (!part)
            return std::nullopt;
        m_types[*owner].parts.push_back({*part, field});
        return owner;
    }

    Index addNamed(Kind kind, const json::Value& type, std::string_view space, int depth) {
        constexpr std::size_t maxNameBytes = 1024;
        const std::string_view ownSpace = json::text(type["namespace"]);
        const std::string name = qualified(json::text(type["name"]), ownSpace.empty() ? space : ownSpace);
        const std::int64_t size = kind == Kind::Fixed ? json::figure(type["size"]).value_or(-1) : 0;
        if (size < 0 || name.size() > maxNameBytes)
            return std::nullopt;
        Index index = m_named[name] = append(kind, static_cast<std::size_t>(size));
        json::forEachItem(type["symbols"],
                          [&](const json::Value& symbol) { m_types[*index].symbols.emplace_back(json::text(symbol)); });
        const std::string_view innerSpace = std::string_view(name).substr(0, name.contains('.') ? name.rfind('.') : 0);
        json::forEachItem(type["fields"], [&](const json::Value& field) {
            index = addPart(index, field["type"], fieldNamed(json::text(field["name"])), innerSpace, depth);
        });
        return index;
    }

    Index add(const json::Value& type, std::string_view space, int depth) {
        m_tooDeep |= depth > maxAvroDepth;
        if (m_tooDeep)
            return std::nullopt;
        if (type.is_string())
            return addByName(json::text(type), space);
        if (type.is_array()) {
            Index index = append(Kind::Union);
            json::forEachItem(
                type, [&](const json::Value& branch) { index = addPart(index, branch, Field::Unused, space, depth); });
            return index;
        }
        const std::string_view kind = json::text(type["type"]);
        if (kind == "array")
            return addPart(append(Kind::Array), type["items"], Field::Unused, space, depth);
        if (kind == "map")
            return addPart(append(Kind::Map), type["values"], Field::Unused, space, depth);
        for (const auto& [word, named] :
             {std::pair("record", Kind::Record), {"enum", Kind::Enum}, {"fixed", Kind::Fixed}})
            if (kind == word)
                return addNamed(named, type, space, depth);
        return addByName(kind, space);
    }

    AvroSchema m_types;
    std::map<std::string, std::size_t> m_named;
    bool m_tooDeep = false;
};

} // namespace

std::expected<AvroSchema, Message> parseAvroSchema(std::string_view text) {
    simdjson::dom::parser parser;
    return SchemaParser().parse(json::parse(parser, text));
}

} // namespace plumbline::mapreduce
