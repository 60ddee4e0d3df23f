#pragma once

#include "core/workspace/LibraryIndex.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace caveat {

/// The search field, and the choices of tag, flag and progress.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    FilterBar(Workspace &workspace, LibraryIndex &library);

    PaperFilter filter() const;
    void clear();
    /// Lists the tags and flagged points that there are now.
    void refreshChoices();

signals:
    void changed();

private:
    QComboBox *makeChoice(const char *name, const QString &accessibleName, const QStringList &fixedEntries);
    void announce();

    Workspace &m_workspace;
    LibraryIndex &m_library;
    QLineEdit *m_search;
    QComboBox *m_tag;
    QComboBox *m_flags;
    QComboBox *m_progress;
    QPushButton *m_clear;
};

} // namespace caveat
