#pragma once

#include "ui/pages/Page.h"
#include "ui/theme/Theme.h"

class QBoxLayout;
class QLabel;

namespace plumbline::ui {

/// A heading over the first few of a ranked list. One entry is open as a card, and the others take a line each.
class RankedList : public QWidget {
    Q_OBJECT
public:
    RankedList(Workspace& workspace, const QString& name, const QString& heading, std::size_t firstEntries);

    /// Whether one of its entries is open as a card.
    [[nodiscard]] bool hasCard() const { return openEntry().has_value(); }
    /// That entry is open only if the user opens it, as another list tells its story.
    void passOver(std::string key);

signals:
    void entriesChanged();

protected:
    struct Entry {
        std::string key; ///< the same after a reload
        QString icon;
        Tone tone = Tone::Muted;
        QString title;
        QString figure;
    };

    /// Null while its contents are loading; call `rebuild` when they arrive.
    virtual QWidget* makeCard(std::size_t entry) = 0;

    /// `ifNone` explains an empty list.
    void setEntries(std::vector<Entry> entries, const QString& summary, const QString& ifNone);
    void rebuild();

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] const Wording& wording() const { return m_workspace.openCase.wording(); }
    /// Beside the heading, for links.
    [[nodiscard]] QBoxLayout* headingRow() const { return m_heading; }

private:
    [[nodiscard]] std::optional<std::size_t> openEntry() const;
    QWidget* makeLine(const Entry& entry);

    Workspace& m_workspace;
    QBoxLayout* m_heading;
    QLabel* m_summary;
    QBoxLayout* m_column;
    std::vector<Entry> m_entries;
    QString m_ifNone;
    std::string m_openKey;
    std::string m_passedKey;
    std::size_t m_shown;
};

} // namespace plumbline::ui
