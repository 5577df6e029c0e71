<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa">
<context>
    <name>Bandida</name>
    <message>
        <source>Cow</source>
        <translation>گاو معمولی</translation>
    </message>
    <message>
        <source>Bull</source>
        <translation>گاو نر</translation>
    </message>
    <message>
        <source>Golden cow</source>
        <translation>گاو طلایی</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>راهزن</translation>
    </message>
    <message>
        <source>Lasso it</source>
        <translation>کمند بینداز</translation>
    </message>
    <message>
        <source>Let it go</source>
        <translation>بی‌خیال</translation>
    </message>
    <message>
        <source>Steal</source>
        <translation>بدزد</translation>
    </message>
    <message>
        <source>The cows are dealt. %1 goes first.</source>
        <translation>گاوها پخش شدند. %1 شروع می‌کند.</translation>
    </message>
    <message>
        <source>%1 turns up an ordinary cow.</source>
        <translation>%1 یک گاو معمولی رو کرد.</translation>
    </message>
    <message>
        <source>%1 turns up a bull.</source>
        <translation>%1 یک گاو نر رو کرد.</translation>
    </message>
    <message>
        <source>%1 turns up a golden cow!</source>
        <translation>%1 یک گاو طلایی رو کرد!</translation>
    </message>
    <message>
        <source>%1 leaves the cow, and it goes under the pile.</source>
        <translation>%1 گاو را گذاشت برای بعد.</translation>
    </message>
    <message>
        <source>%1 leaves the bull, and it goes under the pile.</source>
        <translation>%1 گاو نر را گذاشت برای بعد.</translation>
    </message>
    <message>
        <source>%1 leaves the golden cow, and it goes under the pile.</source>
        <translation>%1 گاو طلایی را گذاشت برای بعد.</translation>
    </message>
    <message>
        <source>Last call: this cow was left once already, so %1 must steal it.</source>
        <translation>فرصت آخر! این گاو یک بار عقب افتاده؛ %1 باید بدزددش.</translation>
    </message>
    <message>
        <source>%1 steals the cow!</source>
        <translation>%1 گاو را دزدید!</translation>
    </message>
    <message>
        <source>%1 steals the bull!</source>
        <translation>%1 گاو نر را دزدید!</translation>
    </message>
    <message>
        <source>%1 steals the golden cow!</source>
        <translation>%1 گاو طلایی را دزدید!</translation>
    </message>
    <message numerus="yes">
        <source>%1 lets it go, so %2 gets %Ln point(s).</source>
        <translation>
            <numerusform>%1 بی‌خیال شد؛ %Ln امتیاز برای %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lassos it from %2, and gets %Ln point(s)!</source>
        <translation>
            <numerusform>%1 کمند انداخت و گاو %2 را گرفت: %Ln امتیاز!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no lasso left, so %2 gets %Ln point(s).</source>
        <translation>
            <numerusform>%1 دیگر کمند ندارد؛ %Ln امتیاز برای %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no cows left to turn up, and skips a turn.</source>
        <translation>گاوهای %1 تمام شده؛ نوبت نفر بعد است.</translation>
    </message>
    <message>
        <source>Standstill: every cow has been left since the last theft, so the game ends.</source>
        <translation>هیچ‌کس دیگر گاوی نمی‌دزدد؛ بازی تمام است.</translation>
    </message>
    <message>
        <source>%1&apos;s turn: lasso the cow, or let it go?</source>
        <translation>نوبت %1 است: کمند می‌اندازد یا نه؟</translation>
    </message>
    <message>
        <source>%2 stole a cow. %1, lasso it?</source>
        <translation>%2 یک گاو معمولی دزدید. %1، کمند می‌اندازی؟</translation>
    </message>
    <message>
        <source>%2 stole a bull. %1, lasso it?</source>
        <translation>%2 یک گاو نر دزدید. %1، کمند می‌اندازی؟</translation>
    </message>
    <message>
        <source>%2 stole a golden cow. %1, lasso it?</source>
        <translation>%2 گاو طلایی را دزدید. %1، کمند می‌اندازی؟</translation>
    </message>
    <message>
        <source>%1&apos;s turn: it is last call for this cow.</source>
        <translation>نوبت %1 است و فرصت آخرِ این گاو.</translation>
    </message>
    <message>
        <source>%1&apos;s turn: steal it, or leave it?</source>
        <translation>نوبت %1 است: می‌دزدد یا می‌گذارد برای بعد؟</translation>
    </message>
    <message>
        <source>%1, last call: you left this cow once, so now you must steal it.</source>
        <translation>%1، فرصت آخر است! این گاو را یک بار عقب انداختی؛ حالا باید بدزدی.</translation>
    </message>
    <message>
        <source>%1, steal the cow, or leave it?</source>
        <translation>%1، این گاو را می‌دزدی؟</translation>
    </message>
    <message>
        <source>%1, steal the bull, or leave it?</source>
        <translation>%1، گاو نر را می‌دزدی؟</translation>
    </message>
    <message>
        <source>%1, steal the golden cow, or leave it?</source>
        <translation>%1، گاو طلایی را می‌دزدی؟</translation>
    </message>
    <message>
        <source>Bandida</source>
        <translation>باندیدا</translation>
    </message>
    <message>
        <source>Steal a cow, or lasso one!</source>
        <translation>گاو بدزد، کمند بینداز!</translation>
    </message>
    <message>
        <source>Lassos</source>
        <translation>کمندها</translation>
    </message>
    <message>
        <source>Last call</source>
        <translation>فرصت آخر</translation>
    </message>
    <message>
        <source>This cow was left once already, so it must be stolen.</source>
        <translation>این گاو یک بار عقب افتاده؛ حالا باید دزدیده شود.</translation>
    </message>
    <message>
        <source>Nothing has been stolen: the choice is to steal or to leave.</source>
        <translation>هنوز کسی چیزی ندزدیده؛ یا باید دزدید، یا گذاشت برای بعد.</translation>
    </message>
    <message>
        <source>The stolen cow must first be taken back or let go.</source>
        <translation>اول تکلیف گاوِ دزدیده‌شده: کمند یا بی‌خیال؟</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Points, then cows.</extracomment>
        <translation>%1، %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln امتیاز</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s)</source>
        <translation>
            <numerusform>%Ln گاو</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are level on points, but %1 has more cows.</source>
        <translation>امتیاز %1 و %2 یکی است، ولی %1 بیشتر گاو دارد.</translation>
    </message>
    <message>
        <source>%1 and %2 are level on points and cows, but %1 got there first.</source>
        <translation>امتیاز و گاوهای %1 و %2 یکی است، ولی %1 زودتر رسید.</translation>
    </message>
    <message>
        <source>A cow that was left once must be stolen.</source>
        <translation>هر گاو فقط یک بار عقب می‌افتد.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>بگذار برای بعد</translation>
    </message>
    <message>
        <source>How many cows each player can lasso.</source>
        <translation>هر کس چند بار می‌تواند کمند بیندازد.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>کمند</translation>
    </message>
    <message>
        <source>Used lasso</source>
        <translation>کمند سوخته</translation>
    </message>
    <message>
        <source>%1&apos;s pile</source>
        <translation>دستهٔ %1</translation>
    </message>
    <message>
        <source>%1&apos;s bandit</source>
        <translation>راهزن %1</translation>
    </message>
    <message>
        <source>%1&apos;s lassos</source>
        <translation>کمندهای %1</translation>
    </message>
    <message>
        <source>%1&apos;s ranch</source>
        <translation>گاوستان %1</translation>
    </message>
    <message>
        <source>The cow turned up</source>
        <translation>گاوی که رو شده</translation>
    </message>
    <message>
        <source>On the cow</source>
        <translation>روی گاو</translation>
    </message>
    <message>
        <source>Golden touch</source>
        <translation>دست‌طلا</translation>
    </message>
    <message numerus="yes">
        <source>Brought home %Ln golden cow(s).</source>
        <translation>
            <numerusform>%Ln گاو طلایی به خانه آورده.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick rope</source>
        <translation>کمندانداز</translation>
    </message>
    <message numerus="yes">
        <source>Lassoed %Ln stolen cow(s).</source>
        <translation>
            <numerusform>%Ln گاو را با کمند گرفته.</numerusform>
        </translation>
    </message>
    <message>
        <source>Richest ranch</source>
        <translation>گاودار بزرگ</translation>
    </message>
    <message numerus="yes">
        <source>Scored %Ln point(s) in one game.</source>
        <translation>
            <numerusform>در یک بازی %Ln امتیاز آورده.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play well from here, and this wins whatever cows come up.</source>
        <translation>از اینجا خوب بازی کنی، با این حرکت حتماً می‌بری.</translation>
    </message>
    <message>
        <source>%1 has no lasso left, so this cow is safe.</source>
        <translation>%1 دیگر کمند ندارد، پس این گاو مالِ خودت می‌ماند.</translation>
    </message>
    <message>
        <source>%1 has no lasso left, so this bull is safe.</source>
        <translation>%1 دیگر کمند ندارد، پس این گاو نر مالِ خودت می‌ماند.</translation>
    </message>
    <message>
        <source>%1 has no lasso left, so this golden cow is safe.</source>
        <translation>%1 دیگر کمند ندارد، پس این گاو طلایی مالِ خودت می‌ماند.</translation>
    </message>
    <message>
        <source>Either you keep this cow, or %1 spends their last lasso on it.</source>
        <translation>یا این گاو به تو می‌رسد، یا %1 آخرین کمندش را خرجش می‌کند.</translation>
    </message>
    <message>
        <source>Either you keep this cow, or %1 spends one of their %2 lassos on it.</source>
        <translation>یا این گاو به تو می‌رسد، یا %1 یکی از %2 کمندش را خرجش می‌کند.</translation>
    </message>
    <message>
        <source>%1 could still lasso this cow, so leave it for later.</source>
        <translation>%1 هنوز کمند دارد؛ این گاو را بگذار برای بعد.</translation>
    </message>
    <message>
        <source>%1 could still lasso this bull, so leave it for later.</source>
        <translation>%1 هنوز کمند دارد؛ گاو نر را بگذار برای بعد.</translation>
    </message>
    <message>
        <source>%1 could still lasso this golden cow, so leave it for later.</source>
        <translation>%1 هنوز کمند دارد؛ گاو طلایی را بگذار برای بعد.</translation>
    </message>
    <message>
        <source>%1 can lasso every cow that you steal, so leave this one.</source>
        <translation>هر گاوی بدزدی %1 با کمند می‌گیردش؛ این یکی را بگذار برای بعد.</translation>
    </message>
    <message numerus="yes">
        <source>A lasso costs nothing, and brings you %Ln point(s).</source>
        <translation>
            <numerusform>کمند خرجی ندارد و %Ln امتیاز می‌گیری.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is %1&apos;s last cow, so there is nothing to save your lasso for.</source>
        <translation>این آخرین گاو %1 است؛ کمند دیگر به کارت نمی‌آید.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %Ln cow(s) left to steal, so you have a lasso to spare.</source>
        <translation>
            <numerusform>%1 فقط %Ln گاو دیگر دارد؛ کمند اضافه داری.</numerusform>
        </translation>
    </message>
    <message>
        <source>No cow is worth more than a golden one, so it is worth a lasso.</source>
        <translation>از گاو طلایی بهتر نداریم؛ به یک کمند می‌ارزد.</translation>
    </message>
    <message>
        <source>Lasso it, and your points go up to %1 while %2 stays on %3.</source>
        <translation>کمند بیندازی، امتیازت %1 می‌شود و %2 روی %3 می‌ماند.</translation>
    </message>
    <message>
        <source>Save your lasso: a golden cow is waiting in %1&apos;s pile.</source>
        <translation>کمندت را نگه دار: یک گاو طلایی در دستهٔ %1 منتظر است.</translation>
    </message>
    <message>
        <source>Save your lasso: a bull is waiting in %1&apos;s pile.</source>
        <translation>کمندت را نگه دار: یک گاو نر در دستهٔ %1 منتظر است.</translation>
    </message>
    <message>
        <source>Best bluff</source>
        <translation>بهترین بلوف</translation>
    </message>
    <message>
        <source>%1 drew %2&apos;s last lasso with a lesser cow, then stole a golden one.</source>
        <translation>%1 آخرین کمند %2 را سوزاند و گاو طلایی را دزدید.</translation>
    </message>
    <message>
        <source>%1 drew %2&apos;s last lasso with a lesser cow, then stole a bull.</source>
        <translation>%1 آخرین کمند %2 را سوزاند و گاو نر را دزدید.</translation>
    </message>
    <message>
        <source>Best catch</source>
        <translation>بهترین کمنداندازی</translation>
    </message>
    <message>
        <source>%1 lassoed a cow from %2.</source>
        <translation>%1 گاو %2 را با کمند گرفت.</translation>
    </message>
    <message>
        <source>%1 lassoed a bull from %2.</source>
        <translation>%1 گاو نرِ %2 را با کمند گرفت.</translation>
    </message>
    <message>
        <source>%1 lassoed a golden cow from %2.</source>
        <translation>%1 گاو طلاییِ %2 را با کمند گرفت.</translation>
    </message>
    <message>
        <source>The aim is to end with the most points in cows. You turned up a cow: steal it!</source>
        <translation>هر کس آخرِ بازی امتیاز گاوهایش بیشتر باشد می‌برد. یک گاو رو کردی؛ بدزدش!</translation>
    </message>
    <message>
        <source>Only the seat after the thief can lasso, and that is you. This cow is worth just 1, so keep your one lasso.</source>
        <translation>فقط نفرِ بعد از دزد می‌تواند کمند بیندازد: حالا تو. این گاو فقط ۱ امتیاز دارد؛ کمندت را نگه دار.</translation>
    </message>
    <message>
        <source>A bull is worth 2, but Kakoli is next, and has a lasso. Leave it for later.</source>
        <translation>گاو نر ۲ امتیاز دارد، ولی کاکلی نفر بعد است و کمند دارد. بگذارش برای بعد.</translation>
    </message>
    <message>
        <source>A golden cow is worth 3! Throw your lasso, and make it yours.</source>
        <translation>گاو طلایی ۳ امتیاز دارد! کمند بینداز و بگیرش.</translation>
    </message>
    <message>
        <source>Now a trick: steal this small cow, and see if Kakoli wastes a lasso on it.</source>
        <translation>حالا یک کلک: این گاو معمولی را بدزد، شاید کاکلی کمندش را حرامش کند.</translation>
    </message>
    <message>
        <source>Kakoli&apos;s lasso is used, so nobody can take your cows now: steal!</source>
        <translation>کمند کاکلی سوخت. دیگر کسی نمی‌تواند گاوت را بگیرد؛ بدزد!</translation>
    </message>
    <message>
        <source>Last call! Here is the bull that you left. A cow can be left only once, so steal it.</source>
        <translation>فرصت آخر! این همان گاو نر است. هر گاو فقط یک بار عقب می‌افتد؛ بدزدش.</translation>
    </message>
    <message>
        <source>Lassos cost nothing: you can throw one every time.</source>
        <translation>کمند انداختن (پس گرفتن) خرجی ندارد: هر بار بخواهی می‌توانی.</translation>
    </message>
    <message numerus="yes">
        <source>Each lasso works once. You have %Ln lasso(s) for the whole game.</source>
        <translation>
            <numerusform>هر کمند یک بار به کار می‌آید. برای کل بازی %Ln کمند داری.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cow was left once. When it comes up again, it must be stolen.</source>
        <translation>این گاو یک بار عقب افتاده. دوباره که رو شود، باید دزدیده شود.</translation>
    </message>
    <message>
        <source>This cow was left. It will come up again.</source>
        <translation>این گاو مانده برای بعد و دوباره رو می‌شود.</translation>
    </message>
    <message>
        <source>An ordinary cow is worth 1 point in your ranch.</source>
        <translation>گاو معمولی در گاوستانت ۱ امتیاز دارد.</translation>
    </message>
    <message>
        <source>A bull is worth 2 points in your ranch.</source>
        <translation>گاو نر در گاوستانت ۲ امتیاز دارد.</translation>
    </message>
    <message>
        <source>A golden cow is worth 3 points in your ranch.</source>
        <translation>گاو طلایی در گاوستانت ۳ امتیاز دارد.</translation>
    </message>
    <message>
        <source>A cow is worth 1 point, a bull 2 and a golden cow 3. Get the most points into your ranch.</source>
        <translation>گاو معمولی ۱، گاو نر ۲ و گاو طلایی ۳ امتیاز دارد. هر چه می‌توانی امتیاز جمع کن.</translation>
    </message>
    <message>
        <source>On your turn, turn up the top cow of your pile. Then steal it, or leave it.</source>
        <translation>نوبتت که شد، گاوِ روی دسته‌ات را رو کن. بعد یا بدزدش یا بگذارش برای بعد.</translation>
    </message>
    <message>
        <source>If you steal it, the next player may lasso it into their own ranch, or let it go to yours.</source>
        <translation>اگر بدزدی، نفر بعد یا کمند می‌اندازد و گاو را می‌برد (پس گرفتن)، یا بی‌خیال می‌شود و گاو مالِ توست.</translation>
    </message>
    <message>
        <source>If you leave it, it goes under your pile, and comes up again later.</source>
        <translation>اگر بگذاری برای بعد، گاو می‌رود زیر دسته‌ات و دوباره رو می‌شود.</translation>
    </message>
    <message>
        <source>Last call: a cow can be left only once. The second time, you must steal it.</source>
        <translation>فرصت آخر: هر گاو فقط یک بار عقب می‌افتد. بار دوم باید بدزدی.</translation>
    </message>
    <message>
        <source>If every cow is left and nobody steals, the game ends in a standstill.</source>
        <translation>اگر همهٔ گاوها عقب بیفتند و کسی ندزدد، بازی تمام می‌شود.</translation>
    </message>
    <message>
        <source>When all the piles are empty, the most points wins.</source>
        <translation>همهٔ دسته‌ها که خالی شدند، هر کس امتیاز بیشتری دارد می‌برد.</translation>
    </message>
    <message>
        <source>If points are level, more cows wins. If those are level too, whoever got there first wins.</source>
        <translation>امتیازها یکی شد؟ هر کس بیشتر گاو دارد می‌برد. آن هم یکی شد؟ هر کس زودتر رسیده.</translation>
    </message>
    <message>
        <source>You steal a cow or leave it. The next player may take a stolen cow back, as often as they like. The most points wins.</source>
        <translation>گاو را یا می‌دزدی یا می‌گذاری برای بعد. نفر بعد هر چند بار بخواهد می‌تواند کمند بیندازد؛ دفترچه به این می‌گوید «پس گرفتن». هر کس امتیازش بیشتر شد می‌برد.</translation>
    </message>
    <message>
        <source>The booklet does not say how many cows there are, so we use 8 ordinary cows, 5 bulls and 3 golden cows. A player with an empty pile skips a turn. If nobody will steal, the game ends, or it would go on for ever.</source>
        <translation>دفترچه تعداد گاوها را نگفته؛ ما ۸ گاو معمولی، ۵ گاو نر و ۳ گاو طلایی گذاشته‌ایم. نوبت کسی که دسته‌اش خالی است به نفر بعد می‌رسد. اگر هیچ‌کس ندزدد بازی تمام می‌شود، وگرنه تا ابد طول می‌کشید.</translation>
    </message>
    <message>
        <source>Lassos and last call. When taking back is free, stealing only feeds the next player, so careful players end 0–0. Lassos give it a price, and last call makes sure that every cow is stolen.</source>
        <translation>کمند و فرصت آخر. وقتی کمند انداختن خرجی ندارد، دزدی فقط به سود نفر بعد است و آدم‌های محتاط صفر–صفر می‌شوند. حالا کمندها شمرده‌اند و همهٔ گاوها بالاخره دزدیده می‌شوند.</translation>
    </message>
    <message>
        <source>These cows wait to be turned up, one each turn.</source>
        <translation>این گاوها یکی‌یکی رو می‌شوند.</translation>
    </message>
    <message>
        <source>The bandit jumps on a cow to steal it, and always comes home.</source>
        <translation>راهزن می‌پرد روی گاو، می‌دزددش و برمی‌گردد سر جایش.</translation>
    </message>
    <message>
        <source>A lasso catches one cow stolen by the player before.</source>
        <translation>با هر کمند می‌شود یک گاو را از دست نفر قبلی درآورد.</translation>
    </message>
    <message>
        <source>This lasso has been used, and does not come back.</source>
        <translation>این کمند سوخته و دیگر برنمی‌گردد.</translation>
    </message>
    <message>
        <source>Save your lasso: %1 may turn up a better cow, with %2 left among the %3 not seen yet.</source>
        <translation>کمندت را نگه دار: از %3 گاوی که ندیده‌ایم %2 تا بهتر است و شاید %1 یکی‌شان را رو کند.</translation>
    </message>
    <message>
        <source>The choices are level: %1 has no lasso left, so this cow is safe now or later.</source>
        <translation>فرقی نمی‌کند: %1 دیگر کمند ندارد و این گاو، حالا یا بعد، مالِ خودت است.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>نامحدود</translation>
    </message>
    <message numerus="yes">
        <source>Starts with %Ln point(s).</source>
        <translation>
            <numerusform>با %Ln امتیاز شروع می‌کند.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kakoli grabs fine cows, even when a lasso is waiting.</source>
        <translation>کاکلی گاوهای خوب را می‌قاپد، حتی اگر کمندی در کمین باشد.</translation>
    </message>
    <message>
        <source>Bozbozi steals plain cows, to tempt your lasso.</source>
        <translation>بزبزی گاو معمولی می‌دزدد تا کمند حریف را بسوزاند.</translation>
    </message>
    <message>
        <source>Pashmak leaves nearly every cow while a lasso is waiting.</source>
        <translation>تا کمندی در کمین است، پشمک تقریباً هیچ گاوی نمی‌دزدد.</translation>
    </message>
    <message>
        <source>Makhmal holds out for a golden cow, and lets bulls go by.</source>
        <translation>مخمل فقط گاو طلایی می‌خواهد و بی‌خیال گاو نر می‌شود.</translation>
    </message>
    <message>
        <source>Nok-tala counts the cows that are left before each throw.</source>
        <translation>نوک‌طلا پیش از هر کمند، گاوهای مانده را می‌شمارد.</translation>
    </message>
    <message>
        <source>Hapoo throws a lasso early, at any fine cow.</source>
        <translation>هاپو زود کمند می‌اندازد، برای هر گاو خوبی که ببیند.</translation>
    </message>
    <message>
        <source>Find the move that makes your win certain, then play it out.</source>
        <translation>حرکتی را پیدا کن که بُرد را قطعی می‌کند و تا آخر بازی کن.</translation>
    </message>
    <message>
        <source>Look at the cows that are still to come. Where will your lasso do the most?</source>
        <translation>به گاوهای مانده نگاه کن. کمندت کجا بیشتر به کار می‌آید؟</translation>
    </message>
    <message>
        <source>If points and cows end level, whoever got their last cow first wins. How can you finish first?</source>
        <translation>اگر امتیاز و تعداد گاوها برابر شود، کسی می‌بَرد که آخرین گاوش را زودتر گرفته. چطور زودتر می‌رسی؟</translation>
    </message>
    <message>
        <source>Each lasso works once: turn it over when you throw it. With none left, you must let the cow go.</source>
        <translation>هر کمند یک بار به کار می‌آید: وقتی انداختی، برش گردان. کمندت که تمام شد، باید بی‌خیال گاو شوی.</translation>
    </message>
    <message>
        <source>If you leave it, put it under your pile, face up, so that you know it when it comes up again.</source>
        <translation>اگر گاو را برای بعد می‌گذاری، آن را به رو زیر دسته‌ات بگذار تا وقتی دوباره آمد بشناسی‌اش.</translation>
    </message>
    <message>
        <source>Shuffle the %1 cows, and deal each player a pile, face down. Nobody may look at it. Put the rest away unseen.</source>
        <translation>%1 گاو بُر می‌خورند و هر کس یک دسته، به پشت، می‌گیرد. هیچ‌کس حق ندارد نگاهش کند. بقیه ندیده کنار می‌روند.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s) each</source>
        <translation>
            <numerusform>نفری %Ln گاو</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lasso(s) each</source>
        <translation>
            <numerusform>نفری %Ln کمند</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw lots for who starts. Play goes clockwise.</source>
        <translation>نفر اول با قرعه معلوم می‌شود. نوبت در جهت عقربه‌های ساعت می‌چرخد.</translation>
    </message>
    <message>
        <source>Take a bandit each, to put on a cow when you steal it. The space in front of you is your ranch.</source>
        <translation>هر کس یک راهزن برمی‌دارد تا وقت دزدی روی گاو بگذارد. جلوی هر کس گاوستانِ اوست.</translation>
    </message>
    <message>
        <source>If your pile is empty you skip your turn, but you may still lasso.</source>
        <translation>کسی که دسته‌اش تمام شده نوبتش رد می‌شود، ولی هنوز می‌تواند کمند بیندازد.</translation>
    </message>
    <message>
        <source>Family limits lassos and leaving cows.</source>
        <translation>در خانوادگی، کمند و عقب انداختن محدود است.</translation>
    </message>
    <message>
        <source>Careful players may end 0–0.</source>
        <translation>با احتیاطِ زیاد، صفر–صفر می‌شود.</translation>
    </message>
    <message>
        <source>The cows are dealt. You go first.</source>
        <translation>گاوها پخش شد. تو شروع می‌کنی.</translation>
    </message>
    <message>
        <source>You turn up an ordinary cow.</source>
        <translation>یک گاو معمولی رو کردی.</translation>
    </message>
    <message>
        <source>You turn up a bull.</source>
        <translation>یک گاو نر رو کردی.</translation>
    </message>
    <message>
        <source>You turn up a golden cow!</source>
        <translation>یک گاو طلایی رو کردی!</translation>
    </message>
    <message>
        <source>You leave it, and it goes under your pile.</source>
        <translation>آن را ندزدیدی و رفت زیر دسته‌ات.</translation>
    </message>
    <message>
        <source>Last call: this cow was left once already, so you must steal it.</source>
        <translation>این گاو یک بار عقب افتاده، پس باید آن را بدزدی.</translation>
    </message>
    <message>
        <source>You steal it!</source>
        <translation>آن را دزدیدی!</translation>
    </message>
    <message numerus="yes">
        <source>%1 lassos it from you, and gets %Ln point(s)!</source>
        <translation>
            <numerusform>%1 با کمند آن را از تو گرفت و %Ln امتیاز برد!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is yours: you get %Ln point(s).</source>
        <translation>
            <numerusform>مال تو شد: %Ln امتیاز گرفتی.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lasso it from %1, and get %Ln point(s)!</source>
        <translation>
            <numerusform>با کمند آن را از %1 گرفتی و %Ln امتیاز بردی!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You do not lasso it, so %1 gets %Ln point(s).</source>
        <translation>
            <numerusform>کمند نینداختی و %1 %Ln امتیاز گرفت.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no cows left to turn up, and skip a turn.</source>
        <translation>گاوی برایت نمانده و نوبتت رد می‌شود.</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>هنوز دیده نشده</translation>
    </message>
    <message>
        <source>Nobody can lasso in the rain, so today this cow is safe.</source>
        <translation>در باران کسی نمی‌تواند کمند بیندازد؛ امروز جای این گاو امن است.</translation>
    </message>
    <message>
        <source>If you leave it, the thunder scares it away for good.</source>
        <translation>اگر بگذاری برای بعد، از رعد می‌ترسد و برای همیشه فرار می‌کند.</translation>
    </message>
    <message>
        <source>Steal it now: it would come back in the snow, when lassos are free.</source>
        <translation>همین حالا بدزد؛ وگرنه روز برفی برمی‌گردد که کمند مجانی است.</translation>
    </message>
    <message>
        <source>It is worth %1 today, but only %2 on the day it would come back (%3).</source>
        <translation>امروز %1 امتیاز دارد و روزی که برگردد فقط %2. هوای آن روز: %3.</translation>
    </message>
    <message>
        <source>In the snow %1 can lasso it for free, so leave it for later.</source>
        <translation>در برف، کمند برای %1 مجانی است؛ بگذار برای بعد.</translation>
    </message>
    <message>
        <source>Let the thunder scare it away, or %1 could lasso it.</source>
        <translation>بگذار از رعد فرار کند، وگرنه %1 می‌تواند با کمند بگیردش.</translation>
    </message>
    <message>
        <source>Leave it: it comes back in the rain, when nobody can lasso it.</source>
        <translation>بگذار برای بعد: روز بارانی برمی‌گردد که کسی نمی‌تواند کمند بیندازد.</translation>
    </message>
    <message>
        <source>It is worth %1 today, but %2 on the day it comes back (%3).</source>
        <translation>امروز %1 امتیاز دارد، ولی با %2 امتیاز برمی‌گردد. هوای آن روز: %3.</translation>
    </message>
    <message numerus="yes">
        <source>In the snow a lasso is free, and this one brings you %Ln point(s).</source>
        <translation>
            <numerusform>در برف کمند مجانی است و %Ln امتیاز می‌گیری.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 makes it worth %2 today, so it is worth a lasso.</source>
        <translation>امروز %1 است و این گاو %2 امتیاز دارد؛ به کمند می‌ارزد.</translation>
    </message>
    <message>
        <source>%1 makes it worth only %2 today, so let it go.</source>
        <translation>امروز %1 است و این گاو فقط %2 امتیاز دارد؛ بی‌خیالش شو.</translation>
    </message>
    <message>
        <source>Save your lasso: a cow of %1&apos;s comes back worth %2. That day&apos;s weather: %3.</source>
        <translation>کمندت را نگه دار: یکی از گاوهای %1 با %2 امتیاز برمی‌گردد. هوای آن روز: %3.</translation>
    </message>
    <message>
        <source>Look along the week. On which day does each cow come up, and what will that day do to it?</source>
        <translation>به هفته نگاه کن. هر گاو چه روزی رو می‌شود و هوای آن روز با او چه می‌کند؟</translation>
    </message>
    <message>
        <source>Everything is as usual.</source>
        <translation>همه‌چیز مثل همیشه است.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>مثل همیشه</translation>
    </message>
    <message>
        <source>Ropes slip, so nobody can lasso a cow.</source>
        <translation>طناب لیز است و کسی نمی‌تواند کمند بیندازد.</translation>
    </message>
    <message>
        <source>No lassos today</source>
        <translation>کمند تعطیل</translation>
    </message>
    <message>
        <source>Cows are thin, and each is worth 1 less.</source>
        <translation>گاوها لاغر شده‌اند و هر کدام ۱ امتیاز کمتر دارد.</translation>
    </message>
    <message>
        <source>Cows are thin</source>
        <translation>گاوها لاغرند</translation>
    </message>
    <message>
        <source>An ordinary cow is worth 3, and a golden cow 1.</source>
        <translation>گاو معمولی ۳ امتیاز دارد و گاو طلایی فقط ۱.</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>همه‌چیز وارونه</translation>
    </message>
    <message>
        <source>Lassos are free, even for somebody who has none left.</source>
        <translation>کمند مجانی است، حتی برای کسی که کمندش تمام شده.</translation>
    </message>
    <message>
        <source>Lassos are free</source>
        <translation>کمند مجانی</translation>
    </message>
    <message>
        <source>A cow that is left runs away, and never comes back.</source>
        <translation>گاوی که بماند برای بعد، فرار می‌کند و دیگر برنمی‌گردد.</translation>
    </message>
    <message>
        <source>Left cows run off</source>
        <translation>گاو فرار می‌کند</translation>
    </message>
    <message>
        <source>Every cow is worth double.</source>
        <translation>امتیاز هر گاو دو برابر است.</translation>
    </message>
    <message>
        <source>Worth double</source>
        <translation>امتیاز دو برابر</translation>
    </message>
    <message>
        <source>You leave it, and the thunder scares it away!</source>
        <translation>گذاشتی برای بعد و از رعد ترسید و فرار کرد!</translation>
    </message>
    <message numerus="yes">
        <source>Today it is worth %Ln point(s).</source>
        <translation>
            <numerusform>امروز %Ln امتیاز دارد.</numerusform>
        </translation>
    </message>
    <message>
        <source>It would run away.</source>
        <translation>فرار می‌کند.</translation>
    </message>
    <message numerus="yes">
        <source>It would come back in %Ln day(s), worth %1. That day&apos;s weather: %2.</source>
        <translation>
            <numerusform>%Ln روز دیگر با %1 امتیاز برمی‌گردد. هوای آن روز: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cow will come back worth %1. That day&apos;s weather: %2.</source>
        <translation>این گاو با %1 امتیاز برمی‌گردد. هوای آن روز: %2.</translation>
    </message>
    <message numerus="yes">
        <source>This cow keeps the %Ln point(s) that it was worth on the day that it was won.</source>
        <translation>
            <numerusform>این گاو روزی که آمد %Ln امتیاز داشت و همان برایش می‌ماند.</numerusform>
        </translation>
    </message>
    <message>
        <source>A day lasts until everyone has had a turn. A cow keeps the worth of the day on which it is won. After the last day, the week starts again.</source>
        <translation>وقتی همه یک نوبت بازی کردند، روز عوض می‌شود. هر گاو امتیاز روزی را نگه می‌دارد که به گاوستان رسیده. بعد از روز آخر، هفته از اول شروع می‌شود.</translation>
    </message>
    <message>
        <source>Your golden cow waited for the rainbow, and you win! Tap any day of the week to see what it does.</source>
        <translation>گاو طلایی تا رنگین‌کمان صبر کرد و بردی! روی هر روزِ هفته بزن تا ببینی چه می‌کند.</translation>
    </message>
    <message>
        <source>Each day changes one rule. Heat makes your golden cow thin. Leave it, and it comes back under the rainbow, worth 6!</source>
        <translation>هر روز یک قانون عوض می‌شود. گاو طلایی در گرما لاغر است. بگذار برای بعد تا روز رنگین‌کمان با ۶ امتیاز برگردد!</translation>
    </message>
    <message>
        <source>Kakoli&apos;s thin cow is worth 0 today. Keep your lassos.</source>
        <translation>گاو لاغر کاکلی امروز هیچ امتیازی ندارد. کمندت را نگه دار.</translation>
    </message>
    <message>
        <source>A new day! Ropes slip in the rain, so this bull is safe to steal.</source>
        <translation>یک روز تازه! در باران طناب لیز است؛ این گاو نر را با خیال راحت بدزد.</translation>
    </message>
    <message>
        <source>The wind turns everything upside down: a plain cow is worth 3. Steal it!</source>
        <translation>باد همه‌چیز را وارونه می‌کند: گاو معمولی ۳ امتیاز دارد. بدزد!</translation>
    </message>
    <message>
        <source>Kakoli&apos;s plain cow is worth 3 too. Lasso it!</source>
        <translation>گاو معمولی کاکلی هم ۳ امتیاز دارد. کمند بینداز!</translation>
    </message>
    <message>
        <source>In the snow, lassos are free, so Kakoli would take this cow. Leave it.</source>
        <translation>در برف کمند مجانی است و کاکلی این گاو را می‌گیرد. بگذار برای بعد.</translation>
    </message>
    <message>
        <source>Kakoli forgot about the snow! Take the golden cow, and keep your lasso too.</source>
        <translation>کاکلی برف را یادش رفت! گاو طلایی را بگیر؛ کمندت هم خرج نمی‌شود.</translation>
    </message>
    <message>
        <source>Thunder! A cow that is left runs away. Steal this one, and tempt Kakoli&apos;s last lasso.</source>
        <translation>رعدوبرق! گاوی که بماند فرار می‌کند. این را بدزد تا کاکلی کمند آخرش را بیندازد.</translation>
    </message>
    <message>
        <source>Here is your golden cow, worth double under the rainbow. Steal it!</source>
        <translation>این هم گاو طلایی! زیر رنگین‌کمان امتیازش دو برابر است. بدزد!</translation>
    </message>
    <message>
        <source>In the sun, everything is as usual. Steal your last cow.</source>
        <translation>روز آفتابی همه‌چیز مثل همیشه است. گاو آخر را بدزد.</translation>
    </message>
    <message>
        <source>%1 leaves it, and the thunder scares it away!</source>
        <translation>%1 گاو را گذاشت برای بعد و گاو از رعد ترسید و فرار کرد!</translation>
    </message>
    <message numerus="yes">
        <source>Ropes slip in the rain, so %1 gets %Ln point(s).</source>
        <translation>
            <numerusform>در باران طناب لیز است؛ %Ln امتیاز برای %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the piles are empty.</source>
        <translation>همهٔ دسته‌ها خالی شد.</translation>
    </message>
    <message>
        <source>%1, lassos are free in the snow. Take it from %2?</source>
        <translation>%1، در برف کمند مجانی است. از %2 می‌گیری؟</translation>
    </message>
    <message>
        <source>The other side has fewer cows left to steal than you have lassos, so you have one to spare.</source>
        <translation>تیم حریف کمتر از کمندهای شما گاو برای دزدیدن دارد، پس یک کمند اضافه دارید.</translation>
    </message>
    <message>
        <source>A cow is worth 1 point, a bull 2 and a golden cow 3. You and your partner fill one ranch, and win or lose together.</source>
        <translation>گاو معمولی ۱ امتیاز دارد، گاو نر ۲ و گاو طلایی ۳. دو هم‌تیمی یک گاوستان دارند و با هم می‌برند یا می‌بازند.</translation>
    </message>
    <message numerus="yes">
        <source>Each lasso works once. Your side shares %Ln lasso(s), so talk before you throw one.</source>
        <translation>
            <numerusform>هر کمند یک بار کار می‌کند. هر تیم %Ln کمندِ مشترک دارد، پس قبل از انداختن با هم حرف بزنید.</numerusform>
        </translation>
    </message>
    <message>
        <source>Four can play two against two. Partners sit opposite each other, may talk freely, and win or lose together.</source>
        <translation>چهار نفر می‌توانند دو به دو بازی کنند. هم‌تیمی‌ها روبه‌روی هم می‌نشینند، آزادانه حرف می‌زنند و با هم می‌برند یا می‌بازند.</translation>
    </message>
    <message>
        <source>A side has one ranch, and puts its lassos together. The better ranch wins.</source>
        <translation>هر تیم یک گاوستان دارد و کمندهایش را روی هم می‌گذارد. گاوستانِ بهتر می‌برد.</translation>
    </message>
    <message>
        <source>Partners share their lassos, and each works once.</source>
        <translation>کمندها مالِ هر دو هم‌تیمی است و هر کدام یک بار کار می‌کند.</translation>
    </message>
    <message>
        <source>You and Bozbozi filled one ranch, and you win together!</source>
        <translation>تو و بزبزی یک گاوستان را پر کردید و با هم بردید!</translation>
    </message>
    <message>
        <source>Bozbozi is your partner, and you share one ranch. Steal this small cow, to tempt the other side&apos;s lassos.</source>
        <translation>بزبزی هم‌تیمی توست و یک گاوستان دارید. این گاو کوچک را بدزد تا تیم حریف کمند خرج کند.</translation>
    </message>
    <message>
        <source>You share your lassos too, and Bozbozi has used one. Keep the last for a better cow.</source>
        <translation>کمندها هم مشترک‌اند و بزبزی یکی را انداخت. آخری را برای گاو بهتری نگه دار.</translation>
    </message>
    <message>
        <source>They have one lasso left. Leave your golden cow, and let Bozbozi tempt them first.</source>
        <translation>یک کمند برایشان مانده. گاو طلایی را بگذار برای بعد تا اول بزبزی وسوسه‌شان کند.</translation>
    </message>
    <message>
        <source>Here is the better cow. Lasso it for your side!</source>
        <translation>این هم گاو بهتر! برای تیمت کمند بینداز!</translation>
    </message>
    <message>
        <source>Bozbozi drew their last lasso, so now you are both safe. Steal!</source>
        <translation>بزبزی آخرین کمندشان را سوزاند، پس هر دو در امانید. بدزد!</translation>
    </message>
    <message>
        <source>Your golden cow is back. Steal it for your side!</source>
        <translation>گاو طلایی برگشت. آن را برای تیمت بدزد!</translation>
    </message>
    <message>
        <source>Lassos: %1</source>
        <translation>کمندهای %1</translation>
    </message>
    <message>
        <source>Ranch: %1</source>
        <translation>گاوستان %1</translation>
    </message>
    <message>
        <source>The sides are level on points, but the winners have more cows.</source>
        <translation>امتیاز دو تیم برابر است، ولی برنده گاو بیشتری دارد.</translation>
    </message>
    <message>
        <source>The sides are level on points and cows, but the winners got there first.</source>
        <translation>امتیاز و گاوهای دو تیم برابر است، ولی برنده زودتر رسید.</translation>
    </message>
    <message>
        <source>Your cows add up to 8 points. Nobody has more, so you win!</source>
        <translation>جمع گاوهایت ۸ امتیاز شد. کسی بیشتر ندارد، پس تو بردی!</translation>
    </message>
    <message>
        <source>To win, get the most points in cows.</source>
        <translation>هر کس گاوهایش بیشتر امتیاز داشته باشد می‌برد.</translation>
    </message>
    <message>
        <source>To win, your side needs the most points.</source>
        <translation>تیمی که بیشتر امتیاز بیاورد می‌برد.</translation>
    </message>
    <message>
        <source>%2 has no lasso left. %1, this cow is yours!</source>
        <translation>%2 دیگر کمند ندارد. %1، این گاو مال توست!</translation>
    </message>
