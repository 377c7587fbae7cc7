#pragma once

#include "core/report/review/PeriodReport.h"
#include "ui/state/Workspace.h"
#include <QWidget>

namespace plumbline::ui {

struct ReportRequest {
    enum class Extent : std::uint8_t { Case, Filter, Selection };
    Extent extent = Extent::Case;
    bool hideNames = false;
    QString path;    ///< a PDF if it ends so, and otherwise HTML
    QString keyPath; ///< for the key from pseudonyms to names, if that is wanted
};

/// Asks what to report on and where to save it. Absent if the user cancels.
std::optional<ReportRequest> askForReport(const Place& place, bool hideNames, QWidget* parent);

/// For a worker. Returns why it failed, or an empty text.
QString writeReport(Database& database, const Place& place, const ReportRequest& request);
/// Likewise. It is CSV or PDF if the path ends so, and otherwise HTML.
QString writePeriodReport(Database& database, const PeriodRequest& request, const Wording& wording,
                          const QString& path);

} // namespace plumbline::ui
