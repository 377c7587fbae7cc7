#include "ui/profile/HostPanel.h"

#include "ui/profile/ProfileContent.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace plumbline::ui {

HostPanel::HostPanel()
    : m_scope(new QComboBox), m_wholeRows(new ListModel(hostColumns(), this)),
      m_operatorRows(new ListModel(operatorHostColumns(), this)),
      m_whole(new TableView("query-hosts", tr("Hosts"), m_wholeRows)),
      m_operator(new TableView("operator-hosts", tr("An operator's hosts"), m_operatorRows)) {
    m_scope->setObjectName("host-scope");
    m_scope->setAccessibleName(tr("Part of the query"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scope->setMinimumContentsLength(36);
    QBoxLayout* top = makeRow();
    top->setContentsMargins(8, 6, 8, 0);
    top->addWidget(m_scope);
    top->addStretch();
    QBoxLayout* all = makeColumn(this, 4);
    all->addLayout(top);
    all->addWidget(m_whole, 1);
    all->addWidget(m_operator, 1);
    connect(m_scope, &QComboBox::activated, this, &HostPanel::showScope);
}

void HostPanel::setContent(std::shared_ptr<const ProfileContent> content) {
    m_content = std::move(content);
    m_wholeRows->setRows(m_content->hostRows);
    m_scope->clear();
    m_scope->addItem(tr("The whole query"));
    for (const PlanEntry& entry : m_content->plan->entries)
        if (m_content->hostRowsByOperator.contains(entry.node.id))
            m_scope->addItem(entry.title + ' ' + entry.subtitle, qlonglong{entry.node.id});
    showEvidence({});
}

void HostPanel::showEvidence(const Evidence& evidence) {
    m_scope->setCurrentIndex(evidence.operatorId ? std::max(m_scope->findData(qlonglong{*evidence.operatorId}), 0) : 0);
    showScope();
    const auto host = std::ranges::find(m_content->hosts, evidence.host);
    for (TableView* table : {m_whole, m_operator})
        table->setCurrentKey(host != m_content->hosts.end() ? Figure(host - m_content->hosts.begin()) : std::nullopt);
}

void HostPanel::showScope() {
    const QVariant id = m_scope->currentData();
    if (id.isValid())
        m_operatorRows->setRows(m_content->hostRowsByOperator.at(id.toLongLong()));
    m_whole->setVisible(!id.isValid());
    m_operator->setVisible(id.isValid());
}

} // namespace plumbline::ui
