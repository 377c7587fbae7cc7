#include "ui/pages/tables/TableDetail.h"

#include "core/checks/Catalogue.h"
#include "core/model/Calendar.h"
#include "core/store/Verdicts.h"
#include "core/store/tables/Tables.h"
#include "ui/pages/tables/VersionBox.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/FindingCard.h"
#include "ui/widgets/Labels.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace plumbline::ui {
namespace {

/// Those before `Usage` need the table's log.
enum class DetailTab : std::uint8_t { Findings, History, Files, Schema, Changes, Usage, Facts };

DetailTab tabOf(EvidenceView view) {
    switch (view) {
    case EvidenceView::TableFiles: return DetailTab::Files;
    case EvidenceView::TableSchema: return DetailTab::Schema;
    case EvidenceView::TableChanges: return DetailTab::Changes;
    case EvidenceView::TableUsage: return DetailTab::Usage;
    default: return DetailTab::History;
    }
}

using SharedTable = std::shared_ptr<const OpenedTable>;

SharedTable loadNewestVersion(Database& database, EntityId id) {
    std::optional<Table> table = loadTable(database, id);
    return table ? std::make_shared<OpenedTable>(std::move(*table), loadVerdicts(database, id)) : nullptr;
}

} // namespace

TableDetail::TableDetail(Workspace& workspace)
    : Panel({}, false), m_workspace(workspace), m_tableReader(workspace.openCase), m_versionReader(workspace.openCase) {
    body()->setSpacing(0);
    body()->addWidget(makeHeader());
    addTabs();
}

QWidget* TableDetail::makeHeader() {
    auto* header = new QWidget;
    QBoxLayout* column = makeColumn(header, 6);
    column->setContentsMargins(12, 10, 12, 6);
    m_title = new ElidedLabel({}, TextStyle::Title);
    m_subtitle = new ElidedLabel({}, TextStyle::Caption, Tone::Muted);
    QBoxLayout* titles = makeColumn(nullptr, 0);
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    m_figures = makeRow(nullptr, em(1.2));
    QBoxLayout* top = makeRow(nullptr, em(1));
    top->addLayout(titles, 1);
    top->addLayout(m_figures);
    column->addLayout(top);
    column->addWidget(makeTimeTravel());
    m_notes = makeParagraph({}, Tone::Warn);
    column->addWidget(m_notes);
    return header;
}

QWidget* TableDetail::makeTimeTravel() {
    m_timeTravel = new QWidget;
    m_versionBox = new VersionBox("tableVersion", tr("Version"), [this] { travelTo(m_versionBox->version()); });
    m_timeBox = new InstantEdit;
    m_timeBox->setObjectName("tableTime");
    m_timeBox->setAccessibleName(tr("Time"));
    m_timeBox->setDisplayFormat("yyyy-MM-dd HH:mm:ss");
    m_timeBox->setKeyboardTracking(false);
    m_timeBox->setButtonSymbols(QAbstractSpinBox::NoButtons);
    connect(m_timeBox, &InstantEdit::dateTimeChanged, this, &TableDetail::travelToTime);
    m_toNewest = makeLink(tr("Back to the newest"), [this] { travelTo(m_shown.newest->table.summary.version); });
    m_reach = new ElidedLabel({}, TextStyle::Caption, Tone::Muted);

    QWidget* earlier = makeIconButton("minus", tr("Previous version"), [this] { m_versionBox->stepDown(); });
    QWidget* later = makeIconButton("plus", tr("Next version"), [this] { m_versionBox->stepUp(); });
    QBoxLayout* row = makeRow(nullptr, 6);
    for (QWidget* widget : QList<QWidget*>{makeLabel(tr("Version")), earlier, m_versionBox, later,
                                           makeLabel(tr("or time")), m_timeBox, m_toNewest})
        row->addWidget(widget);
    row->addStretch();
    QBoxLayout* column = makeColumn(m_timeTravel, 4);
    column->addLayout(row);
    column->addWidget(m_reach);
    return m_timeTravel;
}

void TableDetail::addTabs() {
    m_tabs = makeTabs("tableTabs");
    m_verdicts = new VerdictList;
    m_verdicts->setContentsMargins(12, 8, 12, 8);
    connect(m_verdicts, &VerdictList::evidenceRequested, this, &TableDetail::showEvidence);
    m_tabs->addTab(makeScrolling(m_verdicts), tr("Findings"));
    for (const auto& [tab, title] : {std::pair(makeHistoryTab(m_workspace), tr("History")),
                                     {makeFilesTab(m_workspace), tr("Files")},
                                     {makeSchemaTab(m_workspace), tr("Schema")},
                                     {makeChangesTab(m_workspace), tr("Changes")},
                                     {makeUsageTab(m_workspace), tr("Usage")},
                                     {makeFactsTab(m_workspace), tr("Facts")}}) {
        m_tabs->addTab(tab, title);
        connect(tab, &TableTab::versionChosen, this, &TableDetail::travelTo);
    }
    connect(m_tabs, &QTabWidget::currentChanged, this, &TableDetail::presentTab);
    body()->addWidget(m_tabs, 1);
}

