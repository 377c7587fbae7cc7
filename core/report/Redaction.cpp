#include "core/report/Redaction.h"

#include "core/base/Strings.h"
#include "core/report/Wording.h"
#include "core/sql/Lexer.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>
#include <QSet>

// Everything here keeps what it knows to be harmless and hides the rest, never the other way round.

namespace plumbline {
namespace {

std::string pseudonym(std::string_view prefix, std::string_view name) {
    constexpr int shownBytes = 4;
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(name), QCryptographicHash::Sha256);
    return std::string(prefix) + hash.left(shownBytes).toHex().toStdString();
}

bool isCommonWord(std::string_view word) {
    static const QSet<QByteArray> words = [] {
        QFile file(":/data/common-words.txt");
        file.open(QIODevice::ReadOnly);
        const QList<QByteArray> all = file.readAll().simplified().split(' ');
        return QSet<QByteArray>(all.begin(), all.end());
    }();
    return words.contains(QByteArray::fromStdString(lowered(word)));
}

std::string redactIdentifier(std::string_view name) {
    return pseudonym("n_", lowered(name));
}

std::string redactDottedName(std::string_view name) {
    std::string plain(name);
    std::erase(plain, '`');
    std::vector<std::string> parts;
    for (const std::string_view part : split(plain, '.'))
        parts.push_back(redactIdentifier(part));
    return joined(parts, ".");
}

/// The ids that engines make up, and the names that they give stages, say nothing of a customer.
bool isEngineId(std::string_view text) {
    static const QRegularExpression id(QRegularExpression::anchoredPattern(
        "(?:(?:application|job|dag|app|local)[-_][-_0-9]+|spark-[0-9a-f]{32})(?::[0-9]+)?|[0-9a-f]{14,16}:[0-9a-f]{14,"
        "16}"
        "|[0-9]{1,6}|map|reduce|(?:Map|Reducer|Union) [0-9]+|default|local|yarn|k8s|standalone|mesos"));
    return id.match(toQString(text)).hasMatch();
}

std::string redactPathPart(std::string_view part) {
    static const QRegularExpression suffixes(
        "(?:\\.(?:zip|tar|tgz|gz|bz2|xz|zstd?|7z|lz4|lzf|snappy|jsonl?|jhist|xml|sql|csv|tsv|txt|log|parquet))*!?$");
    constexpr std::array kept{
        "", ".", "..", "-", "_delta_log", "file:", "hdfs:", "s3:", "s3a:", "gs:", "abfss:", "dbfs:"};
    if (std::ranges::find(kept, part) != kept.end())
        return std::string(part);
    const std::string suffix = suffixes.match(toQString(part)).captured().toStdString();
    return pseudonym("path-", part.substr(0, part.size() - suffix.size())) + suffix;
}

std::string redactPath(std::string_view path) {
    std::vector<std::string> parts;
    for (const std::string_view part : split(path, '/'))
        parts.push_back(redactPathPart(part));
    return joined(parts, "/");
}

std::string redactToken(const sql::Token& token, std::string_view text) {
    using enum sql::TokenKind;
    const bool isCall = text.substr(token.end).starts_with('(') && isCommonWord(token.in(text));
    if (token.kind == Symbol || (token.kind == Word && (sql::isKeyword(token) || isCall)))
        return std::string(token.in(text));
    if (token.kind == Word || token.kind == QuotedName || token.kind == Variable)
        return redactIdentifier(sql::nameText(token, text));
    if (token.kind == Comment) // its lines stay, so that issues keep their line numbers
        return std::string(static_cast<std::size_t>(std::ranges::count(token.in(text), '\n')), '\n');
    return token.kind == String ? "'?'" : "?";
}

std::string redactSql(std::string_view text) {
    std::string hidden;
    std::size_t copied = 0;
    for (const sql::Token& token : sql::tokenize(text, Dialect::Hive)) {
        hidden += text.substr(copied, token.begin - copied);
        hidden += redactToken(token, text);
        copied = token.end;
    }
    return hidden;
}

/// The word as it may be shown, or nothing.
std::string_view harmlessPartOf(std::string_view word) {
    constexpr std::string_view punctuation = ".,:;()";
    const std::size_t end = word.find_last_not_of(punctuation) + 1;
    const std::string_view bare = word.substr(0, end);
    const bool fromEngine = bare.starts_with("java.") || bare.starts_with("org.apache.");
    const std::string_view name = fromEngine ? bare.substr(bare.rfind('.') + 1) : bare;
    if (name.empty() || !std::ranges::all_of(name, isLetter))
        return {};
    if (isCommonWord(name) || (fromEngine && (name.ends_with("Exception") || name.ends_with("Error"))))
        return word.substr(end - name.size());
    return {};
}

std::string redactError(std::string_view text) {
    const std::string line = toQString(text).simplified().toStdString();
    std::vector<std::string> words;
    for (const std::string_view word : split(line, ' ')) {
        const std::string_view harmless = harmlessPartOf(word);
        if (!harmless.empty() || words.empty() || words.back() != "…")
            words.emplace_back(harmless.empty() ? "…" : harmless);
    }
    return joined(words, " ");
}

} // namespace

std::string redact(NameKind kind, std::string_view text) {
    switch (kind) {
    case NameKind::Public: return std::string(text);
    case NameKind::User: return pseudonym("user-", text);
    case NameKind::Host: return pseudonym("host-", lowered(text));
    case NameKind::Job: return isEngineId(text) ? std::string(text) : pseudonym("name-", text);
    case NameKind::Database:
    case NameKind::Table:
    case NameKind::Column: return text.contains('/') ? redactPath(text) : redactDottedName(text);
    case NameKind::Path: return redactPath(text);
    case NameKind::Sql: return redactSql(text);
    case NameKind::Error: return redactError(text);
    }
    return {};
}

} // namespace plumbline
