#include "core/readers/iceberg/ManifestFiles.h"

#include "core/base/Strings.h"
#include "core/readers/common/AvroContainer.h"
#include "core/readers/common/AvroDecoder.h"
#include "core/readers/common/Refusal.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/iceberg/FileNames.h"
#include "core/readers/iceberg/MetadataJson.h"
#include "core/readers/iceberg/Values.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline::iceberg {
namespace {

/// The table's folder, as far as a file's path shows it. Iceberg writes `data/[hash/][name=value/]file`. A table taken
/// over from Hive has no such folder, though one further up may have that name.
std::string folderAboveData(std::string_view file) {
    constexpr std::string_view data = "/data/";
    const std::size_t end = file.rfind('/', file.find('='));
    const std::size_t at = file.rfind(data, end);
    const bool isIcebergs = at != std::string_view::npos && file.find_first_not_of("01/", at + data.size()) >= end;
    return std::string(file, 0, (isIcebergs ? at : end) + 1);
}

using avro::AvroDecoder;
using avro::AvroType;

/// The field ids of the specification.
namespace field_id {
constexpr avro::Label status = 0, file = 2, sequence = 3;
constexpr avro::Label path = 100, format = 101, partition = 102, records = 103, size = 104, nullCounts = 110,
                      lowerBounds = 125, upperBounds = 128, content = 134, referencedFile = 143;
constexpr avro::Label nullCountKey = 121, lowerBoundKey = 126, upperBoundKey = 129;
constexpr avro::Label manifestPath = 500, manifestLength = 501, specId = 502, addedFiles = 504, existingFiles = 505,
                      manifestSequence = 515, manifestContent = 517;
constexpr std::int64_t pathOfDeletedRow = 2'147'483'546;
} // namespace field_id

constexpr std::int64_t maxManifestEntries = 2'000'000;

avro::Label labelByFieldId(std::string_view name, Figure fieldId) {
    return fieldId.value_or(name == "key" ? field_id::lowerBoundKey : -1);
}

bool hasField(const AvroType& record, avro::Label id) {
    return std::ranges::count(record.parts, id, &AvroType::Part::label) > 0;
}

/// Calls `read(id, type)` for each field of a record that was begun.
template <class Read> void forEachField(AvroDecoder& in, const AvroType& record, const Read& read) {
    if (record.kind != AvroType::Kind::Record) {
        in.skip(record);
        return;
    }
    for (auto part = record.parts.begin(); part != record.parts.end() && in.good(); ++part)
        read(part->label, in.begin(part->type));
}

ListedManifest readListedManifest(AvroDecoder& in) {
    ListedManifest listed;
    std::string_view path;
    forEachField(in, in.begin(0), [&](avro::Label id, const AvroType& type) {
        switch (id) {
        case field_id::manifestPath: path = in.text(type); break;
        case field_id::manifestLength: listed.bytes = std::max<std::int64_t>(in.figure(type).value_or(0), 0); break;
        case field_id::specId: listed.specId = in.figure(type).value_or(0); break;
        case field_id::manifestContent: listed.holdsDeletes = in.figure(type) > 0; break;
        case field_id::manifestSequence: listed.sequence = in.figure(type).value_or(0); break;
        case field_id::addedFiles:
        case field_id::existingFiles: addCapped(listed.liveFiles, in.figure(type).value_or(0)); break;
        default: in.skip(type);
        }
    });
    if (path.empty())
        in.fail();
    listed.name = nameIdOf(path);
    return listed;
}

/// Sums up the statistics of a manifest's data files, so that those of each file need not be kept.
class ColumnSummer {
public:
    struct Statistic {
        std::int64_t column = 0;
        std::string_view bound;
        Figure count;
    };
    using Statistics = std::vector<Statistic>;

    explicit ColumnSummer(const std::vector<TableColumn>& columns) {
        for (const auto& [id, leaf] : leavesById(columns))
            m_columns[id] = {{.id = id}, looksSecret(leaf.names.back()) ? BoundOrder::None : boundOrderOf(leaf.type)};
    }

