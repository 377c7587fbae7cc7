#include "ui/shell/Sidebar.h"

#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace plumbline::ui {
namespace {

QPushButton* makeEntry(const QString& text, const QIcon& shown, std::function<void()> clicked) {
    QPushButton* entry = makeButton(u' ' + text, std::move(clicked));
    entry->setProperty("look", "entry");
    entry->setAccessibleName(text);
    entry->setIcon(shown);
    entry->setIconSize({em(1.1), em(1.1)});
    // The entries move closer on a low screen.
    entry->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Maximum);
    entry->setMinimumHeight(em(1.5));
    return entry;
}

} // namespace

QString titleOf(PageId page) {
    const std::array titles{Sidebar::tr("Overview"), Sidebar::tr("Jobs"),        Sidebar::tr("Queries"),
                            Sidebar::tr("Tables"),   Sidebar::tr("Compare"),     Sidebar::tr("Resources"),
                            Sidebar::tr("Hosts"),    Sidebar::tr("SQL console"), Sidebar::tr("Sources")};
    return titles.at(static_cast<std::size_t>(page));
}

Sidebar::Sidebar(Workspace& workspace, const QList<QAction*>& actions)
    : m_workspace(workspace), m_caseName(new ElidedLabel({}, TextStyle::Caption, Tone::Muted)),
      m_madeUp(makeBadge(tr("Made-up demo data"), Tone::Accent)),
      m_strict(makeBadge(tr("Strict mode"), Tone::Warn, "warn")) {
    setProperty("look", "sidebar");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QBoxLayout* column = makeColumn(this, 2);
    column->setContentsMargins(8, 12, 8, 8);

    QBoxLayout* names = makeColumn(nullptr, 0);
    names->addWidget(makeLabel("Plumbline", TextStyle::Heading));
    names->addWidget(m_caseName);
    QBoxLayout* brand = makeRow();
    brand->setContentsMargins(4, 0, 0, 12);
    brand->addWidget(makeIcon(icon("plumbline"), 2));
    brand->addLayout(names, 1);
    column->addLayout(brand);

    constexpr std::array icons{"overview",  "jobs",  "queries", "tables", "compare",
                               "resources", "hosts", "console", "sources"};
    for (const PageId page : allPages) {
        QPushButton* button = makeEntry(titleOf(page), icon(icons.at(m_entries.size())), [this, page] {
            m_workspace.navigator.turnTo(page);
            follow();
        });
        button->setCheckable(true);
        QBoxLayout* inside = makeRow(button);
        inside->setContentsMargins(0, 0, 8, 0);
        m_entries.push_back({button, makeLabel({}, TextStyle::Caption, Tone::Muted)});
        inside->addWidget(m_entries.back().count, 0, Qt::AlignRight);
        column->addWidget(button);
    }
    column->addStretch();
    column->addWidget(m_madeUp, 0, Qt::AlignHCenter);
    column->addWidget(m_strict, 0, Qt::AlignHCenter);
    column->addSpacing(6);
    for (QAction* action : actions) {
        QPushButton* entry = makeEntry(action->iconText(), action->icon(), [action] { action->trigger(); });
        entry->setCheckable(action->isCheckable());
        entry->setToolTip(action->shortcut().isEmpty() ? action->toolTip()
                                                       : action->shortcut().toString(QKeySequence::NativeText));
        connect(action, &QAction::changed, entry, [action, entry] {
            entry->setText(u' ' + action->iconText());
            entry->setAccessibleName(action->iconText());
        });
        connect(action, &QAction::toggled, entry, &QPushButton::setChecked);
        connect(action, &QAction::enabledChanged, entry, &QPushButton::setEnabled);
        column->addWidget(entry);
    }

    connect(&workspace.navigator, &Navigator::moved, this, &Sidebar::follow);
    connect(&workspace.openCase, &OpenCase::changed, this, &Sidebar::follow);
    follow();
}

QSize Sidebar::sizeHint() const {
    int width = em(10);
    for (const Entry& entry : m_entries)
        width = std::max(width, entry.button->sizeHint().width() + entry.count->sizeHint().width() + em(1.8));
    return QFrame::sizeHint().expandedTo({width, 0});
}

void Sidebar::follow() {
    const OpenCase& openCase = m_workspace.openCase;
    const CaseSize& size = openCase.facts().size;
    m_caseName->setText(openCase.name());
    m_madeUp->setVisible(openCase.facts().madeUp);
    m_strict->setVisible(openCase.facts().thresholds.strict);
    const std::array<std::int64_t, allPages.size()> counts{0, size.jobs, size.queries - size.commands};
    updateGeometry();
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        const std::int64_t count = counts.at(i);
        m_entries[i].button->setEnabled(size.imports > 0);
        m_entries[i].button->setChecked(size.imports > 0 && allPages.at(i) == m_workspace.navigator.place().page);
        m_entries[i].count->setText(count == 0       ? QString()
                                    : count < 10'000 ? openCase.wording().figure(count, Unit::Count)
                                                     : tr("%1k").arg(count / 1000));
    }
}

} // namespace plumbline::ui
