#pragma once

#include <QList>

class QWidget;

namespace plumbline::ui {

/// While `view` is shown, hides all that shares a splitter with it, at any level, and `others` too.
void claimRoomWhileShown(QWidget* view, const QList<QWidget*>& others = {});

} // namespace plumbline::ui
