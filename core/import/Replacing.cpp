#include "core/import/Replacing.h"

#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/import/Separating.h"
#include "core/model/QueryRecord.h"
#include "core/readers/spark/Digest.h"
#include "core/store/FileVersions.h"
#include "core/store/Files.h"
#include "core/store/Fragments.h"
#include "core/store/Imports.h"

#include <QByteArray>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <tuple>
#include <unordered_set>

namespace plumbline {
namespace {

using FileContents = std::vector<FileContent>;

/// What `earlier` has and `later` lacks. A query with no engine's id is known by its content.
FileContents lostBetween(FileContents earlier, const FileContents& later) {
    std::unordered_set<EntityId> entities;
    std::unordered_set<std::uint64_t> hashes;
    for (const FileContent& content : later) {
        entities.insert(content.entity);
        hashes.insert(content.hash);
    }
    std::erase_if(earlier, [&](const FileContent& content) {
        return entities.contains(content.entity) || hashes.contains(content.hash);
    });
    return earlier;
}

/// Whether one of `later` is the query that a log ended within while it was still being written.
bool completesQuery(Database& database, const FileContents& later, const FileContent& cut) {
    const auto queryOf = [&database](const FileContent& content) {
        return decode<QueryRecord>(loadFragment(database, content.fragment)).query;
    };
    const Query begun = queryOf(cut);
    return std::ranges::any_of(later, [&](const FileContent& content) {
        if (content.family != Family::Query)
            return false;
        const Query whole = queryOf(content);
        return whole.sql.starts_with(trimmed(begun.sql)) && (!begun.startMs || begun.startMs == whole.startMs);
    });
}

bool hasGrown(Database& database, const FileSuccession& files) {
    if (files.earlier.bytes > files.later.bytes)
        return false;
    const FileContents earlier = loadFileContents(database, files.earlier.id);
    const FileContents later = loadFileContents(database, files.later.id);
    const FileContents lost = lostBetween(earlier, later);
    if (lost.empty())
        return true;
    const bool lostOnlyTheLast = earlier.size() > 1 && lost.front().fragment == earlier.back().fragment;
    return lostOnlyTheLast && lost.front().family == Family::Query &&
           completesQuery(database, lostBetween(later, earlier), lost.front());
}

bool isUsable(const FileVersion& file) {
    return file.status == FileStatus::Imported || file.status == FileStatus::Partial;
}

/// A member of an archive that came from another cluster is another script.
bool wasEdited(const FileSuccession& files) {
    const auto& [earlier, later] = files;
    if (!later.editable || earlier.format != later.format)
        return false;
    return earlier.import == later.import || (!later.location.contains("!/") && earlier.hash != later.hash);
}

/// Only what is read of queries depends on the dialect and the encoding.
bool wasReadWithOtherOptions(Database& database, const FileSuccession& files) {
    const auto& [earlier, later] = files;
    return earlier.bytes == later.bytes && earlier.headHash && earlier.headHash == later.headHash &&
           std::ranges::all_of(loadFileContents(database, earlier.id), [](const FileContent& content) {
               return content.family == Family::Query || content.family == Family::TableFacts;
           });
}

/// Format 2 showed each byte of a name that is not UTF-8 as U+FFFD.
std::string spelledAsInFormat2(std::string_view path) {
    return validUtf8(QByteArray::fromPercentEncoding(QByteArray::fromStdString(std::string(path))).toStdString());
}

/// A newer reader may find other facts about tables, but not other runs.
bool hasTheRunsOf(Database& database, const FileSuccession& files) {
    FileContents earlier = loadFileContents(database, files.earlier.id);
    const auto isFacts = [](const FileContent& content) { return content.family == Family::TableFacts; };
    if (!std::ranges::all_of(earlier, isFacts))
        std::erase_if(earlier, isFacts);
    return lostBetween(std::move(earlier), loadFileContents(database, files.later.id)).empty();
}

/// What an older reader's keys, masking and decoding left alone of a query or of a part of a Spark log.
using RunTrace = std::tuple<Figure, Figure, std::string>;

RunTrace traceOf(Query query) {
    const auto mayDiffer = [](char c) {
        return static_cast<unsigned char>(c) >= 128 || std::string_view("'\"=*").contains(c);
    };
    query.sql.erase(std::ranges::find_if(query.sql, mayDiffer), query.sql.end());
    return {query.localStartMs ? query.localStartMs : query.startMs, query.durationMs, std::move(query.sql)};
}

/// Sorted, and empty if the file has runs of another kind.
std::vector<RunTrace> tracesIn(Database& database, FileId file) {
    std::vector<RunTrace> traces;
    for (const FileContent& content : loadFileContents(database, file)) {
        if (content.family == Family::Query) {
            traces.push_back(traceOf(decode<QueryRecord>(loadFragment(database, content.fragment)).query));
        } else if (content.family == Family::SparkApplication && content.part.ends_with(spark::summaryPart)) {
            const spark::ApplicationFacts part =
                spark::decodeSummary(loadFragment(database, content.fragment)).application;
            traces.emplace_back(part.latestMs, part.events, part.start ? part.start->id : std::string());
        } else if (content.family != Family::SparkApplication && content.family != Family::TableFacts) {
            return {};
        }
    }
    std::ranges::sort(traces);
    return traces;
}

/// A query's key may depend on its text, which is now masked or decoded in another way, and a log part's on its folder.
bool hasTheTracesOf(Database& database, const FileSuccession& files) {
    const std::vector<RunTrace> earlier = tracesIn(database, files.earlier.id);
    return !earlier.empty() && std::ranges::includes(tracesIn(database, files.later.id), earlier);
}

class Replacer {
public:
    explicit Replacer(Database& database) : m_database(database) {}

