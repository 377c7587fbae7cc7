#include "core/model/Message.h"

namespace plumbline {
namespace {

Message joinedParts(Message::Argument::Kind kind, std::vector<Message> parts) {
    std::erase_if(parts, [](const Message& part) { return part.empty(); });
    if (parts.empty())
        return {};
    if (parts.size() == 1)
        return std::move(parts.front());
    Message whole = Message::verbatim("%1");
    whole.arguments.push_back({.kind = kind, .parts = std::move(parts)});
    return whole;
}

} // namespace

Message Message::tr(const char* english) {
    return {.pattern = {english}};
}

Message Message::verbatim(const char* pattern) {
    return {.pattern = {pattern}};
}

Message Message::sentences(std::vector<Message> parts) {
    return joinedParts(Argument::Kind::Sentences, std::move(parts));
}

Message Message::list(std::vector<Message> parts) {
    return joinedParts(Argument::Kind::List, std::move(parts));
}

Message Message::lines(std::vector<Message> parts) {
    return joinedParts(Argument::Kind::Lines, std::move(parts));
}

Message Message::ifAny(std::int64_t count, Message one, Message many) {
    return count == 0 ? Message() : count == 1 ? std::move(one) : std::move(many).count(count);
}

Message Message::number(double value, Unit unit) && {
    arguments.push_back({.kind = Argument::Kind::Number, .unit = unit, .number = value});
    return std::move(*this);
}

Message Message::name(NameKind kind, std::string_view value) && {
    arguments.push_back({.kind = Argument::Kind::Name, .nameKind = kind, .text = std::string(value)});
    return std::move(*this);
}

Message Message::names(NameKind kind, const std::vector<std::string>& values) && {
    std::vector<Message> parts;
    parts.reserve(values.size());
    for (const std::string& value : values)
        parts.push_back(verbatim("%1").name(kind, value));
    arguments.push_back({.kind = Argument::Kind::List, .parts = std::move(parts)});
    return std::move(*this);
}

Message Message::text(std::string_view value) && {
    return std::move(*this).name(NameKind::Public, value);
}

Message Message::message(Message part) && {
    arguments.push_back({.kind = Argument::Kind::Sentences});
    arguments.back().parts.push_back(std::move(part));
    return std::move(*this);
}

} // namespace plumbline
