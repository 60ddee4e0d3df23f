#include "app/Commands.h"
#include "app/Console.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QApplication>

#include <memory>

namespace caveat {
namespace {

enum class Needs { Console, Painting };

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
    {"import", runImport, QT_TRANSLATE_NOOP("caveat::Tr", "Add papers to a project")},
    {"list", runList, QT_TRANSLATE_NOOP("caveat::Tr", "List a project's papers")},
    {"answer", runAnswer, QT_TRANSLATE_NOOP("caveat::Tr", "Store answers")},
    {"summary", runSummary, QT_TRANSLATE_NOOP("caveat::Tr", "Show the flags and queries of an appraisal")},
    {"screen", runScreen, QT_TRANSLATE_NOOP("caveat::Tr", "Find what each of many papers reports")},
    {"numbers", runNumbers, QT_TRANSLATE_NOOP("caveat::Tr", "Check the numbers that a paper reports")},
    // clang-format on
};

int runCommand(const Command &command, int &argc, char **argv)
{
    std::unique_ptr<QCoreApplication> application;
    if (command.needs == Needs::Painting) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = std::make_unique<QApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    const Expected<> outcome = command.run(QCoreApplication::arguments().mid(2));
    if (!outcome)
        printError(outcome.error().message);
    return outcome ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace
} // namespace caveat

int main(int argc, char **argv)
{
    using namespace caveat;
    QCoreApplication::setOrganizationName(u"caveat"_s);
    QCoreApplication::setApplicationName(u"caveat"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(CAVEAT_VERSION));

    const std::string_view first = argc > 1 ? argv[1] : "";
    for (const Command &command : commands) {
        if (first == command.name)
            return runCommand(command, argc, argv);
    }
    return EXIT_FAILURE;
}
