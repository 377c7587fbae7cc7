#pragma once

#include "core/model/Verdict.h"

#include <QWidget>

class QComboBox;

namespace plumbline::ui {

class ListModel;
class TableView;
struct ProfileContent;

/// What each host did, for the whole query or for one operator.
class HostPanel : public QWidget {
    Q_OBJECT
public:
    HostPanel();

    void setContent(std::shared_ptr<const ProfileContent> content);
    /// Turns to the evidence's operator, and selects its host.
    void showEvidence(const Evidence& evidence);

private:
    void showScope();

    std::shared_ptr<const ProfileContent> m_content;
    QComboBox* m_scope;
    ListModel* m_wholeRows;
    ListModel* m_operatorRows;
    TableView* m_whole;
    TableView* m_operator;
};

} // namespace plumbline::ui
