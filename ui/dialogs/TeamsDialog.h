#pragma once

#include "core/store/resources/Teams.h"

#include <QDialog>

#include <array>
#include <vector>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace plumbline::ui {

class TeamsDialog : public QDialog {
    Q_OBJECT
public:
    TeamsDialog(const Teams& teams, QWidget* parent);

    /// Without the rows that are empty.
    [[nodiscard]] Teams teams() const;
    /// Stays open, and says why, while a rule lacks its team or its patterns.
    void accept() override;

private:
    struct RuleFields {
        QWidget* row = nullptr;
        std::array<QLineEdit*, 4> edits{}; ///< team, users, queues and names
    };

    void addRule(const TeamRule& rule);
    void moveUp(QWidget* row);
    void remove(QWidget* row);

    QStringList m_titles;
    QBoxLayout* m_rows = nullptr;
    QLabel* m_trouble;
    std::vector<RuleFields> m_rules;
};

} // namespace plumbline::ui
