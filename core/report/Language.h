#pragma once

#include <QLocale>

namespace plumbline {

/// Makes `locale` the default one, and installs our translation for it and Qt's own. English needs none.
/// Call it on the main thread, before any text is shown.
void useLanguage(const QLocale& locale = QLocale::system());

} // namespace plumbline