    [[nodiscard]] bool replacedAny() const { return !m_replaced.empty(); }

    void atSameLocation(const FileSuccession& files) {
        const auto& [earlier, later] = files;
        const bool sameImport = earlier.importLocation == later.importLocation;
        const bool comparable = sameImport && isUsable(earlier) && isUsable(later);
        // What comes on standard input has no name to be a later version of.
        const bool named = later.importLocation != standardInput;
        if ((sameImport && named && !isUsable(earlier)) ||
            (comparable && (wasReadWithOtherOptions(m_database, files) || (named && hasGrown(m_database, files)))))
            replace(files, {});
        else if (named && wasEdited(files))
            replace(files, Message::tr("It replaced an earlier version of %1.").name(NameKind::Path, earlier.path));
    }

    /// The same file may now be anywhere: unpacked, copied or packed again.
    void outdated(const std::vector<FileVersion>& old, const std::vector<FileVersion>& met) {
        for (const FileVersion& file : met)
            m_met.emplace(likenessOf(file), &file);
        std::set<ImportId> stillUsed;
        for (const FileVersion& earlier : old)
            if (isUsable(earlier) && !replaceOutdated(earlier))
                stillUsed.insert(earlier.import);
        for (const FileVersion& earlier : old)
            if (const auto same = m_met.find(likenessOf(earlier));
                same != m_met.end() && !isUsable(earlier) && !stillUsed.contains(earlier.import))
                replace({earlier, *same->second}, {});
    }

private:
    using Likeness = std::tuple<std::string, std::int64_t, std::string>;

    static Likeness likenessOf(const FileVersion& file) {
        return {file.format, file.bytes, spelledAsInFormat2(file.path.substr(file.path.rfind('/') + 1))};
    }

    bool replaceOutdated(const FileVersion& earlier) {
        const auto [first, last] = m_met.equal_range(likenessOf(earlier));
        for (const auto& [likeness, later] : std::ranges::subrange(first, last)) {
            const bool samePlace = spelledAsInFormat2(earlier.location) == spelledAsInFormat2(later->location);
            const bool sameScript = samePlace && later->editable && earlier.import == later->import;
            const FileSuccession files{earlier, *later};
            if (!isUsable(*later) ||
                !(sameScript || hasTheRunsOf(m_database, files) || hasTheTracesOf(m_database, files)))
                continue;
            replace(files, samePlace ? Message()
                                     : Message::tr("It replaced %1, which an older Plumbline had read.")
                                           .name(NameKind::Path, earlier.path));
            return true;
        }
        return false;
    }

    void replace(const FileSuccession& files, const Message& note) {
        if (!m_replaced.insert(files.earlier.id).second)
            return;
        if (files.earlier.importLocation != files.later.importLocation)
            inheritOptions(files);
        replaceFile(m_database, files.earlier.id, files.later.id, note);
    }

    /// Baselines, mutes and notes belong to an environment, so the runs keep theirs unless the user names another.
    void inheritOptions(const FileSuccession& files) {
        const ImportOptions before = loadImport(m_database, files.earlier.import).options;
        Import import = loadImport(m_database, files.later.import);
        const ImportOptions given = import.options;
        for (const auto text : {&ImportOptions::environment, &ImportOptions::timeZone})
            if ((given.*text).empty())
                import.options.*text = before.*text;
        if (import.options != given)
            moveFile(m_database, files.later.id, importLike(m_database, import));
    }

    Database& m_database;
    std::set<FileId> m_replaced;
    std::multimap<Likeness, const FileVersion*> m_met;
};

} // namespace

bool replaceEarlierFiles(Database& database, Reading reading) {
    const std::vector<FileSuccession> successions = loadSuccessions(database, reading);
    const std::vector<FileVersion> outdated = loadOutdatedFiles(database);
    if (successions.empty() && outdated.empty())
        return false;
    // Files are compared by their entities, so two runs with one id must be two entities first.
    separateNamesakes(database, Work::Assemble);
    separateNamesakes(database, Work::MergeQuery);
    Replacer replacer(database);
    if (!outdated.empty())
        replacer.outdated(outdated, loadFilesMet(database, reading));
    for (const FileSuccession& files : successions)
        replacer.atSameLocation(files);
    return replacer.replacedAny();
}

} // namespace plumbline
