#include "ui/pages/console/ConsolePage.h"

#include "core/readers/common/Secrets.h"
#include "core/report/SqlResults.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/console/DocumentedViews.h"
#include "core/store/console/SavedQueries.h"
#include "ui/pages/console/SqlAnswer.h"
#include "ui/pages/console/SqlExamples.h"
#include "ui/pages/queries/SqlView.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/SaveDialog.h"
#include "ui/widgets/TableView.h"

#include <QCoreApplication>
#include <QInputDialog>
#include <QMenu>
#include <QSaveFile>
#include <QShortcut>
#include <QSplitter>
#include <QTreeWidget>

namespace plumbline::ui {
namespace {

/// Runs the user's own SELECT on the documented views.
class ConsolePage : public Page {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::ConsolePage)
public:
    explicit ConsolePage(Workspace& workspace);

protected:
    void reload() override;
    void refilter(const Filter& /*before*/) override {}

private:
    QWidget* makeEditorPanel();
    QWidget* makeViewsPanel();
    QPushButton* makeMenuButton(const QString& text, void (ConsolePage::*fill)(QMenu&));
    void fillExamples(QMenu& menu);
    void fillSaved(QMenu& menu);
    void listViews(const std::vector<DocumentedView>& views);
    void followHiding();
    void runText(const QString& statement);
    void run();
    void cancel();
    void showAnswer(SqlAnswer answer);
    void showTable(std::vector<Column> columns, std::vector<Row> rows);
    void setStatus(const QString& text, Tone tone, bool busy = false);
    void openRun(EntityId id);
    void exportCsv();

    CaseReader m_lister;
    CaseReader m_runner;
    SqlView* m_editor = new SqlView("consoleSql", tr("SQL"));
    QTreeWidget* m_views = new QTreeWidget;
    QLabel* m_status = makeParagraph();
    QPushButton* m_cancel = makeButton(tr("Cancel"), [this] { cancel(); });
    Panel* m_results = new Panel({}, false);
    TableView* m_table = nullptr;
    std::vector<std::optional<EntityId>> m_rowIds;
    std::vector<SavedQuery> m_saved;
    std::optional<bool> m_hidesNames;
    QString m_textWithNames; ///< what the editor held before names were hidden
};

ConsolePage::ConsolePage(Workspace& workspace)
    : Page(workspace), m_lister(workspace.openCase), m_runner(workspace.openCase) {
    QSplitter* work = makeSplitter("consoleRows", Qt::Vertical, {makeEditorPanel(), m_results}, {2, 3});
    makeColumn(this)->addWidget(makeSplitter("consoleViews", Qt::Horizontal, {work, makeViewsPanel()}, {7, 2}));
    auto* keys = new QShortcut(this);
    keys->setKeys({QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")});
    connect(keys, &QShortcut::activated, this, &ConsolePage::run);
    m_editor->setPlainText(sqlExamples().front().sql);
}

QWidget* ConsolePage::makeEditorPanel() {
    m_editor->setReadOnly(false);
    m_editor->setPlaceholderText(tr("Type a SELECT in SQLite's dialect."));
    m_status->setObjectName("consoleStatus");
    QPushButton* runButton = makeButton(tr("Run"), [this] { run(); }, true);
    runButton->setToolTip(QKeySequence("Ctrl+Return").toString(QKeySequence::NativeText));
    QBoxLayout* bar = makeRow();
    bar->addWidget(runButton);
    bar->addWidget(m_cancel);
    bar->addStretch();
    bar->addWidget(makeMenuButton(tr("Examples"), &ConsolePage::fillExamples));
    bar->addWidget(makeMenuButton(tr("Saved queries"), &ConsolePage::fillSaved));
    bar->addWidget(makeButton(tr("Export CSV…"), [this] { exportCsv(); }));
    auto* panel = new Panel;
    panel->body()->addLayout(bar);
    panel->body()->addWidget(m_editor, 1);
    panel->body()->addWidget(m_status);
    return panel;
}

QWidget* ConsolePage::makeViewsPanel() {
    m_views->setAccessibleName(tr("Views"));
    m_views->setHeaderHidden(true);
    m_views->setFrameShape(QFrame::NoFrame);
    m_views->setExpandsOnDoubleClick(false);
    connect(m_views, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        m_editor->insertPlainText(item->text(0));
        m_editor->setFocus();
    });
    auto* panel = new Panel(m_views->accessibleName());
    panel->body()->addWidget(m_views, 1);
    panel->body()->addWidget(makeParagraph(tr("Join them by id. They hold the whole case, whatever the filters. "
                                              "local_time(start_ms) gives a time in the case's zone."),
                                           Tone::Muted, TextStyle::Caption));
    markSidePanel(panel);
    return panel;
}

QPushButton* ConsolePage::makeMenuButton(const QString& text, void (ConsolePage::*fill)(QMenu&)) {
    auto* button = new QPushButton(text);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        (this->*fill)(*menu);
    });
    return button;
}

