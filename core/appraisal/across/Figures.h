#pragma once

#include "core/base/Ids.h"

#include <QList>

#include <map>
#include <set>

// The figures across papers as plain data, with their words translated.
namespace caveat {

/// What a light or a stretch of a bar stands for, in the order of legends and bars.
enum class FigureMark { Met, Partial, Unknown, Unmet, Critical, Major, Minor, Excluded, Unanswered };

/// The words for each mark that a figure may use.
using MarkKey = std::map<FigureMark, QString>;

struct TrafficLights
{
    struct Column
    {
        QString name;
        bool isOverall = false;
        QList<FigureMark> marks; ///< one for each row
    };
    struct Group
    {
        QString name;
        QList<Column> columns;
    };

    QString title;
    QString caption;
    QStringList rows;
    QList<Group> groups;
    MarkKey key;
    /// False where the columns are sections, and each light only the least favourable answer in one.
    bool showsJudgements = false;
};

struct ShareBars
{
    struct Bar
    {
        QString name;
        bool isOverall = false;
        std::map<FigureMark, int> counts;
        int total = 0; ///< the bar's full length, which the counts need not fill
        QString tail;  ///< as "12 of 20"
    };
    struct Group
    {
        QString name;
        QList<Bar> bars;
    };

    QString title;
    QString caption;
    QList<Group> groups;
    MarkKey key;
};

/// For a screen reader: a line for each row or bar.
QString inWords(const TrafficLights &lights);
QString inWords(const ShareBars &bars);

} // namespace caveat
