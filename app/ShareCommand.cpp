#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/workspace/Lookup.h"

#include <QDir>

namespace caveat {
namespace {

Expected<> checkShareArguments(const Arguments &arguments)
{
    if (arguments.isSet(u"all"_s) == (arguments.positionalArguments().size() > 1))
        return failure(Tr::tr("Either name the papers to share, or give --all."));
    if (!arguments.value(u"output"_s).endsWith(".caveat"_L1, Qt::CaseInsensitive))
        return failure(Tr::tr("Name the copy with -o FILE.caveat."));
    if (arguments.isSet(u"blind"_s) && arguments.isSet(u"private-notes"_s))
        return failure(Tr::tr("A blind copy cannot hold private notes."));
    return {};
}

} // namespace

Expected<> runShare(const QStringList &words)
{
    Arguments arguments(u"share PROJECT PAPER...|--all -o FILE.caveat"_s,
                        Tr::tr("Writes a project for a colleague, who answers in it and sends it back."));
    arguments.addOptions({
        {{u"o"_s, u"output"_s}, Tr::tr("The file to write."), u"FILE.caveat"_s},
        {u"all"_s, Tr::tr("Every paper in the library.")},
        {u"blind"_s, Tr::tr("Leave out everyone's answers, flags, verdicts and checks.")},
        {u"no-documents"_s, Tr::tr("Leave out the papers' files.")},
        {u"private-notes"_s, Tr::tr("Include private notes.")},
    });
    const auto workspace = arguments.read(words, 1, Arguments::anyNumber)
                               .and_then([&] { return checkShareArguments(arguments); })
                               .and_then([&] { return openAsCurrentUser(arguments.positionalArguments().first()); });
    if (!workspace)
        return failure(workspace.error());

    ShareOptions options{.papers = arguments.isSet(u"all"_s) ? (*workspace)->papers() : QList<PaperId>(),
                         .blind = arguments.isSet(u"blind"_s),
                         .documents = !arguments.isSet(u"no-documents"_s),
                         .privateNotes = arguments.isSet(u"private-notes"_s)};
    for (const QString &named : arguments.positionalArguments().mid(1)) {
        const Expected<PaperId> paper = lookUpPaper(**workspace, named);
        if (!paper)
            return failure(paper.error());
        if (!options.papers.contains(*paper))
            options.papers << *paper;
    }
    const QString path = arguments.value(u"output"_s);
    return (*workspace)->share(path, options).result().map([&] {
        printLine(Tr::tr("%1 holds %n paper(s).", nullptr, static_cast<int>(options.papers.size()))
                      .arg(QDir::toNativeSeparators(path)));
    });
}

} // namespace caveat
