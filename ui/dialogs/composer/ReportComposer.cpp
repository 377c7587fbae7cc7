#include "ui/dialogs/composer/ReportComposer.h"

#include "core/report/Composition.h"
#include "core/report/Redaction.h"
#include "ui/dialogs/composer/PartList.h"
#include "ui/dialogs/composer/SheetPreview.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/SaveDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QStandardItemModel>

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace plumbline::ui {
namespace {

/// The rows of "Report on": the whole case, then one for each `PeriodLength`, then these.
constexpr int filterRow = 4;
constexpr int selectionRow = 5;

} // namespace

struct ReportComposer::Preview {
    std::vector<ReportPart> parts;
    QString writtenSummary;
    TimeRange span;
    Sheets sheets;
};

ReportComposer::ReportComposer(OpenCase& openCase, Place place, QWidget* parent)
    : QDialog(parent), m_case(openCase), m_place(std::move(place)),
      m_request{.hideNames = openCase.wording().hidesNames(), .medium = Medium::Paper}, m_extent(new QComboBox),
      m_medium(new QComboBox), m_title(new QLineEdit), m_customer(new QLineEdit), m_summary(new QPlainTextEdit),
      m_summaryLasts(new QCheckBox(tr("Also for &later reports"))),
      m_summaryHint(makeParagraph({}, Tone::Muted, TextStyle::Caption)), m_parts(new PartList),
      m_hideNames(new QCheckBox(tr("Hide &names"))),
      m_withKey(new QCheckBox(tr("Save the &key to them, for yourself"))),
      m_length(new ElidedLabel({}, TextStyle::Body, Tone::Muted)), m_preview(new SheetPreview),
      m_scroller(makeScrolling(m_preview)), m_reader(openCase) {
    setWindowTitle(tr("Compose the report"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // or the pages' height could make it come and go
    QBoxLayout* choices = makeColumn();
    choices->addLayout(makeForm());
    choices->addLayout(makeSummary(), 2);
    choices->addLayout(makeParts(), 5);
    QBoxLayout* halves = makeRow(nullptr, 14);
    halves->addLayout(choices, 2);
    halves->addWidget(m_scroller, 3);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(halves, 1);
    whole->addLayout(makeButtons());
    resize(parent->size() * 0.94);
    connectFields();

    setEnabled(false);
    m_reader.ask([](Database& database) { return loadReportChoice(database); },
                 [this](const ReportChoice& kept) {
                     m_request.choice = m_kept = kept;
                     setEnabled(true);
                     showChoice();
                     loadPreview();
                 });
}

QLayout* ReportComposer::makeForm() {
    m_extent->addItems({tr("The whole case"), tr("The latest whole week"), tr("The latest whole month"),
                        tr("The latest whole quarter"), tr("The current filter"),
                        tr("The selected job, query or table")});
    const auto* extents = qobject_cast<QStandardItemModel*>(m_extent->model());
    extents->item(filterRow)->setEnabled(m_place.filter != Filter{});
    extents->item(selectionRow)->setEnabled(m_place.selection.has_value());
    m_medium->addItems({tr("PDF report"), tr("PDF slides"), tr("HTML, in one file"), tr("Text")});
    m_title->setPlaceholderText(Wording::forPeople()(Text::tr("Workload report")));
    auto* grid = new QGridLayout;
    int cell = 0;
    for (const auto& [field, name, text] :
         std::array<std::tuple<QWidget*, const char*, QString>, 4>{{{m_extent, "extent", tr("Report on")},
                                                                    {m_medium, "medium", tr("Format")},
                                                                    {m_title, "title", tr("Title")},
                                                                    {m_customer, "customer", tr("Customer")}}}) {
        field->setObjectName(name);
        field->setAccessibleName(text);
        grid->addWidget(makeLabel(text, TextStyle::Strong), cell / 2 * 2, cell % 2);
        grid->addWidget(field, cell / 2 * 2 + 1, cell % 2);
        grid->setColumnStretch(cell++ % 2, 1);
    }
    return grid;
}

QLayout* ReportComposer::makeSummary() {
    m_summary->setObjectName("summary");
    m_summary->setAccessibleName(tr("Summary"));
    m_summary->setTabChangesFocus(true);
    m_summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_summary->setMinimumHeight(em(5.5));
    m_summaryLasts->setToolTip(tr("Otherwise a report on other runs gets a new summary, so that no figure is stale."));
    QBoxLayout* heading = makeRow();
    heading->addWidget(makeLabel(tr("Summary"), TextStyle::Strong), 1);
    heading->addWidget(m_summaryLasts);
    heading->addWidget(makeLink(tr("Write it anew"), [this] {
        m_request.choice.summary.clear();
        m_summary->document()->setModified(false);
        showSummary();
        choiceChanged();
    }));
    QBoxLayout* column = makeColumn(nullptr, 4);
    column->addLayout(heading);
    column->addWidget(m_summary, 1);
    column->addWidget(m_summaryHint);
    return column;
}

QLayout* ReportComposer::makeParts() {
    QBoxLayout* heading = makeRow(nullptr, 4);
    heading->addWidget(makeLabel(tr("Parts"), TextStyle::Strong), 1);
    m_listAll = makeLink(tr("List all"), [this] {
        m_parts->listAll();
        m_listAll->hide();
    });
    heading->addWidget(m_listAll);
    heading->addSpacing(8);
    heading->addWidget(makeLink(tr("Restore the defaults"), [this] {
        m_request.choice.order.clear();
        m_request.choice.placements.clear();
        choiceChanged();
    }));
    heading->addWidget(makeIconButton("chevron-up", tr("Move up"), [this] { m_parts->moveCurrent(-1); }));
    heading->addWidget(makeIconButton("chevron-down", tr("Move down"), [this] { m_parts->moveCurrent(1); }));
    auto* panel = new Panel({}, false);
    panel->body()->addWidget(m_parts);
    QBoxLayout* column = makeColumn(nullptr, 4);
    column->addLayout(heading);
    column->addWidget(panel, 1);
    return column;
}

QLayout* ReportComposer::makeButtons() {
    m_hideNames->setChecked(m_request.hideNames);
    m_length->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* keep = makeButton(tr("Keep"), [this] { accept(); });
    keep->setToolTip(tr("Keeps this choice in the case, for the presentation and for plumbline-cli report."));
    QBoxLayout* row = makeRow();
    row->addWidget(m_hideNames);
    row->addWidget(m_withKey);
    row->addWidget(m_length, 1);
    row->addWidget(makeButton(tr("Cancel"), [this] { reject(); }));
    row->addWidget(keep);
    row->addWidget(makeButton(tr("Keep and export…"), [this] { askWhereAndExport(); }, true));
    return row;
}

void ReportComposer::connectFields() {
    constexpr int pauseMs = 200;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &ReportComposer::loadPreview);
    const auto follow = [this](auto* field, auto signal, auto take) {
        connect(field, signal, this, take);
        connect(field, signal, this, &ReportComposer::choiceChanged);
    };
    follow(m_extent, &QComboBox::activated, [this](int row) {
        using Extent = ReportRequest::Extent;
        m_request.extent = row == filterRow ? Extent::Filter : row == selectionRow ? Extent::Selection : Extent::Case;
        if (m_request.extent == Extent::Case)
            m_request.choice.period = row == 0 ? std::nullopt : std::optional(static_cast<PeriodLength>(row - 1));
    });
    follow(m_medium, &QComboBox::activated, [this](int row) { m_request.medium = static_cast<Medium>(row); });
    follow(m_title, &QLineEdit::textEdited,
           [this](const QString& text) { m_request.choice.title = text.trimmed().toStdString(); });
    follow(m_customer, &QLineEdit::textEdited,
           [this](const QString& text) { m_request.choice.customer = text.trimmed().toStdString(); });
    follow(m_summary, &QPlainTextEdit::textChanged, [this] {
        const QString text = m_summary->toPlainText().trimmed();
        m_request.choice.summary = text == m_writtenSummary ? std::string() : text.toStdString();
        m_request.choice.summarySpan = m_span;
    });
    follow(m_summaryLasts, &QCheckBox::clicked, [this](bool lasts) { m_request.choice.summaryLasts = lasts; });
    follow(m_hideNames, &QCheckBox::clicked, [this](bool hide) {
        m_request.hideNames = hide;
        m_writtenSummary.clear();
        m_summary->document()->setModified(false);
        // Nothing with names may stay in view while the new preview is made.
        m_parts->setParts({});
        m_preview->setSheets({});
        showChoice();
    });
    follow(m_parts, &PartList::placed,
           [this](const std::string& key, Placement placement) { m_request.choice.placements[key] = placement; });
    follow(m_parts, &PartList::reordered, [this](const std::vector<std::string>& keys) { keepOrder(keys); });
    connect(m_parts, &QTreeWidget::currentItemChanged, this, [this] {
        const ReportPart* part = m_parts->currentPart();
        const QString number = part && part->number > 0 ? QString::number(part->number) + ". " : QString();
        if (const std::optional<int> top = part ? m_preview->topOfHeading(number + part->title) : std::nullopt)
            m_scroller->verticalScrollBar()->setValue(*top - em(2));
    });
}

/// Parts that this format or extent does not have keep their order among themselves.
void ReportComposer::keepOrder(std::vector<std::string> keys) {
    for (const std::string& key : m_request.choice.order)
        if (std::ranges::find(keys, key) == keys.end())
            keys.push_back(key);
    m_request.choice.order = std::move(keys);
}

void ReportComposer::showChoice() {
    const ReportChoice& choice = m_request.choice;
    const bool hidden = m_request.hideNames;
    if (m_request.extent == ReportRequest::Extent::Case)
        m_extent->setCurrentIndex(choice.period ? std::to_underlying(*choice.period) + 1 : 0);
    m_title->setText(hidden ? QString() : toQString(choice.title));
    m_customer->setText(hidden ? QString() : toQString(choice.customer));
    m_summaryLasts->setChecked(choice.summaryLasts);
    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_customer, m_summaryLasts})
        field->setEnabled(!hidden);
    m_withKey->setEnabled(hidden);
    showSummary();
}

