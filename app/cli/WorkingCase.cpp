#include "app/cli/WorkingCase.h"

#include "app/cli/Console.h"
#include "app/cli/OutputGuard.h"
#include "core/analysis/Analysis.h"
#include "core/demo/DemoCase.h"
#include "core/import/ReadableCase.h"
#include "core/model/Calendar.h"
#include "core/store/CaseZone.h"
#include "core/store/Pending.h"
#include "core/store/Sources.h"

#include <algorithm>
#include <stdexcept>

namespace plumbline::cli {
namespace {

std::unexpected<Stop> caseFailure(Message why) {
    return std::unexpected(Stop{ExitStatus::InputFailed, std::move(why)});
}

} // namespace

std::expected<std::unique_ptr<WorkingCase>, Stop> WorkingCase::open(const Arguments& arguments) {
    std::unique_ptr<WorkingCase> working(new WorkingCase(arguments));
    if (Step prepared = working->prepare(); !prepared)
        return std::unexpected(std::move(prepared.error()));
    if (std::optional<Stop> refusal = refusalOfOutputs(arguments, working->database()))
        return std::unexpected(std::move(*refusal));
    const std::string& zone = arguments.options.timeZone;
    setShownZone(zone.empty() ? loadCaseZone(working->database()) : *TimeZone::named(zone));
    return working;
}

WorkingCase::Step WorkingCase::prepare() {
    const bool hasInput = !m_arguments.paths.empty() || m_arguments.demo;
    const bool importing = m_arguments.command == Command::Import;
    const bool throwaway = hasInput && !importing && m_arguments.cache.empty();
    m_path = throwaway                   ? temporaryPath("case.plumbline").toStdString()
             : m_arguments.cache.empty() ? defaultCasePath()
                                         : m_arguments.cache;
    if (hasInput)
        if (Step imported = importPaths(importing || throwaway); !imported)
            return imported;
    if (Step opened = beginReading(); !opened || importing || throwaway)
        return opened;
    return applyChoicesToCopy();
}

WorkingCase::Step WorkingCase::withWriter(const std::function<CaseWriter::Done(CaseWriter&)>& change) {
    WriteProgress progress;
    const ProgressWatch watch(progress);
    auto writer = CaseWriter::open(m_path, progress, m_arguments.threads);
    if (!writer)
        return caseFailure(std::move(writer.error()));
    if (auto done = change(**writer); !done)
        return caseFailure(std::move(done.error()));
    if (progress.walk.cancelled)
        return caseFailure(Message::tr("Cancelled. The case is unharmed; import again to complete it."));
    return {};
}

WorkingCase::Step WorkingCase::importPaths(bool withChoices) {
    ImportRequest request{.paths = m_arguments.paths, .options = m_arguments.options};
    if (!withChoices)
        request.options.asOfVersion.reset();
    return withWriter([&](CaseWriter& writer) -> CaseWriter::Done {
        if (auto applied = withChoices ? applyThresholds(writer) : CaseWriter::Done(); !applied)
            return applied;
        auto outcome = m_arguments.demo ? importDemo(writer) : writer.import(request);
        if (!outcome)
            return std::unexpected(std::move(outcome.error()));
        m_imports = std::move(outcome->imports);
        return {};
    });
}

CaseWriter::Done WorkingCase::applyThresholds(CaseWriter& writer) const {
    if (!m_arguments.thresholds && !m_arguments.strict)
        return {};
    Thresholds thresholds;
    if (auto read = writer.change([&](Database& database) { thresholds = loadThresholds(database); }); !read)
        return read;
    if (m_arguments.thresholds)
        thresholds = *m_arguments.thresholds;
    thresholds.strict = m_arguments.strict;
    return writer.setThresholds(thresholds);
}

// Other limits, another version of a table, or work that another writer has still to do: a report changes no case.
WorkingCase::Step WorkingCase::applyChoicesToCopy() {
    const Figure asOf = m_arguments.options.asOfVersion;
    const bool current =
        !anyPending(*m_database) && loadCaseValue(*m_database, CaseValue::AnalyserVersion) == analyserVersion();
    if (current && !asOf && !m_arguments.thresholds && !m_arguments.strict)
        return {};
    const std::vector<Import> imports = asOf ? loadImports(*m_database) : std::vector<Import>();
    m_path = temporaryPath("copy.plumbline").toStdString();
    copyCase(*m_database, m_path);
    const Step changed = withWriter([&](CaseWriter& writer) {
        CaseWriter::Done done = applyThresholds(writer);
        for (Import import : imports) {
            import.options.asOfVersion = asOf;
            done = done ? writer.setImportOptions(import.id, import.options) : done;
        }
        return done ? writer.change() : done;
    });
    return changed ? beginReading() : changed;
}

WorkingCase::Step WorkingCase::beginReading() {
    m_view.reset();
    WriteProgress progress;
    auto readable = readableCasePath(m_path, m_temporary, progress);
    if (!readable)
        return caseFailure(std::move(readable.error()));
    m_path = std::move(*readable);
    auto database = openCase(m_path, Database::Access::Read);
    if (!database)
        return caseFailure(std::move(database.error()));
    m_database = std::move(*database);
    m_view.emplace(*m_database);
    return {};
}

QString WorkingCase::temporaryPath(const QString& name) {
    if (!m_temporary)
        m_temporary.emplace();
    if (!m_temporary->isValid())
        throw std::runtime_error("no temporary folder: " + m_temporary->errorString().toStdString());
    return m_temporary->filePath(name);
}

std::vector<SourceFile> WorkingCase::files() {
    std::vector<SourceFile> files = loadSourceFiles(*m_database);
    if (!m_imports.empty()) {
        std::ranges::sort(m_imports);
        std::erase_if(files,
                      [this](const SourceFile& file) { return !std::ranges::binary_search(m_imports, file.import); });
    }
    return files;
}

ExitStatus WorkingCase::reportTrouble(const std::vector<SourceFile>& all) const {
    constexpr std::size_t mostWarnings = 20;
    const auto has = [&all](FileStatus status) {
        return std::ranges::find(all, status, &SourceFile::status) != all.end();
    };
    const bool readable = has(FileStatus::Imported) || has(FileStatus::Partial) || has(FileStatus::Duplicate);
    std::size_t troubled = 0;
    for (const SourceFile& file : m_imports.empty() ? std::vector<SourceFile>() : all)
        if ((!readable || file.lostData()) && ++troubled <= mostWarnings)
            warn(m_arguments, Message::verbatim("%1 (%2): %3")
                                  .name(NameKind::Path, file.path)
                                  .text(nameOf(file.status))
                                  .message(file.message));
    if (troubled > mostWarnings)
        warn(m_arguments,
             troubled == mostWarnings + 1
                 ? Message::tr("1 more file had trouble. The report lists it.")
                 : Message::tr("%1 more files had trouble. The report lists them.").count(troubled - mostWarnings));
    if (!readable)
        warn(m_arguments, Message::tr("Nothing readable was found."));
    return !readable || (!m_imports.empty() && has(FileStatus::Failed)) ? ExitStatus::InputFailed : ExitStatus::Done;
}

} // namespace plumbline::cli
