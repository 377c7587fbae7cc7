#include "ui/widgets/TableView.h"

#include "ui/widgets/Requests.h"
#include "ui/widgets/SaveDialog.h"
#include "ui/widgets/TablePainting.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>

namespace plumbline::ui {
namespace {

int naturalWidth(const Column& column, const QFontMetrics& metrics) {
    const double fitting = column.width > 0              ? column.width
                           : column.unit == Unit::Time   ? 8.9
                           : column.unit == Unit::Millis ? 6.1
                           : column.unit.has_value()     ? 4.6
                                                         : 7;
    return std::max(em(fitting), metrics.horizontalAdvance(column.title + " ↓ ") + 2 * cellPadding);
}

} // namespace

TableView::TableView(const QString& name, const QString& title, CellModel* model, SortOrder order)
    : m_model(model), m_widths(QSettings().value("columns/" + name).toMap()) {
    setObjectName(name);
    setAccessibleName(title);
    if (!model->parent())
        model->setParent(this);
    setHorizontalHeader(makeTitleRow(this));
    setModel(model);
    setItemDelegate(makeCellDelegate(std::bind_front(&TableView::widen, this), this));
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSortIndicator(order.column, order.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    model->sort(order.column, horizontalHeader()->sortIndicatorOrder());
    fitHeight();

    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &TableView::sortBy);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, [this](int column, int, int width) {
        if (!m_adjusting)
            m_widths[settingsKey(column)] = static_cast<double>(width) / em(1);
    });
    connect(model, &CellModel::modelAboutToBeReset, this, [this] { m_scrolledTo = verticalScrollBar()->value(); });
    connect(model, &CellModel::modelReset, this, [this] {
        fitHeight();
        updateGeometries();
        verticalScrollBar()->setValue(m_scrolledTo);
        restoreSelection();
    });
    connect(model, &CellModel::exportFailed, this, [this](const QString& why) { reportTrouble(this, why); });
    connect(this, &TableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit keyActivated(m_model->keyAt(index.row())); });
    m_order = order;
}

TableView::~TableView() {
    if (m_widths.isEmpty())
        QSettings().remove("columns/" + objectName());
    else
        QSettings().setValue("columns/" + objectName(), m_widths);
}

QString TableView::settingsKey(std::size_t column) const {
    const QString& id = m_model->columns().at(column).id;
    return id.isEmpty() ? QString::number(column) : id;
}

void TableView::sortBy(int column) {
    // Figures start with the largest, which is what people look for.
    const Column& clicked = m_model->columns().at(column);
    const bool descending =
        column == m_order.column ? !m_order.descending : clicked.unit.has_value() || clicked.worstFirst;
    m_order = {column, descending};
    horizontalHeader()->setSortIndicator(column, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    horizontalHeader()->viewport()->update();
    scrollToTop();
    m_model->sort(column, horizontalHeader()->sortIndicatorOrder());
}

void TableView::setCurrentKey(std::optional<std::int64_t> key) {
    if (key == m_key)
        return;
    m_key = key;
    m_revealing = key.has_value();
    restoreSelection();
}

void TableView::restoreSelection() {
    const QScopedValueRollback quiet(m_adjusting, true);
    const QModelIndex index = m_model->index(m_key ? m_model->rowOf(*m_key) : -1, 0);
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(true);
    if (index.isValid() && std::exchange(m_revealing, false))
        scrollTo(index, PositionAtCenter);
}

std::vector<std::int64_t> TableView::selectedKeys() const {
    std::vector<std::int64_t> keys;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            keys.push_back(m_model->keyAt(row));
    return keys;
}

void TableView::setWidths(const QVariantMap& widths) {
    m_widths = widths;
}

void TableView::setWithheld(int column, bool withheld) {
    if (withheld ? m_withheld.insert(column).second : m_withheld.erase(column) > 0)
        fitColumns();
}

void TableView::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void TableView::fitRows(int most) {
    m_mostRows = most;
    fitHeight();
}

void TableView::fitHeight() {
    const int rowHeight = em(1.65);
    verticalHeader()->setMinimumSectionSize(1);
    if (verticalHeader()->defaultSectionSize() != rowHeight)
        verticalHeader()->setDefaultSectionSize(rowHeight);
    if (m_mostRows > 0)
        setFixedHeight(horizontalHeader()->sizeHint().height() +
                       std::clamp(m_model->rowCount(), 1, m_mostRows) * rowHeight +
                       (horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0) + 1);
}

void TableView::fitColumns() {
    const QScopedValueRollback quiet(m_adjusting, true);
    const std::vector<Column>& columns = m_model->columns();
    std::vector<int> widths(columns.size());
    std::vector<bool> stretching(columns.size());
    int spare = viewport()->width();
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const QVariant chosen = m_widths.value(settingsKey(i));
        widths[i] = chosen.isValid()
                        ? em(chosen.toDouble())
                        : std::max(naturalWidth(columns[i], fontMetrics()), em(m_needed[static_cast<int>(i)]));
        if (m_withheld.contains(static_cast<int>(i)))
            widths[i] = 0;
        stretching[i] = columns[i].stretch && !chosen.isValid();
        spare -= widths[i];
    }
    // Optional columns give way, from the right, before the table has to scroll.
    for (std::size_t i = columns.size(); i-- > 0 && spare < 0;)
        if (columns[i].optional && !m_widths.contains(settingsKey(i)))
            spare += std::exchange(widths[i], 0);
    if (!std::ranges::count(stretching, true) && spare > 0)
        for (std::size_t i = 0; i < columns.size(); ++i)
            stretching[i] = widths[i] > 0 && !m_widths.contains(settingsKey(i));
    int shared = 0;
    for (std::size_t i = 0; i < columns.size(); ++i)
        shared += stretching[i] ? widths[i] : 0;
    // Then the stretching ones give up to a quarter.
    spare = std::max(spare, -shared / 4);
    for (int i = 0; i < m_model->columnCount(); ++i) {
        setColumnHidden(i, widths[i] == 0);
        if (widths[i] > 0)
            setColumnWidth(i, widths[i] + (stretching[i] ? spare * widths[i] / shared : 0));
    }
}

