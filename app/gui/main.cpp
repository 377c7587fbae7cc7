#include "core/base/Scratch.h"
#include "core/report/Language.h"
#include "core/store/CaseFile.h"
#include "ui/shell/CaseActions.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    plumbline::guardScratch();
    plumbline::useLanguage();
    QApplication::setOrganizationName("plumbline");
    QApplication::setApplicationName("plumbline");
    QApplication::setApplicationVersion(PLUMBLINE_VERSION);
    QApplication::setDesktopFileName("plumbline");

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Shows what is slow or broken in a bundle of logs and profiles."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "PATH", QApplication::translate("main", "A file, folder or archive to import, or a case to open."),
        "[PATH...]");
    parser.addOption(
        {"cache", QApplication::translate("main", "The case file to use. It is made if it is missing."), "FILE"});
    parser.addOption(
        {"demo", QApplication::translate("main", "Open the demo, a made-up workload in a case of its own.")});
    constexpr int wrongUsage = 2;
    if (!parser.parse(QApplication::arguments())) {
        qCritical("%s", qUtf8Printable(parser.errorText()));
        return wrongUsage;
    }
    parser.process(application);
    QStringList paths = parser.positionalArguments();
    if (parser.isSet("demo") && (parser.isSet("cache") || !paths.isEmpty())) {
        qCritical("%s",
                  qUtf8Printable(QApplication::translate("main", "The demo has a case of its own: use --demo alone.")));
        return wrongUsage;
    }

    QString casePath = parser.value("cache");
    if (casePath.isEmpty())
        casePath = paths.value(0).endsWith(".plumbline") ? paths.takeFirst()
                                                         : plumbline::toQString(plumbline::defaultCasePath());
    plumbline::ui::MainWindow window;
    if (parser.isSet("demo"))
        window.caseActions().openDemo();
    else
        window.workspace().openCase.open(casePath);
    if (!paths.isEmpty())
        window.caseActions().importPaths(paths);
    window.show();
    return QApplication::exec();
}
