#include "core/demo/DemoCase.h"

#include "core/demo/Demo.h"
#include "core/demo/DemoReview.h"
#include "core/store/Sources.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace plumbline {

std::expected<ImportOutcome, Message> importDemo(CaseWriter& writer) {
    bool hasRealData = false;
    const auto labelled = writer.change([&hasRealData](Database& database) {
        hasRealData = !loadCaseValue(database, CaseValue::MadeUp) && !loadImports(database).empty();
        if (!hasRealData)
            saveCaseValue(database, CaseValue::MadeUp, "yes");
    });
    if (!labelled)
        return std::unexpected(labelled.error());
    if (hasRealData)
        return std::unexpected(Message::tr("The demo is made up, so it needs a case of its own."));

    // Always the same folder, so that reports name the same paths and importing it again changes nothing.
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/plumbline";
    const QString folder = cache + "/demo";
    QLockFile lock(folder + ".lock");
    lock.setStaleLockTime(0);
    if (!QDir().mkpath(cache) || !lock.lock() || !QDir(folder).removeRecursively())
        return std::unexpected(
            Message::tr("The folder for %1 cannot be made.").name(NameKind::Path, folder.toStdString()));
    if (auto written = writeDemoBundle(folder.toStdString()); !written)
        return std::unexpected(std::move(written.error()));
    auto outcome = writer.import({.paths = {folder.toStdString()}, .options = {.timeZone = "UTC"}});
    if (!outcome || outcome->cancelled)
        return outcome;
    if (auto added = writer.change(demo::addReviewEntries); !added)
        return std::unexpected(std::move(added.error()));
    return outcome;
}

} // namespace plumbline
