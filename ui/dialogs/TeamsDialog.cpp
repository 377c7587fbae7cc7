#include "ui/dialogs/TeamsDialog.h"

#include "core/report/Wording.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QScrollArea>

#include <algorithm>

namespace plumbline::ui {
namespace {

constexpr double ruleButtonEms = 1.7;

QString patternsInOneLine(const std::vector<std::string>& patterns) {
    QStringList parts;
    for (const std::string& pattern : patterns)
        parts += toQString(pattern);
    return parts.join(", ");
}

std::vector<std::string> patternsIn(const QLineEdit& field) {
    std::vector<std::string> patterns;
    for (const QString& part : field.text().split(u','))
        if (const QString pattern = part.trimmed(); !pattern.isEmpty())
            patterns.push_back(pattern.toStdString());
    return patterns;
}

} // namespace

TeamsDialog::TeamsDialog(const Teams& teams, QWidget* parent)
    : QDialog(parent), m_titles{tr("Team"), tr("Users"), tr("Queues or pools"), tr("Names")},
      m_trouble(makeParagraph({}, Tone::Fail)) {
    setWindowTitle(tr("Teams"));
    auto* content = new QWidget;
    QBoxLayout* list = makeColumn(content, 4);
    QBoxLayout* header = makeRow(nullptr, 6);
    header->setContentsMargins(0, 0, 2 * (em(ruleButtonEms) + 6), 0);
    for (const QString& title : std::as_const(m_titles))
        header->addWidget(new ElidedLabel(title, TextStyle::Caption, Tone::Muted), 1);
    list->addLayout(header);
    m_rows = makeColumn(nullptr, 4);
    list->addLayout(m_rows);
    QPushButton* add = makeLink(tr("Add a rule"), [this] { addRule({}); });
    add->setAutoDefault(false);
    list->addWidget(add, 0, Qt::AlignLeft);
    list->addStretch();

    auto* panel = new Panel;
    panel->body()->addWidget(makeScrolling(content));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeParagraph(
        tr("A run belongs to the team of the first rule that it fits, and it must fit every field that is filled in. "
           "Separate alternatives by commas, and write * for any text, as in etl_*. The rules are kept in the case."),
        Tone::Muted));
    column->addWidget(panel, 1);
    QBoxLayout* foot = makeRow();
    foot->addWidget(m_trouble, 1);
    foot->addWidget(buttons);
    column->addLayout(foot);
    for (const TeamRule& rule : teams.rules)
        addRule(rule);
    if (teams.rules.empty())
        addRule({});
    resize(em(50), em(24));
}

void TeamsDialog::addRule(const TeamRule& rule) {
    RuleFields fields{.row = new QWidget};
    QBoxLayout* row = makeRow(fields.row, 6);
    const QStringList texts{toQString(rule.team), patternsInOneLine(rule.users), patternsInOneLine(rule.queues),
                            patternsInOneLine(rule.names)};
    for (int i = 0; QLineEdit * &edit : fields.edits) {
        edit = new QLineEdit(texts[i]);
        edit->setAccessibleName(m_titles[i]);
        edit->setPlaceholderText(i++ == 0 ? QString() : tr("any"));
        edit->setCursorPosition(0);
        row->addWidget(edit, 1);
    }
    for (QAbstractButton* button :
         {makeIconButton("chevron-up", tr("Move up"), [this, own = fields.row] { moveUp(own); }),
          makeIconButton("trash", tr("Remove the rule"), [this, own = fields.row] { remove(own); })}) {
        button->setFixedWidth(em(ruleButtonEms));
        row->addWidget(button);
    }
    m_rows->addWidget(fields.row);
    fields.edits.front()->setFocus();
    m_rules.push_back(fields);
}

void TeamsDialog::moveUp(QWidget* row) {
    const auto rule = std::ranges::find(m_rules, row, &RuleFields::row);
    if (rule == m_rules.begin())
        return;
    std::iter_swap(rule, rule - 1);
    m_rows->removeWidget(row);
    m_rows->insertWidget(static_cast<int>(rule - m_rules.begin()) - 1, row);
}

void TeamsDialog::remove(QWidget* row) {
    std::erase_if(m_rules, [row](const RuleFields& fields) { return fields.row == row; });
    m_rows->removeWidget(row);
    row->hide();
    row->deleteLater();
}

Teams TeamsDialog::teams() const {
    Teams entered;
    for (const auto& [row, edits] : m_rules) {
        TeamRule rule{edits[0]->text().trimmed().toStdString(), patternsIn(*edits[1]), patternsIn(*edits[2]),
                      patternsIn(*edits[3])};
        if (rule != TeamRule{})
            entered.rules.push_back(std::move(rule));
    }
    return entered;
}

void TeamsDialog::accept() {
    const bool complete = std::ranges::all_of(
        teams().rules, [](const TeamRule& rule) { return !rule.team.empty() && rule != TeamRule{.team = rule.team}; });
    if (complete)
        QDialog::accept();
    else
        m_trouble->setText(tr("Each rule needs a team, and a user, a queue or a name."));
}

} // namespace plumbline::ui
