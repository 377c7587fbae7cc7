#include "ui/pages/compare/RunPicker.h"

#include "core/store/analysis/RunChoices.h"
#include "core/store/analysis/SeriesRuns.h"
#include "ui/pages/compare/DifferenceCells.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace plumbline::ui {
namespace {

constexpr std::size_t mostChoices = 500;

Row choiceRow(const Wording& wording, const RunChoice& run) {
    return {std::to_underlying(run.id),
            {figureCell(wording, run.startMs, Unit::Time),
             {.text = wording.name(run.nameIsSql ? NameKind::Sql : NameKind::Job, run.name).simplified()},
             nameCell(wording, NameKind::Job, run.runId),
             runStatusCell(run.status),
             figureCell(wording, run.durationMs, Unit::Millis)}};
}

} // namespace

RunPicker::RunPicker(OpenCase& openCase, std::optional<EntityId> partner, QWidget* parent)
    : QDialog(parent), m_case(openCase), m_partner(partner), m_subject(new QComboBox), m_search(new QLineEdit),
      m_sameSeries(new QCheckBox(tr("Only runs of the same series"))),
      m_model(new ListModel({{.title = tr("Started"), .unit = Unit::Time, .width = 8.8},
                             {.title = tr("Name"), .width = 12, .stretch = true},
                             {.title = tr("Id"), .width = 16},
                             {.title = tr("Status"), .width = 8},
                             {.title = tr("Duration"), .unit = Unit::Millis, .bar = true}},
                            this)),
      m_reader(openCase) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Choose a job or query"));
    resize(em(56), em(30));
    m_subject->addItems({tr("Jobs"), tr("Queries")});
    m_subject->setAccessibleName(tr("Jobs or queries"));
    m_subject->setEnabled(!partner);
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_sameSeries->hide();
    auto* table = new TableView("runChoices", windowTitle(), m_model);
    table->setEmptyText(tr("Nothing matches."));
    QPushButton* choose = makeButton(tr("Choose"), [this, table] { pick(table->selectedKeys().front()); }, true);
    choose->setEnabled(false);

    auto* column = new QVBoxLayout(this);
    QBoxLayout* controls = makeRow();
    controls->addWidget(m_subject);
    controls->addWidget(m_search, 1);
    controls->addWidget(m_sameSeries);
    QBoxLayout* buttons = makeRow();
    buttons->addWidget(
        makeLabel(tr("The latest %1 matches are listed.").arg(mostChoices), TextStyle::Caption, Tone::Muted), 1);
    buttons->addWidget(makeButton(tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(choose);
    column->addLayout(controls);
    column->addWidget(table, 1);
    column->addLayout(buttons);
    m_search->setFocus();

    const auto follow = [table, choose] { choose->setEnabled(!table->selectedKeys().empty()); };
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, follow);
    connect(m_model, &QAbstractItemModel::modelReset, this, follow);
    connect(table, &TableView::keyActivated, this, &RunPicker::pick);
    connect(m_subject, &QComboBox::currentIndexChanged, this, &RunPicker::load);
    connect(m_search, &QLineEdit::textChanged, this, &RunPicker::load);
    connect(m_sameSeries, &QCheckBox::toggled, this, &RunPicker::load);
    m_reader.ask(
        [partner](Database& database) {
            const bool noJobs = loadRunChoices(database, Subject::Job, {}, 1).empty();
            const RunName anyRun{.subject = noJobs ? Subject::Query : Subject::Job};
            return partner ? loadRunName(database, *partner).value_or(anyRun) : anyRun;
        },
        [this](const RunName& name) {
            m_series = name.series;
            m_sameSeries->setVisible(m_series.has_value());
            m_sameSeries->setChecked(m_series.has_value());
            m_subject->setCurrentIndex(name.subject == Subject::Job ? 0 : 1);
            load();
        });
}

void RunPicker::load() {
    const Subject subject = m_subject->currentIndex() == 0 ? Subject::Job : Subject::Query;
    const Filter filter{.search = m_search->text().toStdString(),
                        .series = m_sameSeries->isChecked() ? m_series : std::nullopt};
    m_reader.ask(
        [subject, filter](Database& database) { return loadRunChoices(database, subject, filter, mostChoices); },
        [this](const std::vector<RunChoice>& runs) {
            std::vector<Row> rows;
            for (const RunChoice& run : runs)
                if (run.id != m_partner)
                    rows.push_back(choiceRow(m_case.wording(), run));
            m_model->setRows(std::move(rows));
        });
}

void RunPicker::pick(std::int64_t key) {
    m_picked = EntityId{key};
    accept();
}

} // namespace plumbline::ui
