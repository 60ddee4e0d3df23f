#include "core/appraisal/across/Figures.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

namespace caveat {
namespace {

QString pairText(const QString &name, const QString &value)
{
    return Tr::tr("%1: %2").arg(name, value);
}

QString wordsFor(const MarkKey &key, FigureMark mark)
{
    const auto found = key.find(mark);
    return found == key.end() ? QString() : found->second;
}

} // namespace

QString inWords(const TrafficLights &lights)
{
    QStringList lines;
    for (const TrafficLights::Group &group : lights.groups) {
        lines << group.name;
        for (qsizetype row = 0; row < lights.rows.size(); ++row) {
            QStringList cells{lights.rows.at(row)};
            for (const TrafficLights::Column &column : group.columns)
                cells << pairText(column.name, wordsFor(lights.key, column.marks.at(row)));
            lines << cells.join("; "_L1);
        }
    }
    return (lines << lights.caption).join(u'\n');
}

QString inWords(const ShareBars &bars)
{
    QStringList lines;
    for (const ShareBars::Group &group : bars.groups) {
        lines << group.name;
        for (const ShareBars::Bar &bar : group.bars) {
            QStringList cells{bar.name};
            for (const auto &[mark, count] : bar.counts)
                cells << pairText(wordsFor(bars.key, mark), QString::number(count));
            lines << (cells << bar.tail).join("; "_L1);
        }
    }
    return (lines << bars.caption).join(u'\n');
}

} // namespace caveat
