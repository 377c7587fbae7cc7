#pragma once

#include "core/store/review/Targets.h"
#include "ui/state/OpenCase.h"

#include <QDialog>

#include <optional>

class QComboBox;
class QDoubleSpinBox;
class QRadioButton;
class QTimeEdit;

namespace plumbline::ui {

/// Sets, changes or removes the target of one series, and saves that in the case. It deletes itself when closed.
class TargetDialog : public QDialog {
    Q_OBJECT
public:
    /// `usualMs` is the duration to start from if the series has no such target.
    TargetDialog(OpenCase& openCase, SeriesId series, const QString& name, std::optional<SeriesTarget> target,
                 Figure usualMs, QWidget* parent);

private:
    void showDuration(std::int64_t ms);
    [[nodiscard]] std::optional<SeriesTarget> chosen() const;

    QRadioButton* m_within;
    QRadioButton* m_finishBy;
    QDoubleSpinBox* m_amount;
    QComboBox* m_unit;
    QTimeEdit* m_time;
    const TimeZone* m_zone = nullptr;
};

} // namespace plumbline::ui
