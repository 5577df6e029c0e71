<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa">
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <translation>دربارهٔ %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>پنهان کردن %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>پنهان کردن بقیه</translation>
    </message>
    <message>
        <source>Preferences...</source>
        <translation>تنظیمات…</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>خروج از %1</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>سرویس‌ها</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>نشان دادن همه</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>فایلی به اسم %1 از قبل هست.
جایگزین شود؟</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
پوشه‌ای به این اسم نیست.</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
فایلی به این اسم نیست.</translation>
    </message>
    <message>
        <source>Are you sure you want to delete '%1'?</source>
        <translation>«%1» پاک شود؟</translation>
    </message>
    <message>
        <source>'%1' is write protected.
Do you want to delete it anyway?</source>
        <translation>«%1» فقط‌خواندنی است.
با این حال پاک شود؟</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>این پوشه پاک نشد.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>پاک کردن</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>پاک کردن</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>پوشهٔ تازه</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>پوشهٔ تازه</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>باز کردن</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>تغییر اسم</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>ذخیره</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>پوشهٔ قبلی</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>پوشهٔ بعدی</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>پوشهٔ بالاتر</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>ساختن پوشه</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>فقط اسم‌ها</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>با جزئیات</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>جاهای اخیر</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>برداشتن</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>نشان دادن فایل‌های پنهان</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>کامپیوتر</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>کامپیوتر</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>اسم</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>اندازه</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>نوع</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>آخرین تغییر</translation>
    </message>
</context>
<context>
    <name>QIODevice</name>
    <message>
        <source>No space left on device</source>
        <translation>دیسک پر است</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>چنین فایل یا پوشه‌ای نیست</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>اجازهٔ دسترسی نیست</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>فایل‌های زیادی باز است</translation>
    </message>
</context>
<context>
    <name>QJsonParseError</name>
    <message>
        <source>unterminated object</source>
        <translation>آکولاد بسته نشده است</translation>
    </message>
    <message>
        <source>missing name separator</source>
        <translation>دونقطه جا افتاده است</translation>
    </message>
    <message>
        <source>unterminated array</source>
        <translation>کروشه بسته نشده است</translation>
    </message>
    <message>
        <source>missing value separator</source>
        <translation>ویرگول جا افتاده است</translation>
    </message>
    <message>
        <source>illegal value</source>
        <translation>مقدارش درست نیست</translation>
    </message>
    <message>
        <source>invalid termination by number</source>
        <translation>فایل وسط یک عدد تمام می‌شود</translation>
    </message>
    <message>
        <source>illegal number</source>
        <translation>عددش درست نیست</translation>
    </message>
    <message>
        <source>invalid escape sequence</source>
        <translation>بعد از \ چیز نادرستی آمده است</translation>
    </message>
    <message>
        <source>unterminated string</source>
        <translation>گیومه بسته نشده است</translation>
    </message>
    <message>
        <source>object is missing after a comma</source>
        <translation>بعد از ویرگول چیزی نیامده است</translation>
    </message>
    <message>
        <source>too deeply nested document</source>
        <translation>زیادی تودرتو است</translation>
    </message>
    <message>
        <source>garbage at the end of the document</source>
        <translation>آخرش چیز اضافه‌ای هست</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>برگرداندن</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>انجام دوباره</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>بریدن</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>چسباندن</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>پاک کردن</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>انتخاب همه</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>&amp;No</source>
        <translation>نه</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>بله</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>انصراف</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>باشه</translation>
    </message>
</context>
</TS>
