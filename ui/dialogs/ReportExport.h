#pragma once

#include "core/report/review/PeriodReport.h"
#include "ui/state/Workspace.h"

namespace plumbline::ui {

struct ReportRequest {
    enum class Extent : std::uint8_t { Case, Filter, Selection };
    Extent extent = Extent::Case;
    bool hideNames = false;
    QString path;
    QString keyPath; ///< for the key from pseudonyms to names, if that is wanted
    Medium medium = Medium::Html;
    ReportChoice choice;
};

/// What the request covers, from that place in the window.
ReportScope scopeOf(Database& database, const Place& place, const ReportRequest& request, const Wording& wording);

/// For a worker. Returns why it failed, or an empty text.
QString writeReport(Database& database, const Place& place, const ReportRequest& request);
/// Likewise. It is CSV or PDF if the path ends so, and otherwise HTML.
QString writePeriodReport(Database& database, const PeriodRequest& request, const Wording& wording,
                          const QString& path);

} // namespace plumbline::ui
