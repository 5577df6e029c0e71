<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa">
    <context>
        <name>Bandida</name>
    <message>
        <source>If you leave it, put it under your pile, face up, so that you know it when it comes up again.</source>
        <translation>اگر گاو را برای بعد می‌گذارید، آن را به رو زیر دسته‌تان بگذارید تا وقتی دوباره آمد آن را بشناسید.</translation>
    </message>
    <message>
        <source>Each lasso works once: turn it over when you throw it. With none left, you must let the cow go.</source>
        <translation>هر کمند یک بار به کار می‌آید: وقتی انداختید، برش گردانید. کمندتان که تمام شد، باید بی‌خیال گاو شوید.</translation>
    </message>
        <message>
            <source>%2 stole a cow. %1, lasso it?</source>
            <translation>%2 یک گاو معمولی دزدید. %1، کمند می‌اندازید؟</translation>
        </message>
        <message>
            <source>%2 stole a bull. %1, lasso it?</source>
            <translation>%2 یک گاو نر دزدید. %1، کمند می‌اندازید؟</translation>
        </message>
        <message>
            <source>%2 stole a golden cow. %1, lasso it?</source>
            <translation>%2 گاو طلایی را دزدید. %1، کمند می‌اندازید؟</translation>
        </message>
        <message>
            <source>%1, last call: you left this cow once, so now you must steal it.</source>
            <translation>%1، فرصت آخر است! این گاو را یک بار عقب انداختید؛ حالا باید بدزدید.</translation>
        </message>
        <message>
            <source>%1, steal the cow, or leave it?</source>
            <translation>%1، این گاو را می‌دزدید؟</translation>
        </message>
        <message>
            <source>%1, steal the bull, or leave it?</source>
            <translation>%1، گاو نر را می‌دزدید؟</translation>
        </message>
        <message>
            <source>%1, steal the golden cow, or leave it?</source>
            <translation>%1، گاو طلایی را می‌دزدید؟</translation>
        </message>
        <message>
            <source>Steal a cow, or lasso one!</source>
            <translation>گاو بدزدید، کمند بیندازید!</translation>
        </message>
        <message>
            <source>Play well from here, and this wins whatever cows come up.</source>
            <translation>از اینجا خوب بازی کنید، با این حرکت حتماً می‌برید.</translation>
        </message>
        <message>
            <source>%1 has no lasso left, so this cow is safe.</source>
            <translation>%1 دیگر کمند ندارد، پس این گاو مالِ خودتان می‌ماند.</translation>
        </message>
        <message>
            <source>%1 has no lasso left, so this bull is safe.</source>
            <translation>%1 دیگر کمند ندارد، پس این گاو نر مالِ خودتان می‌ماند.</translation>
        </message>
        <message>
            <source>%1 has no lasso left, so this golden cow is safe.</source>
            <translation>%1 دیگر کمند ندارد، پس این گاو طلایی مالِ خودتان می‌ماند.</translation>
        </message>
        <message>
            <source>Either you keep this cow, or %1 spends their last lasso on it.</source>
            <translation>یا این گاو به شما می‌رسد، یا %1 آخرین کمندش را خرجش می‌کند.</translation>
        </message>
        <message>
            <source>Either you keep this cow, or %1 spends one of their %2 lassos on it.</source>
            <translation>یا این گاو به شما می‌رسد، یا %1 یکی از %2 کمندش را خرجش می‌کند.</translation>
        </message>
        <message>
            <source>%1 could still lasso this cow, so leave it for later.</source>
            <translation>%1 هنوز کمند دارد؛ این گاو را بگذارید برای بعد.</translation>
        </message>
        <message>
            <source>%1 could still lasso this bull, so leave it for later.</source>
            <translation>%1 هنوز کمند دارد؛ گاو نر را بگذارید برای بعد.</translation>
        </message>
        <message>
            <source>%1 could still lasso this golden cow, so leave it for later.</source>
            <translation>%1 هنوز کمند دارد؛ گاو طلایی را بگذارید برای بعد.</translation>
        </message>
        <message>
            <source>%1 can lasso every cow that you steal, so leave this one.</source>
            <translation>هر گاوی بدزدید %1 با کمند می‌گیردش؛ این یکی را بگذارید برای بعد.</translation>
        </message>
        <message numerus="yes">
            <source>A lasso costs nothing, and brings you %Ln point(s).</source>
            <translation>
                <numerusform>کمند خرجی ندارد و %Ln امتیاز می‌گیرید.</numerusform>
            </translation>
        </message>
        <message>
            <source>This is %1's last cow, so there is nothing to save your lasso for.</source>
            <translation>این آخرین گاو %1 است؛ کمند دیگر به کارتان نمی‌آید.</translation>
        </message>
        <message numerus="yes">
            <source>%1 has only %Ln cow(s) left to steal, so you have a lasso to spare.</source>
            <translation>
                <numerusform>%1 فقط %Ln گاو دیگر دارد؛ کمند اضافه دارید.</numerusform>
            </translation>
        </message>
        <message>
            <source>Lasso it, and your points go up to %1 while %2 stays on %3.</source>
            <translation>کمند بیندازید، امتیازتان %1 می‌شود و %2 روی %3 می‌ماند.</translation>
        </message>
        <message>
            <source>Save your lasso: a golden cow is waiting in %1's pile.</source>
            <translation>کمندتان را نگه دارید: یک گاو طلایی در دستهٔ %1 منتظر است.</translation>
        </message>
        <message>
            <source>Save your lasso: a bull is waiting in %1's pile.</source>
            <translation>کمندتان را نگه دارید: یک گاو نر در دستهٔ %1 منتظر است.</translation>
        </message>
        <message>
            <source>The aim is to end with the most points in cows. You turned up a cow: steal it!</source>
            <translation>هر کس آخرِ بازی امتیاز گاوهایش بیشتر باشد می‌برد. یک گاو رو کردید؛ بدزدیدش!</translation>
        </message>
        <message>
            <source>Only the seat after the thief can lasso, and that is you. This cow is worth just 1, so keep your one lasso.</source>
            <translation>فقط نفرِ بعد از دزد می‌تواند کمند بیندازد: حالا شما. این گاو فقط ۱ امتیاز دارد؛ کمندتان را نگه دارید.</translation>
        </message>
        <message>
            <source>A bull is worth 2, but Kakoli is next, and has a lasso. Leave it for later.</source>
            <translation>گاو نر ۲ امتیاز دارد، ولی کاکلی نفر بعد است و کمند دارد. بگذاریدش برای بعد.</translation>
        </message>
        <message>
            <source>A golden cow is worth 3! Throw your lasso, and make it yours.</source>
            <translation>گاو طلایی ۳ امتیاز دارد! کمند بیندازید و بگیریدش.</translation>
        </message>
        <message>
            <source>Now a trick: steal this small cow, and see if Kakoli wastes a lasso on it.</source>
            <translation>حالا یک کلک: این گاو معمولی را بدزدید، شاید کاکلی کمندش را حرامش کند.</translation>
        </message>
        <message>
            <source>Kakoli's lasso is used, so nobody can take your cows now: steal!</source>
            <translation>کمند کاکلی سوخت. دیگر کسی نمی‌تواند گاوتان را بگیرد؛ بدزدید!</translation>
        </message>
        <message>
            <source>Last call! Here is the bull that you left. A cow can be left only once, so steal it.</source>
            <translation>فرصت آخر! این همان گاو نر است. هر گاو فقط یک بار عقب می‌افتد؛ بدزدیدش.</translation>
        </message>
        <message>
            <source>Lassos cost nothing: you can throw one every time.</source>
            <translation>کمند انداختن (پس گرفتن) خرجی ندارد: هر بار بخواهید می‌توانید.</translation>
        </message>
        <message numerus="yes">
            <source>Each lasso works once. You have %Ln lasso(s) for the whole game.</source>
            <translation>
                <numerusform>هر کمند یک بار به کار می‌آید. برای کل بازی %Ln کمند دارید.</numerusform>
            </translation>
        </message>
        <message>
            <source>An ordinary cow is worth 1 point in your ranch.</source>
            <translation>گاو معمولی در گاوستانتان ۱ امتیاز دارد.</translation>
        </message>
        <message>
            <source>A bull is worth 2 points in your ranch.</source>
            <translation>گاو نر در گاوستانتان ۲ امتیاز دارد.</translation>
        </message>
        <message>
            <source>A golden cow is worth 3 points in your ranch.</source>
            <translation>گاو طلایی در گاوستانتان ۳ امتیاز دارد.</translation>
        </message>
        <message>
            <source>A cow is worth 1 point, a bull 2 and a golden cow 3. Get the most points into your ranch.</source>
            <translation>گاو معمولی ۱، گاو نر ۲ و گاو طلایی ۳ امتیاز دارد. هر چه می‌توانید امتیاز جمع کنید.</translation>
        </message>
        <message>
            <source>On your turn, turn up the top cow of your pile. Then steal it, or leave it.</source>
            <translation>نوبتتان که شد، گاوِ روی دسته‌تان را رو کنید. بعد یا بدزدیدش یا بگذاریدش برای بعد.</translation>
        </message>
        <message>
            <source>If you steal it, the next player may lasso it into their own ranch, or let it go to yours.</source>
            <translation>اگر بدزدید، نفر بعد یا کمند می‌اندازد و گاو را می‌برد (پس گرفتن)، یا بی‌خیال می‌شود و گاو مالِ شماست.</translation>
        </message>
        <message>
            <source>If you leave it, it goes under your pile, and comes up again later.</source>
            <translation>اگر بگذارید برای بعد، گاو می‌رود زیر دسته‌تان و دوباره رو می‌شود.</translation>
        </message>
        <message>
            <source>Last call: a cow can be left only once. The second time, you must steal it.</source>
            <translation>فرصت آخر: هر گاو فقط یک بار عقب می‌افتد. بار دوم باید بدزدید.</translation>
        </message>
        <message>
            <source>You steal a cow or leave it. The next player may take a stolen cow back, as often as they like. The most points wins.</source>
            <translation>گاو را یا می‌دزدید یا می‌گذارید برای بعد. نفر بعد هر چند بار بخواهد می‌تواند کمند بیندازد؛ دفترچه به این می‌گوید «پس گرفتن». هر کس امتیازش بیشتر شد می‌برد.</translation>
        </message>
        <message>
            <source>Save your lasso: %1 may turn up a better cow, with %2 left among the %3 not seen yet.</source>
            <translation>کمندتان را نگه دارید: از %3 گاوی که ندیده‌ایم %2 تا بهتر است و شاید %1 یکی‌شان را رو کند.</translation>
        </message>
        <message>
            <source>The choices are level: %1 has no lasso left, so this cow is safe now or later.</source>
            <translation>فرقی نمی‌کند: %1 دیگر کمند ندارد و این گاو، حالا یا بعد، مالِ خودتان است.</translation>
        </message>
        <message>
            <source>Find the move that makes your win certain, then play it out.</source>
            <translation>حرکتی را پیدا کنید که بُرد را قطعی می‌کند و تا آخر بازی کنید.</translation>
        </message>
        <message>
            <source>Look at the cows that are still to come. Where will your lasso do the most?</source>
            <translation>به گاوهای مانده نگاه کنید. کمندتان کجا بیشتر به کار می‌آید؟</translation>
        </message>
        <message>
            <source>If points and cows end level, whoever got their last cow first wins. How can you finish first?</source>
            <translation>اگر امتیاز و تعداد گاوها برابر شود، کسی می‌بَرد که آخرین گاوش را زودتر گرفته. چطور زودتر می‌رسید؟</translation>
        </message>
        <message>
            <source>The cows are dealt. You go first.</source>
            <translation>گاوها پخش شد. شما شروع می‌کنید.</translation>
        </message>
        <message>
            <source>You turn up an ordinary cow.</source>
            <translation>یک گاو معمولی رو کردید.</translation>
        </message>
        <message>
            <source>You turn up a bull.</source>
            <translation>یک گاو نر رو کردید.</translation>
        </message>
        <message>
            <source>You turn up a golden cow!</source>
            <translation>یک گاو طلایی رو کردید!</translation>
        </message>
        <message>
            <source>You leave it, and it goes under your pile.</source>
            <translation>آن را ندزدیدید و رفت زیر دسته‌تان.</translation>
        </message>
        <message>
            <source>Last call: this cow was left once already, so you must steal it.</source>
            <translation>این گاو یک بار عقب افتاده، پس باید آن را بدزدید.</translation>
        </message>
        <message>
            <source>You steal it!</source>
            <translation>آن را دزدیدید!</translation>
        </message>
        <message numerus="yes">
            <source>%1 lassos it from you, and gets %Ln point(s)!</source>
            <translation>
                <numerusform>%1 با کمند آن را از شما گرفت و %Ln امتیاز برد!</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>It is yours: you get %Ln point(s).</source>
            <translation>
                <numerusform>مال شما شد: %Ln امتیاز گرفتید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>You lasso it from %1, and get %Ln point(s)!</source>
            <translation>
                <numerusform>با کمند آن را از %1 گرفتید و %Ln امتیاز بردید!</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>You do not lasso it, so %1 gets %Ln point(s).</source>
            <translation>
                <numerusform>کمند نینداختید و %1 %Ln امتیاز گرفت.</numerusform>
            </translation>
        </message>
        <message>
            <source>You have no cows left to turn up, and skip a turn.</source>
            <translation>گاوی برایتان نمانده و نوبتتان رد می‌شود.</translation>
        </message>
        <message>
            <source>If you leave it, the thunder scares it away for good.</source>
            <translation>اگر بگذارید برای بعد، از رعد می‌ترسد و برای همیشه فرار می‌کند.</translation>
        </message>
        <message>
            <source>Steal it now: it would come back in the snow, when lassos are free.</source>
            <translation>همین حالا بدزدید؛ وگرنه روز برفی برمی‌گردد که کمند مجانی است.</translation>
        </message>
        <message>
            <source>In the snow %1 can lasso it for free, so leave it for later.</source>
            <translation>در برف، کمند برای %1 مجانی است؛ بگذارید برای بعد.</translation>
        </message>
        <message>
            <source>Let the thunder scare it away, or %1 could lasso it.</source>
            <translation>بگذارید از رعد فرار کند، وگرنه %1 می‌تواند با کمند بگیردش.</translation>
        </message>
        <message>
            <source>Leave it: it comes back in the rain, when nobody can lasso it.</source>
            <translation>بگذارید برای بعد: روز بارانی برمی‌گردد که کسی نمی‌تواند کمند بیندازد.</translation>
        </message>
        <message numerus="yes">
            <source>In the snow a lasso is free, and this one brings you %Ln point(s).</source>
            <translation>
                <numerusform>در برف کمند مجانی است و %Ln امتیاز می‌گیرید.</numerusform>
            </translation>
        </message>
        <message>
            <source>%1 makes it worth only %2 today, so let it go.</source>
            <translation>امروز %1 است و این گاو فقط %2 امتیاز دارد؛ بی‌خیالش شوید.</translation>
        </message>
        <message>
            <source>Save your lasso: a cow of %1&apos;s comes back worth %2. That day&apos;s weather: %3.</source>
            <translation>کمندتان را نگه دارید: یکی از گاوهای %1 با %2 امتیاز برمی‌گردد. هوای آن روز: %3.</translation>
        </message>
        <message>
            <source>Look along the week. On which day does each cow come up, and what will that day do to it?</source>
            <translation>به هفته نگاه کنید. هر گاو چه روزی رو می‌شود و هوای آن روز با او چه می‌کند؟</translation>
        </message>
        <message>
            <source>You leave it, and the thunder scares it away!</source>
            <translation>گذاشتید برای بعد و از رعد ترسید و فرار کرد!</translation>
        </message>
        <message>
            <source>Your golden cow waited for the rainbow, and you win! Tap any day of the week to see what it does.</source>
            <translation>گاو طلایی تا رنگین‌کمان صبر کرد و بردید! روی هر روزِ هفته بزنید تا ببینید چه می‌کند.</translation>
        </message>
        <message>
            <source>Each day changes one rule. Heat makes your golden cow thin. Leave it, and it comes back under the rainbow, worth 6!</source>
            <translation>هر روز یک قانون عوض می‌شود. گاو طلایی در گرما لاغر است. بگذارید برای بعد تا روز رنگین‌کمان با ۶ امتیاز برگردد!</translation>
        </message>
        <message>
            <source>Kakoli&apos;s thin cow is worth 0 today. Keep your lassos.</source>
            <translation>گاو لاغر کاکلی امروز هیچ امتیازی ندارد. کمندتان را نگه دارید.</translation>
        </message>
        <message>
            <source>A new day! Ropes slip in the rain, so this bull is safe to steal.</source>
            <translation>یک روز تازه! در باران طناب لیز است؛ این گاو نر را با خیال راحت بدزدید.</translation>
        </message>
        <message>
            <source>The wind turns everything upside down: a plain cow is worth 3. Steal it!</source>
            <translation>باد همه‌چیز را وارونه می‌کند: گاو معمولی ۳ امتیاز دارد. بدزدید!</translation>
        </message>
        <message>
            <source>Kakoli&apos;s plain cow is worth 3 too. Lasso it!</source>
            <translation>گاو معمولی کاکلی هم ۳ امتیاز دارد. کمند بیندازید!</translation>
        </message>
        <message>
            <source>In the snow, lassos are free, so Kakoli would take this cow. Leave it.</source>
            <translation>در برف کمند مجانی است و کاکلی این گاو را می‌گیرد. بگذارید برای بعد.</translation>
        </message>
        <message>
            <source>Kakoli forgot about the snow! Take the golden cow, and keep your lasso too.</source>
            <translation>کاکلی برف را یادش رفت! گاو طلایی را بگیرید؛ کمندتان هم خرج نمی‌شود.</translation>
        </message>
        <message>
            <source>Thunder! A cow that is left runs away. Steal this one, and tempt Kakoli&apos;s last lasso.</source>
            <translation>رعدوبرق! گاوی که بماند فرار می‌کند. این را بدزدید تا کاکلی کمند آخرش را بیندازد.</translation>
        </message>
        <message>
            <source>Here is your golden cow, worth double under the rainbow. Steal it!</source>
            <translation>این هم گاو طلایی! زیر رنگین‌کمان امتیازش دو برابر است. بدزدید!</translation>
        </message>
        <message>
            <source>In the sun, everything is as usual. Steal your last cow.</source>
            <translation>روز آفتابی همه‌چیز مثل همیشه است. گاو آخر را بدزدید.</translation>
        </message>
        <message>
            <source>%1, lassos are free in the snow. Take it from %2?</source>
            <translation>%1، در برف کمند مجانی است. از %2 می‌گیرید؟</translation>
        </message>
        <message>
            <source>You and Bozbozi filled one ranch, and you win together!</source>
            <translation>شما و بزبزی یک گاوستان را پر کردید و با هم بردید!</translation>
        </message>
        <message>
            <source>Bozbozi is your partner, and you share one ranch. Steal this small cow, to tempt the other side&apos;s lassos.</source>
            <translation>بزبزی هم‌تیمی شماست و یک گاوستان دارید. این گاو کوچک را بدزدید تا تیم حریف کمند خرج کند.</translation>
        </message>
        <message>
            <source>You share your lassos too, and Bozbozi has used one. Keep the last for a better cow.</source>
            <translation>کمندها هم مشترک‌اند و بزبزی یکی را انداخت. آخری را برای گاو بهتری نگه دارید.</translation>
        </message>
        <message>
            <source>They have one lasso left. Leave your golden cow, and let Bozbozi tempt them first.</source>
            <translation>یک کمند برایشان مانده. گاو طلایی را بگذارید برای بعد تا اول بزبزی وسوسه‌شان کند.</translation>
        </message>
        <message>
            <source>Here is the better cow. Lasso it for your side!</source>
            <translation>این هم گاو بهتر! برای تیمتان کمند بیندازید!</translation>
        </message>
        <message>
            <source>Bozbozi drew their last lasso, so now you are both safe. Steal!</source>
            <translation>بزبزی آخرین کمندشان را سوزاند، پس هر دو در امانید. بدزدید!</translation>
        </message>
        <message>
            <source>Your golden cow is back. Steal it for your side!</source>
            <translation>گاو طلایی برگشت. آن را برای تیمتان بدزدید!</translation>
        </message>
        <message>
            <source>Lasso it</source>
            <translation>کمند بیندازید</translation>
        </message>
        <message>
            <source>Steal</source>
            <translation>بدزدید</translation>
        </message>
        <message>
            <source>Leave it</source>
            <translation>بگذارید برای بعد</translation>
        </message>
        <message>
            <source>Your cows add up to 8 points. Nobody has more, so you win!</source>
            <translation>جمع گاوهایتان ۸ امتیاز شد. کسی بیشتر ندارد، پس شما بردید!</translation>
        </message>
        <message>
            <source>%2 has no lasso left. %1, this cow is yours!</source>
            <translation>%2 دیگر کمند ندارد. %1، این گاو مال شماست!</translation>
        </message>
    </context>
    <context>
        <name>Gavestan</name>
    <message>
        <source>Open the file, and print it on both sides at actual size, turning on the long edge.</source>
        <translation>فایل را باز کنید و پشت‌ورو، در اندازهٔ واقعی، چاپش کنید. کاغذ باید از لبهٔ بلندش برگردد.</translation>
    </message>
        <message>
            <source>What is your name?</source>
            <translation>اسمتان چیست؟</translation>
        </message>
        <message>
            <source>Choose your picture.</source>
            <translation>عکستان را انتخاب کنید.</translation>
        </message>
        <message>
            <source>Leave this game?</source>
            <translation>از بازی بیرون می‌روید؟</translation>
        </message>
        <message>
            <source>The piles stay face up until you tap Continue.</source>
            <translation>کارت‌ها رو می‌مانند تا «ادامه» را بزنید.</translation>
        </message>
        <message>
            <source>No games here yet. Every game that you finish is written in this book.</source>
            <translation>هنوز بازی‌ای اینجا نیست. هر بازی را که تمام کنید، در این دفتر نوشته می‌شود.</translation>
        </message>
        <message>
            <source>Go on with this game?</source>
            <translation>این بازی را ادامه می‌دهید؟</translation>
        </message>
        <message>
            <source>%1, do you agree?</source>
            <translation>%1، قبول می‌کنید؟</translation>
        </message>
        <message>
            <source>Here the choices are exactly level, so pick the one that you like.</source>
            <translation>اینجا هیچ فرقی نمی‌کند؛ هر کدام را دوست دارید بزنید.</translation>
        </message>
        <message>
            <source>Here the choices are about level, so pick the one that you like.</source>
            <translation>اینجا زیاد فرقی نمی‌کند؛ هر کدام را دوست دارید بزنید.</translation>
        </message>
        <message>
            <source>Your chance to win the game</source>
            <translation>شانس شما برای بردن بازی</translation>
        </message>
        <message>
            <source>New to %1?</source>
            <translation>اولین بار است که %1 بازی می‌کنید؟</translation>
        </message>
        <message>
            <source>In this lesson, touch what the hand points at.</source>
            <translation>در این آموزش، همان را بزنید که انگشت نشان می‌دهد.</translation>
        </message>
        <message>
            <source>If the disk is full, make some room and quit again.</source>
            <translation>اگر دیسک پر است، کمی جا باز کنید و دوباره خارج شوید.</translation>
        </message>
        <message>
            <source>Quit without saving?</source>
            <translation>بدون ذخیره خارج می‌شوید؟</translation>
        </message>
        <message>
            <source>Shows what is left, cards seen so far, and your total.</source>
            <translation>کارت‌های مانده، کارت‌های دیده‌شده و جمعِ زمینتان را نشان می‌دهد.</translation>
        </message>
        <message>
            <source>To get the cards that somebody else had, first choose their game, their rules, their number of chairs and their chair as you set the table.</source>
            <translation>برای گرفتن کارت‌های یک نفر دیگر، اول موقع چیدن میز همان بازی، همان قانون، همان تعداد صندلی و همان جا را انتخاب کنید.</translation>
        </message>
        <message>
            <source>%1, it's your turn: come to the screen!</source>
            <translation>%1، نوبت شماست؛ بفرمایید جلو!</translation>
        </message>
        <message>
            <source>This choice wins the game more often.</source>
            <translation>با این حرکت شانس بُردتان بیشتر است.</translation>
        </message>
        <message>
            <source>Take a name and a picture, and keep your games.</source>
            <translation>اسم و عکس انتخاب کنید تا بازی‌هایتان بماند.</translation>
        </message>
        <message>
            <source>Tap any card to learn what it does. Hint suggests a move, and the rules are in the menu.</source>
            <translation>روی هر کارت بزنید تا بفهمید چه می‌کند. «راهنمایی» یک حرکت پیشنهاد می‌دهد و قوانین در منو است.</translation>
        </message>
        <message>
            <source>Thank you, my dear! The fox only wanted somebody to play cards with. So now it comes to tea on Fridays.</source>
            <translation>دستتان درد نکند! روباه فقط هم‌بازی می‌خواست. حالا جمعه‌ها می‌آید با هم چای بخوریم.</translation>
        </message>
        <message>
            <source>You won!</source>
            <translation>بُردید!</translation>
        </message>
        <message>
            <source>Outfoxed! Me! Oh, take the cow.</source>
            <translation>سرِ روباه هم کلاه رفت! باشد، گاو مالِ خودتان.</translation>
        </message>
        <message>
            <source>This one is tricky. Take a lucky clover for a head start!</source>
            <translation>این یکی سخت است. شبدرِ شانس بردارید تا جلوتر شروع کنید!</translation>
        </message>
        <message>
            <source>Here is the answer. Touch what the hand points at.</source>
            <translation>این هم جواب. هر جا را که انگشت نشان می‌دهد بزنید.</translation>
        </message>
        <message>
            <source>Play a game to its end.</source>
            <translation>یک بازی را تمام کنید.</translation>
        </message>
        <message>
            <source>Win a game.</source>
            <translation>یک بازی را ببرید.</translation>
        </message>
        <message>
            <source>Solve a puzzle.</source>
            <translation>یک معما حل کنید.</translation>
        </message>
        <message>
            <source>Finish the first place of the Journey.</source>
            <translation>اولین دیارِ سفر را تمام کنید.</translation>
        </message>
        <message numerus="yes">
            <source>Lasso %Ln stolen cow(s).</source>
            <translation>
                <numerusform>%Ln گاوِ دزدیده‌شده را با کمند بگیرید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Bring home %Ln golden cow(s).</source>
            <translation>
                <numerusform>%Ln گاو طلایی بگیرید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Score %Ln point(s) in one game of Bandida.</source>
            <translation>
                <numerusform>در یک دست باندیدا %Ln امتیاز بیاورید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Save %Ln pile(s) with a Defuser.</source>
            <translation>
                <numerusform>%Ln بار با خنثی‌کن از انفجار در بروید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Blow up %Ln rival pile(s).</source>
            <translation>
                <numerusform>%Ln بار زمین حریف را بترکانید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Win a challenge against a hand that could have been %Ln higher.</source>
            <translation>
                <numerusform>دوری را از حریفی ببرید که می‌توانست %Ln تا بالاتر برود.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Win %Ln game(s) of Bandida.</source>
            <translation>
                <numerusform>%Ln دست باندیدا ببرید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Win %Ln game(s) of Unexploded Cow.</source>
            <translation>
                <numerusform>%Ln دست گاو منفجرنشده ببرید.</numerusform>
            </translation>
        </message>
        <message>
            <source>Win a match.</source>
            <translation>یک مسابقه را ببرید.</translation>
        </message>
        <message>
            <source>Win at a table of six.</source>
            <translation>سر میز شش‌نفره ببرید.</translation>
        </message>
        <message numerus="yes">
            <source>Play %Ln game(s) with other people.</source>
            <translation>
                <numerusform>%Ln دست با آدم‌های دیگر بازی کنید.</numerusform>
            </translation>
        </message>
        <message>
            <source>Beat each of the six animals.</source>
            <translation>از هر شش حیوان ببرید.</translation>
        </message>
        <message>
            <source>Beat an expert with no help and no clovers.</source>
            <translation>بدون کمک و شبدر از ربات استاد ببرید.</translation>
        </message>
        <message numerus="yes">
            <source>Solve the puzzles of %Ln day(s) in a row.</source>
            <translation>
                <numerusform>معمای %Ln روزِ پشت سر هم را حل کنید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Solve %Ln puzzle(s).</source>
            <translation>
                <numerusform>%Ln معما حل کنید.</numerusform>
            </translation>
        </message>
        <message>
            <source>Finish all six places of the Journey.</source>
            <translation>هر شش دیارِ سفر را تمام کنید.</translation>
        </message>
        <message numerus="yes">
            <source>Earn %Ln star(s) in the Journey.</source>
            <translation>
                <numerusform>در سفر %Ln ستاره بگیرید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Play %Ln game(s).</source>
            <translation>
                <numerusform>%Ln دست بازی کنید.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Play on %Ln different day(s).</source>
            <translation>
                <numerusform>در %Ln روزِ مختلف بازی کنید.</numerusform>
            </translation>
        </message>
        <message>
            <source>Win the game</source>
            <translation>بازی را ببرید</translation>
        </message>
        <message numerus="yes">
            <source>Win by %Ln point(s) or more</source>
            <translation>
                <numerusform>با دست‌کم %Ln امتیاز اختلاف ببرید</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Win by %Ln cow(s) or more</source>
            <translation>
                <numerusform>با دست‌کم %Ln گاو اختلاف ببرید</numerusform>
            </translation>
        </message>
        <message>
            <source>Score %1 or more</source>
            <translation>دست‌کم %1 امتیاز بیاورید</translation>
        </message>
        <message>
            <source>Lasso a golden cow</source>
            <translation>یک گاو طلایی را با کمند بگیرید</translation>
        </message>
        <message>
            <source>Make a rival spend a lasso on a bull or a plain cow</source>
            <translation>کمند حریف را سرِ گاو نر یا معمولی هدر بدهید</translation>
        </message>
        <message>
            <source>Save your pile with a Defuser</source>
            <translation>با خنثی‌کن از انفجار در بروید</translation>
        </message>
        <message>
            <source>Win a challenge with a total of %1 or more</source>
            <translation>یک دور را با %1 یا بیشتر ببرید</translation>
        </message>
        <message>
            <source>Win a challenge with two cards or fewer</source>
            <translation>یک دور را با یک یا دو کارت ببرید</translation>
        </message>
        <message>
            <source>Win without ever blowing up</source>
            <translation>بدون حتی یک انفجار ببرید</translation>
        </message>
        <message>
            <source>Solve the puzzle</source>
            <translation>معما را حل کنید</translation>
        </message>
        <message>
            <source>Solve a new one with no hint</source>
            <translation>یکی دیگر را بی‌راهنمایی حل کنید</translation>
        </message>
        <message>
            <source>Solve a harder one at the first try</source>
            <translation>سخت‌ترش را بار اول حل کنید</translation>
        </message>
        <message>
            <source>Wake up! The fox has run off with the golden cow! Come on, I&apos;ll show you how to catch a thief.</source>
            <translation>بیدار شوید! روباه گاو طلایی را برد! بیایید تا دزدگیری یادتان بدهم.</translation>
        </message>
        <message>
            <source>You&apos;re braver than I am! The fox ran for the mountains. Take this carpet with you.</source>
            <translation>از من هم نترس‌ترید! روباه زد به کوه. این فرش هم سوغاتیِ گیلان.</translation>
        </message>
        <message>
            <source>I fall on my beak all the time. Up you get!</source>
            <translation>من هم صد بار با نوک خورده‌ام زمین. بلند شوید!</translation>
        </message>
        <message>
            <source>I grab every fine cow. Keep your lasso ready for it!</source>
            <translation>من از هیچ گاو خوبی نمی‌گذرم. کمندتان را آماده نگه دارید!</translation>
        </message>
        <message>
            <source>My Bomb says 12. Go higher than me, but not over it!</source>
            <translation>بمب من ۱۲ است. از من بالاتر بروید، ولی از بمب نه!</translation>
        </message>
        <message>
            <source>I always pile too high. Play a Bomb, and watch me go bang!</source>
            <translation>من همیشه زیادی بالا می‌روم. یک بمب بگذارید تا بترکم!</translation>
        </message>
        <message>
            <source>A fox? With a cow? Never saw them. Well, maybe I did. See through my tricks, and I&apos;ll tell you.</source>
            <translation>روباه؟ با گاو؟ ندیدم. خب، شاید هم دیدم. دستم را بخوانید تا بگویم.</translation>
        </message>
        <message>
            <source>There&apos;s no fooling you! The fox went to Kashan, and that&apos;s the truth. Have my cards.</source>
            <translation>کلاه سرِ شما نمی‌رود! روباه رفت کاشان؛ این یکی را راست گفتم. کارت‌هایم مالِ شما.</translation>
        </message>
        <message>
            <source>You saw right through me!</source>
            <translation>دستم را خواندید!</translation>
        </message>
        <message>
            <source>I steal plain cows to tempt your lasso. Save it for the gold!</source>
            <translation>گاو معمولی می‌دزدم که کمندتان هدر برود. نگهش دارید برای طلایی!</translation>
        </message>
        <message>
            <source>No Bombs up here! My tall piles are often tiny cards, so don&apos;t be scared off.</source>
            <translation>این بالا بمب نداریم! کارت‌های من زیادند ولی اغلب ریزند؛ نترسید.</translation>
        </message>
        <message>
            <source>Don&apos;t turn up your nose at small cards. They add up!</source>
            <translation>کارت ریز را دست‌کم نگیرید. قطره‌قطره جمع گردد!</translation>
        </message>
        <message>
            <source>With three at the table, only the next seat can lasso you. Guess who that is!</source>
            <translation>سر میز سه‌نفره فقط نفر بعدی کمند می‌اندازد. حدس بزنید کیست!</translation>
        </message>
        <message>
            <source>That fox trampled my roses. I know which way it went, but I am not budging until you beat me.</source>
            <translation>روباه گل‌هایم را لگد کرد. می‌دانم کجا رفت، ولی تا از من نبرید از جایم تکان نمی‌خورم.</translation>
        </message>
        <message>
            <source>All right, I&apos;ll budge. Try the desert, at Yazd. This carpet still smells of roses.</source>
            <translation>باشد، کوتاه آمدم. بروید کویر، طرف یزد. این فرش هنوز بوی گلاب می‌دهد.</translation>
        </message>
        <message>
            <source>Hmph. You&apos;re even more stubborn than I am.</source>
            <translation>هوم. از من هم یک‌دنده‌ترید.</translation>
        </message>
        <message>
            <source>Don&apos;t give up. I never do.</source>
            <translation>کوتاه نیایید. من که هیچ‌وقت نمی‌آیم.</translation>
        </message>
        <message>
            <source>I can wait all day for a better cow. Can you?</source>
            <translation>من تا شب هم منتظر گاو بهتر می‌مانم. شما چطور؟</translation>
        </message>
        <message>
            <source>One lasso each, and mine is for gold alone. Help yourself to the bulls!</source>
            <translation>نفری یک کمند، و مال من فقط برای طلایی است. گاوهای نر نوش جانتان!</translation>
        </message>
        <message>
            <source>I put down four cards. You may not need so many.</source>
            <translation>من چهار کارت گذاشتم. شاید این‌همه لازم نداشته باشید.</translation>
        </message>
        <message>
            <source>More players bring more Bombs. A Defuser lets you pile as high as you like.</source>
            <translation>بازیکن بیشتر، بمب بیشتر. با خنثی‌کن هر قدر خواستید بالا بروید.</translation>
        </message>
        <message>
            <source>Shh! I hid in the wind tower when the fox came by. Play a nice, safe game with me, and I&apos;ll come down.</source>
            <translation>هیس! روباه که رد شد، رفتم توی بادگیر. یک دستِ بی‌خطر با من بازی کنید تا بیایم پایین.</translation>
        </message>
        <message>
            <source>I feel braver already. The fox crossed the bridge at Isfahan. Take my cards, and do be careful!</source>
            <translation>دلم قرص شد. روباه از پل اصفهان رد شد. کارت‌هایم را بردارید و مواظب باشید!</translation>
        </message>
        <message>
            <source>There, there. Have some tea, and try again.</source>
            <translation>عیبی ندارد. یک چای بخورید و دوباره امتحان کنید.</translation>
        </message>
        <message>
            <source>I stop at 12, where no Bomb can reach. So 13 beats me, if you dare.</source>
            <translation>من روی ۱۲ می‌مانم که دست هیچ بمبی نرسد. با ۱۳ از من می‌برید، اگر جرئتش باشد.</translation>
        </message>
        <message>
            <source>I leave my cows while your lasso waits. Hold on to it: I must steal them in the end.</source>
            <translation>تا کمند دارید گاو نمی‌دزدم. نگهش دارید؛ آخرش مجبورم بدزدم.</translation>
        </message>
        <message>
            <source>Thirty-three arches, one fox and one cow. I counted. Learn to count as I do, and you will catch them.</source>
            <translation>سی‌وسه دهانه، یک روباه و یک گاو. شمردم. مثل من بشمارید تا به آن‌ها برسید.</translation>
        </message>
        <message>
            <source>A small slip in the sums. Count again!</source>
            <translation>یک اشتباه کوچک در حساب بود. دوباره بشمارید!</translation>
        </message>
        <message>
            <source>I go only as high as the unseen Bombs allow. Watch them too, and go one higher.</source>
            <translation>من فقط تا جایی بالا می‌روم که بمب‌های رونشده بگذارند. شما یکی بالاتر بروید.</translation>
        </message>
        <message>
            <source>You did it! These cards were made for kings, and now they are yours.</source>
            <translation>گل کاشتید! این کارت‌ها مال شاهان بود و حالا مالِ شماست.</translation>
        </message>
        <message>
            <source>Woof! You may pass.</source>
            <translation>هاپ! بفرمایید، راه باز است.</translation>
        </message>
        <message>
            <source>Not yet. The fox is tougher than I am, so keep at it!</source>
            <translation>هنوز نه. روباه از من هم سرسخت‌تر است؛ تمرین کنید!</translation>
        </message>
        <message>
            <source>Three lassos each! I throw mine at any fine cow, so feed me bulls first.</source>
            <translation>نفری سه کمند! من برای هر گاو خوبی کمند می‌اندازم؛ اول گاو نر جلویم بیندازید.</translation>
        </message>
        <message>
            <source>Think as the fox does: make me spend my lasso when it suits you.</source>
            <translation>مثل روباه فکر کنید: کاری کنید کمندم را بی‌موقع خرج کنم.</translation>
        </message>
        <message>
            <source>I keep my Bombs for whoever needs one last cow. Keep a Defuser for that round.</source>
            <translation>بمب‌هایم مال کسی است که یک گاو تا بُرد دارد. برای آن دور خنثی‌کن نگه دارید.</translation>
        </message>
        <message>
            <source>So you found me. Beat me at my own game, and the golden cow goes home.</source>
            <translation>پس پیدایم کردید. در بازیِ خودم از من ببرید تا گاو طلایی برگردد خانه.</translation>
        </message>
        <message>
            <source>Get a golden cow</source>
            <translation>یک گاو طلایی بگیرید</translation>
        </message>
        <message>
            <source>Get %1 golden cows</source>
            <translation>%1 گاو طلایی بگیرید</translation>
        </message>
        <message>
            <source>Blow up a rival&apos;s pile</source>
            <translation>زمین حریف را بترکانید</translation>
        </message>
        <message>
            <source>Blow up %1 rival piles</source>
            <translation>%1 بار زمین حریف را بترکانید</translation>
        </message>
        <message>
            <source>There is one way to win. Can you find it?</source>
            <translation>فقط یک راهِ بُرد هست؛ پیدایش کنید!</translation>
        </message>
        <message>
            <source>You have one lasso left. Look at my pile before you throw it!</source>
            <translation>یک کمند بیشتر ندارید. قبل از انداختنش، به دستهٔ من نگاه کنید!</translation>
        </message>
        <message>
            <source>I have counted, and this one ends level. So get your last cow before I get mine.</source>
            <translation>شمرده‌ام؛ این دست برابر تمام می‌شود. پس آخرین گاوتان را زودتر از من بگیرید.</translation>
        </message>
        <message>
            <source>%1, scan this to get your cards</source>
            <translation>%1، این را اسکن کنید تا کارت‌هایتان را بگیرید</translation>
        </message>
        <message>
            <source>Point the phone&apos;s camera at the code.</source>
            <translation>دوربین گوشی را جلوی کد بگیرید.</translation>
        </message>
        <message>
            <source>Connect it to the same Wi-Fi as the phones, and not to a guest network.</source>
            <translation>آن را به همان وای‌فای گوشی‌ها وصل کنید، نه به شبکهٔ مهمان.</translation>
        </message>
        <message>
            <source>Your chair is saved.</source>
            <translation>جایتان محفوظ است.</translation>
        </message>
        <message>
            <source>Stay on the same Wi-Fi.</source>
            <translation>روی همان وای‌فای بمانید.</translation>
        </message>
        <message>
            <source>Your cards come here when your game begins.</source>
            <translation>بازی که شروع شود، کارت‌هایتان می‌آید اینجا.</translation>
        </message>
        <message>
            <source>Is that you?</source>
            <translation>خودتان هستید؟</translation>
        </message>
        <message>
            <source>%1 has played before. If that is you, those games and stars are yours again.</source>
            <translation>%1 قبلاً بازی کرده. اگر خودتان هستید، آن بازی‌ها و ستاره‌ها دوباره مال شما می‌شود.</translation>
        </message>
        <message>
            <source>%1 is already here. If that is you, the guest's games become yours.</source>
            <translation>%1 را از قبل داریم. اگر خودتان هستید، بازی‌های مهمان مال شما می‌شود.</translation>
        </message>
        <message>
            <source>%1 is already here. If that is not you, choose another name.</source>
            <translation>%1 را از قبل داریم. اگر شما نیستید، اسم دیگری انتخاب کنید.</translation>
        </message>
        <message>
            <source>Mark the network Private, and have an administrator allow Gavestan in the firewall.</source>
            <translation>شبکه را Private کنید و از مدیر کامپیوتر بخواهید گاوستان را در فایروال مجاز کند.</translation>
        </message>
        <message>
            <source>%1, wake your phone</source>
            <translation>%1، گوشی‌تان را روشن کنید</translation>
        </message>
        <message>
            <source>You win the match!</source>
            <translation>مسابقه را بردید!</translation>
        </message>
        <message>
            <source>You win the game!</source>
            <translation>بازی را بردید!</translation>
        </message>
        <message>
            <source>You have asked to take back a move.</source>
            <translation>خواسته‌اید یک حرکت را برگردانید.</translation>
        </message>
        <message>
            <source>You are in. Waiting for the others to join…</source>
            <translation>وصل شدید. منتظر بقیه‌ایم…</translation>
        </message>
        <message>
            <source>Do you agree?</source>
            <translation>قبول دارید؟</translation>
        </message>
        <message>
            <source>A bot is playing for you.</source>
            <translation>ربات به جای شما بازی می‌کند.</translation>
        </message>
        <message>
            <source>You are now playing at the computer.</source>
            <translation>حالا پای کامپیوتر بازی می‌کنید.</translation>
        </message>
        <message>
            <source>You are now playing on another phone.</source>
            <translation>حالا با گوشی دیگری بازی می‌کنید.</translation>
        </message>
        <message>
            <source>To play on this one again, scan a new code.</source>
            <translation>برای بازی با همین گوشی، یک کد تازه اسکن کنید.</translation>
        </message>
        <message>
            <source>Tap a card to point at it.</source>
            <translation>برای نشان دادن یک کارت، رویش بزنید.</translation>
        </message>
        <message>
            <source>Tap a chair&apos;s banner, to make it %1 against %2.</source>
            <translation>روی پرچم یک صندلی بزنید تا %1 به %2 شود.</translation>
        </message>
        <message>
            <source>In this lesson, do what the words above ask.</source>
            <translation>در این آموزش، همان کاری را بکنید که بالا نوشته شده.</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>بازی کنید</translation>
        </message>
        <message>
            <source>Sit down</source>
            <translation>بنشینید</translation>
        </message>
        <message>
            <source>Cancel the rest</source>
            <translation>بقیه را نگذارید</translation>
        </message>
        <message>
            <source>Throw it away</source>
            <translation>پاکش کنید</translation>
        </message>
        <message>
            <source>Play on from here</source>
            <translation>از همین‌جا بازی کنید</translation>
        </message>
        <message>
            <source>Show me how</source>
            <translation>یادم بدهید</translation>
        </message>
        <message>
            <source>Show me</source>
            <translation>نشانم بدهید</translation>
        </message>
        <message>
            <source>Try again from here</source>
            <translation>از اینجا دوباره امتحان کنید</translation>
        </message>
        <message>
            <source>Learn to play</source>
            <translation>یاد بگیرید</translation>
        </message>
        <message>
            <source>Shuffle seats</source>
            <translation>جاها را قاطی کنید</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>باز کنید</translation>
        </message>
        <message>
            <source>That golden cow flew straight into your lasso!</source>
            <translation>گاو طلایی یک‌راست افتاد توی کمندتان!</translation>
        </message>
        <message>
            <source>%1 golden cows! Your ranch is shining.</source>
            <translation>%1 تا گاو طلایی! گاوستانتان برق می‌زند.</translation>
        </message>
        <message>
            <source>You left a golden cow for later, and it came home. Clever!</source>
            <translation>گاو طلایی را گذاشتید برای بعد و آخرش به خانه رسید. چه زرنگ!</translation>
        </message>
        <message>
            <source>Level on points, and still you won. That was close!</source>
            <translation>امتیازها برابر شد و باز هم بردید. به مویی بند بود!</translation>
        </message>
        <message>
            <source>%1 points ahead! Nobody came near you.</source>
            <translation>%1 امتیاز جلوتر! کسی به گرد پایتان نرسید.</translation>
        </message>
        <message>
            <source>Boom! That Bomb of yours came at just the right time.</source>
            <translation>بوم! بمبتان درست سر وقت رسید.</translation>
        </message>
        <message>
            <source>Your Defuser saved the day. Not a scratch!</source>
            <translation>خنثی‌کن به دادتان رسید. یک خراش هم برنداشتید!</translation>
        </message>
        <message>
            <source>You won a challenge with just %1! How cheeky.</source>
            <translation>یک دور را فقط با %1 بردید! چه دل و جرئتی.</translation>
        </message>
        <message>
            <source>You won every single challenge!</source>
            <translation>همهٔ دورها را شما بردید!</translation>
        </message>
        <message>
            <source>Blown up, dusted off, and still you won!</source>
            <translation>ترکیدید، خودتان را تکاندید و باز هم بردید!</translation>
        </message>
        <message>
            <source>A short first game shows you how to play.</source>
            <translation>با یک بازی کوتاه یاد می‌گیرید.</translation>
        </message>
        <message>
            <source>Partners win or lose together. A short game shows you how.</source>
            <translation>هم‌تیمی‌ها با هم می‌برند و با هم می‌بازند. با یک بازی کوتاه یاد می‌گیرید.</translation>
        </message>
        <message>
            <source>Each day changes one rule. A short game shows you how.</source>
            <translation>هر روز یک قانون را عوض می‌کند. با یک بازی کوتاه یاد می‌گیرید.</translation>
        </message>
        <message>
            <source>Nobody can catch you now.</source>
            <translation>دیگر کسی به شما نمی‌رسد.</translation>
        </message>
    </context>
    <context>
        <name>UnexplodedCow</name>
        <message>
            <source>First tap the cards that you want to play.</source>
            <translation>اول روی کارت‌هایی که می‌خواهید بگذارید بزنید.</translation>
        </message>
        <message>
            <source>%1, you lead and your cards are all alike, so one of them is played.</source>
            <translation>%1، شما شروع می‌کنید و کارت‌هایتان همه یکی‌اند؛ یکی‌شان می‌رود زمین.</translation>
        </message>
        <message>
            <source>%1, you lead: choose at least one card to play.</source>
            <translation>%1، شما شروع می‌کنید: دست‌کم یک کارت بگذارید.</translation>
        </message>
        <message>
            <source>%1, your turn: choose cards to play, or pass.</source>
            <translation>%1، نوبت شماست: کارت بگذارید یا پاس بدهید.</translation>
        </message>
        <message>
            <source>Pile it high, but mind the Bombs!</source>
            <translation>بالا بروید، ولی نترکید!</translation>
        </message>
        <message>
            <source>You have chosen cards. Play them, or tap them again to put them back.</source>
            <translation>کارت انتخاب کرده‌اید. یا آن‌ها را بگذارید، یا دوباره رویشان بزنید تا برگردند.</translation>
        </message>
        <message>
            <source>Your pasture is empty and a win brings no cow, so pass and keep your cards.</source>
            <translation>چراگاهتان خالی است و با بردن گاوی نمی‌گیرید؛ پاس بدهید و کارت‌هایتان را نگه دارید.</translation>
        </message>
        <message>
            <source>Your pile of %1 will probably win as it is, so pass.</source>
            <translation>با همین %1 احتمالاً می‌برید؛ پاس بدهید.</translation>
        </message>
        <message>
            <source>These cards should do more for you in a later challenge, so pass.</source>
            <translation>این کارت‌ها دورهای بعد بیشتر به دردتان می‌خورند؛ پاس بدهید.</translation>
        </message>
        <message>
            <source>You collected three cows first, so you win! Pile it high, but mind the Bombs.</source>
            <translation>زودتر از همه سه گاو گرفتید و بردید! یادتان باشد: بالا بروید، ولی مواظب بمب باشید.</translation>
        </message>
        <message>
            <source>Kakoli's card is hidden. Make your pile higher: add your 3.</source>
            <translation>کارت کاکلی به پشت است. جمعتان را بالا ببرید: ۳ را هم بگذارید.</translation>
        </message>
        <message>
            <source>Kakoli has passed. Pass too, and the piles are turned up.</source>
            <translation>کاکلی پاس داد. شما هم پاس بدهید تا کارت‌ها رو شوند.</translation>
        </message>
        <message>
            <source>You can play several cards at once. Tap your 2 and your 4, tick “then pass”, and play them.</source>
            <translation>چند کارت را با هم می‌شود گذاشت. روی ۲ و ۴ بزنید، «بعدش پاس» را تیک بزنید و بگذاریدشان.</translation>
        </message>
        <message>
            <source>You drew a Bomb! It blows up every pile above 12. Play it with your 7, then pass.</source>
            <translation>بمب آوردید! هر کس بالای ۱۲ باشد می‌ترکد. آن را با ۷ بگذارید و پاس بدهید.</translation>
        </message>
        <message>
            <source>Boom! Kakoli's 15 was above 12, so your 7 wins.</source>
            <translation>بوم! کاکلی با ۱۵ از ۱۲ بیشتر شد و ترکید؛ شما با ۷ بردید.</translation>
        </message>
        <message>
            <source>Your pasture is empty now. Play just your 3, and see what a win brings.</source>
            <translation>حالا چراگاهتان خالی است. فقط ۳ را بگذارید و ببینید اگر ببرید چه می‌شود.</translation>
        </message>
        <message>
            <source>You have a new cow, and a Defuser, which keeps Bombs off your pile. Play it with both 8s, then pass.</source>
            <translation>یک گاو تازه دارید و یک خنثی‌کن که جلوی بمب را می‌گیرد. آن را با هر دو ۸ بگذارید و پاس بدهید.</translation>
        </message>
        <message>
            <source>Kakoli played a Bomb, but your Defuser saved your 16!</source>
            <translation>کاکلی بمب گذاشت، ولی خنثی‌کن نجاتتان داد و با ۱۶ بردید!</translation>
        </message>
        <message>
            <source>You hold 4 secret cards. The leader starts each challenge by playing one, face down.</source>
            <translation>۴ کارت پنهان در دست دارید. هر دور (چالش) را یک نفر با یک کارتِ به پشت شروع می‌کند.</translation>
        </message>
        <message>
            <source>In turn, add a card to your own pile, or pass. After a pass you add no more in this challenge.</source>
            <translation>به نوبت، یا یک کارت روی زمین خودتان بگذارید یا پاس بدهید. بعد از پاس، این دور دیگر کارت نمی‌گذارید.</translation>
        </message>
        <message>
            <source>With an empty pasture, a win brings no cow. You get a new cow from the bag when you lead.</source>
            <translation>چراگاهتان که خالی باشد، اگر ببرید هم گاو نمی‌گیرید. نوبت شروعتان که شد، یک گاو از کیسه می‌گیرید.</translation>
        </message>
        <message>
            <source>As printed, you have two cows and need three, so nobody could win: we give the leader a cow from the bag. Play goes round until all have passed. There are four of each number, and used cards are shuffled when the deck runs out.</source>
            <translation>طبق دفترچه دو گاو دارید و سه تا لازم است، پس کسی نمی‌توانست ببرد؛ ما به کسی که شروع می‌کند یک گاو از کیسه می‌دهیم. نوبت می‌چرخد تا همه پاس بدهند. از هر عدد چهار تا هست و دسته («دستهٔ اصلی») که تمام شد، کارت‌های سوخته بُر می‌خورند.</translation>
        </message>
        <message>
            <source>Four Bombs and two Defusers. Your hand refills for free, so with numbers alone it is hard to do better than playing every card. Bombs make a high pile a risk.</source>
            <translation>چهار بمب و دو خنثی‌کن. دستتان همیشه دوباره پر می‌شود، پس بدون این‌ها سخت می‌شود کاری بهتر از گذاشتن همهٔ کارت‌ها کرد. با بمب، جمع بالا خطر دارد.</translation>
        </message>
        <message>
            <source>Win a challenge to collect a cow from your own pasture.</source>
            <translation>هر دوری را ببرید، یک گاو از چراگاه خودتان می‌گیرید.</translation>
        </message>
        <message>
            <source>With your pasture empty a win brings no cow, but it stops anyone else from collecting one.</source>
            <translation>چراگاهتان خالی است و اگر ببرید گاو نمی‌گیرید، ولی نمی‌گذارید کس دیگری هم بگیرد.</translation>
        </message>
        <message>
            <source>Total: %1. Your own Bomb would blow this pile up.</source>
            <translation>جمع: %1. با بمب خودتان می‌ترکید.</translation>
        </message>
        <message>
            <source>Even your best pile would probably lose, so pass and keep your cards.</source>
            <translation>با بهترین کارت‌هایتان هم احتمالاً می‌بازید؛ پاس بدهید و کارت‌هایتان را نگه دارید.</translation>
        </message>
        <message>
            <source>The other piles are face up. Choose the only cards that win.</source>
            <translation>زمین بقیه رو است. تنها کارت‌هایی را که می‌برند انتخاب کنید.</translation>
        </message>
        <message>
            <source>With a Defuser on your pile, no Bomb can touch it.</source>
            <translation>خنثی‌کن که روی زمینتان باشد، هیچ بمبی اثر ندارد.</translation>
        </message>
        <message>
            <source>You cannot beat every pile by adding. Which ones would your Bomb blow up?</source>
            <translation>با بالا رفتن نمی‌شود از همه برد. بمبتان کدام زمین‌ها را می‌ترکاند؟</translation>
        </message>
        <message numerus="yes">
            <source>Find the lowest Bomb, and the best pile that it leaves standing. You need %Ln card(s).</source>
            <translation>
                <numerusform>کوچک‌ترین بمب را پیدا کنید و بهترین زمینی را که نمی‌ترکد. %Ln کارت لازم است.</numerusform>
            </translation>
        </message>
        <message>
            <source>You lead: play a card.</source>
            <translation>شما شروع می‌کنید: یک کارت بگذارید.</translation>
        </message>
        <message>
            <source>Your turn: a card, or pass?</source>
            <translation>نوبت شماست: کارت یا پاس؟</translation>
        </message>
        <message>
            <source>Everyone else has passed without a card, so you are sure to win.</source>
            <translation>بقیه بدون کارت پاس داده‌اند؛ حتماً می‌برید.</translation>
        </message>
        <message numerus="yes">
            <source>You will probably lose, but you get to draw %Ln new card(s).</source>
            <translation>
                <numerusform>احتمالاً می‌بازید، ولی %Ln کارت تازه می‌کشید.</numerusform>
            </translation>
        </message>
        <message>
            <source>Piles above %1 would blow up, but your Defuser would save your %2.</source>
            <translation>بالای %1 می‌ترکد، ولی خنثی‌کن جمعِ %2 شما را نجات می‌دهد.</translation>
        </message>
        <message>
            <source>Piles above %1 would blow up, and yours would be only %2.</source>
            <translation>بالای %1 می‌ترکد و جمع خودتان فقط %2 می‌شود.</translation>
        </message>
        <message>
            <source>That would make %1, and your Defuser would keep it safe.</source>
            <translation>جمعتان %1 می‌شود و با خنثی‌کن هیچ بمبی حریفش نیست.</translation>
        </message>
        <message>
            <source>That would make %1, your highest pile, and your hand refills for free.</source>
            <translation>جمعتان %1 می‌شود که از آن بیشتر ندارید؛ دستتان هم دوباره پر می‌شود.</translation>
        </message>
        <message>
            <source>That would make %1, your highest safe pile: Bombs only blow up piles above %2.</source>
            <translation>جمعتان %1 می‌شود، بیشترین جمعِ بی‌خطر: بمب‌ها فقط بالای %2 را می‌ترکانند.</translation>
        </message>
        <message>
            <source>That would make %1 and keep cards for later. Bombs only blow up piles above %2.</source>
            <translation>جمعتان %1 می‌شود و برای بعد هم کارت می‌ماند. بمب‌ها فقط بالای %2 را می‌ترکانند.</translation>
        </message>
        <message>
            <source>That would make %1, which is worth the risk of Bomb %2.</source>
            <translation>جمعتان %1 می‌شود و به خطرِ بمب %2 می‌ارزد.</translation>
        </message>
        <message numerus="yes">
            <source>That would make %1, and keep %Ln card(s) for the next challenge.</source>
            <translation>
                <numerusform>جمعتان %1 می‌شود و %Ln کارت هم برای بعد می‌ماند.</numerusform>
            </translation>
        </message>
        <message>
            <source>Play %1. %2</source>
            <translation>%1 را بگذارید. %2</translation>
        </message>
        <message numerus="yes">
            <source>You draw %Ln card(s).</source>
            <translation>
                <numerusform>%Ln کارت کشیدید.</numerusform>
            </translation>
        </message>
        <message>
            <source>You lead a new challenge.</source>
            <translation>این دور را شما شروع می‌کنید.</translation>
        </message>
        <message>
            <source>You lead with an empty pasture, and so get a cow from the bag.</source>
            <translation>چراگاهتان خالی است و شما شروع می‌کنید، پس یک گاو از کیسه می‌گیرید.</translation>
        </message>
        <message>
            <source>You play a card face down.</source>
            <translation>کارتی را به پشت گذاشتید.</translation>
        </message>
        <message>
            <source>You have no cards left, and so pass.</source>
            <translation>کارتی ندارید، پس پاس دادید.</translation>
        </message>
        <message>
            <source>You pass.</source>
            <translation>پاس دادید.</translation>
        </message>
        <message>
            <source>You turn up %1: a total of %2.</source>
            <translation>%1 را رو کردید: جمعش %2.</translation>
        </message>
        <message>
            <source>You have %1, but your Defuser saves the pile!</source>
            <translation>جمعتان %1 است، ولی خنثی‌کن نجاتتان داد!</translation>
        </message>
        <message>
            <source>You win the challenge!</source>
            <translation>این دور را بردید!</translation>
        </message>
        <message>
            <source>You tie with %1 on %2, so nobody wins a cow.</source>
            <translation>شما و %1 با %2 مساوی شدید؛ کسی گاو نمی‌گیرد.</translation>
        </message>
        <message>
            <source>You win with %1, and take a cow home!</source>
            <translation>با %1 بردید و یک گاو گرفتید!</translation>
        </message>
        <message>
            <source>That would make %1, and in the rain nothing blows up.</source>
            <translation>جمعتان %1 می‌شود و در باران چیزی نمی‌ترکد.</translation>
        </message>
        <message>
            <source>That would make %1. In this heat, Bombs blow up piles above %2.</source>
            <translation>جمعتان %1 می‌شود. در این گرما، بمب بالای %2 را می‌ترکاند.</translation>
        </message>
        <message>
            <source>The wind makes your small cards big, so that would make %1.</source>
            <translation>باد کارت‌های کوچک را بزرگ می‌کند و جمعتان %1 می‌شود.</translation>
        </message>
        <message>
            <source>That would make %1, and in the snow nobody may play more than two cards.</source>
            <translation>جمعتان %1 می‌شود و در برف کسی بیشتر از دو کارت نمی‌گذارد.</translation>
        </message>
        <message>
            <source>That would make %1, and the lightning only blows up piles above %2.</source>
            <translation>جمعتان %1 می‌شود و صاعقه فقط بالای %2 را می‌ترکاند.</translation>
        </message>
        <message>
            <source>That would make %1, and under the rainbow a win brings an extra cow.</source>
            <translation>جمعتان %1 می‌شود و زیر رنگین‌کمان، برنده یک گاو اضافه می‌گیرد.</translation>
        </message>
        <message>
            <source>Keep your Bomb: in tomorrow&apos;s rain it counts 10.</source>
            <translation>بمب را نگه دارید: در باران فردا ۱۰ امتیاز دارد.</translation>
        </message>
        <message>
            <source>Keep your %1: in tomorrow&apos;s wind it counts %2.</source>
            <translation>کارت %1 را نگه دارید: در باد فردا %2 می‌شود.</translation>
        </message>
        <message>
            <source>Keep your %1: tomorrow the wind drops, and it counts %2 again.</source>
            <translation>کارت %1 را نگه دارید: فردا باد می‌خوابد و دوباره %2 می‌شود.</translation>
        </message>
        <message>
            <source>You have played two cards in the snow, and so pass.</source>
            <translation>برف است و دو کارت گذاشته‌اید؛ پاس.</translation>
        </message>
        <message>
            <source>Boom! You have %1, more than the fuse, so your pile blows up.</source>
            <translation>بوم! جمعتان %1 است و از فتیله بیشتر؛ ترکید.</translation>
        </message>
        <message>
            <source>You win, and the rainbow brings you a cow!</source>
            <translation>بردید و رنگین‌کمان یک گاو آورد!</translation>
        </message>
        <message>
            <source>You win, and the rainbow brings you a second cow!</source>
            <translation>بردید و رنگین‌کمان یک گاو دیگر هم آورد!</translation>
        </message>
        <message>
            <source>In the snow, a pile can have only two cards. Tap a card again to put it back.</source>
            <translation>در برف فقط دو کارت می‌شود گذاشت. روی یک کارت دوباره بزنید تا برگردد.</translation>
        </message>
        <message>
            <source>You win! There are more kinds of day. Tap any day of the week to see what it does.</source>
            <translation>بردید! روزهای دیگری هم هست. روی هر روزِ هفته بزنید تا ببینید چه می‌کند.</translation>
        </message>
        <message>
            <source>Each day changes one rule. The wind turns your 1 and 2 into 8 and 7! Play both, then pass.</source>
            <translation>هر روز یک قانون عوض می‌شود. باد ۱ و ۲ را کرده ۸ و ۷! هر دو را بگذارید و پاس بدهید.</translation>
        </message>
        <message>
            <source>Kakoli&apos;s big cards turned small, so your 15 wins.</source>
            <translation>کارت‌های بزرگ کاکلی کوچک شد و با ۱۵ بردید.</translation>
        </message>
        <message>
            <source>A new day! In the rain, your Bomb is wet and counts 10. Play it with your 8, then pass.</source>
            <translation>یک روز تازه! در باران، بمب خیس است و ۱۰ امتیاز دارد. آن را با ۸ بگذارید و پاس بدهید.</translation>
        </message>
        <message>
            <source>Nothing blows up in the rain, so your 18 wins.</source>
            <translation>در باران چیزی نمی‌ترکد؛ با ۱۸ بردید.</translation>
        </message>
        <message>
            <source>Today, lightning blows up every pile above 15. Play your 3, 5 and 7, then pass.</source>
            <translation>امروز صاعقه بالای ۱۵ را می‌ترکاند. ۳ و ۵ و ۷ را بگذارید و پاس بدهید.</translation>
        </message>
        <message>
            <source>Boom! The lightning struck Kakoli&apos;s 21, and your 15 wins.</source>
            <translation>بوم! صاعقه به ۲۱ کاکلی زد و با ۱۵ بردید.</translation>
        </message>
        <message>
            <source>Careful! %1&apos;s Bomb would blow up your %2.</source>
            <translation>حواستان باشد! بمب %1 جمعِ %2 شما را می‌ترکاند.</translation>
        </message>
        <message>
            <source>Careful! This Bomb would blow up %1&apos;s %2.</source>
            <translation>حواستان باشد! این بمب %1 را با جمعِ %2 می‌ترکاند.</translation>
        </message>
        <message>
            <source>Your side will probably win without more of your cards, so pass.</source>
            <translation>تیمتان احتمالاً بدون کارت بیشتری هم می‌برد، پس پاس بدهید.</translation>
        </message>
        <message>
            <source>That would make %1, and no rival can have a Bomb.</source>
            <translation>جمعتان %1 می‌شود و بمبی هم دست حریف‌ها نیست.</translation>
        </message>
        <message>
            <source>%1 can make %2 for your side, so pass and keep your cards.</source>
            <translation>%1 می‌تواند برای تیم %2 بیاورد، پس پاس بدهید و کارت‌هایتان را نگه دارید.</translation>
        </message>
        <message>
            <source>%1 can make %2 for your side, and you get to draw new cards.</source>
            <translation>%1 می‌تواند برای تیم %2 بیاورد و شما کارت تازه می‌کشید.</translation>
        </message>
        <message>
            <source>Keep your Bomb: it would blow up the %2 that %1 can make.</source>
            <translation>بمبتان را نگه دارید: %1 می‌تواند %2 بیاورد و با آن می‌ترکد.</translation>
        </message>
        <message>
            <source>You and Bozbozi win together! With people for partners, talk it over, and tap their cards to point at them.</source>
            <translation>شما و بزبزی با هم بردید! اگر هم‌تیمی آدم باشد، با هم حرف بزنید و برای اشاره روی کارت‌های هم بزنید.</translation>
        </message>
        <message>
            <source>Bozbozi is your partner, so you see each other&apos;s cards. Play your 4 and your 8, then pass.</source>
            <translation>بزبزی هم‌تیمی شماست، پس کارت‌های هم را می‌بینید. ۴ و ۸ را بگذارید و بعد پاس بدهید.</translation>
        </message>
        <message>
            <source>Piles are never added. Your 12 is the highest, so your side gets a cow.</source>
            <translation>زمین‌ها با هم جمع نمی‌شوند. ۱۲ شما از همه بیشتر است، پس تیم یک گاو می‌گیرد.</translation>
        </message>
        <message>
            <source>Bozbozi has started with a 7, and can go higher than you. Get rid of your 1.</source>
            <translation>بزبزی با ۷ شروع کرده و می‌تواند از شما بالاتر برود. کارت ۱ را رد کنید برود.</translation>
        </message>
        <message>
            <source>Bozbozi has 13, and your Bomb would blow that up too! Keep it, and pass.</source>
            <translation>بزبزی ۱۳ دارد و بمبتان او را هم می‌ترکاند! نگهش دارید و پاس بدهید.</translation>
        </message>
        <message>
            <source>Your partner&apos;s win is your win.</source>
            <translation>بُردِ هم‌تیمی بُردِ شماست.</translation>
        </message>
        <message>
            <source>Now Bozbozi has played a Defuser, so your Bomb can only hurt rivals. Play it, then pass.</source>
            <translation>حالا بزبزی خنثی‌کن گذاشته، پس بمب فقط به حریف می‌خورد. آن را بگذارید و بعد پاس بدهید.</translation>
        </message>
        <message>
            <source>Boom! Your Bomb and Bozbozi&apos;s Defuser won that cow together.</source>
            <translation>بوم! بمب شما و خنثی‌کن بزبزی با هم این گاو را بردند.</translation>
        </message>
        <message>
            <source>Your side needs one last cow. Play both 5s, then pass.</source>
            <translation>تیم فقط یک گاو دیگر می‌خواهد. هر دو ۵ را بگذارید و بعد پاس بدهید.</translation>
        </message>
        <message>
            <source>You and Bozbozi both have 10. When partners tie, their side still wins!</source>
            <translation>شما و بزبزی هر دو ۱۰ دارید. هم‌تیمی‌ها که مساوی شوند، باز هم تیمشان می‌برد!</translation>
        </message>
        <message>
            <source>Play your 2, then your 4, and then pass.</source>
            <translation>اول ۲ را بگذارید، بعد ۴ را، و بعد پاس بدهید.</translation>
        </message>
        <message>
            <source>Play card</source>
            <translation>کارت را بگذارید</translation>
        </message>
        <message>
            <source>Play %1 cards and pass</source>
            <translation>%1 کارت را بگذارید و پاس</translation>
        </message>
        <message>
            <source>Play card and pass</source>
            <translation>کارت را بگذارید و پاس</translation>
        </message>
        <message>
            <source>Play %1 cards</source>
            <translation>%1 کارت را بگذارید</translation>
        </message>
        <message>
            <source>The highest pile wins a cow, and three cows win the game. The bell says that you lead: you go first. Tap your 5, then play it.</source>
            <translation>هر کس جمعش بیشتر باشد یک گاو می‌برد و با سه گاو برنده می‌شود. زنگوله پیش شماست، یعنی شما شروع می‌کنید. روی ۵ بزنید و آن را بگذارید.</translation>
        </message>
        <message>
            <source>5 and 3 make 8, which beats 4. You collect a cow from your pasture, the green field!</source>
            <translation>۵ و ۳ می‌شود ۸، که از ۴ بیشتر است. از چراگاهتان، همان چمنِ سبز، یک گاو می‌گیرید!</translation>
        </message>
        <message>
            <source>You won, but had no cow to collect. Spare cows wait in a bag, and you get one when the bell comes back to you.</source>
            <translation>بردید، ولی گاوی در چراگاه نبود. گاوهای اضافه در یک کیسه‌اند؛ زنگوله که دوباره به شما رسید، یکی می‌گیرید.</translation>
        </message>
        <message>
            <source>You win, so no rival gets a cow. The bell will bring one to your empty pasture.</source>
            <translation>شما بردید، پس حریف‌ها گاو نمی‌گیرند. با زنگوله یک گاو به چراگاه خالی‌تان می‌آید.</translation>
        </message>
        <message>
            <source>%1, your pasture is empty: a win only stops the others. Play, or pass?</source>
            <translation>%1، چراگاهتان خالی است و بُرد فقط جلوی بقیه را می‌گیرد. کارت یا پاس؟</translation>
        </message>
        <message>
            <source>The highest pile wins a cow. You need %1.</source>
            <translation>بیشترین جمع یک گاو می‌برد. %1 تا لازم دارید.</translation>
        </message>
        <message>
            <source>The highest pile wins a cow. Your side needs %1.</source>
            <translation>بیشترین جمع یک گاو می‌برد. تیمتان %1 تا لازم دارد.</translation>
        </message>
    </context>
</TS>
