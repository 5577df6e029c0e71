<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Bandida</name>
    <message numerus="yes">
        <source>%1 lets it go, so %2 gets %Ln point(s).</source>
        <translation>
            <numerusform>%1 lets it go, so %2 gets %Ln point.</numerusform>
            <numerusform>%1 lets it go, so %2 gets %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lassos it from %2, and gets %Ln point(s)!</source>
        <translation>
            <numerusform>%1 lassos it from %2, and gets %Ln point!</numerusform>
            <numerusform>%1 lassos it from %2, and gets %Ln points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no lasso left, so %2 gets %Ln point(s).</source>
        <translation>
            <numerusform>%1 has no lasso left, so %2 gets %Ln point.</numerusform>
            <numerusform>%1 has no lasso left, so %2 gets %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s)</source>
        <translation>
            <numerusform>%Ln cow</numerusform>
            <numerusform>%Ln cows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought home %Ln golden cow(s).</source>
        <translation>
            <numerusform>Brought home %Ln golden cow.</numerusform>
            <numerusform>Brought home %Ln golden cows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lassoed %Ln stolen cow(s).</source>
        <translation>
            <numerusform>Lassoed %Ln stolen cow.</numerusform>
            <numerusform>Lassoed %Ln stolen cows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scored %Ln point(s) in one game.</source>
        <translation>
            <numerusform>Scored %Ln point in one game.</numerusform>
            <numerusform>Scored %Ln points in one game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A lasso costs nothing, and brings you %Ln point(s).</source>
        <translation>
            <numerusform>A lasso costs nothing, and brings you %Ln point.</numerusform>
            <numerusform>A lasso costs nothing, and brings you %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %Ln cow(s) left to steal, so you have a lasso to spare.</source>
        <translation>
            <numerusform>%1 has only %Ln cow left to steal, so you have a lasso to spare.</numerusform>
            <numerusform>%1 has only %Ln cows left to steal, so you have a lasso to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each lasso works once. You have %Ln lasso(s) for the whole game.</source>
        <translation>
            <numerusform>Each lasso works once. You have %Ln lasso for the whole game.</numerusform>
            <numerusform>Each lasso works once. You have %Ln lassos for the whole game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Starts with %Ln point(s).</source>
        <translation>
            <numerusform>Starts with %Ln point.</numerusform>
            <numerusform>Starts with %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s) each</source>
        <translation>
            <numerusform>%Ln cow each</numerusform>
            <numerusform>%Ln cows each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lasso(s) each</source>
        <translation>
            <numerusform>%Ln lasso each</numerusform>
            <numerusform>%Ln lassos each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lassos it from you, and gets %Ln point(s)!</source>
        <translation>
            <numerusform>%1 lassos it from you, and gets %Ln point!</numerusform>
            <numerusform>%1 lassos it from you, and gets %Ln points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is yours: you get %Ln point(s).</source>
        <translation>
            <numerusform>It is yours: you get %Ln point.</numerusform>
            <numerusform>It is yours: you get %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lasso it from %1, and get %Ln point(s)!</source>
        <translation>
            <numerusform>You lasso it from %1, and get %Ln point!</numerusform>
            <numerusform>You lasso it from %1, and get %Ln points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You do not lasso it, so %1 gets %Ln point(s).</source>
        <translation>
            <numerusform>You do not lasso it, so %1 gets %Ln point.</numerusform>
            <numerusform>You do not lasso it, so %1 gets %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the snow a lasso is free, and this one brings you %Ln point(s).</source>
        <translation>
            <numerusform>In the snow a lasso is free, and this one brings you %Ln point.</numerusform>
            <numerusform>In the snow a lasso is free, and this one brings you %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today it is worth %Ln point(s).</source>
        <translation>
            <numerusform>Today it is worth %Ln point.</numerusform>
            <numerusform>Today it is worth %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would come back in %Ln day(s), worth %1. That day&apos;s weather: %2.</source>
        <translation>
            <numerusform>It would come back in %Ln day, worth %1. That day&apos;s weather: %2.</numerusform>
            <numerusform>It would come back in %Ln days, worth %1. That day&apos;s weather: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cow keeps the %Ln point(s) that it was worth on the day that it was won.</source>
        <translation>
            <numerusform>This cow keeps the %Ln point that it was worth on the day that it was won.</numerusform>
            <numerusform>This cow keeps the %Ln points that it was worth on the day that it was won.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ropes slip in the rain, so %1 gets %Ln point(s).</source>
        <translation>
            <numerusform>Ropes slip in the rain, so %1 gets %Ln point.</numerusform>
            <numerusform>Ropes slip in the rain, so %1 gets %Ln points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each lasso works once. Your side shares %Ln lasso(s), so talk before you throw one.</source>
        <translation>
            <numerusform>Each lasso works once. Your side shares %Ln lasso, so talk before you throw one.</numerusform>
            <numerusform>Each lasso works once. Your side shares %Ln lassos, so talk before you throw one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gavestan</name>
    <message numerus="yes">
        <source>%1, %Ln chair(s)</source>
        <translation>
            <numerusform>%1, %Ln chair</numerusform>
            <numerusform>%1, %Ln chairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) so far</source>
        <translation>
            <numerusform>%Ln move so far</numerusform>
            <numerusform>%Ln moves so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln clover(s)</source>
        <translation>
            <numerusform>%Ln clover</numerusform>
            <numerusform>%Ln clovers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln star</numerusform>
            <numerusform>%Ln stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln day in a row</numerusform>
            <numerusform>%Ln days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your longest run: %Ln day(s)</source>
        <translation>
            <numerusform>Your longest run: %Ln day</numerusform>
            <numerusform>Your longest run: %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) solved</source>
        <translation>
            <numerusform>%Ln puzzle solved</numerusform>
            <numerusform>%Ln puzzles solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lasso %Ln stolen cow(s).</source>
        <translation>
            <numerusform>Lasso %Ln stolen cow.</numerusform>
            <numerusform>Lasso %Ln stolen cows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring home %Ln golden cow(s).</source>
        <translation>
            <numerusform>Bring home %Ln golden cow.</numerusform>
            <numerusform>Bring home %Ln golden cows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %Ln point(s) in one game of Bandida.</source>
        <translation>
            <numerusform>Score %Ln point in one game of Bandida.</numerusform>
            <numerusform>Score %Ln points in one game of Bandida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln pile(s) with a Defuser.</source>
        <translation>
            <numerusform>Save %Ln pile with a Defuser.</numerusform>
            <numerusform>Save %Ln piles with a Defuser.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Blow up %Ln rival pile(s).</source>
        <translation>
            <numerusform>Blow up %Ln rival pile.</numerusform>
            <numerusform>Blow up %Ln rival piles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win a challenge against a hand that could have been %Ln higher.</source>
        <translation>
            <numerusform>Win a challenge against a hand that could have been %Ln higher.</numerusform>
            <numerusform>Win a challenge against a hand that could have been %Ln higher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of Bandida.</source>
        <translation>
            <numerusform>Win %Ln game of Bandida.</numerusform>
            <numerusform>Win %Ln games of Bandida.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of Unexploded Cow.</source>
        <translation>
            <numerusform>Win %Ln game of Unexploded Cow.</numerusform>
            <numerusform>Win %Ln games of Unexploded Cow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln game(s) with other people.</source>
        <translation>
            <numerusform>Play %Ln game with other people.</numerusform>
            <numerusform>Play %Ln games with other people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve the puzzles of %Ln day(s) in a row.</source>
        <translation>
            <numerusform>Solve the puzzles of %Ln day in a row.</numerusform>
            <numerusform>Solve the puzzles of %Ln days in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solve %Ln puzzle(s).</source>
        <translation>
            <numerusform>Solve %Ln puzzle.</numerusform>
            <numerusform>Solve %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %Ln star(s) in the Journey.</source>
        <translation>
            <numerusform>Earn %Ln star in the Journey.</numerusform>
            <numerusform>Earn %Ln stars in the Journey.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln game(s).</source>
        <translation>
            <numerusform>Play %Ln game.</numerusform>
            <numerusform>Play %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play on %Ln different day(s).</source>
        <translation>
            <numerusform>Play on %Ln different day.</numerusform>
            <numerusform>Play on %Ln different days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %Ln point(s) or more</source>
        <translation>
            <numerusform>Win by %Ln point or more</numerusform>
            <numerusform>Win by %Ln points or more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %Ln cow(s) or more</source>
        <translation>
            <numerusform>Win by %Ln cow or more</numerusform>
            <numerusform>Win by %Ln cows or more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln clover(s)</source>
        <translation>
            <numerusform>Play with %Ln clover</numerusform>
            <numerusform>Play with %Ln clovers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s), printed on both sides</source>
        <translation>
            <numerusform>%Ln sheet, printed on both sides</numerusform>
            <numerusform>%Ln sheets, printed on both sides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the sun</source>
        <translation>
            <numerusform>Win %Ln challenge in the sun</numerusform>
            <numerusform>Win %Ln challenges in the sun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the rain</source>
        <translation>
            <numerusform>Win %Ln challenge in the rain</numerusform>
            <numerusform>Win %Ln challenges in the rain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the heat</source>
        <translation>
            <numerusform>Win %Ln challenge in the heat</numerusform>
            <numerusform>Win %Ln challenges in the heat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the wind</source>
        <translation>
            <numerusform>Win %Ln challenge in the wind</numerusform>
            <numerusform>Win %Ln challenges in the wind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the snow</source>
        <translation>
            <numerusform>Win %Ln challenge in the snow</numerusform>
            <numerusform>Win %Ln challenges in the snow</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) under thunder</source>
        <translation>
            <numerusform>Win %Ln challenge under thunder</numerusform>
            <numerusform>Win %Ln challenges under thunder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) under the rainbow</source>
        <translation>
            <numerusform>Win %Ln challenge under the rainbow</numerusform>
            <numerusform>Win %Ln challenges under the rainbow</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnexplodedCow</name>
    <message numerus="yes">
        <source>%1 draws %Ln card(s).</source>
        <translation>
            <numerusform>%1 draws %Ln card.</numerusform>
            <numerusform>%1 draws %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s)</source>
        <translation>
            <numerusform>%Ln cow</numerusform>
            <numerusform>%Ln cows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Blew up %Ln rival pile(s).</source>
        <translation>
            <numerusform>Blew up %Ln rival pile.</numerusform>
            <numerusform>Blew up %Ln rival piles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln pile(s) with a Defuser.</source>
        <translation>
            <numerusform>Saved %Ln pile with a Defuser.</numerusform>
            <numerusform>Saved %Ln piles with a Defuser.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You will probably lose, but you get to draw %Ln new card(s).</source>
        <translation>
            <numerusform>You will probably lose, but you get to draw %Ln new card.</numerusform>
            <numerusform>You will probably lose, but you get to draw %Ln new cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That would make %1, and keep %Ln card(s) for the next challenge.</source>
        <translation>
            <numerusform>That would make %1, and keep %Ln card for the next challenge.</numerusform>
            <numerusform>That would make %1, and keep %Ln cards for the next challenge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to collect %Ln cow(s) wins the game.</source>
        <translation>
            <numerusform>The first to collect %Ln cow wins the game.</numerusform>
            <numerusform>The first to collect %Ln cows wins the game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the lowest Bomb, and the best pile that it leaves standing. You need %Ln card(s).</source>
        <translation>
            <numerusform>Find the lowest Bomb, and the best pile that it leaves standing. You need %Ln card.</numerusform>
            <numerusform>Find the lowest Bomb, and the best pile that it leaves standing. You need %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You draw %Ln card(s).</source>
        <translation>
            <numerusform>You draw %Ln card.</numerusform>
            <numerusform>You draw %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 You need %Ln card(s).</source>
        <extracomment>A whole sentence that gives today&apos;s rule.</extracomment>
        <translation>
            <numerusform>%1 You need %Ln card.</numerusform>
            <numerusform>%1 You need %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Partners win or lose together. The first side to collect %Ln cow(s) wins.</source>
        <translation>
            <numerusform>Partners win or lose together. The first side to collect %Ln cow wins.</numerusform>
            <numerusform>Partners win or lose together. The first side to collect %Ln cows wins.</numerusform>
        </translation>
    </message>
</context>
</TS>
