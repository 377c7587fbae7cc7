#include "ui/profile/PlanPanel.h"

#include "ui/profile/GraphView.h"
#include "ui/profile/OperatorPanel.h"
#include "ui/theme/PlainTip.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>

#include <algorithm>
#include <cmath>

namespace plumbline::ui {

PlanPanel::PlanPanel(bool compared)
    : m_forms(new QButtonGroup(this)), m_search(new QLineEdit),
      m_found(new ElidedLabel({}, TextStyle::Body, Tone::Muted)), m_plumbing(new QCheckBox), m_figure(new QComboBox),
      m_views(new QStackedWidget), m_graph(new GraphView(compared ? "compared-plan" : "plan", tr("Plan"))),
      m_rows(new ListModel(planColumns(compared), this)),
      m_table(new TableView(compared ? "compared-plan-operators" : "plan-operators", tr("Operators"), m_rows,
                            {planTimeColumn, true})),
      m_operator(new OperatorPanel) {
    m_table->setEmptyText(tr("No operator matches."));
    m_views->addWidget(m_graph);
    m_views->addWidget(m_table);
    QBoxLayout* column = makeColumn(this, 4);
    column->addLayout(makeTools());
    column->addWidget(makeSplitter("plan-operator", Qt::Horizontal, {m_views, m_operator}, {10, 3}), 1);
    m_operator->hide();
    connectViews();
}

QLayout* PlanPanel::makeTools() {
    QBoxLayout* tools = makeRow();
    tools->setContentsMargins(8, 6, 10, 0);
    for (const QString& form : {tr("Tree"), tr("Table")}) {
        QPushButton* button = makeButton(form, {});
        button->setCheckable(true);
        m_forms->addButton(button, static_cast<int>(m_forms->buttons().size()));
        tools->addWidget(button);
    }
    m_forms->button(0)->setChecked(true);
    m_search->setObjectName("plan-search");
    m_search->setPlaceholderText(tr("Find an operator, table or column"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(em(20));
    m_plumbing->setToolTip(
        plainTip(tr("Operators that only hand rows on and cost little, such as projections and reads of a shuffle")));
    m_figure->setObjectName("plan-figure");
    m_figure->setAccessibleName(tr("Colour by"));
    m_figure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    tools->addWidget(m_search, 4);
    tools->addWidget(m_found, 1);
    tools->addWidget(m_plumbing);
    tools->addWidget(m_figure);
    return tools;
}

void PlanPanel::connectViews() {
    connect(m_forms, &QButtonGroup::idClicked, this, [this](int form) {
        m_views->setCurrentIndex(form);
        m_plumbing->setEnabled(m_views->currentWidget() == m_graph);
        m_figure->setEnabled(m_views->currentWidget() == m_graph);
    });
    connect(m_search, &QLineEdit::textChanged, this, &PlanPanel::search);
    connect(m_search, &QLineEdit::returnPressed, this, &PlanPanel::selectNextMatch);
    connect(m_plumbing, &QCheckBox::toggled, this, [this](bool shown) {
        m_look.showsPlumbing = shown;
        m_look.unfolded.clear();
        redraw();
    });
    connect(m_figure, &QComboBox::activated, this, [this] {
        m_look.figure = static_cast<PlanFigure>(m_figure->currentData().toInt());
        redraw();
        m_graph->selectCostliest();
    });
    connect(m_graph, &GraphView::nodeSelected, this, &PlanPanel::followSelection);
    connect(m_graph, &GraphView::nodeActivated, this, [this](std::int64_t id) {
        if (m_sheet->hasCounters)
            emit m_operator->countersRequested({.operatorId = id});
    });
    connect(m_table, &TableView::keySelected, this, &PlanPanel::showOperator);
    connect(m_table, &TableView::keyActivated, this, [this](std::int64_t id) {
        m_forms->button(0)->click();
        showOperator(id);
    });
    connect(m_operator, &OperatorPanel::closeRequested, this, [this] { m_graph->selectNode(std::nullopt); });
    connect(m_operator, &OperatorPanel::operatorRequested, this, &PlanPanel::showOperator);
}

void PlanPanel::setSheet(std::shared_ptr<const PlanSheet> sheet) {
    const bool same = m_sheet && m_sheet->query == sheet->query && m_sheet->entries.size() == sheet->entries.size();
    m_sheet = std::move(sheet);
    offerFigures();
    const auto plumbing = std::ranges::count_if(m_sheet->entries, &PlanEntry::plumbing);
    m_plumbing->setText(tr("Show plumbing (%1)").arg(m_sheet->wording.figure(plumbing, Unit::Count)));
    m_plumbing->setVisible(plumbing > 0);
    if (!same) {
        const QSignalBlocker quiet(m_search);
        m_search->clear();
        m_look.search.clear();
        m_look.unfolded.clear();
        m_graph->setGraph({});
    }
    redraw();
    if (!same)
        m_graph->selectCostliest();
    followSelection();
}

void PlanPanel::offerFigures() {
    const std::vector<PlanFigure> figures = figuresOf(*m_sheet);
    if (std::ranges::find(figures, m_look.figure) == figures.end() || m_figure->count() < 2)
        m_look.figure = figures.empty() ? PlanFigure::Time : figures.front();
    m_figure->clear();
    for (const PlanFigure figure : figures)
        m_figure->addItem((m_sheet->compared ? tr("Colour: change in %1") : tr("Colour: %1")).arg(titleOf(figure)),
                          static_cast<int>(figure));
    m_figure->setCurrentIndex(m_figure->findData(static_cast<int>(m_look.figure)));
    m_figure->setVisible(!figures.empty());
}

void PlanPanel::redraw() {
    if (!m_sheet)
        return;
    m_graph->changeGraph(graphOfPlan(*m_sheet, m_look));
    m_rows->setRows(planRows(*m_sheet, m_look.search));
    m_found->setText(m_look.search.trimmed().isEmpty()
                         ? QString()
                         : tr("%1 of %2")
                               .arg(m_sheet->wording.figure(m_rows->rowCount(), Unit::Count),
                                    m_sheet->wording.figure(std::ssize(m_sheet->entries), Unit::Count)));
}

void PlanPanel::search(const QString& text) {
    m_look.search = text;
    // The selection stays when the search that unfolded it is cleared.
    if (const auto selected = m_graph->selectedNode(); selected && text.isEmpty())
        m_look.unfolded.insert(*selected);
    redraw();
    if (!text.trimmed().isEmpty() && m_rows->rowCount() > 0)
        m_graph->selectNode(m_rows->keyAt(0));
}

/// In the table's order, so at first from the costliest down.
void PlanPanel::selectNextMatch() {
    const std::optional<std::int64_t> selected = m_graph->selectedNode();
    if (m_rows->rowCount() > 0)
        showOperator(m_rows->keyAt(((selected ? m_rows->rowOf(*selected) : -1) + 1) % m_rows->rowCount()));
}

void PlanPanel::showOperator(std::int64_t id) {
    if (const PlanEntry* entry = m_sheet ? m_sheet->find(id) : nullptr;
        entry && entry->plumbing && m_look.unfolded.insert(id).second)
        m_graph->changeGraph(graphOfPlan(*m_sheet, m_look));
    m_graph->selectNode(id);
}

void PlanPanel::followSelection() {
    const PlanEntry* entry = m_sheet ? m_sheet->find(m_graph->selectedNode()) : nullptr;
    m_table->setCurrentKey(m_graph->selectedNode());
    if (entry)
        m_operator->setOperator(*m_sheet, *entry);
    m_operator->setVisible(entry != nullptr);
}

} // namespace plumbline::ui
