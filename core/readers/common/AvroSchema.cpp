#include "core/readers/common/AvroSchema.h"

#include "core/readers/common/Json.h"

#include <map>
#include <tuple>

namespace plumbline::avro {
namespace {

class SchemaParser {
public:
    explicit SchemaParser(Labeller labelOf) : m_labelOf(labelOf) {}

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
        using enum Kind;
        for (const auto& [primitive, kind, bytes] : {std::tuple("int", Long, 0U),
                                                     {"long", Long, 0U},
                                                     {"string", String, 0U},
                                                     {"bytes", Bytes, 0U},
                                                     {"null", Null, 0U},
                                                     {"boolean", Boolean, 1U},
                                                     {"float", Real, 4U},
                                                     {"double", Real, 8U}})
            if (name == primitive)
                return append(kind, bytes);
        auto named = m_named.find(qualified(name, space));
        if (named == m_named.end())
            named = m_named.find(std::string(name));
        return named == m_named.end() ? Index() : named->second;
    }

    /// Gives `owner` back, or nothing if the part is bad.
    Index addPart(Index owner, const json::Value& type, Label label, std::string_view space, int depth) {
        const Index part = owner ? add(type, space, depth + 1) : Index();
        if (!part)
            return std::nullopt;
        m_types[*owner].parts.push_back({*part, label});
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
            const Label label = m_labelOf(json::text(field["name"]), json::figure(field["field-id"]));
            index = addPart(index, field["type"], label, innerSpace, depth);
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
            json::forEachItem(type,
                              [&](const json::Value& branch) { index = addPart(index, branch, 0, space, depth); });
            return index;
        }
        if (type["type"].is_object() || type["type"].is_array())
            return add(type["type"], space, depth + 1);
        const std::string_view kind = json::text(type["type"]);
        if (kind == "array")
            return addPart(append(Kind::Array), type["items"], 0, space, depth);
        if (kind == "map")
            return addPart(append(Kind::Map), type["values"], 0, space, depth);
        for (const auto& [word, named] :
             {std::pair("record", Kind::Record), {"enum", Kind::Enum}, {"fixed", Kind::Fixed}})
            if (kind == word)
                return addNamed(named, type, space, depth);
        return addByName(kind, space);
    }

    Labeller m_labelOf;
    AvroSchema m_types;
    std::map<std::string, std::size_t> m_named;
    bool m_tooDeep = false;
};

} // namespace

std::expected<AvroSchema, Message> parseAvroSchema(std::string_view text, Labeller labelOf) {
    simdjson::dom::parser parser;
    return SchemaParser(labelOf).parse(json::parse(parser, text));
}

} // namespace plumbline::avro
