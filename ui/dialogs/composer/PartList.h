#pragma once

#include "core/report/handover/ReportParts.h"

#include <QTreeWidget>

#include <set>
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
    /// Until this is called, only the first few findings and changes without a section are listed.
    void listAll();
    [[nodiscard]] bool listsAll() const;
    /// Null if there is none.
    [[nodiscard]] const ReportPart* currentPart() const;
    /// Moves the current part up a row, for -1, or down, for 1. Appendices stay behind the rest.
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
    std::set<std::string>
        m_listed; ///< the keys of all that have been listed, so that no row vanishes when it is clicked
};

} // namespace plumbline::ui
