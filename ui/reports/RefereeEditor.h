#pragma once

#include "core/report/RefereeDraft.h"

#include <QWidget>

#include <functional>

class QListWidget;
class QListWidgetItem;
class QPushButton;
class QStackedWidget;

namespace caveat {

class Label;
class PointForm;
class TypingSaver;
class Workspace;

/// The parts of the user's referee report in a list, and the wording of the one chosen.
class RefereeEditor : public QWidget
{
    Q_OBJECT

public:
    explicit RefereeEditor(Workspace &workspace);

    /// Call after every change to the paper.
    void showFindings(const Findings &findings);

signals:
    /// The user chose the part of the report that begins with these words.
    void partChosen(const QString &words);

private:
    /// The opening, the strengths or the closing.
    struct FreeText;
    /// What a row of the list stands for; nothing, if it heads a group.
    struct Part
    {
        const FreeText *text = nullptr;
        PointKey point;

        bool operator==(const Part &) const = default;
    };

    static const std::array<FreeText, 3> &freeTexts();
    QWidget *makeTextPage();
    void connectPointForm();
    void fillList();
    QListWidgetItem *addRow(const QString &text, const Part &part);
    void addPointRow(const RefereePoint &point);
    void choose(int row);
    void showCurrent();

    RefereeEdits edits() const;
    void storeText(const std::optional<QString> &text, const QString &typedField);
    /// Stores what `change` makes of the edits and the current point.
    void editPoint(const QString &description, const std::function<RefereeEdits(const RefereePoint &)> &change,
                   const QString &typedField = {});

    Workspace &m_workspace;
    Findings m_findings;
    RefereeDraft m_draft;
    QList<Part> m_rows;
    Part m_current;

    QListWidget *m_list;
    QStackedWidget *m_pages;
    PointForm *m_form;
    Label *m_textHint = nullptr;
    TypingSaver *m_textSaver = nullptr;
    QPushButton *m_resetText = nullptr;
};

} // namespace caveat