</context>
<context>
    <name>Gavestan</name>
    <message>
        <source>Kakoli</source>
        <translation>کاکلی</translation>
    </message>
    <message>
        <source>Bozbozi</source>
        <translation>بزبزی</translation>
    </message>
    <message>
        <source>Pashmak</source>
        <translation>پشمک</translation>
    </message>
    <message>
        <source>Makhmal</source>
        <translation>مخمل</translation>
    </message>
    <message>
        <source>Nok-tala</source>
        <translation>نوک‌طلا</translation>
    </message>
    <message>
        <source>Hapoo</source>
        <translation>هاپو</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>خورشیدخانم</translation>
    </message>
    <message>
        <source>Girl</source>
        <translation>دختر</translation>
    </message>
    <message>
        <source>Boy</source>
        <translation>پسر</translation>
    </message>
    <message>
        <source>Woman</source>
        <translation>خانم</translation>
    </message>
    <message>
        <source>Man</source>
        <translation>آقا</translation>
    </message>
    <message>
        <source>Grandmother</source>
        <translation>مادربزرگ</translation>
    </message>
    <message>
        <source>Grandfather</source>
        <translation>پدربزرگ</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>شیر</translation>
    </message>
    <message>
        <source>Nightingale</source>
        <translation>بلبل</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>گربه</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>مهمان</translation>
    </message>
    <message>
        <source>Guest %1</source>
        <translation>مهمان %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Ends a list of names or of cards.</extracomment>
        <translation>%1 و %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>چنین فایلی وجود ندارد.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>فایل خوانده نمی‌شود: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>فایل ذخیره نمی‌شود: %1</translation>
    </message>
    <message>
        <source>The file is over 1 MiB, too large to be a game.</source>
        <translation>فایل بیشتر از ۱ مگابایت است و نمی‌تواند یک بازی باشد.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 or UTF-16 text.</source>
        <translation>متن فایل نه UTF-8 است و نه UTF-16.</translation>
    </message>
    <message>
        <source>The JSON is broken at line %1: %2</source>
        <translation>متن JSON در خط %1 خراب است: %2</translation>
    </message>
    <message>
        <source>The file holds a JSON list, but a game is one JSON object.</source>
        <translation>در فایل یک فهرست JSON هست، ولی هر بازی باید یک شیء JSON باشد.</translation>
    </message>
    <message>
        <source>This is not a Gavestan game: its &apos;%1&apos; is %2.</source>
        <translation>این فایل بازی گاوستان نیست: مقدار «%1» در آن %2 است.</translation>
    </message>
    <message>
        <source>This game needs a newer Gavestan: its &apos;%1&apos; is %2.</source>
        <translation>این بازی نسخهٔ تازه‌تری از گاوستان می‌خواهد: مقدار «%1» در آن %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, which is not a game of Gavestan.</source>
        <translation>مقدار «%1» برابر %2 است و گاوستان چنین بازی‌ای ندارد.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an option of this game.</source>
        <translation>این بازی گزینه‌ای به نام «%1» ندارد.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing.</source>
        <translation>«%1» در فایل نیست.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be text, but is %2.</source>
        <translation>«%1» باید متن باشد، ولی %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number, but is %2.</source>
        <translation>«%1» باید عدد صحیح باشد، ولی %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a list, but is %2.</source>
        <translation>«%1» باید فهرست باشد، ولی %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a JSON object, but is %2.</source>
        <translation>«%1» باید شیء JSON باشد، ولی %2 است.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but must be one of: %3</source>
        <translation>«%1» برابر %2 است، ولی باید یکی از این‌ها باشد: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, outside the range %3.</source>
        <translation>«%1» برابر %2 است و بیرون از بازهٔ %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must list %2 seats for this game.</source>
        <translation>در این بازی «%1» باید %2 صندلی داشته باشد.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not hold the cards that were to be shuffled.</source>
        <translation>کارت‌های «%1» همان کارت‌هایی نیستند که باید بُر می‌خوردند.</translation>
    </message>
    <message>
        <source>Move %1 (%2) cannot be made. %3</source>
        <translation>حرکت %1 (%2) شدنی نیست. %3</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>بازی تمام شده است.</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>این بازی چنین حرکتی ندارد.</translation>
    </message>
    <message>
        <source>%1 wins the game!</source>
        <translation>%1 برد!</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>بازی مساوی شد!</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>اسم</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>کی اینجا می‌نشیند؟</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>یک نفر تازه</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>انصراف</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>اسمت چیست؟</translation>
    </message>
    <message>
        <source>Choose your picture.</source>
        <translation>عکست را انتخاب کن.</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>بنشین</translation>
    </message>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1 تا %2 نفر</translation>
    </message>
    <message>
        <source>Gavestan</source>
        <extracomment>The window&apos;s title: what is on the screen, and the program&apos;s name.</extracomment>
        <translation>گاوستان</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>بازی کن</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>خانوادگی</translation>
    </message>
    <message>
        <source>Booklet</source>
        <translation>طبق دفترچه</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>قانون خودمان</translation>
    </message>
    <message>
        <source>One chair fewer</source>
        <translation>یک صندلی کمتر</translation>
    </message>
    <message>
        <source>One more chair</source>
        <translation>یک صندلی بیشتر</translation>
    </message>
    <message>
        <source>On</source>
        <translation>روشن</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>خاموش</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تمام</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>تنظیمات</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>این بازی باز نمی‌شود</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>صدا</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>گزارش</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>مکث</translation>
    </message>
    <message>
        <source>Last showdown</source>
        <translation>دور قبل</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>باشه</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>از بازی بیرون می‌روی؟</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>ادامهٔ بازی</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>خروج از بازی</translation>
    </message>
    <message>
        <source>Time for tea</source>
        <translation>وقت چای</translation>
    </message>
    <message>
        <source>The used cards</source>
        <translation>کارت‌های سوخته</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>ادامه</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>یک دست دیگر</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation>بقیه را نگذار</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>دیدن میز</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>خانه</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>سرعت بازی</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>آرام</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>معمولی</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>تند</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>فوری</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>بلندی صدا</translation>
    </message>
    <message>
        <source>Memory aids</source>
        <translation>یادآوری‌ها</translation>
    </message>
    <message>
        <source>Wait at each showdown</source>
        <translation>مکث بعد از هر دور</translation>
    </message>
    <message>
        <source>The piles stay face up until you tap Continue.</source>
        <translation>کارت‌ها رو می‌مانند تا «ادامه» را بزنی.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>حرکت کمتر</translation>
    </message>
    <message>
        <source>Cards fade into place instead of flying.</source>
        <translation>کارت‌ها به‌جای پرواز، آرام سر جایشان ظاهر می‌شوند.</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>تمام‌صفحه</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>برنده</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>برگشت به بازی</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>ربات تازه‌کار</translation>
    </message>
    <message>
        <source>Medium bot</source>
        <translation>ربات معمولی</translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation>ربات زرنگ</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>ربات استاد</translation>
    </message>
    <message>
        <source>%1 keeps winning! Time for stronger bots?</source>
        <translation>%1 پشت سر هم می‌برد! ربات‌ها قوی‌تر شوند؟</translation>
    </message>
    <message>
        <source>Stronger bots</source>
        <translation>ربات‌های قوی‌تر</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>صندلی</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>بازیکن‌ها</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>زبان</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>بقیه نگاه نکنند!</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>دستم را ببینم</translation>
    </message>
    <message>
        <source>Chairs: %1</source>
        <translation>تعداد صندلی: %1</translation>
    </message>
    <message>
        <source>Choose the first, second, third or fourth card</source>
        <translation>انتخاب کارت اول، دوم، سوم یا چهارم</translation>
    </message>
    <message>
        <source>Put the chosen cards back, ready to pass</source>
        <translation>برگرداندن کارت‌ها به دست، برای پاس</translation>
    </message>
    <message>
        <source>Close a window, or pause</source>
        <translation>بستن پنجره، یا مکث</translation>
    </message>
    <message>
        <source>Only bots are at this table.</source>
        <translation>سر این میز فقط ربات‌ها نشسته‌اند.</translation>
    </message>
    <message>
        <source>%1 plays</source>
        <translation>%1 بازی می‌کند</translation>
    </message>
    <message>
        <source>A bot plays for %1</source>
        <translation>ربات به جای %1 بازی می‌کند</translation>
    </message>
    <message>
        <source>Place %1: %2</source>
        <translation>نفر %1: %2</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>بازی با دستِ رو</translation>
    </message>
    <message>
        <source>People see each other&apos;s cards. Bots never do.</source>
        <translation>کارت‌های همدیگر را می‌بینید، ولی ربات‌ها کارت‌های شما را نمی‌بینند.</translation>
    </message>
    <message>
        <source>Whole pile at once</source>
        <translation>همهٔ کارت‌ها یک‌جا</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>؛ </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>How many there are of a card.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>کارت %1</translation>
    </message>
    <message>
        <source>%1, worth %2</source>
        <translation>%1، %2 امتیاز</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>کارتِ به پشت</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>خالی</translation>
    </message>
    <message>
        <source>Cards: %1; on top: %2</source>
        <translation>%1 کارت؛ کارت رویی: %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>امتیاز: %1</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>نوبت اوست</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>شروع‌کننده</translation>
    </message>
    <message>
        <source>A bot is playing</source>
        <translation>ربات بازی می‌کند</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>میز بازی</translation>
    </message>
    <message>
        <source>Look through the used cards</source>
        <translation>دیدن کارت‌های سوخته</translation>
    </message>
    <message>
        <source>Highlight a card or a button</source>
        <translation>بردن کادر روی یک کارت یا دکمه</translation>
    </message>
    <message>
        <source>Press what is highlighted, or skip an animation</source>
        <translation>زدن دکمه یا کارتِ توی کادر، یا رد کردن انیمیشن</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>%1. %2, played by %3. Winner: %4.</source>
        <extracomment>A past game: its date, its name, who played and who won.</extracomment>
        <translation>%1؛ %2؛ بازیکن‌ها: %3؛ برنده: %4.</translation>
    </message>
    <message>
        <source>Played with help</source>
        <translation>با کمک</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>تاریخ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>بدون تاریخ</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <extracomment>A day, a month&apos;s name and a year.</extracomment>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Family rules</source>
        <translation>قانون خانوادگی</translation>
    </message>
    <message>
        <source>Booklet rules</source>
        <translation>قانون دفترچه</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln chair(s)</source>
        <translation>
            <numerusform>%1، %Ln صندلی</numerusform>
        </translation>
    </message>
    <message>
        <source>One game</source>
        <translation>یک دست</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>تا %1 بُرد</translation>
    </message>
    <message>
        <source>Game %1, first to %2</source>
        <translation>دست %1 از مسابقهٔ %2 بُردی</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>دست بعد</translation>
    </message>
    <message>
        <source>Deal %1</source>
        <translation>دست شمارهٔ %1</translation>
    </message>
    <message>
        <source>A prepared deal</source>
        <translation>دستِ ازپیش‌چیده</translation>
    </message>
    <message>
        <source>One saved game is damaged. It is set aside as %1, and the rest are fine.</source>
        <translation>یکی از بازی‌های ذخیره‌شده خراب است. با نام %1 کنار گذاشته شد و بقیه سالم‌اند.</translation>
    </message>
    <message>
        <source>%1 saved games are damaged. They are set aside in %2, and the rest are fine.</source>
        <translation>%1 تا از بازی‌های ذخیره‌شده خراب‌اند. در %2 کنار گذاشته شدند و بقیه سالم‌اند.</translation>
    </message>
    <message>
        <source>No games here yet. Every game that you finish is written in this book.</source>
        <translation>هنوز بازی‌ای اینجا نیست. هر بازی را که تمام کنی، در این دفتر نوشته می‌شود.</translation>
    </message>
    <message>
        <source>Opening the book…</source>
        <translation>دفتر دارد باز می‌شود…</translation>
    </message>
    <message>
        <source>Record book</source>
        <translation>دفتر افتخارات</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>کارنامه</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>بازی‌های قبلی</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>همهٔ بازی‌ها</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 حذف شود؟</translation>
    </message>
    <message>
        <source>Their page goes. Their games stay in the book, and still count for everyone else.</source>
        <translation>صفحه‌اش از دفتر برداشته می‌شود، ولی بازی‌هایش می‌مانند و برای بقیه حساب می‌شوند.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>همه</translation>
    </message>
    <message>
        <source>Ahead %1, behind %2, level %3</source>
        <translation>%1 بار جلوتر، %2 بار عقب‌تر، %3 بار برابر</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>بُرد</translation>
    </message>
    <message>
        <source>Won, %1 with help</source>
        <translation>بُرد (%1 بار با راهنمایی)</translation>
    </message>
    <message>
        <source>In a row now</source>
        <translation>بُردهای پیاپی فعلی</translation>
    </message>
    <message>
        <source>Most in a row</source>
        <translation>بیشترین بُرد پیاپی</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>رودررو</translation>
    </message>
    <message>
        <source>No awards yet</source>
        <translation>هنوز شاهکاری ندارد</translation>
    </message>
    <message>
        <source>Awards: a crown for the family&apos;s best</source>
        <translation>شاهکارها: تاج مالِ بهترینِ خانواده است</translation>
    </message>
    <message>
        <source>Nobody in the family has done better.</source>
        <translation>هیچ‌کس در خانواده از این بهتر نبوده.</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>شاهکارها</translation>
    </message>
    <message>
        <source>Sorts the games</source>
        <translation>بازی‌ها را مرتب می‌کند</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>بازی‌های ذخیره‌شده</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>باز کردن بازی</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ذخیرهٔ بازی</translation>
    </message>
    <message>
        <source>This game cannot be saved</source>
        <translation>این بازی ذخیره نمی‌شود</translation>
    </message>
    <message>
        <source>Games and settings cannot be saved in %1. The disk may be full or read-only. You can still play.</source>
        <translation>بازی‌ها و تنظیمات در %1 ذخیره نمی‌شوند. شاید دیسک پر یا فقط‌خواندنی باشد. باز هم می‌شود بازی کرد.</translation>
    </message>
    <message>
        <source>Gavestan games</source>
        <translation>بازی‌های گاوستان</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>همهٔ فایل‌ها</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>برگرداندن حرکت</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>دوباره همان حرکت</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>ذخیره در فایل…</translation>
    </message>
    <message>
        <source>This game isn&apos;t finished, and it could not be saved.</source>
        <translation>این بازی تمام نشده و ذخیره هم نشده است.</translation>
    </message>
    <message>
        <source>Go on with this game?</source>
        <translation>این بازی را ادامه می‌دهی؟</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>پاکش کن</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>باز کردن فایل…</translation>
    </message>
    <message>
        <source>Somebody else has this name.</source>
        <translation>این اسمِ یک نفر دیگر است.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>تماشای دوباره</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>حرکت %1 از %2</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>از همین‌جا بازی کن</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>اول بازی</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>یک حرکت عقب</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>یک حرکت جلو</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>آخر بازی</translation>
    </message>
    <message>
        <source>All cards up</source>
        <translation>همهٔ کارت‌ها رو</translation>
    </message>
    <message>
        <source>As %1 saw it</source>
        <translation>از چشم %1</translation>
    </message>
    <message>
        <source>As we saw it</source>
        <translation>همان‌طور که دیدیم</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>تماشا</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 مسابقه را برد!</translation>
    </message>
    <message>
        <source>Games won: %1</source>
        <translation>تعداد بُرد: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) so far</source>
        <translation>
            <numerusform>%Ln حرکت تا اینجا</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2, played by %3. %4.</source>
        <extracomment>An unfinished game: its date, its name, who plays and how far they are.</extracomment>
        <translation>%1؛ %2؛ بازیکن‌ها: %3؛ %4</translation>
    </message>
    <message>
        <source>Lets people take back a move, if the others agree. It can give cards away.</source>
        <translation>اگر بقیه قبول کنند، می‌شود حرکت را برگرداند. این کار شاید کارت‌ها را لو بدهد.</translation>
    </message>
    <message>
        <source>No game is waiting to be finished.</source>
        <translation>هیچ بازی نیمه‌کاره‌ای نمانده.</translation>
    </message>
    <message>
        <source>These games are waiting to be finished.</source>
        <translation>این بازی‌ها نیمه‌کاره مانده‌اند.</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>شمارهٔ دست</translation>
    </message>
    <message>
        <source>A deal number has only digits, and nine at most.</source>
        <translation>شمارهٔ دست باید عدد باشد و بیشتر از نُه رقم نباشد.</translation>
    </message>
    <message>
        <source>Who wants to take back a move?</source>
        <translation>کی می‌خواهد حرکتش را برگرداند؟</translation>
    </message>
    <message>
        <source>%1, do you agree?</source>
        <translation>%1، قبول می‌کنی؟</translation>
    </message>
    <message>
        <source>%1 wants to take back a move. Everything played since then is taken back too.</source>
        <translation>%1 می‌خواهد حرکتش را برگرداند. هر چه بعد از آن بازی شده هم برمی‌گردد.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>بله</translation>
    </message>
    <message>
        <source>No</source>
        <translation>نه</translation>
    </message>
    <message>
        <source>Ahead %1, behind %2</source>
        <translation>%1 بار جلوتر، %2 بار عقب‌تر</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>؜%1٪</translation>
    </message>
    <message>
        <source>Here the choices are exactly level, so pick the one that you like.</source>
        <translation>اینجا هیچ فرقی نمی‌کند؛ هر کدام را دوست داری بزن.</translation>
    </message>
    <message>
        <source>Here the choices are about level, so pick the one that you like.</source>
        <translation>اینجا زیاد فرقی نمی‌کند؛ هر کدام را دوست داری بزن.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>راهنمایی</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>قوانین</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>چرا؟</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>روش بازی</translation>
    </message>
    <message>
        <source>Booklet and Family</source>
        <translation>دفترچه و قانون خانوادگی</translation>
    </message>
    <message>
        <source>What the booklet says</source>
        <translation>دفترچه چه می‌گوید</translation>
    </message>
    <message>
        <source>What we had to decide</source>
        <translation>چه چیزی را خودمان تعیین کردیم</translation>
    </message>
    <message>
        <source>What Family adds, and why</source>
        <translation>قانون خانوادگی چه دارد و چرا</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>آفرین!</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>یک بازی واقعی</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>برابر</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>بهترین</translation>
    </message>
    <message>
        <source>Your chance to win the game</source>
        <translation>شانس تو برای بردن بازی</translation>
    </message>
    <message>
        <source>These chances are exact, if everyone plays their best from here.</source>
        <translation>اگر همه از اینجا بهترین بازی‌شان را بکنند، این عددها دقیق‌اند.</translation>
    </message>
    <message>
        <source>These chances are estimated, by imagining many ways that the hidden cards could lie.</source>
        <translation>این عددها تخمینی‌اند: کارت‌های پنهان را بارها جور دیگری چیده‌ایم و بازی کرده‌ایم.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مرور بازی</translation>
    </message>
    <message>
        <source>A first game of %1</source>
        <translation>آموزش %1</translation>
    </message>
    <message>
        <source>New to %1?</source>
        <translation>اولین بار است که %1 بازی می‌کنی؟</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>یادم بده</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>بلدم، بازی کنیم</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>شانس بُرد</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>نشانم بده</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>از اینجا دوباره امتحان کن</translation>
    </message>
    <message>
        <source>Nothing! Judged by what could be seen at the time, no move was a clear mistake.</source>
        <translation>هیچ‌جا! با چیزی که آن موقع پیدا بود، هیچ حرکتی اشتباه نبود.</translation>
    </message>
    <message>
        <source>Looking back over the game…</source>
        <translation>در حال مرور بازی…</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>تماشای دوباره</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>ورق برگشت</translation>
    </message>
    <message>
        <source>%1&apos;s chance went from %2 to %3.</source>
        <translation>شانس %1 از %2 به %3 رسید.</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>لحظه‌های دیدنی</translation>
    </message>
    <message>
        <source>In this lesson, touch what the hand points at.</source>
        <translation>در این آموزش، همان را بزن که انگشت نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>یاد بگیر</translation>
    </message>
    <message>
        <source>About Gavestan</source>
        <translation>دربارهٔ گاوستان</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>نسخهٔ %1</translation>
    </message>
    <message>
        <source>About</source>
        <translation>درباره</translation>
    </message>
    <message>
        <source>wins the game</source>
        <translation>بُردِ بازی</translation>
    </message>
    <message>
        <source>Better: %1. %2</source>
        <translation>حرکت بهتر: %1. %2</translation>
    </message>
    <message>
        <source>The file would be over 1 MiB, and could not be opened again.</source>
        <translation>فایل از ۱ مگابایت بزرگ‌تر می‌شد و دیگر باز نمی‌شد.</translation>
    </message>
    <message>
        <source>It is open in another Gavestan window.</source>
        <translation>در پنجرهٔ دیگری از گاوستان باز است.</translation>
    </message>
    <message>
        <source>Line %1 is not a setting: %2</source>
        <translation>خط %1 هیچ تنظیمی نیست: %2</translation>
    </message>
    <message>
        <source>One saved game cannot be read, and is left as it is. A newer Gavestan may open it.</source>
        <translation>یکی از بازی‌های ذخیره‌شده خوانده نمی‌شود و دست‌نخورده مانده است. شاید نسخهٔ تازه‌تر گاوستان بازش کند.</translation>
    </message>
    <message>
        <source>%1 saved games cannot be read, and are left as they are. A newer Gavestan may open them.</source>
        <translation>%1 بازی ذخیره‌شده خوانده نمی‌شود و دست‌نخورده مانده است. شاید نسخهٔ تازه‌تر گاوستان بازشان کند.</translation>
    </message>
    <message>
        <source>Some of %1 could not be read. The rest is in use.</source>
        <translation>بخشی از %1 خوانده نشد. بقیه‌اش سر جایش است.</translation>
    </message>
    <message>
        <source>This file is damaged, and is set aside as %1.</source>
        <translation>این فایل خراب است و با نام %1 کنار گذاشته شد.</translation>
    </message>
    <message>
        <source>A newer Gavestan has written the people or the settings in %1, so this one does not change them. You can still play.</source>
        <translation>بازیکن‌ها یا تنظیماتِ %1 را نسخهٔ تازه‌تری از گاوستان نوشته است و این نسخه به آن‌ها دست نمی‌زند. باز هم می‌شود بازی کرد.</translation>
    </message>
    <message>
        <source>A file in %1 cannot be saved. You can still play.</source>
        <translation>یکی از فایل‌های %1 ذخیره نمی‌شود. باز هم می‌شود بازی کرد.</translation>
    </message>
    <message>
        <source>A finished game could not be written in the record book.</source>
        <translation>یک بازیِ تمام‌شده در دفتر افتخارات ثبت نشد.</translation>
    </message>
    <message>
        <source>The changes to the people could not be saved.</source>
        <translation>تغییرهای بازیکن‌ها ذخیره نشد.</translation>
    </message>
    <message>
        <source>The changes to the settings could not be saved.</source>
        <translation>تغییرهای تنظیمات ذخیره نشد.</translation>
    </message>
    <message>
        <source>This game cannot be thrown away</source>
        <translation>این بازی پاک نمی‌شود</translation>
    </message>
    <message>
        <source>Saving has failed</source>
        <translation>ذخیره نشد</translation>
    </message>
    <message>
        <source>If the disk is full, make some room and quit again.</source>
        <translation>اگر دیسک پر است، کمی جا باز کن و دوباره خارج شو.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>بدون ذخیره خارج می‌شوی؟</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>می‌مانم</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>خارج می‌شوم</translation>
    </message>
    <message>
        <source>Throwing it away ends a run of wins.</source>
        <translation>با پاک کردنش، بُردهای پیاپی تمام می‌شود.</translation>
    </message>
    <message>
        <source>Shows what is left, cards seen so far, and your total.</source>
        <translation>کارت‌های مانده، کارت‌های دیده‌شده و جمعِ زمینت را نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>%1, %2&apos;s turn</source>
        <translation>%1، نوبت %2</translation>
    </message>
    <message>
        <source>To get the cards that somebody else had, first choose their game, their rules, their number of chairs and their chair as you set the table.</source>
        <translation>برای گرفتن کارت‌های یک نفر دیگر، اول موقع چیدن میز همان بازی، همان قانون، همان تعداد صندلی و همان جا را انتخاب کن.</translation>
    </message>
    <message>
        <source>%1, it&apos;s your turn: come to the screen!</source>
        <translation>%1، نوبت توست؛ بیا جلو!</translation>
    </message>
    <message>
        <source>This choice wins the game more often.</source>
        <translation>با این حرکت شانس بُردت بیشتر است.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>بیشتر</translation>
    </message>
    <message>
        <source>Same cards again</source>
        <translation>دوباره با همین کارت‌ها</translation>
    </message>
    <message>
        <source>Take a name and a picture, and keep your games.</source>
        <translation>اسم و عکس انتخاب کن تا بازی‌هایت بماند.</translation>
    </message>
    <message>
        <source>Take a name</source>
        <translation>انتخاب اسم</translation>
    </message>
    <message>
        <source>Where %1 could have done better</source>
        <translation>%1 کجا می‌توانست بهتر بازی کند؟</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>بازی شد</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>بهتر بود</translation>
    </message>
    <message>
        <source>The chance to win, move by move</source>
        <translation>شانس بُرد در طول بازی</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>کمک</translation>
    </message>
    <message>
        <source>Tap any card to learn what it does. Hint suggests a move, and the rules are in the menu.</source>
        <translation>روی هر کارت بزن تا بفهمی چه می‌کند. «راهنمایی» یک حرکت پیشنهاد می‌دهد و قوانین در منو است.</translation>
    </message>
    <message>
        <source>When people share the screen, “then pass” starts out ticked.</source>
        <translation>وقتی چند نفر پای یک صفحه‌اند، «بعدش پاس» از اول تیک دارد.</translation>
    </message>
    <message>
        <source>In Persian</source>
        <translation>خطاب</translation>
    </message>
    <message>
        <source>Table&apos;s language</source>
        <translation>زبان میز</translation>
    </message>
    <message>
        <source>Normal text</source>
        <translation>متن عادی</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>متن درشت</translation>
    </message>
    <message>
        <source>Familiar</source>
        <translation>«تو»</translation>
    </message>
    <message>
        <source>Polite</source>
        <translation>«شما»</translation>
    </message>
    <message>
        <source>Set the table</source>
        <translation>چیدن میز</translation>
    </message>
    <message>
        <source>As the game&apos;s booklet prints them.</source>
        <translation>همان‌طور که در دفترچهٔ بازی آمده.</translation>
    </message>
    <message>
        <source>Match length</source>
        <translation>طول مسابقه</translation>
    </message>
    <message>
        <source>Shuffle seats</source>
        <translation>جاها را قاطی کن</translation>
    </message>
    <message>
        <source>Chairs</source>
        <translation>صندلی‌ها</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>منو</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>از اول</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>پوشه:</translation>
    </message>
    <message>
        <source>File name:</source>
        <translation>اسم فایل:</translation>
    </message>
    <message>
        <source>Kind of file:</source>
        <translation>نوع فایل:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>ذخیره</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>باز کن</translation>
    </message>
    <message>
        <source>%1 – Gavestan</source>
        <translation>%1 – گاوستان</translation>
    </message>
    <message>
        <source>There is a dot for each point, so the longest row is ahead.</source>
        <translation>هر نقطه یک امتیاز است؛ ردیف هر کس بلندتر باشد جلوتر است.</translation>
    </message>
    <message>
        <source>Which game?</source>
        <translation>کدام بازی؟</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>از اول شروع کنیم؟</translation>
    </message>
    <message>
        <source>The same players begin afresh. An unfinished game waits under “Open a game”.</source>
        <translation>با همین بازیکن‌ها از اول شروع می‌کنیم. بازی نیمه‌کاره در «باز کردن بازی» می‌ماند.</translation>
    </message>
    <message>
        <source>Won, %1 with clovers</source>
        <translation>بُرد (%1 بار با شبدر)</translation>
    </message>
    <message>
        <source>Won, %1 with clovers and %2 with help</source>
        <translation>بُرد (%1 بار با شبدر، %2 بار با راهنمایی)</translation>
    </message>
    <message>
        <source>With clovers and help</source>
        <translation>با شبدر و راهنمایی</translation>
    </message>
    <message>
        <source>Won with clovers</source>
        <translation>بُرد با شبدر</translation>
    </message>
    <message>
        <source>Head starts</source>
        <translation>آوانس</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must have one number for each seat.</source>
        <translation>«%1» باید برای هر صندلی یک عدد داشته باشد.</translation>
    </message>
    <message>
        <source>Bot that keeps it close</source>
        <translation>ربات پابه‌پا</translation>
    </message>
    <message>
        <source>No clovers</source>
        <translation>بدون شبدر</translation>
    </message>
    <message numerus="yes">
        <source>%Ln clover(s)</source>
        <translation>
            <numerusform>%Ln شبدر</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 keeps winning! Ready to give a clover back?</source>
        <translation>%1 پشت سر هم می‌برد! یک شبدر پس بدهد؟</translation>
    </message>
    <message>
        <source>A lucky clover for %1? It gives a head start.</source>
        <translation>یک شبدر شانس برای %1؟ با آن جلوتر شروع می‌کند.</translation>
    </message>
    <message>
        <source>Give one back</source>
        <translation>یکی کمتر</translation>
    </message>
    <message>
        <source>Take a clover</source>
        <translation>یک شبدر بیشتر</translation>
    </message>
    <message>
        <source>Bots talk</source>
        <translation>ربات‌ها حرف بزنند</translation>
    </message>
    <message>
        <source>Keeps it close</source>
        <translation>پابه‌پا</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>آوانس</translation>
    </message>
    <message>
        <source>Takes risks</source>
        <translation>اهل خطر</translation>
    </message>
    <message>
        <source>Loves bluffing</source>
        <translation>عاشق بلوف</translation>
    </message>
    <message>
        <source>Plays safe</source>
        <translation>محتاط</translation>
    </message>
    <message>
        <source>Stubborn</source>
        <translation>لجباز</translation>
    </message>
    <message>
        <source>Counts cards</source>
        <translation>حسابگر</translation>
    </message>
    <message>
        <source>Guards cows</source>
        <translation>نگهبان گاوها</translation>
    </message>
    <message>
        <source>Keep it close</source>
        <translation>پابه‌پای ما</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>تازه‌کار</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>معمولی</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>زرنگ</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>استاد</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>هنوز بازی نکرده‌اید</translation>
    </message>
    <message>
        <source>How strong?</source>
        <translation>چقدر قوی باشد؟</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>یک آدم</translation>
    </message>
    <message>
        <source>As an expert, %1 drops every habit and plays only to win.</source>
        <translation>%1 وقتی استاد است عادت‌هایش را کنار می‌گذارد و فقط برای بُرد بازی می‌کند.</translation>
    </message>
    <message>
        <source>It plays harder after you win, and easier after you lose.</source>
        <translation>اگر ببرید قوی‌تر بازی می‌کند و اگر ببازید آسان‌تر.</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>یک ربات</translation>
    </message>
    <message>
        <source>A head start for %1</source>
        <translation>آوانس برای %1</translation>
    </message>
    <message>
        <source>Clovers let a young child win against grown-ups.</source>
        <translation>با شبدر، بچه‌های کوچک هم می‌توانند از بزرگ‌ترها ببرند.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 از %2</translation>
    </message>
    <message>
        <source>Next badge</source>
        <translation>نشان بعدی</translation>
    </message>
    <message>
        <source>New badge!</source>
        <translation>نشان تازه!</translation>
    </message>
    <message>
        <source>%1 new badges!</source>
        <translation>%1 نشان تازه!</translation>
    </message>
    <message>
        <source>Won!</source>
        <translation>گرفته شد!</translation>
    </message>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>نشان‌ها: %1 از %2</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>نشان‌ها</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>%1 بُرد از %2</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>امشب</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>هنوز بازی نشده</translation>
    </message>
    <message>
        <source>The Journey, stop %1</source>
        <translation>سفر، منزل %1</translation>
    </message>
    <message>
        <source>The Journey</source>
        <translation>سفر</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>معمای امروز</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln ستاره</numerusform>
        </translation>
    </message>
    <message>
        <source>No star yet</source>
        <translation>هنوز بی‌ستاره</translation>
    </message>
    <message>
        <source>Star earned</source>
        <translation>ستاره گرفته شده</translation>
    </message>
    <message>
        <source>A new star!</source>
        <translation>ستارهٔ تازه!</translation>
    </message>
    <message>
        <source>The Journey: after the fox and the golden cow!</source>
        <translation>سفر: به دنبال روباه و گاو طلایی!</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 ستاره از %2</translation>
    </message>
    <message>
        <source>The golden cow is home!</source>
        <translation>گاو طلایی به خانه برگشت!</translation>
    </message>
    <message>
        <source>Thank you, my dear! The fox only wanted somebody to play cards with. So now it comes to tea on Fridays.</source>
        <translation>دستت درد نکند! روباه فقط هم‌بازی می‌خواست. حالا جمعه‌ها می‌آید با هم چای بخوریم.</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>معما</translation>
    </message>
    <message>
        <source>The next stop</source>
        <translation>منزل بعدی</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>حل شد!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>بُردی!</translation>
    </message>
    <message>
        <source>No win, but a star!</source>
        <translation>بُرد نه، ولی ستاره چرا!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>این بار نشد</translation>
    </message>
    <message>
        <source>%1, stop %2</source>
        <translation>%1، منزل %2</translation>
    </message>
    <message>
        <source>With help, only the first star can be earned.</source>
        <translation>با کمک، فقط ستارهٔ اول را می‌شود گرفت.</translation>
    </message>
    <message>
        <source>Outfoxed! Me! Oh, take the cow.</source>
        <translation>سرِ روباه هم کلاه رفت! باشد، گاو مالِ خودت.</translation>
    </message>
    <message>
        <source>So close! The cow stays with me.</source>
        <translation>کم مانده بود! گاو فعلاً پیش من می‌ماند.</translation>
    </message>
    <message>
        <source>This one is tricky. Take a lucky clover for a head start!</source>
        <translation>این یکی سخت است. شبدرِ شانس بردار تا جلوتر شروع کنی!</translation>
    </message>
    <message>
        <source>%1 is playing. Change player</source>
        <translation>%1 بازی می‌کند. عوض کردن بازیکن</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>چه کسی بازی می‌کند؟</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>روباه</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A month&apos;s name and a year.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>ماه قبل</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>ماه بعد</translation>
    </message>
    <message>
        <source>An easy puzzle</source>
        <translation>معمای آسان</translation>
    </message>
    <message>
        <source>A medium puzzle</source>
        <translation>معمای متوسط</translation>
    </message>
    <message>
        <source>A hard puzzle</source>
        <translation>معمای سخت</translation>
    </message>
    <message>
        <source>A very hard puzzle</source>
        <translation>معمای خیلی سخت</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) in a row</source>
        <translation>
            <numerusform>%Ln روز پشت سر هم</numerusform>
        </translation>
    </message>
    <message>
        <source>One more</source>
        <translation>یکی دیگر</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln روز</numerusform>
        </translation>
    </message>
    <message>
        <source>Here is the answer. Touch what the hand points at.</source>
        <translation>این هم جواب. هر جا را که انگشت نشان می‌دهد بزن.</translation>
    </message>
    <message>
        <source>I&apos;ll try that</source>
        <translation>امتحان می‌کنم</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>یک بار دیگر</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>جواب را ببینم</translation>
    </message>
    <message>
        <source>The puzzle of %1</source>
        <translation>معمای %1</translation>
    </message>
    <message>
        <source>That&apos;s the one! I&apos;ll have a new puzzle ready tomorrow.</source>
        <translation>خودش است! فردا یک معمای تازه دارم.</translation>
    </message>
    <message>
        <source>Correct! I checked it twice.</source>
        <translation>درست است! دو بار حساب کردم.</translation>
    </message>
    <message numerus="yes">
        <source>Your longest run: %Ln day(s)</source>
        <translation>
            <numerusform>بهترین رکورد: %Ln روز</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) solved</source>
        <translation>
            <numerusform>%Ln معمای حل‌شده</numerusform>
        </translation>
    </message>
    <message>
        <source>Carpets and card backs</source>
        <translation>فرش و پشت کارت</translation>
    </message>
    <message>
        <source>Each place of the Journey gives one.</source>
        <translation>هر شهر و دیارِ سفر، یکی سوغات می‌دهد.</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>فرش</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>پشت کارت</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>همیشگی</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>اولین بازی</translation>
    </message>
    <message>
        <source>Play a game to its end.</source>
        <translation>یک بازی را تمام کن.</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>اولین بُرد</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>یک بازی را ببر.</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>یافتم!</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>یک معما حل کن.</translation>
    </message>
    <message>
        <source>On the road</source>
        <translation>مسافر</translation>
    </message>
    <message>
        <source>Finish the first place of the Journey.</source>
        <translation>اولین دیارِ سفر را تمام کن.</translation>
    </message>
    <message>
        <source>Quick rope</source>
        <translation>کمندانداز</translation>
    </message>
    <message numerus="yes">
        <source>Lasso %Ln stolen cow(s).</source>
        <translation>
            <numerusform>%Ln گاوِ دزدیده‌شده را با کمند بگیر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Golden touch</source>
        <translation>دست‌طلا</translation>
    </message>
    <message numerus="yes">
        <source>Bring home %Ln golden cow(s).</source>
        <translation>
            <numerusform>%Ln گاو طلایی بگیر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Richest ranch</source>
        <translation>گاودار بزرگ</translation>
    </message>
    <message numerus="yes">
        <source>Score %Ln point(s) in one game of Bandida.</source>
        <translation>
            <numerusform>در یک دست باندیدا %Ln امتیاز بیاور.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>خونسرد</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln pile(s) with a Defuser.</source>
        <translation>
            <numerusform>%Ln بار با خنثی‌کن از انفجار در برو.</numerusform>
        </translation>
    </message>
    <message>
        <source>Big bang</source>
        <translation>ترقه‌باز</translation>
    </message>
    <message numerus="yes">
        <source>Blow up %Ln rival pile(s).</source>
        <translation>
            <numerusform>%Ln بار زمین حریف را بترکان.</numerusform>
        </translation>
    </message>
    <message>
        <source>Poker face</source>
        <translation>بلوف‌زن</translation>
    </message>
    <message numerus="yes">
        <source>Win a challenge against a hand that could have been %Ln higher.</source>
        <translation>
            <numerusform>دوری را از حریفی ببر که می‌توانست %Ln تا بالاتر برود.</numerusform>
        </translation>
    </message>
    <message>
        <source>Master bandit</source>
        <translation>شاه‌دزد</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of Bandida.</source>
        <translation>
            <numerusform>%Ln دست باندیدا ببر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Master herder</source>
        <translation>سرچوپان</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln game(s) of Unexploded Cow.</source>
        <translation>
            <numerusform>%Ln دست گاو منفجرنشده ببر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match point</source>
        <translation>قهرمان</translation>
    </message>
    <message>
        <source>Win a match.</source>
        <translation>یک مسابقه را ببر.</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>مهمانی شلوغ</translation>
    </message>
    <message>
        <source>Win at a table of six.</source>
        <translation>سر میز شش‌نفره ببر.</translation>
    </message>
    <message>
        <source>Family night</source>
        <translation>دورهمی</translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln game(s) with other people.</source>
        <translation>
            <numerusform>%Ln دست با آدم‌های دیگر بازی کن.</numerusform>
        </translation>
    </message>
    <message>
        <source>Top of the farm</source>
        <translation>کدخدای مزرعه</translation>
    </message>
    <message>
        <source>Beat each of the six animals.</source>
        <translation>از هر شش حیوان ببر.</translation>
    </message>
    <message>
        <source>Giant-slayer</source>
        <translation>پهلوان</translation>
    </message>
    <message>
        <source>Beat an expert with no help and no clovers.</source>
        <translation>بدون کمک و شبدر از ربات استاد ببر.</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>یک هفتهٔ تمام</translation>
    </message>
    <message numerus="yes">
        <source>Solve the puzzles of %Ln day(s) in a row.</source>
        <translation>
            <numerusform>معمای %Ln روزِ پشت سر هم را حل کن.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle master</source>
        <translation>استاد معما</translation>
    </message>
    <message numerus="yes">
        <source>Solve %Ln puzzle(s).</source>
        <translation>
            <numerusform>%Ln معما حل کن.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fox catcher</source>
        <translation>روباه‌گیر</translation>
    </message>
    <message>
        <source>Finish all six places of the Journey.</source>
        <translation>هر شش دیارِ سفر را تمام کن.</translation>
    </message>
    <message>
        <source>A whole month</source>
        <translation>یک ماه تمام</translation>
    </message>
    <message>
        <source>Starry sky</source>
        <translation>ستاره‌باران</translation>
    </message>
    <message numerus="yes">
        <source>Earn %Ln star(s) in the Journey.</source>
        <translation>
            <numerusform>در سفر %Ln ستاره بگیر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Old hand</source>
        <translation>کهنه‌کار</translation>
    </message>
    <message numerus="yes">
        <source>Play %Ln game(s).</source>
        <translation>
            <numerusform>%Ln دست بازی کن.</numerusform>
        </translation>
    </message>
    <message>
        <source>All seasons</source>
        <translation>پای ثابت</translation>
    </message>
    <message numerus="yes">
        <source>Play on %Ln different day(s).</source>
        <translation>
            <numerusform>در %Ln روزِ مختلف بازی کن.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>بازی را ببر</translation>
    </message>
    <message numerus="yes">
        <source>Win by %Ln point(s) or more</source>
        <translation>
            <numerusform>با دست‌کم %Ln امتیاز اختلاف ببر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %Ln cow(s) or more</source>
        <translation>
            <numerusform>با دست‌کم %Ln گاو اختلاف ببر</numerusform>
        </translation>
    </message>
    <message>
        <source>Score %1 or more</source>
        <translation>دست‌کم %1 امتیاز بیاور</translation>
    </message>
    <message>
        <source>Lasso a golden cow</source>
        <translation>یک گاو طلایی را با کمند بگیر</translation>
    </message>
    <message>
        <source>Make a rival spend a lasso on a bull or a plain cow</source>
        <translation>کمند حریف را سرِ گاو نر یا معمولی هدر بده</translation>
    </message>
    <message>
        <source>Save your pile with a Defuser</source>
        <translation>با خنثی‌کن از انفجار در برو</translation>
    </message>
    <message>
        <source>Win a challenge with a total of %1 or more</source>
        <translation>یک دور را با %1 یا بیشتر ببر</translation>
    </message>
    <message>
        <source>Win a challenge with two cards or fewer</source>
        <translation>یک دور را با یک یا دو کارت ببر</translation>
    </message>
    <message>
        <source>Win without ever blowing up</source>
        <translation>بدون حتی یک انفجار ببر</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>معما را حل کن</translation>
    </message>
    <message>
        <source>Solve a new one with no hint</source>
        <translation>یکی دیگر را بی‌راهنمایی حل کن</translation>
    </message>
    <message>
        <source>Solve a harder one at the first try</source>
        <translation>سخت‌ترش را بار اول حل کن</translation>
    </message>
    <message>
        <source>Gilan</source>
        <translation>گیلان</translation>
    </message>
    <message>
        <source>Wake up! The fox has run off with the golden cow! Come on, I&apos;ll show you how to catch a thief.</source>
        <translation>بیدار شو! روباه گاو طلایی را برد! بیا تا دزدگیری یادت بدهم.</translation>
    </message>
    <message>
        <source>You&apos;re braver than I am! The fox ran for the mountains. Take this carpet with you.</source>
        <translation>از من هم نترس‌تری! روباه زد به کوه. این فرش هم سوغاتیِ گیلان.</translation>
    </message>
    <message>
        <source>Cock-a-doodle-doo! That&apos;s the way!</source>
        <translation>قوقولی‌قوقو! همین است!</translation>
    </message>
    <message>
        <source>I fall on my beak all the time. Up you get!</source>
        <translation>من هم صد بار با نوک خورده‌ام زمین. بلند شو!</translation>
    </message>
    <message>
        <source>I grab every fine cow. Keep your lasso ready for it!</source>
        <translation>من از هیچ گاو خوبی نمی‌گذرم. کمندت را آماده نگه دار!</translation>
    </message>
    <message>
        <source>A new game! The highest pile takes a cow, unless it goes over a Bomb.</source>
        <translation>بازی تازه! هر که بالاتر برود گاو می‌گیرد، مگر از عدد بمب رد شود.</translation>
    </message>
    <message>
        <source>My Bomb says 12. Go higher than me, but not over it!</source>
        <translation>بمب من ۱۲ است. از من بالاتر برو، ولی از بمب نه!</translation>
    </message>
    <message>
        <source>I always pile too high. Play a Bomb, and watch me go bang!</source>
        <translation>من همیشه زیادی بالا می‌روم. یک بمب بگذار تا بترکم!</translation>
    </message>
    <message>
        <source>Zagros</source>
        <translation>زاگرس</translation>
    </message>
    <message>
        <source>A fox? With a cow? Never saw them. Well, maybe I did. See through my tricks, and I&apos;ll tell you.</source>
        <translation>روباه؟ با گاو؟ ندیدم. خب، شاید هم دیدم. دستم را بخوان تا بگویم.</translation>
    </message>
    <message>
        <source>There&apos;s no fooling you! The fox went to Kashan, and that&apos;s the truth. Have my cards.</source>
        <translation>کلاه سرِ تو نمی‌رود! روباه رفت کاشان؛ این یکی را راست گفتم. کارت‌هایم مالِ تو.</translation>
    </message>
    <message>
        <source>You saw right through me!</source>
        <translation>دستم را خواندی!</translation>
    </message>
    <message>
        <source>Hee hee! Everybody falls for that at first.</source>
        <translation>هه‌هه! اولش همه گول می‌خورند.</translation>
    </message>
    <message>
        <source>I steal plain cows to tempt your lasso. Save it for the gold!</source>
        <translation>گاو معمولی می‌دزدم که کمندت هدر برود. نگهش دار برای طلایی!</translation>
    </message>
    <message>
        <source>No Bombs up here! My tall piles are often tiny cards, so don&apos;t be scared off.</source>
        <translation>این بالا بمب نداریم! کارت‌های من زیادند ولی اغلب ریزند؛ نترس.</translation>
    </message>
    <message>
        <source>Don&apos;t turn up your nose at small cards. They add up!</source>
        <translation>کارت ریز را دست‌کم نگیر. قطره‌قطره جمع گردد!</translation>
    </message>
    <message>
        <source>With three at the table, only the next seat can lasso you. Guess who that is!</source>
        <translation>سر میز سه‌نفره فقط نفر بعدی کمند می‌اندازد. حدس بزن کیست!</translation>
    </message>
    <message>
        <source>Kashan</source>
        <translation>کاشان</translation>
    </message>
    <message>
        <source>That fox trampled my roses. I know which way it went, but I am not budging until you beat me.</source>
        <translation>روباه گل‌هایم را لگد کرد. می‌دانم کجا رفت، ولی تا از من نبری از جایم تکان نمی‌خورم.</translation>
    </message>
    <message>
        <source>All right, I&apos;ll budge. Try the desert, at Yazd. This carpet still smells of roses.</source>
        <translation>باشد، کوتاه آمدم. برو کویر، طرف یزد. این فرش هنوز بوی گلاب می‌دهد.</translation>
    </message>
    <message>
        <source>Hmph. You&apos;re even more stubborn than I am.</source>
        <translation>هوم. از من هم یک‌دنده‌تری.</translation>
    </message>
    <message>
        <source>Don&apos;t give up. I never do.</source>
        <translation>کوتاه نیا. من که هیچ‌وقت نمی‌آیم.</translation>
    </message>
    <message>
        <source>I never stop before three cards, so Bombs love me.</source>
        <translation>تا سه کارت نگذارم ول نمی‌کنم؛ بمب‌ها عاشق من‌اند.</translation>
    </message>
    <message>
        <source>I can wait all day for a better cow. Can you?</source>
        <translation>من تا شب هم منتظر گاو بهتر می‌مانم. تو چطور؟</translation>
    </message>
    <message>
        <source>One lasso each, and mine is for gold alone. Help yourself to the bulls!</source>
        <translation>نفری یک کمند، و مال من فقط برای طلایی است. گاوهای نر نوش جانت!</translation>
    </message>
    <message>
        <source>I put down four cards. You may not need so many.</source>
        <translation>من چهار کارت گذاشتم. شاید این‌همه لازم نداشته باشی.</translation>
    </message>
    <message>
        <source>More players bring more Bombs. A Defuser lets you pile as high as you like.</source>
        <translation>بازیکن بیشتر، بمب بیشتر. با خنثی‌کن هر قدر خواستی بالا برو.</translation>
    </message>
    <message>
        <source>Yazd</source>
        <translation>یزد</translation>
    </message>
    <message>
        <source>Shh! I hid in the wind tower when the fox came by. Play a nice, safe game with me, and I&apos;ll come down.</source>
        <translation>هیس! روباه که رد شد، رفتم توی بادگیر. یک دستِ بی‌خطر با من بازی کن تا بیایم پایین.</translation>
    </message>
    <message>
        <source>I feel braver already. The fox crossed the bridge at Isfahan. Take my cards, and do be careful!</source>
        <translation>دلم قرص شد. روباه از پل اصفهان رد شد. کارت‌هایم را بردار و مواظب باش!</translation>
    </message>
    <message>
        <source>Oh my! How daring!</source>
        <translation>وای! چه دل و جرئتی!</translation>
    </message>
    <message>
        <source>There, there. Have some tea, and try again.</source>
        <translation>عیبی ندارد. یک چای بخور و دوباره امتحان کن.</translation>
    </message>
    <message>
        <source>I stop at 12, where no Bomb can reach. So 13 beats me, if you dare.</source>
        <translation>من روی ۱۲ می‌مانم که دست هیچ بمبی نرسد. با ۱۳ از من می‌بری، اگر جرئتش باشد.</translation>
    </message>
    <message>
        <source>There&apos;s no hurry. A cow that you leave comes round again.</source>
        <translation>عجله‌ای نیست. گاوی که بماند برای بعد، دوباره برمی‌گردد.</translation>
    </message>
    <message>
        <source>I leave my cows while your lasso waits. Hold on to it: I must steal them in the end.</source>
        <translation>تا کمند داری گاو نمی‌دزدم. نگهش دار؛ آخرش مجبورم بدزدم.</translation>
    </message>
    <message>
        <source>Greedy piles go bang. A modest one can be the last one standing.</source>
        <translation>طمع‌کارها می‌ترکند. گاهی فقط آدمِ قانع سر پا می‌ماند.</translation>
    </message>
    <message>
        <source>Five at the table! In a crowd, the careful pile wins.</source>
        <translation>پنج نفر سر میز! در شلوغی، بُرد با محتاط‌هاست.</translation>
    </message>
    <message>
        <source>Isfahan</source>
        <translation>اصفهان</translation>
    </message>
    <message>
        <source>Thirty-three arches, one fox and one cow. I counted. Learn to count as I do, and you will catch them.</source>
        <translation>سی‌وسه دهانه، یک روباه و یک گاو. شمردم. مثل من بشمار تا به آن‌ها برسی.</translation>
    </message>
    <message>
        <source>It all adds up: they are at Persepolis. This carpet has a million knots. I counted.</source>
        <translation>حساب کردم: رفته‌اند تخت جمشید. این فرش یک میلیون گره دارد. شمردم.</translation>
    </message>
    <message>
        <source>A small slip in the sums. Count again!</source>
        <translation>یک اشتباه کوچک در حساب بود. دوباره بشمار!</translation>
    </message>
    <message>
        <source>There are only three golden cows. Once they are gone, a bull is the best there is.</source>
        <translation>فقط سه گاو طلایی داریم. تمام که شدند، گاو نر از همه بهتر است.</translation>
    </message>
    <message>
        <source>I go only as high as the unseen Bombs allow. Watch them too, and go one higher.</source>
        <translation>من فقط تا جایی بالا می‌روم که بمب‌های رونشده بگذارند. تو یکی بالاتر برو.</translation>
    </message>
    <message>
        <source>When two Bombs are turned up, only the lower one counts.</source>
        <translation>دو بمب که رو شود، فقط عدد کوچک‌تر حساب است.</translation>
    </message>
    <message>
        <source>Persepolis</source>
        <translation>تخت جمشید</translation>
    </message>
    <message>
        <source>Halt! I have that fox cornered among the columns. Nobody gets past me until they are ready for it.</source>
        <translation>ایست! روباه را لای ستون‌ها گیر انداخته‌ام. تا کسی حریفش نباشد، نمی‌گذارم رد شود.</translation>
    </message>
    <message>
        <source>You did it! These cards were made for kings, and now they are yours.</source>
        <translation>گل کاشتی! این کارت‌ها مال شاهان بود و حالا مالِ توست.</translation>
    </message>
    <message>
        <source>Woof! You may pass.</source>
        <translation>هاپ! بفرما، راه باز است.</translation>
    </message>
    <message>
        <source>Not yet. The fox is tougher than I am, so keep at it!</source>
        <translation>هنوز نه. روباه از من هم سرسخت‌تر است؛ تمرین کن!</translation>
    </message>
    <message>
        <source>Three lassos each! I throw mine at any fine cow, so feed me bulls first.</source>
        <translation>نفری سه کمند! من برای هر گاو خوبی کمند می‌اندازم؛ اول گاو نر جلویم بینداز.</translation>
    </message>
    <message>
        <source>Think as the fox does: make me spend my lasso when it suits you.</source>
        <translation>مثل روباه فکر کن: کاری کن کمندم را بی‌موقع خرج کنم.</translation>
    </message>
    <message>
        <source>I keep my Bombs for whoever needs one last cow. Keep a Defuser for that round.</source>
        <translation>بمب‌هایم مال کسی است که یک گاو تا بُرد دارد. برای آن دور خنثی‌کن نگه دار.</translation>
    </message>
    <message>
        <source>A Defuser keeps a pile safe, but it does not make it any bigger.</source>
        <translation>خنثی‌کن جلوی انفجار را می‌گیرد، ولی امتیاز ندارد.</translation>
    </message>
    <message>
        <source>So you found me. Beat me at my own game, and the golden cow goes home.</source>
        <translation>پس پیدایم کردی. در بازیِ خودم از من ببر تا گاو طلایی برگردد خانه.</translation>
    </message>
    <message>
        <source>Use it in my games</source>
        <translation>با همین بازی کنم</translation>
    </message>
    <message numerus="yes">
        <source>Play with %Ln clover(s)</source>
        <translation>
            <numerusform>بازی با %Ln شبدر</numerusform>
        </translation>
    </message>
    <message>
        <source>Onward!</source>
        <translation>راه بیفتیم!</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>نقشه</translation>
    </message>
    <message>
        <source>The calendar</source>
        <translation>تقویم</translation>
    </message>
    <message>
        <source>Get a golden cow</source>
        <translation>یک گاو طلایی بگیر</translation>
    </message>
    <message>
        <source>Get %1 golden cows</source>
        <translation>%1 گاو طلایی بگیر</translation>
    </message>
    <message>
        <source>Blow up a rival&apos;s pile</source>
        <translation>زمین حریف را بترکان</translation>
    </message>
    <message>
        <source>Blow up %1 rival piles</source>
        <translation>%1 بار زمین حریف را بترکان</translation>
    </message>
    <message>
        <source>Six of us hold most of the deck. A Bomb that you have not seen is likely here!</source>
        <translation>شش‌نفری بیشترِ کارت‌ها دست ماست. بمبی که رو نشده، لابد دست یکی هست!</translation>
    </message>
    <message>
        <source>There is one way to win. Can you find it?</source>
        <translation>فقط یک راهِ بُرد هست؛ پیدایش کن!</translation>
    </message>
    <message>
        <source>You have one lasso left. Look at my pile before you throw it!</source>
        <translation>یک کمند بیشتر نداری. قبل از انداختنش، به دستهٔ من نگاه کن!</translation>
    </message>
    <message>
        <source>Level on points and cows? Then whoever got there first wins. Sneaky, eh?</source>
        <translation>امتیاز و گاوها برابر شد؟ هر که زودتر رسیده می‌بَرد. کلکِ خوبی است، نه؟</translation>
    </message>
    <message>
        <source>I have counted, and this one ends level. So get your last cow before I get mine.</source>
        <translation>شمرده‌ام؛ این دست برابر تمام می‌شود. پس آخرین گاوت را زودتر از من بگیر.</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>وصل شد</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>منتظریم…</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>هنوز نه</translation>
    </message>
    <message>
        <source>At this screen</source>
        <translation>پای همین صفحه</translation>
    </message>
    <message>
        <source>Does the firewall let Gavestan through?</source>
        <translation>فایروال به گاوستان اجازه داده؟</translation>
    </message>
    <message>
        <source>Is it a guest network or a hotspot? Those keep devices apart.</source>
        <translation>شبکهٔ مهمان یا هات‌اسپات نیست؟ در آن‌ها دستگاه‌ها همدیگر را نمی‌بینند.</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>گوشی‌ها</translation>
    </message>
    <message>
        <source>%1, scan this to get your cards</source>
        <translation>%1، این را اسکن کن تا کارت‌هایت را بگیری</translation>
    </message>
    <message>
        <source>%1&apos;s phone has joined.</source>
        <translation>گوشی %1 وصل شد.</translation>
    </message>
    <message>
        <source>Somebody can take %1&apos;s chair.</source>
        <translation>یک نفر می‌تواند جای %1 بنشیند.</translation>
    </message>
    <message>
        <source>This computer is not on a home network.</source>
        <translation>این کامپیوتر به شبکهٔ خانه وصل نیست.</translation>
    </message>
    <message>
        <source>Phones cannot reach this computer.</source>
        <translation>گوشی‌ها نمی‌توانند به این کامپیوتر وصل شوند.</translation>
    </message>
    <message>
        <source>Point the phone&apos;s camera at the code.</source>
        <translation>دوربین گوشی را جلوی کد بگیر.</translation>
    </message>
    <message>
        <source>The phone may sleep. The chair is saved.</source>
        <translation>اگر صفحهٔ گوشی خاموش شود هم صندلی محفوظ است.</translation>
    </message>
    <message>
        <source>They go on with the bot&apos;s cards.</source>
        <translation>بازی را با کارت‌های همین ربات ادامه می‌دهد.</translation>
    </message>
    <message>
        <source>Connect it to the same Wi-Fi as the phones, and not to a guest network.</source>
        <translation>آن را به همان وای‌فای گوشی‌ها وصل کن، نه به شبکهٔ مهمان.</translation>
    </message>
    <message>
        <source>The address %1 is in use, or is not this computer&apos;s.</source>
        <translation>نشانی %1 دست برنامهٔ دیگری است، یا مال این کامپیوتر نیست.</translation>
    </message>
    <message>
        <source>Play on the phone</source>
        <translation>بازی با گوشی</translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation>ربات بازی کند</translation>
    </message>
    <message>
        <source>Play at this screen</source>
        <translation>بازی پای همین صفحه</translation>
    </message>
    <message>
        <source>Use another phone</source>
        <translation>یک گوشی دیگر</translation>
    </message>
    <message>
        <source>Not working?</source>
        <translation>وصل نمی‌شود؟</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>کپی لینک</translation>
    </message>
    <message>
        <source>Try %1 (%2)</source>
        <extracomment>The name of one of this computer&apos;s network connections, and its address.</extracomment>
        <translation>امتحان با %1 (%2)</translation>
    </message>
    <message>
        <source>Use the same Wi-Fi as this computer.</source>
        <translation>گوشی باید به وای‌فای همین کامپیوتر وصل باشد.</translation>
    </message>
    <message>
        <source>Waiting for %1&apos;s phone…</source>
        <translation>منتظر گوشی %1 هستیم…</translation>
    </message>
    <message>
        <source>%1 is choosing…</source>
        <translation>%1 دارد فکر می‌کند…</translation>
    </message>
    <message>
        <source>The game is paused at the computer.</source>
        <translation>بازی را پای کامپیوتر نگه داشته‌اند.</translation>
    </message>
    <message>
        <source>Your chair is saved.</source>
        <translation>جایت محفوظ است.</translation>
    </message>
    <message>
        <source>Finding the table…</source>
        <translation>دنبال میز می‌گردیم…</translation>
    </message>
    <message>
        <source>Stay on the same Wi-Fi.</source>
        <translation>روی همان وای‌فای بمان.</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>سلام، %1!</translation>
    </message>
    <message>
        <source>Your cards come here when your game begins.</source>
        <translation>بازی که شروع شود، کارت‌هایت می‌آید اینجا.</translation>
    </message>
    <message>
        <source>Ha ha!</source>
        <translation>هاها!</translation>
    </message>
    <message>
        <source>Oh!</source>
        <translation>وای!</translation>
    </message>
    <message>
        <source>Bravo!</source>
        <translation>آفرین!</translation>
    </message>
    <message>
        <source>Moo!</source>
        <translation>ماااا!</translation>
    </message>
    <message>
        <source>On a phone</source>
        <translation>با گوشی</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>A player&apos;s phone is asleep, or out of reach.</extracomment>
        <translation>وصل نیست</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>منتظر %1 هستیم…</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>over a card that has been put down</comment>
        <translation>روی زمین</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 نفر</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>پیش از بازی</translation>
    </message>
    <message>
        <source>This game is from Gavestan, where you can also play it on a computer.</source>
        <translation>این بازی از گاوستان آمده است و روی کامپیوتر هم می‌شود بازی‌اش کرد.</translation>
    </message>
    <message>
        <source>Making the cards</source>
        <translation>ساختن کارت‌ها</translation>
    </message>
    <message>
        <source>At the right size, this line is 5 cm long.</source>
        <translation>در اندازهٔ درست، این خط ۵ سانتی‌متر است.</translation>
    </message>
    <message>
        <source>Print on both sides of thick paper, at actual size, turning on the long edge. Fold this sheet down the middle, and cut the others from mark to mark.</source>
        <translation>روی کاغذ کلفت، پشت‌ورو و در اندازهٔ واقعی چاپ کنید؛ کاغذ باید از لبهٔ بلندش برگردد. این برگ را از وسط تا کنید و بقیه را از علامت تا علامت ببُرید.</translation>
    </message>
    <message>
        <source>So that a young child can win too, agree on one, two or three clovers for them before you begin.</source>
        <translation>برای اینکه کوچک‌ترها هم برنده شوند، پیش از بازی یک، دو یا سه شبدر به آن‌ها بدهید.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sheet(s), printed on both sides</source>
        <translation>
            <numerusform>%Ln برگ، پشت‌ورو</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to print</source>
        <translation>آمادهٔ چاپ</translation>
    </message>
    <message>
        <source>Open the file, and print it on both sides at actual size, turning on the long edge.</source>
        <translation>فایل را باز کن و پشت‌ورو، در اندازهٔ واقعی، چاپش کن. کاغذ باید از لبهٔ بلندش برگردد.</translation>
    </message>
    <message>
        <source>Print and play</source>
        <translation>چاپ کارت‌ها</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>فایل‌های PDF</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>کاغذ</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>لِتِر آمریکایی</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>جوهر کمتر</translation>
    </message>
    <message>
        <source>Save a PDF</source>
        <translation>ذخیرهٔ PDF</translation>
    </message>
    <message>
        <source>%1 to print</source>
        <translation>%1 برای چاپ</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>عکس یادگاری</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>عکس‌ها</translation>
    </message>
    <message>
        <source>This file cannot be saved</source>
        <translation>این فایل ذخیره نمی‌شود</translation>
    </message>
    <message>
        <source>Is that you?</source>
        <translation>خودت هستی؟</translation>
    </message>
    <message>
        <source>Yes, that&apos;s me</source>
        <translation>بله، خودمم</translation>
    </message>
    <message>
        <source>No, somebody else</source>
        <translation>نه، کس دیگری است</translation>
    </message>
    <message>
        <source>%1 has played before. If that is you, those games and stars are yours again.</source>
        <translation>%1 قبلاً بازی کرده. اگر خودت هستی، آن بازی‌ها و ستاره‌ها دوباره مال تو می‌شود.</translation>
    </message>
    <message>
        <source>%1 is already here. If that is you, the guest&apos;s games become yours.</source>
        <translation>%1 را از قبل داریم. اگر خودت هستی، بازی‌های مهمان مال تو می‌شود.</translation>
    </message>
    <message>
        <source>%1 is already here. If that is not you, choose another name.</source>
        <translation>%1 را از قبل داریم. اگر تو نیستی، اسم دیگری انتخاب کن.</translation>
    </message>
    <message>
        <source>No hint could be worked out for this move.</source>
        <translation>برای این حرکت راهنمایی پیدا نشد.</translation>
    </message>
    <message>
        <source>A bot is stuck</source>
        <translation>ربات گیر کرد</translation>
    </message>
    <message>
        <source>The move for %1 could not be worked out, so a simpler bot makes it. The game goes on.</source>
        <translation>حرکتِ %1 پیدا نشد؛ یک ربات ساده‌تر به جایش بازی می‌کند. بازی ادامه دارد.</translation>
    </message>
    <message>
        <source>This game could not be reviewed.</source>
        <translation>مرور این بازی ممکن نشد.</translation>
    </message>
    <message>
        <source>The finished games could not be read just now. None of them is lost.</source>
        <translation>الان نشد بازی‌های تمام‌شده را خواند. هیچ‌کدام از دست نرفته است.</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>این فایل جایگزین شود؟</translation>
    </message>
    <message>
        <source>There is already a file called %1.</source>
        <translation>فایلی به اسم %1 از قبل هست.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>جایگزین شود</translation>
    </message>
    <message>
        <source>%1&apos;s code</source>
        <translation>کد %1</translation>
    </message>
    <message>
        <source>Mark the network Private, and have an administrator allow Gavestan in the firewall.</source>
        <translation>شبکه را Private کن و از مدیر کامپیوتر بخواه گاوستان را در فایروال مجاز کند.</translation>
    </message>
    <message>
        <source>Is the phone on the same Wi-Fi, with its VPN off?</source>
        <translation>گوشی به همین وای‌فای وصل است و فیلترشکنش خاموش است؟</translation>
    </message>
    <message>
        <source>%1, wake your phone</source>
        <translation>%1، گوشی‌ات را روشن کن</translation>
    </message>
    <message>
        <source>It comes back by itself. The code is only for a phone that does not.</source>
        <translation>خودش برمی‌گردد. کد فقط برای وقتی است که برنگشت.</translation>
    </message>
    <message>
        <source>The phone watches until its person plays again.</source>
        <translation>تا صاحبش برنگردد، گوشی فقط بازی را نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>یک نفر دیگر</translation>
    </message>
    <message>
        <source>%1&apos;s phone is away. Wake it, or scan the code.</source>
        <translation>گوشی %1 وصل نیست. روشنش کنید، یا کد را اسکن کنید.</translation>
    </message>
    <message>
        <source>%1&apos;s phone now plays for %2.</source>
        <translation>گوشی %1 حالا جای %2 بازی می‌کند.</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>مسابقه را بردی!</translation>
    </message>
    <message>
        <source>You win the game!</source>
        <translation>بازی را بردی!</translation>
    </message>
    <message>
        <source>You have asked to take back a move.</source>
        <translation>خواسته‌ای یک حرکت را برگردانی.</translation>
    </message>
    <message>
        <source>You are in. Waiting for the others to join…</source>
        <translation>وصل شدی. منتظر بقیه‌ایم…</translation>
    </message>
    <message>
        <source>Do you agree?</source>
        <translation>قبول داری؟</translation>
    </message>
    <message>
        <source>A bot is playing for you.</source>
        <translation>ربات به جای تو بازی می‌کند.</translation>
    </message>
    <message>
        <source>This browser is too old for Gavestan, or has scripts turned off. Update it, or try another.</source>
        <translation>این مرورگر برای گاوستان قدیمی است، یا جاوااسکریپتش خاموش است. آن را به‌روز کنید یا با مرورگر دیگری بیایید.</translation>
    </message>
    <message>
        <source>Who will play on this phone?</source>
        <translation>چه کسی با این گوشی بازی کند؟</translation>
    </message>
    <message>
        <source>It has %1&apos;s chair, and that code is for %2.</source>
        <translation>این گوشی جای %1 است و آن کد مال %2.</translation>
    </message>
    <message>
        <source>Still %1</source>
        <translation>همان %1</translation>
    </message>
    <message>
        <source>%1 from now on</source>
        <translation>از حالا %1</translation>
    </message>
    <message>
        <source>You are now playing at the computer.</source>
        <translation>حالا پای کامپیوتر بازی می‌کنی.</translation>
    </message>
    <message>
        <source>You are now playing on another phone.</source>
        <translation>حالا با گوشی دیگری بازی می‌کنی.</translation>
    </message>
    <message>
        <source>To play on this one again, scan a new code.</source>
        <translation>برای بازی با همین گوشی، یک کد تازه اسکن کن.</translation>
    </message>
    <message>
        <source>If the computer shows no code, choose “Phones” in its menu.</source>
        <translation>اگر کدی روی کامپیوتر نیست، در منو «گوشی‌ها» را بزنید.</translation>
    </message>
    <message>
        <source>Scan your code, and this phone can play.</source>
        <translation>کدتان را اسکن کنید تا این گوشی وارد بازی شود.</translation>
    </message>
    <message>
        <source>That code is used or too old. Scan a new one.</source>
        <translation>این کد مصرف شده یا قدیمی است. کد تازه را اسکن کنید.</translation>
    </message>
    <message>
        <source>Gavestan is free software, under the MIT licence. It uses Qt and libqrencode, under the LGPL, Boost, libsodium and TweetNaCl.js, under their own licences, and the font Vazirmatn, under the Open Font License.</source>
        <translation>گاوستان نرم‌افزاری آزاد با پروانهٔ MIT است. در آن از Qt و libqrencode با پروانهٔ LGPL، از Boost و libsodium و TweetNaCl.js با پروانه‌های خودشان و از قلم وزیرمتن با پروانهٔ OFL استفاده شده است.</translation>
    </message>
    <message>
        <source>A first week of weather</source>
        <translation>اولین هفتهٔ آب‌وهوا</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>آب‌وهوا</translation>
    </message>
    <message>
        <source>The days to come</source>
        <translation>روزهای پیش رو</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>امروز</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must list %2 days.</source>
        <translation>«%1» باید %2 روز داشته باشد.</translation>
    </message>
    <message>
        <source>Sun</source>
        <comment>a day&apos;s weather</comment>
        <translation>آفتاب</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>باران</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>گرما</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>باد</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>برف</translation>
    </message>
    <message>
        <source>Thunder</source>
        <translation>رعدوبرق</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>رنگین‌کمان</translation>
    </message>
    <message>
        <source>The week: %1.</source>
        <extracomment>Between the days of a week.</extracomment>
        <translation>هفته: %1.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>، </translation>
    </message>
    <message>
        <source>No weather</source>
        <translation>بدون آب‌وهوا</translation>
    </message>
    <message>
        <source>A shuffled week</source>
        <translation>هفتهٔ بُرخورده</translation>
    </message>
    <message>
        <source>Your own week</source>
        <translation>هفتهٔ دلخواه</translation>
    </message>
    <message>
        <source>A new day: %1. %2</source>
        <extracomment>A day&apos;s name, and a whole sentence that gives its rule.</extracomment>
        <translation>روز تازه: %1. %2</translation>
    </message>
    <message>
        <source>For a change, shuffle the seven days and lay them face up in a row.</source>
        <translation>برای تنوع، هفت روز را بُر بزنید و به رو در یک ردیف بچینید.</translation>
    </message>
    <message>
        <source>Something new? Each day of the week changes one rule.</source>
        <translation>یک چیز تازه؟ هر روزِ هفته یک قانون عوض می‌شود.</translation>
    </message>
    <message>
        <source>Try the weather</source>
        <translation>با آب‌وهوا</translation>
    </message>
    <message>
        <source>The week</source>
        <translation>هفته</translation>
    </message>
    <message>
        <source>Day %1: %2</source>
        <translation>روز %1: %2</translation>
    </message>
    <message>
        <source>Takes this day out of the week</source>
        <translation>این روز را از هفته برمی‌دارد</translation>
    </message>
    <message>
        <source>Every day is the same.</source>
        <translation>همهٔ روزها مثل هم‌اند.</translation>
    </message>
    <message>
        <source>All seven days, in a new order for each game.</source>
        <translation>هر هفت روز، در هر بازی با ترتیبی تازه.</translation>
    </message>
    <message>
        <source>Tap a blue day to add it, and one of yours to take it out.</source>
        <translation>روزهای آبی با یک ضربه اضافه می‌شوند و روزهای هفته با یک ضربه حذف.</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>امروز: %1</translation>
    </message>
    <message>
        <source>New to the weather?</source>
        <translation>اولین بازی با آب‌وهوا؟</translation>
    </message>
    <message>
        <source>A first game in sides</source>
        <translation>اولین بازی تیمی</translation>
    </message>
    <message>
        <source>Tap a card to point at it.</source>
        <translation>برای نشان دادن یک کارت، رویش بزن.</translation>
    </message>
    <message>
        <source>A partner points at a card of %1&apos;s: %2.</source>
        <translation>یک هم‌تیمی به کارت %1 اشاره می‌کند: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must give sides of these sizes in this game: %2.</source>
        <translation>در این بازی «%1» باید تیم‌هایی با این اندازه‌ها بدهد: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must seat partners opposite each other in this game.</source>
        <translation>در این بازی «%1» باید هم‌تیمی‌ها را روبه‌روی هم بنشاند.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not go with a head start.</source>
        <translation>«%1» با آوانس جمع نمی‌شود.</translation>
    </message>
    <message>
        <source>Point at this card</source>
        <translation>اشاره به این کارت</translation>
    </message>
    <message>
        <source>Played, %1 in sides</source>
        <translation>بازی، %1 تا تیمی</translation>
    </message>
    <message>
        <source>In sides, with help</source>
        <translation>تیمی، با کمک</translation>
    </message>
    <message>
        <source>In sides</source>
        <translation>تیمی</translation>
    </message>
    <message>
        <source>Show our cards</source>
        <translation>دستمان را ببینیم</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>بازی تیمی</translation>
    </message>
    <message>
        <source>Tap a chair&apos;s banner, to make it %1 against %2.</source>
        <translation>روی پرچم یک صندلی بزن تا %1 به %2 شود.</translation>
    </message>
    <message>
        <source>A side has only %1 chairs, so the family plays on both.</source>
        <translation>هر تیم فقط %1 صندلی دارد، پس خانواده در هر دو تیم بازی می‌کند.</translation>
    </message>
    <message>
        <source>A side has only %1 chairs here. To be all on one, play %2.</source>
        <translation>اینجا هر تیم فقط %1 صندلی دارد. در %2 همه در یک تیم جا می‌شوید.</translation>
    </message>
    <message>
        <source>Each alone</source>
        <translation>هر کس برای خودش</translation>
    </message>
    <message>
        <source>Move %1 to the other side</source>
        <translation>بردن %1 به تیم دیگر</translation>
    </message>
    <message>
        <source>%1, which a partner points at</source>
        <translation>%1، که یک هم‌تیمی به آن اشاره می‌کند</translation>
    </message>
    <message>
        <source>Animals</source>
        <comment>a side</comment>
        <translation>حیوان‌ها</translation>
    </message>
    <message>
        <source>Family</source>
        <comment>a side</comment>
        <translation>خانواده</translation>
    </message>
    <message>
        <source>%1&apos;s side</source>
        <translation>تیم %1</translation>
    </message>
    <message>
        <source>Sides: %1 against %2.</source>
        <extracomment>Two lists of names.</extracomment>
        <translation>تیم‌ها: %1 در برابر %2.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 به %2</translation>
    </message>
    <message>
        <source>The animals win the match!</source>
        <translation>حیوان‌ها مسابقه را بردند!</translation>
    </message>
    <message>
        <source>The animals win!</source>
        <translation>حیوان‌ها بردند!</translation>
    </message>
    <message>
        <source>The family wins the match!</source>
        <translation>خانواده مسابقه را برد!</translation>
    </message>
    <message>
        <source>The family wins!</source>
        <translation>خانواده برد!</translation>
    </message>
    <message>
        <source>New to playing in sides?</source>
        <translation>اولین بار است که تیمی بازی می‌کنید؟</translation>
    </message>
    <message>
        <source>%1: the chance went from %2 to %3.</source>
        <translation>شانس %1 از %2 به %3 رسید.</translation>
    </message>
    <message>
        <source>In this lesson, do what the words above ask.</source>
        <translation>در این آموزش، همان کاری را بکن که بالا نوشته شده.</translation>
    </message>
    <message>
        <source>%1 are playing. Change players</source>
        <translation>%1 بازی می‌کنند. عوض کردن بازیکن‌ها</translation>
    </message>
    <message>
        <source>The way home, stop %1</source>
        <translation>راه خانه، منزل %1</translation>
    </message>
    <message>
        <source>A side has room for four. Take turns from stop to stop!</source>
        <translation>تیم چهار نفر جا دارد. منزل به منزل جا عوض کنید!</translation>
    </message>
    <message>
        <source>The way home: bring back the golden cow together!</source>
        <translation>راه خانه: گاو طلایی را با هم برگردانید!</translation>
    </message>
    <message>
        <source>Home at last, all together!</source>
        <translation>بالاخره همه با هم به خانه رسیدیم!</translation>
    </message>
    <message>
        <source>Moo! Through thunder, heat and snow, you never let go of each other. Tea for everybody, even the fox!</source>
        <translation>ماااا! در رعدوبرق و گرما و برف، دست هم را ول نکردید. چای برای همه، حتی روباه!</translation>
    </message>
    <message>
        <source>The way home</source>
        <translation>راه خانه</translation>
    </message>
    <message>
        <source>After the fox</source>
        <translation>دنبال روباه</translation>
    </message>
    <message>
        <source>For the whole family</source>
        <translation>برای همهٔ خانواده</translation>
    </message>
    <message>
        <source>For one person</source>
        <translation>برای یک نفر</translation>
    </message>
    <message>
        <source>One fox is no match for a whole family. She&apos;s yours, for good!</source>
        <translation>یک روباه که حریف یک خانواده نمی‌شود. گاو برای همیشه مالِ شما!</translation>
    </message>
    <message>
        <source>So near the barn, and yet so far! Shall we go again?</source>
        <translation>تا دمِ طویله آمدید و نشد! یک دست دیگر؟</translation>
    </message>
    <message>
        <source>This one is tricky. Bring us clover to munch, and we&apos;ll go easy on you!</source>
        <translation>این یکی سخت است. برایمان شبدر بیاورید تا آسان‌تر بگیریم!</translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the sun</source>
        <translation>
            <numerusform>%Ln دور را در آفتاب ببرید</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the rain</source>
        <translation>
            <numerusform>%Ln دور را زیر باران ببرید</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the heat</source>
        <translation>
            <numerusform>%Ln دور را در گرما ببرید</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the wind</source>
        <translation>
            <numerusform>%Ln دور را در باد ببرید</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) in the snow</source>
        <translation>
            <numerusform>%Ln دور را در برف ببرید</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) under thunder</source>
        <translation>
            <numerusform>%Ln دور را در رعدوبرق ببرید</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %Ln challenge(s) under the rainbow</source>
        <translation>
            <numerusform>%Ln دور را زیر رنگین‌کمان ببرید</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of you lassos a cow</source>
        <translation>هر کدامتان یک گاو را با کمند بگیرید</translation>
    </message>
    <message>
        <source>Each of you gets a bull or a golden cow</source>
        <translation>هر کدامتان یک گاو نر یا طلایی بگیرید</translation>
    </message>
    <message>
        <source>Lose no bull or golden cow to a lasso</source>
        <translation>نگذارید گاو نر یا طلایی‌تان را با کمند ببرند</translation>
    </message>
    <message>
        <source>Get a golden cow under the rainbow</source>
        <translation>زیر رنگین‌کمان یک گاو طلایی بگیرید</translation>
    </message>
    <message>
        <source>Get %1 plain cows</source>
        <translation>%1 گاو معمولی بگیرید</translation>
    </message>
    <message>
        <source>Take no cow while it is worth 0</source>
        <translation>هیچ گاوِ صفرامتیازی نگیرید</translation>
    </message>
    <message>
        <source>Leave a cow, and get it on a day when it is worth more</source>
        <translation>گاوی را برای روزی بگذارید که بیشتر می‌ارزد، و بگیریدش</translation>
    </message>
    <message>
        <source>Leave a bull or a golden cow, and steal it in the rain</source>
        <translation>گاو نر یا طلایی را برای بعد بگذارید و زیر باران بدزدید</translation>
    </message>
    <message>
        <source>Each of you wins a challenge</source>
        <translation>هر کدامتان یک دور را ببرید</translation>
    </message>
    <message>
        <source>Win, with a challenge won by each of you</source>
        <translation>بازی را ببرید و هر کدام یک دور برنده شوید</translation>
    </message>
    <message>
        <source>None of you blows up</source>
        <translation>زمین هیچ‌کدامتان نترکد</translation>
    </message>
    <message>
        <source>Two of you win a challenge with the same total</source>
        <translation>دو نفرتان یک دور را با جمع برابر ببرید</translation>
    </message>
    <message>
        <source>Blow up a rival, so that your partner wins</source>
        <translation>زمین حریف را بترکانید تا هم‌تیمی‌تان ببرد</translation>
    </message>
    <message>
        <source>Win %1 challenges in a row</source>
        <translation>%1 دور را پشت سر هم ببرید</translation>
    </message>
    <message>
        <source>Win a challenge with exactly %1</source>
        <translation>یک دور را درست با %1 ببرید</translation>
    </message>
    <message>
        <source>Win challenges in %1 kinds of weather</source>
        <translation>در %1 جور آب‌وهوا دور را ببرید</translation>
    </message>
    <message>
        <source>The golden cow is found, and there&apos;s a rainbow! It&apos;s a long way home. Show me that you can guard her together.</source>
        <translation>گاو طلایی پیدا شد و رنگین‌کمان هم درآمد! تا خانه راه زیادی است. نشانم بدهید که با هم می‌توانید مواظبش باشید.</translation>
    </message>
    <message>
        <source>She is safe with you. Take these cards, and mind the storm over Isfahan!</source>
        <translation>جایش پیش شما امن است. این کارت‌ها را بگیرید و مواظب توفان اصفهان باشید!</translation>
    </message>
    <message>
        <source>The third day has a rainbow, which brings two cows. Save your best cards for it!</source>
        <translation>روز سوم رنگین‌کمان است و دو گاو دارد. کارت‌های خوب را برایش نگه دارید!</translation>
    </message>
    <message>
        <source>Every other day brings two cows. Agree who plays high today, and who tomorrow.</source>
        <translation>یک روز در میان، بُرد دو گاو دارد. قرار بگذارید امروز کی ببرد و فردا کی.</translation>
    </message>
    <message>
        <source>Under the rainbow a cow is worth double. Keep your lassos for that day!</source>
        <translation>زیر رنگین‌کمان هر گاو دو برابر می‌ارزد. کمندها را برای آن روز نگه دارید!</translation>
    </message>
    <message>
        <source>Only one of you needs to win each day. The others can throw away poor cards.</source>
        <translation>هر روز بُردِ یک نفرتان بس است. بقیه کارت‌های بد را دور بریزند.</translation>
    </message>
    <message>
        <source>One flash, and I counted three seconds to the bang. Come under my bridge until the thunder has passed.</source>
        <translation>برق زد و تا صدایش سه ثانیه شد. خودم شمردم! بیایید زیر پل تا رعدوبرق بگذرد.</translation>
    </message>
    <message>
        <source>Not one of you is missing. I counted. Take this carpet to shade her in Yazd.</source>
        <translation>هیچ‌کدامتان کم نشده‌اید. خودم شمردم! این فرش را ببرید تا در یزد سایه‌بانش باشد.</translation>
    </message>
    <message>
        <source>Lightning blows up every pile above 15. Do your sums together!</source>
        <translation>صاعقه هر زمینِ بالای ۱۵ را می‌ترکاند. با هم جمع بزنید!</translation>
    </message>
    <message>
        <source>Spend small cards under thunder, and pile the big ones high in the sun.</source>
        <translation>کارت‌های کوچک را در رعدوبرق خرج کنید و بزرگ‌ها را در آفتاب.</translation>
    </message>
    <message>
        <source>Under thunder, a cow that you leave runs away. Let the plain ones tempt our lassos.</source>
        <translation>در رعدوبرق، گاوی که ندزدید فرار می‌کند. با گاوهای معمولی کمند ما را هدر بدهید.</translation>
    </message>
    <message>
        <source>After the storm comes a rainbow. Let one of you keep high cards for it.</source>
        <translation>بعد از توفان رنگین‌کمان می‌آید. یکی‌تان کارت‌های بزرگش را نگه دارد.</translation>
    </message>
    <message>
        <source>Oh, this heat, and in all my wool! Bring that poor cow into the shade, and play very, very carefully.</source>
        <translation>وای از این گرما، آن هم با این همه پشم! این گاو طفلکی را بیاورید توی سایه و خیلی خیلی بااحتیاط بازی کنید.</translation>
    </message>
    <message>
        <source>Drink some water, and take my cards. Hold on to them: it&apos;s windy in Kashan!</source>
        <translation>کمی آب بخورید و کارت‌های مرا ببرید. سفت بگیریدشان: کاشان باد می‌آید!</translation>
    </message>
    <message>
        <source>Heat makes every fuse 5 shorter. Warn each other before you play a Bomb!</source>
        <translation>گرما هر فتیله را ۵ تا کوتاه می‌کند. پیش از گذاشتن بمب به هم خبر بدهید!</translation>
    </message>
    <message>
        <source>Three hot days, and then it cools. Spend your Bombs while their fuses are short.</source>
        <translation>سه روز گرم است و بعد خنک می‌شود. تا فتیله‌ها کوتاه است بمب‌ها را خرج کنید.</translation>
    </message>
    <message>
        <source>Cows are thin in the heat. Leave them until it cools, and they fatten up.</source>
        <translation>گاوها در گرما لاغرند. بگذاریدشان تا هوا خنک شود و چاق شوند.</translation>
    </message>
    <message>
        <source>Careful! The pile that wins on two mild days goes bang on the third.</source>
        <translation>مواظب باشید! زمینی که دو روزِ خنک می‌برد، روز سوم می‌ترکد.</translation>
    </message>
    <message>
        <source>This wind has turned my whole garden upside down. Everything is blowing away, except me.</source>
        <translation>این باد همهٔ باغم را زیرورو کرده. همه‌چیز را دارد می‌برد، جز من.</translation>
    </message>
    <message>
        <source>You stood firm, and I like that. Wrap her in this carpet: there&apos;s snow on the Zagros.</source>
        <translation>از جایتان تکان نخوردید؛ خوشم آمد. این فرش را دورش بپیچید: زاگرس برف آمده.</translation>
    </message>
    <message>
        <source>The wind turns numbers upside down: a 1 counts 8. Take turns to win!</source>
        <translation>باد عددها را وارونه می‌کند: ۱ می‌شود ۸. به نوبت ببرید!</translation>
    </message>
    <message>
        <source>The wind turns cows upside down: a plain one is worth 3, and a golden one 1.</source>
        <translation>باد همه‌چیز را وارونه می‌کند: گاو معمولی ۳ امتیاز دارد و طلایی ۱.</translation>
    </message>
    <message>
        <source>Big cards for the sun, small ones for the wind. Each of you has a day.</source>
        <translation>کارت بزرگ برای آفتاب، کوچک برای باد. هر کس روزِ خودش را دارد.</translation>
    </message>
    <message>
        <source>The wind comes on the fourth day. Don&apos;t throw away your small cards before it!</source>
        <translation>روز چهارم باد می‌آید. تا آن روز کارت‌های کوچک را دور نریزید!</translation>
    </message>
    <message>
        <source>It&apos;s a trap! Whatever you leave comes back in the wind. So leave the plain ones.</source>
        <translation>تله است! هر گاوی را برای بعد بگذارید، در باد برمی‌گردد. پس معمولی‌ها را بگذارید.</translation>
    </message>
    <message>
        <source>Snow? What snow? Oh, that snow. I know a short cut over the pass. Honest! Beat us, and I&apos;ll show you.</source>
        <translation>برف؟ کدام برف؟ آهان، این برف! من یک میان‌بُر بلدم. راست می‌گویم! از ما ببرید تا نشانتان بدهم.</translation>
    </message>
    <message>
        <source>It really was a short cut! Have my cards. You can see Gilan&apos;s rain clouds from here.</source>
        <translation>دیدید راستی میان‌بُر بود؟ کارت‌هایم مالِ شما. ابرهای گیلان از همین‌جا پیداست.</translation>
    </message>
    <message>
        <source>In the snow you get two cards each. Who brings the high pair, and who the Bomb?</source>
        <translation>در برف هر کس فقط دو کارت می‌گذارد. کی دو کارت بزرگ دارد و کی بمب؟</translation>
    </message>
    <message>
        <source>Lassos are free in the snow, ours too. Hide your best cow until the rainbow!</source>
        <translation>در برف کمند مفت است، برای ما هم. بهترین گاو را تا رنگین‌کمان قایم کنید!</translation>
    </message>
    <message>
        <source>A blizzard, with a new rule every day! Look at tomorrow before you spend a card.</source>
        <translation>کولاک است و هر روز یک قانون تازه! پیش از خرج کردن کارت، فردا را ببینید.</translation>
    </message>
    <message>
        <source>Rain on my feathers: we&apos;re nearly home! But I saw a red tail behind the barn. Warm up with me first.</source>
        <translation>بوی باران می‌آید: چیزی تا خانه نمانده! ولی پشت طویله یک دُم قرمز دیدم. اول با من دست‌گرمی بازی کنید.</translation>
    </message>
    <message>
        <source>Cock-a-doodle-doo! The barn door is open. Lay this carpet down for her, and come in!</source>
        <translation>قوقولی‌قوقو! درِ طویله باز است. این فرش را زیر پایش پهن کنید و بفرمایید داخل!</translation>
    </message>
    <message>
        <source>Wet Bombs never go off, and each counts 10. Take turns to pile sky high!</source>
        <translation>بمبِ خیس نمی‌ترکد و ۱۰ حساب می‌شود. به نوبت تا می‌توانید بالا بروید!</translation>
    </message>
    <message>
        <source>A Bomb is a short fuse in the heat, and a 10 in the rain. Agree which you need.</source>
        <translation>بمب در گرما زود می‌ترکد و در باران ۱۰ است. با هم ببینید کدامش را می‌خواهید.</translation>
    </message>
    <message>
        <source>No lasso holds in the rain. Leave your fine cows until it pours!</source>
        <translation>زیر باران کمند لیز می‌خورد. گاوهای خوب را بگذارید تا باران بگیرد!</translation>
    </message>
    <message>
        <source>One last game, under a whole week. Beat me together, and she stays for good.</source>
        <translation>بازی آخر، با یک هفتهٔ کامل. با هم از من ببرید تا گاو برای همیشه بماند.</translation>
    </message>
    <message>
        <source>Snow today, and a rainbow on the fourth day. Build a fine hand for it!</source>
        <translation>امروز برف است و روز چهارم رنگین‌کمان. دستتان را برایش جور کنید!</translation>
    </message>
    <message>
        <source>Your own Bombs blow up none of you</source>
        <translation>با بمب خودتان زمین خودی را نترکانید</translation>
    </message>
    <message>
        <source>Who is here tonight?</source>
        <translation>امشب چه کسانی هستند؟</translation>
    </message>
    <message>
        <source>The table has six chairs, and all are taken.</source>
        <translation>میز شش صندلی دارد و همه پر شده‌اند.</translation>
    </message>
    <message>
        <source>Tap a face for each of you.</source>
        <translation>هر کدام روی یک چهره بزنید.</translation>
    </message>
    <message>
        <source>Somebody new? Tap a face.</source>
        <translation>کسی تازه آمده؟ روی یک چهره بزنید.</translation>
    </message>
    <message>
        <source>That&apos;s everybody</source>
        <translation>همه هستیم</translation>
    </message>
    <message>
        <source>Play as a guest</source>
        <translation>بازی با نام مهمان</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>خواندن</translation>
    </message>
    <message>
        <source>Take a lucky clover, for a head start?</source>
        <translation>یک شبدر شانس بگیرد تا جلوتر شروع کند؟</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>هدف‌ها</translation>
    </message>
    <message>
        <source>Can&apos;t read yet</source>
        <translation>هنوز نمی‌خواند</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>در این بازی نشد</translation>
    </message>
    <message>
        <source>Run to the end</source>
        <translation>یک‌راست تا آخر</translation>
    </message>
    <message>
        <source>Ready to play again: %1</source>
        <translation>آمادهٔ یک دست دیگر: %1</translation>
    </message>
    <message>
        <source>Ready to go on: %1</source>
        <translation>آمادهٔ ادامه: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغییر</translation>
    </message>
    <message>
        <source>Journey: %1</source>
        <translation>در سفر: %1</translation>
    </message>
    <message>
        <source>That was on the Journey.</source>
        <translation>این در سفر بود.</translation>
    </message>
    <message>
        <source>The Journey counts too.</source>
        <translation>سفر هم حساب شده.</translation>
    </message>
    <message>
        <source>Head to head, outside the Journey</source>
        <translation>رودررو، بیرون از سفر</translation>
    </message>
    <message>
        <source>Here tonight</source>
        <translation>جمع امشب</translation>
    </message>
    <message>
        <source>Who rests for now?</source>
        <translation>فعلاً چه کسی استراحت کند؟</translation>
    </message>
    <message>
        <source>Play with open hands?</source>
        <translation>با دستِ رو بازی کنیم؟</translation>
    </message>
    <message>
        <source>You all see each other&apos;s hands, so nobody has to look away. Piles stay face down. Settings can close the hands again.</source>
        <translation>همه دستِ هم را می‌بینید و لازم نیست کسی رویش را برگرداند. کارت‌های زمین به پشت می‌مانند. از تنظیمات می‌شود دوباره دست‌ها را بست.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>تغییر %1</translation>
    </message>
    <message>
        <source>Tired of looking away?</source>
        <translation>از رو برگرداندن خسته شدید؟</translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation>راه‌های دیگر</translation>
    </message>
    <message>
        <source>Change the language</source>
        <translation>تغییر زبان</translation>
    </message>
    <message>
        <source>That golden cow flew straight into your lasso!</source>
        <translation>گاو طلایی یک‌راست افتاد توی کمندت!</translation>
    </message>
    <message>
        <source>A whole bull on one lasso! My, what a throw.</source>
        <translation>یک گاو نر با یک کمند! عجب پرتابی.</translation>
    </message>
    <message>
        <source>%1 golden cows! Your ranch is shining.</source>
        <translation>%1 تا گاو طلایی! گاوستانت برق می‌زند.</translation>
    </message>
    <message>
        <source>You left a golden cow for later, and it came home. Clever!</source>
        <translation>گاو طلایی را گذاشتی برای بعد و آخرش به خانه رسید. چه زرنگ!</translation>
    </message>
    <message>
        <source>A cow under the rainbow, and worth double. Well timed!</source>
        <translation>یک گاو زیر رنگین‌کمان، با امتیاز دو برابر. چه به‌موقع!</translation>
    </message>
    <message>
        <source>Level on points, and still you won. That was close!</source>
        <translation>امتیازها برابر شد و باز هم بردی. به مویی بند بود!</translation>
    </message>
    <message>
        <source>Won by a single point! I could hardly watch.</source>
        <translation>بُرد با یک امتیاز اختلاف! دلم آمد توی دهنم.</translation>
    </message>
    <message>
        <source>%1 points ahead! Nobody came near you.</source>
        <translation>%1 امتیاز جلوتر! کسی به گرد پایت نرسید.</translation>
    </message>
    <message>
        <source>Boom! That Bomb of yours came at just the right time.</source>
        <translation>بوم! بمبت درست سر وقت رسید.</translation>
    </message>
    <message>
        <source>Your Defuser saved the day. Not a scratch!</source>
        <translation>خنثی‌کن به دادت رسید. یک خراش هم برنداشتی!</translation>
    </message>
    <message>
        <source>You won a challenge with just %1! How cheeky.</source>
        <translation>یک دور را فقط با %1 بردی! چه دل و جرئتی.</translation>
    </message>
    <message>
        <source>A pile of %1! I have never seen one so tall.</source>
        <translation>جمعِ %1! تا حالا این‌قدرش را ندیده بودم.</translation>
    </message>
    <message>
        <source>You won every single challenge!</source>
        <translation>همهٔ دورها را تو بردی!</translation>
    </message>
    <message>
        <source>Blown up, dusted off, and still you won!</source>
        <translation>ترکیدی، خودت را تکاندی و باز هم بردی!</translation>
    </message>
    <message>
        <source>Won by a single cow! I could hardly watch.</source>
        <translation>بُرد با یک گاو اختلاف! دلم آمد توی دهنم.</translation>
    </message>
    <message>
        <source>Not everybody agreed, so the move stands.</source>
        <translation>همه موافق نبودند، پس حرکت سر جایش می‌ماند.</translation>
    </message>
    <message>
        <source>Nobody can catch %1 now.</source>
        <translation>دیگر کسی به %1 نمی‌رسد.</translation>
    </message>
    <message>
        <source>A short first game shows you how to play.</source>
        <translation>با یک بازی کوتاه یاد می‌گیری.</translation>
    </message>
    <message>
        <source>Nobody has to look away</source>
        <translation>لازم نیست کسی رو برگرداند</translation>
    </message>
    <message>
        <source>Each of you can hold your cards on a phone. Or you can all play as one side, against the animals.</source>
        <translation>هر کدام می‌توانید کارت‌هایتان را روی گوشی بگیرید. یا همه یک تیم شوید و با حیوان‌ها بازی کنید.</translation>
    </message>
    <message>
        <source>As one side</source>
        <translation>همه یک تیم</translation>
    </message>
    <message>
        <source>Who wants to learn?</source>
        <translation>چه کسی می‌خواهد یاد بگیرد؟</translation>
    </message>
    <message>
        <source>Partners win or lose together. A short game shows you how.</source>
        <translation>هم‌تیمی‌ها با هم می‌برند و با هم می‌بازند. با یک بازی کوتاه یاد می‌گیری.</translation>
    </message>
    <message>
        <source>Each day changes one rule. A short game shows you how.</source>
        <translation>هر روز یک قانون را عوض می‌کند. با یک بازی کوتاه یاد می‌گیری.</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>آموزش برای %1</translation>
    </message>
    <message>
        <source>Nobody can catch you now.</source>
        <translation>دیگر کسی به تو نمی‌رسد.</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Marks the player whose turn comes after this one.</extracomment>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>Joins a table&apos;s terms. Each begins with a capital, so a semicolon would not do, and a dot is a Persian zero.</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>No rivals yet</source>
        <translation>هنوز حریفی ندارد</translation>
    </message>
    <message>
        <source>No rivals yet, outside the Journey</source>
        <translation>بیرون از سفر هنوز حریفی ندارد</translation>
    </message>
    <message>
        <source>The file is saved</source>
        <translation>فایل ذخیره شد</translation>
    </message>
    <message>
        <source>No program on this computer opens PDF files.</source>
        <translation>روی این کامپیوتر برنامه‌ای برای باز کردن PDF نیست.</translation>
    </message>
