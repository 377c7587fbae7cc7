#pragma once

#include "core/store/review/FixMarks.h"
#include "ui/state/OpenCase.h"

#include <QDialog>

namespace plumbline::ui {

/// Asks when a finding was fixed, and saves the mark in the case. It deletes itself when closed.
class FixDialog : public QDialog {
    Q_OBJECT
public:
    /// It starts at the mark's time. `lastSeenMs` is the start of the last run with the finding, if that is known.
    FixDialog(OpenCase& openCase, const FixMark& mark, Figure lastSeenMs, QWidget* parent);
};

} // namespace plumbline::ui
