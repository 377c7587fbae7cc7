#pragma once

#include "core/analysis/changes/StreamChanges.h"
#include "ui/pages/jobs/ShownJob.h"
#include "ui/state/OpenCase.h"

#include <QWidget>

#include <map>
#include <memory>
#include <vector>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace plumbline::ui {

class TrendChart;

/// The batches of a job's streams over time, and their lasting changes. It works only while it is in view.
class StreamView : public QWidget {
    Q_OBJECT

public:
    explicit StreamView(OpenCase& openCase);
    void setJob(std::shared_ptr<const ShownJob> shown);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void present(const Stream& stream, const std::vector<StreamChange>& changes);
    [[nodiscard]] QString summaryOf(const Stream& stream) const;
    [[nodiscard]] QString tipOf(const StreamBatch& batch) const;

    OpenCase& m_case;
    std::shared_ptr<const ShownJob> m_shown;
    QComboBox* m_stream;
    QLabel* m_summary;
    QBoxLayout* m_changes;
    std::map<BatchMetric, TrendChart*> m_charts;
    CaseReader m_reader;
};

} // namespace plumbline::ui
