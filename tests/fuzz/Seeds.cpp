#include "core/base/Strings.h"
#include "core/bundle/Walk.h"
#include "core/import/Formats.h"
#include "core/model/Task.h"
#include "core/readers/hive/SequenceFile.h"
#include "core/store/Packing.h"
#include "tests/fuzz/Fuzz.h"
#include "tests/support/Archives.h"
#include "tests/support/IcebergFolder.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/Suite.h"

#include <QtEndian>

#include <algorithm>

namespace plumbline::fuzz {
namespace {

constexpr std::size_t seedBytes = 48 * kilobyte;

constexpr std::string_view sqlSeed =
    "SET x=1; USE d; CREATE TABLE t (a INT, b MAP<STRING, INT>) PARTITIONED BY (p DATE) STORED AS ORC;\n"
    "WITH w AS (SELECT a, rank() OVER (ORDER BY p) FROM t) SELECT CASE WHEN a IN (1, ${x}) THEN 'y' END FROM w, t;\n"
    "MERGE INTO t USING s ON t.a = s.a WHEN MATCHED THEN UPDATE SET b = s.b WHEN NOT MATCHED THEN INSERT VALUES (1);";
constexpr std::string_view deltaSeed = R"({"commitInfo":{"timestamp":1,"operation":"WRITE"}}
{"protocol":{"minReaderVersion":1,"minWriterVersion":2}}
{"metaData":{"id":"i","schemaString":"{\"fields\":[{\"name\":\"a\",\"type\":\"long\"}]}","partitionColumns":[]}}
{"add":{"path":"f","size":9,"dataChange":true,"stats":"{\"numRecords\":2,\"minValues\":{\"a\":1}}"}}
{"remove":{"path":"g","deletionTimestamp":1,"dataChange":true}}
)";

class SeedFolder {
public:
    explicit SeedFolder(const std::string& path) : m_path(QString::fromStdString(path)) {}

    void add(std::string_view target, std::string_view bytes) const {
        const std::string_view kept = bytes.substr(0, seedBytes);
        test::writeFile(QString("%1/%2/%3").arg(m_path, std::string(target).c_str()).arg(hashOf(kept)),
                        QByteArrayView(kept.data(), std::ssize(kept)));
    }
    void add(std::string_view target, const QByteArray& bytes) const {
        add(target, std::string_view(bytes.toStdString()));
    }

private:
    QString m_path;
};

/// Keeps the first two lines of each kind, so that a long log is short and still has every event.
std::string withFewerLines(std::string_view text) {
    std::map<std::string, int> seen;
    std::string kept;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t eventAt = line.find("\"eventtype\"");
        std::string kind(line.substr(eventAt == std::string_view::npos ? 0 : eventAt, 72));
        std::erase_if(kind, isDigit);
        if (++seen[kind] <= 2)
            kept.append(line) += '\n';
    }
    return kept;
}

/// A few events of each kind, not deflated, as no mutation of a zlib stream gets past its checksum.
std::string uncompressedSequence(InputFile& file) {
    std::string out = std::string("SEQ\x06\x01k\x14ProtoMessageWritable") + std::string(6 + 16, '\0');
    std::map<std::string, int> seen;
    std::ignore = hive::readProtobufSequence(file, [&](std::string_view value) {
        std::string kind(value.substr(0, 28));
        std::erase_if(kind, [](char c) { return c < 'A' || c > 'Z'; });
        if (value.size() < seedBytes / 3 && ++seen[kind.substr(kind.size() / 2)] <= 1) {
            std::array<char, 8> lengths{};
            qToBigEndian(static_cast<quint32>(value.size()), lengths.data());
            out.append(lengths.data(), lengths.size()).append(value);
        }
        return true;
    });
    return out;
}

std::string namedFile(std::string_view name, std::string_view bytes) {
    return std::string(name).append("\n").append(bytes).append(fileSeparator);
}

void addIcebergTables(const SeedFolder& seeds) {
    for (const char* codec : {"null", "deflate", "zstandard", "snappy", "bzip2", "xz"}) {
        test::IcebergFolder folder;
        folder.codec = codec;
        folder.append(2).save().commit({{.path = "a", .day = 1, .bounds = {{3, {"\xFF", "\x01"}}, {4, {"a", "b"}}}}},
                                       20);
        folder
            .commit({{.path = "v", .content = 1, .day = 1, .format = "puffin", .referenced = "a"},
                     {.path = "e", .content = 2, .day = 1}},
                    40)
            .save();
        std::string input;
        for (const auto& [name, bytes] : folder.files)
            input += namedFile(name, bytes);
        seeds.add("iceberg-metadata", std::string_view(input));
    }
}

