#include "ui/dialogs/ZoneDialog.h"

#include "core/store/CaseZone.h"
#include "ui/widgets/Labels.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTimeZone>

namespace plumbline::ui {

ZoneDialog::ZoneDialog(OpenCase& openCase, QWidget* parent)
    : QDialog(parent), m_case(openCase), m_search(new QLineEdit), m_zones(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Time zone of the case"));
    resize(em(26), em(26));
    m_search->setPlaceholderText(tr("Type a city or an offset, such as Singapore or +08:00"));
    m_search->setAccessibleName(tr("Search the time zones"));
    m_zones->setAccessibleName(windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_zones);
    column->addWidget(makeParagraph(tr("Pages and reports show times and cut days in this zone. JSON and CSV stay in "
                                       "UTC. The zone that a log's local times are read in is set on Sources."),
                                    Tone::Muted, TextStyle::Caption));
    column->addWidget(buttons);

    connect(m_search, &QLineEdit::textChanged, this, &ZoneDialog::listZones);
    connect(m_zones, &QListWidget::currentRowChanged, this,
            [buttons](int row) { buttons->button(QDialogButtonBox::Save)->setEnabled(row >= 0); });
    connect(m_zones, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] {
        if (const QListWidgetItem* chosen = m_zones->currentItem())
            if (const TimeZone* zone = TimeZone::named(chosen->text().toStdString()))
                m_case.edit([zone](Database& database) { saveCaseZone(database, *zone); });
    });
    listZones();
}

void ZoneDialog::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0 || m_zones->count() == 0)
        return QDialog::keyPressEvent(event);
    m_zones->setCurrentRow(std::clamp(m_zones->currentRow() + step, 0, m_zones->count() - 1));
}

/// The case's zone, the system's and UTC come first.
void ZoneDialog::listZones() {
    const QString wanted = m_search->text().trimmed().replace(u' ', u'_');
    QStringList names{toQString(m_case.facts().zone->name()), QString::fromLatin1(QTimeZone::systemTimeZoneId()),
                      "UTC"};
    for (const QByteArray& name : QTimeZone::availableTimeZoneIds())
        names += QString::fromLatin1(name);
    names.removeDuplicates();
    m_zones->clear();
    m_zones->addItems(names.filter(wanted, Qt::CaseInsensitive));
    m_zones->setCurrentRow(0);
}

} // namespace plumbline::ui