// Widths are guesses, and a figure or a status that is cut off says nothing.
void TableView::widen(int column, int width) {
    const Column& described = m_model->columns().at(column);
    const double wanted = static_cast<double>(width) / em(100) * 100;
    if (described.stretch || wanted <= m_needed[column] || wanted > (described.unit ? 16 : 11))
        return;
    m_needed[column] = wanted;
    QMetaObject::invokeMethod(this, &TableView::fitColumns, Qt::QueuedConnection);
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (m_adjusting || !current.isValid() || m_key == m_model->keyAt(current.row()))
        return;
    m_key = m_model->keyAt(current.row());
    m_revealing = false;
    emit keySelected(*m_key);
}

void TableView::focusInEvent(QFocusEvent* event) {
    // The base class would make the first row current, as if the user had chosen it.
    QWidget::focusInEvent(event); // NOLINT(bugprone-parent-virtual-call)
    viewport()->update();
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuOpening(menu);
    menu->addSeparator();
    menu->addAction(icon("copy"), tr("Copy"), this, &TableView::copySelection)
        ->setEnabled(selectionModel()->hasSelection());
    menu->addAction(icon("download"), tr("Export as CSV…"), this, &TableView::chooseExportFile);
    QMenu* sorting = menu->addMenu(tr("Sort by"));
    for (int column = 0; column < m_model->columnCount(); ++column)
        sorting->addAction(m_model->columns()[column].title, this, [this, column] { sortBy(column); });
    addColumnChoices(*menu->addMenu(tr("Columns")));
    menu->popup(event->globalPos());
}

void TableView::addColumnChoices(QMenu& menu) {
    for (int column = 0; column < m_model->columnCount(); ++column) {
        QAction* choice = menu.addAction(m_model->columns()[column].title, this, [this, column](bool shown) {
            const double natural = static_cast<double>(naturalWidth(m_model->columns()[column], fontMetrics())) / em(1);
            m_widths[settingsKey(column)] = shown ? natural : 0;
            fitColumns();
        });
        choice->setCheckable(true);
        choice->setChecked(!isColumnHidden(column));
        choice->setEnabled(column > 0);
        choice->setVisible(!m_withheld.contains(column));
    }
    menu.addSeparator();
    menu.addAction(tr("Reset"), this, [this] {
        m_widths.clear();
        fitColumns();
    });
}

void TableView::copySelection() const {
    constexpr int mostRows = 1000;
    QStringList lines;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && lines.size() < mostRows; ++row) {
            QStringList cells;
            for (int column = 0; column < m_model->columnCount(); ++column)
                if (!isColumnHidden(column))
                    cells += m_model->index(row, column).data().toString().simplified();
            lines += cells.join(u'\t');
        }
    }
    QApplication::clipboard()->setText(lines.join(u'\n'));
}

void TableView::chooseExportFile() {
    const QString path = askWhereToSave(this, tr("Export as CSV"), objectName() + ".csv", tr("CSV files (*.csv)"));
    if (!path.isEmpty())
        m_model->exportCsv(path);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit keyActivated(m_model->keyAt(currentIndex().row()));
    else
        QTableView::keyPressEvent(event);
}

void TableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme().ink(Tone::Muted));
    painter.drawText(viewport()->rect().adjusted(em(1), 0, -em(1), 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void TableView::resizeEvent(QResizeEvent* event) {
    fitColumns();
    QTableView::resizeEvent(event);
    fitHeight();
    if (event->size().height() < event->oldSize().height() && currentIndex().isValid())
        scrollTo(currentIndex().siblingAtColumn(0));
}

void TableView::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitColumns();
        fitHeight();
    }
}

} // namespace plumbline::ui
