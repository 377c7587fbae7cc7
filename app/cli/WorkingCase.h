#pragma once

#include "app/cli/Arguments.h"
#include "core/base/Scratch.h"
#include "core/import/CaseWriter.h"

namespace plumbline::cli {

/// The case that a command reads, with the command's paths imported and its limits applied.
class WorkingCase {
public:
    static std::expected<std::unique_ptr<WorkingCase>, Stop> open(const Arguments& arguments);

    /// One consistent view, for as long as this lives.
    [[nodiscard]] Database& database() { return *m_database; }
    /// The files of this command's paths; with no paths, all.
    [[nodiscard]] std::vector<SourceFile> files();
    /// Warns of each of this command's files that failed or is partial, and says whether all is well.
    [[nodiscard]] ExitStatus reportTrouble(const std::vector<SourceFile>& all) const;

private:
    using Step = std::expected<void, Stop>;

    explicit WorkingCase(const Arguments& arguments) : m_arguments(arguments) {}
    Step prepare();
    Step withWriter(const std::function<CaseWriter::Done(CaseWriter&)>& change);
    Step importPaths(bool withChoices);
    Step applyChoicesToCopy();
    CaseWriter::Done applyThresholds(CaseWriter& writer) const;
    Step beginReading();
    QString temporaryPath(const QString& name);

    const Arguments& m_arguments;
    std::optional<ScratchFolder> m_temporary;
    std::string m_path;
    std::vector<ImportId> m_imports;
    std::unique_ptr<Database> m_database;
    std::optional<Transaction> m_view;
};

} // namespace plumbline::cli
