homework-title = الواجبات
homework-all = كل الواجبات
homework-new = تمارين جديدة
homework-none = لا واجبات بعد.
homework-practice = تدريب
homework-due = التسليم: { DATETIME($date, weekday: "short", day: "numeric", month: "short") }
homework-progress = أُنجز { $done } من { $count }
homework-sign-in = يُرجى تسجيل الدخول لرؤية واجباتك.
homework-missing = الواجب غير موجود
homework-missing-advice = ربما حُذف، أو لست في مجموعته.
homework-exercises = التمارين
homework-exercise = التمرين { $number }
homework-task-mate =
    { $side ->
        [white]
            { $count ->
                [one] يلعب الأبيض: كش مات في نقلة واحدة.
                [two] يلعب الأبيض: كش مات في نقلتين.
                [few] يلعب الأبيض: كش مات في { $count } نقلات.
                [many] يلعب الأبيض: كش مات في { $count } نقلة.
               *[other] يلعب الأبيض: كش مات في { $count } نقلة.
            }
       *[black]
            { $count ->
                [one] يلعب الأسود: كش مات في نقلة واحدة.
                [two] يلعب الأسود: كش مات في نقلتين.
                [few] يلعب الأسود: كش مات في { $count } نقلات.
                [many] يلعب الأسود: كش مات في { $count } نقلة.
               *[other] يلعب الأسود: كش مات في { $count } نقلة.
            }
    }
homework-task-move =
    { $side ->
        [white] ما أفضل نقلة للأبيض؟
       *[black] ما أفضل نقلة للأسود؟
    }
homework-verdict-right = صحيح! هيا نكمل.
homework-verdict-wrong = ليست هذه. هيا نحاول مرة أخرى.
homework-verdict-wrong-again = سبق أن جرّبت هذه. هيا نجرّب نقلة أخرى.
homework-verdict-solved = تم الحل. أحسنت!
homework-verdict-shown = هذا هو الحل.
homework-hint = تلميح
homework-hint-square = عليك تحريك القطعة التي على { $square }.
homework-hint-drop = عليك أخذ هذه القطعة من جيبك: { $piece }
homework-show-solution = عرض الحل
homework-next = التمرين التالي
homework-all-done = أنهيت كل التمارين!
homework-waiting = في انتظار الخادم…
homework-result-solved = حُلّ من أول مرة
homework-result-retried = حُلّ بعد محاولات
homework-result-hinted = حُلّ بتلميح
homework-result-shown = عُرض الحل
homework-result-started = قيد الحل
homework-result-new = ليس بعد
homework-wrong-moves =
    { $count ->
        [one] { $result } (نقلة خاطئة واحدة)
        [two] { $result } (نقلتان خاطئتان)
        [few] { $result } ({ $count } نقلات خاطئة)
        [many] { $result } ({ $count } نقلة خاطئة)
       *[other] { $result } ({ $count } نقلة خاطئة)
    }
homework-results = النتائج
homework-solved = المحلول
homework-solved-by = عدد من حلّوه
homework-finishers = أنهى الواجب: { $done } من { $count }
homework-no-members = لا أعضاء في هذه المجموعة بعد.
homework-left-out =
    { $count ->
        [one] استُبعد هذا الفصل، إذ لا نقلة مطلوبة فيه: { $names }.
        [two] استُبعد هذان الفصلان، إذ لا نقلة مطلوبة فيهما: { $names }.
        [few] استُبعدت هذه الفصول، إذ لا نقلة مطلوبة فيها: { $names }.
        [many] استُبعدت هذه الفصول، إذ لا نقلة مطلوبة فيها: { $names }.
       *[other] استُبعدت هذه الفصول، إذ لا نقلة مطلوبة فيها: { $names }.
    }
homework-try = تجربته بنفسك
homework-csv = النتائج بصيغة CSV
homework-settings = تعديل أو حذف
homework-due-field = موعد التسليم
homework-delete-question = حذف { $name }؟
homework-delete-warning = تُحذف تمارينه وكل نتائجها نهائيًا. وتبقى الدراسة.
homework-print-worksheet = ورقة عمل
homework-print-answers = الحلول
homework-print-sheets = ورقة لكل طفل
homework-with-diagrams = إضافة التمارين غير المحلولة
homework-solved-count = التمارين المحلولة: { $done } من { $count }
homework-source = مصدر التمارين
homework-source-study = دراسة
homework-source-first-set = التمارين الأولى
homework-source-file = ملف ألغاز
homework-first-set = أول تمارين كش مات والشوكة والتثبيت
homework-first-set-about = أساسيات كش مات والشوكة والتثبيت، بدءًا بالأسهل. تصير دراسة لك، ثم يمكنك الاختيار منها.
homework-file-about = يُرجى اختيار ملف CSV بصيغة قاعدة ألغاز Lichess، أو القاعدة نفسها كما نُزّلت. في الملف الكبير يجري البحث في أول 2 ميغابايت.
homework-choose-file = اختيار ملف
homework-puzzles = ألغاز
homework-how-many = العدد
homework-offset = تخطّي أول
homework-lowest-rating = أدنى تصنيف
homework-highest-rating = أعلى تصنيف
homework-make-study = إنشاء الدراسة
homework-rows-skipped =
    { $count ->
        [one] استُبعد لغز فيه خطأ في السطر { $line }.
        [two] استُبعد لغزان فيهما خطأ، أولهما في السطر { $line }.
        [few] استُبعدت { $count } ألغاز فيها أخطاء، أولها في السطر { $line }.
        [many] استُبعد { $count } لغزًا فيها أخطاء، أولها في السطر { $line }.
       *[other] استُبعد { $count } لغز فيها أخطاء، أولها في السطر { $line }.
    }
homework-all-chapters = كل الفصول
homework-no-moves = لا نقلات في { $chapter }، لذلك استُبعد.
homework-open-study = فتح الدراسة
homework-for = لمن؟
homework-for-myself = لي، للتدريب
homework-study-shared = هذه الدراسة مشتركة مع المجموعة، فيمكن لأعضائها قراءة الحلول فيها.
homework-give =
    { $count ->
        [one] إعطاء تمرين واحد
        [two] إعطاء تمرينين
        [few] إعطاء { $count } تمارين
        [many] إعطاء { $count } تمرينًا
       *[other] إعطاء { $count } تمرين
    }
homework-practise = تدريب
error-no-exercises = لا نقلة مطلوبة في أي من هذه الفصول. يُرجى لعب الحل على رقعة كل فصل أولًا.
error-too-much-homework = لا مكان لتمارين أخرى. يُرجى حذف بعض القديمة أولًا.
homework-theme = الموضوع
homework-any-theme = أي موضوع
homework-theme-mate-in-one = كش مات في نقلة
homework-theme-mate-in-two = كش مات في نقلتين
homework-theme-fork = الشوكة
homework-theme-pin = التثبيت
homework-theme-skewer = السيخ
homework-theme-hanging-piece = قطعة بلا حماية
homework-theme-discovered-attack = الهجوم بالكشف
homework-theme-endgame = النهايات
