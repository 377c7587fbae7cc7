#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/bundle/Walk.h"
#include "core/checks/sql/SqlChecks.h"
#include "core/import/Formats.h"
#include "core/model/CounterTree.h"
#include "core/model/MemorySizes.h"
#include "core/model/QueryRecord.h"
#include "core/model/Task.h"
#include "core/readers/common/JavaOptions.h"
#include "core/readers/common/Json.h"
#include "core/readers/common/RunIds.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/common/StackTraces.h"
#include "core/readers/delta/DeletionVectors.h"
#include "core/readers/spark/CallSites.h"
#include "core/sql/FactBook.h"
#include "core/sql/MergeRewrite.h"
#include "core/sql/Script.h"
#include "core/store/Packing.h"
#include "core/store/columns/Column.h"
#include "core/store/fields/FilterText.h"
#include "tests/fuzz/Fuzz.h"

#include <QBuffer>
#include <QtEndian>

#include <zlib.h>

namespace plumbline::fuzz {
namespace {

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("Untrue: %s", what);
}

void walkArchives(std::string_view input) {
    static Workers workers(1);
    WalkProgress progress;
    std::size_t total = 0;
    const auto readAll = [&](InputFile& file, Figure) {
        require(validUtf8(file.path()) == file.path(), "a path is UTF-8");
        std::array<char, 5000> buffer;
        while (const std::size_t got = file.read(buffer)) {
            total += got;
            progress.cancelled = total > 4 * megabyte; // a bomb's limit is too far off for a fuzzer
        }
    };
    const auto note = [](const std::string&, Figure, FileStatus, const Message& why) {
        require(!why.empty(), "an unreadable file has a reason");
    };
    walkBytes(std::string(input), "input", {readAll, note}, workers, progress);
    require(progress.doneBytes == std::ssize(input), "progress ends at the file's size");
}

void reviewSql(std::string_view input) {
    static const SqlLimits limits;
    const std::string script = validUtf8(input);
    const Dialect dialect = valuesOf<Dialect>().at(input.size() % namesOf(Dialect{}).size());
    sql::guessDialect(script);
    sql::FactBook facts;
    for (const sql::ScriptStatement& statement : sql::splitScript(script, dialect)) {
        if (auto table = sql::declaredFacts(statement.sql, dialect, statement.database))
            facts.set(std::move(*table));
        const Query query{.sql = statement.sql, .dialect = dialect, .database = statement.database};
        const SqlReview review = reviewStatement(query, facts, limits, [](SharedKey) { return 1000; });
        require(digestStatement(query, facts, limits).parsed == review.parsed, "an outline agrees with its review");
    }
    sql::rewriteMerges(script, dialect, facts);
}

void scrubText(std::string_view input) {
    scrubSecrets(input);
    scrubSql(input, Dialect::Spark);
    splitScriptWithoutSecrets(input, Dialect::Hive, [](sql::ScriptStatement&&) {});
    maskRunIds(input);
    isHarmlessSetting(input.substr(0, input.size() / 2), input.substr(input.size() / 2));
    const std::string error = keepableError(input);
    require(validUtf8(error) == error, "a kept error is UTF-8");
    const std::string trace = keepableTrace(input);
    require(validUtf8(trace) == trace, "a kept trace is UTF-8");
    heapOfJavaOptions(harmlessJavaOptions(input));
    spark::userCallSite(input.substr(0, input.find('\n')), input);
}

void mendJson(std::string_view input) {
    const std::string text(input);
    const std::string mended = json::mend(text);
    require(validUtf8(mended) == mended, "mended JSON is UTF-8");
    simdjson::dom::parser parser;
    require(parser.parse(text).error() != simdjson::SUCCESS || mended == text, "good JSON is left alone");
    if (parser.parse(text).error() != simdjson::DEPTH_ERROR)
        json::figure(json::parse(parser, text));
}

void parseFilter(std::string_view input) {
    const TypedFilter typed = parseFilterText(input);
    for (const FieldTerm& term : typed.terms)
        require(parseFilterText(typedFormOf(term)).terms == std::vector{term}, "a term's typed form gives it again");
    require(typed.rest.size() <= input.size(), "nothing is added to what stays in the box");
}

/// The input is the number of rows in one byte, then the vector's data, which gets the right checksum.
void readDeletionVector(std::string_view input) {
    const auto bigEndian = [](auto number) {
        const quint32 word = qToBigEndian(static_cast<quint32>(number));
        return QByteArray(reinterpret_cast<const char*>(&word), sizeof word);
    };
    if (input.empty())
        return;
    const QByteArray data(input.data() + 1, std::ssize(input) - 1);
    QByteArray stored = '\1' + bigEndian(data.size()) + data +
                        bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(data.constData()), data.size()));
    QBuffer file(&stored);
    file.open(QIODevice::ReadOnly);
    delta::DeletionVector vector{.sizeBytes = data.size(), .cardinality = static_cast<std::uint8_t>(input.front())};
    if (const auto rows = delta::HiddenRows::read(vector, file))
        for (std::uint64_t row = 0; row < 200'000; row += 1 + row / 8)
            std::ignore = rows->contains(row);
    vector.inlineText = data.toStdString();
    std::ignore = delta::HiddenRows::read(vector, file);
    delta::vectorFileName(input);
}

/// The blobs of a case file, which may be damaged too. The first byte chooses the decoder.
void decodeRecord(std::string_view input) {
    const std::array<Target, 6> decoders{
        unpack,
        decodeTasks,
        decodeColumn,
        [](std::string_view packed) { return PackedCounterTree{std::string(packed)}.unpack(); },
        decode<QueryRecord>,
        decode<JobDetail>};
    try {
        if (!input.empty())
            decoders.at(static_cast<unsigned char>(input.front()) % decoders.size())(input.substr(1));
    } catch (const std::exception& damage) {
        require(dynamic_cast<const std::bad_alloc*>(&damage) == nullptr, "damage is not taken for a lack of memory");
    }
}

} // namespace

std::map<std::string, Target> targets() {
    std::map<std::string, Target> all{{"walk", walkArchives},        {"sql", reviewSql},
                                      {"secrets", scrubText},        {"json", mendJson},
                                      {"case-record", decodeRecord}, {"deletion-vector", readDeletionVector}};
    all["filter-text"] = parseFilter;
    for (const InputFormat& input : inputFormats())
        for (const Reader& reader : input.readers)
            all[std::string(reader.format)] = [&reader](std::string_view bytes) {
                readAndAssemble(reader.format, bytes);
            };
    // These only name a file's kind.
    for (const char* format : {"mapreduce-summary", "hadoop-1-history", "tez-ui-error"})
        all.erase(format);
    // Mutating base64 would seldom get past its first check.
    all["impala-thrift-profile"] = [](std::string_view input) {
        readAndAssemble("impala-thrift-profile", QByteArray(input.data(), std::ssize(input)).toBase64().toStdString());
    };
    return all;
}

} // namespace plumbline::fuzz
