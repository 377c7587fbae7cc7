#pragma once

#include "ui/state/OpenCase.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace plumbline::ui {

class ListModel;

/// Asks for one job or query. It deletes itself when it closes.
class RunPicker : public QDialog {
    Q_OBJECT
public:
    /// With a `partner`, it offers only that run's kind, and at first only the runs of its series.
    RunPicker(OpenCase& openCase, std::optional<EntityId> partner, QWidget* parent);

    /// Valid once the dialog is accepted.
    [[nodiscard]] EntityId picked() const { return m_picked; }

private:
    void load();
    void pick(std::int64_t key);

    OpenCase& m_case;
    std::optional<EntityId> m_partner;
    std::optional<SeriesId> m_series;
    EntityId m_picked{};
    QComboBox* m_subject;
    QLineEdit* m_search;
    QCheckBox* m_sameSeries;
    ListModel* m_model;
    CaseReader m_reader;
};

} // namespace plumbline::ui
