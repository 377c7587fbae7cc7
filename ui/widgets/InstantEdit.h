#pragma once

#include <QDateTimeEdit>

#include <cstdint>

namespace plumbline::ui {

/// Edits an instant as the clocks of the case's zone show it.
class InstantEdit : public QDateTimeEdit {
    Q_OBJECT
public:
    InstantEdit();

    void setInstant(std::int64_t epochMs);
    [[nodiscard]] std::int64_t instant() const;
};

} // namespace plumbline::ui
