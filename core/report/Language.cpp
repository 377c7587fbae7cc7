#include "core/report/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace plumbline {

void useLanguage(const QLocale& locale) {
    QLocale::setDefault(locale);
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // Only the first choice: English has no file, so a list of "English, then German" would load German.
    const QString language = locale.uiLanguages().value(0).replace(u'-', u'_');
    auto* ours = new QTranslator(application);
    if (!ours->load("plumbline_" + language, ":/translations"))
        return;
    QCoreApplication::installTranslator(ours);
    auto* qt = new QTranslator(application);
    if (qt->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace plumbline
