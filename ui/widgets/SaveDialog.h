#pragma once

#include <QString>

class QWidget;

namespace plumbline::ui {

/// Asks where to save, starting in the folder last used. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter);

} // namespace plumbline::ui
