#include "ui/pages/tables/TableTab.h"

#include "ui/charts/BarChart.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>

namespace plumbline::ui {
namespace {

constexpr std::array<std::int64_t, 9> sizeBorders{64 * kilobyte,  megabyte,       4 * megabyte,
                                                  16 * megabyte,  64 * megabyte,  128 * megabyte,
                                                  256 * megabyte, 512 * megabyte, gigabyte};

std::size_t sizeClassOf(std::int64_t bytes) {
    return static_cast<std::size_t>(std::ranges::upper_bound(sizeBorders, bytes) - sizeBorders.begin());
}

BarPlot sizeHistogram(const Layout& layout, const Wording& wording) {
    BarPlot plot{.title = TableTab::tr("Files by size"),
                 .series = {{.name = TableTab::tr("Files"),
                             .values = std::vector<double>(sizeBorders.size() + 1),
                             .tone = Tone::Accent}},
                 .emptyText = TableTab::tr("The table has no files.")};
    for (const std::int64_t border : sizeBorders)
        plot.labels += "<" + wording.figure(border, Unit::Bytes);
    plot.labels += "≥" + wording.figure(sizeBorders.back(), Unit::Bytes);
    for (const Partition& partition : layout.partitions)
        for (const std::int64_t bytes : partition.fileBytes)
            ++plot.series.front().values[sizeClassOf(bytes)];
    return plot;
}

QString partitionTitle(const TableSummary& table, const Partition& partition, const Wording& wording) {
    QStringList parts;
    // An Iceberg file keeps the spec that it was written with, so its own fields are shown.
    std::vector<std::string> names = table.schema.partitionColumns;
    if (table.iceberg) {
        names.resize(partition.values.size());
        std::ranges::transform(partition.values, names.begin(), &Setting::name);
    }
    for (const std::string& name : names) {
        const auto value = std::ranges::find(partition.values, name, &Setting::name);
        parts += wording.name(NameKind::Column, name) + '=' +
                 wording.cell(value != partition.values.end() ? value->value : "NULL");
    }
    return parts.isEmpty() ? TableTab::tr("(not partitioned)") : parts.join(", ");
}

class FilesTab : public TableTab {
public:
    explicit FilesTab(Workspace& workspace) : TableTab(workspace) {
        auto* above = new QWidget;
        QBoxLayout* column = makeColumn(above, 4);
        column->setContentsMargins(12, 8, 12, 4);
        column->addWidget(m_histogram, 1);
        QBoxLayout* captions = makeRow();
        captions->addWidget(m_caption, 1);
        captions->addWidget(m_showAll);
        column->addLayout(captions);
        auto* partitions = new TableView("tablePartitions", TableTab::tr("Partitions"), m_model);
        makeColumn(this)->addWidget(makeSplitter("tableFilesSplit", Qt::Vertical, {above, partitions}, {1, 1}));
        connect(m_histogram, &BarChart::barClicked, this, [this](int bar) { listPartitions(bar); });
    }

    void present(const ShownTable& shown) override {
        const bool sameTable = m_table && m_table->table.summary.location == shown.opened->table.summary.location;
        m_table = shown.opened;
        listPartitions(sameTable ? m_sizeClass : std::nullopt);
    }

private:
    struct Arranged {
        BarPlot histogram;
        std::vector<Row> rows;
        std::int64_t partitions = 0;
    };

    static Arranged arrange(const Table& table, std::optional<std::size_t> sizeClass, const Wording& wording) {
        if (!table.layout)
            return {.histogram = {.emptyText = TableTab::tr("The files cannot be listed without all the manifests.")}};
        std::vector<const Partition*> listed;
        for (const Partition& partition : table.layout->partitions)
            if (!sizeClass || std::ranges::binary_search(partition.fileBytes, *sizeClass, {}, sizeClassOf))
                listed.push_back(&partition);
        std::ranges::stable_sort(listed, std::greater(), [](const Partition* each) { return each->fileBytes.size(); });
        Arranged arranged{.histogram = sizeHistogram(*table.layout, wording), .partitions = std::ssize(listed)};
        for (const Partition* partition : std::span(listed).first(std::min(listed.size(), mostRows)))
            arranged.rows.push_back(
                {.key = std::ssize(arranged.rows),
                 .cells = {{.text = partitionTitle(table.summary, *partition, wording)},
                           figureCell(wording, std::ssize(partition->fileBytes), Unit::Count),
                           figureCell(wording, partition->bytes, Unit::Bytes),
                           figureCell(wording, partition->fileBytes[partition->fileBytes.size() / 2], Unit::Bytes),
                           figureCell(wording, partition->rows, Unit::Count)}});
        return arranged;
    }

    void listPartitions(std::optional<std::size_t> sizeClass) {
        m_sizeClass = sizeClass;
        reader().ask([table = m_table, sizeClass,
                      words = wording()](Database&) { return arrange(table->table, sizeClass, words); },
                     [this](Arranged arranged) {
                         const QString count = wording().figure(arranged.partitions, Unit::Count);
                         QString caption =
                             m_sizeClass && !arranged.histogram.labels.isEmpty()
                                 ? TableTab::tr("Partitions with files of %1: %2.")
                                       .arg(arranged.histogram.labels.at(static_cast<qsizetype>(*m_sizeClass)), count)
                                 : TableTab::tr("Click a bar to list the partitions with such files.");
                         if (arranged.partitions > std::ssize(arranged.rows))
                             caption += ' ' + TableTab::tr("Only those with the most files are listed.");
                         m_caption->setText(caption);
                         m_showAll->setVisible(m_sizeClass.has_value());
                         m_histogram->setPlot(std::move(arranged.histogram), wording());
                         m_model->setRows(std::move(arranged.rows));
                     });
    }

    std::shared_ptr<const OpenedTable> m_table;
    std::optional<std::size_t> m_sizeClass;
    BarChart* m_histogram = new BarChart("tableFileSizes");
    QLabel* m_caption = new ElidedLabel({}, TextStyle::Caption, Tone::Muted);
    QWidget* m_showAll = makeLink(TableTab::tr("Show all"), [this] { listPartitions(std::nullopt); });
    ListModel* m_model = new ListModel({{.title = TableTab::tr("Partition"), .width = 10, .stretch = true},
                                        {.title = TableTab::tr("Files"), .unit = Unit::Count, .bar = true},
                                        {.title = TableTab::tr("Size"), .unit = Unit::Bytes, .bar = true},
                                        {.title = TableTab::tr("Median file"), .unit = Unit::Bytes},
                                        {.title = TableTab::tr("Rows"), .unit = Unit::Count, .width = 7.5}},
                                       this);
};

} // namespace

TableTab* makeFilesTab(Workspace& workspace) {
    return new FilesTab(workspace);
}

} // namespace plumbline::ui
