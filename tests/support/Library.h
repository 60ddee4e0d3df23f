#pragma once

#include "core/workspace/Importing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

namespace caveat::test {

/// One RIS record. Fields that are empty are left out.
QByteArray risRecord(const Citation &citation, const QString &abstract = {});

/// Words from a vocabulary of 50,000, the first far commoner than the last, as in real text.
QString madeUpWords(QRandomGenerator &random, int count);

/// An export of that many made-up papers, each with authors, keywords and an abstract of the usual length.
QByteArray madeUpExport(int records);

/// Reads the files and imports them in one step.
ImportTally importFiles(Workspace &workspace, const QStringList &paths);

/// Stores answers, given as "ITEM=ANSWER ITEM=ANSWER", on a built-in checklist.
void storeAnswers(Workspace &workspace, const Reviewer &reviewer, const PaperId &paper, const char *checklist,
                  const QString &answers, ResultId result = {});

/// For `storeAnswers`. The first answer of each item is the likeliest, and a few items are left open.
QString randomAnswers(const char *checklist, QRandomGenerator &random);

/// An empty project in a folder of its own.
struct ScratchLibrary
{
    ScratchLibrary();
    /// Saves, closes and opens again, so that no paper is in memory.
    void reopen();
    /// Writes a file in the folder and gives its path.
    QString file(const char *name, const QByteArray &bytes) const;
    QStringList titles() const;

    QTemporaryDir folder;
    Reviewer user{ReviewerId::create(), QStringLiteral("Ana")};
    std::unique_ptr<Workspace> workspace;
};

} // namespace caveat::test
