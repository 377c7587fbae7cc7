#pragma once

#include "core/report/handover/ReportParts.h"

#include <QTreeWidget>

#include <string>
#include <vector>

namespace plumbline::ui {

/// The parts of a report in their order. A tick gives one a section, and half a tick a line in the appendix.
class PartList : public QTreeWidget {
    Q_OBJECT
public:
    PartList();

    /// The current part stays so.
    void setParts(std::vector<ReportPart> parts);
    /// Null if there is none.
    [[nodiscard]] const ReportPart* currentPart() const;
    /// Moves the current part up or down. Appendices stay behind the rest.
    void moveCurrent(int by);

signals:
    void placed(const std::string& key, plumbline::Placement placement);
    void reordered(const std::vector<std::string>& keys);

protected:
    void dropEvent(QDropEvent* event) override;

private:
    void movePart(int from, int to);
    void fill(int current);

    std::vector<ReportPart> m_parts;
};

} // namespace plumbline::ui
