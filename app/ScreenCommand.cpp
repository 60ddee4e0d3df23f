#include "app/Commands.h"
#include "app/Console.h"
#include "app/ProgressBar.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/evidence/CueBook.h"
#include "core/exchange/ScreeningOutput.h"

#include <QQueue>
#include <QtConcurrentRun>

#include <cstdio>

namespace caveat {
namespace {

struct ScreenOptions
{
    ScreeningFormat format = ScreeningFormat::Text;
    CueBook book;
    QList<TopicId> explained;
};

struct ScreenedFile
{
    QByteArray record;
    Expected<> outcome;
};

Expected<ScreenOptions> screenOptions(const Arguments &arguments)
{
    const bool json = arguments.isSet(u"json"_s);
    const bool csv = arguments.isSet(u"csv"_s);
    if (int(json) + int(csv) + int(arguments.isSet(u"explain"_s)) > 1)
        return failure(Tr::tr("Give only one of --json, --csv and --explain."));
    Expected<CueBook> book =
        arguments.isSet(u"topics"_s) ? loadCueBook(arguments.value(u"topics"_s)) : builtInCueBook();
    if (!book)
        return failure(book.error());

    ScreenOptions options{.book = std::move(*book)};
    if (json || csv)
        options.format = json ? ScreeningFormat::Json : ScreeningFormat::Csv;
    for (const QString &id : arguments.values(u"explain"_s)) {
        if (std::ranges::count(options.book.topics, TopicId{id}, &Topic::id) == 0)
            return failure(Tr::tr("There is no topic “%1”.").arg(id));
        options.explained << TopicId{id};
    }
    return options;
}

ScreenedFile screenFile(const QString &path, const ScreenOptions &options)
{
    const Expected<Document> document = loadSourceFile(path).and_then(readDocument);
    const Expected<> outcome = document.map([](const Document &) {});
    if (!options.explained.isEmpty())
        return {document ? cueListing(path, *document, options.book, options.explained) : QByteArray(), outcome};
    const auto screening = document.map([&](const Document &read) { return screenDocument(read, options.book); });
    return {screeningRecord(options.format, options.book.topics, path, screening), outcome};
}

bool printNow(const QByteArray &bytes)
{
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stdout) == size && std::fflush(stdout) == 0;
}

/// Prints the files in the order given, while the pool works a bounded way ahead.
Expected<> screenFiles(const QStringList &files, const ScreenOptions &options)
{
    QThreadPool pool;
    const qsizetype mostPending = 8 * qsizetype(pool.maxThreadCount());
    const ProgressBar progress(files.size());
    QQueue<QFuture<ScreenedFile>> pending;
    qsizetype unread = 0;
    bool isWritable = printNow(screeningHeader(options.format, options.book.topics));
    for (qsizetype done = 0; done < files.size() && isWritable; ++done) {
        while (pending.size() < std::min(mostPending, files.size() - done))
            pending << QtConcurrent::run(&pool, screenFile, files[done + pending.size()], std::cref(options));
        progress.show(done);
        const ScreenedFile file = pending.dequeue().result();
        progress.hide();
        isWritable = printNow(file.record);
        if (!file.outcome) {
            printError(file.outcome.error().message);
            ++unread;
        }
    }
    if (!isWritable)
        return failure(Tr::tr("The output cannot be written."));
    if (unread > 0)
        return failure(Tr::tr("Files that could not be read: %1 of %2.").arg(unread).arg(files.size()));
    return {};
}

} // namespace

Expected<> runScreen(const QStringList &words)
{
    Arguments arguments(
        u"screen FILE_OR_FOLDER..."_s,
        Tr::tr("Finds what each paper states, what it says was not done, and where no passage is found."));
    arguments.addOptions({
        {u"json"_s, Tr::tr("Print a line of JSON for each paper.")},
        {u"csv"_s, Tr::tr("Print a table with a row for each paper.")},
        {u"topics"_s, Tr::tr("Use the topics and cues in this folder."), u"FOLDER"_s},
        {u"explain"_s, Tr::tr("List each sentence that a cue of this topic matches, with its score."), u"TOPIC"_s},
    });
    return arguments.read(words, 1, Arguments::anyNumber)
        .and_then([&] { return screenOptions(arguments); })
        .and_then([&](const ScreenOptions &options) -> Expected<> {
            const QStringList files = paperFilesIn(arguments.positionalArguments());
            if (files.isEmpty())
                return failure(Tr::tr("There are no papers in %1.").arg(arguments.positionalArguments().join(u", ")));
            return screenFiles(files, options);
        });
}

} // namespace caveat
