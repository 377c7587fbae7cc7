#pragma once

#include <QDoubleSpinBox>

#include <functional>

namespace plumbline::ui {

/// Takes a table's version, which an int may be too small for.
class VersionBox : public QDoubleSpinBox {
public:
    /// `chosen` follows the user's changes only.
    VersionBox(const QString& name, const QString& title, std::function<void()> chosen) {
        setObjectName(name);
        setAccessibleName(title);
        setDecimals(0);
        setButtonSymbols(NoButtons);
        setKeyboardTracking(false);
        connect(this, &QDoubleSpinBox::valueChanged, this, std::move(chosen));
    }

    [[nodiscard]] std::int64_t version() const { return qRound64(value()); }
    void setVersion(std::int64_t version, std::int64_t first, std::int64_t last) {
        const QSignalBlocker quiet(this);
        setRange(static_cast<double>(first), static_cast<double>(last));
        setValue(static_cast<double>(version));
    }
};

} // namespace plumbline::ui
