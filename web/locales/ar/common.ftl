### Model-translated from web/locales/en. No native speaker has reviewed it.
###
### Modern Standard Arabic. So that no gender is assumed, buttons are verbal nouns, requests use
### يُرجى, عليك or يمكنك, the reader's past tense has no final vowel, and no verb has a name as its subject.
### A placeable is isolated, so no letter that joins (بـ, لـ) may stand right before one.
###
### host المضيف, organiser المنظّم, teacher المعلّم, server الخادم, group مجموعة, lesson درس,
### homework واجب, exercise تمرين, puzzle لغز, study دراسة, chapter فصل, sign-in code رمز الدخول,
### join code رمز الانضمام, card بطاقة, seat مقعد, game مباراة, move نقلة, position وضعية,
### board رقعة (chess), لوحة (snakes and ladders) or طاولة (of a round), square مربع, rank صف,
### file عمود, pieces ملك وزير رخ فيل حصان بيدق, capture أسر, check كش, checkmate كش مات,
### stalemate جمود, castling تبييت, en passant الأسر بالتجاوز, promotion ترقية, pin تثبيت,
### fork شوكة, skewer سيخ, blunder خطأ فادح, variant نمط, variation تفريع, pocket جيب,
### tournament بطولة, round جولة, pairings المواجهات, standings الترتيب, bye إعفاء, rating تصنيف,
### tie-break كسر التعادل, Swiss سويسري, round robin دوري, knockout خروج المغلوب, arena حلبة.

text-direction = rtl

cancel = إلغاء
close = إغلاق
save = حفظ
delete = حذف
rename = تغيير الاسم
copy = نسخ
print = طباعة
back = رجوع
done = تم
name = الاسم
person-name = الاسم
try-again = إعادة المحاولة
back-to-start = العودة إلى البداية
loading = جارٍ التحميل…
white = الأبيض
black = الأسود
ago-now = الآن
ago-minutes =
    { $count ->
        [one] قبل دقيقة
        [two] قبل دقيقتين
        [few] قبل { $count } دقائق
        [many] قبل { $count } دقيقة
       *[other] قبل { $count } دقيقة
    }
ago-hours =
    { $count ->
        [one] قبل ساعة
        [two] قبل ساعتين
        [few] قبل { $count } ساعات
        [many] قبل { $count } ساعة
       *[other] قبل { $count } ساعة
    }
ago-days =
    { $count ->
        [one] قبل يوم
        [two] قبل يومين
        [few] قبل { $count } أيام
        [many] قبل { $count } يومًا
       *[other] قبل { $count } يوم
    }
accept = قبول
decline = رفض
add = إضافة
show-more = عرض المزيد
looking = جارٍ البحث…
former-player = لاعب سابق
someone = شخص ما
