study-title = دراسة
study-list = الدراسات
study-all = كل الدراسات
study-yours = دراساتك
study-of-groups = مشتركة مع مجموعاتك
study-explained = تحفظ الدراسة المباريات والوضعيات مع ملاحظاتك. يمكنك فتحها من أي جهاز ومشاركتها.
study-choose = اختيار دراسة
study-size =
    { $count ->
        [zero] لا فصول
        [one] فصل واحد
        [two] فصلان
        [few] { $count } فصول
        [many] { $count } فصلًا
       *[other] { $count } فصل
    }
study-by = دراسة من إعداد { $name }
study-not-found = الدراسة غير موجودة
study-not-found-why = قد تكون خاصة أو محذوفة.
study-new = دراسة جديدة
study-make = إنشاء الدراسة
study-from-file = من ملف PGN
study-save-as = حفظ في دراسة
study-sign-in = حفظ الدراسة يحتاج إلى تسجيل الدخول. تبقى ملاحظاتك على رقعة التحليل في «فتح».
study-skip-faulty = استبعاد المباريات التي فيها أخطاء
study-skipped =
    { $count ->
        [one] استُبعدت مباراة واحدة فيها خطأ.
        [two] استُبعدت مباراتان فيهما خطأ.
        [few] استُبعدت { $count } مباريات فيها أخطاء.
        [many] استُبعدت { $count } مباراة فيها أخطاء.
       *[other] استُبعدت { $count } مباراة فيها أخطاء.
    }
study-guessed-encoding = الملف ليس بترميز UTF-8. إن بدت حروفه خاطئة، فيُرجى حفظه بترميز UTF-8 وإضافته من جديد.
study-blunders-own = تمارين من أخطائي الفادحة
study-blunders = تمارين من الأخطاء الفادحة
study-blunders-name = أخطاء فادحة
study-blunders-count =
    { $count ->
        [one] ينتج عن ذلك تمرين واحد.
        [two] ينتج عن ذلك تمرينان.
        [few] ينتج عن ذلك { $count } تمارين.
        [many] ينتج عن ذلك { $count } تمرينًا.
       *[other] ينتج عن ذلك { $count } تمرين.
    }
study-blunder-move = النقلة { $number }
study-blunder-played = هذا ما لُعب في المباراة.
study-share = من يمكنه رؤيتها
study-share-private = أنت فقط
study-share-link = كل من لديه الرابط
study-share-group = المجموعة { $name }
study-sharing-private = خاصة
study-sharing-link = مشتركة برابط
study-sharing-group = مشتركة مع مجموعة
study-withdraw = جعلها خاصة
study-withdraw-warning = لن يرى «{ $name }» إلا صاحبها، حتى تُشارَك من جديد.
study-link = رابط الدراسة
study-homework = إعطاؤها واجبًا
study-practise = تدريب
study-copy = حفظ نسخة
study-copy-name = نسخة من { $name }
study-copied = هذه نسختك.
study-delete = حذف الدراسة
study-delete-question = حذف هذه الدراسة؟
study-whole = الدراسة كلها
study-this-chapter = هذا الفصل
study-chapters = الفصول
study-chapter = الفصل
study-chapter-number = الفصل { $number }
study-no-chapters = لا فصول في هذه الدراسة بعد.
study-add-chapter = إضافة فصل
study-source = البدء من
study-from-board = استخدام الوضعية التي على الرقعة
study-move-up = نقل إلى أعلى
study-move-down = نقل إلى أسفل
study-previous = الفصل السابق
study-next = الفصل التالي
study-delete-chapter = حذف الفصل
study-delete-chapter-question = حذف هذا الفصل؟
study-saved = محفوظ
study-saving = جارٍ الحفظ…
study-unsaved = لم يُحفظ
study-read-only = للقراءة فقط
study-waiting = الخادم لا يردّ. تغييراتك باقية على هذا الجهاز، وستُحفظ حين يردّ.
study-waiting-no-room = الخادم لا يردّ، ومساحة هذا الجهاز ممتلئة. يُرجى إبقاء هذا التبويب مفتوحًا حتى تُحفظ تغييراتك.
study-refused = تعذّر حفظ الفصل «{ $name }». { $reason } يمكنك التراجع عن آخر تغيير أو تصدير الفصل.
study-has-drafts = في { $name } تغييرات على هذا الجهاز لم تُحفظ بعد. يُرجى فتح الدراسة لحفظها.
study-merged = تغيّر الفصل «{ $name }» في مكان آخر أيضًا. حُفظت التغييرات كلها.
study-rescued = حُذف فصل أو استُبدل قبل حفظ تغييراتك. نسختك في رقعة التحليل، في «فتح».
study-exploring = لا تُحفظ تغييراتك في هذه الدراسة. يمكنك الضغط على «حفظ» لحفظها في دراسة لك.
