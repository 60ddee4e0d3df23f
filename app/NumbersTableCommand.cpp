#include "app/NumbersCommand.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/TwoByTwoText.h"

namespace caveat {

Expected<> runNumbersTable(const QStringList &words)
{
    CalculatorArguments arguments(u"numbers table --tp N --fp N --fn N --tn N"_s,
                                  Tr::tr("Every measure of a 2×2 table, with 95% intervals."));
    arguments.addField(u"tp"_s, u"N"_s, Tr::tr("True positives: have the condition, and were found."));
    arguments.addField(u"fp"_s, u"N"_s, Tr::tr("False positives: false alarms."));
    arguments.addField(u"fn"_s, u"N"_s, Tr::tr("False negatives: have the condition, and were missed."));
    arguments.addField(u"tn"_s, u"N"_s, Tr::tr("True negatives: rightly cleared."));
    arguments.addField(u"prevalence"_s, u"P"_s, Tr::tr("Also give PPV and NPV at this prevalence, such as 5%."));
    if (const Expected<> read = arguments.read(words, 0, 0); !read)
        return failure(read.error());
    const FromFields<TableInput> input = readTableInput(arguments.fields());
    if (!input)
        return failure(input.error());
    arguments.print(explainTable(input->table, input->prevalence), tableJson(input->table, input->prevalence));
    return {};
}

} // namespace caveat
