#pragma once

#include "core/checks/Catalogue.h"

#include <QDialog>

class QBoxLayout;
class QListWidget;

namespace plumbline::ui {

/// Every check of the catalogue: what it measures, its limits in this case, and what to do.
class HelpDialog : public QDialog {
    Q_OBJECT
public:
    /// Opens at that check, or at the first.
    HelpDialog(Thresholds thresholds, std::string_view checkId, QWidget* parent);

private:
    void describe(const CheckInfo& check);

    Thresholds m_thresholds;
    QListWidget* m_list;
    QBoxLayout* m_text;
};

void showAbout(QWidget* parent);

} // namespace plumbline::ui
