#include "ui/dialogs/SettingsDialog.h"

#include "core/report/CatalogueReport.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QWheelEvent>

namespace plumbline::ui {
namespace {

/// The unit that a limit is typed in.
struct TypedUnit {
    double size = 1;
    QString suffix;
};

TypedUnit typedUnitOf(const Limit& limit) {
    switch (limit.unit) {
    case Unit::Bytes: return limit.byDefault >= gigabyte ? TypedUnit{gigabyte, " GB"} : TypedUnit{megabyte, " MB"};
    case Unit::BytesPerSecond: return {megabyte, " MB/s"};
    case Unit::Share: return {0.01, " %"};
    case Unit::Factor: return {1, " ×"};
    case Unit::RowsPerSecond: return {1, u' ' + SettingsDialog::tr("rows/s")};
    case Unit::Millis:
        return limit.byDefault >= 2 * hourMs     ? TypedUnit{hourMs, " h"}
               : limit.byDefault >= 2 * minuteMs ? TypedUnit{minuteMs, " min"}
               : limit.byDefault >= secondMs     ? TypedUnit{secondMs, " s"}
                                                 : TypedUnit{1, " ms"};
    default: return {};
    }
}

/// Shows no trailing zeros, and leaves the wheel to the list that it is in.
class LimitBox : public QDoubleSpinBox {
public:
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

SettingsDialog::SettingsDialog(Thresholds thresholds, ThemeChoice choice, QWidget* parent)
    : QDialog(parent), m_thresholds(std::move(thresholds)), m_theme(new QComboBox),
      m_strict(new QCheckBox(tr("&Strict mode"))) {
    setWindowTitle(tr("Settings"));
    m_theme->addItems({tr("Like the system"), tr("Light"), tr("Dark")});
    m_theme->setCurrentIndex(static_cast<int>(choice));
    m_theme->setAccessibleName(tr("Theme"));
    m_strict->setChecked(m_thresholds.strict);

    QTabWidget* tabs = makeTabs("settingsTabs");
    tabs->addTab(makeGeneralTab(), tr("General"));
    for (const Subject subject : valuesOf<Subject>())
        tabs->addTab(makeLimitsTab(subject), m_wording(plumbline::titleOf(subject)));
    auto* panel = new Panel({}, false);
    panel->body()->addWidget(tabs);
    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            &SettingsDialog::restoreDefaults);
    auto* column = new QVBoxLayout(this);
    column->addWidget(panel);
    column->addWidget(buttons);
    resize(em(48), em(36));
}

QWidget* SettingsDialog::makeGeneralTab() {
    auto* tab = new QWidget;
    QBoxLayout* column = makeColumn(tab);
    column->setContentsMargins(16, 14, 16, 14);
    column->addWidget(makeLabel(m_theme->accessibleName(), TextStyle::Heading));
    m_theme->setMinimumWidth(em(12));
    column->addWidget(m_theme, 0, Qt::AlignLeft);
    column->addSpacing(em(1));
    column->addWidget(makeLabel(tr("Verdicts"), TextStyle::Heading));
    column->addWidget(m_strict);
    column->addWidget(makeParagraph(
        tr("Strict mode fails a job or query that is past either of a check's limits, however small the effect, "
           "and compares names as they are written. Expect most real work to fail it."),
        Tone::Muted));
    column->addWidget(makeParagraph(
        tr("The mode and the limits are kept in the case. Changing them runs the checks again; no file is read again."),
        Tone::Muted));
    column->addStretch();
    return tab;
}

QWidget* SettingsDialog::makeLimitsTab(Subject subject) {
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(16, 0, 16, 14);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(0, 1);
    for (const CheckInfo& check : catalogue(subject)) {
        if (check.limits.empty())
            continue;
        QLabel* title = makeLabel(m_wording(check.title), TextStyle::Heading);
        title->setContentsMargins(0, 12, 0, 0);
        grid->addWidget(title, grid->rowCount(), 0, 1, 3);
        grid->addWidget(makeParagraph(m_wording(check.description), Tone::Muted), grid->rowCount(), 0, 1, 3);
        for (const Limit& limit : check.limits)
            addField(*grid, check, limit);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return makeScrolling(content);
}

void SettingsDialog::addField(QGridLayout& grid, const CheckInfo& check, const Limit& limit) {
    const TypedUnit unit = typedUnitOf(limit);
    auto* box = new LimitBox;
    box->setObjectName(toQString(check.id) + u'/' + toQString(limit.key));
    box->setAccessibleName(QString("%1: %2").arg(m_wording(check.title), m_wording(limit.label)));
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setAlignment(Qt::AlignRight);
    box->setGroupSeparatorShown(true);
    box->setFixedWidth(em(9.5));
    box->setDecimals(4);
    box->setRange(0, 1e12);
    box->setSuffix(unit.suffix);
    box->setValue(m_thresholds.limitsOf(check.id)[limit] / unit.size);
    m_fields.push_back({std::string(check.id), limit, box, box->value()});

    const int row = grid.rowCount();
    grid.addWidget(makeParagraph(m_wording(limit.label)), row, 0);
    grid.addWidget(box, row, 1);
    grid.addWidget(makeLabel(tr("Default: %1").arg(m_wording.number(limit.byDefault, limit.unit)), TextStyle::Caption,
                             Tone::Muted),
                   row, 2);
}

void SettingsDialog::restoreDefaults() {
    m_thresholds = {};
    m_strict->setChecked(false);
    for (Field& field : m_fields) {
        field.box->setValue(field.limit.byDefault / typedUnitOf(field.limit).size);
        field.first = field.box->value();
    }
}

Thresholds SettingsDialog::thresholds() const {
    Thresholds chosen = m_thresholds;
    chosen.strict = m_strict->isChecked();
    for (const Field& field : m_fields) {
        if (field.box->value() == field.first)
            continue;
        const double value = field.box->value() * typedUnitOf(field.limit).size;
        auto& changes = chosen.byCheck[field.check].byLimit;
        if (qFuzzyCompare(value, field.limit.byDefault))
            changes.erase(std::string(field.limit.key));
        else
            changes[std::string(field.limit.key)] = value;
    }
    std::erase_if(chosen.byCheck, [](const auto& check) { return check.second.byLimit.empty(); });
    return chosen;
}

ThemeChoice SettingsDialog::themeChoice() const {
    return static_cast<ThemeChoice>(m_theme->currentIndex());
}

} // namespace plumbline::ui
