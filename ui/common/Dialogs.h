#pragma once

#include <QStringList>

class QPrinter;
class QWidget;

namespace caveat {

/// The system's dialogs, behind an interface so that tests can answer them. Empty means cancelled.
class Dialogs
{
public:
    virtual ~Dialogs() = default;

    virtual QStringList openFiles(QWidget *parent, const QString &title, const QString &filter);
    virtual QString openFile(QWidget *parent, const QString &title, const QString &filter);
    /// A name typed without an extension gets that of the chosen filter.
    virtual QString saveFile(QWidget *parent, const QString &title, const QString &suggestedName,
                             const QString &filter);
    virtual bool confirm(QWidget *parent, const QString &question, const QString &acceptText);
    virtual bool choosePrinter(QWidget *parent, QPrinter &printer);
    /// Opens a file in the program that the system has for it.
    virtual void showFile(const QString &path);
};

} // namespace caveat