void ConsolePage::fillExamples(QMenu& menu) {
    for (const SqlExample& example : sqlExamples())
        menu.addAction(example.title, this, [this, statement = example.sql] { runText(statement); });
}

void ConsolePage::fillSaved(QMenu& menu) {
    const auto titleOf = [this](const SavedQuery& query) {
        return wording().name(NameKind::Job, query.name).replace("&", "&&");
    };
    for (const SavedQuery& query : m_saved)
        menu.addAction(titleOf(query), this, [this, statement = toQString(query.sql)] {
            runText(wording().hidesNames() ? withoutLiterals(statement) : statement);
        });
    menu.addSeparator();
    menu.addAction(tr("Save this query…"), this, [this] {
        const QString name = QInputDialog::getText(this, tr("Save this query"), tr("Name")).simplified();
        const SavedQuery query{name.toStdString(), scrubSql(m_editor->toPlainText().toStdString(), Dialect::Hive)};
        if (!name.isEmpty())
            openCase().edit([query](Database& database) { saveConsoleQuery(database, query); });
    });
    QMenu* removal = m_saved.empty() ? nullptr : menu.addMenu(tr("Remove a query"));
    for (const SavedQuery& query : m_saved)
        removal->addAction(titleOf(query), this, [this, name = query.name] {
            openCase().edit([name](Database& database) { removeConsoleQuery(database, name); });
        });
}

void ConsolePage::reload() {
    m_lister.ask(
        [](Database& database) { return std::pair(loadDocumentedViews(database), loadConsoleQueries(database)); },
        [this](auto loaded) {
            listViews(loaded.first);
            m_saved = std::move(loaded.second);
        });
    followHiding();
}

void ConsolePage::listViews(const std::vector<DocumentedView>& views) {
    if (m_views->topLevelItemCount() > 0)
        return;
    for (const DocumentedView& view : views) {
        auto* item = new QTreeWidgetItem(m_views, {toQString(view.name)});
        item->setToolTip(0, wording()(view.description));
        for (const ViewColumn& column : view.columns)
            new QTreeWidgetItem(item, {toQString(column.name)});
    }
    m_views->topLevelItem(0)->setExpanded(true);
}

/// A statement may be slow, so it runs again only when asked, or when its rows must change their names.
void ConsolePage::followHiding() {
    const bool hides = wording().hidesNames();
    if (std::exchange(m_hidesNames, hides) == hides)
        return;
    const QString typed = m_editor->toPlainText();
    if (hides)
        m_editor->setPlainText(withoutLiterals(m_textWithNames = typed));
    else if (!m_textWithNames.isEmpty() && typed == withoutLiterals(m_textWithNames))
        m_editor->setPlainText(m_textWithNames);
    run();
}

void ConsolePage::runText(const QString& statement) {
    // As an edit, so that Undo brings back what was typed.
    m_editor->selectAll();
    m_editor->insertPlainText(statement);
    run();
}

