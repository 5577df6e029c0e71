#pragma once

#include "ui/kit/sheet.h"
#include "ui/model/people_model.h"

#include <functional>
#include <optional>

namespace gavestan {

/// Puts a person in a chair or, given nobody, leaves it to a bot.
using SeatPerson = std::function<void(const std::optional<Person>&)>;

/// Asks who sits in a chair: somebody remembered, somebody new, or a bot.
class SitterSheet : public Sheet {
    Q_OBJECT

public:
    SitterSheet(PeopleModel& people, const SeatPerson& seat, QWidget* parent);
};

/// Asks for a name and a portrait, remembers them, and seats that person.
class NewPersonSheet : public Sheet {
    Q_OBJECT

public:
    NewPersonSheet(PeopleModel& people, const SeatPerson& seat, QWidget* parent);
};

} // namespace gavestan
