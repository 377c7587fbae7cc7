#include "ui/dialogs/ReportExport.h"

#include "core/base/SavingFile.h"
#include "core/report/Composition.h"
#include "core/report/Redaction.h"
#include "core/report/Report.h"
#include "core/store/columns/RunListing.h"
#include "ui/dialogs/PdfReport.h"
#include "ui/models/FilterChips.h"
#include "ui/models/Terms.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/SaveDialog.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QButtonGroup>
#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QRadioButton>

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

ReportScope scopeOf(Database& database, const Place& place, ReportRequest::Extent extent, const Wording& wording) {
    if (extent == ReportRequest::Extent::Case)
        return wholeCaseScope(database);
    if (extent == ReportRequest::Extent::Filter)
        return scopeOfFilter(database, place, wording);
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

} // namespace

std::optional<ReportRequest> askForReport(const Place& place, bool hideNames, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(ReportExport::tr("Export a report"));
    dialog.setMinimumWidth(em(26));
    auto* column = new QVBoxLayout(&dialog);
    const auto addChoices = [&](const QString& title, const QStringList& choices) {
        auto* group = new QButtonGroup(&dialog);
        column->addWidget(makeLabel(title, TextStyle::Strong));
        for (int id = 0; id < choices.size(); ++id) {
            group->addButton(new QRadioButton(choices[id]), id);
            column->addWidget(group->button(id));
        }
        group->button(0)->setChecked(true);
        column->addSpacing(10);
        return group;
    };
    const QButtonGroup* extent = addChoices(
        ReportExport::tr("Report on"), {ReportExport::tr("The whole &case"), ReportExport::tr("The current &filter"),
                                        ReportExport::tr("The &selected job, query or table")});
    extent->button(1)->setEnabled(place.filter != Filter{});
    extent->button(2)->setEnabled(place.selection.has_value());
    const QButtonGroup* format =
        addChoices(ReportExport::tr("Format"), {ReportExport::tr("&HTML, in one file"), ReportExport::tr("&PDF")});
    auto* hide = new QCheckBox(ReportExport::tr("Hide &names and SQL literals"));
    hide->setChecked(hideNames);
    column->addWidget(hide);
    auto* withKey = new QCheckBox(ReportExport::tr("Also save the &key from pseudonyms to names, for yourself"));
    withKey->setEnabled(hideNames);
    QObject::connect(hide, &QCheckBox::toggled, withKey, &QWidget::setEnabled);
    column->addWidget(withKey);
    column->addSpacing(10);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString suffix = format->checkedId() == 0 ? ".html" : ".pdf";
    const QString path =
        askWhereToSave(parent, dialog.windowTitle(), ReportExport::tr("report") + suffix, "*" + suffix);
    if (path.isEmpty())
        return std::nullopt;
    ReportRequest request{static_cast<ReportRequest::Extent>(extent->checkedId()), hide->isChecked(), path};
    if (request.hideNames && withKey->isChecked())
        request.keyPath = askWhereToSave(parent, ReportExport::tr("Save the key, which has the real names"),
                                         ReportExport::tr("private-key") + ".csv", "*.csv");
    return request;
}

QString writeReport(Database& database, const Place& place, const ReportRequest& request) {
    Pseudonyms pseudonyms(Pseudonyms::Memory::Whole);
    Wording wording = Wording::forPeople();
    if (request.hideNames)
        wording.setDisguise(redactionWith(pseudonyms));
    QString trouble = saveReportFile(request.path, [&](QIODevice& out) {
        const ReportScope scope = scopeOf(database, place, request.extent, wording);
        (request.path.endsWith(".pdf", Qt::CaseInsensitive) ? writePdf : writeHtmlReport)({database, scope, wording},
                                                                                          out);
    });
    if (!trouble.isEmpty() || request.keyPath.isEmpty() || request.keyPath == request.path)
        return trouble;
    return saveReportFile(request.keyPath, [&pseudonyms](QIODevice& out) { pseudonyms.writeKey(out); });
}

QString writePeriodReport(Database& database, const PeriodRequest& request, const Wording& wording,
                          const QString& path) {
    return saveReportFile(path, [&](QIODevice& out) {
        if (path.endsWith(".csv", Qt::CaseInsensitive))
            return writePeriodCsv(database, request, wording, out);
        const auto compose = [&](Document& document) { composePeriodReport(database, request, wording, document); };
        if (!path.endsWith(".pdf", Qt::CaseInsensitive))
            return writeHtmlDocument(out, compose);
        QBuffer html;
        html.open(QIODevice::WriteOnly);
        writeHtmlDocument(html, compose);
        printHtmlAsPdf(html.data(), out);
    });
}

} // namespace plumbline::ui
