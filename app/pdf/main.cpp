#include "core/report/Language.h"
#include "ui/print/Sheets.h"

#include <QBuffer>
#include <QFile>
#include <QGuiApplication>

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

// Prints for plumbline-cli, which links no GUI library: a saved Document on standard input, a PDF on standard output.

int main(int argc, char** argv) {
#if defined(Q_OS_WIN)
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#elif !defined(Q_OS_MACOS)
    // It must run without a display, and a desktop's theme would ask for one.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    const QGuiApplication application(argc, argv);
    plumbline::useLanguage();
    QFile in;
    const auto document =
        plumbline::Document::restored(in.open(stdin, QIODevice::ReadOnly) ? in.readAll() : QByteArray());
    if (!document) {
        qCritical("This program prints only for plumbline-cli " PLUMBLINE_VERSION ".");
        return 2;
    }
    QBuffer pdf;
    QFile out;
    const bool written = pdf.open(QIODevice::WriteOnly) &&
                         plumbline::ui::writePdf(plumbline::ui::layOut(*document), pdf) &&
                         out.open(stdout, QIODevice::WriteOnly) && out.write(pdf.data()) == pdf.size() && out.flush();
    return written ? 0 : 3;
}