    void add(const Statistics& lower, const Statistics& upper, const Statistics& nulls) {
        for (const Statistic& each : lower) {
            Summed& column = summed(each.column);
            ++column.totals.withBounds;
            keepLower(column.totals.lower, each.bound, column.order);
        }
        for (const Statistic& each : upper) {
            Summed& column = summed(each.column);
            keepUpper(column.totals.upper, each.bound, column.order);
        }
        for (const Statistic& each : nulls) {
            if (each.count < 0)
                continue;
            ColumnTotals& totals = summed(each.column).totals;
            ++totals.withNullCount;
            addCapped(totals.nulls, *each.count);
        }
    }

    std::vector<ColumnTotals> take() {
        std::vector<ColumnTotals> all;
        all.reserve(m_columns.size());
        for (auto& [id, column] : m_columns) {
            for (std::optional<std::string>* bound : {&column.totals.lower, &column.totals.upper})
                if (*bound && column.order == BoundOrder::Text)
                    *bound = keepableText(**bound);
            column.totals.id = id;
            if (column.totals.withBounds + column.totals.withNullCount > 0)
                all.push_back(std::move(column.totals));
        }
        std::ranges::sort(all, {}, &ColumnTotals::id);
        return all;
    }

private:
    struct Summed {
        ColumnTotals totals;
        BoundOrder order = BoundOrder::None;
    };

    Summed& summed(std::int64_t id) {
        constexpr std::size_t mostColumns = 100'000;
        if (const auto known = m_columns.find(id); known != m_columns.end())
            return known->second;
        return m_columns[m_columns.size() < mostColumns ? id : -1];
    }

    std::unordered_map<std::int64_t, Summed> m_columns;
};

class EntryReader {
public:
    EntryReader(AvroDecoder& in, const avro::AvroSchema& schema, const std::vector<TableColumn>& columns)
        : m_in(in), m_tupleIn(schema, avro::maxAvroBlockBytes), m_columns(columns) {}

    void readEntry() {
        constexpr std::int64_t deleted = 2;
        m_file = {};
        for (Statistics* statistics : {&m_lower, &m_upper, &m_nulls})
            statistics->clear();
        Figure status;
        Figure sequence;
        forEachField(m_in, m_in.begin(0), [&](avro::Label id, const AvroType& type) {
            switch (id) {
            case field_id::status: status = m_in.figure(type); break;
            case field_id::sequence: sequence = m_in.figure(type); break;
            case field_id::file:
                forEachField(m_in, type, [this](avro::Label inner, const AvroType& of) { readFileField(inner, of); });
                break;
            default: m_in.skip(type);
            }
        });
        if (status < 0 || m_file.path.empty() || !m_file.records || m_file.bytes < 0 || m_file.content < 0 ||
            m_file.content > 2)
            m_in.fail();
        if (m_in.good() && status != deleted)
            addLiveFile(sequence);
    }

    Manifest take() {
        m_manifest.columns = m_columns.take();
        return std::move(m_manifest);
    }

private:
    using Statistics = ColumnSummer::Statistics;

    void noteDataFolder(std::string_view path) {
        constexpr std::size_t mostFolders = 8;
        std::vector<std::string>& folders = m_manifest.dataFolders;
        if (folders.size() == mostFolders || (!m_lastFolder.empty() && path.starts_with(m_lastFolder)))
            return;
        m_lastFolder = folderAboveData(path);
        if (std::string folder = folderAboveData(scrubSecrets(path)); std::ranges::count(folders, folder) == 0)
            folders.push_back(std::move(folder));
    }

    /// The fields may come in any order, so they are gathered first. Texts lie in the block.
    struct FileFields {
        std::int64_t content = 0;
        std::string_view path;
        std::string_view format;
        std::string_view referenced;
        const AvroType* tupleType = nullptr;
        std::string_view tuple;
        Figure records;
        Figure bytes;
    };

