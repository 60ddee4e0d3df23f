#include "app/Commands.h"
#include "app/Console.h"
#include "core/base/Background.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/base/Translations.h"

#include <QApplication>
#include <QFile>

#include <memory>

namespace caveat {
namespace {

enum class Needs { Console, Painting, Window };

struct Command
{
    const char *name;
    Expected<> (*run)(const QStringList &);
    const char *summary;
    Needs needs = Needs::Console;
};

const std::initializer_list<Command> commands{
    // clang-format off
    {"checklists", runChecklists, QT_TRANSLATE_NOOP("caveat::Tr", "List the checklists and their items")},
    {"import", runImport, QT_TRANSLATE_NOOP("caveat::Tr", "Add papers and references to a project")},
    {"list", runList, QT_TRANSLATE_NOOP("caveat::Tr", "List a project's papers")},
    {"answer", runAnswer, QT_TRANSLATE_NOOP("caveat::Tr", "Store answers")},
    {"summary", runSummary, QT_TRANSLATE_NOOP("caveat::Tr", "Show the flags and queries of an appraisal")},
    {"report", runReport, QT_TRANSLATE_NOOP("caveat::Tr", "Write a report on a paper"), Needs::Painting},
    {"screen", runScreen, QT_TRANSLATE_NOOP("caveat::Tr", "Find what each of many papers reports")},
    {"share", runShare, QT_TRANSLATE_NOOP("caveat::Tr", "Write a project for a colleague")},
    {"merge", runMerge, QT_TRANSLATE_NOOP("caveat::Tr", "Take in the work in colleagues' files")},
    {"export", runExport, QT_TRANSLATE_NOOP("caveat::Tr", "Write answers or references to a file")},
    {"numbers", runNumbers, QT_TRANSLATE_NOOP("caveat::Tr", "Check the numbers that a paper reports")},
    // clang-format on
};

Expected<> runHelp(const QStringList & /*words*/)
{
    printLine(Tr::tr("Usage: caveat [FILE...]          Opens the window on a project or on papers\n"
                     "       caveat COMMAND [options]  See caveat COMMAND --help\n"));
    for (const Command &command : commands)
        printLine(u"  %1 %2"_s.arg(QString::fromLatin1(command.name).leftJustified(11), Tr::tr(command.summary)));
    return {};
}

Expected<> runVersion(const QStringList & /*words*/)
{
    printLine("Caveat "_L1 + QCoreApplication::applicationVersion());
    return {};
}

Expected<> refuseWord(const QStringList & /*words*/)
{
    return failure(
        Tr::tr("“%1” is neither a command nor a file. See caveat --help.").arg(QCoreApplication::arguments().at(1)));
}

Expected<> refuseWindow(const QStringList & /*words*/)
{
    return failure(
        Tr::tr("There is no display to open the window on. See caveat --help for the commands that need none."));
}

/// Qt aborts without one.
bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

Command commandFor(const char *word)
{
    const std::string_view first = word ? word : "";
    for (const Command &command : commands) {
        if (first == command.name)
            return command;
    }
    if (first == "--help" || first == "-h" || first == "help")
        return {.run = runHelp};
    if (first == "--version")
        return {.run = runVersion};
    if (word && !QFile::exists(QFile::decodeName(word)))
        return {.run = refuseWord};
    return hasDisplay() ? Command{.run = runWindow, .needs = Needs::Window} : Command{.run = refuseWindow};
}

} // namespace
} // namespace caveat

int main(int argc, char **argv)
{
    using namespace caveat;
    QCoreApplication::setOrganizationName(u"caveat"_s);
    QCoreApplication::setApplicationName(u"caveat"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(CAVEAT_VERSION));

    const Command command = commandFor(argc > 1 ? argv[1] : nullptr);
    if (command.needs == Needs::Painting)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const std::unique_ptr<QCoreApplication> application = command.needs == Needs::Console
                                                              ? std::make_unique<QCoreApplication>(argc, argv)
                                                              : std::make_unique<QApplication>(argc, argv);
    // What programs read is the same in every locale.
    if (QCoreApplication::arguments().contains("--json"_L1) || QCoreApplication::arguments().contains("--csv"_L1))
        installTranslations(QLocale::English, QLocale::c());
    else
        installTranslations(savedLanguage());

    const Expected<> outcome = command.run(QCoreApplication::arguments().mid(command.needs == Needs::Window ? 1 : 2));
    if (!outcome)
        printError(outcome.error().message);
    // Work in the background, such as an export, needs the database driver, which goes with the application.
    backgroundPool()->waitForDone();
    return outcome ? EXIT_SUCCESS : EXIT_FAILURE;
}
