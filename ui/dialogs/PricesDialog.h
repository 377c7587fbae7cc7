#pragma once

#include "core/report/Wording.h"
#include "core/store/resources/Prices.h"

#include <QDialog>

#include <map>
#include <string>
#include <vector>

class QGridLayout;
class QLineEdit;

namespace plumbline::ui {

class PricesDialog : public QDialog {
    Q_OBJECT
public:
    /// `environments` are those of the case's runs.
    PricesDialog(const Prices& prices, std::vector<std::string> environments, const Wording& wording, QWidget* parent);

    [[nodiscard]] Prices prices() const;

private:
    struct PriceFields {
        QLineEdit* coreHour = nullptr;
        QLineEdit* gbHour = nullptr;
    };

    void addRow(QGridLayout& grid, const std::string& environment, const QString& title, const Prices& prices);

    QLineEdit* m_currency;
    std::map<std::string, PriceFields> m_fields;
};

} // namespace plumbline::ui
