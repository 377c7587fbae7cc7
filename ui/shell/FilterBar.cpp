#include "ui/shell/FilterBar.h"

#include "core/model/Calendar.h"
#include "ui/models/Terms.h"

#include "ui/models/FilterChips.h"
#include "ui/shell/SearchBox.h"
#include "ui/theme/PlainTip.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/InstantEdit.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace plumbline::ui {
namespace {

QPushButton* makeMenuButton(const QString& name, const QString& iconName, std::function<void(QMenu&)> fill) {
    QPushButton* button = makeButton(u' ' + name, {});
    button->setAccessibleName(name);
    button->setIcon(icon(iconName));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill = std::move(fill)] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    return button;
}

} // namespace

FilterBar::FilterBar(Workspace& workspace)
    : m_workspace(workspace), m_back(makeIconButton("back", tr("Back"), [&workspace] { workspace.navigator.back(); })),
      m_forward(makeIconButton("forward", tr("Forward"), [&workspace] { workspace.navigator.forward(); })),
      m_search(new SearchBox(workspace)), m_hint(makeParagraph({}, Tone::Warn)), m_chips(makeFlow(nullptr, 6)),
      m_range(makeMenuButton(tr("Time range"), "clock", [this](QMenu& menu) { fillRangeMenu(menu); })),
      m_viewReader(workspace.openCase) {
    m_hint->setObjectName("searchHint");
    m_hint->hide();
    connect(m_search, &SearchBox::hintChanged, m_hint, [this](const QString& hint) {
        m_hint->setText(hint);
        m_hint->setVisible(!hint.isEmpty());
    });

    QBoxLayout* row = makeRow(this, 6);
    row->addWidget(m_back);
    row->addWidget(m_forward);
    row->addWidget(m_search);
    QBoxLayout* middle = makeColumn(nullptr, 0);
    middle->addStretch();
    middle->addLayout(m_chips);
    middle->addWidget(m_hint);
    middle->addStretch();
    row->addLayout(middle, 1);
    row->addWidget(m_range);
    row->addWidget(makeMenuButton(tr("Views"), "bookmark", [this](QMenu& menu) { fillViewMenu(menu); }));

    connect(&workspace.navigator, &Navigator::moved, this, &FilterBar::follow);
    connect(&workspace.openCase, &OpenCase::changed, this, [this] {
        follow();
        m_viewReader.ask(loadViews, [this](std::vector<SavedView> views) { m_views = std::move(views); });
    });
    follow();
}

void FilterBar::focusSearch() {
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
    if (m_search->isVisible() && m_search->text().isEmpty())
        m_search->suggest();
}

void FilterBar::follow() {
    const Wording& wording = m_workspace.openCase.wording();
    const Filter& filter = place().filter;
    m_back->setEnabled(m_workspace.navigator.canGoBack());
    m_forward->setEnabled(m_workspace.navigator.canGoForward());
    m_range->setText(u' ' + (filter.time == TimeRange{} ? titleOf(wording, filter.time) : tr("Time range")));

    std::vector<Chip> chips = chipsOf(filter, subject(), wording);
    if (filter.time != TimeRange{}) {

        chips.push_back({titleOf(wording, filter.time), filter});
        chips.back().without.time = {};
    }
    clearLayout(m_chips);
    for (const Chip& chip : chips) {
        QPushButton* button =
            makeButton(fontMetrics().elidedText(chip.text.simplified(), Qt::ElideRight, em(21)) + "  ×",
                       [this, without = chip.without] { m_workspace.navigator.setFilter(without); });
        button->setProperty("look", "chip");
        button->setAccessibleName(tr("Remove the filter %1").arg(chip.text));
        button->setToolTip(plainTip(button->accessibleName()));
        m_chips->addWidget(button);
    }
}

void FilterBar::setRange(const TimeRange& range) {
    Filter filter = place().filter;
    filter.time = range;
    m_workspace.navigator.setFilter(filter);
}

void FilterBar::fillRangeMenu(QMenu& menu) {
    const Figure lastMs = m_workspace.openCase.facts().size.lastMs;
    menu.addAction(titleOf(m_workspace.openCase.wording(), {}), this, [this] { setRange({}); });
    // A bundle is read long after it was made, so ranges count back from its last day.
    const std::int64_t endMs = startOfDay(dayOf(lastMs.value_or(0)) + 1);
    for (const int days : {1, 3, 7, 14, 30}) {
        const QString text = days == 1 ? tr("Last day in the case") : tr("Last %1 days in the case").arg(days);
        menu.addAction(text, this, [this, endMs, days] { setRange({afterSteps(endMs, -days, dayMs), endMs}); })
            ->setEnabled(lastMs.has_value());
    }
    menu.addSeparator();
    menu.addAction(tr("Custom range…"), this, &FilterBar::askForRange);
}

void FilterBar::askForRange() {
    const CaseSize& size = m_workspace.openCase.facts().size;
    const std::int64_t lastMs = size.lastMs.value_or(QDateTime::currentMSecsSinceEpoch());
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Time range in %1").arg(m_workspace.openCase.wording().zoneName()));
    auto* form = new QFormLayout(&dialog);
    const auto addTime = [form](const QString& label, std::int64_t epochMs) {
        auto* edit = new InstantEdit;
        edit->setDisplayFormat("yyyy-MM-dd HH:mm");
        edit->setCalendarPopup(true);
        edit->setMinimumWidth(em(12));
        edit->setInstant(epochMs);
        form->addRow(label, edit);
        return edit;
    };
    const TimeRange& range = place().filter.time;
    const InstantEdit* since =
        addTime(tr("&From"), range.sinceMs.value_or(startOfDay(dayOf(size.firstMs.value_or(lastMs)))));
    const InstantEdit* until = addTime(tr("&Until"), range.untilMs.value_or(startOfDay(dayOf(lastMs) + 1)));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const std::int64_t first = since->instant();
    const std::int64_t second = until->instant();
    setRange({std::min(first, second), std::max(first, second)});
}

void FilterBar::fillViewMenu(QMenu& menu) {
    const auto textOf = [](const SavedView& view) { return toQString(view.name).replace("&", "&&"); };
    for (const SavedView& view : m_views) {
        const bool jobs = view.subject == Subject::Job;
        menu.addAction(icon(jobs ? "jobs" : "queries"), textOf(view), this, [this, jobs, filter = view.filter] {
            m_workspace.navigator.list(jobs ? PageId::Jobs : PageId::Queries, filter);
        });
    }
    menu.addSeparator();
    menu.addAction(tr("Save this view…"), this, &FilterBar::askToSaveView)
        ->setEnabled(place().page == PageId::Jobs || place().page == PageId::Queries);
    if (m_views.empty())
        return;
    QMenu* removal = menu.addMenu(tr("Remove a view"));
    for (const SavedView& view : m_views)
        removal->addAction(textOf(view), this, [this, name = view.name] {
            m_workspace.openCase.edit([name](Database& database) { removeView(database, name); });
        });
}

void FilterBar::askToSaveView() {
    const QString name = QInputDialog::getText(this, tr("Save this view"), tr("Name")).simplified();
    if (!name.isEmpty())
        m_workspace.openCase.edit([view = SavedView{name.toStdString(), subject(), place().filter}](
                                      Database& database) { saveView(database, view); });
}

} // namespace plumbline::ui
