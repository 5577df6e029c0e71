#pragma once

#include "core/session/player.h"
#include "ui/shell/shell.h"

namespace gavestan {

struct Introduction {
    /// A guest who takes a name, or a person who changes theirs. Empty for somebody new.
    std::optional<Person> known{};
    /// A guest cannot be somebody who has another of these chairs.
    Players table{};
    /// It is given the person as they are stored, who may have another id than `known`.
    std::function<void(const Person&)> done{};
};

/// Asks for a name and a picture and, if somebody has or had that name, whether that is who they are. Nothing
/// is stored until the last answer.
void askWhoTheyAre(const Shell& shell, const Introduction& introduction);

/// The same for somebody new who has given their name already.
void introduce(const Shell& shell, const Person& newcomer, const std::function<void(const Person&)>& done);

} // namespace gavestan
