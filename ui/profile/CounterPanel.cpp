#include "ui/profile/CounterPanel.h"

#include "ui/profile/CounterRows.h"
#include "ui/profile/ProfileContent.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QFutureWatcher>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTimer>
#include <QTreeView>
#include <QtConcurrentRun>

namespace plumbline::ui {

/// An index's id is the profile's node that its row is under.
class CounterModel : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setTree(std::shared_ptr<const CounterRows> tree) {
        beginResetModel();
        m_tree = std::move(tree);
        endResetModel();
    }
    [[nodiscard]] const std::shared_ptr<const CounterRows>& tree() const { return m_tree; }
    [[nodiscard]] QModelIndex indexOf(CounterRows::Place place) const { return createIndex(place.row, 0, place.node); }
    static CounterRows::Place placeOf(const QModelIndex& index) { return {index.internalId(), index.row()}; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override {
        return hasIndex(row, column, parent) ? createIndex(row, column, *nodeOf(parent)) : QModelIndex();
    }
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override {
        return index.isValid() && index.internalId() != 0 ? indexOf(m_tree->placeOf(index.internalId()))
                                                          : QModelIndex();
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        const auto node = m_tree && parent.column() <= 0 ? nodeOf(parent) : std::nullopt;
        return node ? static_cast<int>(m_tree->rowsUnder(*node).size()) : 0;
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        if (role == Qt::FontRole && index.column() == 0 && nodeOf(index)) {
            QFont font;
            font.setWeight(QFont::DemiBold);
            return font;
        }
        if (role == Qt::ForegroundRole && index.column() == 1 && nodeOf(index))
            return theme().ink(Tone::Muted);
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == 0)
            return m_tree->name(placeOf(index));
        constexpr qsizetype mostShown = 300;
        const QString value = m_tree->value(placeOf(index)).left(mostShown).simplified();
        const QString remark = m_tree->remark(placeOf(index));
        return remark.isEmpty() ? value : QString("%1   (%2)").arg(value, remark);
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return section == 0 ? CounterPanel::tr("Name") : CounterPanel::tr("Value");
    }

private:
    /// The profile's node that the row is, if it is one.
    [[nodiscard]] std::optional<std::size_t> nodeOf(const QModelIndex& index) const {
        if (!index.isValid())
            return 0;
        const CounterRows::Entry& entry = m_tree->at(placeOf(index));
        return entry.kind == CounterRows::Entry::Kind::Node ? std::optional<std::size_t>(entry.index) : std::nullopt;
    }

    std::shared_ptr<const CounterRows> m_tree;
};

CounterPanel::CounterPanel()
    : m_model(new CounterModel(this)), m_search(new QLineEdit), m_typing(new QTimer(this)),
      m_count(makeLabel({}, TextStyle::Caption, Tone::Muted)), m_view(new QTreeView), m_whole(new QPlainTextEdit) {
    m_search->setObjectName("counter-search");
    m_search->setAccessibleName(tr("Search the counters"));
    m_search->setPlaceholderText(tr("Search the counters, such as: scan BytesRead"));
    m_search->setClearButtonEnabled(true);
    m_view->setObjectName("counters");
    m_view->setAccessibleName(tr("Counters"));
    m_view->setModel(m_model);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setIndentation(em(0.8));
    m_view->header()->resizeSection(0, em(24));
    m_whole->setObjectName("counter-value");
    m_whole->setAccessibleName(tr("The whole value"));
    m_whole->setReadOnly(true);
    m_whole->setLineWrapMode(QPlainTextEdit::NoWrap);

    QBoxLayout* top = makeRow();
    top->setContentsMargins(8, 6, 8, 0);
    top->addWidget(m_search, 1);
    top->addWidget(m_count);
    QBoxLayout* all = makeColumn(this, 4);
    all->addLayout(top);
    all->addWidget(makeSplitter("counter-split", Qt::Horizontal, {m_view, m_whole}, {2, 3}), 1);
    m_whole->hide();

    constexpr int typingPauseMs = 200;
    m_typing->setSingleShot(true);
    m_typing->setInterval(typingPauseMs);
    connect(m_search, &QLineEdit::textEdited, m_typing, qOverload<>(&QTimer::start));
    connect(m_search, &QLineEdit::returnPressed, this, &CounterPanel::search);
    connect(m_typing, &QTimer::timeout, this, &CounterPanel::search);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &CounterPanel::showWholeValue);
}

void CounterPanel::setContent(std::shared_ptr<const ProfileContent> content) {
    m_content = std::move(content);
    showTree(m_content->counters);
    search();
}

void CounterPanel::search() {
    m_typing->stop();
    const int request = ++m_request;
    if (!m_content->profile || m_search->text().trimmed().isEmpty()) {
        showTree(m_content->counters);
        return;
    }
    auto* watcher = new QFutureWatcher<std::shared_ptr<const CounterRows>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, request] {
        if (request == m_request)
            showTree(watcher->result());
        watcher->deleteLater();
    });
    watcher->setFuture(QtConcurrent::run([content = m_content, text = m_search->text()] {
        return std::make_shared<const CounterRows>(content->profile, content->wording, text);
    }));
}

void CounterPanel::showTree(std::shared_ptr<const CounterRows> tree) {
    if (tree == m_model->tree())
        return;
    const bool searched = tree != m_content->counters;
    const std::size_t matches = tree ? tree->matches() : 0;
    m_model->setTree(std::move(tree));
    m_count->setText(searched
                         ? tr("Found: %1").arg(m_content->wording.number(static_cast<double>(matches), Unit::Count))
                         : QString());
    constexpr std::size_t mostUnfolded = 5000;
    if (searched && matches <= mostUnfolded)
        m_view->expandAll();
    else if (m_model->tree())
        m_view->expand(m_model->index(m_model->rowCount({}) - 1, 0, {}));
    showWholeValue();
}

void CounterPanel::showEvidence(const Evidence& evidence) {
    m_search->clear();
    search();
    const auto place = m_content->counters ? m_content->counters->find(evidence) : std::nullopt;
    if (!place)
        return;
    const QModelIndex index = m_model->indexOf(*place);
    m_view->setCurrentIndex(index);
    m_view->expand(index);
    m_view->scrollTo(index, m_model->hasChildren(index) ? QAbstractItemView::PositionAtTop
                                                        : QAbstractItemView::PositionAtCenter);
}

void CounterPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_view->scrollTo(m_view->currentIndex());
}

/// A text that no row can hold, such as the plan, opens beside the tree.
void CounterPanel::showWholeValue() {
    constexpr qsizetype longestInRow = 100;
    const QModelIndex index = m_view->currentIndex();
    const QString value = index.isValid() ? m_model->tree()->value(CounterModel::placeOf(index)) : QString();
    const bool isLong = value.contains('\n') || value.size() > longestInRow;
    m_whole->setFont(codeFont());
    m_whole->setLineWrapMode(value.contains('\n') ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
    m_whole->setPlainText(isLong ? value : QString());
    m_whole->setVisible(isLong);
}

} // namespace plumbline::ui