    void readFileField(avro::Label id, const AvroType& type) {
        switch (id) {
        case field_id::content: m_file.content = m_in.figure(type).value_or(0); break;
        case field_id::path: m_file.path = m_in.text(type); break;
        case field_id::format: m_file.format = m_in.text(type); break;
        case field_id::referencedFile: m_file.referenced = m_in.text(type); break;
        case field_id::records: m_file.records = m_in.figure(type); break;
        case field_id::size: m_file.bytes = m_in.figure(type); break;
        case field_id::lowerBounds: readStatistics(type, m_lower); break;
        case field_id::upperBounds: readStatistics(type, m_upper); break;
        case field_id::nullCounts: readStatistics(type, m_nulls); break;
        case field_id::partition: {
            const std::size_t start = m_in.position();
            m_in.skip(type);
            m_file.tupleType = &type;
            m_file.tuple = m_in.bytesSince(start);
            break;
        }
        default: m_in.skip(type);
        }
    }

    /// A map by column id is an array of records, as Avro's own maps have only strings for keys.
    void readStatistics(const AvroType& array, Statistics& into) {
        constexpr std::size_t mostStatistics = 1'000'000;
        if (array.kind != AvroType::Kind::Array) {
            m_in.skip(array);
            return;
        }
        m_in.forEachItem([&] {
            ColumnSummer::Statistic& each = into.emplace_back();
            forEachField(m_in, m_in.begin(array.parts.front().type), [&](avro::Label id, const AvroType& type) {
                if (id == field_id::lowerBoundKey || id == field_id::upperBoundKey || id == field_id::nullCountKey)
                    each.column = m_in.figure(type).value_or(-1);
                else if (type.kind == AvroType::Kind::Long)
                    each.count = m_in.number();
                else
                    each.bound = m_in.text(type);
            });
            if (into.size() > mostStatistics)
                m_in.fail();
        });
    }

    [[nodiscard]] std::string_view targetOfDeletes() const {
        const auto boundIn = [](const Statistics& bounds) {
            const auto found = std::ranges::find(bounds, field_id::pathOfDeletedRow, &ColumnSummer::Statistic::column);
            return found != bounds.end() ? found->bound : std::string_view();
        };
        if (!m_file.referenced.empty())
            return m_file.referenced;
        return boundIn(m_lower) == boundIn(m_upper) ? boundIn(m_lower) : std::string_view();
    }

    void addLiveFile(Figure sequence) {
        using enum ManifestEntry::Content;
        // Early writers put -1 where they had not counted the records of an Avro file.
        ManifestEntry entry{.content = static_cast<ManifestEntry::Content>(m_file.content),
                            .sequence = sequence,
                            .partition = indexOfTuple(),
                            .records = std::max<std::int64_t>(*m_file.records, -1),
                            .bytes = *m_file.bytes,
                            .hasBounds = !m_lower.empty()};
        if (entry.content == Data) {
            entry.path = DataPathId{hashOf(m_file.path)};
            noteDataFolder(m_file.path);
            m_columns.add(m_lower, m_upper, m_nulls);
        } else if (entry.content == PositionDeletes) {
            if (const std::string_view target = targetOfDeletes(); !target.empty())
                entry.path = DataPathId{hashOf(target)};
            entry.content = equalsIgnoringCase(m_file.format, "puffin") ? DeletionVector : PositionDeletes;
        }
        m_manifest.entries.push_back(entry);
    }

    /// Files share few tuples, so each is decoded only when its bytes are first met.
    std::uint32_t indexOfTuple() {
        if (const auto known = m_tuples.find(m_file.tuple); known != m_tuples.end())
            return known->second;
        PartitionTuple& tuple = m_manifest.partitions.emplace_back();
        std::string identity;
        m_tupleIn.start(m_file.tuple);
        if (m_file.tupleType)
            forEachField(m_tupleIn, *m_file.tupleType, [&](avro::Label id, const AvroType& type) {
                tuple.values.push_back(readTupleValue(type, identity));
                tuple.values.back().fieldId = id;
            });
        tuple.identity = hashOf(identity);
        return m_tuples[std::string(m_file.tuple)] = static_cast<std::uint32_t>(m_manifest.partitions.size() - 1);
    }

