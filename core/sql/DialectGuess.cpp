#include "core/sql/Lexer.h"
#include "core/sql/Script.h"

#include <algorithm>

namespace plumbline::sql {
namespace {

constexpr std::string_view notebookMark = "-- Databricks notebook source";

std::optional<Dialect> onlyIf(bool holds, Dialect dialect) {
    return holds ? std::optional(dialect) : std::nullopt;
}

std::optional<Dialect> dialectOfPair(Hash previous, Hash word) {
    using enum Dialect;
    switch (word) {
    case "straight_join"_w:
    case "iregexp"_w: return Impala;
    case "uniquejoin"_w: return Hive;
    case "::"_w:
    case "|>"_w:
    case "try_cast"_w:
    case "zorder"_w: return Spark;
    case "stats"_w: return onlyIf(previous == "compute"_w || previous == "incremental"_w, Impala);
    case "metadata"_w: return onlyIf(previous == "invalidate"_w, Impala);
    case "into"_w: return onlyIf(previous == "upsert"_w, Impala);
    case "kudu"_w: return onlyIf(previous == "as"_w, Impala);
    case "semi"_w:
    case "anti"_w: return onlyIf(previous == "right"_w, Impala);
    case "shuffle"_w:
    case "noshuffle"_w:
    case "broadcast"_w: return onlyIf(previous == "["_w, Impala);
    case "mem_limit"_w:
    case "mt_dop"_w:
    case "request_pool"_w: return onlyIf(previous == "set"_w, Impala);
    case "hive"_w:
    case "tez"_w:
    case "mapreduce"_w: return onlyIf(previous == "set"_w, Hive);
    case "spark"_w: return onlyIf(previous == "set"_w, Spark);
    case "delta"_w:
    case "parquet"_w:
    case "iceberg"_w: return onlyIf(previous == "using"_w, Spark);
    case "source"_w: return onlyIf(previous == "by"_w, Spark);
    case "view"_w: return onlyIf(previous == "temp"_w || previous == "temporary"_w, Spark);
    case "table"_w: return onlyIf(previous == "cache"_w || previous == "streaming"_w || previous == "live"_w, Spark);
    case "optimize"_w:
    case "vacuum"_w: return onlyIf(previous == ";"_w, Spark);
    default: return std::nullopt;
    }
}

std::optional<Dialect> dialectOfToken(const Token& token, std::string_view text) {
    const std::string_view written = token.in(text);
    if (token.kind == TokenKind::Comment && written.starts_with(notebookMark))
        return Dialect::Spark;
    if (token.kind == TokenKind::Comment)
        return onlyIf(written.starts_with("/* +") && written.size() > 4 && isLetter(written[4]), Dialect::Impala);
    if (token.kind == TokenKind::Variable)
        return onlyIf(lowered(written).contains("${var:"), Dialect::Impala);
    // A comment that never ends where comments nest, but does where they do not.
    return onlyIf(token.kind == TokenKind::Invalid && written.starts_with("/*") && written.contains("*/"),
                  written.contains("/*+") ? Dialect::Spark : Dialect::Impala);
}

} // namespace

std::optional<TableFormat> defaultTableFormat(std::string_view script) {
    return trimmed(script).starts_with(notebookMark) ? std::optional(TableFormat::Delta) : std::nullopt;
}

Dialect guessDialect(std::string_view text) {
    text = text.substr(0, megabyte);
    std::array<std::size_t, namesOf(Dialect{}).size()> votes{};
    Lexer lexer(text, Dialect::Hive);
    Hash previous = ";"_w;
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
        const bool plain = token.kind == TokenKind::Word || token.kind == TokenKind::Symbol;
        if (const auto dialect = plain ? dialectOfPair(previous, token.hash) : dialectOfToken(token, text))
            ++votes.at(static_cast<std::size_t>(*dialect));
        previous = token.kind == TokenKind::Comment ? previous : token.hash;
    }
    return static_cast<Dialect>(std::ranges::max_element(votes) - votes.begin());
}

} // namespace plumbline::sql
