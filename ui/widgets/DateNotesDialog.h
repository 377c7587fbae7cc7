#pragma once

#include "core/store/analysis/DateNotes.h"
#include "ui/state/OpenCase.h"

#include <QDialog>

class QBoxLayout;
class QDateEdit;
class QLineEdit;

namespace plumbline::ui {

/// Lists the case's notes on dates, and adds and removes them at once. It deletes itself when it is closed.
class DateNotesDialog : public QDialog {
    Q_OBJECT
public:
    /// `day` is the date that a new note is offered for.
    DateNotesDialog(OpenCase& openCase, std::int64_t day, QWidget* parent);

private:
    void load();
    void present(const std::vector<DateNote>& notes);
    void add();

    OpenCase& m_case;
    QDateEdit* m_date;
    QLineEdit* m_text;
    QBoxLayout* m_list;
    CaseReader m_reader;
};

} // namespace plumbline::ui
