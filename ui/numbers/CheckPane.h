#pragma once

#include "core/workspace/Workspace.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace caveat {

class Banner;
class Label;
class ToolPage;

/// A tool's page, with all that ties it to a paper: saving as the user types, the passage, and the flag.
class CheckPane : public QWidget
{
    Q_OBJECT

public:
    /// Where inputs came from, if they were not typed.
    struct Source
    {
        std::optional<Quote> quote;
        QString caution; ///< while it is set, the inputs are unconfirmed and are not saved
    };

    CheckPane(Workspace &workspace, ToolPage *page, const QString &title, const QString &purpose);
    ~CheckPane() override;

    /// Shows what was last on the page for that paper, or else its latest check.
    void setPaper(const PaperId &paper);
    void open(const CheckId &check);
    /// Starts another check, leaving the last one saved.
    void begin(const QJsonObject &inputs = {}, const Source &source = {});

    CheckId shownCheck() const { return m_draft.id; }
    const Source &source() const { return m_draft.source; }

signals:
    void shownCheckChanged();
    void quoteRequested(const caveat::Quote &quote);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    struct Draft
    {
        CheckId id = CheckId::create();
        QJsonObject inputs;
        QString name;
        Source source;
        bool isUnsaved = false;
    };

    QLayout *makeFooter();
    std::optional<SavedCheck> storedCheck(const CheckId &id) const;
    const Remark *storedFlag() const;
    std::optional<SavedCheck> currentCheck() const;
    std::optional<Remark> currentFlag() const;

    void show(const Draft &draft);
    void showStored(const CheckId &id);
    void followWorkspace();
    void followPage();
    void noteEdit();
    void save();
    void confirm();
    void flag();
    void remove();
    void refresh();
    void refreshSource();
    QString stateText() const;

    QPointer<Workspace> m_workspace;
    ToolPage *m_page;
    PaperId m_paper;
    Draft m_draft;
    std::map<PaperId, Draft> m_otherDrafts;
    std::optional<SavedCheck> m_stored;    ///< as last seen in the workspace
    std::optional<QJsonObject> m_restored; ///< until the user edits; a page may publish these late
    std::optional<Severity> m_chosenSeverity;
    bool m_isRestoring = false;
    QTimer m_saveDelay;

    Banner *m_sourceBanner;
    QLineEdit *m_name = nullptr;
    Label *m_state = nullptr;
    QPushButton *m_remove = nullptr;
    QComboBox *m_severity = nullptr;
    QPushButton *m_flag = nullptr;
};

} // namespace caveat
