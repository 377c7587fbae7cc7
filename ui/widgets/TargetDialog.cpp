#include "ui/widgets/TargetDialog.h"

#include "core/analysis/review/TargetResults.h"
#include "core/model/Calendar.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QRadioButton>
#include <QTimeEdit>

namespace plumbline::ui {

TargetDialog::TargetDialog(OpenCase& openCase, SeriesId series, const QString& name, std::optional<SeriesTarget> target,
                           Figure usualMs, QWidget* parent)
    : QDialog(parent), m_within(new QRadioButton(tr("Each run ends &within"))),
      m_finishBy(new QRadioButton(tr("Each run ends &by"))), m_amount(new QDoubleSpinBox), m_unit(new QComboBox),
      m_time(new QTimeEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Target"));
    setFixedWidth(em(26));
    const bool finishBy = target && target->kind == SeriesTarget::Kind::FinishBy;
    m_zone = finishBy ? target->zone : &shownZone();
    showDuration(target && !finishBy ? target->ms : usualMs.value_or(minuteMs));
    m_time->setAccessibleName(tr("Time of day"));
    m_time->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_time->setDisplayFormat(QStringLiteral("HH:mm"));
    m_time->setTime(QTime::fromMSecsSinceStartOfDay(static_cast<int>(finishBy ? target->ms : 6 * hourMs)));

    auto* grid = new QGridLayout;
    grid->addWidget(m_within, 0, 0);
    grid->addWidget(m_amount, 0, 1);
    grid->addWidget(m_unit, 0, 2);
    grid->addWidget(m_finishBy, 1, 0);
    grid->addWidget(m_time, 1, 1);
    grid->addWidget(new ElidedLabel(toQString(m_zone->name()), TextStyle::Body, Tone::Muted), 1, 2);
    grid->addWidget(new QRadioButton(tr("&No target of its own")), 2, 0, 1, 3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(new ElidedLabel(name, TextStyle::Strong));
    column->addLayout(grid);
    column->addWidget(makeParagraph(tr("A run that fails misses its target. One that starts less than %1 after the "
                                       "time of day is late; any later one is held to the next day's.")
                                        .arg(openCase.wording().figure(lateStartMs, Unit::Millis)),
                                    Tone::Muted, TextStyle::Caption));
    column->addWidget(buttons);
    (finishBy ? m_finishBy : m_within)->setChecked(true);

    connect(m_amount, &QDoubleSpinBox::valueChanged, m_within, &QRadioButton::click);
    connect(m_unit, &QComboBox::activated, m_within, &QRadioButton::click);
    connect(m_time, &QTimeEdit::timeChanged, m_finishBy, &QRadioButton::click);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, &openCase, series] {
        openCase.edit([series, wanted = chosen()](Database& database) { saveTarget(database, series, wanted); });
    });
}

void TargetDialog::showDuration(std::int64_t ms) {
    m_unit->setAccessibleName(tr("Unit"));
    m_unit->addItem(tr("seconds"), qlonglong{secondMs});
    m_unit->addItem(tr("minutes"), qlonglong{minuteMs});
    m_unit->addItem(tr("hours"), qlonglong{hourMs});
    m_unit->setCurrentIndex(ms >= 3 * hourMs && ms % (hourMs / 10) == 0 ? 2 : ms >= 2 * minuteMs ? 1 : 0);
    m_amount->setAccessibleName(tr("Duration"));
    m_amount->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_amount->setDecimals(1);
    m_amount->setRange(0.1, 99'999);
    m_amount->setValue(static_cast<double>(ms) / m_unit->currentData().toDouble());
}

std::optional<SeriesTarget> TargetDialog::chosen() const {
    if (m_finishBy->isChecked())
        return SeriesTarget{SeriesTarget::Kind::FinishBy, m_time->time().msecsSinceStartOfDay(), m_zone};
    if (m_within->isChecked())
        return SeriesTarget{.ms = qRound64(m_amount->value() * m_unit->currentData().toDouble())};
    return std::nullopt;
}

} // namespace plumbline::ui
