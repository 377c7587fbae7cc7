#include "ui/models/PagedModel.h"

#include "ui/models/CsvExport.h"

namespace plumbline::ui {
namespace {

constexpr int rowsPerPage = 100;
constexpr int keptPages = 20;

std::span<const EntityId> idsOfPage(const std::vector<EntityId>& ids, int page) {
    const std::size_t first = std::min(static_cast<std::size_t>(page) * rowsPerPage, ids.size());
    return std::span(ids).subspan(first, std::min<std::size_t>(rowsPerPage, ids.size() - first));
}

/// One row for each id, in their order. The row of something that has gone has no cells.
std::vector<Row> loadPage(Database& database, const RowSource& source, const Wording& wording,
                          std::span<const EntityId> ids) {
    std::vector<Row> page(ids.size());
    if (ids.empty())
        return page;
    for (Row& row : source.rows(database, wording, ids))
        if (const auto found = std::ranges::find(ids, EntityId{row.key}); found != ids.end())
            page[found - ids.begin()] = std::move(row);
    return page;
}

} // namespace

PagedModel::PagedModel(OpenCase& openCase, std::vector<Column> columns, QObject* parent)
    : CellModel(std::move(columns), parent), m_case(openCase), m_listReader(openCase), m_pageReader(openCase),
      m_exporter(openCase) {}

void PagedModel::setSource(RowSource source) {
    m_source = std::move(source);
    load();
}

void PagedModel::sort(int column, Qt::SortOrder order) {
    m_order = {column, order == Qt::DescendingOrder};
    load();
}

void PagedModel::load() {
    if (!m_source.list)
        return;
    using Pages = std::map<int, std::vector<Row>>;
    // The pages in view come with the list, so that a reload does not flash empty rows.
    m_listReader.ask(
        [source = m_source, order = m_order, wording = m_case.wording(), inView = m_pageInView](Database& database) {
            std::pair<Listing, Pages> loaded{source.list(database, order), {}};
            for (int page = std::max(inView - 1, 0); page <= inView; ++page)
                loaded.second[page] = loadPage(database, source, wording, idsOfPage(loaded.first.ids, page));
            return loaded;
        },
        [this](std::pair<Listing, Pages> loaded) {
            beginResetModel();
            m_pageReader.drop();
            m_listing = std::move(loaded.first);
            m_pages = std::move(loaded.second);
            endResetModel();
        });
}

int PagedModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_listing.ids.size());
}

std::int64_t PagedModel::keyAt(int row) const {
    return static_cast<std::int64_t>(m_listing.ids.at(row));
}

int PagedModel::rowOf(std::int64_t key) const {
    const auto found = std::find(m_listing.ids.begin(), m_listing.ids.end(), EntityId{key});
    return found == m_listing.ids.end() ? -1 : static_cast<int>(found - m_listing.ids.begin());
}

const Row* PagedModel::rowAt(int row) const {
    m_pageInView = row / rowsPerPage;
    const auto [page, added] = m_pages.try_emplace(m_pageInView);
    if (added)
        requestPage(m_pageInView);
    return page->second.empty() ? nullptr : &page->second.at(row % rowsPerPage);
}

void PagedModel::requestPage(int page) const {
    const std::span<const EntityId> ids = idsOfPage(m_listing.ids, page);
    // Loading a page changes what is cached, not what the model holds.
    auto* self = const_cast<PagedModel*>(this);
    m_pageReader.askToo([source = m_source, wording = m_case.wording(), wanted = std::vector(ids.begin(), ids.end())](
                            Database& database) { return loadPage(database, source, wording, wanted); },
                        [self, page](std::vector<Row> rows) { self->receivePage(page, std::move(rows)); });
}

void PagedModel::receivePage(int page, std::vector<Row> rows) {
    std::erase_if(m_pages, [this](const auto& kept) { return std::abs(kept.first - m_pageInView) > keptPages; });
    const int first = page * rowsPerPage;
    const int last = first + static_cast<int>(rows.size()) - 1;
    m_pages[page] = std::move(rows);
    emit dataChanged(index(first, 0), index(last, columnCount() - 1));
}

double PagedModel::largestIn(int column) const {
    const auto found = m_listing.largest.find(column);
    return found == m_listing.largest.end() ? 0 : found->second;
}

void PagedModel::exportCsv(const QString& path) {
    m_exporter.askToo(
        [path, source = m_source, ids = m_listing.ids, wording = m_case.wording(),
         columns = columns()](Database& database) {
            CsvExport file(path, columns);
            for (int page = 0; !idsOfPage(ids, page).empty(); ++page)
                for (const Row& row : loadPage(database, source, wording, idsOfPage(ids, page)))
                    file.add(row);
            return file.finish();
        },
        [this](const QString& trouble) {
            if (!trouble.isEmpty())
                emit exportFailed(trouble);
        });
}

} // namespace plumbline::ui