void addFiles(const SeedFolder& seeds, const std::string& folder) {
    constexpr int mostOfOneFormat = 12;
    std::map<std::string_view, int> counts;
    std::map<std::string, std::string> deltaLogs;
    std::map<std::string, std::string> icebergFolders;
    std::vector<Reader> readers;
    for (const InputFormat& format : inputFormats())
        readers.insert(readers.end(), format.readers.begin(), format.readers.end());
    const auto add = [&](InputFile& file, Figure) {
        const auto reader = std::ranges::find_if(
            readers, [&](const Reader& one) { return one.recognizes(file.peek(recognitionBytes), file.path()); });
        if (reader == readers.end())
            return;
        const std::string_view format = reader->format;
        if (format == "iceberg-metadata") {
            icebergFolders[file.path().substr(0, file.path().rfind('/'))] +=
                namedFile(file.name(), file.readAll(gigabyte).value_or(""));
            return;
        }
        if (format != "delta-log" && ++counts[format] > mostOfOneFormat)
            return;
        std::string bytes =
            format == "hive-protobuf-log" ? uncompressedSequence(file) : file.readAll(gigabyte).value_or("");
        if (format == "delta-log") {
            deltaLogs[file.path().substr(0, file.path().rfind('/'))] += withFewerLines(bytes) + commitSeparator;
            return;
        }
        if (bytes.starts_with("{\"E") || bytes.starts_with("{\"entity") || bytes.starts_with("Avro-Json"))
            bytes = withFewerLines(bytes);
        seeds.add(format, std::string_view(bytes));
        if (format == "sql-script")
            seeds.add("sql", std::string_view(bytes));
    };
    Workers workers(1);
    WalkProgress progress;
    walkBundle(folder, folder, {add, [](const std::string&, Figure, FileStatus, const Message&) {}}, workers, progress);
    for (const auto& [table, files] : icebergFolders)
        seeds.add("iceberg-metadata", std::string_view(files));
    for (const auto& [table, log] : deltaLogs)
        seeds.add("delta-log", std::string_view(log).substr(0, seedBytes / 3));
}

void addArchives(const SeedFolder& seeds) {
    using enum test::Compression;
    const QByteArray text = QByteArray("a line of a log\n").repeated(9);
    const test::ArchiveMembers members{
        {"a/b", text}, {"link", "a/b", test::ArchiveMember::Kind::Link}, {"c.zip", test::zipOf({{"d", text}})}};
    for (const QByteArray& bytes : {test::zipOf(members), test::zipOf(members, "word"), test::tarOf(members),
                                    test::sevenZipOf(members), QByteArray("\xFF\xFEw\0i\0", 6)})
        seeds.add("walk", bytes);
    for (const auto codec : {Gzip, Bzip2, Xz, Zstd, Lz4Frame, Lz4Block, Snappy, Lzf}) {
        seeds.add("walk", test::compressed(codec, text));
        seeds.add("walk", test::compressed(codec, test::sevenZipOf(members)));
    }
}

void addProfiles(const SeedFolder& seeds) {
    using enum test::ProfileForm;
    for (const test::MadeProfile& profile :
         {test::MadeProfile(), test::MadeProfile().insert(), test::MadeProfile().aggregate()}) {
        const auto printed = [&](test::ProfileForm form) { return QByteArray::fromStdString(profile.printed(form)); };
        seeds.add("impala-thrift-profile", qUncompress(QByteArray(4, '\0') + QByteArray::fromBase64(printed(Thrift))));
        seeds.add("impala-profile-log", printed(Log));
        seeds.add("impala-text-profile", printed(Text));
        seeds.add("impala-text-profile", printed(ManagerText));
        seeds.add("impala-json-profile", printed(Json));
        const QByteArray text = printed(Text);
        seeds.add("impala-plan", text.mid(text.indexOf("Plan:"), 3000));
    }
    seeds.add("impala-plan", std::string_view("+--------------+--------+----------+-------+--------+\n"
                                              "| Operator     | #Hosts | Avg Time | #Rows | Detail |\n"
                                              "| 00:SCAN HDFS | 3      | 2.50s    | 5.00M | d.t    |\n"));
}

} // namespace

void writeSeeds(const std::string& folder, std::span<const std::string> samples) {
    const SeedFolder seeds(folder);
    for (const std::string& sample : samples)
        addFiles(seeds, sample);
    addArchives(seeds);
    addProfiles(seeds);
    addIcebergTables(seeds);
    for (const char* target : {"sql", "sql-script"})
        seeds.add(target, sqlSeed);
    seeds.add("delta-log", deltaSeed);
    for (const std::string& record : {'\0' + pack(std::string(500, 'a')), '\0' + pack(std::string(9000, 'a')),
                                      '\1' + encodeTasks({.tasks = {{.startMs = 5}, {.id = 1}}})})
        seeds.add("case-record", std::string_view(record));
    seeds.add("secrets", std::string_view("jdbc:x://u:p@h/d?password=1;token='2' 'fs.secret'='3' 2024-03-01T10:00"));
    seeds.add("json", std::string_view(R"({"a": [NaN, -Infinity, 1e99, "\ud83d\ude00 \udc00 \\"]})"));
    // Three rows in an array container, and a run of five.
    for (const char* bitmap : {"03 d1d33964 0100000000000000 00000000 3a300000 01000000 00000200 10000000 030004000700",
                               "05 d1d33964 0100000000000000 00000000 3b300000 01 00000400 0100 02000400"})
        seeds.add("deletion-vector", QByteArray::fromHex(bitmap));
}

} // namespace plumbline::fuzz
