#pragma once

#include <QString>

namespace plumbline::ui {

/// Escapes text for `setToolTip`, which would otherwise read it as markup.
QString plainTip(const QString& text);

} // namespace plumbline::ui
