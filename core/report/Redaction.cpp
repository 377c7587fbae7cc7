#include "core/report/Redaction.h"

#include "core/base/Strings.h"
#include "core/report/RedactedErrors.h"
#include "core/sql/Lexer.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

// Everything here keeps what it knows to be harmless and hides the rest, never the other way round.

namespace plumbline {
namespace {

class Redactor {
public:
    explicit Redactor(Pseudonyms& pseudonyms) : m_pseudonyms(&pseudonyms) {}

    std::string operator()(NameKind kind, std::string_view text) const {
        // A case may have a million ids and fingerprints, and programs join on them.
        constexpr std::size_t idDigits = 12;
        switch (kind) {
        case NameKind::Public: return std::string(text);
        case NameKind::User: return m_pseudonyms->of("user-", text);
        case NameKind::Host: return m_pseudonyms->of("host-", lowered(text));
        case NameKind::Job: return isEngineId(text) ? std::string(text) : m_pseudonyms->of("name-", text, idDigits);
        case NameKind::Database:
        case NameKind::Table:
        case NameKind::Column: return text.contains('/') ? path(text) : dottedName(text);
        case NameKind::Path: return path(text);
        case NameKind::Sql: return statement(text);
        case NameKind::Error: return redactError(text, *this);
        }
        return {};
    }

private:
    [[nodiscard]] std::string identifier(std::string_view name) const { return m_pseudonyms->of("n_", lowered(name)); }

    [[nodiscard]] std::string dottedName(std::string_view name) const {
        std::string plain(name);
        std::erase(plain, '`');
        return eachPart(plain, '.', &Redactor::identifier);
    }

    [[nodiscard]] std::string pathPart(std::string_view part) const {
        static const QRegularExpression suffixes("(?:\\.(?:zip|tar|tgz|gz|bz2|xz|zstd?|7z|lz4|lzf|snappy|jsonl?|jhist|"
                                                 "xml|sql|csv|tsv|txt|log|parquet|py))*!?$");
        constexpr std::array kept{
            "", ".", "..", "-", "_delta_log", "file:", "hdfs:", "s3:", "s3a:", "gs:", "abfss:", "dbfs:"};
        if (std::ranges::find(kept, part) != kept.end())
            return std::string(part);
        const std::string suffix = suffixes.match(toQString(part)).captured().toStdString();
        return m_pseudonyms->of("path-", part.substr(0, part.size() - suffix.size())) + suffix;
    }

    [[nodiscard]] std::string path(std::string_view text) const { return eachPart(text, '/', &Redactor::pathPart); }

    [[nodiscard]] std::string eachPart(std::string_view text, char separator,
                                       std::string (Redactor::*hide)(std::string_view) const) const {
        const std::vector<std::string_view> parts = split(text, separator);
        std::vector<std::string> hidden;
        hidden.reserve(parts.size());
        for (const std::string_view part : parts)
            hidden.push_back((this->*hide)(part));
        return joined(hidden, {&separator, 1});
    }

    [[nodiscard]] std::string token(const sql::Token& token, std::string_view text) const {
        using enum sql::TokenKind;
        const bool isCall = text.substr(token.end).starts_with('(') && isBuiltInFunction(token.in(text));
        if (token.kind == Symbol || (token.kind == Word && (sql::isKeyword(token) || isCall)))
            return std::string(token.in(text));
        if (token.kind == Word || token.kind == QuotedName || token.kind == Variable)
            return identifier(sql::nameText(token, text));
        if (token.kind == Comment) // its lines stay, so that issues keep their line numbers
            return std::string(static_cast<std::size_t>(std::ranges::count(token.in(text), '\n')), '\n');
        return token.kind == String ? "'?'" : "?";
    }

    [[nodiscard]] std::string statement(std::string_view text) const {
        std::string hidden;
        std::size_t copied = 0;
        for (const sql::Token& each : sql::tokenize(text, Dialect::Hive)) {
            hidden += text.substr(copied, each.begin - copied);
            hidden += token(each, text);
            copied = each.end;
        }
        return hidden;
    }

    Pseudonyms* m_pseudonyms;
};

} // namespace

Wording::Disguise redactionWith(Pseudonyms& pseudonyms) {
    return Redactor(pseudonyms);
}

std::string redact(NameKind kind, std::string_view text) {
    thread_local Pseudonyms pseudonyms(Pseudonyms::Memory::Recent);
    return Redactor(pseudonyms)(kind, text);
}

} // namespace plumbline
