account-code = رمز دخولك
account-new-code = به يمكنك الدخول باسم { $name } من أي جهاز. عليك كتابته وإبقاؤه سرًا.
account-new-code-shared = هذا الجهاز مشترك، فلن يعرض الرمز مرة أخرى.
account-new-code-kept = الزر الذي يحمل اسمك يعرضه مرة أخرى.
account-new-code-noted = لقد كتبته
account-sign-in-to-open = إن كان الرابط من صفّك أو مجموعتك، فيُرجى تسجيل الدخول لفتحه.
account-code-absent = رمزك غير محفوظ على هذا الجهاز.
account-code-checking = جارٍ التحقق من رمزك…
account-code-replaced = استُبدل الرمز الذي كان على هذا الجهاز، ولم يعد يعمل.
account-renew-title = إنشاء رمز جديد؟
account-renew-text = سيتوقف رمز { $name } الحالي عن العمل، وكذلك كل نسخة مكتوبة منه.
account-renew = إنشاء رمز جديد
account-show-code = عرض رمزي
account-code-warning = بهذا الرمز يمكن الدخول باسم { $name } من أي جهاز، فعليك إبقاؤه سرًا.
account-kept-title = نسيان اللاعبين المحفوظين؟
account-kept-text = سيلزم رمز الدخول للّعب هنا مجددًا باسم { $names }.
account-kept-yes = نسيانهم
account-kept = ما زال هذا الجهاز يحفظ دخول { $names }، فيمكن لأي شخص هنا اللعب بأسمائهم.
account-kept-forget = نسيان اللاعبين المحفوظين
account-sign-out-unsent = لك نقلة لم تُرسل بعد، ولن تُرسل.
account-sign-out-title = تسجيل خروج { $name }؟
account-sign-out-text = سيلزمك رمز الدخول للعودة. إن ضاع منك، فيمكنك طلب رمز جديد من مضيف الخادم.
account-sign-out = تسجيل الخروج
your-games = مبارياتك
account-someone-else = شخص آخر
account-who = من سيلعب؟
account-still-blocked = ما زال حساب { $name } محظورًا هنا.
account-still-unknown = ما زال حساب { $name } غير معروف هنا.
account-forget-title = نسيان { $name }؟
account-forget-text = لن يحتفظ هذا الجهاز بدخول { $name } ولا بالرمز.
account-forget-yes = نسيان
account-blocked = حظر مضيف الخادم حساب { $name }.
account-unknown = لا يتعرّف الخادم على { $name }. ربما سجّل المضيف خروج هذا الجهاز، أو شغّل الخادم بقاعدة بيانات أخرى.
account-refused-shared = يُرجى طلب المساعدة من المضيف.
account-refused-kept = يحتفظ هذا الجهاز بالدخول، وسيستخدمه حين يعود إلى العمل.
account-forget = نسيان هذا اللاعب
account-name-on-device = الاسم { $name } موجود على هذا الجهاز. إن كان اسمك، فيُرجى الضغط على «دخول» واختياره. وإلا فيلزم اسم آخر.
account-name-taken = هذا الاسم مستخدم. يُرجى اختيار غيره، أو الدخول برمزك إن كان اسمك.
account-code-mistyped = يبدو هذا رمز دخول، لكنه غير صحيح. يُرجى التحقق منه.
account-code-needed = يُرجى كتابة رمز الدخول من بطاقتك، أو طلب رمز من المنظّم.
account-name-needed = يُرجى كتابة اسمك أولًا.
account-name = اسمك
account-join-code = رمز الانضمام
account-shared = هذا الجهاز مشترك
account-shared-hint = لا يحفظ أي رمز، وينساك عند مغادرتك.
account-new-name = اسم لاعب جديد
account-welcome = مرحبًا
account-gate-open = هذا الخادم لأعضائه فقط. يُرجى كتابة رمز دخولك، أو طلب رمز الانضمام من المضيف إن كانت هذه أول زيارة لك.
account-gate-closed = هذا الخادم لأعضائه فقط. يُرجى كتابة رمز الدخول من بطاقتك، أو طلب رمز من المنظّم.
account-card-bad = هذه البطاقة لا تعمل، وربما استُبدلت. يُرجى طلب بطاقة جديدة من المنظّم.
account-card = بطاقتك
account-card-waiting = جارٍ تسجيل دخولك…
account-card-question = تم تسجيل دخولك. هل يستخدم غيرك هذا الجهاز؟
account-card-shared = نعم، إنه مشترك
account-card-own = لا، أنا فقط
account-code-exposed = يبدو هذا رمز دخول. عليك إبقاؤه سرًا، فالآخرون سيرونه هنا.
account-sign-up-unanswered = لم يردّ الخادم. يمكنك إعادة المحاولة بالاسم نفسه، فهو لم يضِع.
account-idle =
    { $minutes ->
        [one] تم تسجيل خروج { $name } بعد دقيقة من الغياب.
        [two] تم تسجيل خروج { $name } بعد دقيقتين من الغياب.
        [few] تم تسجيل خروج { $name } بعد { $minutes } دقائق من الغياب.
        [many] تم تسجيل خروج { $name } بعد { $minutes } دقيقة من الغياب.
       *[other] تم تسجيل خروج { $name } بعد { $minutes } دقيقة من الغياب.
    }
language = اللغة
language-of-browser = استخدام لغة المتصفح
