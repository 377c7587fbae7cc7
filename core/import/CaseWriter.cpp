#include "core/import/CaseWriter.h"

#include "core/analysis/Analysis.h"
#include "core/import/Assembling.h"
#include "core/import/CaseUpgrade.h"
#include "core/import/FileWriter.h"
#include "core/import/Replacing.h"
#include "core/store/Imports.h"
#include "core/store/Invalidation.h"
#include "core/store/Pending.h"
#include "core/store/WalCopier.h"

#include <QDir>
#include <QElapsedTimer>
#include <QLockFile>
#include <QThread>

namespace plumbline {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t commitEveryMs = 1000;
constexpr std::int64_t firstRowsAfterMs = 400;

/// Unwinds the analysis at Cancel. What is still pending stays so.
struct Cancelled {};

std::pair<std::string, std::string> shownPathAndLocation(const std::string& given) {
    if (given == "-")
        return {given, given};
    const QString path = QDir::cleanPath(QDir::fromNativeSeparators(QString::fromStdString(given)));
    const QFileInfo file(path);
    return {path.toStdString(), (file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()).toStdString()};
}

} // namespace

struct CaseWriter::State {
    State(const std::string& path, WriteProgress& watched, int wantedThreads)
        : lock(QString::fromStdString(path) + ".lock"), progress(watched),
          threads(wantedThreads > 0 ? wantedThreads : QThread::idealThreadCount()), workers(threads), walCopier(path) {}

    /// Runs `work` and then the analysis in a transaction that `commit` renews.
    Done run(const std::function<void()>& work) {
        try {
            Transaction transaction(*database);
            sinceCommit.start();
            work();
            analyse();
            if (std::exchange(entitiesLeftOver, false) || loadCaseValue(*database, CaseValue::HasMigratedBytes))
                removeUnusedEntities(*database);
            transaction.commit();
            eraseMigratedBytes(*database);
            ++progress.revision;
        } catch (const Cancelled&) {
            progress.analysing = false;
        } catch (const std::exception& failure) {
            progress.analysing = false;
            return std::unexpected(describeFailure(failure));
        }
        return {};
    }

    void commit() {
        database->commit();
        walCopier.start();
        database->begin();
        sinceCommit.start();
    }

    void analyse() {
        if (!anyPending(*database))
            return;
        progress.analysing = true;
        const Thresholds thresholds = loadThresholds(*database);
        const auto endBatch = [this] {
            const bool cancelled = progress.walk.cancelled;
            if (cancelled || sinceCommit.hasExpired(commitEveryMs)) {
                commit();
                ++progress.revision;
            }
            if (cancelled)
                throw Cancelled();
        };
        AnalysisContext context{*database, workers, thresholds, endBatch};
        assembleEntities(context);
        analysePending(context);
        progress.analysing = false;
    }

    void readImports(std::vector<Import> imports, Reading number, const ImportRequest& request) {
        BundleReading reading(std::move(imports), threads, progress.walk);
        FileWriter files(*database, number, !request.options.environment.empty() || !request.options.timeZone.empty());
        QElapsedTimer elapsed;
        elapsed.start();
        std::int64_t nextRowsMs = firstRowsAfterMs;
        while (const auto batches = reading.take(50ms)) {
            if (progress.walk.cancelled)
                return;
            for (const FileBatch& batch : *batches) {
                files.write(batch);
                progress.files += batch.finished ? 1 : 0;
            }
            if (request.showRowsEarly && files.anyWhole() && elapsed.hasExpired(nextRowsMs)) {
                files.publishWhole();
                analyse();
                commit();
                ++progress.revision;
                // Ever longer steps bound how often an entity of many files is rebuilt.
                nextRowsMs = elapsed.elapsed() * 3 / 2 + firstRowsAfterMs;
            } else if (sinceCommit.hasExpired(commitEveryMs)) {
                commit();
            }
        }
        if (progress.walk.cancelled)
            return;
        files.publishWhole();
        entitiesLeftOver |= replaceEarlierFiles(*database, number);
        // Lets the disk work during the analysis.
        if (elapsed.hasExpired(firstRowsAfterMs))
            commit();
    }