void ReportComposer::showSummary() {
    const ReportChoice& choice = m_request.choice;
    const bool isStale = !choice.summary.empty() && !choice.summaryLasts && choice.summarySpan != m_span;
    const bool isOwn = !choice.summary.empty() && !isStale && !m_request.hideNames;
    const QString text = isOwn ? toQString(choice.summary) : m_writtenSummary;
    // A summary that is being typed, or has just been cleared for that, is left alone.
    const bool isBeingTyped = m_summary->hasFocus() && m_summary->document()->isModified() && !isStale;
    if (m_summary->toPlainText().trimmed() != text && !isBeingTyped) {
        const QSignalBlocker quiet(m_summary);
        m_summary->setPlainText(text);
    }
    m_summary->setEnabled(!m_request.hideNames && !m_writtenSummary.isEmpty());
    m_summaryHint->setText(m_request.hideNames
                               ? tr("Your own title, customer and summary are left out, as they may hold names.")
                               : tr("Your summary was written for other runs, so a new one takes its place."));
    m_summaryHint->setVisible(m_request.hideNames || (isStale && !m_writtenSummary.isEmpty()));
}

void ReportComposer::choiceChanged() {
    m_isCurrent = false;
    m_reader.drop();
    m_pause.start();
}

void ReportComposer::loadPreview() {
    m_length->setText(tr("Laying out…"));
    const auto load = [place = m_place, request = m_request](Database& database) {
        Wording wording = Wording::forPeople();
        if (request.hideNames)
            wording.setDisguise(redact);
        const ReportScope scope = scopeOf(database, place, request, wording);
        const Report report{database, scope, wording};
        const ReportParts parts = gatherParts(report, request.medium);
        return Preview{parts.all, writtenSummary(report, parts), parts.span(),
                       layOut(composeReport(report, parts, request.medium))};
    };
    m_reader.ask(load, [this](Preview preview) { showPreview(std::move(preview)); });
}

