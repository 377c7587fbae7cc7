#pragma once

#include "ui/dialogs/ReportExport.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QScrollArea;

namespace plumbline::ui {

class PartList;
class SheetPreview;

/// Chooses what the report says, beside a preview. Accepting it keeps the choice in the case.
class ReportComposer : public QDialog {
    Q_OBJECT
public:
    ReportComposer(OpenCase& openCase, Place place, QWidget* parent);

    /// What would be exported, as yet without its paths.
    [[nodiscard]] const ReportRequest& request() const { return m_request; }
    /// Whether the preview shows all that has been chosen.
    [[nodiscard]] bool isCurrent() const { return m_isCurrent; }

    void accept() override;

signals:
    void exportRequested(const plumbline::ui::ReportRequest& request);

private:
    struct Preview;

    QLayout* makeForm();
    QLayout* makeSummary();
    QLayout* makeParts();
    QLayout* makeButtons();
    void connectFields();
    void showChoice();
    void showSummary();
    /// The preview follows after a pause, so that typing does not start one for each letter.
    void choiceChanged();
    void loadPreview();
    void showPreview(Preview preview);
    void keepOrder(std::vector<std::string> keys);
    void askWhereAndExport();

    OpenCase& m_case;
    Place m_place;
    ReportRequest m_request;
    ReportChoice m_kept; ///< as the case has it
    QString m_writtenSummary;
    TimeRange m_span; ///< of the runs in the preview
    bool m_isCurrent = false;
    QComboBox* m_extent;
    QComboBox* m_medium;
    QLineEdit* m_title;
    QLineEdit* m_customer;
    QPlainTextEdit* m_summary;
    QCheckBox* m_summaryLasts;
    QLabel* m_summaryHint;
    PartList* m_parts;
    QWidget* m_listAll = nullptr;
    QCheckBox* m_hideNames;
    QCheckBox* m_withKey;
    QLabel* m_length;
    SheetPreview* m_preview;
    QScrollArea* m_scroller;
    QTimer m_pause;
    CaseReader m_reader;
};

} // namespace plumbline::ui
