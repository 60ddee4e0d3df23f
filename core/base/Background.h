#pragma once

#include "core/base/Allocator.h"

#include <QtConcurrentRun>

#include <memory>
#include <optional>

namespace caveat {

/// Not Qt's global pool: QPainter hands parts of its work to that one and waits, so a job there can freeze the window.
QThreadPool *backgroundPool();

/// Takes what `QtConcurrent::run` does.
template <typename... Call>
auto inBackground(Call &&...call)
{
    return QtConcurrent::run(backgroundPool(), std::forward<Call>(call)...);
}

/// For something so large that freeing it would hold up the window.
template <typename T>
void discardInBackground(T large)
{
    backgroundPool()->start([held = std::make_shared<std::optional<T>>(std::move(large))] {
        held->reset();
        returnFreeMemory();
    });
}

} // namespace caveat