void ConsolePage::run() {
    const std::string statement = m_editor->toPlainText().toStdString();
    m_editor->setSql(ShownSql::asTyped(statement), {});
    showTable({}, {});
    setStatus(tr("Running…"), Tone::Muted, true);
    m_runner.ask(
        [statement, words = wording()](Database& database) { return SqlAnswer::of(database, statement, words); },
        [this](SqlAnswer answer) { showAnswer(std::move(answer)); });
}

void ConsolePage::cancel() {
    m_runner.drop();
    setStatus(tr("Cancelled."), Tone::Muted);
}

void ConsolePage::showAnswer(SqlAnswer answer) {
    if (answer.mistake) {
        const QString why = wording()(answer.mistake->why);
        setStatus(why, Tone::Fail);
        if (const auto offset = answer.mistake->offset; offset && m_editor->sql().text() == m_editor->toPlainText())
            m_editor->setSql(m_editor->sql(), {{.span = {*offset, *offset + 1}, .tip = why, .tone = Tone::Fail}});
        return;
    }
    const QString took = wording().figure(answer.tookMs, Unit::Millis);
    const QString rows = wording().figure(std::ssize(answer.rows), Unit::Count);
    setStatus(answer.hasMore            ? tr("The first %1 rows, in %2. Export CSV writes them all.").arg(rows, took)
              : answer.rows.size() == 1 ? tr("One row, in %1.").arg(took)
                                        : tr("%1 rows, in %2.").arg(rows, took),
              Tone::Muted);
    m_rowIds = std::move(answer.ids);
    showTable(std::move(answer.columns), std::move(answer.rows));
}

void ConsolePage::showTable(std::vector<Column> columns, std::vector<Row> rows) {
    const bool ran = !columns.empty();
    auto* model = new ListModel(std::move(columns), nullptr);
    model->setRows(std::move(rows));
    delete m_table;
    m_table = new TableView("consoleResult", tr("Result"), model);
    m_table->setEmptyText(ran ? tr("No rows.") : QString());
    m_results->body()->addWidget(m_table);
    connect(m_table, &TableView::keyActivated, this, [this](std::int64_t row) {
        if (const std::optional<EntityId> id = m_rowIds.at(static_cast<std::size_t>(row)))
            openRun(*id);
    });
}

void ConsolePage::setStatus(const QString& text, Tone tone, bool busy) {
    m_status->setText(text);
    setTone(m_status, tone);
    m_cancel->setEnabled(busy);
}

void ConsolePage::openRun(EntityId id) {
    m_lister.askToo(
        [id](Database& database) {
            return loadJob(database, id)     ? std::optional(PageId::Jobs)
                   : loadQuery(database, id) ? std::optional(PageId::Queries)
                                             : std::nullopt;
        },
        [this, id](std::optional<PageId> page) {
            if (page)
                navigator().open(*page, id);
        });
}

void ConsolePage::exportCsv() {
    const QString path = askWhereToSave(this, tr("Export CSV"), "result.csv", tr("CSV files (*.csv)"));
    if (path.isEmpty())
        return;
    setStatus(tr("Writing %1…").arg(path), Tone::Muted, true);
    m_runner.ask(
        [path, statement = m_editor->toPlainText().toStdString(), words = wording()](Database& database) {
            QSaveFile file(path);
            if (file.open(QIODevice::WriteOnly)) {
                const SqlWritten written =
                    writeSqlCsv(database, statement, words, CsvWriter(file, CsvWriter::Audience::Spreadsheet));
                if (!written || file.commit())
                    return written ? QString() : words(written.error().why);
            }
            return tr("Cannot write %1: %2").arg(path, file.errorString());
        },
        [this, path](const QString& trouble) {
            setStatus(trouble.isEmpty() ? tr("Saved %1.").arg(path) : trouble,
                      trouble.isEmpty() ? Tone::Muted : Tone::Fail);
        });
}

} // namespace

Page* makeConsolePage(Workspace& workspace) {
    return new ConsolePage(workspace);
}

} // namespace plumbline::ui
