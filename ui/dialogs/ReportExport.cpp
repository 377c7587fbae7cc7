#include "ui/dialogs/ReportExport.h"

#include "core/base/SavingFile.h"
#include "core/report/Composition.h"
#include "core/report/Redaction.h"
#include "core/report/Report.h"
#include "core/store/columns/RunListing.h"
#include "ui/models/FilterChips.h"
#include "ui/models/Terms.h"
#include "ui/print/Sheets.h"

#include <QCoreApplication>

#include <functional>

namespace plumbline::ui {
namespace {

class ReportExport {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::ReportExport)
};

ReportScope scopeOfFilter(Database& database, const Place& place, const Wording& wording) {
    const Filter& filter = place.filter;
    QStringList parts;
    for (const Chip& chip : chipsOf(filter, place.page == PageId::Queries ? Subject::Query : Subject::Job, wording))
        parts += chip.text;
    if (!filter.search.empty())
        parts += ReportExport::tr("Search: %1").arg(wording.name(NameKind::Job, filter.search));
    parts += titleOf(wording, filter.time);
    ReportScope scope{.range = filter.time, .title = parts.join(" · ")};
    if (place.page != PageId::Queries)
        scope.jobs = listRuns(database, Subject::Job, filter).ids;
    if (place.page != PageId::Jobs)
        scope.queries = listRuns(database, Subject::Query, filter).ids;
    return scope;
}

ReportScope scopeOfSelection(const Place& place) {
    ReportScope scope;
    std::vector<EntityId>& selected = place.page == PageId::Jobs      ? scope.jobs
                                      : place.page == PageId::Queries ? scope.queries
                                                                      : scope.tables;
    selected.push_back(place.selection.value());
    return scope;
}

/// Returns why it could not be written, if so.
QString saveReportFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    const auto saved = saveFile(path, write);
    return saved ? QString() : ReportExport::tr("Cannot write %1: %2").arg(path, saved.error());
}

QString saveDocument(const Document& document, const QString& path) {
    bool printed = true;
    const QString trouble = saveReportFile(path, [&](QIODevice& out) {
        if (document.isPaged())
            printed = writePdf(layOut(document), out);
        else
            (document.medium() == Medium::Html ? writeAsHtml : writeAsText)(document, out);
    });
    return printed ? trouble : ReportExport::tr("Cannot write %1.").arg(path);
}

} // namespace

ReportScope scopeOf(Database& database, const Place& place, const ReportRequest& request, const Wording& wording) {
    if (request.extent == ReportRequest::Extent::Case)
        return chosenScope(database, request.choice);
    ReportScope scope = request.extent == ReportRequest::Extent::Filter ? scopeOfFilter(database, place, wording)
                                                                        : scopeOfSelection(place);
    scope.choice = request.choice;
    return scope;
}

QString writeReport(Database& database, const Place& place, const ReportRequest& request) {
    Pseudonyms pseudonyms(Pseudonyms::Memory::Whole);
    Wording wording = Wording::forPeople();
    if (request.hideNames)
        wording.setDisguise(redactionWith(pseudonyms));
    const ReportScope scope = scopeOf(database, place, request, wording);
    QString trouble = saveDocument(composeReport({database, scope, wording}, request.medium), request.path);
    if (!trouble.isEmpty() || request.keyPath.isEmpty() || request.keyPath == request.path)
        return trouble;
    return saveReportFile(request.keyPath, [&pseudonyms](QIODevice& out) { pseudonyms.writeKey(out); });
}

QString writePeriodReport(Database& database, const PeriodRequest& request, const Wording& wording,
                          const QString& path) {
    if (path.endsWith(".csv", Qt::CaseInsensitive))
        return saveReportFile(path, [&](QIODevice& out) { writePeriodCsv(database, request, wording, out); });
    Document document(path.endsWith(".pdf", Qt::CaseInsensitive) ? Medium::Paper : Medium::Html);
    composePeriodReport(database, request, wording, document);
    return saveDocument(document, path);
}

} // namespace plumbline::ui
