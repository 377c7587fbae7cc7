#pragma once

#include "ui/state/OpenCase.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace plumbline::ui {

/// Chooses the case's time zone, and saves it in the case. It deletes itself.
class ZoneDialog : public QDialog {
    Q_OBJECT
public:
    ZoneDialog(OpenCase& openCase, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listZones();

    OpenCase& m_case;
    QLineEdit* m_search;
    QListWidget* m_zones;
};

} // namespace plumbline::ui
