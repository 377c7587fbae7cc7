#pragma once

#include "core/bundle/Walk.h"
#include "core/store/CaseFile.h"

namespace plumbline {

/// Shared with whoever watches a change from another thread. Set `walk.cancelled` to cancel it.
struct WriteProgress {
    WalkProgress walk;
    std::atomic<std::int64_t> files = 0;
    std::atomic<bool> analysing = false;
    /// Grows whenever readers of the case can see something new.
    std::atomic<std::int64_t> revision = 0;
};

struct ImportRequest {
    std::vector<std::string> paths;
    ImportOptions options;
    /// Analyse as files arrive, so that rows appear early, instead of once at the end.
    bool showRowsEarly = false;
};

struct ImportOutcome {
    std::vector<ImportId> imports; ///< those that hold the files which were met
    bool cancelled = false;
};

/// The one writer of a case, which it locks while it lives. Every call blocks until the case is analysed again,
/// so the window makes them on a worker.
class CaseWriter {
public:
    using Done = std::expected<void, Message>;

    /// Makes the case if it is missing, and drops what a killed import left unpublished. `threads` 0 is one a core.
    static std::expected<std::unique_ptr<CaseWriter>, Message> open(const std::string& path, WriteProgress& progress,
                                                                    int threads = 0);
    CaseWriter(const CaseWriter&) = delete;
    CaseWriter& operator=(const CaseWriter&) = delete;
    ~CaseWriter();

    std::expected<ImportOutcome, Message> import(const ImportRequest& request);
    Done removeImport(ImportId import);
    /// Environment and time zone apply at once; the dialect and the encoding only when the files are imported again.
    Done setImportOptions(ImportId import, const ImportOptions& options);
    Done setThresholds(const Thresholds& thresholds);
    /// Runs `edit` in a transaction, then whatever work is pending. With no `edit` it finishes a killed import's work.
    Done change(const std::function<void(Database&)>& edit = {});

private:
    struct State;
    explicit CaseWriter(std::unique_ptr<State> state);
    std::unique_ptr<State> m_state;
};

} // namespace plumbline
