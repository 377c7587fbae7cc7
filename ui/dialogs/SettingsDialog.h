#pragma once

#include "core/checks/Catalogue.h"
#include "core/report/Wording.h"
#include "ui/theme/Theme.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QGridLayout;

namespace plumbline::ui {

/// The theme, strict mode, and every limit of the catalogue.
class SettingsDialog : public QDialog {
    Q_OBJECT
public:
    SettingsDialog(Thresholds thresholds, ThemeChoice choice, QWidget* parent);

    [[nodiscard]] Thresholds thresholds() const;
    [[nodiscard]] ThemeChoice themeChoice() const;

private:
    struct Field {
        std::string check;
        Limit limit;
        QDoubleSpinBox* box;
        double first; ///< what the box showed at first, which may be rounded
    };

    QWidget* makeGeneralTab();
    QWidget* makeLimitsTab(Subject subject);
    void addField(QGridLayout& grid, const CheckInfo& check, const Limit& limit);
    void restoreDefaults();

    Thresholds m_thresholds;
    Wording m_wording = Wording::forPeople();
    QComboBox* m_theme;
    QCheckBox* m_strict;
    std::vector<Field> m_fields;
};

} // namespace plumbline::ui
