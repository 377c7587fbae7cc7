#pragma once

#include "core/model/Verdict.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTimer;
class QTreeView;

namespace plumbline::ui {

class CounterModel;
class CounterRows;
struct ProfileContent;

/// Every node, text and counter of a profile as a tree that can be searched.
class CounterPanel : public QWidget {
    Q_OBJECT
public:
    CounterPanel();

    void setContent(std::shared_ptr<const ProfileContent> content);
    /// Ends the search, and selects the evidence's counter, or else its operator.
    void showEvidence(const Evidence& evidence);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void search();
    void showTree(std::shared_ptr<const CounterRows> tree);
    void showWholeValue();

    std::shared_ptr<const ProfileContent> m_content;
    CounterModel* m_model;
    QLineEdit* m_search;
    QTimer* m_typing;
    QLabel* m_count;
    QTreeView* m_view;
    QPlainTextEdit* m_whole;
    int m_request = 0;
};

} // namespace plumbline::ui