    TupleValue readTupleValue(const AvroType& type, std::string& identity) {
        using enum AvroType::Kind;
        constexpr std::size_t keptBinaryBytes = 16;
        TupleValue value;
        std::string whole;
        if (type.kind == Long) {
            value.number = m_tupleIn.number();
            whole = std::to_string(*value.number);
        } else if (type.kind == String) {
            whole = m_tupleIn.string();
            value.text = keepableText(whole);
        } else if (type.kind == Bytes || type.kind == Fixed) {
            whole = type.kind == Bytes ? m_tupleIn.string() : m_tupleIn.take(type.bytes);
            value.bytes = whole.substr(0, keptBinaryBytes);
        } else if (type.kind == Real || type.kind == Boolean) {
            whole = m_tupleIn.take(type.bytes);
            if (m_tupleIn.good())
                value.text = type.kind == Real ? realText(whole) : whole.front() != 0 ? "true" : "false";
        } else {
            m_tupleIn.skip(type);
            identity += '-';
            return value;
        }
        identity.append(std::to_string(whole.size())).append(":").append(whole);
        return value;
    }

    AvroDecoder& m_in;
    AvroDecoder m_tupleIn;
    ColumnSummer m_columns;
    FileFields m_file;
    Statistics m_lower;
    Statistics m_upper;
    Statistics m_nulls;
    std::unordered_map<std::string, std::uint32_t, TextHash, std::equal_to<>> m_tuples;
    Manifest m_manifest;
    std::string m_lastFolder;
};

/// Gives the trouble, if there is any.
template <class Read> Message readRecords(const avro::AvroContainer& container, AvroDecoder& in, const Read& read) {
    std::int64_t total = 0;
    auto done = container.forEachBlock([&](std::int64_t records, std::string_view bytes) {
        for (in.start(bytes); records > 0 && in.good() && ++total <= maxManifestEntries; --records)
            read();
        return in.good() && in.atEnd();
    });
    if (total > maxManifestEntries)
        return Message::tr("It has more entries than the limit of %1.").count(maxManifestEntries);
    return done ? Message() : std::move(done.error());
}

FolderFile parseContainer(const avro::AvroContainer& container, std::int64_t bytes) {
    const std::string_view schemaText = container.header("avro.schema");
    if (schemaText.size() > avro::maxSchemaBytes)
        return {.trouble = Message::tr("Its Avro schema is larger than the limit of %1.").bytes(avro::maxSchemaBytes)};
    const auto schema = avro::parseAvroSchema(schemaText, labelByFieldId);
    if (!schema)
        return {.trouble = schema.error()};
    AvroDecoder in(*schema, avro::maxAvroBlockBytes);
    FolderFile file;
    if (hasField(schema->front(), field_id::status) && hasField(schema->front(), field_id::file)) {
        EntryReader entries(in, *schema, parseColumns(container.header("schema")));
        file.trouble = readRecords(container, in, [&entries] { entries.readEntry(); });
        file.manifest = entries.take();
        file.manifest->bytes = bytes;
        file.manifest->specId = parseFigure(container.header("partition-spec-id")).value_or(0);
    } else if (hasField(schema->front(), field_id::manifestPath)) {
        file.list = ManifestList{};
        file.trouble = readRecords(container, in, [&] { file.list->add(readListedManifest(in)); });
    }
    if (!file.trouble.empty())
        return {.trouble = std::move(file.trouble)};
    return file;
}

} // namespace

FolderFile parseManifestOrList(std::string_view bytes) {
    const auto container = avro::AvroContainer::open(bytes);
    try {
        return container ? parseContainer(*container, std::ssize(bytes)) : FolderFile{.trouble = container.error()};
    } catch (const Refusal& refusal) {
        return {.trouble = refusal.why};
    }
}

} // namespace plumbline::iceberg