</context>
<context>
    <name>UnexplodedCow</name>
    <message>
        <source>Bomb</source>
        <translation>بمب</translation>
    </message>
    <message>
        <source>Defuser</source>
        <translation>خنثی‌کن</translation>
    </message>
    <message>
        <source>Play card</source>
        <translation>کارت را بگذار</translation>
    </message>
    <message>
        <source>First tap the cards that you want to play.</source>
        <translation>اول روی کارت‌هایی که می‌خواهی بگذاری بزن.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>پاس</translation>
    </message>
    <message>
        <source>Bomb %1</source>
        <translation>بمب %1</translation>
    </message>
    <message>
        <source>Everyone gets two cows in their pasture.</source>
        <translation>هر بازیکن دو گاو در چراگاهش دارد.</translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %Ln card(s).</source>
        <translation>
            <numerusform>%1، %Ln کارت تازه برداشت.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck is empty, so the used cards are shuffled into a new one.</source>
        <translation>دسته تمام شد؛ کارت‌های سوخته را بُر می‌زنیم.</translation>
    </message>
    <message>
        <source>%1 leads a new challenge.</source>
        <translation>این دور را %1 شروع می‌کند.</translation>
    </message>
    <message>
        <source>%1 leads with an empty pasture, and so gets a cow from the bag.</source>
        <translation>چراگاه %1 خالی است و نوبت شروع با اوست؛ یک گاو از کیسه می‌گیرد.</translation>
    </message>
    <message>
        <source>%1 plays a card face down.</source>
        <translation>%1 کارتی را به پشت گذاشت.</translation>
    </message>
    <message>
        <source>%1 has no cards left, and so passes.</source>
        <translation>کارت‌های %1 تمام شد؛ پاس.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1 پاس داد.</translation>
    </message>
    <message>
        <source>Everyone has passed. Turn up the piles!</source>
        <translation>همه پاس دادند. کارت‌ها رو!</translation>
    </message>
    <message>
        <source>%1 turns up %2: a total of %3.</source>
        <translation>%1 رو کرد: %2. جمعش می‌شود %3.</translation>
    </message>
    <message>
        <source>A Bomb! Any pile above %1 blows up, unless it has a Defuser.</source>
        <translation>بمب! بالای %1 می‌ترکد، مگر با خنثی‌کن.</translation>
    </message>
    <message>
        <source>Every pile blew up, so nobody wins a cow.</source>
        <translation>همه ترکیدند! گاو به کسی نمی‌رسد.</translation>
    </message>
    <message>
        <source>%1 tie with %2, so nobody wins a cow.</source>
        <translation>%1 با %2 مساوی شدند؛ گاو به کسی نمی‌رسد.</translation>
    </message>
    <message>
        <source>%1&apos;s turn: the leader must play a card.</source>
        <translation>%1 شروع می‌کند و باید یک کارت بگذارد.</translation>
    </message>
    <message>
        <source>%1&apos;s turn: play a card, or pass?</source>
        <translation>نوبت %1 است: کارت می‌گذارد یا پاس می‌دهد؟</translation>
    </message>
    <message>
        <source>%1, you lead and your cards are all alike, so one of them is played.</source>
        <translation>%1، تو شروع می‌کنی و کارت‌هایت همه یکی‌اند؛ یکی‌شان می‌رود زمین.</translation>
    </message>
    <message>
        <source>%1, you lead: choose at least one card to play.</source>
        <translation>%1، تو شروع می‌کنی: دست‌کم یک کارت بگذار.</translation>
    </message>
    <message>
        <source>%1, your turn: choose cards to play, or pass.</source>
        <translation>%1، نوبت توست: کارت بگذار یا پاس بده.</translation>
    </message>
    <message>
        <source>Unexploded Cow</source>
        <translation>گاو منفجرنشده</translation>
    </message>
    <message>
        <source>Pile it high, but mind the Bombs!</source>
        <translation>بالا برو، ولی نترکی!</translation>
    </message>
    <message>
        <source>Family adds Bombs and Defusers.</source>
        <translation>قانون خانوادگی بمب و خنثی‌کن هم دارد.</translation>
    </message>
    <message>
        <source>Special cards</source>
        <translation>کارت‌های ویژه</translation>
    </message>
    <message>
        <source>Four Bombs and two Defusers join the deck.</source>
        <translation>چهار بمب و دو خنثی‌کن هم قاطی کارت‌ها می‌شود.</translation>
    </message>
    <message>
        <source>Cows to win</source>
        <translation>چند گاو برای بردن</translation>
    </message>
    <message>
        <source>The first to collect this many cows wins the game.</source>
        <translation>هر کس زودتر این تعداد گاو جمع کند، برنده است.</translation>
    </message>
    <message>
        <source>The leader must play a card before passing.</source>
        <translation>کسی که شروع می‌کند باید اول یک کارت بگذارد.</translation>
    </message>
    <message>
        <source>That card is not in the player&apos;s hand.</source>
        <translation>این کارت در دست بازیکن نیست.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cow(s)</source>
        <translation>
            <numerusform>%Ln گاو</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins the challenge!</source>
        <translation>%1 این دور را برد!</translation>
    </message>
    <message>
        <source>You have chosen cards. Play them, or tap them again to put them back.</source>
        <translation>کارت انتخاب کرده‌ای. یا آن‌ها را بگذار، یا دوباره رویشان بزن تا برگردند.</translation>
    </message>
    <message>
        <source>%1 wins with %2, and takes a cow home!</source>
        <translation>%1 با %2 برنده شد و یک گاو گرفت!</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>گاو</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>دسته</translation>
    </message>
    <message>
        <source>The used cards</source>
        <translation>کارت‌های سوخته</translation>
    </message>
    <message>
        <source>%1&apos;s hand</source>
        <translation>دست %1</translation>
    </message>
    <message>
        <source>%1&apos;s pile</source>
        <translation>زمین %1</translation>
    </message>
    <message>
        <source>%1&apos;s pasture</source>
        <translation>چراگاه %1</translation>
    </message>
    <message>
        <source>%1&apos;s collected cows</source>
        <translation>گاوهایی که %1 گرفته</translation>
    </message>
    <message>
        <source>Boldest bluff</source>
        <translation>جسورترین بلوف</translation>
    </message>
    <message>
        <source>Beat a hand that could have been %1 higher.</source>
        <translation>از حریفی برده که می‌توانست %1 تا بیشتر از او بیاورد.</translation>
    </message>
    <message>
        <source>Big bang</source>
        <translation>ترقه‌باز</translation>
    </message>
    <message numerus="yes">
        <source>Blew up %Ln rival pile(s).</source>
        <translation>
            <numerusform>%Ln بار حریف را ترکانده.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cool head</source>
        <translation>خونسرد</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln pile(s) with a Defuser.</source>
        <translation>
            <numerusform>%Ln بار با خنثی‌کن نجات پیدا کرده.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pasture is empty and a win brings no cow, so pass and keep your cards.</source>
        <translation>چراگاهت خالی است و با بردن گاوی نمی‌گیری؛ پاس بده و کارت‌هایت را نگه دار.</translation>
    </message>
    <message>
        <source>Your pile of %1 will probably win as it is, so pass.</source>
        <translation>با همین %1 احتمالاً می‌بری؛ پاس بده.</translation>
    </message>
    <message>
        <source>These cards should do more for you in a later challenge, so pass.</source>
        <translation>این کارت‌ها دورهای بعد بیشتر به دردت می‌خورند؛ پاس بده.</translation>
    </message>
    <message>
        <source>Best bluff</source>
        <translation>بهترین بلوف</translation>
    </message>
    <message>
        <source>%1 won with just %2, while %3 could have made %4.</source>
        <translation>%1 فقط با %2 برنده شد؛ %3 می‌توانست %4 بیاورد.</translation>
    </message>
    <message>
        <source>Closest showdown</source>
        <translation>نزدیک‌ترین رقابت</translation>
    </message>
    <message>
        <source>%1 and %2 tied with %3.</source>
        <translation>%1 و %2 با جمع %3 مساوی شدند.</translation>
    </message>
    <message>
        <source>%1 beat %2, by %3 to %4.</source>
        <translation>%1 با نتیجهٔ %3 به %4 از %2 برد.</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>گذاشتن %1</translation>
    </message>
    <message>
        <source>You collected three cows first, so you win! Pile it high, but mind the Bombs.</source>
        <translation>زودتر از همه سه گاو گرفتی و بردی! یادت باشد: بالا برو، ولی مواظب بمب باش.</translation>
    </message>
    <message>
        <source>Kakoli&apos;s card is hidden. Make your pile higher: add your 3.</source>
        <translation>کارت کاکلی به پشت است. جمعت را بالا ببر: ۳ را هم بگذار.</translation>
    </message>
    <message>
        <source>Kakoli has passed. Pass too, and the piles are turned up.</source>
        <translation>کاکلی پاس داد. تو هم پاس بده تا کارت‌ها رو شوند.</translation>
    </message>
    <message>
        <source>You can play several cards at once. Tap your 2 and your 4, tick “then pass”, and play them.</source>
        <translation>چند کارت را با هم می‌شود گذاشت. روی ۲ و ۴ بزن، «بعدش پاس» را تیک بزن و بگذارشان.</translation>
    </message>
    <message>
        <source>6 and 6 is a tie, so nobody wins a cow.</source>
        <translation>۶ و ۶ مساوی است؛ گاو به کسی نمی‌رسد.</translation>
    </message>
    <message>
        <source>You drew a Bomb! It blows up every pile above 12. Play it with your 7, then pass.</source>
        <translation>بمب آوردی! هر کس بالای ۱۲ باشد می‌ترکد. آن را با ۷ بگذار و پاس بده.</translation>
    </message>
    <message>
        <source>Boom! Kakoli&apos;s 15 was above 12, so your 7 wins.</source>
        <translation>بوم! کاکلی با ۱۵ از ۱۲ بیشتر شد و ترکید؛ تو با ۷ بردی.</translation>
    </message>
    <message>
        <source>Your pasture is empty now. Play just your 3, and see what a win brings.</source>
        <translation>حالا چراگاهت خالی است. فقط ۳ را بگذار و ببین اگر ببری چه می‌شود.</translation>
    </message>
    <message>
        <source>You have a new cow, and a Defuser, which keeps Bombs off your pile. Play it with both 8s, then pass.</source>
        <translation>یک گاو تازه داری و یک خنثی‌کن که جلوی بمب را می‌گیرد. آن را با هر دو ۸ بگذار و پاس بده.</translation>
    </message>
    <message>
        <source>Kakoli played a Bomb, but your Defuser saved your 16!</source>
        <translation>کاکلی بمب گذاشت، ولی خنثی‌کن نجاتت داد و با ۱۶ بردی!</translation>
    </message>
    <message>
        <source>This Bomb blows up every pile above %1, even its own.</source>
        <translation>با این بمب هر کس بالای %1 باشد می‌ترکد، حتی صاحبش.</translation>
    </message>
    <message>
        <source>A Defuser adds nothing, but keeps every Bomb off its own pile.</source>
        <translation>خنثی‌کن امتیاز ندارد، ولی نمی‌گذارد صاحبش بترکد.</translation>
    </message>
    <message>
        <source>This card adds %1 to a pile&apos;s total.</source>
        <translation>این کارت %1 امتیاز دارد.</translation>
    </message>
    <message numerus="yes">
        <source>The first to collect %Ln cow(s) wins the game.</source>
        <translation>
            <numerusform>هر کس زودتر %Ln گاو بگیرد، بازی را می‌برد.</numerusform>
        </translation>
    </message>
    <message>
        <source>You hold 4 secret cards. The leader starts each challenge by playing one, face down.</source>
        <translation>۴ کارت پنهان در دست داری. هر دور (چالش) را یک نفر با یک کارتِ به پشت شروع می‌کند.</translation>
    </message>
    <message>
        <source>In turn, add a card to your own pile, or pass. After a pass you add no more in this challenge.</source>
        <translation>به نوبت، یا یک کارت روی زمین خودت بگذار یا پاس بده. بعد از پاس، این دور دیگر کارت نمی‌گذاری.</translation>
    </message>
    <message>
        <source>When all have passed, the highest total wins a cow from its own pasture. In a tie, nobody does.</source>
        <translation>همه که پاس دادند، هر کس جمعش بیشتر است یک گاو از چراگاه خودش می‌گیرد. اگر مساوی شود، هیچ‌کس.</translation>
    </message>
    <message>
        <source>A Bomb blows up every pile that is above its number, even its own. That pile cannot win.</source>
        <translation>هر کس جمعش از عدد بمب بیشتر شود می‌ترکد، حتی صاحب بمب. کسی که ترکیده نمی‌برد.</translation>
    </message>
    <message>
        <source>A Defuser keeps every Bomb off its own pile. Bombs and Defusers count 0.</source>
        <translation>هر کس خنثی‌کن گذاشته باشد نمی‌ترکد. بمب و خنثی‌کن امتیاز ندارند.</translation>
    </message>
    <message>
        <source>With an empty pasture, a win brings no cow. You get a new cow from the bag when you lead.</source>
        <translation>چراگاهت که خالی باشد، اگر ببری هم گاو نمی‌گیری. نوبت شروعت که شد، یک گاو از کیسه می‌گیری.</translation>
    </message>
    <message>
        <source>Then everyone draws back up to 4 cards, and the next player leads.</source>
        <translation>بعد همه کارت برمی‌دارند تا دوباره ۴ تا شود و نفر بعد شروع می‌کند.</translation>
    </message>
    <message>
        <source>Everyone plays cards face down, and the highest total collects a cow from its own pasture. Three cows win. It names special cards, but not what they do.</source>
        <translation>در هر دور، که دفترچه به آن «چالش» می‌گوید، همه کارت‌هایشان را به پشت می‌گذارند و هر کس جمعش بیشتر است یک گاو از چراگاه خودش می‌گیرد. سه گاو یعنی بُرد. دفترچه از کارت‌های ویژه اسم برده، ولی نگفته چه می‌کنند.</translation>
    </message>
    <message>
        <source>As printed, you have two cows and need three, so nobody could win: we give the leader a cow from the bag. Play goes round until all have passed. There are four of each number, and used cards are shuffled when the deck runs out.</source>
        <translation>طبق دفترچه دو گاو داری و سه تا لازم است، پس کسی نمی‌توانست ببرد؛ ما به کسی که شروع می‌کند یک گاو از کیسه می‌دهیم. نوبت می‌چرخد تا همه پاس بدهند. از هر عدد چهار تا هست و دسته («دستهٔ اصلی») که تمام شد، کارت‌های سوخته بُر می‌خورند.</translation>
    </message>
    <message>
        <source>Four Bombs and two Defusers. Your hand refills for free, so with numbers alone it is hard to do better than playing every card. Bombs make a high pile a risk.</source>
        <translation>چهار بمب و دو خنثی‌کن. دستت همیشه دوباره پر می‌شود، پس بدون این‌ها سخت می‌شود کاری بهتر از گذاشتن همهٔ کارت‌ها کرد. با بمب، جمع بالا خطر دارد.</translation>
    </message>
    <message>
        <source>A hand is secret. It is filled up to 4 cards after each challenge.</source>
        <translation>دست هر کس پنهان است و بعد از هر دور دوباره ۴ کارت می‌شود.</translation>
    </message>
    <message>
        <source>This pile is turned up when everyone has passed.</source>
        <translation>این کارت‌ها وقتی رو می‌شوند که همه پاس داده باشند.</translation>
    </message>
    <message>
        <source>Win a challenge to collect a cow from your own pasture.</source>
        <translation>هر دوری را ببری، یک گاو از چراگاه خودت می‌گیری.</translation>
    </message>
    <message>
        <source>A leader with an empty pasture gets a cow from this bag.</source>
        <translation>کسی که شروع می‌کند، اگر چراگاهش خالی باشد، از این کیسه یک گاو می‌گیرد.</translation>
    </message>
    <message>
        <source>Everyone draws from the deck after each challenge.</source>
        <translation>بعد از هر دور، همه از دسته کارت برمی‌دارند.</translation>
    </message>
    <message>
        <source>The bell marks the leader, who must play the first card.</source>
        <translation>زنگوله پیش کسی است که این دور را شروع می‌کند.</translation>
    </message>
    <message>
        <source>With your pasture empty a win brings no cow, but it stops anyone else from collecting one.</source>
        <translation>چراگاهت خالی است و اگر ببری گاو نمی‌گیری، ولی نمی‌گذاری کس دیگری هم بگیرد.</translation>
    </message>
    <message>
        <source>No cows</source>
        <translation>بدون گاو</translation>
    </message>
    <message>
        <source>pile wins</source>
        <translation>می‌برد</translation>
    </message>
    <message>
        <source>blows up</source>
        <translation>می‌ترکد</translation>
    </message>
    <message>
        <source>The pile wins %1 of the time, and blows up %2 of the time.</source>
        <translation>این کارت‌ها به احتمال %1 می‌برند و به احتمال %2 می‌ترکند.</translation>
    </message>
    <message>
        <source>Bomb with fuse %1</source>
        <translation>بمب با عدد %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>پاس</translation>
    </message>
    <message>
        <source>Boom!</source>
        <translation>ترکید!</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>خنثی شد!</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>برنده</translation>
    </message>
    <message>
        <source>Total: %1. Your own Bomb would blow this pile up.</source>
        <translation>جمع: %1. با بمب خودت می‌ترکی.</translation>
    </message>
    <message>
        <source>Even your best pile would probably lose, so pass and keep your cards.</source>
        <translation>با بهترین کارت‌هایت هم احتمالاً می‌بازی؛ پاس بده و کارت‌هایت را نگه دار.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>دسته</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>سوخته</translation>
    </message>
    <message>
        <source>Play %1 cards and pass</source>
        <translation>%1 کارت را بگذار و پاس</translation>
    </message>
    <message>
        <source>Play card and pass</source>
        <translation>کارت را بگذار و پاس</translation>
    </message>
    <message>
        <source>Play %1 cards</source>
        <translation>%1 کارت را بگذار</translation>
    </message>
    <message>
        <source>then pass</source>
        <translation>بعدش پاس</translation>
    </message>
    <message>
        <source>Bomb %1 would blow it up</source>
        <translation>با بمب %1 می‌ترکد</translation>
    </message>
    <message>
        <source>Over %1 blows up</source>
        <translation>بالای %1 می‌ترکد</translation>
    </message>
    <message>
        <source>Showdown</source>
        <translation>رو کردن کارت‌ها</translation>
    </message>
    <message>
        <source>Starts with one cow collected.</source>
        <translation>با یک گاوِ گرفته شروع می‌کند.</translation>
    </message>
    <message>
        <source>Starts with one cow collected, and adds %1 to each pile that does not blow up.</source>
        <translation>با یک گاوِ گرفته شروع می‌کند و هر دور، اگر نترکد، %1 تا به جمعش اضافه می‌شود.</translation>
    </message>
    <message>
        <source>+%1 = %2</source>
        <extracomment>A bonus, and the total with it.</extracomment>
        <translation>+%1 = %2</translation>
    </message>
    <message>
        <source>%1 turns up %2: a total of %3, with a bonus of %4 to come.</source>
        <translation>%1 رو کرد: %2. جمعش می‌شود %3 و %4 تا هم جایزهٔ شبدر دارد.</translation>
    </message>
    <message>
        <source>Kakoli piles high, and blows up the most.</source>
        <translation>کاکلی جمعش را بالا می‌برد و بیشتر از همه می‌ترکد.</translation>
    </message>
    <message>
        <source>Bozbozi&apos;s big piles are often just small cards.</source>
        <translation>بزبزی زیاد کارت می‌گذارد، ولی خیلی وقت‌ها همه‌شان کوچک‌اند.</translation>
    </message>
    <message>
        <source>Pashmak stops at 12, unless a Defuser keeps the pile safe.</source>
        <translation>پشمک از ۱۲ بالاتر نمی‌رود، مگر خنثی‌کن داشته باشد.</translation>
    </message>
    <message>
        <source>Makhmal will not pass before three cards are down.</source>
        <translation>مخمل تا سه کارت نگذارد پاس نمی‌دهد.</translation>
    </message>
    <message>
        <source>Nok-tala goes only as high as the unseen Bombs allow.</source>
        <translation>نوک‌طلا فقط تا جایی بالا می‌رود که بمب‌های دیده‌نشده اجازه بدهند.</translation>
    </message>
    <message>
        <source>Hapoo saves Bombs for whoever needs one last cow.</source>
        <translation>هاپو بمب‌هایش را برای کسی نگه می‌دارد که یک گاو تا بُرد فاصله دارد.</translation>
    </message>
    <message>
        <source>The other piles are face up. Choose the only cards that win.</source>
        <translation>زمین بقیه رو است. تنها کارت‌هایی را که می‌برند انتخاب کن.</translation>
    </message>
    <message>
        <source>With a Defuser on your pile, no Bomb can touch it.</source>
        <translation>خنثی‌کن که روی زمینت باشد، هیچ بمبی اثر ندارد.</translation>
    </message>
    <message>
        <source>You cannot beat every pile by adding. Which ones would your Bomb blow up?</source>
        <translation>با بالا رفتن نمی‌شود از همه برد. بمبت کدام زمین‌ها را می‌ترکاند؟</translation>
    </message>
    <message numerus="yes">
        <source>Find the lowest Bomb, and the best pile that it leaves standing. You need %Ln card(s).</source>
        <translation>
            <numerusform>کوچک‌ترین بمب را پیدا کن و بهترین زمینی را که نمی‌ترکد. %Ln کارت لازم است.</numerusform>
        </translation>
    </message>
    <message>
        <source>You lead: play a card.</source>
        <translation>تو شروع می‌کنی: یک کارت بگذار.</translation>
    </message>
    <message>
        <source>Your turn: a card, or pass?</source>
        <translation>نوبت توست: کارت یا پاس؟</translation>
    </message>
    <message>
        <source>In the pasture</source>
        <translation>در چراگاه</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>گرفته‌شده</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>شروع‌کننده</translation>
    </message>
    <message>
        <source>Shuffle the %1 cards with the blue back, and deal 4 to each player. The rest are the deck.</source>
        <translation>%1 کارتِ پشت‌آبی بُر می‌خورند و به هر کس ۴ کارت می‌رسد. بقیه دستهٔ وسط می‌شوند.</translation>
    </message>
    <message>
        <source>Put 2 cows in front of each player. That is their pasture.</source>
        <translation>جلوی هر کس ۲ گاو می‌ماند؛ آنجا چراگاه اوست.</translation>
    </message>
    <message>
        <source>When you collect a cow, turn it over.</source>
        <translation>هر کس گاوی گرفت، آن را برمی‌گرداند.</translation>
    </message>
    <message>
        <source>The other cows wait in a bag.</source>
        <translation>بقیهٔ گاوها در یک کیسه منتظر می‌مانند.</translation>
    </message>
    <message>
        <source>Draw lots for the bell, which marks the leader. Play goes clockwise.</source>
        <translation>زنگوله با قرعه به کسی می‌رسد که شروع می‌کند. نوبت در جهت عقربه‌های ساعت می‌چرخد.</translation>
    </message>
    <message>
        <source>Played cards go face up on a used pile. When the deck runs out, shuffle that into a new one.</source>
        <translation>کارت‌های بازی‌شده می‌سوزند و به رو کنار می‌روند. دسته که تمام شد، سوخته‌ها بُر می‌خورند و دستهٔ تازه می‌شوند.</translation>
    </message>
    <message>
        <source>Everyone else has passed without a card, so you are sure to win.</source>
        <translation>بقیه بدون کارت پاس داده‌اند؛ حتماً می‌بری.</translation>
    </message>
    <message numerus="yes">
        <source>You will probably lose, but you get to draw %Ln new card(s).</source>
        <translation>
            <numerusform>احتمالاً می‌بازی، ولی %Ln کارت تازه می‌کشی.</numerusform>
        </translation>
    </message>
    <message>
        <source>Piles above %1 would blow up, but your Defuser would save your %2.</source>
        <translation>بالای %1 می‌ترکد، ولی خنثی‌کن جمعِ %2 تو را نجات می‌دهد.</translation>
    </message>
    <message>
        <source>Piles above %1 would blow up, and yours would be only %2.</source>
        <translation>بالای %1 می‌ترکد و جمع خودت فقط %2 می‌شود.</translation>
    </message>
    <message>
        <source>That would make %1, and your Defuser would keep it safe.</source>
        <translation>جمعت %1 می‌شود و با خنثی‌کن هیچ بمبی حریفش نیست.</translation>
    </message>
    <message>
        <source>That would make %1, your highest pile, and your hand refills for free.</source>
        <translation>جمعت %1 می‌شود که از آن بیشتر نداری؛ دستت هم دوباره پر می‌شود.</translation>
    </message>
    <message>
        <source>That would make %1, your highest safe pile: Bombs only blow up piles above %2.</source>
        <translation>جمعت %1 می‌شود، بیشترین جمعِ بی‌خطر: بمب‌ها فقط بالای %2 را می‌ترکانند.</translation>
    </message>
    <message>
        <source>That would make %1 and keep cards for later. Bombs only blow up piles above %2.</source>
        <translation>جمعت %1 می‌شود و برای بعد هم کارت می‌ماند. بمب‌ها فقط بالای %2 را می‌ترکانند.</translation>
    </message>
    <message>
        <source>That would make %1, which is worth the risk of Bomb %2.</source>
        <translation>جمعت %1 می‌شود و به خطرِ بمب %2 می‌ارزد.</translation>
    </message>
    <message numerus="yes">
        <source>That would make %1, and keep %Ln card(s) for the next challenge.</source>
        <translation>
            <numerusform>جمعت %1 می‌شود و %Ln کارت هم برای بعد می‌ماند.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. %2</source>
        <extracomment>The cards that a hint suggests, and a whole sentence that says why.</extracomment>
        <translation>%1 را بگذار. %2</translation>
    </message>
    <message numerus="yes">
        <source>You draw %Ln card(s).</source>
        <translation>
            <numerusform>%Ln کارت کشیدی.</numerusform>
        </translation>
    </message>
    <message>
        <source>You lead a new challenge.</source>
        <translation>این دور را تو شروع می‌کنی.</translation>
    </message>
    <message>
        <source>You lead with an empty pasture, and so get a cow from the bag.</source>
        <translation>چراگاهت خالی است و تو شروع می‌کنی، پس یک گاو از کیسه می‌گیری.</translation>
    </message>
    <message>
        <source>You play a card face down.</source>
        <translation>کارتی را به پشت گذاشتی.</translation>
    </message>
    <message>
        <source>You have no cards left, and so pass.</source>
        <translation>کارتی نداری، پس پاس دادی.</translation>
    </message>
    <message>
        <source>You pass.</source>
        <translation>پاس دادی.</translation>
    </message>
    <message>
        <source>You turn up %1: a total of %2.</source>
        <translation>%1 را رو کردی: جمعش %2.</translation>
    </message>
    <message>
        <source>You have %1, but your Defuser saves the pile!</source>
        <translation>جمعت %1 است، ولی خنثی‌کن نجاتت داد!</translation>
    </message>
    <message>
        <source>You win the challenge!</source>
        <translation>این دور را بردی!</translation>
    </message>
    <message>
        <source>You tie with %1 on %2, so nobody wins a cow.</source>
        <translation>تو و %1 با %2 مساوی شدید؛ کسی گاو نمی‌گیرد.</translation>
    </message>
    <message>
        <source>You win with %1, and take a cow home!</source>
        <translation>با %1 بردی و یک گاو گرفتی!</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>جمع: %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>جمع</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>هنوز دیده نشده</translation>
    </message>
    <message>
        <source>Bonus: %1</source>
        <translation>جایزهٔ شبدر: %1</translation>
    </message>
    <message>
        <source>Total: %1. The lightning would blow this pile up.</source>
        <translation>جمع: %1. با صاعقه می‌ترکد.</translation>
    </message>
    <message>
        <source>That would make %1, and in the rain nothing blows up.</source>
        <translation>جمعت %1 می‌شود و در باران چیزی نمی‌ترکد.</translation>
    </message>
    <message>
        <source>That would make %1. In this heat, Bombs blow up piles above %2.</source>
        <translation>جمعت %1 می‌شود. در این گرما، بمب بالای %2 را می‌ترکاند.</translation>
    </message>
    <message>
        <source>The wind makes your small cards big, so that would make %1.</source>
        <translation>باد کارت‌های کوچک را بزرگ می‌کند و جمعت %1 می‌شود.</translation>
    </message>
    <message>
        <source>That would make %1, and in the snow nobody may play more than two cards.</source>
        <translation>جمعت %1 می‌شود و در برف کسی بیشتر از دو کارت نمی‌گذارد.</translation>
    </message>
    <message>
        <source>That would make %1, and the lightning only blows up piles above %2.</source>
        <translation>جمعت %1 می‌شود و صاعقه فقط بالای %2 را می‌ترکاند.</translation>
    </message>
    <message>
        <source>That would make %1, and under the rainbow a win brings an extra cow.</source>
        <translation>جمعت %1 می‌شود و زیر رنگین‌کمان، برنده یک گاو اضافه می‌گیرد.</translation>
    </message>
    <message>
        <source>Keep your Bomb: in tomorrow&apos;s rain it counts 10.</source>
        <translation>بمب را نگه دار: در باران فردا ۱۰ امتیاز دارد.</translation>
    </message>
    <message>
        <source>Keep your %1: in tomorrow&apos;s wind it counts %2.</source>
        <translation>کارت %1 را نگه دار: در باد فردا %2 می‌شود.</translation>
    </message>
    <message>
        <source>Keep your %1: tomorrow the wind drops, and it counts %2 again.</source>
        <translation>کارت %1 را نگه دار: فردا باد می‌خوابد و دوباره %2 می‌شود.</translation>
    </message>
    <message numerus="yes">
        <source>%1 You need %Ln card(s).</source>
        <extracomment>A whole sentence that gives today&apos;s rule.</extracomment>
        <translation>
            <numerusform>%1 جواب %Ln کارت دارد.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything is as usual.</source>
        <translation>همه‌چیز مثل همیشه است.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>مثل همیشه</translation>
    </message>
    <message>
        <source>Bombs are wet: nothing blows up, and each Bomb counts 10.</source>
        <translation>بمب‌ها خیس‌اند: چیزی نمی‌ترکد و هر بمب ۱۰ امتیاز دارد.</translation>
    </message>
    <message>
        <source>Bombs are wet</source>
        <translation>بمب‌ها خیس‌اند</translation>
    </message>
    <message>
        <source>Every Bomb&apos;s fuse is 5 shorter.</source>
        <translation>فتیلهٔ هر بمب ۵ تا کوتاه‌تر است.</translation>
    </message>
    <message>
        <source>Short fuses</source>
        <translation>فتیلهٔ کوتاه</translation>
    </message>
    <message>
        <source>Small numbers turn big, and big ones small: 1 counts 8, and 8 counts 1.</source>
        <translation>عددهای کوچک بزرگ می‌شوند و بزرگ‌ها کوچک: ۱ می‌شود ۸ و ۸ می‌شود ۱.</translation>
    </message>
    <message>
        <source>Small turns big</source>
        <translation>کوچک‌ها بزرگ‌اند</translation>
    </message>
    <message>
        <source>Nobody may play more than two cards.</source>
        <translation>کسی بیشتر از دو کارت نمی‌گذارد.</translation>
    </message>
    <message>
        <source>Two cards only</source>
        <translation>فقط دو کارت</translation>
    </message>
    <message>
        <source>Lightning blows up every pile above 15, unless it has a Defuser.</source>
        <translation>جمعِ بالای ۱۵ با صاعقه می‌ترکد، مگر با خنثی‌کن.</translation>
    </message>
    <message>
        <source>Over 15 blows up</source>
        <translation>بالای ۱۵ می‌ترکد</translation>
    </message>
    <message>
        <source>An extra cow</source>
        <translation>یک گاو اضافه</translation>
    </message>
    <message>
        <source>You have played two cards in the snow, and so pass.</source>
        <translation>برف است و دو کارت گذاشته‌ای؛ پاس.</translation>
    </message>
    <message>
        <source>Boom! You have %1, more than the fuse, so your pile blows up.</source>
        <translation>بوم! جمعت %1 است و از فتیله بیشتر؛ ترکید.</translation>
    </message>
    <message>
        <source>You win, and the rainbow brings you a cow!</source>
        <translation>بردی و رنگین‌کمان یک گاو آورد!</translation>
    </message>
    <message>
        <source>You win, and the rainbow brings you a second cow!</source>
        <translation>بردی و رنگین‌کمان یک گاو دیگر هم آورد!</translation>
    </message>
    <message>
        <source>Card %1, which counts %2 today</source>
        <translation>کارت %1 که امروز %2 امتیاز دارد</translation>
    </message>
    <message>
        <source>Wet Bomb %1, which counts %2 today</source>
        <translation>بمب خیس %1 که امروز %2 امتیاز دارد</translation>
    </message>
    <message>
        <source>Wet Bomb</source>
        <translation>بمب خیس</translation>
    </message>
    <message>
        <source>In the snow, a pile can have only two cards. Tap a card again to put it back.</source>
        <translation>در برف فقط دو کارت می‌شود گذاشت. روی یک کارت دوباره بزن تا برگردد.</translation>
    </message>
    <message>
        <source>This Bomb is wet: today it counts %1, and blows nothing up.</source>
        <translation>این بمب خیس است: امروز %1 امتیاز دارد و چیزی را نمی‌ترکاند.</translation>
    </message>
    <message>
        <source>In today&apos;s wind, this %1 counts %2.</source>
        <translation>در باد امروز، این %1 می‌شود %2.</translation>
    </message>
    <message>
        <source>A day lasts for one challenge, whether or not somebody wins it. After the last day, the week starts again.</source>
        <translation>هر روز یک دور است، چه برنده داشته باشد چه نه. بعد از روز آخر، هفته از اول شروع می‌شود.</translation>
    </message>
    <message>
        <source>Lightning would blow it up</source>
        <translation>با صاعقه می‌ترکد</translation>
    </message>
    <message>
        <source>You win! There are more kinds of day. Tap any day of the week to see what it does.</source>
        <translation>بردی! روزهای دیگری هم هست. روی هر روزِ هفته بزن تا ببینی چه می‌کند.</translation>
    </message>
    <message>
        <source>Each day changes one rule. The wind turns your 1 and 2 into 8 and 7! Play both, then pass.</source>
        <translation>هر روز یک قانون عوض می‌شود. باد ۱ و ۲ را کرده ۸ و ۷! هر دو را بگذار و پاس بده.</translation>
    </message>
    <message>
        <source>Kakoli&apos;s big cards turned small, so your 15 wins.</source>
        <translation>کارت‌های بزرگ کاکلی کوچک شد و با ۱۵ بردی.</translation>
    </message>
    <message>
        <source>A new day! In the rain, your Bomb is wet and counts 10. Play it with your 8, then pass.</source>
        <translation>یک روز تازه! در باران، بمب خیس است و ۱۰ امتیاز دارد. آن را با ۸ بگذار و پاس بده.</translation>
    </message>
    <message>
        <source>Nothing blows up in the rain, so your 18 wins.</source>
        <translation>در باران چیزی نمی‌ترکد؛ با ۱۸ بردی.</translation>
    </message>
    <message>
        <source>Today, lightning blows up every pile above 15. Play your 3, 5 and 7, then pass.</source>
        <translation>امروز صاعقه بالای ۱۵ را می‌ترکاند. ۳ و ۵ و ۷ را بگذار و پاس بده.</translation>
    </message>
    <message>
        <source>Boom! The lightning struck Kakoli&apos;s 21, and your 15 wins.</source>
        <translation>بوم! صاعقه به ۲۱ کاکلی زد و با ۱۵ بردی.</translation>
    </message>
    <message>
        <source>%1 has played two cards in the snow, and so passes.</source>
        <translation>برف است و %1 دو کارت گذاشته؛ پاس.</translation>
    </message>
    <message>
        <source>Lightning! Any pile above %1 blows up, unless it has a Defuser.</source>
        <translation>صاعقه! بالای %1 می‌ترکد، مگر با خنثی‌کن.</translation>
    </message>
    <message>
        <source>%1&apos;s wet Bomb fizzles, and counts 10.</source>
        <translation>بمب خیس %1 فِس کرد و ۱۰ امتیاز شد.</translation>
    </message>
    <message>
        <source>%1 has %2, more than the fuse, but the Defuser saves the pile!</source>
        <translation>%1 با %2 از فتیله بیشتر شد، ولی خنثی‌کن نجاتش داد!</translation>
    </message>
    <message>
        <source>Boom! %1 has %2, more than the fuse, so the pile blows up.</source>
        <translation>بوم! %1 با %2 از فتیله بیشتر شد و ترکید.</translation>
    </message>
    <message>
        <source>%1 wins, and the rainbow brings a cow!</source>
        <translation>%1 برد و رنگین‌کمان یک گاو آورد!</translation>
    </message>
    <message>
        <source>%1 wins, and the rainbow brings a second cow!</source>
        <translation>%1 برد و رنگین‌کمان یک گاو دیگر هم آورد!</translation>
    </message>
    <message>
        <source>Careful! %1&apos;s Bomb would blow up your %2.</source>
        <translation>حواست باشد! بمب %1 جمعِ %2 تو را می‌ترکاند.</translation>
    </message>
    <message>
        <source>Careful! This Bomb would blow up %1&apos;s %2.</source>
        <translation>حواست باشد! این بمب %1 را با جمعِ %2 می‌ترکاند.</translation>
    </message>
    <message>
        <source>Total: %1. Your side&apos;s Bomb would blow this pile up.</source>
        <translation>جمع: %1. بمبِ تیم خودتان این زمین را می‌ترکاند.</translation>
    </message>
    <message>
        <source>Your side will probably win without more of your cards, so pass.</source>
        <translation>تیمت احتمالاً بدون کارت بیشتری هم می‌برد، پس پاس بده.</translation>
    </message>
    <message>
        <source>That would make %1, and no rival can have a Bomb.</source>
        <translation>جمعت %1 می‌شود و بمبی هم دست حریف‌ها نیست.</translation>
    </message>
    <message>
        <source>%1 can make %2 for your side, so pass and keep your cards.</source>
        <translation>%1 می‌تواند برای تیم %2 بیاورد، پس پاس بده و کارت‌هایت را نگه دار.</translation>
    </message>
    <message>
        <source>%1 can make %2 for your side, and you get to draw new cards.</source>
        <translation>%1 می‌تواند برای تیم %2 بیاورد و تو کارت تازه می‌کشی.</translation>
    </message>
    <message>
        <source>Piles above %1 would blow up, but not the %3 that %2 can make.</source>
        <translation>جمعِ بالای %1 می‌ترکد، ولی %2 می‌تواند %3 بیاورد و سالم بماند.</translation>
    </message>
    <message>
        <source>Keep your Bomb: it would blow up the %2 that %1 can make.</source>
        <translation>بمبت را نگه دار: %1 می‌تواند %2 بیاورد و با آن می‌ترکد.</translation>
    </message>
    <message>
        <source>The winner gets an extra cow.</source>
        <translation>برنده یک گاو اضافه هم می‌گیرد.</translation>
    </message>
    <message numerus="yes">
        <source>Partners win or lose together. The first side to collect %Ln cow(s) wins.</source>
        <translation>
            <numerusform>هم‌تیمی‌ها با هم می‌برند یا می‌بازند. تیمی که زودتر %Ln گاو بگیرد برنده است.</numerusform>
        </translation>
    </message>
    <message>
        <source>Partners win or lose together.</source>
        <translation>هم‌تیمی‌ها با هم می‌برند یا می‌بازند.</translation>
    </message>
    <message>
        <source>You hold 4 cards, which your partners see too. The leader starts each challenge by playing one, face down.</source>
        <translation>هر کس ۴ کارت دارد که هم‌تیمی‌هایش هم می‌بینند. هر دور را یک نفر با یک کارتِ به پشت شروع می‌کند.</translation>
    </message>
    <message>
        <source>When all have passed, the highest pile wins a cow for its side. Piles are never added. If rivals tie, nobody wins.</source>
        <translation>همه که پاس دادند، بیشترین جمع برای تیمش یک گاو می‌برد. زمین‌ها با هم جمع نمی‌شوند. تساوی با حریف برنده ندارد.</translation>
    </message>
    <message>
        <source>A Bomb blows up a partner&apos;s pile like any other, so talk first. Tap a partner&apos;s card to point at it.</source>
        <translation>بمب هم‌تیمی را هم می‌ترکاند، پس اول با هم حرف بزنید. برای اشاره به کارتِ هم‌تیمی رویش بزنید.</translation>
    </message>
    <message>
        <source>Partners sit apart, show each other their cards, and share one pasture. Piles are never added, and Bombs spare nobody. A side wins a cow if every highest pile is its own.</source>
        <translation>هم‌تیمی‌ها یکی‌درمیان می‌نشینند، کارت‌های هم را می‌بینند و یک چراگاه دارند. زمین‌ها با هم جمع نمی‌شوند و بمب خودی و حریف نمی‌شناسد. اگر بیشترین جمع فقط مالِ یک تیم باشد، آن تیم یک گاو می‌برد.</translation>
    </message>
    <message>
        <source>The side that empties its pasture wins, and there is no bag. Equal sides start with 4 cows each. Otherwise the larger has 5, and the smaller 2, or 3 if it is two against three.</source>
        <translation>تیمی که چراگاهش را خالی کند می‌برد و کیسه‌ای در کار نیست. تیم‌های برابر هر کدام ۴ گاو دارند. وگرنه تیم بزرگ‌تر ۵ گاو دارد و کوچک‌تر ۲، یا در بازیِ دو به سه، ۳.</translation>
    </message>
    <message>
        <source>Each win collects a cow for the whole side. The first side to empty its pasture wins.</source>
        <translation>هر بُرد یک گاو برای همهٔ تیم می‌آورد. تیمی که زودتر چراگاهش را خالی کند برنده است.</translation>
    </message>
    <message>
        <source>You and Bozbozi win together! With people for partners, talk it over, and tap their cards to point at them.</source>
        <translation>تو و بزبزی با هم بردید! اگر هم‌تیمی آدم باشد، با هم حرف بزنید و برای اشاره روی کارت‌های هم بزنید.</translation>
    </message>
    <message>
        <source>Bozbozi is your partner, so you see each other&apos;s cards. Play your 4 and your 8, then pass.</source>
        <translation>بزبزی هم‌تیمی توست، پس کارت‌های هم را می‌بینید. ۴ و ۸ را بگذار و بعد پاس بده.</translation>
    </message>
    <message>
        <source>Piles are never added. Your 12 is the highest, so your side gets a cow.</source>
        <translation>زمین‌ها با هم جمع نمی‌شوند. ۱۲ تو از همه بیشتر است، پس تیم یک گاو می‌گیرد.</translation>
    </message>
    <message>
        <source>Bozbozi has started with a 7, and can go higher than you. Get rid of your 1.</source>
        <translation>بزبزی با ۷ شروع کرده و می‌تواند از تو بالاتر برود. کارت ۱ را رد کن برود.</translation>
    </message>
    <message>
        <source>Bozbozi has 13, and your Bomb would blow that up too! Keep it, and pass.</source>
        <translation>بزبزی ۱۳ دارد و بمبت او را هم می‌ترکاند! نگهش دار و پاس بده.</translation>
    </message>
    <message>
        <source>Your partner&apos;s win is your win.</source>
        <translation>بُردِ هم‌تیمی بُردِ توست.</translation>
    </message>
    <message>
        <source>Now Bozbozi has played a Defuser, so your Bomb can only hurt rivals. Play it, then pass.</source>
        <translation>حالا بزبزی خنثی‌کن گذاشته، پس بمب فقط به حریف می‌خورد. آن را بگذار و بعد پاس بده.</translation>
    </message>
    <message>
        <source>Boom! Your Bomb and Bozbozi&apos;s Defuser won that cow together.</source>
        <translation>بوم! بمب تو و خنثی‌کن بزبزی با هم این گاو را بردند.</translation>
    </message>
    <message>
        <source>Your side needs one last cow. Play both 5s, then pass.</source>
        <translation>تیم فقط یک گاو دیگر می‌خواهد. هر دو ۵ را بگذار و بعد پاس بده.</translation>
    </message>
    <message>
        <source>You and Bozbozi both have 10. When partners tie, their side still wins!</source>
        <translation>تو و بزبزی هر دو ۱۰ دارید. هم‌تیمی‌ها که مساوی شوند، باز هم تیمشان می‌برد!</translation>
    </message>
    <message>
        <source>Each side has one pasture. The first to empty it wins.</source>
        <translation>هر تیم یک چراگاه دارد. هر کدام زودتر خالی‌اش کند برنده است.</translation>
    </message>
    <message>
        <source>%1 tie, but they are partners, so their side wins!</source>
        <translation>%1 مساوی شدند، ولی هم‌تیمی‌اند، پس تیمشان برد!</translation>
    </message>
    <message>
        <source>The larger side needs %1 cows, and the smaller %2.</source>
        <translation>تیم بزرگ‌تر %1 گاو لازم دارد و تیم کوچک‌تر %2 گاو.</translation>
    </message>
    <message>
        <source>Pasture: %1</source>
        <translation>چراگاه %1</translation>
    </message>
    <message>
        <source>Collected cows: %1</source>
        <translation>گاوهای گرفته‌شدهٔ %1</translation>
    </message>
    <message>
        <source>Play your 2, then your 4, and then pass.</source>
        <translation>اول ۲ را بگذار، بعد ۴ را، و بعد پاس بده.</translation>
    </message>
    <message>
        <source>The highest pile wins a cow, and three cows win the game. The bell says that you lead: you go first. Tap your 5, then play it.</source>
        <translation>هر کس جمعش بیشتر باشد یک گاو می‌برد و با سه گاو برنده می‌شود. زنگوله پیش توست، یعنی تو شروع می‌کنی. روی ۵ بزن و آن را بگذار.</translation>
    </message>
    <message>
        <source>5 and 3 make 8, which beats 4. You collect a cow from your pasture, the green field!</source>
        <translation>۵ و ۳ می‌شود ۸، که از ۴ بیشتر است. از چراگاهت، همان چمنِ سبز، یک گاو می‌گیری!</translation>
    </message>
    <message>
        <source>You won, but had no cow to collect. Spare cows wait in a bag, and you get one when the bell comes back to you.</source>
        <translation>بردی، ولی گاوی در چراگاه نبود. گاوهای اضافه در یک کیسه‌اند؛ زنگوله که دوباره به تو رسید، یکی می‌گیری.</translation>
    </message>
    <message>
        <source>You win, so no rival gets a cow. The bell will bring one to your empty pasture.</source>
        <translation>تو بردی، پس حریف‌ها گاو نمی‌گیرند. با زنگوله یک گاو به چراگاه خالی‌ات می‌آید.</translation>
    </message>
    <message>
        <source>Lightning blew up %1, for being above %2.</source>
        <translation>صاعقه جمعِ بالای %2 را ترکاند: %1.</translation>
    </message>
    <message>
        <source>%1&apos;s Bomb blew up nobody.</source>
        <translation>بمب %1 کسی را نترکاند.</translation>
    </message>
    <message>
        <source>%1&apos;s Bomb blew up %2, for being above %3.</source>
        <translation>بمب %1 جمعِ بالای %3 را ترکاند: %2.</translation>
    </message>
    <message>
        <source>A Defuser saved the pile.</source>
        <translation>خنثی‌کن نگذاشت بترکد.</translation>
    </message>
    <message>
        <source>Bombs ignore the clovers&apos; bonus.</source>
        <translation>بمب امتیاز شبدرها را حساب نمی‌کند.</translation>
    </message>
    <message>
        <source>In the rain, a Bomb is wet and counts 10.</source>
        <translation>در باران بمب خیس می‌شود و ۱۰ امتیاز دارد.</translation>
    </message>
    <message>
        <source>A Defuser saved %1.</source>
        <translation>خنثی‌کن %1 را نجات داد.</translation>
    </message>
    <message>
        <source>%1 wins, so no rival gets a cow. The bell will bring one to the empty pasture.</source>
        <translation>%1 برد، پس حریف‌ها گاو نمی‌گیرند. با زنگوله یک گاو به چراگاه خالی‌اش می‌آید.</translation>
    </message>
    <message>
        <source>%1, your pasture is empty: a win only stops the others. Play, or pass?</source>
        <translation>%1، چراگاهت خالی است و بُرد فقط جلوی بقیه را می‌گیرد. کارت یا پاس؟</translation>
    </message>
    <message>
        <source>The highest pile wins a cow. You need %1.</source>
        <translation>بیشترین جمع یک گاو می‌برد. %1 تا لازم داری.</translation>
    </message>
    <message>
        <source>The highest pile wins a cow. Your side needs %1.</source>
        <translation>بیشترین جمع یک گاو می‌برد. تیمت %1 تا لازم دارد.</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>Cock-a-doodle-deal!</source>
        <translation>قوقولی‌قوقو! بازی شروع شد!</translation>
    </message>
    <message>
        <source>Careful? Never heard of it.</source>
        <translation>احتیاط؟ اسمش رو هم نشنیدم.</translation>
    </message>
    <message>
        <source>Hold on to your feathers!</source>
        <translation>پرهاتون رو سفت بچسبید!</translation>
    </message>
    <message>
        <source>I was up at dawn for this.</source>
        <translation>از کلهٔ سحر منتظرم!</translation>
    </message>
    <message>
        <source>Here goes everything!</source>
        <translation>هرچه بادا باد!</translation>
    </message>
    <message>
        <source>What could go wrong?</source>
        <translation>مگه چی می‌شه؟</translation>
    </message>
    <message>
        <source>Now watch me fly!</source>
        <translation>حالا پروازم رو ببینید!</translation>
    </message>
    <message>
        <source>That calls for a crow!</source>
        <translation>این یه قوقولی‌قوقو داره!</translation>
    </message>
    <message>
        <source>Brave birds get the cow!</source>
        <translation>گاو مال دل‌وجگرداره!</translation>
    </message>
    <message>
        <source>And I wasn&apos;t even scared!</source>
        <translation>اصلاً هم نترسیدم!</translation>
    </message>
    <message>
        <source>Look how my comb shines!</source>
        <translation>ببینید تاجم چه برقی می‌زنه!</translation>
    </message>
    <message>
        <source>My beautiful tail!</source>
        <translation>وای، دُم قشنگم!</translation>
    </message>
    <message>
        <source>Worth it. Every feather.</source>
        <translation>پرهام ریخت، ولی می‌ارزید.</translation>
    </message>
    <message>
        <source>I&apos;d do it all again!</source>
        <translation>باز هم همین کار رو می‌کنم!</translation>
    </message>
    <message>
        <source>Not a feather out of place!</source>
        <translation>یه پر هم ازم کم نشد!</translation>
    </message>
    <message>
        <source>A tie? How dull!</source>
        <translation>مساوی؟ چه بی‌مزه!</translation>
    </message>
    <message>
        <source>%1 has a rooster&apos;s heart!</source>
        <translation>%1 دل خروس داره!</translation>
    </message>
    <message>
        <source>Bravo, %1! My turn next.</source>
        <translation>آفرین %1! بعدی منم.</translation>
    </message>
    <message>
        <source>I&apos;ll crow for that, %1!</source>
        <translation>قوقولی‌قوقو به افتخار %1!</translation>
    </message>
    <message>
        <source>Happens to me daily, %1.</source>
        <translation>%1، این کار هر روز منه.</translation>
    </message>
    <message>
        <source>That was brave, %1!</source>
        <translation>%1 عجب دلی داشت!</translation>
    </message>
    <message>
        <source>King of the farmyard!</source>
        <translation>سلطان مزرعه منم!</translation>
    </message>
    <message>
        <source>I&apos;ll crow about this all week!</source>
        <translation>یه هفته آوازش رو می‌خونم!</translation>
    </message>
    <message>
        <source>Again! Bigger this time!</source>
        <translation>دوباره! این بار پرخطرتر!</translation>
    </message>
    <message>
        <source>I lost in style.</source>
        <translation>باختم، ولی خوش‌تیپ باختم.</translation>
    </message>
    <message>
        <source>Mind the comb!</source>
        <translation>مواظب تاجم باشید!</translation>
    </message>
    <message>
        <source>I never play it safe.</source>
        <translation>من اهل احتیاط نیستم.</translation>
    </message>
    <message>
        <source>The sun waits for me, you know.</source>
        <translation>خورشید با آواز من درمیاد.</translation>
    </message>
    <message>
        <source>Yes, I am this handsome.</source>
        <translation>بله، همین‌قدر خوش‌تیپم.</translation>
    </message>
    <message>
        <source>A new rival! Hello, %1!</source>
        <translation>حریف تازه! سلام %1!</translation>
    </message>
    <message>
        <source>%2–%3 to me, %1. Crow!</source>
        <translation>%2 به %3 از %1 جلوام!</translation>
    </message>
    <message>
        <source>%1 leads %3–%2. For now!</source>
        <translation>%1 فعلاً %3 به %2 جلوئه!</translation>
    </message>
    <message>
        <source>All square, %1. All or nothing!</source>
        <translation>با %1 برابرم. یا همه یا هیچ!</translation>
    </message>
    <message>
        <source>Trust me. I&apos;m a goat.</source>
        <translation>به من اعتماد کنید. بُزم دیگه!</translation>
    </message>
    <message>
        <source>I have a plan. Or do I?</source>
        <translation>یه نقشه دارم. شاید هم نه!</translation>
    </message>
    <message>
        <source>I never bluff. Honest.</source>
        <translation>من و بلوف؟ هیچ‌وقت!</translation>
    </message>
    <message>
        <source>Who nibbled these cards?</source>
        <translation>کی این کارت‌ها رو جویده؟</translation>
    </message>
    <message>
        <source>Is it a trick? Who knows?</source>
        <translation>کلکه یا نه؟ کی می‌دونه؟</translation>
    </message>
    <message>
        <source>Nothing up my beard.</source>
        <translation>هیچی زیر ریشم نیست.</translation>
    </message>
    <message>
        <source>Look, a butterfly!</source>
        <translation>اِ، اون پروانه رو ببینید!</translation>
    </message>
    <message>
        <source>Just as I planned. Baa!</source>
        <translation>درست طبق نقشه. مع‌ع!</translation>
    </message>
    <message>
        <source>Who, me? Pure luck.</source>
        <translation>کی، من؟ شانسی بود.</translation>
    </message>
    <message>
        <source>A cow? For little me?</source>
        <translation>گاو؟ برای منِ ناقابل؟</translation>
    </message>
    <message>
        <source>The beard never lies.</source>
        <translation>این ریش الکی سفید نشده.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>خودم خواستم این‌جوری بشه.</translation>
    </message>
    <message>
        <source>All part of the plan…</source>
        <translation>این هم جزو نقشه بود…</translation>
    </message>
    <message>
        <source>Nobody saw that, right?</source>
        <translation>کسی که ندید، نه؟</translation>
    </message>
    <message>
        <source>Fooled you all!</source>
        <translation>همه‌تون گول خوردید!</translation>
    </message>
    <message>
        <source>Somebody stole my plan!</source>
        <translation>یکی نقشه‌م رو کش رفته!</translation>
    </message>
    <message>
        <source>Sly, %1. I like it.</source>
        <translation>%1 چه ناقلاست! خوشم اومد.</translation>
    </message>
    <message>
        <source>I taught %1 that one.</source>
        <translation>این رو من یاد %1 دادم.</translation>
    </message>
    <message>
        <source>Lend me that trick, %1!</source>
        <translation>کاش کلک %1 رو بلد بودم!</translation>
    </message>
    <message>
        <source>Say it was the plan, %1.</source>
        <translation>حتماً نقشهٔ %1 همین بود!</translation>
    </message>
    <message>
        <source>I saw nothing, %1.</source>
        <translation>%1، من که چیزی ندیدم.</translation>
    </message>
    <message>
        <source>And I hardly tricked anyone!</source>
        <translation>تازه زیاد هم کلک نزدم!</translation>
    </message>
    <message>
        <source>This crown looks tasty.</source>
        <translation>این تاج خوشمزه به نظر میاد.</translation>
    </message>
    <message>
        <source>I lost on purpose. Really.</source>
        <translation>عمداً باختم. باور کنید.</translation>
    </message>
    <message>
        <source>Next time, a new trick!</source>
        <translation>دفعهٔ بعد، یه کلک تازه!</translation>
    </message>
    <message>
        <source>Don&apos;t pull the beard!</source>
        <translation>ریشم رو نکشید!</translation>
    </message>
    <message>
        <source>I always tell the truth. Baa.</source>
        <translation>من همیشه راست می‌گم. مع‌ع.</translation>
    </message>
    <message>
        <source>This is my honest face.</source>
        <translation>قیافه از این راستگوتر؟</translation>
    </message>
    <message>
        <source>I ate the rule book.</source>
        <translation>کتاب قانون رو من خوردم.</translation>
    </message>
    <message>
        <source>%1! I&apos;m new at this. Honest.</source>
        <translation>%1! من اصلاً بلد نیستم‌ها.</translation>
    </message>
    <message>
        <source>%2–%3, %1. Just luck…</source>
        <translation>%1، %2 به %3 جلوام. شانسی!</translation>
    </message>
    <message>
        <source>%3–%2 to %1. All my plan.</source>
        <translation>%1 %3، من %2. نقشه‌مه!</translation>
    </message>
    <message>
        <source>Level with %1. Suspicious.</source>
        <translation>با %1 برابرم. مشکوکه!</translation>
    </message>
    <message>
        <source>Let&apos;s all be careful, please.</source>
        <translation>لطفاً همه مواظب باشیم.</translation>
    </message>
    <message>
        <source>I brought my umbrella.</source>
        <translation>چترم رو هم آوردم.</translation>
    </message>
    <message>
        <source>Slow and woolly does it.</source>
        <translation>آهسته و پیوسته.</translation>
    </message>
    <message>
        <source>No loud noises, agreed?</source>
        <translation>سروصدا نکنیم، باشه؟</translation>
    </message>
    <message>
        <source>I can&apos;t look!</source>
        <translation>من که دل ندارم نگاه کنم!</translation>
    </message>
    <message>
        <source>Oh dear. Here I go.</source>
        <translation>ای وای. رفتم که رفتم.</translation>
    </message>
    <message>
        <source>My knees are shaking.</source>
        <translation>زانوهام داره می‌لرزه.</translation>
    </message>
    <message>
        <source>Oh! Is that for me?</source>
        <translation>وای! این مال منه؟</translation>
    </message>
    <message>
        <source>Safe and sound!</source>
        <translation>صحیح و سالم!</translation>
    </message>
    <message>
        <source>I&apos;ll knit this cow a scarf.</source>
        <translation>برای این گاو شال می‌بافم.</translation>
    </message>
    <message>
        <source>Gently does it. Baa!</source>
        <translation>یواش‌یواش می‌شه. بع‌ع!</translation>
    </message>
    <message>
        <source>I knew I should have stayed in.</source>
        <translation>کاش خونه مونده بودم.</translation>
    </message>
    <message>
        <source>My wool has gone all frizzy!</source>
        <translation>پشم‌هام وز کرد!</translation>
    </message>
    <message>
        <source>I need a cup of tea.</source>
        <translation>یه چای‌نبات لازم دارم.</translation>
    </message>
    <message>
        <source>Always carry an umbrella!</source>
        <translation>چتر همیشه به درد می‌خوره!</translation>
    </message>
    <message>
        <source>A tie! Nobody is upset.</source>
        <translation>مساوی! هیچ‌کس ناراحت نشد.</translation>
    </message>
    <message>
        <source>Oh, well done, %1!</source>
        <translation>وای، آفرین %1!</translation>
    </message>
    <message>
        <source>%1 is so brave!</source>
        <translation>%1 چقدر شجاعه!</translation>
    </message>
    <message>
        <source>I&apos;d never dare, %1.</source>
        <translation>%1، من که جرئتش رو نداشتم.</translation>
    </message>
    <message>
        <source>A woolly hug for %1.</source>
        <translation>یه بغل پشمالو برای %1.</translation>
    </message>
    <message>
        <source>There, there, %1.</source>
        <translation>عیبی نداره، %1.</translation>
    </message>
    <message>
        <source>I won? Oh, my wool!</source>
        <translation>من بردم؟ باورم نمی‌شه!</translation>
    </message>
    <message>
        <source>Careful sheep come first!</source>
        <translation>احتیاط شرط عقله!</translation>
    </message>
    <message>
        <source>At least nobody got hurt.</source>
        <translation>خوبه که همه سالمیم.</translation>
    </message>
    <message>
        <source>That was cosy. Once more?</source>
        <translation>خوش گذشت. یه دست دیگه؟</translation>
    </message>
    <message>
        <source>Eek! That tickles.</source>
        <translation>وای! قلقلکم اومد.</translation>
    </message>
    <message>
        <source>I like small, safe steps.</source>
        <translation>من قدم‌های کوچیک برمی‌دارم.</translation>
    </message>
    <message>
        <source>Soft, isn&apos;t it?</source>
        <translation>نرمه، مگه نه؟</translation>
    </message>
    <message>
        <source>I count myself to fall asleep.</source>
        <translation>خودم رو می‌شمرم تا خوابم ببره.</translation>
    </message>
    <message>
        <source>Hello, %1. Be gentle!</source>
        <translation>سلام %1. یواش بازی کنیم!</translation>
    </message>
    <message>
        <source>%2–%3 to me. Sorry, %1!</source>
        <translation>ببخشید %1، %2 به %3 جلوام!</translation>
    </message>
    <message>
        <source>%1 leads %3–%2. Oh my.</source>
        <translation>وای، %1 %3 به %2 جلوئه.</translation>
    </message>
    <message>
        <source>We&apos;re level, %1. How nice.</source>
        <translation>با %1 برابرم. چه خوب.</translation>
    </message>
    <message>
        <source>I&apos;m not leaving till I win.</source>
        <translation>تا نبرم از جام تکون نمی‌خورم.</translation>
    </message>
    <message>
        <source>My mind is made up.</source>
        <translation>من تصمیمم رو گرفتم.</translation>
    </message>
    <message>
        <source>Hee-haw! My way, as always.</source>
        <translation>عرعر! حرف، حرف منه.</translation>
    </message>
    <message>
        <source>I packed carrots for a week.</source>
        <translation>برای یه هفته هویج آوردم.</translation>
    </message>
    <message>
        <source>Stop? Me? No.</source>
        <translation>کوتاه بیام؟ من؟ نه.</translation>
    </message>
    <message>
        <source>And nobody can talk me out of it.</source>
        <translation>هیچ‌کس هم منصرفم نمی‌کنه.</translation>
    </message>
    <message>
        <source>Onward, hooves!</source>
        <translation>سُم‌ها، به پیش!</translation>
    </message>
    <message>
        <source>Told you so. Hee-haw!</source>
        <translation>دیدید گفتم؟ عرعر!</translation>
    </message>
    <message>
        <source>Stubborn pays off!</source>
        <translation>لجبازی جواب می‌ده!</translation>
    </message>
    <message>
        <source>I&apos;m never giving this one back.</source>
        <translation>این یکی رو دیگه پس نمی‌دم.</translation>
    </message>
    <message>
        <source>That earns me a carrot.</source>
        <translation>یه هویج جایزه دارم.</translation>
    </message>
    <message>
        <source>I was still right.</source>
        <translation>باز هم حق با من بود.</translation>
    </message>
    <message>
        <source>Same plan next time.</source>
        <translation>دفعهٔ بعد هم همین نقشه.</translation>
    </message>
    <message>
        <source>Hmph. My ears are ringing.</source>
        <translation>هوم. گوش‌هام زنگ می‌زنه.</translation>
    </message>
    <message>
        <source>Didn&apos;t budge an inch!</source>
        <translation>یه وجب هم تکون نخوردم!</translation>
    </message>
    <message>
        <source>Then we go again. And again.</source>
        <translation>پس دوباره. و باز دوباره.</translation>
    </message>
    <message>
        <source>Fine, %1. That was good.</source>
        <translation>باشه %1، قبول. خوب بود.</translation>
    </message>
    <message>
        <source>%1 won&apos;t give up either!</source>
        <translation>%1 هم ول‌کن نیست!</translation>
    </message>
    <message>
        <source>One hoof up for %1.</source>
        <translation>به افتخار %1 سُم می‌کوبم.</translation>
    </message>
    <message>
        <source>Dig your heels in, %1!</source>
        <translation>%1 که کوتاه نمیاد!</translation>
    </message>
    <message>
        <source>I&apos;ll carry you, %1.</source>
        <translation>خودم به %1 سواری می‌دم.</translation>
    </message>
    <message>
        <source>I said I&apos;d win, and I did.</source>
        <translation>گفتم می‌برم، بردم.</translation>
    </message>
    <message>
        <source>I&apos;m staying up here for good.</source>
        <translation>دیگه از این بالا پایین نمیام.</translation>
    </message>
    <message>
        <source>Again. I insist.</source>
        <translation>دوباره. اصرار دارم.</translation>
    </message>
    <message>
        <source>I&apos;m not done yet!</source>
        <translation>من هنوز کارم تموم نشده!</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>نه.</translation>
    </message>
    <message>
        <source>Push all you like. I&apos;m staying.</source>
        <translation>هل هم بدید، تکون نمی‌خورم.</translation>
    </message>
    <message>
        <source>I&apos;m not stubborn. I&apos;m right.</source>
        <translation>لجباز نیستم. حق با منه.</translation>
    </message>
    <message>
        <source>Is that a carrot?</source>
        <translation>اون هویجه؟</translation>
    </message>
    <message>
        <source>Hello, %1. I never quit.</source>
        <translation>سلام %1. من ول‌کن نیستم.</translation>
    </message>
    <message>
        <source>%2–%3, %1. And it stays so.</source>
        <translation>%1، %2 به %3 جلوام و می‌مونم.</translation>
    </message>
    <message>
        <source>%3–%2 to %1. I&apos;ll keep on.</source>
        <translation>%1 %3، من %2. ول نمی‌کنم.</translation>
    </message>
    <message>
        <source>Level, %1. I won&apos;t budge.</source>
        <translation>با %1 برابرم. کوتاه نمیام.</translation>
    </message>
    <message>
        <source>One, two, three… all here.</source>
        <translation>یک، دو، سه… همه هستن.</translation>
    </message>
    <message>
        <source>My abacus is ready.</source>
        <translation>چرتکه‌م آماده‌ست.</translation>
    </message>
    <message>
        <source>I&apos;ve polished my glasses.</source>
        <translation>عینکم رو برق انداختم.</translation>
    </message>
    <message>
        <source>Quiet, please. I&apos;m counting.</source>
        <translation>ساکت لطفاً. دارم می‌شمرم.</translation>
    </message>
    <message>
        <source>The numbers say yes.</source>
        <translation>عددها می‌گن بله.</translation>
    </message>
    <message>
        <source>I checked it twice.</source>
        <translation>دو بار حسابش کردم.</translation>
    </message>
    <message>
        <source>A calculated quack!</source>
        <translation>یه کواکِ حساب‌شده!</translation>
    </message>
    <message>
        <source>Exactly as I worked out.</source>
        <translation>درست طبق حسابم.</translation>
    </message>
    <message>
        <source>Plus one for the duck!</source>
        <translation>یکی به حساب اردک!</translation>
    </message>
    <message>
        <source>Sums are delicious.</source>
        <translation>حساب‌وکتاب چه می‌چسبه!</translation>
    </message>
    <message>
        <source>Two and two make cow.</source>
        <translation>دو دو تا، یه گاو!</translation>
    </message>
    <message>
        <source>I forgot to carry the one!</source>
        <translation>ده‌بریک یادم رفت!</translation>
    </message>
    <message>
        <source>That was most unlikely.</source>
        <translation>احتمالش خیلی کم بود.</translation>
    </message>
    <message>
        <source>Who moved my beads?</source>
        <translation>کی به چرتکه‌م دست زده؟</translation>
    </message>
    <message>
        <source>I had allowed for that.</source>
        <translation>حساب این رو هم کرده بودم.</translation>
    </message>
    <message>
        <source>Equal! What a neat sum.</source>
        <translation>مساوی! چه حساب تمیزی.</translation>
    </message>
    <message>
        <source>Full marks, %1!</source>
        <translation>نمرهٔ %1 بیسته!</translation>
    </message>
    <message>
        <source>I&apos;m noting that down, %1.</source>
        <translation>%1، این رو یادداشت کردم.</translation>
    </message>
    <message>
        <source>%1 can count too!</source>
        <translation>%1 هم حساب بلده!</translation>
    </message>
    <message>
        <source>Bad luck, %1. I checked.</source>
        <translation>%1 فقط بدشانسی آورد.</translation>
    </message>
    <message>
        <source>Luck evens out, %1.</source>
        <translation>%1، شانس می‌چرخه.</translation>
    </message>
    <message>
        <source>It all adds up. Quack!</source>
        <translation>حسابم درست دراومد. کواک!</translation>
    </message>
    <message>
        <source>First place. I counted twice.</source>
        <translation>اول شدم. دو بار شمردم.</translation>
    </message>
    <message>
        <source>I must check my sums.</source>
        <translation>باید دوباره حساب کنم.</translation>
    </message>
    <message>
        <source>Fascinating. One more test?</source>
        <translation>جالب بود. یه آزمایش دیگه؟</translation>
    </message>
    <message>
        <source>Oh no, I&apos;ve lost count!</source>
        <translation>ای وای، حسابش از دستم رفت!</translation>
    </message>
    <message>
        <source>I remember every card I see.</source>
        <translation>هر کارتی ببینم یادم می‌مونه.</translation>
    </message>
    <message>
        <source>I have 4,012 feathers.</source>
        <translation>من ۴۰۱۲ تا پر دارم.</translation>
    </message>
    <message>
        <source>Mind the glasses, please.</source>
        <translation>لطفاً مواظب عینکم باشید.</translation>
    </message>
    <message>
        <source>%1: a new page in my notes.</source>
        <translation>یه صفحهٔ تازه برای %1.</translation>
    </message>
    <message>
        <source>My notes say %2–%3, %1.</source>
        <translation>%1، طبق دفترم %2 به %3 جلوام.</translation>
    </message>
    <message>
        <source>%1 leads %3–%2. I checked.</source>
        <translation>شمردم: %1 %3 به %2 جلوئه.</translation>
    </message>
    <message>
        <source>%1 and I are exactly level.</source>
        <translation>من و %1 دقیقاً برابریم.</translation>
    </message>
    <message>
        <source>Woof! I&apos;m on duty.</source>
        <translation>هاپ! من سر پُستم.</translation>
    </message>
    <message>
        <source>No cow leaves on my watch.</source>
        <translation>تا من هستم، گاوی گم نمی‌شه.</translation>
    </message>
    <message>
        <source>A game! A game! A game!</source>
        <translation>بازی! بازی! آخ‌جون بازی!</translation>
    </message>
    <message>
        <source>I can smell cows!</source>
        <translation>بوی گاو میاد!</translation>
    </message>
    <message>
        <source>This way, cows! Woof!</source>
        <translation>گاوها، از این طرف! هاپ!</translation>
    </message>
    <message>
        <source>Hapoo to the rescue!</source>
        <translation>هاپو به کمک میاد!</translation>
    </message>
    <message>
        <source>Off I run!</source>
        <translation>بدو که رفتیم!</translation>
    </message>
    <message>
        <source>You&apos;re safe with me, cow.</source>
        <translation>جای این گاو پیش من امنه.</translation>
    </message>
    <message>
        <source>Who&apos;s a good dog? Me!</source>
        <translation>سگ خوب کیه؟ من!</translation>
    </message>
    <message>
        <source>I can&apos;t stop wagging!</source>
        <translation>دُمم یه‌بند تکون می‌خوره!</translation>
    </message>
    <message>
        <source>Into the barn. Woof!</source>
        <translation>همه توی طویله. هاپ!</translation>
    </message>
    <message>
        <source>I only blinked once!</source>
        <translation>فقط یه پلک زدم!</translation>
    </message>
    <message>
        <source>Awoo! My poor cow!</source>
        <translation>عوو! گاو بیچاره‌م!</translation>
    </message>
    <message>
        <source>I was chasing my tail.</source>
        <translation>داشتم دنبال دُمم می‌دویدم.</translation>
    </message>
    <message>
        <source>A good guard is always ready!</source>
        <translation>نگهبان خوب همیشه آماده‌ست!</translation>
    </message>
    <message>
        <source>Good. Every cow stays put.</source>
        <translation>خوبه. هیچ گاوی جایی نمی‌ره.</translation>
    </message>
    <message>
        <source>Look after that cow, %1!</source>
        <translation>%1 مواظب اون گاو باشه‌ها!</translation>
    </message>
    <message>
        <source>Three woofs for %1!</source>
        <translation>سه تا هاپ به افتخار %1!</translation>
    </message>
    <message>
        <source>I&apos;m watching you, %1!</source>
        <translation>حواسم به %1 هست!</translation>
    </message>
    <message>
        <source>Have my bone, %1.</source>
        <translation>استخونم مال %1.</translation>
    </message>
    <message>
        <source>I&apos;m still your friend, %1.</source>
        <translation>من هنوز رفیق %1 هستم.</translation>
    </message>
    <message>
        <source>All cows safe. Woof!</source>
        <translation>همهٔ گاوها در امانن. هاپ!</translation>
    </message>
    <message>
        <source>I&apos;ll bury this crown for later.</source>
        <translation>این تاج رو چال می‌کنم برای بعد.</translation>
    </message>
    <message>
        <source>That was fun! Again? Again?</source>
        <translation>چه کیفی داد! دوباره؟ دوباره؟</translation>
    </message>
    <message>
        <source>I&apos;ll guard the winner now.</source>
        <translation>حالا نگهبان برنده می‌شم.</translation>
    </message>
    <message>
        <source>Behind the ear, please!</source>
        <translation>پشت گوشم رو بخارونید!</translation>
    </message>
    <message>
        <source>Halt! Who goes there?</source>
        <translation>ایست! کی اونجاست؟</translation>
    </message>
    <message>
        <source>I sleep with one eye open.</source>
        <translation>من با یه چشم باز می‌خوابم.</translation>
    </message>
    <message>
        <source>No pats on duty. Well, one.</source>
        <translation>سر پُست ناز ممنوع. خب، یه دونه.</translation>
    </message>
    <message>
        <source>Sniff, sniff. Hello, %1!</source>
        <translation>بوی یه دوست تازه! سلام %1!</translation>
    </message>
    <message>
        <source>%2–%3 to me, %1. Woof!</source>
        <translation>%2 به %3 از %1 جلوام. هاپ!</translation>
    </message>
    <message>
        <source>%1 leads %3–%2. Good human!</source>
        <translation>آفرین! %1 %3 به %2 جلوئه.</translation>
    </message>
    <message>
        <source>Nose to nose with %1!</source>
        <translation>با %1 شونه‌به‌شونه‌ام!</translation>
    </message>
    <message>
        <source>What a lovely cow. Whose is she?</source>
        <translation>چه گاو نازی! مالِ کیه؟</translation>
    </message>
    <message>
        <source>The mask? It&apos;s for the sun.</source>
        <translation>این نقاب؟ واسه آفتابه.</translation>
    </message>
    <message>
        <source>I only came to borrow her.</source>
        <translation>فقط اومدم قرضش بگیرم.</translation>
    </message>
    <message>
        <source>Keep an eye on my paws.</source>
        <translation>حواستون به پنجه‌هام باشه.</translation>
    </message>
    <message>
        <source>Softly, on tiptoe…</source>
        <translation>یواش، پاورچین پاورچین…</translation>
    </message>
    <message>
        <source>A fox has a hundred tricks.</source>
        <translation>روباه صد تا کلک بلده.</translation>
    </message>
    <message>
        <source>Now you see it…</source>
        <translation>اجی مجی لاترجی…</translation>
    </message>
    <message>
        <source>Into the sack you go!</source>
        <translation>بپر توی کیسه!</translation>
    </message>
    <message>
        <source>Finders keepers!</source>
        <translation>هر کی پیدا کرد، مالِ خودشه!</translation>
    </message>
    <message>
        <source>Sly is as sly does.</source>
        <translation>به این می‌گن زرنگی.</translation>
    </message>
    <message>
        <source>My tail is my witness!</source>
        <translation>شاهدم هم دُممه!</translation>
    </message>
    <message>
        <source>My whiskers are ruined!</source>
        <translation>سبیل‌هام به هم ریخت!</translation>
    </message>
    <message>
        <source>That cow was sour anyway.</source>
        <translation>اون گاو اصلاً ترش بود.</translation>
    </message>
    <message>
        <source>Who put a hole in my sack?</source>
        <translation>کی کیسه‌مو سوراخ کرد؟</translation>
    </message>
    <message>
        <source>Every den has a back door.</source>
        <translation>هر لونه‌ای یه درِ پشتی داره.</translation>
    </message>
    <message>
        <source>Share? Foxes don&apos;t share.</source>
        <translation>شریکی؟ روباه شریک نمی‌خواد.</translation>
    </message>
    <message>
        <source>Are you part fox, %1?</source>
        <translation>%1 هم یه پا روباهه!</translation>
    </message>
    <message>
        <source>Hats off, %1. Masks stay on.</source>
        <translation>آفرین %1! نقابم افتاد.</translation>
    </message>
    <message>
        <source>I&apos;ll steal that trick, %1.</source>
        <translation>کلکِ %1 رو می‌دزدم.</translation>
    </message>
    <message>
        <source>Even foxes slip, %1.</source>
        <translation>%1، روباه هم لیز می‌خوره.</translation>
    </message>
    <message>
        <source>Borrow my tail, %1.</source>
        <translation>دُمم دستمالِ اشکِ %1.</translation>
    </message>
    <message>
        <source>Do come and play again!</source>
        <translation>باز هم تشریف بیارین!</translation>
    </message>
    <message>
        <source>I&apos;ll take the crown as well.</source>
        <translation>تاج رو هم می‌برم.</translation>
    </message>
    <message>
        <source>Outfoxed, and I loved it.</source>
        <translation>رودست خوردم، ولی چسبید.</translation>
    </message>
    <message>
        <source>Is there tea for the loser?</source>
        <translation>به بازنده هم چایی می‌دین؟</translation>
    </message>
    <message>
        <source>It wasn&apos;t me.</source>
        <translation>کارِ من نبود.</translation>
    </message>
    <message>
        <source>Paws off the tail!</source>
        <translation>دست به دُمم نزنین!</translation>
    </message>
    <message>
        <source>Hens? I&apos;ve given them up.</source>
        <translation>مرغ؟ خیلی وقته ترک کردم.</translation>
    </message>
    <message>
        <source>It&apos;s lonely in my den.</source>
        <translation>توی لونه‌م خیلی تنهام.</translation>
    </message>
</context>
</TS>
