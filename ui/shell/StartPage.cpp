#include "ui/shell/StartPage.h"

#include "ui/shell/CaseActions.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QPushButton>

namespace plumbline::ui {

StartPage::StartPage(Workspace& workspace, CaseActions& actions) : Page(workspace), m_recent(makeColumn(nullptr, 4)) {
    auto* target = new QFrame;
    target->setProperty("look", "drop");
    target->setFixedWidth(em(42));
    QBoxLayout* inside = makeColumn(target, 10);
    inside->setContentsMargins(em(3), em(2.6), em(3), em(2.2));
    inside->addWidget(makeIcon(icon("plumbline"), 4.2), 0, Qt::AlignHCenter);
    inside->addSpacing(4);
    const auto addCentred = [inside](QLabel* label) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        inside->addWidget(label);
    };
    addCentred(makeLabel(tr("Drop a bundle here"), TextStyle::Figure));
    addCentred(makeLabel(
        tr("Spark event logs, MapReduce and Hive histories, Impala profiles, SQL files, and Delta and Iceberg "
           "tables, as files, folders or archives."),
        TextStyle::Body, Tone::Muted));
    QBoxLayout* buttons = makeRow();
    buttons->setContentsMargins(0, 10, 0, 10);
    buttons->addStretch();
    buttons->addWidget(makeButton(tr("Open files…"), [&actions] { actions.chooseFiles(); }, true));
    buttons->addWidget(makeButton(tr("Open a folder…"), [&actions] { actions.chooseFolder(); }));
    buttons->addWidget(makeButton(tr("Try the demo"), [&actions] { actions.openDemo(); }));
    buttons->addStretch();
    inside->addLayout(buttons);
    addCentred(makeLabel(tr("Or paste an Impala profile with %1. Nothing leaves this computer.")
                             .arg(QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText)),
                         TextStyle::Caption, Tone::Muted));

    auto* below = new QWidget;
    below->setFixedWidth(em(40));
    below->setLayout(m_recent);
    QBoxLayout* column = makeColumn(this, 18);
    column->addStretch(2);
    column->addWidget(target, 0, Qt::AlignHCenter);
    column->addWidget(below, 0, Qt::AlignHCenter);
    column->addStretch(3);
}

void StartPage::reload() {
    constexpr int mostShown = 5;
    clearLayout(m_recent);
    QStringList paths = recentCases();
    paths.removeAll(openCase().path());
    if (!paths.isEmpty())
        m_recent->addWidget(makeLabel(tr("Recent cases"), TextStyle::Strong));
    for (const QString& path : paths.mid(0, mostShown)) {
        const QFileInfo file(path);
        auto* entry = new QWidget;
        QBoxLayout* row = makeRow(entry, 10);
        row->addWidget(makeLink(wording().name(NameKind::Job, file.completeBaseName().toStdString()),
                                [this, path] { openCase().open(path); }));
        row->addWidget(
            new ElidedLabel(wording().name(NameKind::Path, QDir::toNativeSeparators(file.path()).toStdString()),
                            TextStyle::Caption, Tone::Muted),
            1);
        m_recent->addWidget(entry);
    }
}

} // namespace plumbline::ui
