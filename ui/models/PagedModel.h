#pragma once

#include "ui/models/CellModel.h"
#include "ui/state/OpenCase.h"

#include <map>

namespace plumbline::ui {

/// Every row of a list, in order, and the largest value of each column that has bars.
struct Listing {
    std::vector<EntityId> ids;
    std::map<int, double> largest;
};

/// Both run on a worker, so they capture values, such as the filter.
struct RowSource {
    std::function<Listing(Database&, SortOrder)> list;
    /// A row for each id that still exists, in any order, with the id as its key.
    std::function<std::vector<Row>(Database&, const Wording&, std::span<const EntityId>)> rows;
};

/// A list of any length. SQL sorts and filters it, and only the pages in view are loaded.
class PagedModel : public CellModel {
    Q_OBJECT
public:
    PagedModel(OpenCase& openCase, std::vector<Column> columns, QObject* parent);

    /// Loads the list again. The old rows stay until the new ones arrive.
    void setSource(RowSource source);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    void sort(int column, Qt::SortOrder order) override;
    [[nodiscard]] std::int64_t keyAt(int row) const override;
    [[nodiscard]] int rowOf(std::int64_t key) const override;
    void exportCsv(const QString& path) override;

protected:
    [[nodiscard]] const Row* rowAt(int row) const override;
    [[nodiscard]] double largestIn(int column) const override;

private:
    void load();
    void requestPage(int page) const;
    void receivePage(int page, std::vector<Row> rows);

    OpenCase& m_case;
    RowSource m_source;
    SortOrder m_order;
    Listing m_listing;
    /// A page that was asked for and has not arrived is empty.
    mutable std::map<int, std::vector<Row>> m_pages;
    mutable int m_pageInView = 0;
    CaseReader m_listReader;
    mutable CaseReader m_pageReader;
    CaseReader m_exporter;
};

} // namespace plumbline::ui
