#include "app/NumbersCommand.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/fit/FitText.h"

namespace caveat {

Expected<> runNumbersFit(const QStringList &words)
{
    CalculatorArguments arguments(u"numbers fit"_s,
                                  Tr::tr("Finds the 2×2 tables that give a paper's scores. Give each score with the "
                                         "digits that are printed, such as 0.80 or 96.91%."));
    arguments.addField(u"positives"_s, u"N"_s, Tr::tr("Cases with the condition."));
    arguments.addField(u"negatives"_s, u"N"_s, Tr::tr("Cases without it."));
    arguments.addField(u"total"_s, u"N"_s, Tr::tr("All cases, if the class sizes are unknown."));
    for (const Measure measure : fitMeasures)
        arguments.addField(fieldOf(measure), u"X"_s, Tr::tr("The reported %1.").arg(namesOf(measure).inSentence));
    arguments.addField(u"averaged"_s, u"folds|classes"_s, Tr::tr("The scores are means over folds or classes."));
    arguments.addField(u"tolerance-units"_s, u"N"_s, Tr::tr("The error allowed in each last digit; 0.5 is rounding."));
    if (const Expected<> read = arguments.read(words, 0, 0); !read)
        return failure(read.error());
    const FromFields<FitInput> input = readFitInput(arguments.fields());
    if (!input)
        return failure(input.error());
    const FitResult result = checkFit(*input);
    arguments.print(explainFit(*input, result), fitJson(*input, result));
    return {};
}

} // namespace caveat
