#pragma once

#include "core/base/Text.h"
#include "core/model/Basics.h"

#include <string_view>
#include <vector>

namespace plumbline {

/// What a piece of text from a bundle names, so that redaction knows how to hide it.
/// `Sql` is SQL text, `Error` an engine's free text, and `Public` nothing private, like a setting's name.
enum class NameKind : std::uint8_t { Public, User, Host, Job, Database, Table, Column, Path, Sql, Error };

/// Words for the user, kept as a pattern and typed arguments so that language, locale and redaction
/// are chosen only where it is shown (report/Wording.h).
///
///     Message::tr("Stage %1 spilled %2 on %3.").text(stage.id).bytes(spilled).name(NameKind::Host, host)
///
/// Arguments fill %1 to %9 in order. Write whole sentences, so that they can be translated.
struct Message {
    struct Argument {
        enum class Kind : std::uint8_t { Number, Name, Sentences, List, Lines };
        Kind kind = Kind::Number;
        Unit unit = Unit::Count;
        NameKind nameKind = NameKind::Public;
        std::optional<double> number;
        std::string text;
        std::vector<Message> parts;
        PLUMBLINE_FIELDS(kind, unit, nameKind, number, text, parts)
        bool operator==(const Argument&) const = default;
    };

    Text pattern;
    std::vector<Argument> arguments;
    PLUMBLINE_FIELDS(pattern, arguments)
    bool operator==(const Message&) const = default;

    [[nodiscard]] static Message tr(const char* english);
    /// A pattern that is the same in every language: a statement, a command or a setting.
    [[nodiscard]] static Message verbatim(const char* pattern);
    /// The parts that are not empty, joined by a space, by a comma, or by a line break.
    [[nodiscard]] static Message sentences(std::vector<Message> parts);
    [[nodiscard]] static Message list(std::vector<Message> parts);
    [[nodiscard]] static Message lines(std::vector<Message> parts);
    /// Empty for none, and else `one`, or `many` with the count as its %1.
    [[nodiscard]] static Message ifAny(std::int64_t count, Message one, Message many);

    [[nodiscard]] bool empty() const { return pattern.english.empty(); }

    [[nodiscard]] Message number(double value, Unit unit) &&;
    [[nodiscard]] Message name(NameKind kind, std::string_view value) &&;
    [[nodiscard]] Message names(NameKind kind, const std::vector<std::string>& values) &&;
    [[nodiscard]] Message text(std::string_view value) &&;
    [[nodiscard]] Message message(Message part) &&;

    [[nodiscard]] Message count(auto value) && { return std::move(*this).as(value, Unit::Count); }
    [[nodiscard]] Message plain(auto value) && { return std::move(*this).as(value, Unit::Plain); }
    [[nodiscard]] Message bytes(auto value) && { return std::move(*this).as(value, Unit::Bytes); }
    [[nodiscard]] Message millis(auto value) && { return std::move(*this).as(value, Unit::Millis); }
    [[nodiscard]] Message time(auto epochMs) && { return std::move(*this).as(epochMs, Unit::Time); }
    [[nodiscard]] Message share(double value) && { return std::move(*this).as(value, Unit::Share); }
    [[nodiscard]] Message factor(double value) && { return std::move(*this).as(value, Unit::Factor); }

private:
    Message as(auto value, Unit unit) && { return std::move(*this).number(static_cast<double>(value), unit); }
};

} // namespace plumbline