void ReportComposer::showPreview(Preview preview) {
    const auto count = static_cast<int>(preview.sheets.all.size());
    m_length->setText(m_request.medium == Medium::Slides  ? (count == 1 ? tr("1 slide") : tr("%1 slides").arg(count))
                      : m_request.medium == Medium::Paper ? (count == 1 ? tr("1 page") : tr("%1 pages").arg(count))
                                                          : tr("The preview has the same content, on pages."));
    m_writtenSummary = preview.writtenSummary;
    m_span = preview.span;
    m_parts->setParts(std::move(preview.parts));
    m_listAll->setHidden(m_parts->listsAll());
    m_preview->setSheets(std::move(preview.sheets));
    showSummary();
    m_isCurrent = true;
}

void ReportComposer::accept() {
    if (m_request.choice != m_kept)
        m_case.edit([choice = m_request.choice](Database& database) { saveReportChoice(database, choice); });
    QDialog::accept();
}

void ReportComposer::askWhereAndExport() {
    constexpr std::array suffixes{".pdf", ".pdf", ".html", ".txt"};
    const QString suffix = suffixes.at(std::to_underlying(m_request.medium));
    const QString name = m_request.medium == Medium::Slides ? tr("slides") : tr("report");
    ReportRequest request = m_request;
    request.path = askWhereToSave(this, tr("Export a report"), name + suffix, "*" + suffix);
    if (request.path.isEmpty())
        return;
    if (request.hideNames && m_withKey->isChecked())
        request.keyPath =
            askWhereToSave(this, tr("Save the key, which has the real names"), tr("private-key") + ".csv", "*.csv");
    emit exportRequested(request);
    accept();
}

} // namespace plumbline::ui
