#pragma once

#include "ui/numbers/predictions/FileAnalysis.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QSpinBox;

namespace caveat {

class Label;

/// The user's say in how a file is read: its columns, and any choice that the file has called for.
class FileChoices : public QWidget
{
    Q_OBJECT

public:
    /// `leading` goes before the columns, on their row.
    explicit FileChoices(const QList<QWidget *> &leading);

    /// Shows the choices that led to the analysis, and the one that would get past its error.
    void present(const FileAnalysis &analysis);
    /// Forgets the last file.
    void startWith(const QString &path);
    const FileRequest &request() const { return m_request; }

signals:
    void changed();

private:
    void addColumnPickers(QHBoxLayout *row);
    void addRemedies(QHBoxLayout *row);
    QComboBox *addBox(QHBoxLayout *row, const QString &caption, const char *name,
                      const std::function<void(int)> &choose);
    void presentColumns(const TableLayout &layout);
    void presentRemedies(const FileAnalysis &analysis);

    FileRequest m_request;
    QStringList m_columnNames;
    QWidget *m_columnRow = new QWidget;
    QWidget *m_remedyRow = new QWidget;
    QComboBox *m_content = nullptr;
    QComboBox *m_outcome = nullptr;
    QComboBox *m_baseline = nullptr;
    QComboBox *m_newer = nullptr;
    QComboBox *m_a = nullptr;
    QComboBox *m_b = nullptr;
    QComboBox *m_encoding = nullptr;
    QComboBox *m_event = nullptr;
    QComboBox *m_scale = nullptr;
    QComboBox *m_decimalMark = nullptr;
    QSpinBox *m_headerRow = nullptr;
    QCheckBox *m_leaveOut = nullptr;
    Label *m_preview = nullptr;
};

} // namespace caveat