void TableDetail::showTable(const ListedTable& table) {
    m_tableReader.ask([id = table.id](Database& database) { return loadNewestVersion(database, id); },
                      [this, table](const SharedTable& newest) {
                          const bool staysBack =
                              newest && m_version && table.id == m_shown.listed.id && table.path == m_shown.listed.path;
                          m_shown = {.listed = table, .newest = newest, .opened = staysBack ? m_shown.opened : newest};
                          if (newest) {
                              travelTo(staysBack ? *m_version : newest->table.summary.version);
                              return;
                          }
                          m_version.reset();
                          m_versionReader.drop();
                          refresh();
                      });
}

void TableDetail::travelTo(std::int64_t version) {
    m_trouble = {};
    if (version >= m_shown.newest->table.summary.version) {
        m_versionReader.drop();
        m_version.reset();
        m_shown.opened = m_shown.newest;
        refresh();
        return;
    }
    m_version = version;
    m_versionReader.ask(
        [id = m_shown.listed.id, version](Database& database) { return openTableVersion(database, id, version); },
        [this](std::expected<OpenedTable, Message> opened) {
            if (opened)
                m_shown.opened = std::make_shared<OpenedTable>(std::move(*opened));
            else
                m_trouble = Message::tr("Version %1 cannot be opened, so version %2 is shown. %3")
                                .plain(*m_version)
                                .plain(m_shown.opened->table.summary.version)
                                .message(std::move(opened.error()));
            refresh();
        });
}

void TableDetail::travelToTime() {
    // The box has whole seconds, so it means the end of the second that it shows.
    const std::int64_t timeMs = m_timeBox->instant() / secondMs * secondMs + secondMs - 1;
    if (const Version* version = versionAt(m_shown.newest->table.history, timeMs)) {
        travelTo(version->number);
        return;
    }
    m_trouble = Message::tr("The log has no commit as early as %1.").time(timeMs);
    refresh();
}

void TableDetail::refresh() {
    const ListedTable& listed = m_shown.listed;
    const bool hasLog = m_shown.newest != nullptr;
    m_title->setText(wording().name(NameKind::Table, listed.name));
    m_subtitle->setText(hasLog ? wording().name(NameKind::Path, listed.path) : formatTitle(listed.facts.facts.format));
    showFigures();
    m_timeTravel->setVisible(hasLog);
    m_notes->hide();
    if (hasLog)
        showVersion();
    {
        const QSignalBlocker quiet(m_tabs);
        const int changes = std::to_underlying(DetailTab::Changes);
        const bool hasFeed = hasLog && m_shown.newest->table.summary.delta;
        const bool losesTab = m_tabs->currentIndex() == changes && !hasFeed;
        const bool hadLog = m_tabs->isTabVisible(0);
        for (int tab = 0; tab < std::to_underlying(DetailTab::Usage); ++tab)
            m_tabs->setTabVisible(tab, hasLog && (tab != changes || hasFeed));
        if (hasLog != hadLog || losesTab)
            m_tabs->setCurrentIndex(std::to_underlying(hasLog ? DetailTab::Findings : DetailTab::Usage));
    }
    presentTab();
}

void TableDetail::showFigures() {
    clearLayout(m_figures);
    const auto add = [this](const QString& caption, Figure value, Unit unit) {
        if (value)
            m_figures->addWidget(makeStat(caption, wording().figure(value, unit)));
    };
    if (m_shown.opened) {
        const TableSummary& table = m_shown.opened->table.summary;
        add(tr("Files"), table.files, Unit::Count);
        add(tr("Size"), table.bytes, Unit::Bytes);
        add(tr("Rows"), table.rows, Unit::Count);
        return;
    }
    const TableFacts& facts = m_shown.listed.facts.facts;
    add(tr("Partitions"), facts.partitions, Unit::Count);
    add(tr("Size"), facts.bytes, Unit::Bytes);
    add(tr("Rows"), facts.rows, Unit::Count);
}

void TableDetail::showVersion() {
    const Table& newest = m_shown.newest->table;
    const TableSummary& opened = m_shown.opened->table.summary;
    m_versionBox->setVersion(m_version.value_or(opened.version), newest.summary.earliestVersion,
                             newest.summary.version);
    m_timeBox->setEnabled(newest.summary.timeMs.has_value());
    if (opened.timeMs && !m_timeBox->hasFocus()) {
        const QSignalBlocker quiet(m_timeBox);
        m_timeBox->setInstant(*opened.timeMs / secondMs * secondMs);
    }
    m_toNewest->setVisible(m_version.has_value());

    const bool isPastRetention = opened.version < newest.summary.oldestVersionWithData;
    m_reach->setText(
        wording()(Message::sentences({isPastRetention ? Message::tr("This version's data may be gone.") : Message(),
                                      describeReach(opened.iceberg ? opened : newest.summary)})));
    setTone(m_reach, isPastRetention ? Tone::Warn : Tone::Muted);
    m_notes->setText(wording()(m_trouble.empty() ? Message::sentences(newest.summary.notes) : m_trouble));
    m_notes->setVisible(!m_notes->text().isEmpty());
}

void TableDetail::presentTab() {
    if (!m_shown.opened && m_tabs->currentIndex() < std::to_underlying(DetailTab::Usage))
        return;
    if (auto* tab = qobject_cast<TableTab*>(m_tabs->currentWidget()))
        tab->present(m_shown);
    else
        m_verdicts->setVerdicts(m_shown.opened->verdicts, wording());
}

void TableDetail::showEvidence(const Verdict& verdict) {
    if (const CheckInfo* check = findCheck(verdict.check))
        m_tabs->setCurrentIndex(std::to_underlying(tabOf(check->role.evidence)));
}

} // namespace plumbline::ui
