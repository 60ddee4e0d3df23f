#include "tests/support/Library.h"

#include "core/checklist/Catalogue.h"
#include "core/workspace/Appraising.h"
#include "tests/support/Testing.h"

namespace caveat::test {

QString madeUpWords(QRandomGenerator &random, int count)
{
    static const QStringList vocabulary = [] {
        const QStringList syllables =
            u"car di o my pa thy neu ral net work pre dic tion val ve sten os is ar te ry fib ril la"_s.split(u' ');
        QStringList made;
        for (qsizetype i = 0; i < 50'000; ++i) {
            made << QString();
            for (qsizetype rest = i + syllables.size(); rest > 0; rest /= syllables.size())
                made.last() += syllables.at(rest % syllables.size());
        }
        return made;
    }();
    QStringList words;
    for (int i = 0; i < count; ++i)
        words << vocabulary.at(qsizetype(std::pow(double(vocabulary.size()), random.generateDouble())) - 1);
    return words.join(u' ');
}

QByteArray risRecord(const Citation &citation, const QString &abstract)
{
    QString record = u"TY  - JOUR\n"_s;
    const auto add = [&](const char *tag, const QString &value) {
        if (!value.isEmpty())
            record += QLatin1StringView(tag) + "  - "_L1 + value + u'\n';
    };
    add("TI", citation.title);
    for (const QString &author : citation.authors)
        add("AU", author);
    add("PY", citation.year ? QString::number(*citation.year) : QString());
    add("T2", citation.journal);
    add("DO", citation.doi);
    add("AB", abstract);
    return record.toUtf8() + "ER  - \n\n";
}

QByteArray madeUpExport(int records)
{
    QRandomGenerator random(1);
    QByteArray bytes;
    for (int i = 0; i < records; ++i) {
        Citation citation{
            madeUpWords(random, 12), {}, 2000 + i % 25, madeUpWords(random, 2), u"10.5555/made.%1"_s.arg(i)};
        for (int author = 0; author < 6; ++author)
            citation.authors << u"M%1, A.B."_s.arg(madeUpWords(random, 1));
        QByteArray more = "VL  - 12\nIS  - 3\nSP  - 101\nEP  - 109\n";
        for (int keyword = 0; keyword < 6; ++keyword)
            more += "KW  - " + madeUpWords(random, 2).toUtf8() + '\n';
        bytes += risRecord(citation, madeUpWords(random, 200)).replace("ER  - ", more + "ER  - ");
    }
    return bytes;
}

ImportTally importFiles(Workspace &workspace, const QStringList &paths)
{
    Import import(workspace);
    for (const QString &path : paths) {
        const PreparedImport prepared = prepareImport(path).value();
        if (const auto *file = std::get_if<PreparedFile>(&prepared)) {
            import.add(*file);
            continue;
        }
        for (const Reference &reference : std::get<PreparedReferences>(prepared).references)
            import.add(reference);
    }
    import.finish();
    return import.takeTally();
}

void storeAnswers(Workspace &workspace, const Reviewer &reviewer, const PaperId &paper, const char *checklist,
                  const QString &answers, ResultId result)
{
    const ChecklistId id{QString::fromLatin1(checklist)};
    const ReviewId review{reviewer.id, workspace.listed(paper).latestRound()};
    Edit step = beginning(workspace.paper(paper), review, {findChecklist(builtInChecklists(), id)});
    for (const QString &answer : answers.split(u' ', Qt::SkipEmptyParts))
        step.changes.append(
            {paper, Answer{{{review, id}, {answer.section(u'=', 0, 0)}, result}, {answer.section(u'=', 1)}}});
    workspace.record(step, reviewer);
}

QString randomAnswers(const char *checklist, QRandomGenerator &random)
{
    QStringList pairs;
    for (const Item &item : findChecklist(builtInChecklists(), {QString::fromLatin1(checklist)})->items) {
        if (random.bounded(40) > 0)
            pairs << item.id.text + u'='
                         + item.options.at(random.bounded(3) > 0 ? 0 : random.bounded(item.options.size())).id.text;
    }
    return pairs.join(u' ');
}

ScratchLibrary::ScratchLibrary()
{
    reopen();
}

void ScratchLibrary::reopen()
{
    workspace.reset();
    workspace = Workspace::open(folder.filePath(u"review.caveat"_s), user, IfMissing::Create).value();
}

QString ScratchLibrary::file(const char *name, const QByteArray &bytes) const
{
    return written(folder.filePath(QString::fromUtf8(name)), bytes);
}

QStringList ScratchLibrary::titles() const
{
    QStringList listed;
    for (const PaperId &id : workspace->papers())
        listed << workspace->listed(id).citation.title;
    return listed;
}

} // namespace caveat::test
