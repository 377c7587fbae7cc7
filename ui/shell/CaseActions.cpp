#include "ui/shell/CaseActions.h"

#include "core/demo/DemoCase.h"
#include "core/import/CaseWriter.h"
#include "core/import/Formats.h"
#include "core/store/Sources.h"
#include "ui/shell/Banners.h"
#include "ui/widgets/SaveDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace plumbline::ui {
namespace {

const QLatin1String caseSuffix(".plumbline");

QString caseFilter() {
    return CaseActions::tr("Plumbline cases (*.plumbline)");
}

/// Beside the default case, and named after the bundle.
QString unusedCasePath(const QString& bundle) {
    const QDir folder = QFileInfo(toQString(defaultCasePath())).dir();
    const QString base = QFileInfo(QDir::cleanPath(bundle)).baseName();
    const QString name = base.isEmpty() ? "case" : base;
    QString path = folder.filePath(name + caseSuffix);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.filePath(QString("%1 %2%3").arg(name, QString::number(number), caseSuffix));
    return path;
}

} // namespace

QStringList recentCases() {
    QStringList paths = QSettings().value("recentCases").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

CaseActions::CaseActions(Workspace& workspace, Banners& banners, const ScratchFolder& scratch, QWidget* window)
    : m_workspace(workspace), m_banners(banners), m_scratch(scratch), m_window(window), m_reader(workspace.openCase) {
    connect(&workspace.openCase, &OpenCase::opened, this, &CaseActions::rememberCase);
}

void CaseActions::rememberCase() const {
    constexpr int mostRecent = 8;
    const QString path = m_workspace.openCase.path();
    if (path.startsWith(m_scratch.path()))
        return;
    QStringList paths = recentCases();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recentCases", paths.mid(0, mostRecent));
}

void CaseActions::importPaths(const QStringList& paths) {
    importThen(paths, [this](const std::vector<ImportId>& imports) { reportOn(imports); });
}

void CaseActions::importThen(const QStringList& paths, std::function<void(const std::vector<ImportId>&)> then) {
    ImportRequest request{.showRowsEarly = true};
    for (const QString& path : paths)
        request.paths.push_back(path.toStdString());
    const auto imports = std::make_shared<std::vector<ImportId>>();
    const auto import = [request, imports](CaseWriter& writer) -> OpenCase::Done {
        const auto outcome = writer.import(request);
        if (!outcome)
            return std::unexpected(outcome.error());
        *imports = outcome->imports;
        return {};
    };
    m_workspace.openCase.write(tr("Importing"), import, [imports, then = std::move(then)] { then(*imports); });
}

void CaseActions::reportOn(const std::vector<ImportId>& imports) {
    using Counts = std::map<FileStatus, int>;
    const auto count = [imports](Database& database) {
        Counts counts;
        for (const SourceFile& file : loadSourceFiles(database))
            if (std::ranges::find(imports, file.import) != imports.end())
                ++counts[file.status];
        return counts;
    };
    m_reader.askToo(count, [this](Counts counts) {
        using enum FileStatus;
        const auto tell = [this](Tone tone, const QString& text) {
            m_banners.add(tone, text, tr("See Sources"), [this] { m_workspace.navigator.list(PageId::Sources, {}); });
        };
        if (counts[Imported] + counts[Partial] + counts[Duplicate] == 0)
            tell(Tone::Fail, tr("Nothing that Plumbline can read was found. Sources says what to ask for instead."));
        else if (counts[Failed] > 0)
            tell(Tone::Warn, counts[Failed] == 1
                                 ? tr("1 file could not be read. The rest were imported.")
                                 : tr("%L1 files could not be read. The rest were imported.").arg(counts[Failed]));
        else if (counts[Partial] > 0)
            tell(Tone::Warn,
                 counts[Partial] == 1
                     ? tr("1 file is cut off or damaged. What was whole in it was kept.")
                     : tr("%L1 files are cut off or damaged. What was whole in them was kept.").arg(counts[Partial]));
    });
}

void CaseActions::offer(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    OpenCase& openCase = m_workspace.openCase;
    if (paths.size() == 1 && paths.first().endsWith(caseSuffix)) {
        openCase.open(paths.first());
        return;
    }
    // Real data is never mixed into the demo.
    bool separate = openCase.facts().madeUp || openCase.path().isEmpty();
    if (!separate && openCase.facts().size.imports > 0) {
        QMessageBox box(QMessageBox::NoIcon, tr("Import"), tr("The case “%1” already has data.").arg(openCase.name()),
                        QMessageBox::Cancel, m_window);
        box.setTextFormat(Qt::PlainText);
        box.setInformativeText(tr("Add to it to compare with its runs, or start a new case to keep them apart."));
        box.setDefaultButton(box.addButton(tr("Add"), QMessageBox::AcceptRole));
        const QPushButton* fresh = box.addButton(tr("New case"), QMessageBox::ActionRole);
        if (box.exec() == QMessageBox::Cancel)
            return;
        separate = box.clickedButton() == fresh;
    }
    if (separate)
        openCase.open(unusedCasePath(paths.first()));
    importPaths(paths);
}

void CaseActions::openDemo() {
    m_workspace.openCase.open(unusedScratchFolder() + "/demo" + caseSuffix);
    m_workspace.openCase.write(tr("Making up the demo"), [](CaseWriter& writer) -> OpenCase::Done {
        const auto outcome = importDemo(writer);
        return outcome ? OpenCase::Done() : std::unexpected(outcome.error());
    });
}

QString CaseActions::unusedScratchFolder() {
    return m_scratch.filePath(QString::number(++m_scratchFolders));
}

void CaseActions::paste() {
    const QByteArray text = QApplication::clipboard()->text().toUtf8();
    if (!isPastedProfile({text.constData(), static_cast<std::size_t>(text.size())})) {
        m_banners.add(
            Tone::Warn,
            tr("The clipboard holds no Impala profile. Copy all of one, from its first line “Query (id=…)”."));
        return;
    }
    if (m_workspace.openCase.facts().madeUp)
        m_workspace.openCase.open(toQString(defaultCasePath()));
    const QString folder = unusedScratchFolder();
    QFile file(QDir(folder).filePath(tr("Pasted profile") + ".txt"));
    if (!QDir().mkpath(folder) || !file.open(QIODevice::WriteOnly) || file.write(text) != text.size() ||
        !file.flush()) {
        m_banners.add(Tone::Fail, tr("Cannot write %1: %2").arg(file.fileName(), file.errorString()));
        return;
    }
    importThen({file.fileName()}, [this, folder](const std::vector<ImportId>& imports) {
        QDir(folder).removeRecursively();
        reportOn(imports);
        m_reader.askToo([import = imports.at(0)](Database& database) { return queriesOfImport(database, import); },
                        [this](const std::vector<EntityId>& queries) {
                            if (!queries.empty())
                                m_workspace.navigator.go({.page = PageId::Queries, .selection = queries.front()});
                        });
    });
}

void CaseActions::chooseFiles() {
    offer(QFileDialog::getOpenFileNames(m_window, tr("Import files")));
}

void CaseActions::chooseFolder() {
    if (const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Import a folder")); !folder.isEmpty())
        offer({folder});
}

void CaseActions::chooseCase() {
    const QString folder = QFileInfo(recentCases().value(0)).path();
    if (const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a case"), folder, caseFilter());
        !path.isEmpty())
        m_workspace.openCase.open(path);
}

void CaseActions::newCase() {
    QFileDialog dialog(m_window, tr("New case"), QDir::home().filePath(tr("case") + caseSuffix), caseFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(caseSuffix);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    if (QFileInfo::exists(path))
        m_banners.add(Tone::Warn, tr("%1 already exists, and was left as it is. Choose another name.").arg(path));
    else
        m_workspace.openCase.open(path);
}

void CaseActions::saveCopy() {
    const QString path =
        askWhereToSave(m_window, tr("Save a copy of the case"), m_workspace.openCase.name() + caseSuffix, caseFilter());
    if (path.isEmpty() || QFileInfo(path) == QFileInfo(m_workspace.openCase.path()))
        return;
    const auto copy = [path](Database& database) {
        copyCase(database, path.toStdString());
        return QString(path);
    };
    m_reader.askToo(copy, [this](const QString& saved) { m_banners.add(Tone::Accent, tr("Saved %1.").arg(saved)); });
}

} // namespace plumbline::ui
