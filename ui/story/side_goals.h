#pragma once

#include "ui/progress/story.h"

namespace gavestan::tale {

// What a stop can ask that partners must talk over.

// Bandida
Goal bothLasso();
Goal bothGetAFineCow();
Goal loseNoFineCow();
Goal getAGoldenCowUnderTheRainbow();
Goal getPlainCows(int count);
Goal getNoWorthlessCow();
Goal leaveACowForABetterDay();
Goal leaveAFineCowForTheRain();

// Unexploded Cow
Goal everybodyWinsARound();
Goal winWithEverybodysHelp();
Goal nobodyBlowsUp();
Goal spareEachOther();
Goal tieWithAPartner();
Goal clearTheWayForAPartner();
Goal winRoundsInARow(int count);
Goal winARoundWithExactly(int total);
Goal winRoundsIn(Weather weather, int count);
Goal winInKindsOfWeather(int count);

} // namespace gavestan::tale