    /// Drops unpublished files, without doing pending work.
    Done tidy() {
        try {
            Transaction transaction(*database);
            entitiesLeftOver |= deleteUnpublished(*database);
            deleteEmptyImports(*database);
            if (loadCaseValue(*database, CaseValue::AnalyserVersion) != analyserVersion()) {
                invalidateEverything(*database);
                saveCaseValue(*database, CaseValue::AnalyserVersion, analyserVersion());
            }
            transaction.commit();
        } catch (const std::exception& failure) {
            return std::unexpected(describeFailure(failure));
        }
        return {};
    }

    QLockFile lock;
    WriteProgress& progress;
    int threads;
    Workers workers;
    std::unique_ptr<Database> database;
    WalCopier walCopier; // ends first, so that the last connection to close is the writer's
    QElapsedTimer sinceCommit;
    bool entitiesLeftOver = false;
};

CaseWriter::CaseWriter(std::unique_ptr<State> state) : m_state(std::move(state)) {}

CaseWriter::~CaseWriter() = default;

std::expected<std::unique_ptr<CaseWriter>, Message> CaseWriter::open(const std::string& path, WriteProgress& progress,
                                                                     int threads) {
    auto database = openCase(path, Database::Access::Write, upgradeRecords);
    if (!database)
        return std::unexpected(std::move(database.error()));
    auto state = std::make_unique<State>(shownPathAndLocation(path).second, progress, threads);
    state->database = std::move(*database);
    // An import may take hours, so a lock is stale only when its process has gone.
    state->lock.setStaleLockTime(0);
    // A kill or a power cut can leave a lock that names no process. That of a live one cannot be removed.
    if (!state->lock.tryLock(200) && !(state->lock.removeStaleLockFile() && state->lock.tryLock()))
        return std::unexpected(
            state->lock.error() == QLockFile::LockFailedError
                ? caseInUse()
                : Message::tr("The case's folder cannot be written to. Check its permissions and its free space."));
    if (Done tidied = state->tidy(); !tidied)
        return std::unexpected(std::move(tidied.error()));
    return std::unique_ptr<CaseWriter>(new CaseWriter(std::move(state)));
}

std::expected<ImportOutcome, Message> CaseWriter::import(const ImportRequest& request) {
    State& state = *m_state;
    ImportOutcome outcome;
    state.progress.walk.totalBytes = 0;
    state.progress.walk.doneBytes = 0;
    state.progress.files = 0;
    Done done = state.run([&] {
        const Reading reading = nextReading(*state.database);
        std::vector<Import> imports;
        for (const std::string& given : request.paths) {
            const auto [path, location] = shownPathAndLocation(given);
            if (std::ranges::find(imports, location, &Import::location) == imports.end())
                imports.push_back(beginImport(
                    *state.database, {.path = path, .location = location, .options = request.options}, reading));
        }
        state.readImports(std::move(imports), reading, request);
        outcome.imports = importsOf(*state.database, reading);
    });
    outcome.cancelled = done && state.progress.walk.cancelled;
    if (Done tidied = state.tidy(); done)
        done = std::move(tidied);
    ++state.progress.revision;
    if (!done)
        return std::unexpected(std::move(done.error()));
    return outcome;
}

CaseWriter::Done CaseWriter::removeImport(ImportId import) {
    m_state->entitiesLeftOver = true;
    return change([import](Database& database) { deleteImport(database, import); });
}

CaseWriter::Done CaseWriter::setImportOptions(ImportId import, const ImportOptions& options) {
    return change([&](Database& database) { saveImportOptions(database, import, options); });
}

CaseWriter::Done CaseWriter::setThresholds(const Thresholds& thresholds) {
    return change([&](Database& database) { saveThresholds(database, thresholds); });
}

CaseWriter::Done CaseWriter::change(const std::function<void(Database&)>& edit) {
    return m_state->run([&] {
        if (edit)
            edit(*m_state->database);
    });
}

} // namespace plumbline
