#pragma once

#include "tests/bench/Timing.h"
#include "tests/support/Colleague.h"
#include "tests/ui/library/LibraryApp.h"

#include <QSettings>

namespace caveat::test {

/// Projects of 10, 500 and 5,000 papers. A tenth have a real PDF, and each has 100 answers.
class LargeProjects
{
public:
    static constexpr std::array sizes{10, 500, 5000};
    static Reviewer user() { return {ReviewerId::fromString(u"11111111-1111-4111-8111-111111111111"), u"Ana"_s}; }

    /// Made on first use. Set CAVEAT_BENCH_PROJECTS to keep them from one run to the next.
    static QString path(int papers)
    {
        static const QTemporaryDir scratch;
        QString path =
            QDir(qEnvironmentVariable("CAVEAT_BENCH_PROJECTS", scratch.path())).filePath(u"%1.caveat"_s.arg(papers));
        if (!QFileInfo::exists(path))
            make(path, papers);
        return path;
    }

    /// Shows its library, and waits until that has been indexed.
    static void open(LibraryApp &app, const QString &project)
    {
        app.workspace().setUser(user());
        app.window->openFiles({project});
        app.showScreen(u"Library"_s);
        const LibraryIndex *index = app.window->findChild<LibraryIndex *>();
        reportWait("Flags and progress of every paper", {}, [&] { return index->papersToRead() == 0; });
    }

private:
    static void make(const QString &project, int papers)
    {
        const QTemporaryDir scratch;
        Colleague author(project, user());
        importFiles(*author, {written(scratch.filePath(u"search.ris"_s), madeUpExport(papers))});
        const QFileInfoList pdfs = QDir(sharedPath(u"papers/pdf"_s)).entryInfoList(QDir::Files);
        QRandomGenerator random(5);
        int count = 0;
        for (const PaperId &paper : author->papers()) {
            Edit step = beginning(author->paper(paper), {user().id},
                                  {builtIn(u"robust-ml"_s), builtIn(u"prime"_s), builtIn(u"claim"_s)});
            if (count < papers / 10) {
                const QByteArray bytes = contentsOf(pdfs.at(count % pdfs.size()).filePath());
                step.documents << withHash(
                    {u"paper.pdf"_s, DocumentFormat::Pdf, bytes + "\n%" + QByteArray::number(count)});
                step.changes.append({paper, Attachment{{1, step.documents.first().hash}, u"paper.pdf"_s}});
            }
            const qsizetype full = step.changes.size() + 100;
            for (const ChecklistPtr &checklist : std::as_const(step.checklists)) {
                for (const Item &item : checklist->items.mid(0, full - step.changes.size()))
                    step.changes.append({paper, Answer{{{{user().id}, checklist->id}, item.id},
                                                       item.options.at(random.bounded(2) * random.bounded(3)).id,
                                                       madeUpWords(random, random.bounded(4) == 0 ? 15 : 0)}});
            }
            author->record(step, user());
            if (++count % 50 == 0)
                author.file();
        }
    }
};

} // namespace caveat::test
