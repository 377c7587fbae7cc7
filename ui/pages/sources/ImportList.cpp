#include "ui/pages/sources/ImportList.h"

#include "core/import/CaseWriter.h"
#include "core/readers/common/Encoding.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTimeZone>

#include <utility>

namespace plumbline::ui {
namespace {

std::vector<Column> importColumns() {
    return {{.title = ImportList::tr("Opened"), .width = 20, .stretch = true},
            {.title = ImportList::tr("Files"), .unit = Unit::Count},
            {.title = ImportList::tr("Size"), .unit = Unit::Bytes, .bar = true},
            {.title = ImportList::tr("Environment"), .width = 10},
            {.title = ImportList::tr("Time zone"), .width = 11},
            {.title = ImportList::tr("Encoding"), .width = 8}};
}

QComboBox* makeZoneBox(const std::string& chosen) {
    auto* zone = new QComboBox;
    zone->setEditable(true);
    zone->setInsertPolicy(QComboBox::NoInsert);
    zone->addItem({});
    for (const QByteArray& name : QTimeZone::availableTimeZoneIds())
        zone->addItem(QString::fromLatin1(name));
    zone->completer()->setCompletionMode(QCompleter::PopupCompletion);
    zone->completer()->setFilterMode(Qt::MatchContains);
    zone->setCurrentText(toQString(chosen));
    return zone;
}

std::optional<ImportOptions> askForOptions(QWidget* parent, ImportOptions options) {
    QDialog dialog(parent);
    dialog.setWindowTitle(ImportList::tr("Options of the import"));
    dialog.setMinimumWidth(em(28));
    auto* environment = new QLineEdit(toQString(options.environment));
    environment->setObjectName("environment");
    QComboBox* zone = makeZoneBox(options.timeZone);
    const auto zoneIndex = [zone] { return zone->findText(zone->currentText().trimmed(), Qt::MatchFixedString); };
    auto* encoding = new QLineEdit(toQString(options.encoding));
    encoding->setObjectName("encoding");
    encoding->setPlaceholderText("UTF-8");
    const auto encodingName = [encoding] { return encoding->text().trimmed().toStdString(); };

    auto* form = new QFormLayout(&dialog);
    const auto addField = [form](const QString& label, QWidget* field, const QString& hint) {
        form->addRow(label, field);
        form->addRow({}, makeParagraph(hint, Tone::Muted));
    };
    addField(ImportList::tr("&Environment"), environment,
             ImportList::tr("Runs are only compared within one environment, such as production or test."));
    addField(ImportList::tr("Time &zone"), zone,
             ImportList::tr("For sources that write local times. Choose one from the list, or leave it empty."));
    addField(ImportList::tr("En&coding"), encoding,
             ImportList::tr("For scripts and query logs that are not UTF-8: a name such as GBK, Shift_JIS or CP1252. "
                            "Changing it reads the files again."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    const auto allowIfKnown = [buttons, zoneIndex, encodingName] {
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(zoneIndex() >= 0 && (encodingName().empty() || isKnownEncoding(encodingName())));
    };
    QObject::connect(zone, &QComboBox::currentTextChanged, buttons, allowIfKnown);
    QObject::connect(encoding, &QLineEdit::textChanged, buttons, allowIfKnown);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    options.environment = environment->text().simplified().toStdString();
    options.timeZone = zone->itemText(zoneIndex()).toStdString();
    options.encoding = encodingName();
    return options;
}

/// Text is decoded as it is read, so another encoding needs the files.
CaseWriter::Done readAgain(CaseWriter& writer, const Import& import) {
    if (import.location == standardInput)
        return std::unexpected(
            Message::tr("What came from standard input cannot be read again. Import it with --encoding."));
    const auto outcome =
        writer.import({.paths = {import.location},
                       .options = {.asOfVersion = import.options.asOfVersion, .encoding = import.options.encoding}});
    return outcome ? CaseWriter::Done() : std::unexpected(outcome.error());
}

} // namespace

ImportList::ImportList(OpenCase& openCase)
    : m_case(openCase), m_model(new ListModel(importColumns(), nullptr)),
      m_table(new TableView("imports", tr("Imports"), m_model)) {
    QPushButton* edit = makeButton(tr("Environment, time zone and encoding…"), [this] { editSelected(); });
    QPushButton* remove = makeButton(tr("Remove…"), [this] { removeSelected(); });
    QBoxLayout* buttons = makeRow(nullptr, 6);
    buttons->setContentsMargins(8, 8, 8, 0);
    buttons->addWidget(edit);
    buttons->addWidget(remove);
    buttons->addStretch();
    QBoxLayout* column = makeColumn(this, 2);
    column->addLayout(buttons);
    column->addWidget(m_table);
    const auto enable = [this, edit, remove] {
        edit->setEnabled(m_table->selectionModel()->hasSelection());
        remove->setEnabled(edit->isEnabled());
    };
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(m_model, &ListModel::modelReset, this, enable);
    connect(m_table, &TableView::keyActivated, this, &ImportList::editSelected);
}

void ImportList::setImports(const std::vector<Import>& imports, const std::vector<SourceFile>& files) {
    const Wording& wording = m_case.wording();
    std::map<ImportId, std::pair<std::int64_t, Figure>> totals;
    for (const SourceFile& file : files) {
        auto& [count, bytes] = totals[file.import];
        ++count;
        accumulate(bytes, file.bytes);
    }
    const auto orUnset = [](const QString& text) {
        return text.isEmpty() ? Cell{.text = tr("Not set"), .tone = Tone::Muted} : Cell{.text = text};
    };
    std::vector<Row> rows;
    rows.reserve(imports.size());
    for (const Import& import : imports)
        rows.push_back(
            {static_cast<std::int64_t>(import.id),
             {nameCell(wording, NameKind::Path, import.path), figureCell(wording, totals[import.id].first, Unit::Count),
              figureCell(wording, totals[import.id].second, Unit::Bytes),
              orUnset(wording.name(NameKind::Job, import.options.environment)),
              orUnset(toQString(import.options.timeZone)),
              import.options.encoding.empty() ? Cell{.text = "UTF-8", .tone = Tone::Muted}
                                              : Cell{.text = toQString(import.options.encoding)}}});
    m_imports = imports;
    m_model->setRows(std::move(rows));
    if (selected().empty() && !imports.empty())
        m_table->setCurrentKey(m_model->keyAt(0));
}

std::vector<Import> ImportList::selected() const {
    std::vector<Import> chosen;
    for (const std::int64_t key : m_table->selectedKeys())
        if (const auto found = std::ranges::find(m_imports, ImportId{key}, &Import::id); found != m_imports.end())
            chosen.push_back(*found);
    return chosen;
}

void ImportList::editSelected() {
    std::vector<Import> chosen = selected();
    const std::optional<ImportOptions> options =
        chosen.empty() ? std::nullopt : askForOptions(this, chosen.front().options);
    if (!options)
        return;
    for (Import& import : chosen) {
        import.options.environment = options->environment;
        import.options.timeZone = options->timeZone;
        const bool recoded = std::exchange(import.options.encoding, options->encoding) != options->encoding;
        m_case.write(tr("Regrouping the runs"),
                     [import](CaseWriter& writer) { return writer.setImportOptions(import.id, import.options); });
        if (recoded)
            m_case.write(tr("Importing"), [import](CaseWriter& writer) { return readAgain(writer, import); });
    }
}

void ImportList::removeSelected() {
    const std::vector<Import> chosen = selected();
    QMessageBox box(QMessageBox::NoIcon, tr("Remove"), tr("Remove the selected imports from the case?"),
                    QMessageBox::Cancel, this);
    box.setInformativeText(tr("Their jobs, queries and tables go with them. The files themselves are not touched."));
    const QPushButton* remove = box.addButton(tr("Remove"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() != remove)
        return;
    for (const Import& import : chosen)
        m_case.write(tr("Removing"), [id = import.id](CaseWriter& writer) { return writer.removeImport(id); });
}

} // namespace plumbline::ui
