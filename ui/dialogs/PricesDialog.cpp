#include "ui/dialogs/PricesDialog.h"

#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QScrollArea>

#include <algorithm>

namespace plumbline::ui {
namespace {

/// A point and a comma both mark the decimals, so that "0.05" is never read as five.
QLineEdit* makePriceField(const QString& name, std::optional<double> price) {
    auto* field = new QLineEdit;
    if (price)
        field->setText(
            QString::number(*price, 'f', QLocale::FloatingPointShortest).replace(u'.', QLocale().decimalPoint()));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}([.,][0-9]{0,9})?"), field));
    field->setAccessibleName(name);
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(em(7.5));
    return field;
}

std::optional<double> priceIn(const QLineEdit& field) {
    bool isNumber = false;
    const double price = field.text().replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? std::optional(price) : std::nullopt;
}

} // namespace

PricesDialog::PricesDialog(const Prices& prices, std::vector<std::string> environments, const Wording& wording,
                           QWidget* parent)
    : QDialog(parent), m_currency(new QLineEdit(toQString(prices.currency))) {
    setWindowTitle(tr("Prices"));
    for (const auto& [environment, price] : prices.byEnvironment)
        if (!environment.empty() && std::ranges::count(environments, environment) == 0)
            environments.push_back(environment);

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(makeLabel(tr("Environment"), TextStyle::Caption, Tone::Muted), 0, 0);
    grid->addWidget(makeLabel(tr("A core-hour"), TextStyle::Caption, Tone::Muted), 0, 1, Qt::AlignRight);
    grid->addWidget(makeLabel(tr("A GB-hour"), TextStyle::Caption, Tone::Muted), 0, 2, Qt::AlignRight);
    addRow(*grid, "", environments.empty() ? tr("All runs") : tr("All that are left empty"), prices);
    for (const std::string& environment : environments)
        addRow(*grid, environment, wording.name(NameKind::Job, environment), prices);
    m_currency->setAccessibleName(tr("Currency"));
    m_currency->setPlaceholderText(tr("$, €, CHF"));
    m_currency->setMaxLength(8);
    m_currency->setAlignment(Qt::AlignRight);
    m_currency->setFixedWidth(em(7.5));
    QBoxLayout* currency = makeRow();
    currency->addWidget(makeLabel(m_currency->accessibleName()), 1);
    currency->addWidget(m_currency);
    grid->setRowStretch(grid->rowCount(), 1);

    auto* panel = new Panel;
    panel->body()->addWidget(makeScrolling(content), 1);
    panel->body()->addLayout(currency);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeParagraph(tr("A run costs the cores and the memory that it held, at the prices of its "
                                       "environment. If one price covers both, leave the other empty. The prices are "
                                       "kept in the case."),
                                    Tone::Muted));
    column->addWidget(panel, 1);
    column->addWidget(buttons);
    resize(em(32), em(15 + 2 * static_cast<double>(std::min<std::size_t>(environments.size(), 8))));
    m_fields.at("").coreHour->setFocus();
}

void PricesDialog::addRow(QGridLayout& grid, const std::string& environment, const QString& title,
                          const Prices& prices) {
    const auto found = prices.byEnvironment.find(environment);
    const Price price = found == prices.byEnvironment.end() ? Price{} : found->second;
    const PriceFields fields{makePriceField(tr("%1: a core-hour").arg(title), price.coreHour),
                             makePriceField(tr("%1: a GB-hour").arg(title), price.gbHour)};
    const int row = grid.rowCount();
    grid.addWidget(new ElidedLabel(title), row, 0);
    grid.addWidget(fields.coreHour, row, 1);
    grid.addWidget(fields.gbHour, row, 2);
    m_fields[environment] = fields;
}

Prices PricesDialog::prices() const {
    Prices entered{.currency = m_currency->text().trimmed().toStdString()};
    for (const auto& [environment, fields] : m_fields)
        if (const Price price{priceIn(*fields.coreHour), priceIn(*fields.gbHour)}; price != Price{})
            entered.byEnvironment[environment] = price;
    return entered;
}

} // namespace plumbline::ui
