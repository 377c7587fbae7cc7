#pragma once

#include "core/analysis/review/FixResults.h"
#include "core/analysis/series/Trend.h"
#include "ui/pages/overview/RankedList.h"

#include <map>
#include <string>
#include <vector>

namespace plumbline::ui {

class FindingCard;

/// The findings that were marked as fixed, with what the runs since then show. It is hidden while there are none.
class FixList : public RankedList {
    Q_OBJECT
public:
    explicit FixList(Workspace& workspace);

    void reload();

protected:
    QWidget* makeCard(std::size_t entry) override;

private:
    struct Loaded {
        std::vector<FixResult> fixes;
        std::map<SeriesId, Trend> trends;
        std::string currency;
    };

    static Loaded load(Database& database);
    void present();
    void addLinks(FindingCard& card, const FixResult& fix);

    Loaded m_loaded;
    CaseReader m_reader;
};

} // namespace plumbline::ui
